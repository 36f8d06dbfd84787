#pragma once

#include "gui/window/tab_strip.h"

#include <functional>

class QSettings;

namespace parlour {

class GameTab;

/// The window's tabs: Home and the games, and then the others. Each is built when it is first shown.
class Pages : public TabStrip {
    Q_OBJECT

public:
    /// It remembers the present tab in @p settings.
    explicit Pages(QSettings& settings);
    ~Pages() override;

    /// Adds a tab with a permanent @p id.
    void add(const QString& id, const QString& title, std::function<QWidget*()> make);
    /// Shows the tab that was showing last time, or else the first game. Call it once all have been added.
    void open();
    /// Shows the tab with that @p id, and gives it.
    QWidget* goTo(const QString& id);
    /// Puts every tab but the one with that @p id out of reach; an empty one frees them again.
    void holdAt(const QString& id);
    /// Whether the user is being held at one tab.
    [[nodiscard]] bool isHeld() const { return m_isHeld; }
    /// That of the tab which is showing.
    [[nodiscard]] QString currentId() const { return currentWidget()->objectName(); }
    /// The table of the game whose tab is showing, or null. A table in a lesson does not count.
    [[nodiscard]] GameTab* currentGame() const;

signals:
    /// Another tab has been built if need be, and is showing.
    void turned();

private:
    void showCurrent();

    QSettings& m_settings;
    std::vector<std::function<QWidget*()>> m_makers;
    bool m_isHeld = false;
};

} // namespace parlour
