#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maze/read/reading.hpp"

namespace mazewalk {

/// The directions in which a wall character reaches out, a bit for each; 0 for any other character.
unsigned arms_of(char32_t glyph);

constexpr unsigned arm(Direction direction) {
    return 1U << index_of(direction);
}
constexpr unsigned across = arm(Direction::left) | arm(Direction::right);
constexpr unsigned upright = arm(Direction::up) | arm(Direction::down);

constexpr bool is_ascii_post(char32_t glyph) {
    return glyph == '+' || glyph == 'o';
}
constexpr bool is_box_glyph(char32_t glyph) {
    return glyph >= 0x2500 && glyph <= 0x257F;
}

std::optional<Direction> arrow_direction(char32_t glyph);

/// A line by screen column: tabs expanded, trailing blanks gone.
std::u32string glyphs_of(std::string_view line);

/// Where the walls of a drawing stand.
struct DrawingLayout {
    std::size_t indent = 0;
    std::size_t period = 0;  ///< The distance from one post to the next.
    int columns = 0;
    bool box_drawing = false;
    bool posts_everywhere = false;  ///< Every corner has a `+` or an `o`.
    /// Every line is a line of posts, and the upright walls show only as the posts' arms.
    bool compact = false;
};

DrawingLayout measure_drawing(Opening opening);

}  // namespace mazewalk
