#pragma once

#include <QStatusBar>

class QLabel;

namespace parlour {

class ClassBox;
class Classes;
class Dealer;
class Exporter;
struct GameType;

/// The line below the window: the latest news or else the game's record, an export's progress, and the class
/// from which the seats are filled.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    /// All three must outlive its use.
    StatusLine(const Dealer& dealer, Classes& classes, const Exporter& exporter);

    /// Drops the news, and shows the record of that @p game, or nothing if it is null.
    void follow(const GameType* game);
    /// The @p news stands until the user moves on, however often the store changes behind it.
    void showNews(const QString& news);

private:
    void showRecord();

    const Dealer& m_dealer;
    QLabel* m_text;
    ClassBox* m_seatClass;
    const GameType* m_game = nullptr;
    bool m_showsNews = false;
};

} // namespace parlour
