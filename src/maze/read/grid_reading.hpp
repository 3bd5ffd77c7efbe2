#pragma once

#include "maze/read/grid_census.hpp"
#include "maze/read/picture.hpp"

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

/// Gives every symbol a role, and warns of each that is a guess. Where the picture does not settle one,
/// the InputError gives both readings, each with the `--legend` that states it.
void settle_roles(Picture& picture, const GridKind& kind, Warnings& warnings);

/// Settles each symbol that is still open as a block or as floor, or refuses the picture.
void follow_clues(Picture& picture, Warnings& warnings);

// Refusals of a picture that can be read in two ways. Each gives both readings as a `--legend`.

[[noreturn]] void refuse_two_letters(const Picture& picture, Role role, const PictureSymbol& one,
                                     const PictureSymbol& other);

/// `strays` occur once each, and the picture lacks the roles in `lacking`. Neither is empty.
[[noreturn]] void refuse_strays(const Picture& picture, std::span<PictureSymbol* const> strays,
                                std::span<const Role> lacking);

/// `open` has the most wall-like symbol first.
[[noreturn]] void refuse_terrain(const Picture& picture, std::span<PictureSymbol* const> open);

/// The world that a character grid or a matrix shows. It uses up the census's rows.
ParsedWorld world_of_census(GridCensus& census, Reading& reading, bool is_table);

}  // namespace mazewalk
