#include "gui/common/translation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <clocale>

namespace parlour {
namespace {

/// Turns "match(es)" into "match" or "matches", so that English needs no translation file.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char*, const char* text, const char*, int count) const override {
        return count < 0 ? QString() : toText(englishPlural(text, count));
    }
};

/// Keeps a right-to-left name from drawing the figures and signs around it into its own direction.
std::string isolated(const std::string& text) {
    const QList<uint> letters = toText(text).toUcs4();
    const bool turns = std::ranges::any_of(letters, [](char32_t letter) {
        return QChar::direction(letter) == QChar::DirR || QChar::direction(letter) == QChar::DirAL;
    });
    constexpr char16_t firstStrongIsolate = 0x2068;
    constexpr char16_t popIsolate = 0x2069;
    return turns ? (QChar(firstStrongIsolate) + toText(text) + QChar(popIsolate)).toStdString() : text;
}

QString systemLanguage() {
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        if (QString code = languageOf(preferred); !code.isEmpty())
            return code;
    }
    return "en";
}

} // namespace

QStringList languages() {
    QStringList codes{"en"};
    // A name filter would compile a regular expression at every start.
    for (const QString& file : QDir(":/i18n").entryList().filter("parlour_"))
        codes << file.section('_', 1).section('.', 0, 0);
    return codes;
}

QString languageOf(const QString& locale) {
    const QString code = QString(locale).replace('-', '_').section('_', 0, 0).section('.', 0, 0).toLower();
    return languages().contains(code) ? code : QString();
}

void installLanguage(const QString& locale) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString code = languageOf(locale).isEmpty() ? systemLanguage() : languageOf(locale);
    QCoreApplication::installTranslator(new EnglishPlurals(application));
    for (const QString catalogue : {"qtbase_", "parlour_"}) {
        if (auto* translator = new QTranslator(application);
            translator->load(":/i18n/" + catalogue + code + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
    std::setlocale(LC_NUMERIC,
                   "C"); // Qt sets the user's, and the workbook libraries would then write "0,125"
    // The system's own dates and numbers stay, unless another language was asked for.
    const QLocale system = QLocale::system();
    const bool suits = system.language() != QLocale::C &&
                       (locale.isEmpty() || system.language() == QLocale(code).language());
    QLocale::setDefault(suits ? system : QLocale(code == "en" ? "en_GB" : code));
}

Language installedLanguage() {
    return {
        [](const char* context, const char* text, int count) {
            return QCoreApplication::translate(context, text, nullptr, count).toStdString();
        },
        [](double value, int decimals) { return QLocale().toString(value, 'f', decimals).toStdString(); }};
}

QString toText(const Message& sentence) {
    Language language = installedLanguage();
    language.embed = isolated;
    return toText(sentence.render(language));
}

} // namespace parlour
