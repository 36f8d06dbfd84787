#pragma once

#include <QMenu>

class QSettings;
class QTabWidget;

namespace parlour {

/// The View menu, and the preferences that it keeps: the odds, the theme, animation and the language.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    /// Applies the saved theme and animation at once. @p tabs must have all its tabs.
    ViewMenu(QSettings& settings, QTabWidget* tabs, QWidget* window);

    /// Checked while the Odds panels are shown.
    [[nodiscard]] const QAction* showOdds() const { return m_showOdds; }

signals:
    /// A sentence for the line below the window.
    void news(const QString& text);

private:
    /// A stored value, and its name in the menu.
    using Choice = std::pair<QString, QString>;

    QAction* addSwitch(const QString& text, const QString& key);
    void addChoices(const QString& title, const QString& key, const QList<Choice>& choices,
                    const std::function<void(const QString&)>& apply);

    QSettings& m_settings;
    QAction* m_showOdds = nullptr;
};

} // namespace parlour
