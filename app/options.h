#pragma once

#include "core/text/error.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace parlour {

/// A command line that makes no sense, as opposed to one that was refused.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The command line, taken apart.
struct Options {
    QStringList words;            ///< The command and its arguments; empty for the window.
    QMap<QString, QString> named; ///< Each option that was given, without its dashes, and its value.
    /// The same with every value, for an option that may come more than once.
    QMap<QString, QStringList> repeated;

    /// Throws UsageError at an unknown option or a missing value.
    static Options parse(const QStringList& arguments);

    /// An option's value as a whole number, if it was given. Throws UsageError if it is not one.
    [[nodiscard]] std::optional<std::int64_t> integer(const QString& name) const;
    /// The .parlour file that the window is to open, as after a double click; empty if there is none.
    [[nodiscard]] QString fileToOpen() const;
    /// How many threads were asked for, or 0 for one on each core. Throws an Error if that is out of range.
    [[nodiscard]] int threads() const;
    /// The language that was given, else the one chosen in the menu, else nothing. Throws UsageError if
    /// Parlour does not speak the one given.
    [[nodiscard]] QString language() const;
    /// The seed that was given, or one from the operating system.
    [[nodiscard]] std::uint64_t seed() const;
    /// Throws UsageError if an option was given that is neither general nor among @p allowed.
    void allowOnly(const QStringList& allowed) const;
};

} // namespace parlour
