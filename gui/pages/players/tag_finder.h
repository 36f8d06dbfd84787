#pragma once

#include <QWidget>

class QLineEdit;

namespace parlour {

class Notice;
class Roster;
class TextView;

/// Finds players by a number in their tag. It is one line high until it has found somebody.
class TagFinder : public QWidget {
    Q_OBJECT

public:
    explicit TagFinder(const Roster& roster);

private:
    void find();

    const Roster& m_roster;
    QLineEdit* m_number;
    Notice* m_notice;
    TextView* m_found;
};

} // namespace parlour
