#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "exercises/own/settings.hpp"

namespace mazewalk::own {

// A form is a text with slots, as in "YES\n{steps}\n{moves}\n". The same form prints a text and reads it
// back.

/// The first two are the text between the slots. The others are named as a teacher writes them.
enum class Slot : std::uint8_t {
    words,
    line_end,
    grid,
    map,
    start,
    end,
    blocks,
    route,
    moves,
    text,
    rows,
    columns,
    block_count,
    steps,
    cells,
    cost,
    number,
    row,
    column
};

constexpr bool is_a_slot(Slot slot) {
    return slot > Slot::line_end;
}

constexpr bool holds_cells(Slot slot) {
    return slot == Slot::grid || slot == Slot::map;
}

constexpr bool holds_a_number(Slot slot) {
    return slot > Slot::text;
}

/// As in "{steps}".
std::string name_of(Slot slot);

struct Piece {
    Slot slot = Slot::words;
    int nth = 0;  ///< Counts the earlier slots of its kind.
    std::string words;

    auto operator<=>(const Piece&) const = default;
};

using Form = std::vector<Piece>;

/// A brace that opens no slot's name is text.
Form form_of(std::string_view text);
bool has(std::span<const Piece> form, Slot slot);
/// How to mend a text that has other slots than these, or that could not be read back; empty if it is sound.
std::string flaw_in_form(std::string_view text, const std::vector<Slot>& allowed);

/// What a slot holds. Each kind uses one member.
struct Content {
    std::string text;
    Track places;                   ///< Positions count from 0. Moves are kept as their offsets.
    std::vector<std::string> rows;  ///< Each cell is a role, or a digit.
    std::size_t offset = 0;         ///< Where it stands in a text that was read.

    bool operator==(const Content& other) const {
        return text == other.text && places == other.places && rows == other.rows;
    }
};

using Filling = std::map<Piece, Content>;

/// Null if the first slot of that kind is not filled.
const Content* content_of(const Filling& filling, Slot slot);

/// What a cell of a grid or a map shows, whichever symbols the teacher has chosen.
namespace role {
constexpr char block = Terrain::wall, free = '.', start = 'S', end = 'E', path = '*', unknown = '?';
constexpr std::string_view arrows = "^>v<";
}  // namespace role

/// How the slots are written.
struct Notation {
    /// It is that of the input, which has no marks.
    explicit Notation(const Mazes& mazes);
    /// It is that of a level's output.
    Notation(const Mazes& mazes, const LevelSettings& level);

    std::string roles;
    std::u32string symbols;  ///< There is one for each role.
    std::string between_cells;
    Form position;
    std::int64_t first_index = 0;
    std::string between_positions = "\n", between_moves;
    std::vector<std::string> move_names;
};

/// A slot that is not filled is left out.
std::string printed(const Form& form, const Filling& filling, const Notation& notation);

}  // namespace mazewalk::own
