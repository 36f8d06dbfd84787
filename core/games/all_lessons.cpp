// The unit of ready lessons. A question without a text of its own is worded by Parlour, so it can be given
// fresh numbers. No question asks for a number that the working of an earlier one has shown.

#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "core/lab/starters.h"
#include "core/lessons/unit.h"

#include <algorithm>

namespace parlour {
namespace {

/// Words the unit in one language.
class Unit {
public:
    explicit Unit(const Language& language) : m_language(language), m_ready(lab::readyDesigns(language)) {}

    [[nodiscard]] std::vector<ReadyLesson> lessons() const {
        return {likelyOrNot(), notHappening(), fairDie(),       mysteryBag(),  twoDice(),    twoSpins(),
                twoCounters(), oneCard(),      lateForSchool(), luckOrSkill(), medicalTest()};
    }

private:
    using Question = lab::SetQuestion;
    using Kind = Question::Kind;
    using Event = lab::Condition;
    using Form = Event::Form;

    [[nodiscard]] ReadyLesson likelyOrNot() const {
        const std::vector scale{message("Unit", "Impossible"), message("Unit", "Unlikely"),
                                message("Unit", "An even chance"), message("Unit", "Likely"),
                                message("Unit", "Certain")};
        return {
            lesson(
                message("Unit", "Likely or not?"), ready("spinner"), 30,
                {choose(message("Unit", "How likely is the spinner to stop on green?"), scale, 0,
                        message("Unit", "No part of it is green, so the chance is 0.")),
                 choose(message("Unit", "How likely is it to stop on a colour other than yellow?"), scale, 3,
                        message("Unit", "Most of it is not yellow, but some of it is.")),
                 {Kind::Likelier, colour(m_blue), colour(m_red)},
                 {Kind::Chance, colour(m_yellow)}},
                {{Kind::Chance, named(message("Unit", "red or yellow"),
                                      Event::join(Form::Or, {colour(m_red), colour(m_yellow)}))},
                 explain(
                     message("Unit",
                             "There are three colours. Why does each not come up a third of the time?"),
                     message("Unit", "The parts are of different sizes, and a larger part is likelier."))}),
            message(
                "Unit",
                "Put chances on a scale from impossible to certain, and write them as numbers from 0 to 1."),
            "P3", "7.SP.C.5"};
    }

    [[nodiscard]] ReadyLesson notHappening() const {
        const lab::Design bag{.title = word(message("Unit", "One counter from a bag")),
                              .steps = {{lab::Device::Bag,
                                         {{word(m_red), 5, redInk},
                                          {word(m_blue), 4, blueInk},
                                          {word(m_yellow), 3, "#f7c531"}}}},
                              .family = "one-counter"};
        return {
            lesson(
                message("Unit", "What is the chance that it does not happen?"), bag, 24,
                {{Kind::Chance, colour(m_red)},
                 {Kind::Chance,
                  named(message("Unit", "any colour but red"), Event::join(Form::Not, {colour(m_red)}))},
                 {Kind::Chance, named(message("Unit", "red or yellow"),
                                      Event::join(Form::Or, {colour(m_red), colour(m_yellow)}))}},
                {choose(message("Unit", "What do the chances of the three colours add up to?"),
                        {message("Unit", "Less than 1"), message("Unit", "Exactly 1"),
                         message("Unit", "It depends on the bag")},
                        1, message("Unit", "Every draw gives one of the colours, and only one.")),
                 explain(
                     message(
                         "Unit",
                         "You know the chance of red. How can you find the chance that it is not red, without counting?"),
                     message("Unit", "Take it away from 1, since the counter is either red or not."))}),
            message("Unit", "Count equally likely outcomes, and use that all the chances add up to 1."),
            "P4, P7", "7.SP.C.7"};
    }

