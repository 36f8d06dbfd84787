#include "gui/window/pages.h"

#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/table/emblems.h"
#include "gui/table/game_tab.h"

#include <QSettings>
#include <QTabBar>

#include <algorithm>

namespace parlour {
namespace {

QString rememberedTab(const QSettings& settings) {
    // Version 1.0 kept the tab's place, and had the first four games.
    QStringList byPlace;
    for (const GameType* type : allGames())
        byPlace << toText(type->id);
    byPlace = byPlace.mid(0, 4) << "players"
                                << "catalogue"
                                << "history";
    const QString id = settings.value("window/tab", 0).toString();
    bool isPlace = false;
    const int place = id.toInt(&isPlace);
    return isPlace ? byPlace.value(place, byPlace.front()) : id;
}

} // namespace

Pages::Pages(QSettings& settings) : TabStrip(1 + static_cast<int>(allGames().size())), m_settings(settings) {
    tabBar()->setAccessibleName(tr("Tabs"));
}

Pages::~Pages() {
    disconnect(this); // each tab that goes would make the next one current
}

void Pages::add(const QString& id, const QString& title, std::function<QWidget*()> make) {
    auto* page = new QWidget;
    page->setObjectName(id);
    page->setLayout(row({}));
    addTab(page, emblemOf(id), title);
    m_makers.push_back(std::move(make));
}

void Pages::open() {
    goTo(rememberedTab(m_settings));
    connect(this, &QTabWidget::currentChanged, this, &Pages::showCurrent);
    showCurrent();
}

QWidget* Pages::goTo(const QString& id) {
    setCurrentIndex(indexOf(findChild<QWidget*>(id)));
    return currentWidget();
}

void Pages::holdAt(const QString& id) {
    m_isHeld = !id.isEmpty();
    for (int index = 0; index < count(); ++index)
        setTabEnabled(index, !m_isHeld || widget(index)->objectName() == id);
}

GameTab* Pages::currentGame() const {
    return std::ranges::count(allGames(), currentId().toStdString(), &GameType::id) > 0
               ? currentWidget()->findChild<GameTab*>()
               : nullptr;
}

void Pages::showCurrent() {
    QWidget* page = currentWidget();
    if (page->layout()->count() == 0) {
        QWidget* tab = m_makers.at(currentIndex())();
        if (tab->layout())
            tab->layout()->setContentsMargins({});
        page->layout()->addWidget(tab);
        page->setFocusProxy(tab);
        tab->show();
    }
    // Somebody who is stepping along the tabs with the arrow keys keeps the focus there.
    if (!tabBar()->hasFocus())
        page->setFocus();
    m_settings.setValue("window/tab", currentId());
    emit turned();
}

} // namespace parlour
