#pragma once

#include "core/text/message.h"

#include <QStringList>

namespace parlour {

/// The codes of the languages that Parlour speaks, English first.
QStringList languages();
/// "fr" for "fr" or "fr_CA"; empty if Parlour does not speak it.
QString languageOf(const QString& locale);

/// Installs the translations for @p locale, or for the system's language if it is empty, and the matching
/// dates and numbers. Call it before any widget is made.
void installLanguage(const QString& locale = {});

/// The installed language, for core code that words things itself. Any thread may use it.
Language installedLanguage();

/// @p sentence in the installed language, for the screen: right-to-left names in it are marked off.
QString toText(const Message& sentence);

/// Core text as Qt text.
inline QString toText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace parlour