    [[nodiscard]] ReadyLesson fairDie() const {
        return {
            lesson(
                message("Unit", "What should we expect from a fair die?"), "dice", "d6", 30,
                {{Kind::Chance, result(5, {})},
                 {Kind::Expect, result(6, 6), {}, 30},
                 choose(
                     message("Unit", "A fair die has shown no six in ten rolls. What about the next roll?"),
                     {message("Unit", "A six is likelier than before"),
                      message("Unit", "A six is as likely as ever"),
                      message("Unit", "A six is less likely than before")},
                     1, message("Unit", "A die has no memory, so every roll has the same chances."))},
                {choose(
                     message("Unit", "Whose share of sixes is likely to be nearer to one in six?"),
                     {message("Unit", "One pupil’s"), message("Unit", "The whole class’s"),
                      message("Unit", "It makes no difference")},
                     1,
                     message("Unit",
                             "The more trials there are, the nearer the share tends to come to the chance.")),
                 explain(
                     message("Unit",
                             "Your six counts are not all equal. Does that show that the die is unfair?"),
                     message("Unit", "No. Counts vary by chance, and a few rolls are too few to tell."))}),
            message(
                "Unit",
                "Work out how often to expect something, and see that many trials come nearer to it than few."),
            "P1, P2, P5", "7.SP.C.6"};
    }

    [[nodiscard]] ReadyLesson mysteryBag() const {
        return {
            lesson(
                message("Unit", "What is in the bag?"), ready("mystery-bag"), 60,
                {choose(
                    message("Unit", "The bag has red, blue and yellow counters. What is the chance of red?"),
                    {message("Unit", "It must be a third"), message("Unit", "It cannot be known yet")}, 1,
                    message("Unit", "That depends on how many there are of each colour."))},
                {{Kind::Likeliest},
                 {.kind = Kind::Inside,
                  .text = word(message("Lab", "There are ten counters. How many of each colour?"))},
                 explain(
                     message(
                         "Unit",
                         "How did you get from your counts to your guess, and what would make you surer?"),
                     message(
                         "Unit",
                         "Take each colour’s share of the draws as its share of the ten. More draws would help."))}),
            message("Unit",
                    "Estimate unknown chances from trials, and improve the estimate by pooling them."),
            "P1, P3, P5", "7.SP.C.6, 7.SP.C.7"};
    }

    [[nodiscard]] ReadyLesson twoDice() const {
        return {
            lesson(
                message("Unit", "Which total of two dice is likeliest?"), "dice", "2d6", 36,
                {{Kind::Likeliest}, {Kind::Likelier, result(12, 12), result(11, 11)}},
                {{Kind::Chance, result(6, 6)},
                 {Kind::Chance, result(9, {})},
                 {Kind::Expect, result(5, 5), {}, 180},
                 explain(
                     message("Unit",
                             "Why do totals in the middle come up more often than those at the ends?"),
                     message(
                         "Unit",
                         "The pairs of faces are equally likely, and more of them make a total in the middle."))}),
            message("Unit", "List all the pairs in a grid, and count those that give each total."), "P6, P7",
            "7.SP.C.8"};
    }

    [[nodiscard]] ReadyLesson twoSpins() const {
        const lab::Design spins{.title = word(message("Unit", "Two spins")),
                                .steps = {{lab::Device::Spinner,
                                           {{word(m_red), 3, redInk}, {word(m_blue), 1, blueInk}},
                                           2,
                                           true,
                                           word(message("Unit", "Spin"))}},
                                .family = "two-spins"};
        return {
            lesson(message("Unit", "When do we multiply, and when do we add?"), spins, 32,
                   {{Kind::Tree},
                    {Kind::Chance, named(message("Unit", "red both times"), count(m_red, 2, 2))},
                    {Kind::Chance, oneOfEach()}},
                   {{Kind::Chance, named(message("Unit", "at least one blue"), count(m_blue, 1, {}))},
                    explain(message("Unit", "Why is red both times less likely than red on the first spin?"),
                            message("Unit",
                                    "Only some of the trials that start with red go on to a second red."))}),
            message("Unit",
                    "Fill in a tree for independent events: multiply along a path, and add the paths."),
            "P6, P8", "7.SP.C.8, HSS-CP.A.2"};
    }

