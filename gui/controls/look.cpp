#include "gui/controls/look.h"

#include "gui/common/colours.h"
#include "gui/common/painted_icon.h"
#include "gui/controls/accessibility.h"
#include "gui/controls/focus_ring.h"
#include "gui/controls/label.h"

#include <QApplication>
#include <QIcon>
#include <QImageReader>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace parlour {
namespace {

constexpr const char* usualFontProperty = "usualFont";

class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        // A list that drops down need not measure every item, and buttons are calmer without pictures.
        return hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }

    // Every menu bar asks for this one, and Qt would load all its image plugins to read its own.
    [[nodiscard]] QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                                     const QWidget* widget) const override {
        if (icon != SP_ToolBarHorizontalExtensionButton)
            return QProxyStyle::standardIcon(icon, option, widget);
        return paintedIcon([](QPainter& painter, const QRectF& box) {
            painter.setPen(QApplication::palette().color(QPalette::WindowText));
            painter.drawText(box, Qt::AlignCenter, "»");
        });
    }

    // In the dark, Fusion's pages are too pale for a chart, and what is chosen looks like what is not.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_FrameTabWidget && option->palette.window().color().lightness() < 128)
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1),
                              option->palette.window().color().lighter(120));
        if (element == PE_PanelButtonCommand && option->state.testFlag(State_On))
            markAsChosen(*option, *painter);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_TabBarTabShape && option->state.testFlag(State_Selected))
            markAsChosen(*option, *painter);
    }

private:
    static void markAsChosen(const QStyleOption& option, QPainter& painter) {
        QRect stripe = option.rect.adjusted(1, 0, -1, 0);
        stripe.setHeight(option.fontMetrics.height() / 5);
        painter.fillRect(stripe, option.palette.highlight());
    }
};

/// Our own colours in both themes, since a desktop's may not keep text at a contrast of 4.5:1.
QPalette paletteOf(bool dark) {
    const QColor text = dark ? QColor(0xEE, 0xF1, 0xF0) : colours::ink;
    QPalette palette(dark ? QColor(0x38, 0x3D, 0x41) : QColor(0xEF, 0xF0, 0xF1),
                     dark ? QColor(0x27, 0x2B, 0x2E) : QColor(0xEF, 0xF0, 0xF1));
    palette.setColor(QPalette::Base, dark ? QColor(0x1B, 0x1E, 0x20) : colours::chalk);
    palette.setColor(QPalette::AlternateBase, dark ? QColor(0x24, 0x28, 0x2B) : QColor(0xF4, 0xF7, 0xF6));
    palette.setColor(QPalette::PlaceholderText, dark ? QColor(0xA9, 0xB1, 0xB5) : QColor(0x5C, 0x64, 0x6C));
    palette.setColor(QPalette::Highlight, dark ? QColor(0x7C, 0xC0, 0xA6) : colours::feltCentre);
    palette.setColor(QPalette::HighlightedText, dark ? colours::ink : colours::chalk);
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x88, 0x8E, 0x93));
    }
    return palette;
}

} // namespace

void installLook() {
    if (qApp->property(usualFontProperty).isValid())
        return;
    qApp->setProperty(usualFontProperty, QApplication::font());
    QApplication::setStyle(new Style);
    QApplication::setDesktopFileName("parlour");
    QIcon icon;
    for (const char* picture : {":/parlour-48.png", ":/parlour-128.png"}) {
        QImageReader reader(picture, "png");
        reader.setAutoDetectImageFormat(false); // or every image plugin would be loaded
        icon.addPixmap(QPixmap::fromImageReader(&reader));
    }
    QApplication::setWindowIcon(icon);
    QApplication::setCursorFlashTime(0); // a blinking cursor would be the only timer of an idle window
    applyTheme({});
    installAccessibility();
    FocusRing::install();
}

void applyTheme(const QString& theme) {
    if (theme != "light" && theme != "dark")
        QApplication::setPalette({}); // the desktop's own shows through
    const bool isDark =
        theme == "dark" ||
        (theme != "light" && QApplication::palette().color(QPalette::Window).lightness() < 128);
    QApplication::setPalette(paletteOf(isDark));
}

void setZoom(double factor) {
    auto font = qApp->property(usualFontProperty).value<QFont>();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    QApplication::setFont(factor == 1 ? qApp->property(usualFontProperty).value<QFont>() : font);
    for (QWidget* window : QApplication::topLevelWidgets())
        rescaleText(window);
}

QSize zoomed(QSize usual) {
    const double factor = QFontInfo(QApplication::font()).pointSizeF() /
                          QFontInfo(qApp->property(usualFontProperty).value<QFont>()).pointSizeF();
    return usual * factor;
}

} // namespace parlour
