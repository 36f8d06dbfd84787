#include "gui/experiments/event_words.h"

#include "core/chance/formula.h"
#include "core/text/input.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"

#include <QComboBox>
#include <QLineEdit>

#include <utility>

namespace parlour {

using namespace lab;

namespace {

constexpr std::size_t mostParts = 6;

} // namespace

EventWords::EventWords(Design design, bool hasDraws)
    : m_design(std::move(design)), m_lines(column({})), m_joint(new QComboBox),
      m_add(button(tr("Add a part"), this, &EventWords::addPart)),
      m_remove(button(tr("Remove the last"), this, [this] {
          delete m_parts.back().line;
          m_parts.pop_back();
          showButtons();
      })) {
    using Form = Condition::Form;
    const auto offer = [this](const QString& name, const Opening& opening) {
        m_openingNames << name;
        m_openings.push_back(opening);
    };
    for (int draw = 0; hasDraws && draw < m_design.draws(); ++draw) {
        const Condition drawn{.form = Form::Draw, .draw = draw + 1};
        offer(tr("%1 is").arg(toText(m_design.nameOfDraw(draw))), {drawn});
        offer(tr("%1 is not").arg(toText(m_design.nameOfDraw(draw))), {drawn, true});
    }
    // A bound that is set here stands for the number that will be typed.
    if (hasDraws && m_design.draws() > 1) {
        offer(tr("at least"), {{.form = Form::Count, .from = 0}});
        offer(tr("at most"), {{.form = Form::Count, .to = 0}});
        offer(tr("exactly"), {{.form = Form::Count, .from = 0, .to = 0}});
        for (const Form form : {Form::Same, Form::Different})
            offer(toText(Condition{form}.describe(m_design)), {{form}});
    }
    if (m_design.givesNumbers()) {
        offer(tr("the result is at least"), {{.form = Form::Result, .from = 0}});
        offer(tr("the result is at most"), {{.form = Form::Result, .to = 0}});
        offer(tr("the result is exactly"), {{.form = Form::Result, .from = 0, .to = 0}});
        offer(toText(Condition{Form::Even}.describe(m_design)), {{Form::Even}});
    }
    m_joint->addItems({tr("All of these (and)"), tr("Any of these (or)")});
    m_joint->setAccessibleName(tr("How the parts are joined"));
    setLayout(column({m_joint, m_lines, row({m_add, m_remove, gap}), gap}));
    addPart();
}

void EventWords::addPart() {
    const QString place = QString::number(m_parts.size() + 1);
    Part part{nullptr, new QComboBox, new QLineEdit("1"), new QComboBox};
    part.opening->addItems(m_openingNames);
    part.opening->setAccessibleName(tr("Part %1").arg(place));
    part.number->setAccessibleName(tr("Number in part %1").arg(place));
    part.word->setAccessibleName(tr("Outcome in part %1").arg(place));
    for (QComboBox* list : {part.opening, part.word})
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // Most likely it is about the next draw.
    if (const std::size_t next = 2 * m_parts.size();
        next < m_openings.size() && m_openings[next].condition.draw > 0)
        part.opening->setCurrentIndex(static_cast<int>(next));
    part.line = panel(row({{part.opening, 3}, {part.number, 1}, {part.word, 3}}));
    m_lines->addWidget(part.line);
    QWidget* before = m_parts.empty() ? static_cast<QWidget*>(m_joint) : m_parts.back().word;
    for (QWidget* control : std::initializer_list<QWidget*>{part.opening, part.number, part.word})
        setTabOrder(std::exchange(before, control), control);
    connect(part.opening, &QComboBox::currentIndexChanged, this, [this, part] { showPart(part); });
    m_parts.push_back(part);
    showPart(part);
    showButtons();
    part.opening->setFocus();
}

void EventWords::showPart(const Part& part) const {
    const Condition& condition = m_openings.at(part.opening->currentIndex()).condition;
    const Step* step = condition.draw > 0 ? &m_design.steps[m_design.stepOf(condition.draw - 1)] : nullptr;
    const QString chosen = part.word->currentText();
    part.word->clear();
    for (const auto& words :
         {step ? step->tags() : m_design.tags(), step ? step->labels() : m_design.labels()}) {
        for (const std::string& word : words)
            part.word->addItem(toText(word));
    }
    part.word->setCurrentText(chosen);
    part.word->setVisible(step || condition.form == Condition::Form::Count);
    part.number->setVisible(condition.from || condition.to);
}

void EventWords::showButtons() {
    m_joint->setVisible(m_parts.size() > 1);
    m_add->setEnabled(m_parts.size() < mostParts);
    m_remove->setEnabled(m_parts.size() > 1);
}

Condition EventWords::condition() const {
    constexpr auto largest = static_cast<std::int64_t>(Formula::valueLimit);
    std::vector<Condition> parts;
    for (const Part& part : m_parts) {
        Opening opening = m_openings.at(part.opening->currentIndex());
        Condition& condition = opening.condition;
        const bool isCount = condition.form == Condition::Form::Count;
        for (std::optional<std::int64_t>* bound : {&condition.from, &condition.to}) {
            if (*bound)
                *bound = checkedInteger(part.number->text().toStdString(), message("Lab", "The number"),
                                        isCount ? 0 : -largest, isCount ? m_design.draws() : largest);
        }
        condition.word = part.word->isHidden() ? "" : part.word->currentText().toStdString();
        parts.push_back(opening.isOpposite ? Condition::join(Condition::Form::Not, {condition}) : condition);
    }
    return Condition::join(m_joint->currentIndex() == 0 ? Condition::Form::And : Condition::Form::Or,
                           std::move(parts));
}

} // namespace parlour
