#pragma once

#include "core/text/error.h"
#include "core/text/progress.h"

#include <istream>
#include <memory>

struct UConverter;

namespace parlour {

/// Reads a text file as UTF-8, piece by piece, whichever encoding a spreadsheet saved it in.
class TextDecoder {
public:
    /// Reads @p input through once to find its encoding, so it must be able to seek. Throws an Error that
    /// says what to do if it is not text, or if the encoding cannot be told.
    explicit TextDecoder(std::istream& input, const Progress& progress = {});

    /// The next piece; empty at the end.
    std::string read();
    /// The name of the encoding if it had to be guessed, and otherwise empty.
    [[nodiscard]] const std::string& guess() const { return m_guess; }

private:
    std::string readBytes();
    std::string findEncoding(const Progress& progress);

    std::istream& m_input;
    std::string m_guess;
    std::unique_ptr<UConverter, void (*)(UConverter*)> m_converter;
    bool m_atStart = true;
};

} // namespace parlour
