#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace parlour {

/// The start of an XML element. Names are without their prefixes, which each program chooses for itself.
class XmlElement {
public:
    /// Takes both as expat gives them.
    XmlElement(std::string_view name, const char* const* attributes);

    /// Such as "row".
    [[nodiscard]] std::string_view name() const { return m_name; }
    /// The identifier of its namespace.
    [[nodiscard]] std::string_view nameSpace() const { return m_nameSpace; }
    /// The first attribute called @p name, of any namespace unless one is given. Nothing if it has none.
    [[nodiscard]] std::optional<std::string_view> find(std::string_view name,
                                                       std::string_view nameSpace = {}) const;
    /// The value of an attribute; empty if it has none of that @p name.
    [[nodiscard]] std::string_view operator[](std::string_view name) const { return find(name).value_or(""); }

private:
    std::string_view m_name;
    std::string_view m_nameSpace;
    const char* const* m_attributes;
};

/// Hears of an XML document's elements in order. This base class passes over all of them.
class XmlVisitor {
public:
    virtual ~XmlVisitor() = default;

    /// Returns whether to hear of what is in @p element, and of its end.
    virtual bool enter(const XmlElement& /*element*/) { return false; }
    /// The end of the element called @p name.
    virtual void leave(std::string_view /*name*/) {}
    /// A piece of the text between the tags.
    virtual void text(std::string_view /*piece*/) {}
};

/// Shows a document to @p visitor. @p read fills a buffer and returns how many bytes it has put in, with 0 at
/// the end.
///
/// Returns false if the document is not well formed, declares a type (and so perhaps entities), or takes more
/// memory to parse than any spreadsheet does.
[[nodiscard]] bool walkXml(const std::function<std::size_t(std::span<char>)>& read, XmlVisitor& visitor);

} // namespace parlour
