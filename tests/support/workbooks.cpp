#include "tests/support/workbooks.h"

#include <zlib.h>

#include <sstream>

namespace parlour::test {
namespace {

std::string littleEndian(std::size_t value, int bytes) {
    std::string field;
    for (; bytes > 0; --bytes, value >>= 8U)
        field += static_cast<char>(value);
    return field;
}

const Bytef* bytesOf(const std::string& text) {
    return reinterpret_cast<const Bytef*>(text.data());
}

std::string deflated(const std::string& text) {
    uLongf size = compressBound(static_cast<uLong>(text.size()));
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, bytesOf(text), static_cast<uLong>(text.size()));
    constexpr std::size_t header = 2; // zlib's own, which a zip archive does without
    constexpr std::size_t trailer = 4;
    return packed.substr(header, size - header - trailer);
}

std::string relationship(const std::string& id, const std::string& kind, const std::string& target) {
    return "<Relationship Id='" + id +
           "' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + kind +
           "' Target='" + target + "'/>";
}

} // namespace

std::string zipOf(const Parts& parts, bool isCompressed) {
    std::ostringstream files;
    std::ostringstream directory;
    for (const auto& [name, text] : parts) {
        const std::string packed = isCompressed ? deflated(text) : text;
        std::ostringstream
            entry; // version, flags, method, time, checksum, sizes, and sizes of name and extras
        entry << littleEndian(20, 2) << littleEndian(0, 2) << littleEndian(isCompressed ? Z_DEFLATED : 0, 2)
              << littleEndian(0, 4)
              << littleEndian(crc32(0, bytesOf(text), static_cast<uInt>(text.size())), 4)
              << littleEndian(packed.size(), 4) << littleEndian(text.size(), 4)
              << littleEndian(name.size(), 4);
        directory << "PK\1\2" << littleEndian(20, 2) << entry.str() << littleEndian(0, 10)
                  << littleEndian(files.view().size(), 4) << name;
        files << "PK\3\4" << entry.str() << name << packed;
    }
    return files.str() + directory.str() + "PK\5\6" + littleEndian(0, 4) + littleEndian(parts.size(), 2) +
           littleEndian(parts.size(), 2) + littleEndian(directory.view().size(), 4) +
           littleEndian(files.view().size(), 4) + littleEndian(0, 2);
}

Parts xlsxOf(const std::vector<XlsxSheet>& sheets, const std::string& sharedStrings) {
    const std::string names = " xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'";
    Parts parts;
    std::ostringstream tabs;
    std::string relationships = relationship("strings", "sharedStrings", "sharedStrings.xml");
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const std::string number = std::to_string(index + 1);
        tabs << "<sheet name='S" << number << "' sheetId='" << number << "' r:id='r" << number << "' "
             << sheets[index].attributes << "/>";
        relationships += relationship('r' + number, "worksheet", "worksheets/sheet" + number + ".xml");
        parts["xl/worksheets/sheet" + number + ".xml"] = "<worksheet" + names + "><sheetData>" +
                                                         sheets[index].rows + "</sheetData>" +
                                                         sheets[index].after + "</worksheet>";
    }
    parts["_rels/.rels"] =
        "<Relationships>" + relationship("main", "officeDocument", "xl/workbook.xml") + "</Relationships>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relationships + "</Relationships>";
    parts["xl/workbook.xml"] =
        "<workbook" + names +
        " xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>"
        "<workbookPr/><sheets>" +
        tabs.str() + "</sheets></workbook>";
    parts["xl/sharedStrings.xml"] = "<sst" + names + '>' + sharedStrings + "</sst>";
    return parts;
}

std::string xlsxRows(const std::vector<std::string>& lines) {
    std::ostringstream rows;
    for (const std::string& line : lines) {
        const bool isHidden = line.starts_with('~');
        rows << (isHidden ? "<row hidden='1'>" : "<row>");
        std::istringstream cells(line.substr(isHidden ? 1 : 0));
        for (std::string cell; std::getline(cells, cell, '|');)
            rows << "<c t='inlineStr'><is><t>" << cell << "</t></is></c>";
        rows << "</row>";
    }
    return rows.str();
}

Parts odsOf(const std::string& tables) {
    std::ostringstream content;
    content << "<office:document-content"
               " xmlns:calcext='urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0'"
               " xmlns='urn:oasis:names:tc:opendocument:xmlns:table:1.0'";
    for (const char* prefix : {"office", "style", "table", "text", "drawing"})
        content << " xmlns:" << prefix << "='urn:oasis:names:tc:opendocument:xmlns:" << prefix << ":1.0'";
    content << "><office:automatic-styles><style:style style:name='hiding'>"
               "<style:table-properties table:display='false'/></style:style></office:automatic-styles>"
               "<office:body><office:spreadsheet>"
            << tables << "</office:spreadsheet></office:body></office:document-content>";
    return {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}, {"content.xml", content.str()}};
}

} // namespace parlour::test
