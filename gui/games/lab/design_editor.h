#pragma once

#include "core/chance/random.h"
#include "core/lab/design_draft.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QTabBar;

namespace parlour {

class Chart;
class Notice;
class StepEditor;

/// Builds an experiment without any notation.
class DesignEditor : public QDialog {
    Q_OBJECT

public:
    /// Opens at once on @p design, which must not be veiled, and deletes itself when it closes. @p seed is
    /// for "Surprise me".
    DesignEditor(lab::Design design, std::uint64_t seed, QWidget* parent);

    /// Closes only if the design passes its check, and otherwise says why not.
    void accept() override;

signals:
    /// The user has finished @p design.
    void designed(const parlour::lab::Design& design);

private:
    [[nodiscard]] lab::Design design() const;
    void finish(lab::Design finished);
    /// Makes a change to the draft and shows that @p step, or else says why not.
    void change(int step, const std::function<void(lab::DesignDraft&)>& how);
    void showDraft(int step);
    void showSteps(int current);
    void listMeasures();
    void showTree();
    void dropOldQuestion();

    lab::DesignDraft m_draft;
    Random m_random;
    QLineEdit* m_title;
    QLineEdit* m_question;
    QTabBar* m_steps;
    StepEditor* m_step;
    Chart* m_tree;
    QComboBox* m_measure;
    QComboBox* m_of;
    QCheckBox* m_isMystery;
    QLineEdit* m_word;
    Notice* m_notice;
    bool m_hasOldQuestion = true;
};

} // namespace parlour
