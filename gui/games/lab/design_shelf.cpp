#include "gui/games/lab/design_shelf.h"

#include "core/games/lab/lab_type.h"
#include "core/inbox/parlour_file.h"
#include "core/lab/design_json.h"
#include "gui/common/save_file.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"

#include <QComboBox>
#include <QFileInfo>
#include <QMenu>

#include <algorithm>

namespace parlour {

DesignShelf::DesignShelf(Database& database, Notice& notice, QWidget* change)
    : m_database(database), m_notice(notice), m_list(new QComboBox) {
    m_list->setAccessibleName(tr("Experiment"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setMaxVisibleItems(20);
    auto* menu = new QMenu;
    menu->addAction(tr("Open an experiment…"), this, [this] {
        askWhatToOpen(window(), tr("Open an experiment"), tr("Experiments (*.parlour)"), false,
                      [this](const QStringList& paths) { openFile(paths.front()); });
    });
    menu->addAction(tr("Save this experiment…"), this, &DesignShelf::save);
    auto* file = new TableButton(tr("File…"), TableButton::Kind::Small, [] {});
    openOnClick(file, menu);
    setLayout(row({{m_list, 1}, change, file}));
    layout()->setContentsMargins({});
    // A copy, since the list is made again while the signal is on its way.
    connect(m_list, &QComboBox::activated, this,
            [this](int index) { emit chosen(lab::Design(m_listed.at(index))); });
    connect(&m_reading, &Job::failed, &notice, &Notice::complain);
}

ExperimentLibrary DesignShelf::library() const {
    return {m_database, labType().id, installedLanguage()};
}

void DesignShelf::showDesign(const lab::Design& present) {
    m_present = present;
    m_listed = {present};
    m_notice.attempt([&] { m_listed = library().listed(present); });
    m_list->clear();
    for (const lab::Design& each : m_listed)
        m_list->addItem(toText(each.title));
    m_list->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_listed, present.id(), &lab::Design::id) - m_listed.begin()));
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
