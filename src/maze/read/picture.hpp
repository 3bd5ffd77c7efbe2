#pragma once

#include <vector>

#include "maze/read/grid_census.hpp"

namespace mazewalk {

/// How much a character looks like a wall, from most to least.
enum class Leaning : std::uint8_t { block, mostly_block, either, mostly_floor, floor };

char32_t in_other_case(char32_t c);
/// Letters count in either case here and in Picture, and are named in upper case.
Leaning leaning_of(char32_t character);
bool is_among(char32_t character, std::u32string_view characters);

constexpr std::u32string_view usual_blocks = U"#%X█";
constexpr std::u32string_view usual_floor = U". ";
/// What the walkers leave behind them.
constexpr std::u32string_view mark_characters = U"+*";
constexpr std::u32string_view start_letters = U"SAP";
constexpr std::u32string_view goal_letters = U"EGB";
constexpr std::u32string_view marker_letters = U"SAPEGBF";
constexpr std::u32string_view buggle_characters = U"^>V<";

struct PictureSymbol : GridSymbol {
    std::optional<Role> role;
};

using PictureSymbols = std::vector<PictureSymbol*>;

/// The characters of a grid, while their roles are being settled. One without a role is open.
class Picture {
public:
    /// The legend's roles are settled at once.
    Picture(const GridCensus& grid, const Reading& reading, bool was_table);

    const GridCensus& census;
    const ReadOptions& options;
    const bool is_report;  ///< It stood below the header that mazewalk prints.
    const bool is_table;   ///< Separators between its cells have been taken out.
    std::vector<PictureSymbol> symbols;

    /// The open symbols that are among these characters, or that are not.
    PictureSymbols open_among(std::u32string_view characters);
    PictureSymbols open_besides(std::u32string_view characters = {});
    bool has(std::u32string_view characters) { return !open_among(characters).empty(); }
    bool has_only(std::u32string_view characters) { return open_besides(characters).empty(); }
    bool has_role(Role role) const;
    /// Whether the character occurs, and has this role.
    bool has_as(Role role, char32_t character) const;
    void settle(std::u32string_view characters, Role role);
};

/// A convention for writing grids: what it fixes, whatever the picture looks like.
struct GridKind {
    std::string_view name;
    /// Whether it accounts for every character of the picture.
    bool (*fits)(Picture&);
    std::u32string_view starts = start_letters;
    std::u32string_view goals = goal_letters;
    std::u32string_view blocks = {};  ///< These add to the usual ones.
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

/// Refuses the picture, and gives two readings as a `--legend`. `open` has the most wall-like symbol first.
[[noreturn]] void refuse_terrain(const Picture& picture, std::span<PictureSymbol* const> open);

/// The world that a character grid or a matrix shows. It uses up the census's rows.
ParsedWorld world_of_census(GridCensus& census, Reading& reading, bool is_table);

}  // namespace mazewalk
