#pragma once

#include "core/statistics/markbook.h"

#include <QDialog>

namespace parlour {

class Label;
class Notice;
class TextView;

/// Puts written answers before the teacher one by one, starting with the first that has no mark. Each mark is
/// stored as it is given.
class TickingDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself when it closes. The @p book must have a written answer.
    TickingDialog(Database& database, std::shared_ptr<const Markbook> book, QWidget* parent);

private:
    void turnTo(std::size_t place);
    void tick(bool isRight);

    Database& m_database;
    std::shared_ptr<const Markbook> m_book;
    std::vector<std::optional<bool>> m_ticks; // as they now stand
    std::size_t m_place = 0;
    Label* m_lesson;
    Label* m_question;
    Label* m_model;
    Label* m_pupil;
    TextView* m_words;
    Notice* m_notice;
};

} // namespace parlour
