#pragma once

#include <QMenu>

class QSettings;
class QTabWidget;

namespace parlour {

/// The View menu, and the preferences that it keeps: the odds, sound, the theme, animation, full screen and
/// the language.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    /// Applies the saved theme and animation at once. @p tabs must have all its tabs.
    ViewMenu(QSettings& settings, QTabWidget* tabs, QWidget* window);

    /// Checked while exact odds and coaches are shown.
    [[nodiscard]] const QAction* showOdds() const { return m_showOdds; }
    /// Checked while sounds are wanted.
    [[nodiscard]] const QAction* sound() const { return m_sound; }

signals:
    /// A sentence for the line below the window.
    void news(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A stored value, and its name in the menu.
    using Choice = std::pair<QString, QString>;

    QAction* addSwitch(const QString& text, const QString& key);
    void addChoices(const QString& title, const QString& key, const QList<Choice>& choices,
                    const std::function<void(const QString&)>& apply);

    QSettings& m_settings;
    QAction* m_showOdds = nullptr;
    QAction* m_sound = nullptr;
    double m_zoom = 1;
};

} // namespace parlour
