#include <algorithm>

#include "maze/read/drawn_glyphs.hpp"
#include "maze/read/formats.hpp"
#include "maze/read/reading.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

// A cell while it waits in the RowStore.
constexpr char top_wall = 1;
constexpr char left_wall = 2;
constexpr char blocked = 4;
constexpr char goal = 8;

constexpr bool is_start_letter(char32_t c) {
    return c == 'S' || c == 's' || c == 'P' || c == 'p';
}
constexpr bool is_goal_letter(char32_t c) {
    return c == 'G' || c == 'g' || c == 'E' || c == 'e';
}
/// Micromouse files draw a wall that nobody has seen as a dot.
constexpr bool is_open(char32_t c) {
    return c == ' ' || c == '.';
}

class DrawingReader {
public:
    DrawingReader(Reading& reading, const DrawingLayout& layout) : reading_(reading), layout_(layout) {}

    World read() {
        bool after_blank_line = false;
        while (const std::optional<Line> line = reading_.lines.next()) {
            if (trim(line->text).empty()) {
                after_blank_line = true;
                continue;
            }
            if (is_position_line(trim(line->text), reading_.options)) continue;
            take(*line);
            if (expects_cells_ && !layout_.compact && !(after_blank_line && is_post_line())) {
                read_cell_line();
            } else {
                // A row with a gap at both ends and nothing in it is a blank line.
                if (expects_cells_) finish_row();
                read_post_line();
            }
            after_blank_line = false;
        }
        if (!expects_cells_ || rows_.size().rows == 0)
            fail("the drawing is cut off; end it with its bottom border");
        read_bottom_border();
        return build();
    }

private:
    [[noreturn]] void fail(const std::string& message) const { throw InputError(line_, message); }

    [[noreturn]] void fail_to_line_up(std::size_t at, std::string_view expected) const {
        fail(
            formatted("the walls do not line up: character {} is {}, where {} belongs; compare the line with "
                      "the top border",
                      layout_.indent + at + 1, in_quotes(glyphs_[at]), expected));
    }

    std::size_t post(int column) const { return column * layout_.period; }
    std::u32string_view span_of(int column) const {
        return std::u32string_view(glyphs_).substr(post(column) + 1, layout_.period - 1);
    }
    bool is_post_line() const {
        return is_ascii_post(glyphs_[0]) ||
               std::ranges::any_of(glyphs_, [](char32_t c) { return arms_of(c) == across; });
    }

    void take(const Line& line) {
        line_ = line.number;
        glyphs_ = glyphs_of(line.text);
        const std::size_t width = post(layout_.columns) + 1;
        if (glyphs_.find_first_not_of(' ') < layout_.indent || glyphs_.size() > layout_.indent + width)
            fail(
                "the walls do not line up: this line sticks out past the top border; make it as wide as "
                "that");
        glyphs_.erase(0, layout_.indent);
        cut_short_ = glyphs_.size() < width;
        glyphs_.resize(width, ' ');
    }

    void read_post_line() {
        if (cut_short_ && !layout_.box_drawing)
            fail(
                "this line is shorter than the top border, so the drawing is cut off or does not line up; "
                "complete it");
        cells_.assign(layout_.columns, 0);
        for (int column = 0; column <= layout_.columns; ++column) {
            const char32_t glyph = glyphs_[post(column)];
            const bool may_lack_post = !layout_.posts_everywhere && (layout_.box_drawing || column > 0);
            if (!is_ascii_post(glyph) && !(may_lack_post && (glyph == ' ' || arms_of(glyph) != 0)))
                fail_to_line_up(post(column), "a corner");
            if (column == layout_.columns) break;
            if (layout_.compact && (arms_of(glyph) & arm(Direction::down)) != 0) cells_[column] |= left_wall;
            if (has_level_wall(column)) cells_[column] |= top_wall;
        }
        if (signed_line_)
            throw InputError(*signed_line_,
                             "a letter or arrow stands in an inner wall; move it into a cell or the border");
        if (rows_.size().rows == 0)
            read_level_border(0, Direction::up);
        else if (has_sign())
            signed_line_ = line_;  // Fine only if this is the last line.
        if (layout_.compact) read_compact_sides();
        expects_cells_ = true;
    }

