#include "gui/window/view_menu.h"

#include "gui/common/translation.h"
#include "gui/controls/look.h"

#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>

namespace parlour {

ViewMenu::ViewMenu(QSettings& settings, QTabWidget* tabs, QWidget* window)
    : QMenu(tr("&View"), window), m_settings(settings) {
    for (int index = 0, number = 1; index < tabs->count(); ++index) {
        QList<QKeySequence> keys;
        if (tabs->widget(index)->objectName() == "home") // the digits count from the first game
            keys << QKeySequence("Alt+Home");
        else if (number <= 10)
            keys << QKeySequence("Ctrl+" + QString::number(number++ % 10));
        if (tabs->widget(index)->objectName() == "history")
            keys << QKeySequence("Ctrl+H");
        const auto visit = [tabs, index] {
            if (tabs->isTabEnabled(index))
                tabs->setCurrentIndex(index);
            tabs->currentWidget()->setFocus();
        };
        addAction(tabs->tabIcon(index), tabs->tabText(index), tabs, visit)->setShortcuts(keys);
    }
    addSeparator();
    m_showOdds = addSwitch(tr("Show the &odds"), "view/odds");
    m_showOdds->setShortcut(Qt::Key_F9);
    m_sound = addSwitch(tr("&Sound"), "view/sound");
    m_sound->setShortcut(Qt::Key_F8);
    connect(m_sound, &QAction::toggled, this,
            [this](bool on) { emit news(on ? tr("The sound is on.") : tr("The sound is off.")); });
    const QAction* animation = addSwitch(tr("&Animation"), "view/animation");
    const auto animate = [](bool on) { QApplication::setEffectEnabled(Qt::UI_General, on); };
    connect(animation, &QAction::toggled, this, animate);
    animate(animation->isChecked());
    addAction(tr("&Full screen"), Qt::Key_F11, window,
              [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    addSeparator();

    addChoices(tr("&Theme"), "view/theme", {{"", tr("System")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
               applyTheme);
    applyTheme(settings.value("view/theme").toString());
    QList<Choice> spoken{{"", tr("System language")}};
    for (const QString& code : languages()) {
        const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName().section(' ', 0, 0);
        spoken.append({code, name.left(1).toUpper() + name.mid(1)});
    }
    addChoices(tr("&Language"), "view/language", spoken,
               [this](const QString&) { emit news(tr("The language changes when Parlour next starts.")); });
    window->installEventFilter(this);
}

bool ViewMenu::eventFilter(QObject* watched, QEvent* event) {
    constexpr double usualHeight = 680;
    QWidget* window = parentWidget();
    if (watched == window && event->type() == QEvent::WindowStateChange) {
        // A tab must still fit across, as it does in 1024.
        const QSizeF room = window->screen()->size();
        const double zoom = window->isFullScreen()
                                ? std::max(std::min(room.height() / usualHeight, room.width() / 1100), 1.0)
                                : 1;
        if (std::exchange(m_zoom, zoom) != zoom)
            setZoom(zoom);
    }
    // The key comes here only if no control had a use for it.
    if (watched == window && event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        window->setWindowState(window->windowState() & ~Qt::WindowFullScreen);
    if (watched == window && event->type() == QEvent::ThemeChange)
        applyTheme(m_settings.value("view/theme").toString());
    return QMenu::eventFilter(watched, event);
}

QAction* ViewMenu::addSwitch(const QString& text, const QString& key) {
    QAction* action = addAction(text, this, [this, key](bool on) { m_settings.setValue(key, on); });
    action->setCheckable(true);
    action->setChecked(m_settings.value(key, true).toBool());
    return action;
}

void ViewMenu::addChoices(const QString& title, const QString& key, const QList<Choice>& choices,
                          const std::function<void(const QString&)>& apply) {
    QMenu* menu = addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const Choice& choice : choices) {
        QAction* action =
            group->addAction(menu->addAction(choice.second, this, [this, key, apply, value = choice.first] {
                m_settings.setValue(key, value);
                apply(value);
            }));
        action->setCheckable(true);
        action->setChecked(m_settings.value(key).toString() == choice.first);
    }
}

} // namespace parlour
