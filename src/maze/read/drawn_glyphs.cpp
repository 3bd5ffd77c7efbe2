#include "maze/read/drawn_glyphs.hpp"

#include <algorithm>
#include <numeric>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// Light, heavy, double and rounded box characters, indexed by their arms.
constexpr std::array<std::u32string_view, 16> box_glyphs = {U"",     U"╵╹",  U"╶╺",  U"└┗╚╰", U"╷╻",  U"│┃║",
                                                            U"┌┏╔╭", U"├┣╠", U"╴╸",  U"┘┛╝╯", U"─━═", U"┴┻╩",
                                                            U"┐┓╗╮", U"┤┫╣", U"┬┳╦", U"┼╋╬"};

/// The largest spacing that puts every upright wall and every end of a level wall on a post.
std::size_t common_spacing(Opening opening, std::size_t indent) {
    std::size_t spacing = 0;
    for (const Line& line : opening) {
        const std::u32string glyphs = glyphs_of(line.text);
        for (std::size_t at = indent; at < glyphs.size(); ++at) {
            const unsigned arms = arms_of(glyphs[at]);
            if (arms != 0 && arms != across) spacing = std::gcd(spacing, at - indent);
        }
    }
    return spacing;
}

bool has_no_cell_lines(Opening opening) {
    for (std::size_t i = 1; i < opening.size(); i += 2) {
        const std::u32string glyphs = glyphs_of(opening[i].text);
        if (std::ranges::any_of(
                glyphs, [](char32_t glyph) { return arms_of(glyph) != 0 && arms_of(glyph) != upright; }))
            return true;
    }
    return false;
}

}  // namespace

unsigned arms_of(char32_t glyph) {
    if (glyph == '-') return across;
    if (glyph == '|') return upright;
    if (!is_box_glyph(glyph)) return 0;
    for (unsigned arms = 1; arms < box_glyphs.size(); ++arms)
        if (box_glyphs[arms].find(glyph) != std::u32string_view::npos) return arms;
    return 0;
}

std::optional<Direction> arrow_direction(char32_t glyph) {
    constexpr std::array<std::u32string_view, 4> arrows = {U"↑⇧⇑⬆▲", U"→⇨⇒➡▶►", U"↓⇩⇓⬇▼", U"←⇦⇐⬅◀◄"};
    for (const Direction direction : clockwise)
        if (arrows[index_of(direction)].find(glyph) != std::u32string_view::npos) return direction;
    return buggle_heading(glyph);
}

std::u32string glyphs_of(std::string_view line) {
    constexpr std::size_t tab_stop = 8;
    std::u32string glyphs = code_points(trim_right(line));
    if (!contains(line, '\t')) return glyphs;
    std::u32string expanded;
    for (const char32_t glyph : glyphs) {
        if (glyph == '\t')
            expanded.append(tab_stop - expanded.size() % tab_stop, ' ');
        else
            expanded += glyph;
    }
    return expanded;
}

DrawingLayout measure_drawing(Opening opening) {
    DrawingLayout layout;
    const std::u32string first = glyphs_of(opening[0].text);
    layout.indent = first.find_first_not_of(' ');
    const std::u32string_view top = std::u32string_view(first).substr(layout.indent);
    const std::size_t width = top.size() - 1;
    layout.box_drawing = is_box_glyph(top[0]);
    layout.compact = layout.box_drawing && has_no_cell_lines(opening);

    const std::size_t second_post = top.find(top[0], 1);
    layout.posts_everywhere = is_ascii_post(top[0]) && second_post < width;
    layout.period =
        layout.posts_everywhere ? second_post : std::gcd(width, common_spacing(opening, layout.indent));
    if (layout.period < 2 || width == 0 || width % layout.period != 0 ||
        (is_ascii_post(top[0]) && !is_ascii_post(top.back())))
        throw InputError(opening[0].number,
                         "the corners and walls of this drawing do not line up; draw every cell as wide as "
                         "the first, as in +---+---+");
    layout.columns =
        checked_size(1, static_cast<std::int64_t>(width / layout.period), opening[0].number).columns;
    return layout;
}

}  // namespace mazewalk
