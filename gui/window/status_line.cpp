#include "gui/window/status_line.h"

#include "core/games/rules.h"
#include "gui/common/changes.h"
#include "gui/common/dealer.h"
#include "gui/common/translation.h"
#include "gui/controls/class_box.h"
#include "gui/controls/job_bar.h"
#include "gui/files/exporter.h"

#include <QLabel>

namespace parlour {

StatusLine::StatusLine(const Dealer& dealer, Classes& classes, const Exporter& exporter)
    : m_dealer(dealer), m_text(new QLabel),
      m_seatClass(new ClassBox(classes, Classes::Seats, tr("Players from class"))) {
    auto* exportBar = new JobBar;
    m_text->setTextFormat(Qt::PlainText);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_text->setIndent(8);
    addWidget(m_text, 1);
    addPermanentWidget(exportBar);
    addPermanentWidget(m_seatClass);
    connect(&exporter, &Exporter::started, exportBar, &JobBar::watch);
    connect(&exporter, &Exporter::saved, this, &StatusLine::showNews);
    connect(&dealer.changes(), &Changes::playersChanged, this, &StatusLine::showRecord);
    connect(&dealer.changes(), &Changes::historyChanged, this, &StatusLine::showRecord);
    connect(&dealer.changes(), &Changes::matchFinished, this, [this] { showNews({}); });
}

void StatusLine::follow(const GameType* game) {
    m_game = game;
    m_seatClass->setWanted(game != nullptr);
    showNews({});
}

void StatusLine::showNews(const QString& news) {
    m_showsNews = !news.isEmpty();
    m_text->setText(news);
    showRecord();
}

void StatusLine::showRecord() {
    if (m_showsNews)
        return;
    try {
        const std::optional<Record> record = m_game ? m_dealer.history().record(m_game->id) : std::nullopt;
        m_text->setText(record ? tr("Best so far: %1, %2")
                                     .arg(toText(record->holder.display()),
                                          toText(rulesOf(*m_game).scoreText(record->score)))
                               : QString());
    } catch (const Error& error) {
        m_text->setText(toText(error.reason()));
    }
}

} // namespace parlour
