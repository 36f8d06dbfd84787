#include "gui/questions/choice_input.h"

#include "gui/charts/chart.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/questions/badges.h"

#include <QKeyEvent>
#include <QRadioButton>

#include <cmath>

namespace parlour {

class ChoiceInput::Option final : public QRadioButton {
public:
    Option(const QString& name, ChoiceInput& owner) : m_owner(owner) {
        setAccessibleName(name);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        setCursor(Qt::PointingHandCursor);
    }

    [[nodiscard]] QSize sizeHint() const override { return QSize(4, 2) * (fontMetrics().height() * 1.3); }
    [[nodiscard]] QSize minimumSizeHint() const override {
        return QSize(2, 1) * (fontMetrics().height() * 1.2);
    }

    quiz::Grade grade = quiz::Grade::None;

protected:
    [[nodiscard]] bool hitButton(const QPoint& point) const override { return rect().contains(point); }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            return QRadioButton::keyPressEvent(event);
        isChecked() ? emit m_owner.submitted() : click();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const ChartInks inks = ChartInks::of(palette());
        const double line = fontMetrics().height();
        const QRectF face = QRectF(rect()).adjusted(2, 2, -2, -2);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor rim = grade == quiz::Grade::Wrong
                               ? wrongColour
                               : palette().color(isChecked() ? QPalette::Highlight : QPalette::Mid);
        painter.setPen(QPen(rim, isChecked() ? 3 : 1));
        painter.setBrush(isChecked() ? inks.band : inks.paper);
        painter.drawRoundedRect(face, line / 3, line / 3);
        const double side = std::min(line * 1.2, face.width() / 4);
        const bool isMarked = grade != quiz::Grade::None;
        const bool isRoomy = face.width() > line * 6;
        if (isRoomy) { // without a radio button's dot, the focus would look like a choice
            painter.setPen(QPen(inks.text, 1));
            painter.setBrush(isChecked() ? QBrush(rim) : QBrush());
            painter.drawEllipse(QPointF(face.left() + side * 0.75, face.center().y()), side / 4, side / 4);
        }
        paintFitted(painter,
                    face.adjusted(isRoomy ? side * 1.3 : 2, 0, isRoomy || isMarked ? -side * 1.3 : -2, 0),
                    accessibleName(), std::min(line * 0.95, face.height() * 0.7), inks.text, Qt::AlignCenter,
                    isChecked());
        if (isMarked)
            paintBadge(painter, {face.right() - side * 1.25, face.top(), side, face.height()}, grade,
                       inks.text);
    }

private:
    ChoiceInput& m_owner;
};

ChoiceInput::ChoiceInput(const quiz::Task& task) : m_task(task) {
    const auto count = static_cast<int>(task.choices.size());
    const bool areResults = task.question.kind == quiz::Kind::Likeliest;
    const int across = areResults && count > 5 ? static_cast<int>(std::ceil(std::sqrt(count))) : 1;
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (const quiz::Choice& choice : task.choices) {
        const auto place = static_cast<int>(m_options.size());
        Option* option = m_options.emplace_back(new Option(toText(choice.name), *this));
        if (place + 1 < count)
            grid->addWidget(option, place / across, place % across);
        else // among results, the last is a sentence
            grid->addWidget(option, (place + across - 1) / across, 0, 1, across);
    }
    setLayout(column({gap, grid, gap}));
    layout()->setContentsMargins({});
    setFocusProxy(m_options.front());
}

std::vector<std::string> ChoiceInput::entered() const {
    const auto chosen = std::ranges::find_if(m_options, &QAbstractButton::isChecked);
    return {chosen == m_options.end() ? "" : m_task.choices[chosen - m_options.begin()].id};
}

void ChoiceInput::enter(const std::vector<std::string>& parts) {
    for (std::size_t at = 0; at < m_options.size(); ++at)
        m_options[at]->setChecked(m_task.choices[at].id == parts.at(0));
}

void ChoiceInput::showMarks(const quiz::Record& record, bool givesFeedback) {
    for (std::size_t at = 0; at < m_options.size(); ++at) {
        const quiz::Choice& choice = m_task.choices[at];
        Option& option = *m_options[at];
        const bool wasTried = choice.id == record.first[0].plain || choice.id == record.latest[0].plain;
        if (givesFeedback && (wasTried || (record.sawWorking && choice.isRight))) {
            option.grade = choice.isRight ? quiz::Grade::Right : quiz::Grade::Wrong;
            option.setAccessibleDescription(nameOfGrade(option.grade));
        }
        option.setEnabled(!record.isOver(givesFeedback));
        option.update();
        if (option.isChecked())
            setFocusProxy(&option);
    }
}

} // namespace parlour
