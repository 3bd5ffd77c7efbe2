#pragma once

#include "read/picture.hpp"

namespace mazewalk {

/// A convention for writing grids: what it fixes, whatever the picture looks like.
struct GridKind {
    std::string_view name;
    /// Whether it accounts for every character of the picture.
    bool (*fits)(Picture&);
    std::u32string_view starts = start_letters;
    std::u32string_view goals = goal_letters;
    std::u32string_view blocks = {};  ///< Besides the usual ones.
    std::u32string_view floor = {};
    std::optional<Role> others = std::nullopt;  ///< Without one, the picture must settle them.
    Family family = Family::spaces;
    /// Its own reader trims each line, and cuts it to the length of the first.
    bool cuts_rows = false;
    std::string_view owner = {};  ///< Whose reader that is.
    std::string_view warning = {};
};

/// The kind that `--format` names, or else the one that fits. Throws InputError if two do.
const GridKind& kind_of(Picture& picture);

}  // namespace mazewalk
