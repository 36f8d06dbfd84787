#pragma once

#include <QWidget>

#include <array>
#include <functional>

class QAbstractButton;

namespace parlour {

class Label;

/// The coach's words on the felt: a headline, a reason and up to two buttons. It is hidden while there are
/// none.
class AdviceCard : public QWidget {
    Q_OBJECT

public:
    /// A button.
    struct Offer {
        QString text;                 ///< On it.
        std::function<void()> action; ///< What it does.
    };
    /// All that the card shows.
    struct Words {
        QString headline = {};    ///< Empty hides the card.
        QString reason = {};      ///< In smaller print.
        QList<Offer> offers = {}; ///< The main one first.
    };

    AdviceCard();

    /// Replaces what it shows.
    void say(Words words);
    /// Null if nothing is offered.
    [[nodiscard]] QAbstractButton* mainButton() const {
        return m_offers.isEmpty() ? nullptr : m_buttons.front();
    }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void makeRoomForRobot();

    Label* m_headline;
    Label* m_reason;
    std::array<QAbstractButton*, 2> m_buttons{};
    QList<Offer> m_offers;
};

} // namespace parlour
