// Any text is either refused, or is an experiment that reads back the same, gives only results that have a
// chance, can be asked about, and comes out of the editor as it went in.

#include "core/lab/counting.h"
#include "core/lab/design_draft.h"
#include "core/lab/design_json.h"
#include "core/lab/lab_model.h"
#include "core/lab/tree.h"

using namespace parlour;
using namespace parlour::lab;

namespace {

void require(bool holds) {
    if (!holds)
        std::abort();
}

void askAbout(const std::shared_ptr<const Recorder>& recorder) {
    const std::vector<Case> cases = casesOf(*recorder, countSequences(*recorder), {}, true);
    const std::vector<Event> events = eventsOf(*recorder, cases);
    for (const Event& event : events)
        require(!EventPair(cases, event, events.front(), {Joint::Given}).working().render().empty());
    if (const std::optional<Tree> tree = Tree::of(*recorder, cases))
        require(tree->leaves.size() <= Tree::leafLimit);
}

void openInEditor(const Design& design) {
    DesignDraft draft(design);
    for (std::size_t step = 0; step < design.steps.size(); ++step)
        draft.setSheet(step, draft.sheet(step));
    require(!draft.isAnother());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const Design design = parseDesign(std::string(data, data + size));
        const LabModel model(std::make_shared<Recorder>(design));
        Random random(size);
        const std::int64_t result = model.recorder()->resultOf(Drawer(design).draw(random));
        require(parseDesign(writeDesign(design)) == design && model.range().contains(result) &&
                !model.nameOf(result).render().empty());
        if (!design.isVeiled())
            openInEditor(design);
        if (design.draws() <= 8)
            require(model.exactOdds({}).waysBetween(result, result) > 0);
        if (design.draws() <= 4 && LabModel::hasFewSequences(design))
            askAbout(model.recorder());
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
