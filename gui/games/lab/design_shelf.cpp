#include "gui/games/lab/design_shelf.h"

#include "core/games/lab/lab_type.h"
#include "core/inbox/parlour_file.h"
#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "core/lab/starters.h"
#include "gui/common/colours.h"
#include "gui/common/save_file.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"

#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
#include <QStandardItemModel>

#include <algorithm>
#include <utility>

namespace parlour {

DesignShelf::DesignShelf(Database& database, Notice& notice, QWidget* change)
    : m_database(database), m_notice(notice), m_list(new QComboBox) {
    m_list->setAccessibleName(tr("Experiment"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setMaxVisibleItems(30);
    auto* menu = new QMenu;
    menu->addAction(tr("Open an experiment…"), this, [this] {
        askWhatToOpen(window(), tr("Open an experiment"), tr("Experiments (*.parlour)"), false,
                      [this](const QStringList& paths) { openFile(paths.front()); });
    });
    menu->addAction(tr("Save this experiment…"), this, &DesignShelf::save);
    auto* file = new TableButton(tr("File…"), TableButton::Kind::Small, [] {});
    openOnClick(file, menu);
    auto* shapes = new QMenu;
    for (const lab::Starter& starter : lab::starters(installedLanguage()))
        shapes->addAction(toText(starter.shape), this,
                          [this, design = starter.design] { emit started(design); });
    auto* start = new TableButton(tr("New…"), TableButton::Kind::Small, [] {});
    openOnClick(start, shapes);
    setLayout(row({{m_list, 1}, start, change, file}));
    layout()->setSpacing(2);
    layout()->setContentsMargins({});
    // A copy, since the list is made again while the signal is on its way.
    connect(m_list, &QComboBox::activated, this, [this] {
        if (const QVariant index = m_list->currentData(); index.isValid())
            emit chosen(lab::Design(m_listed.at(index.toInt())));
    });
    connect(&m_reading, &Job::failed, &notice, &Notice::complain);
}

ExperimentLibrary DesignShelf::library() const {
    return {m_database, labType().id, installedLanguage()};
}

void DesignShelf::showDesign(const lab::Design& present) {
    m_present = present;
    m_listed = {present};
    m_notice.attempt([&] { m_listed = library().listed(present); });
    std::multimap<int, int> byTopic;
    for (int index = 0; index < std::ssize(m_listed); ++index)
        byTopic.emplace(lab::topicOf(m_listed[index]).place, index);
    m_list->clear();
    std::vector<std::string> titles; // a file may have the title of another experiment
    for (int topic = -1; const auto& [place, index] : byTopic) {
        const lab::Design& design = m_listed[index];
        if (std::exchange(topic, place) != place)
            addHeading(toText(lab::topicOf(design).title));
        titles.push_back(freeTitle(design.title, titles));
        m_list->addItem(toText(titles.back()), index);
    }
    const auto own = std::ranges::find(m_listed, present.id(), &lab::Design::id) - m_listed.begin();
    m_list->setCurrentIndex(m_list->findData(static_cast<int>(own)));
}

void DesignShelf::addHeading(const QString& title) {
    auto* heading = new QStandardItem(title);
    QFont bold;
    bold.setBold(true);
    heading->setFont(bold);
    heading->setFlags(Qt::NoItemFlags);
    heading->setBackground(colours::shade);
    static_cast<QStandardItemModel*>(m_list->model())->appendRow(heading);
}

void DesignShelf::openFile(const QString& path) {
    m_reading.start([file = path.toStdString()](const Progress&) { return readDesignFile(file); },
                    [this](const lab::Design& read) { emit opened(read); });
}

bool DesignShelf::isBeingBrowsed() const {
    return m_list->hasFocus();
}

void DesignShelf::save() {
    askWhereToSave(
        window(), tr("Save this experiment"), toText(m_present.title) + ".parlour",
        [this, text = QByteArray::fromStdString(lab::writeDesign(m_present))](const QString& path) {
            if (m_notice.attempt([&] { saveBytes(path, text); }))
                m_notice.inform(tr("Saved %1").arg(QFileInfo(path).fileName()));
        });
}

} // namespace parlour
