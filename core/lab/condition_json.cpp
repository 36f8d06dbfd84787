#include "core/lab/condition_json.h"

#include "core/text/json_fields.h"

namespace parlour::lab {
namespace {

using Form = Condition::Form;

constexpr std::array<std::string_view, 2> likenesses{"same", "different"};

Condition readNested(const Json& value, int depth) {
    if (depth > Condition::depthLimit)
        throw Error(message("Lab", "An event can be at most %1 deep.").arg(Condition::depthLimit));
    const Fields fields(value);
    Condition event{.name = fields.textOrEmpty("name")};
    int forms = 0;
    const auto is = [&](bool isThere, Form form) {
        forms += isThere;
        event.form = isThere ? form : event.form;
        return isThere;
    };
    if (is(fields.has("draw") || fields.has("is"), fields.has("label") ? Form::Label : Form::Draw)) {
        event.draw = fields.whole("draw");
        event.word = fields.text(event.form == Form::Label ? "label" : "is");
    }
    if (is(fields.has("count"), Form::Count))
        event.word = fields.text("count");
    is(!fields.has("count") && (fields.has("from") || fields.has("to")), Form::Result);
    event.from = fields.has("from") ? std::optional(fields.whole("from")) : std::nullopt;
    event.to = fields.has("to") ? std::optional(fields.whole("to")) : std::nullopt;
    is(fields.flag("even", false), Form::Even);
    if (fields.has("all"))
        is(true, fields.oneOf("all", likenesses) == 0 ? Form::Same : Form::Different);
    if (is(fields.has("not"), Form::Not))
        event.parts.push_back(readNested(fields.get("not"), depth + 1));
    for (const std::string key : {"and", "or"}) {
        if (is(fields.has(key), key == "and" ? Form::And : Form::Or)) {
            for (const Json& part : fields.list(key))
                event.parts.push_back(readNested(part, depth + 1));
        }
    }
    if (forms != 1)
        throw Error(message(
            "Lab",
            "An event needs just one of “draw”, “count”, “from” and “to”, “even”, “all”, “not”, “and” and “or”."));
    return event;
}

} // namespace

Condition readCondition(const Json& value) {
    return readNested(value, 1);
}

nlohmann::ordered_json writeCondition(const Condition& event) {
    auto written = nlohmann::ordered_json::object();
    if (!event.name.empty())
        written["name"] = event.name;
    if (event.form == Form::Draw || event.form == Form::Label) {
        written["draw"] = event.draw;
        written[event.form == Form::Label ? "label" : "is"] = event.word;
    } else if (event.form == Form::Count) {
        written["count"] = event.word;
    } else if (event.form == Form::Even) {
        written["even"] = true;
    } else if (event.form == Form::Same || event.form == Form::Different) {
        written["all"] = likenesses[event.form == Form::Different];
    }
    if (event.from)
        written["from"] = *event.from;
    if (event.to)
        written["to"] = *event.to;
    for (const Condition& part : event.parts) {
        if (event.form == Form::Not)
            written["not"] = writeCondition(part);
        else
            written[event.form == Form::And ? "and" : "or"].push_back(writeCondition(part));
    }
    return written;
}

} // namespace parlour::lab
