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

// The mistakes that are only such under one reading of a rule that is unsure (UnsureRules).
constexpr std::string_view detour_id = "detour";
constexpr std::string_view handout_blank_id = "blank-after-full-stop";

}  // namespace mazewalk
