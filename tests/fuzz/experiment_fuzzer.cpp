// Any text is either refused, or is an experiment that reads back the same and gives only results that have a
// chance.

#include "core/lab/design_json.h"
#include "core/lab/lab_model.h"

using namespace parlour;
using namespace parlour::lab;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const Design design = parseDesign(std::string(data, data + size));
        const LabModel model(std::make_shared<Recorder>(design));
        Random random(size);
        const std::int64_t result = model.recorder()->resultOf(Drawer(design).draw(random));
        if (parseDesign(writeDesign(design)) != design || !model.range().contains(result) ||
            model.nameOf(result).render().empty())
            std::abort();
        if (design.draws() <= 8 && model.exactOdds({}).waysBetween(result, result) == 0)
            std::abort();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
