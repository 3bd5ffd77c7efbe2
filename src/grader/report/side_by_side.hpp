#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazewalk {

// An expected output and an actual one, line beside line.

struct Room {
    std::size_t lines = 80;
    bool is_brief = false;  ///< Of the lines that agree, only those of a map are shown.
};

/// The part that tells most, with invisible differences made visible. Long outputs are cut to the part around
/// the first difference.
struct Excerpt {
    struct Row {
        std::string expected, actual;
        char gutter = ' ';     ///< It is `|` if they differ, and `<` or `>` if only that side has the line.
        std::string pointers;  ///< It has `^` at each character that differs.
        bool is_picture = false;
    };

    std::vector<Row> rows;         ///< There are none if the outputs are the same.
    std::string opening, closing;  ///< Lines that say what is left out, and what a sign means.
    std::size_t spare_lines = 0;   ///< The room that is left for pointers.
};

Excerpt excerpt_of(std::string_view expected, std::string_view actual, Room room = {});

/// The excerpt as text.
std::string side_by_side(std::string_view expected, std::string_view actual, Room room = {});

constexpr std::string_view key_to_side_by_side =
    "'expected' is the right result and 'actual' is yours. Between them, | marks a line that differs,\n"
    "and < or > a line that only one side has. ^ points up at a difference. Lines that agree may be left "
    "out.\n";

}  // namespace mazewalk