    static bool is_sign(char32_t c) { return is_start_letter(c) || is_goal_letter(c) || arrow_direction(c); }
    bool has_sign() const {
        return std::ranges::any_of(glyphs_,
                                   [](char32_t c) { return c != ' ' && c != '-' && c != '+' && is_sign(c); });
    }

    bool has_level_wall(int column) const {
        const std::u32string_view span = span_of(column);
        std::size_t dashes = 0;
        bool signed_span = false;
        for (std::size_t i = 0; i < span.size(); ++i) {
            if (arms_of(span[i]) == across)
                ++dashes;
            else if (!is_open(span[i]) && is_sign(span[i]))
                signed_span = true;
            else if (!is_open(span[i]))
                fail_to_line_up(post(column) + 1 + i, "a wall or a blank");
        }
        const bool only_middle =
            dashes == 1 && span.size() % 2 == 1 && arms_of(span[span.size() / 2]) == across;
        if (dashes != 0 && dashes != span.size() && !only_middle && !signed_span)
            fail(formatted("the wall at character {} is only partly drawn; draw it whole or leave it blank",
                           layout_.indent + post(column) + 2));
        return dashes != 0;
    }

    void read_compact_sides() {
        if (cut_short_) fail("this line is shorter than the top border; complete it");
        const int row = rows_.size().rows;
        last_line_gaps_.clear();
        for (const int column : {0, layout_.columns})
            if ((arms_of(glyphs_[post(column)]) & arm(Direction::down)) == 0)
                last_line_gaps_.push_back({row, std::min(column, layout_.columns - 1)});
    }

    void read_cell_line() {
        const int row = rows_.size().rows;
        for (int column = 0; column <= layout_.columns; ++column) {
            const char32_t glyph = glyphs_[post(column)];
            const bool wall = arms_of(glyph) == upright;
            const bool border = column == 0 || column == layout_.columns;
            if (!wall && !is_open(glyph) && !(border && is_sign(glyph)))
                fail_to_line_up(post(column), "a | or a blank");
            if (border && !wall)
                read_border({&glyph, 1}, {row, std::min(column, layout_.columns - 1)},
                            column == 0 ? Direction::left : Direction::right);
            if (column == layout_.columns) break;
            if (wall) cells_[column] |= left_wall;
            read_cell({row, column});
        }
        finish_row();
    }

    char32_t as_usual(char32_t glyph) const {
        const std::optional<CellSymbols>& own = reading_.options.symbols;
        if (!own || glyph > INT8_MAX) return glyph;
        return own->translated(static_cast<char>(glyph), symbols_as_read, static_cast<char>(glyph));
    }

    void read_cell(Position at) {
        char& cell = cells_[at.column];
        bool occupied = false;
        const std::u32string_view span = span_of(at.column);
        for (std::size_t i = 0; i < span.size(); ++i) {
            const char32_t c = as_usual(span[i]);
            if (is_open(c) || c == '*' || (c == '+' && i == span.size() / 2)) continue;
            if (c == 'X' || c == 'x' || c == '#' || c == U'█') {
                cell |= blocked;
                continue;
            }
            occupied = anything_placed_ = true;
            if (c == 'o' || c == 'O' || is_goal_letter(c))
                cell |= goal;
            else if (is_start_letter(c) || buggle_heading(c))
                start_.found(at, line_, buggle_heading(c));
            else if (arms_of(c) != 0 || c == '+')
                fail_to_line_up(post(at.column) + 1 + i, "the inside of a cell");
            else
                fail(formatted("{} has no meaning in a cell; use o, *, XXX, one of ^ > v <, S, E or G",
                               in_quotes(c)));
        }
        if (occupied && (cell & blocked) != 0)
            fail("a blocked cell holds something else as well; keep either the X or the other");
    }

    void finish_row() {
        rows_.append(cells_, line_);
        gaps_.insert(gaps_.end(), last_line_gaps_.begin(), last_line_gaps_.end());
        expects_cells_ = false;
    }