    [[nodiscard]] ReadyLesson twoCounters() const {
        return {
            lesson(
                message("Unit", "Does the first counter change the second?"), ready("two-counters"), 30,
                {choose(
                     message("Unit", "The first counter is red, and it stays out. What about a second red?"),
                     {message("Unit", "It is likelier than the first was"),
                      message("Unit", "It is just as likely"),
                      message("Unit", "It is less likely than the first was")},
                     2, message("Unit", "The bag has lost a red, but none of its blues.")),
                 {Kind::Tree},
                 {Kind::Chance, oneOfEach()}},
                {{Kind::Expect, named(message("Unit", "two reds"), count(m_red, 2, 2)), {}, 30},
                 explain(
                     message("Unit", "How does the first counter change the chances for the second?"),
                     message(
                         "Unit",
                         "It stays out, so the bag has one counter fewer, and one fewer of that colour."))}),
            message("Unit", "Fill in a tree for dependent events, where the first draw is not put back."),
            "P8", "7.SP.C.8, HSS-CP.B.8"};
    }

    [[nodiscard]] ReadyLesson oneCard() const {
        const lab::Design card{.title = word(message("Unit", "One card from a pack")),
                               .steps = {lab::packOfCards(m_language)},
                               .measure = lab::Measure::Count,
                               .of = word(message("Lab", "heart")),
                               .family = "one-card"};
        const Event heart = named(message("Unit", "a heart"), count(message("Lab", "heart"), 1, {}));
        const Event king = named(message("Unit", "a king"), drawn(1, message("Lab", "king")));
        return {
            lesson(
                message("Unit", "What does “or” count?"), card, 52,
                {{Kind::Chance, heart},
                 {Kind::Venn, heart, king, 52},
                 {Kind::Chance,
                  named(message("Unit", "a heart or a king"), Event::join(Form::Or, {heart, king}))}},
                {{Kind::Expect, king, {}, 260},
                 explain(message("Unit",
                                 "Why can you not just add the chance of a heart to the chance of a king?"),
                         message("Unit", "The king of hearts is both, so adding would count it twice."))}),
            message("Unit", "Sort outcomes in a Venn diagram, and find the chance of one event or another."),
            "P4, P6", "HSS-CP.A.1, HSS-CP.B.7"};
    }

    [[nodiscard]] ReadyLesson lateForSchool() const {
        const Event late = named(message("Unit", "a late bus"), drawn(2, message("Lab", "late")));
        const Event both = named(
            message("Unit", "rain and a late bus"),
            Event::join(Form::And, {drawn(1, message("Lab", "rain")), drawn(2, message("Lab", "late"))}));
        return {
            lesson(message("Unit", "How much does the rain matter?"), ready("late-for-school"), 50,
                   {{Kind::Tree}, {Kind::Chance, both}, {Kind::Chance, late}},
                   {{Kind::Expect, late, {}, 200},
                    explain(
                        message("Unit", "Are the weather and the bus independent? How can you tell?"),
                        message(
                            "Unit",
                            "No. The chance of a late bus is not the same in the rain as when it is dry."))}),
            message("Unit", "Use a tree with decimals, where the second chance depends on what came first."),
            "P2, P8", "HSS-CP.A.3, HSS-CP.A.5"};
    }

    [[nodiscard]] ReadyLesson luckOrSkill() const {
        const auto move = [](const char* own, const char* other) {
            return Question{.kind = Kind::Move, .position = {"pig", "100", {own, other}}};
        };
        return {
            lesson(
                message("Unit", "Was it luck or skill?"), "pig", "100", 2,
                {{.kind = Kind::Chance,
                  .of = named(message("Unit", "losing your pile on the next roll"), result(1, 1)),
                  .text = word(message(
                      "Unit",
                      "You roll a die as often as you dare. A 2 to 6 adds to your pile, a 1 loses it, and holding banks it. What is the chance of losing your pile on the next roll?"))},
                 move("4 5 3", ""),
                 move("6 6 6 6 5 5", "")},
                {move("5 5 5 5 hold 6 6 6 6", "6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 4 hold"),
                 explain(
                     message("Unit", "Can a good choice still lose the game? Explain."),
                     message(
                         "Unit",
                         "Yes. A good choice gives the best chance, but the die decides each single game."))}),
            message("Unit", "Weigh a risk against a gain, and tell a good choice from a lucky one."),
            "P2, P3", "7.SP.C.7"};
    }

