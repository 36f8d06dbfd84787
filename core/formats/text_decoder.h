#pragma once

#include "core/text/error.h"
#include "core/text/progress.h"

#include <istream>
#include <memory>

struct UConverter;

namespace parlour {

/// A refusal that naming the right encoding would mend.
class EncodingError : public Error {
public:
    using Error::Error;
};

/// Reads a text file as UTF-8, piece by piece, whichever encoding a spreadsheet saved it in.
class TextDecoder {
public:
    /// Reads @p input through once to find its encoding, so it must be able to seek. Throws an Error that
    /// says what to do if it is not text, or an EncodingError. A byte-order mark overrules a given @p
    /// encoding.
    explicit TextDecoder(std::istream& input, const Progress& progress = {},
                         const std::string& encoding = {});

    /// Throws an Error if there is no @p encoding of that name.
    static void checkName(const std::string& encoding);

    /// The next piece; empty at the end.
    std::string read();
    /// The name of the encoding if it had to be guessed, and otherwise empty.
    [[nodiscard]] const std::string& guess() const { return m_guess; }

private:
    std::string readBytes();
    void restart(const std::string& encoding);
    std::string guessWesternEncoding();

    std::istream& m_input;
    std::string m_guess;
    std::unique_ptr<UConverter, void (*)(UConverter*)> m_converter;
    std::unique_ptr<std::size_t> m_strays =
        std::make_unique<std::size_t>(); // sequences of bytes that the encoding does not have
    bool m_atStart = true;
};

} // namespace parlour
