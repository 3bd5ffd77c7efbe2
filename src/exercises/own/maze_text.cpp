#include <algorithm>

#include "exercises/own/matcher.hpp"
#include "exercises/own/mazes.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/toml.hpp"
#include "support/unicode.hpp"

namespace mazewalk::own {
namespace {

std::int64_t line_at(std::string_view text, std::size_t offset) {
    return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

std::string what_is_wanted(const Piece& piece, const Notation& notation) {
    if (piece.slot == Slot::grid)
        return formatted("a row of the maze, in the symbols {},", in_quotes(to_utf8(notation.symbols)));
    if (is_a_slot(piece.slot)) return name_of(piece.slot);
    return piece.words.empty() ? "the end of the input" : in_quotes(trim(piece.words));
}

/// Makes a maze of what the slots of an input hold, and refuses what does not fit together.
class MazeBuilder {
public:
    MazeBuilder(std::string_view input, const Mazes& mazes, Filling filling)
        : input_(input), mazes_(mazes), filling_(std::move(filling)) {}

    Terrain build() {
        const Content* grid = content_of(filling_, Slot::grid);
        if (grid != nullptr)
            take_grid(*grid);
        else
            take_size();
        check_count(Slot::rows, maze_.size.rows);
        check_count(Slot::columns, maze_.size.columns);
        if (const Content* blocks = content_of(filling_, Slot::blocks)) {
            check_count(Slot::block_count, std::ssize(blocks->places));
            for (const Position at : blocks->places) maze_[inside(at, *blocks)] = Terrain::wall;
        }
        maze_.start = find_end(Slot::start, drawn_starts_);
        maze_.end = find_end(Slot::end, drawn_ends_);
        return std::move(maze_);
    }

private:
    [[noreturn]] void refuse(const Content* where, const std::string& why, std::int64_t lines_on = 0) const {
        throw InputError(where == nullptr ? 0 : line_at(input_, where->offset) + lines_on, why);
    }

    std::optional<std::int64_t> number_in(Slot slot) const {
        const Content* content = content_of(filling_, slot);
        return content == nullptr ? std::nullopt : std::optional(parse_integer(content->text).value_or(-1));
    }

    void check_count(Slot slot, std::int64_t count) const {
        if (number_in(slot).value_or(count) != count)
            refuse(content_of(filling_, slot),
                   formatted("{} is {}, but the maze has {}; correct one of the two", name_of(slot),
                             content_of(filling_, slot)->text, count));
    }

    void set_size(std::int64_t rows, std::int64_t columns) {
        constexpr std::int64_t most_cells = 25'000'000;
        if (rows < 1 || columns < 1 || rows > most_cells / columns)
            refuse(nullptr, formatted("a maze has from 1 to {} cells; give another size", most_cells));
        maze_.size = {static_cast<int>(rows), static_cast<int>(columns)};
        maze_.cells.assign(maze_.size.cells(), '1');
    }

    void take_size() {
        const std::optional<std::int64_t> rows = number_in(Slot::rows), columns = number_in(Slot::columns);
        set_size(rows.value_or(mazes_.is_square && columns ? *columns : mazes_.rows.least),
                 columns.value_or(mazes_.is_square && rows ? *rows : mazes_.columns.least));
    }

    void take_grid(const Content& grid) {
        // Editors drop the blanks at the end of a line.
        const char padding = mazes_.free == " " ? role::free : mazes_.block == " " ? role::block : 0;
        const auto widest = std::ssize(std::ranges::max(grid.rows, {}, &std::string::size));
        // A short line of blanks below the maze is no row, unless {rows} counts it.
        std::int64_t rows = std::ssize(grid.rows);
        while (rows > number_in(Slot::rows).value_or(1) && std::ssize(grid.rows[rows - 1]) < widest &&
               grid.rows[rows - 1].find_first_not_of(padding) == std::string::npos)
            --rows;
        set_size(rows, padding == 0 ? std::ssize(grid.rows[0])
                                    : std::max(widest, number_in(Slot::columns).value_or(0)));
        for_each_position(maze_.size, [&](Position at) {
            const std::string& row = grid.rows[at.row];
            if (padding == 0 && std::ssize(row) != maze_.size.columns)
                refuse(&grid,
                       formatted("this row has {}, and the first has {}; make them alike",
                                 counted(std::ssize(row), "cell"), maze_.size.columns),
                       at.row);
            const char cell = at.column < std::ssize(row) ? row[at.column] : padding;
            const bool is_an_end = cell == role::start || cell == role::end;
            if (is_an_end) (cell == role::start ? drawn_starts_ : drawn_ends_).push_back(at);
            if (cell == role::block || is_digit(cell)) maze_[at] = cell;
            if (is_an_end && mazes_.has_digits()) maze_[at] = static_cast<char>('0' + mazes_.ends_digit);
        });
    }

    Position inside(Position at, const Content& given) const {
        if (!maze_.size.holds(at))
            refuse(&given, formatted("row {}, column {} is outside the maze; they count from {}",
                                     at.row + mazes_.first_index, at.column + mazes_.first_index,
                                     mazes_.first_index));
        return at;
    }

    Position find_end(Slot slot, Track places) const {
        const bool is_start = slot == Slot::start;
        const std::string_view name = is_start ? "start" : "end";
        const Content* given = content_of(filling_, slot);
        const Content* grid = content_of(filling_, Slot::grid);
        const bool is_drawn = grid != nullptr && !(is_start ? mazes_.start : mazes_.end).empty();
        if (given != nullptr && std::ranges::count(places, given->places[0]) == 0)
            places.push_back(inside(given->places[0], *given));
        if (places.empty() && !is_drawn && mazes_.ends == Ends::corners)
            places = {is_start ? corners_in(maze_.size, mazes_).first
                               : corners_in(maze_.size, mazes_).second};
        for (int row = 0; given == nullptr && !is_drawn && mazes_.ends == Ends::gaps && row < maze_.size.rows;
             ++row)
            if (const Position at = {row, is_start ? 0 : maze_.size.columns - 1}; maze_.is_free(at))
                places.push_back(at);
        if (places.size() != 1)
            refuse(grid, formatted("the maze has {}; give it just one", counted(std::ssize(places), name)),
                   places.empty() ? 0 : places[1].row);
        if (!maze_.is_free(places[0]))
            refuse(given != nullptr ? given : grid, formatted("the {} is on a block; free that cell", name));
        return places[0];
    }

    std::string_view input_;
    const Mazes& mazes_;
    Filling filling_;
    Terrain maze_;
    Track drawn_starts_, drawn_ends_;
};

}  // namespace

std::vector<std::string> rows_of(const Terrain& maze, const Mazes& mazes) {
    std::vector<std::string> rows(maze.size.rows);
    for_each_position(maze.size, [&](Position at) {
        rows[at.row] += at == maze.start && !mazes.start.empty()  ? role::start
                        : at == maze.end && !mazes.end.empty()    ? role::end
                        : mazes.has_digits() || !maze.is_free(at) ? maze[at]
                                                                  : role::free;
    });
    return rows;
}

std::string input_for(const Terrain& maze, const Mazes& mazes) {
    Track blocks;
    for_each_position(maze.size, [&](Position at) {
        if (!maze.is_free(at)) blocks.push_back(at);
    });
    return printed(form_of(mazes.text),
                   {{{Slot::rows}, {std::to_string(maze.size.rows)}},
                    {{Slot::columns}, {std::to_string(maze.size.columns)}},
                    {{Slot::grid}, {.rows = rows_of(maze, mazes)}},
                    {{Slot::start}, {.places = {maze.start}}},
                    {{Slot::end}, {.places = {maze.end}}},
                    {{Slot::block_count}, {std::to_string(blocks.size())}},
                    {{Slot::blocks}, {.places = blocks}}},
                   Notation(mazes));
}

Terrain maze_in(std::string_view input, const Mazes& mazes) {
    const Notation notation(mazes);
    const Form form = form_of(mazes.text);
    const std::string_view text = input.substr(0, input.find_last_not_of('\n') + 2);
    Matcher matcher(text, notation);
    std::optional<Filling> filling = matcher.read_whole(form, Leniency::exact);
    if (!filling) filling = matcher.read_whole(form, Leniency::spacing);
    if (filling) return MazeBuilder(text, mazes, std::move(*filling)).build();
    const Matcher::Failure failure = matcher.failure().value_or(Matcher::Failure());
    throw InputError(line_at(trim_right(text), failure.offset),
                     formatted("the exercise's [input] has {} here; write the maze as {}",
                               what_is_wanted(failure.wanted, notation), Toml{mazes.text}.text()));
}

}  // namespace mazewalk::own
