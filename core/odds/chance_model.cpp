#include "core/odds/chance_model.h"

#include "core/chance/dice_expression.h"
#include "core/odds/formula_odds.h"

#include <cmath>

namespace parlour {
namespace {

class DiceModel final : public ChanceModel {
public:
    explicit DiceModel(Formula dice) : m_dice(std::move(dice)) {}

    [[nodiscard]] std::string id() const override { return m_dice.usualText(); }
    [[nodiscard]] Range range() const override {
        return {std::llround(m_dice.bounds().lowest), std::llround(m_dice.bounds().highest)};
    }
    [[nodiscard]] Distribution exactOdds(const Progress& progress) const override {
        return parlour::exactOdds(m_dice, progress);
    }
    [[nodiscard]] Tally simulate(const Simulation& run, const Progress& progress) const override {
        return parlour::simulate(m_dice, run, progress);
    }

    [[nodiscard]] std::optional<SampleGrid> grid() const override {
        if (m_dice.diceCount() != 2 || m_dice.throwsAgain())
            return std::nullopt;
        std::vector<std::vector<int>> faces;
        for (const Pool& pool : m_dice.pools)
            faces.insert(faces.end(), pool.dice.count, pool.dice.faces);
        if (std::max(faces[0].size(), faces[1].size()) > 100)
            return std::nullopt;
        SampleGrid grid;
        DiceExpression dice(m_dice);
        for (const int second : faces[1])
            grid.columns.push_back(nameOf(second));
        for (const int first : faces[0]) {
            grid.rows.push_back(nameOf(first));
            for (const int second : faces[1]) {
                dice.setFaces({first, second});
                grid.results.emplace_back(dice.getScore());
            }
        }
        return grid;
    }

private:
    Formula m_dice;
};

} // namespace

std::shared_ptr<const Distribution> ChanceModel::oddsIfKnown(Message& whyNot,
                                                             const Progress& progress) const {
    try {
        return std::make_shared<const Distribution>(exactOdds(progress));
    } catch (const Error& error) {
        whyNot = error.reason();
        return nullptr;
    }
}

void ChanceModel::simulateInto(RunningTally& seen, const Simulation& run, const Progress& progress) const {
    simulateInStages(seen, run, progress, std::bind_front(&ChanceModel::simulate, this));
}

std::shared_ptr<const ChanceModel> diceModel(std::string_view notation) {
    return std::make_shared<DiceModel>(parseFormula(notation));
}

} // namespace parlour
