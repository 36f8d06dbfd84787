#pragma once

#include "core/text/message.h"

#include <QString>

namespace parlour {

/// Installs the translations for @p code, such as "fr", or for the system's language if it is empty.
/// Call it before any widget is made.
void installLanguage(const QString& code = {});

/// The installed language, for core code that words things itself. Any thread may use it.
Language installedLanguage();

/// @p sentence in the installed language.
QString toText(const Message& sentence);

/// Core text as Qt text.
inline QString toText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace parlour
