#pragma once

#include <string>
#include <string_view>

namespace mazewalk {

struct Mistake {
    std::string_view id;  ///< Stable, for scripts; empty for a difference that has no name.
    std::string_view name;
    std::string detail;
    bool layout_only = false;

    /// The detail may differ from map to map.
    bool is_same_as(const Mistake& other) const { return id == other.id && layout_only == other.layout_only; }
};

// A mistake only under one reading of a rule that is unsure (UnsureRules).
constexpr std::string_view handout_blank_id = "blank-after-full-stop";

// The faults of layout that would be faults of content if the second differed from the first.
constexpr std::string_view map_repeated_id = "map-repeated";
constexpr std::string_view verdict_repeated_id = "verdict-repeated";

}  // namespace mazewalk