    /// A piece of the border that is not all wall: a letter, an arrow or a gap.
    void read_border(std::u32string_view span, Position beside, Direction outwards) {
        const auto sign = std::ranges::find_if(span, is_sign);
        if (sign == span.end()) {
            if (std::ranges::all_of(span, is_open)) gaps_.push_back(beside);
            return;
        }
        anything_placed_ = true;
        const std::optional<Direction> arrow = arrow_direction(*sign);
        if (is_start_letter(*sign) || arrow == opposite(outwards))
            start_.found(beside, line_);
        else if (!arrow || arrow == outwards)
            border_goals_.push_back(beside);
        else
            fail("an arrow points along the border; point it in for the start or out for the goal");
    }

    void read_level_border(int row, Direction outwards) {
        for (int column = 0; column < layout_.columns; ++column)
            read_border(span_of(column), {row, column}, outwards);
    }

    /// A drawing cut off after a line of corners looks like one with gaps in its bottom border.
    void read_bottom_border() {
        const std::size_t other_gaps = gaps_.size();
        read_level_border(rows_.size().rows - 1, Direction::down);
        const std::size_t bottom_gaps = gaps_.size() - other_gaps;
        const bool sides_go_on = layout_.box_drawing && (arms_of(glyphs_[0]) & arm(Direction::down)) != 0;
        if (sides_go_on || (other_gaps == 0 && bottom_gaps > 2 && bottom_gaps * 2 > cells_.size()))
            fail("the drawing is cut off: its last line is not a border; add the missing lines or close it");
        if (bottom_gaps > 0 && (!gaps_are_doors() || other_gaps == 0))
            reading_.warnings.push_back(
                {line_,
                 "the bottom border has gaps, which count as walls; check that the drawing is not cut off"});
    }

    bool gaps_are_doors() const { return !anything_placed_ && gaps_.size() == 2; }

    static void set_row(World& world, int row, std::string_view cells) {
        for (int column = 0; column < std::ssize(cells); ++column) {
            if ((cells[column] & top_wall) != 0) world.add_wall({row, column}, Direction::up);
            if ((cells[column] & left_wall) != 0) world.add_wall({row, column}, Direction::left);
            if ((cells[column] & blocked) != 0) world.block({row, column});
            if ((cells[column] & goal) != 0) world.add_goal({row, column});
        }
    }

    World build() {
        World world = rows_.build_world(rows_.size(), set_row);
        if (gaps_are_doors()) {
            start_.found(gaps_[0], line_);
            border_goals_.push_back(gaps_[1]);
        }
        start_.apply_to(world);
        for (const Position at : border_goals_) world.add_goal(at);
        const auto is_blocked = [&](Position at) { return world.is_blocked(at); };
        if (std::ranges::any_of(border_goals_, is_blocked) || (world.start && is_blocked(*world.start)))
            throw InputError(0, "an opening in the border leads to a blocked cell; move it or free the cell");
        return world;
    }

    Reading& reading_;
    DrawingLayout layout_;
    std::u32string glyphs_;  ///< The current line, without the indent and padded to the full width.
    std::int64_t line_ = 0;
    bool cut_short_ = false;
    bool expects_cells_ = false;
    std::string cells_;
    RowStore rows_;
    StartFinder start_;
    std::vector<Position> gaps_, last_line_gaps_, border_goals_;
    std::optional<std::int64_t> signed_line_;
    bool anything_placed_ = false;
};

}  // namespace

bool opens_drawn_walls(Opening opening) {
    const std::u32string top = code_points(trim(opening[0].text).substr(0, 300));
    if (!is_ascii_post(top[0]) && (arms_of(top[0]) & (arm(Direction::right) | arm(Direction::down))) == 0)
        return false;
    if (top[0] == '-' || top[0] == '|') return false;
    const auto wall_glyphs = std::ranges::count_if(top, [](char32_t c) { return arms_of(c) == across; });
    const bool sides_follow = opening.size() > 1 && trim(opening[1].text).starts_with('|');
    return wall_glyphs * 4 >= std::ssize(top) || (sides_follow && top.back() == top[0]);
}

ParsedWorld read_drawn_walls(Reading& reading) {
    constexpr std::size_t lines_measured = 64;
    const DrawingLayout layout = measure_drawing(reading.lines.peek_filled(lines_measured));
    return {DrawingReader(reading, layout).read(), Family::buggles};
}

}  // namespace mazewalk
