#include "core/lab/plan.h"

#include <cmath>
#include <set>

namespace parlour::lab {
namespace {

std::set<std::int64_t> deviceWeights(const Step& step) {
    std::set<std::int64_t> weights;
    for (const Step& device : step.devices())
        weights.insert(device.weight());
    return weights;
}

} // namespace

double bitsOf(const Step& step) {
    double bits = 0;
    for (const std::int64_t weight : deviceWeights(step))
        bits += static_cast<double>(step.draws) * std::log2(static_cast<double>(weight));
    return bits;
}

double bitsOf(const Design& design) {
    double bits = 0;
    for (const Step& step : design.steps)
        bits += bitsOf(step);
    return bits;
}

double multisets(double kinds, double taken) {
    double ways = 1;
    for (int more = 1; more <= taken; ++more)
        ways *= (kinds + more - 1) / more;
    return ways;
}

Polynomial waysOfEachDraw(const Design& design) {
    Polynomial ways;
    for (const Step& step : design.steps) {
        const std::set<std::int64_t> weights = deviceWeights(step);
        for (std::int64_t draw = 0; draw < step.draws; ++draw) {
            mpz_class& common = ways.emplace_back(1);
            for (const std::int64_t weight : weights)
                common = lcm(common, toBig(weight - (step.replaces ? 0 : draw)));
        }
    }
    return ways;
}

Polynomial fromEachDraw(const Polynomial& ways) {
    Polynomial products(ways.size() + 1, 1);
    for (std::size_t draw = ways.size(); draw-- > 0;)
        products[draw] = products[draw + 1] * ways[draw];
    return products;
}

} // namespace parlour::lab
