#pragma once

#include "core/formats/workbook/xml_walk.h"
#include "core/text/progress.h"

#include <cstdint>
#include <istream>
#include <map>
#include <memory>
#include <string>

namespace parlour {

/// The zip archive that a workbook is. Its parts are named from its root, in any case.
class Archive {
public:
    /// Lists the parts. @p input must be able to seek, and is back at its start when the archive is
    /// destroyed.
    explicit Archive(std::istream& input, Progress progress = {});

    /// False if the input is no zip archive.
    [[nodiscard]] bool isOpen() const { return m_zip != nullptr; }
    /// The size of all the parts. A part past the limit on workbooks counts as just past it.
    [[nodiscard]] std::uint64_t unpackedSize() const { return m_unpackedSize; }
    /// Whether the archive is small enough for a workbook, both packed and unpacked.
    [[nodiscard]] bool isWithinLimits() const;
    /// Whether it has a part of that @p name.
    [[nodiscard]] bool has(std::string_view name) const;

    /// Shows a part to @p visitor. Throws an Error if the part is missing, is not XML or fails its checksum.
    void walk(std::string_view name, XmlVisitor& visitor);
    /// Throws an Error unless every part is whole XML.
    void checkEveryPart();

private:
    struct Part {
        std::uint64_t offset; // of its entry in the archive's directory
        std::uint64_t number;
        std::uint64_t size;
    };

    void walk(const Part& part, XmlVisitor& visitor);

    Progress m_progress;
    std::unique_ptr<void, int (*)(void*)> m_zip;
    std::map<std::string, Part> m_parts;
    std::uint64_t m_packedSize = 0;
    std::uint64_t m_unpackedSize = 0;
    std::uint64_t m_bytesWalked = 0;
};

} // namespace parlour
