#include "gui/questions/number_input.h"

#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/questions/badges.h"
#include "gui/questions/diagram.h"

#include <QEvent>
#include <QLineEdit>
#include <QScrollArea>

namespace parlour {

/// A field that wears its mark until it is changed.
class NumberInput::Field final : public QLineEdit {
public:
    explicit Field(const QString& name) {
        setAccessibleName(name);
        setAlignment(Qt::AlignCenter);
        connect(this, &QLineEdit::textEdited, this, [this] { setGrade(quiz::Grade::None); });
    }

    void setGrade(quiz::Grade grade) {
        m_grade = grade;
        setAccessibleDescription(grade == quiz::Grade::None ? QString() : nameOfGrade(grade));
        setTextMargins(0, 0, grade == quiz::Grade::None ? 0 : fontMetrics().height() / 2, 0);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLineEdit::paintEvent(event);
        if (m_grade == quiz::Grade::None)
            return;
        const double side = fontMetrics().height() * 0.75;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(m_grade == quiz::Grade::Right ? rightColour : wrongColour, 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);
        paintBadge(painter, {width() - side, 0, side, side}, m_grade, {});
    }

private:
    quiz::Grade m_grade = quiz::Grade::None;
};

/// A diagram that keeps each field on its blank.
class NumberInput::Sheet final : public Chart {
public:
    Sheet(Diagram diagram, const std::vector<Field*>& fields)
        : m_diagram(std::move(diagram)), m_fields(fields) {
        setFigure(m_diagram.figure);
    }

    [[nodiscard]] QSize minimumSizeHint() const override {
        return (QSizeF(m_diagram.across * 3.4, m_diagram.lines) * fontMetrics().height()).toSize();
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
            const double line = fontMetrics().height();
            const std::vector<QPointF> middles = m_diagram.middles(rect(), line);
            QRectF box(0, 0, std::min(line * 4.3, 0.95 * width() / m_diagram.across), line * 1.6);
            for (std::size_t at = 0; at < m_fields.size(); ++at) {
                box.moveCenter(middles.at(at));
                m_fields[at]->setGeometry(box.toRect());
            }
        }
        return Chart::event(event);
    }

private:
    Diagram m_diagram;
    std::vector<Field*> m_fields;
};

NumberInput::NumberInput(const quiz::Task& task) : m_task(task) {
    for (const quiz::Blank& blank : task.blanks) {
        const std::size_t part = m_fields.size();
        m_order.push_back(part);
        m_fields.push_back(new Field(task.question.isDiagram() ? toText(blank.name) : tr("Your answer")));
        connect(m_fields.back(), &QLineEdit::returnPressed, this, [this, part] { goOn(part); });
    }
    if (task.question.isDiagram()) {
        const Diagram diagram(task, Diagram::Numbers::Nothing);
        if (task.question.kind == quiz::Kind::Table) // row by row, as it is read
            std::ranges::stable_sort(m_order, {},
                                     [middles = diagram.middles({0, 0, 900, 900}, 10)](std::size_t part) {
                                         return qRound(middles.at(part).y());
                                     });
        auto* scroller = new QScrollArea;
        scroller->setWidget(new Sheet(diagram, m_fields));
        for (const std::size_t part : m_order)
            m_fields[part]->setParent(scroller->widget());
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->widget()->setAutoFillBackground(false);
        scroller->viewport()->setAutoFillBackground(false);
        setLayout(column({scroller}));
    } else {
        setTextScale(m_fields.front(), 1.9, true);
        const QString forms = task.question.kind == quiz::Kind::Chance
                                  ? tr("A fraction, a decimal or a percentage")
                                  : tr("A number of times");
        setLayout(column({gap, row({gap, {m_fields.front(), 1}, gap}), Label::centred(forms, 0.9), gap}));
    }
    layout()->setContentsMargins({});
    setFocusProxy(m_fields.front());
}

std::vector<std::string> NumberInput::entered() const {
    std::vector<std::string> parts;
    parts.reserve(m_fields.size());
    for (const Field* field : m_fields)
        parts.push_back(field->text().toStdString());
    return parts;
}

void NumberInput::enter(const std::vector<std::string>& parts) {
    for (std::size_t at = 0; at < m_fields.size(); ++at)
        m_fields[at]->setText(toText(parts.at(at)));
}

void NumberInput::showMarks(const quiz::Record& record, bool givesFeedback) {
    const Language language = installedLanguage();
    for (std::size_t at = 0; at < m_fields.size(); ++at) {
        Field& field = *m_fields[at];
        const quiz::Blank& blank = m_task.blanks[at];
        const quiz::Mark& latest = record.latest[at];
        const bool isSolvedForThem =
            record.sawWorking && latest.verdict != quiz::Verdict::Right && m_task.question.isDiagram();
        if (isSolvedForThem)
            field.setText(toText(blank.written));
        const bool isAsMarked = blank.mark(field.text().toStdString(), language).plain == latest.plain;
        field.setGrade(givesFeedback && isAsMarked && !isSolvedForThem ? gradeOf(latest.verdict)
                                                                       : quiz::Grade::None);
        field.setReadOnly(!record.isOpen(at, givesFeedback));
    }
    if (const auto open = std::ranges::find_if_not(m_fields, &QLineEdit::isReadOnly); open != m_fields.end())
        setFocusProxy(*open);
}

void NumberInput::focusOn(std::size_t part) {
    m_fields.at(part)->setFocus();
    m_fields[part]->selectAll();
    if (auto* scroller = findChild<QScrollArea*>())
        scroller->ensureWidgetVisible(m_fields[part]);
}

// Enter goes on to the next empty field, and checks only when there is none.
void NumberInput::goOn(std::size_t from) {
    for (auto next = std::ranges::find(m_order, from) + 1; next != m_order.end(); ++next) {
        if (m_fields[*next]->text().isEmpty())
            return focusOn(*next);
    }
    emit submitted();
}

} // namespace parlour
