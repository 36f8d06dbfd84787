#pragma once

#include "core/lab/events.h"

namespace parlour::lab {

/// A tree diagram: the ways for a trial to go, draw by draw, with the chance on every branch.
struct Tree {
    static constexpr std::size_t leafLimit = 18; ///< More could not be read.
    static constexpr int drawLimit = 6;          ///< Nor could more draws.

    /// The end of one branch.
    struct Node {
        int parent = -1;                     ///< Its index; -1 for the root, which is no node.
        int draw = 0;                        ///< Counted from 0.
        Message label;                       ///< That of its entry, or of a group of entries: "not heart".
        std::optional<int> entry = {};       ///< The number of an entry whose colour suits it, if one does.
        mpz_class weight = 0;                ///< The branch's chance, out of #outOf.
        mpz_class outOf = 1;                 ///< The weight of the device, where that makes #weight whole.
        Share share = {};                    ///< Of all the cases that pass through it.
        std::vector<std::size_t> cases = {}; ///< Their indices.
        std::size_t firstLeaf = 0;           ///< The first of the leaves that it leads to.
        std::size_t leafCount = 0;           ///< How many it leads to, itself included.
    };

    std::vector<Node> nodes;         ///< Each before those that follow from it.
    std::vector<std::size_t> leaves; ///< Their indices, from the top.
    Share all;                       ///< Of all the cases.

    /// The tree of @p cases that are sequences. If that is too large, outcomes are told apart only by the
    /// @p words that they answer to. Nothing if that is too large as well.
    static std::optional<Tree> of(const Recorder& recorder, const std::vector<Case>& cases,
                                  const std::vector<std::string>& words = {});

    /// The product of the branches that lead to that @p node, not reduced: its top, then its bottom.
    [[nodiscard]] std::pair<mpz_class, mpz_class> productTo(std::size_t node) const;
};

} // namespace parlour::lab
