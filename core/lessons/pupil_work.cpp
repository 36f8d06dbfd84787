#include "core/lessons/pupil_work.h"

#include <algorithm>

namespace parlour {

using Standing = KeptHandIn::Standing;

PupilWork PupilWork::retyped(const Tally& typed, std::optional<std::int64_t> prediction) const {
    if (source == Source::File && typed == tally)
        return {pupil, source, handedInAt, trials, prediction, tally};
    return {pupil,      typed.trials() > 0 || prediction ? Source::Typed : Source::Waiting,
            0,          typed.trials(),
            prediction, typed};
}

const KeptHandIn* PupilWork::chosenHandIn() const {
    const auto found = std::ranges::find(handIns, Standing::Counts, &KeptHandIn::standing);
    return found == handIns.end() ? nullptr : &*found;
}

bool PupilWork::isInQuestion() const {
    return std::ranges::count(handIns, Standing::InQuestion, &KeptHandIn::standing) > 0;
}

} // namespace parlour
