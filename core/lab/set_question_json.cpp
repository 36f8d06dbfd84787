#include "core/lab/set_question_json.h"

#include "core/lab/condition_json.h"
#include "core/text/json_fields.h"

namespace parlour::lab {
namespace {

using Kind = SetQuestion::Kind;

constexpr std::array<std::string_view, 2> times{"before", "after"};

Kind readKind(const Fields& fields) {
    std::vector<std::string_view> ids;
    while (ids.size() <= static_cast<std::size_t>(Kind::Explain))
        ids.push_back(idOf(static_cast<Kind>(ids.size())));
    return static_cast<Kind>(fields.oneOf("ask", ids));
}

std::string keyOfOther(Kind kind) {
    return kind == Kind::Chance ? "given" : kind == Kind::Likelier ? "than" : "against";
}

SetQuestion readOneQuestion(const Fields& fields) {
    SetQuestion asked{.kind = readKind(fields),
                      .text = fields.textOrEmpty("text"),
                      .note = fields.textOrEmpty("answer"),
                      .suitsAnyWeights = fields.flag("any_weights", false)};
    if (asked.needsEvent() || (asked.kind == Kind::Tree && fields.has("of")))
        asked.of = readCondition(fields.get("of"));
    if (asked.needsTwoEvents() || (asked.kind == Kind::Chance && fields.has("given")))
        asked.other = readCondition(fields.get(keyOfOther(asked.kind)));
    if (asked.kind == Kind::Expect || (asked.isDiagram() && fields.has("trials")))
        asked.trials = fields.whole("trials");
    if (asked.kind == Kind::Move)
        asked.position = {fields.text("game"), fields.textOrEmpty("setup"), fields.texts("moves")};
    if (asked.kind == Kind::Choose)
        asked.options = fields.texts("options");
    if (asked.kind == Kind::Choose && fields.has("right")) {
        const auto named = std::ranges::find(asked.options, fields.text("right"));
        const bool isNamed = fields.get("right").is_string() && named != asked.options.end();
        asked.right =
            isNamed ? named - asked.options.begin() : std::max<std::int64_t>(fields.whole("right"), 0) - 1;
    }
    asked.isAfterTrials = fields.has("when") ? fields.oneOf("when", times) == 1
                                             : asked.kind == Kind::Inside || asked.kind == Kind::Explain;
    return asked;
}

} // namespace

std::vector<SetQuestion> readQuestions(const Json& list) {
    std::vector<SetQuestion> all;
    for (const Json& value : list) {
        SetQuestion asked = within(message("Lab", "Question %1").arg(std::ssize(all) + 1),
                                   [&] { return readOneQuestion(Fields(value)); });
        asked.isAfterTrials = asked.isAfterTrials || (!all.empty() && all.back().isAfterTrials);
        all.push_back(std::move(asked));
    }
    return all;
}

nlohmann::ordered_json writeQuestions(const std::vector<SetQuestion>& questions) {
    auto list = nlohmann::ordered_json::array();
    for (const SetQuestion& asked : questions) {
        nlohmann::ordered_json written{{"ask", idOf(asked.kind)}, {"when", times.at(asked.isAfterTrials)}};
        if (!asked.text.empty())
            written["text"] = asked.text;
        if (asked.of)
            written["of"] = writeCondition(*asked.of);
        if (asked.other)
            written[keyOfOther(asked.kind)] = writeCondition(*asked.other);
        if (asked.trials > 0)
            written["trials"] = asked.trials;
        if (asked.kind == Kind::Move)
            written.update({{"game", asked.position.game},
                            {"setup", asked.position.setup},
                            {"moves", asked.position.moves}});
        if (asked.kind == Kind::Choose)
            written["options"] = asked.options;
        if (asked.right)
            written["right"] = *asked.right + 1;
        if (!asked.note.empty())
            written["answer"] = asked.note;
        if (asked.suitsAnyWeights)
            written["any_weights"] = true;
        list.push_back(std::move(written));
    }
    return list;
}

} // namespace parlour::lab