    [[nodiscard]] ReadyLesson medicalTest() const {
        const Event ill = drawn(1, message("Lab", "ill"));
        const Event positive = drawn(2, message("Lab", "positive"));
        const auto given = [&](const Message& text, const Event& of, const Event& known) {
            return Question{.kind = Kind::Chance, .of = of, .other = known, .text = word(text)};
        };
        return {
            lesson(message("Unit", "What does “given” change?"), ready("medical-test"), 200,
                   {choose(message("Unit", "Somebody tests positive. What is your first guess?"),
                           {message("Unit", "They are probably ill"), message("Unit", "It is about even"),
                            message("Unit", "They are probably well")}),
                    given(message("Unit", "Somebody is ill. What is the chance that their test is positive?"),
                          positive, ill),
                    {Kind::Table, ill, positive, 1000}},
                   {given(message("Unit", "Somebody tests positive. What is the chance that they are ill?"),
                          ill, positive),
                    explain(
                        message("Unit",
                                "The test is usually right. Why are so many of the positive tests wrong?"),
                        message(
                            "Unit",
                            "So few are ill that a small share of the many who are well outnumbers them."))}),
            message(
                "Unit",
                "Find a conditional chance from expected frequencies, and see that it cannot be turned round."),
            "P9", "HSS-CP.A.4, HSS-CP.B.6"};
    }

    [[nodiscard]] std::string word(const Message& text) const { return text.render(m_language); }
    [[nodiscard]] const lab::Design& ready(std::string_view family) const {
        return *std::ranges::find(m_ready, family, &lab::Design::family);
    }
    [[nodiscard]] Event named(const Message& name, Event event) const {
        event.name = word(name);
        return event;
    }
    [[nodiscard]] Event drawn(int draw, const Message& label) const {
        return {Form::Draw, word(label), draw};
    }
    [[nodiscard]] Event colour(const Message& label) const { return named(label, drawn(1, label)); }
    [[nodiscard]] Event oneOfEach() const { return named(message("Unit", "one of each"), {Form::Different}); }
    [[nodiscard]] Event count(const Message& label, std::int64_t from, std::optional<std::int64_t> to) const {
        return {Form::Count, word(label), 0, from, to};
    }
    static Event result(std::int64_t from, std::optional<std::int64_t> to) {
        return {Form::Result, {}, 0, from, to};
    }

    [[nodiscard]] Question explain(const Message& text, const Message& answer) const {
        return {.text = word(text), .note = word(answer), .suitsAnyWeights = true};
    }

    [[nodiscard]] Question choose(const Message& text, const std::vector<Message>& options,
                                  std::optional<std::int64_t> right = {}, const Message& reason = {}) const {
        Question question = explain(text, reason);
        question.kind = Kind::Choose;
        question.right = right;
        for (const Message& option : options)
            question.options.push_back(word(option));
        return question;
    }

    [[nodiscard]] Lesson lesson(const Message& title, const char* game, const std::string& setup,
                                std::int64_t trials, std::vector<Question> before,
                                const std::vector<Question>& after) const {
        for (const Question& question : after)
            before.emplace_back(question).isAfterTrials = true;
        return {.id = {},
                .className = {},
                .question = word(title),
                .game = game,
                .definition = setup,
                .trials = trials,
                .questions = std::move(before)};
    }

    [[nodiscard]] Lesson lesson(const Message& title, const lab::Design& design, std::int64_t trials,
                                std::vector<Question> before, const std::vector<Question>& after) const {
        return lesson(title, "lab", lab::writeDesign(design), trials, std::move(before), after);
    }

    static constexpr const char* redInk = "#c62b38";
    static constexpr const char* blueInk = "#2f6fc4";

    const Language& m_language;
    std::vector<lab::Design> m_ready;
    Message m_red = message("Lab", "red");
    Message m_blue = message("Lab", "blue");
    Message m_yellow = message("Lab", "yellow");
};

} // namespace

std::vector<ReadyLesson> readyLessons(const Language& language) {
    std::vector<ReadyLesson> lessons = Unit(language).lessons();
    // A program may bring its own list of games.
    std::erase_if(lessons, [](const ReadyLesson& each) {
        return std::ranges::count(allGames(), each.lesson.game, &GameType::id) == 0;
    });
    return lessons;
}

} // namespace parlour
