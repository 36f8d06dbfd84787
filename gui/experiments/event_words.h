#pragma once

#include "core/lab/design.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace parlour {

/// Builds an event from words: one or more parts, such as "Weather is rain" or "at least 2 are red", joined
/// by "and" or by "or".
class EventWords : public QWidget {
    Q_OBJECT

public:
    /// It offers parts about single draws only if the cases of @p design tell of those: if it @p hasDraws.
    EventWords(lab::Design design, bool hasDraws);

    /// What the words say. Throws an Error if a number is missing.
    [[nodiscard]] lab::Condition condition() const;

private:
    /// How a part begins. What follows it fills in its condition.
    struct Opening {
        lab::Condition condition;
        bool isOpposite = false;
    };
    /// The controls of one part.
    struct Part {
        QWidget* line;
        QComboBox* opening;
        QLineEdit* number;
        QComboBox* word;
    };

    void addPart();
    void showPart(const Part& part) const;
    void showButtons();

    lab::Design m_design;
    QStringList m_openingNames;
    std::vector<Opening> m_openings;
    std::vector<Part> m_parts;
    QBoxLayout* m_lines;
    QComboBox* m_joint;
    QWidget* m_add;
    QWidget* m_remove;
};

} // namespace parlour
