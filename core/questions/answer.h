#pragma once

#include <string>
#include <vector>

namespace parlour::quiz {

/// One counted go at a question, as it is saved and handed in. It carries no mark: whoever reads it marks it.
struct Answer {
    int question = 0; ///< Its place in the lesson, from 0.
    /// The Mark::plain of each part, or nothing for one that was left. Without any part, it records that the
    /// pupil has been shown the working, after which no answer counts.
    std::vector<std::string> parts = {};

    /// Compares every field.
    bool operator==(const Answer&) const = default;
};

} // namespace parlour::quiz
