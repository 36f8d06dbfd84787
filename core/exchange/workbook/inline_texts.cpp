#include "core/exchange/workbook/inline_texts.h"

#include <orcus/sax_parser.hpp>
#include <orcus/zip_archive.hpp>
#include <orcus/zip_archive_stream.hpp>

#include <functional>
#include <map>
#include <utility>

namespace parlour {
namespace {

using namespace orcus::spreadsheet;
using Attributes = std::map<std::string, std::string>;

/// Calls one function as each element starts, and another with its text as it ends.
struct Elements : orcus::sax_handler {
    std::function<void(std::string_view name, Attributes&)> onStart;
    std::function<void(std::string_view name, const std::string& text)> onEnd = [](auto, auto) {};
    Attributes attributes = {};
    std::string text = {};

    void attribute(const orcus::sax::parser_attribute& each) {
        attributes[std::string(each.name)] = each.value;
    }
    void characters(std::string_view more, bool /*transient*/) { text += more; }
    void start_element(const orcus::sax::parser_element& element) {
        onStart(element.name, attributes);
        attributes.clear();
        text.clear();
    }
    void end_element(const orcus::sax::parser_element& element) const { onEnd(element.name, text); }

    void read(const orcus::zip_archive& archive, const std::string& part, std::string_view onlyWith = {}) {
        std::vector<unsigned char> bytes;
        archive.read_file_entry(part, bytes);
        const std::string_view xml(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        if (!xml.empty() && xml.find(onlyWith) != std::string_view::npos)
            orcus::sax_parser<Elements>(xml.data(), xml.find_last_of('>') + 1, *this).parse();
    }
};

void readSheet(const orcus::zip_archive& archive, const std::string& part, iface::import_sheet& sheet,
               iface::import_reference_resolver& addresses) {
    src_address_t place{0, -1, -1};
    std::string cell;
    Elements elements;
    elements.onStart = [&](std::string_view name, Attributes& attributes) {
        const std::string& address = attributes["r"];
        if (name == "row")
            place = {0, address.empty() ? place.row + 1 : addresses.resolve_address(address).row, -1};
        else if (name == "c")
            place = address.empty() ? src_address_t{0, place.row, place.column + 1}
                                    : addresses.resolve_address(address);
    };
    elements.onEnd = [&](std::string_view name, const std::string& text) {
        if (name == "t")
            cell += text;
        else if (name == "is")
            sheet.set_auto(place.row, place.column, std::exchange(cell, {}));
    };
    elements.read(archive, part, "inlineStr");
}

} // namespace

void readInlineTexts(std::string_view bytes, iface::import_factory& cells) {
    orcus::zip_archive_stream_blob stream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    orcus::zip_archive archive(&stream);
    archive.load();
    Attributes parts;
    Elements elements;
    elements.onStart = [&](std::string_view name, Attributes& attributes) {
        if (const std::string& target = attributes["Target"]; name == "Relationship")
            parts[attributes["Id"]] = target.starts_with('/') ? target.substr(1) : "xl/" + target;
        else if (name == "sheet")
            readSheet(archive, std::exchange(parts[attributes["id"]], {}),
                      *cells.append_sheet(0, attributes["name"]), *cells.get_reference_resolver({}));
    };
    elements.read(archive, "xl/_rels/workbook.xml.rels");
    elements.read(archive, "xl/workbook.xml");
}

} // namespace parlour
