#include "core/formats/workbook/xml_walk.h"

#include <expat.h>

#include <cstdlib>
#include <exception>
#include <memory>
#include <tuple>
#include <utility>

namespace parlour {
namespace {

constexpr char afterNameSpace = '\n';
constexpr std::size_t bytesAtATime = 256U << 10U;
constexpr std::size_t parserMemoryLimit = 8U << 20U;

std::pair<std::string_view, std::string_view> nameSpaceAndName(std::string_view whole) {
    const std::size_t split = whole.rfind(afterNameSpace);
    if (split == std::string_view::npos)
        return {{}, whole};
    return {whole.substr(0, split), whole.substr(split + 1)};
}

// Expat reuses what it has allocated, so only endless nesting, names or tags use this up. Its allocator takes
// no argument that could hold the count.
thread_local std::size_t parserMemoryLeft = 0;

void* reallocateWithinLimit(void* block, std::size_t size) {
    if (size > parserMemoryLeft)
        return nullptr;
    parserMemoryLeft -= size;
    return std::realloc(block, size);
}

/// What expat's callbacks share.
struct Walk {
    XML_Parser parser;
    XmlVisitor& visitor;
    int depthPassedOver = 0;
    std::exception_ptr thrown = {};
};

/// An exception must not unwind expat, which is C, so it is kept until the parser has returned.
template <class Step>
void takeStep(void* data, Step step) {
    Walk& walk = *static_cast<Walk*>(data);
    try {
        if (!walk.thrown)
            step(walk);
    } catch (...) {
        walk.thrown = std::current_exception();
        XML_StopParser(walk.parser, XML_FALSE);
    }
}

void startElement(void* data, const char* name, const char** attributes) {
    takeStep(data, [=](Walk& walk) {
        if (walk.depthPassedOver > 0 || !walk.visitor.enter({name, attributes}))
            ++walk.depthPassedOver;
    });
}

void endElement(void* data, const char* name) {
    takeStep(data, [=](Walk& walk) {
        if (walk.depthPassedOver > 0)
            --walk.depthPassedOver;
        else
            walk.visitor.leave(nameSpaceAndName(name).second);
    });
}

void characters(void* data, const char* text, int size) {
    takeStep(data, [=](Walk& walk) {
        if (walk.depthPassedOver == 0)
            walk.visitor.text({text, static_cast<std::size_t>(size)});
    });
}

} // namespace

XmlElement::XmlElement(std::string_view name, const char* const* attributes) : m_attributes(attributes) {
    std::tie(m_nameSpace, m_name) = nameSpaceAndName(name);
}

std::optional<std::string_view> XmlElement::find(std::string_view name, std::string_view nameSpace) const {
    for (const char* const* attribute = m_attributes; *attribute; attribute += 2) {
        const auto [itsNameSpace, itsName] = nameSpaceAndName(attribute[0]);
        if (itsName == name && (nameSpace.empty() || itsNameSpace == nameSpace))
            return attribute[1];
    }
    return std::nullopt;
}

bool walkXml(const std::function<std::size_t(std::span<char>)>& read, XmlVisitor& visitor) {
    parserMemoryLeft = parserMemoryLimit;
    const XML_Memory_Handling_Suite memory{
        [](std::size_t size) { return reallocateWithinLimit(nullptr, size); }, reallocateWithinLimit,
        [](void* block) { std::free(block); }};
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
        XML_ParserCreate_MM(nullptr, &memory, &afterNameSpace), XML_ParserFree);
    if (!parser)
        throw std::bad_alloc();
    Walk walk{parser.get(), visitor};
    XML_SetUserData(walk.parser, &walk);
    XML_SetElementHandler(walk.parser, startElement, endElement);
    XML_SetCharacterDataHandler(walk.parser, characters);
    XML_SetStartDoctypeDeclHandler(walk.parser, [](void* data, const char*, const char*, const char*, int) {
        XML_StopParser(static_cast<Walk*>(data)->parser, XML_FALSE);
    });

    for (bool hasEnded = false; !hasEnded;) {
        auto* const buffer = static_cast<char*>(XML_GetBuffer(walk.parser, bytesAtATime));
        if (!buffer)
            return false;
        const std::size_t size = read({buffer, bytesAtATime});
        hasEnded = size == 0;
        const XML_Status status = XML_ParseBuffer(walk.parser, static_cast<int>(size), hasEnded);
        if (walk.thrown)
            std::rethrow_exception(walk.thrown);
        if (status != XML_STATUS_OK)
            return false;
    }
    return true;
}

} // namespace parlour
