#pragma once

#include <span>

#include "diagnose/patterns.hpp"

namespace mazewalk {

/// The few kinds of departure that account for a program's wrong maps, where no known mistake reproduces
/// them.
class DepartureKinds {
public:
    DepartureKinds() = default;
    /// Patterns are named only if `may_name_rules`.
    DepartureKinds(std::span<const Sample* const> wrong_maps, bool may_name_rules);

    /// Of the first kind that the map can be read as. Its departure is not sure if that is a guess.
    Mistake mistake_in(const Sample& sample) const;

private:
    struct Kind {
        std::string name;
        std::optional<Pattern> pattern;  ///< Every map of the kind has its shape.
    };
    std::vector<Kind> kinds_;
};

}  // namespace mazewalk
