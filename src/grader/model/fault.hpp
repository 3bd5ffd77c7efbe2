#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mazewalk {

/// Where an output first leaves the rules.
struct Departure {
    std::string kind;  ///< In words that fit every map. Tests of one kind are one fault.
    std::string
        sentence;       ///< For this map: the situation, what the rules call for, and what the program did.
    std::string place;  ///< A sentence that says where that is, if `sentence` does not.
    std::optional<std::size_t> marks_before;  ///< If it is a step of the walk.
    bool is_sure = true;                      ///< If not, the output can also be read otherwise.
};

struct Mistake {
    std::string_view id;  ///< Stable, for scripts; empty if only its departure is known.
    std::string name;     ///< Or the kind of its departure.
    std::string detail;
    bool layout_only = false;
    Departure departure;  ///< Empty where the name says all.

    /// The other words may differ from map to map.
    bool is_same_as(const Mistake& other) const {
        return id == other.id && layout_only == other.layout_only && departure.kind == other.departure.kind;
    }
};

// A mistake only under one reading of a rule that is disputed (DisputedRules).
constexpr std::string_view handout_blank_id = "blank-after-full-stop";

constexpr std::string_view other_level_id = "other-level";

// A wrong walk may end in the right place, so this is a fault only where the walks are right.
constexpr std::string_view final_heading_id = "final-heading";

// The faults of layout that would be faults of content if the second differed from the first.
constexpr std::string_view map_repeated_id = "map-repeated";
constexpr std::string_view verdict_repeated_id = "verdict-repeated";

}  // namespace mazewalk
