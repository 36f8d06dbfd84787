#pragma once

#include "core/coach/match_coach.h"
#include "gui/coach/advice_card.h"

namespace parlour {

class CoachedTab;
class Label;
class PosedTable;
class RankingList;

/// One choice on its game's own table: first the position alone, then the verdict and the coach's reason.
class ChoicePage : public QWidget {
    Q_OBJECT

public:
    /// The @p coach must know the position of that @p match. The @p heading, the @p note and the @p footer,
    /// which may be null, stand beside the table.
    ChoicePage(MatchCoach coach, const Match& match, const QString& heading, const QString& note,
               QLayout* footer = nullptr);
    ChoicePage(const ChoicePage&) = delete;
    ChoicePage& operator=(const ChoicePage&) = delete;
    ~ChoicePage() override;

    /// False for a game whose table is no CoachedTab. Nothing can then be tried.
    [[nodiscard]] bool hasTable() const { return m_table != nullptr; }
    /// What the choices are worth.
    [[nodiscard]] const Advice& advice() const { return m_advice; }
    /// Says whether @p action @p isRight, and why the best choice is best. What may be told @p afterwards
    /// takes the place of the note.
    void judge(int action, bool isRight, const QString& afterwards,
               const QList<AdviceCard::Offer>& offers = {});

signals:
    /// The user has chosen that @p action on the table.
    void tried(int action);

private:
    MatchCoach m_coach;
    std::unique_ptr<PosedTable> m_posed;
    CoachedTab* m_table; // of that
    Advice m_advice;
    Label* m_note;
    RankingList* m_ranking;
};

} // namespace parlour
