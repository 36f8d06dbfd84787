#include "gui/pages/importing/read_choices_bar.h"

#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

#include <QComboBox>

namespace parlour {

ReadChoicesBar::ReadChoicesBar(const ReadChoices& choices, const QString& fileName)
    : m_list(new QComboBox), m_choosesSheet(!choices.sheets.empty()) {
    const QList<std::pair<QString, QString>> encodings{{tr("Western European"), "windows-1252"},
                                                       {tr("Western European"), "macintosh"},
                                                       {tr("Western European"), "IBM850"},
                                                       {tr("Central European"), "windows-1250"},
                                                       {tr("Central European"), "ISO-8859-2"},
                                                       {tr("Turkish"), "windows-1254"},
                                                       {tr("Baltic"), "windows-1257"},
                                                       {tr("Greek"), "windows-1253"},
                                                       {tr("Cyrillic"), "windows-1251"},
                                                       {tr("Hebrew"), "windows-1255"},
                                                       {tr("Arabic"), "windows-1256"},
                                                       {tr("Chinese"), "GB18030"},
                                                       {tr("Chinese"), "Big5"},
                                                       {tr("Japanese"), "Shift_JIS"},
                                                       {tr("Korean"), "windows-949"},
                                                       {"Unicode", "UTF-8"}};
    for (const std::string& sheet : choices.sheets)
        m_list->addItem(toText(sheet), toText(sheet));
    for (const auto& [script, name] : m_choosesSheet ? decltype(encodings)() : encodings)
        m_list->addItem(QString("%1 (%2)").arg(script, name), name);
    m_list->setCurrentIndex(m_list->findData(toText(m_choosesSheet ? choices.sheet : choices.encoding)));
    const QString label = !m_choosesSheet      ? tr("Encoding")
                          : fileName.isEmpty() ? tr("Sheet")
                                               : tr("Sheet of %1").arg(fileName);
    setLayout(row({labelFor(m_list, label), m_list, gap}));
    layout()->setContentsMargins({});
    if (choices.sheets.size() < 2 && choices.encoding.empty())
        hide();
    connect(m_list, &QComboBox::currentIndexChanged, this, &ReadChoicesBar::changed);
}

ReadOptions ReadChoicesBar::options() const {
    const std::string chosen = m_list->currentData().toString().toStdString();
    return m_choosesSheet ? ReadOptions{.sheet = chosen} : ReadOptions{.encoding = chosen};
}

} // namespace parlour
