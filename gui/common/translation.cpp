#include "gui/common/translation.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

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

} // namespace

void installLanguage(const QString& /*code*/) {
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
    if (QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
}

Language installedLanguage() {
    return {
        [](const char* context, const char* text, int count) {
            return QCoreApplication::translate(context, text, nullptr, count).toStdString();
        },
        [](double value, int decimals) { return QLocale().toString(value, 'f', decimals).toStdString(); }};
}

QString toText(const Message& sentence) {
    return toText(sentence.render(installedLanguage()));
}

} // namespace parlour
