#pragma once

#include "core/questions/numbers.h"
#include "core/questions/scenario.h"

namespace parlour::quiz {

/// The chance @p of an event, perhaps @p given another, with what each slip would give. The @p cases are
/// those of Scenario::casesFor() the two. Nothing if what is given cannot happen.
std::optional<Blank> chanceBlank(const Scenario& scenario, const std::vector<lab::Case>& cases,
                                 const lab::Condition& of, const std::optional<lab::Condition>& given,
                                 const Progress& progress = {});

} // namespace parlour::quiz
