#pragma once

#include <QWidget>

namespace parlour {

class Announcer;
class Label;

/// What is said of an answer: a headline over smaller print. It is hidden while there is nothing to say.
class FeedbackPlaque : public QWidget {
    Q_OBJECT

public:
    /// Its colour.
    enum class Tone { Good, Nudge, Plain };

    FeedbackPlaque();

    /// Replaces what it shows, and has a screen reader say it. An empty @p headline hides it.
    void say(Tone tone, const QString& headline, const QStringList& lines = {});

    /// Some @p lines one under another or, if there are more than @p mostApart, side by side.
    static QString layOut(QStringList lines, qsizetype mostApart);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Plain;
    Label* m_headline;
    Label* m_lines;
    Announcer* m_announcer;
};

} // namespace parlour
