#include <algorithm>

#include "maze/read/formats.hpp"
#include "maze/read/picture.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// The blanks round a row are cells where blanks have a role, or where nothing else could be the floor.
bool blanks_are_cells(const Picture& picture, const GridKind& kind) {
    if (kind.cuts_rows || kind.family == Family::buggles) return false;
    const auto is_blank = [](const PictureSymbol& symbol) { return symbol.character == ' '; };
    const auto is_floor = [](const PictureSymbol& symbol) {
        return symbol.role == Role::floor &&
               !(symbol.is_lone() && is_among(symbol.character, marker_letters));
    };
    return picture.options.legend.role_of(' ') || std::ranges::any_of(picture.symbols, is_blank) ||
           std::ranges::none_of(picture.symbols, is_floor);
}

void check_row_lengths(const GridCensus& census, const GridKind& kind, Warnings& warnings) {
    std::optional<Warning> odd = census.short_row;
    if (census.long_row && kind.cuts_rows)
        warnings.push_back(
            {census.long_row->line,
             formatted("this row is longer than the first; the rest is ignored, as {} does", kind.owner)});
    else if (census.long_row && (!odd || census.long_row->line < odd->line))
        odd = census.long_row;
    if (odd) throw InputError(odd->line, odd->message);
}

/// The heading of the only start, if it shows one.
std::optional<Direction> check_one_start(const Picture& picture) {
    std::vector<std::int64_t> lines;
    std::optional<Direction> heading;
    for (const PictureSymbol& symbol : picture.symbols) {
        if (symbol.role != Role::start) continue;
        heading = buggle_heading(symbol.character);
        lines.push_back(symbol.first_line);
        if (!symbol.is_lone()) lines.push_back(symbol.line_of_second);
    }
    std::ranges::sort(lines);
    if (lines.size() > 1)
        throw GridAdvice(lines[1], second_start_message(lines[0], heading.has_value()) +
                                       ", or give the roles of the characters with --legend");
    return heading;
}

/// The two gaps of a rim that is closed but for them, in reading order.
std::vector<Position> doors_of(const World& world) {
    const auto [rows, columns] = world.size();
    if (rows < 3 || columns < 3) return {};
    std::vector<Position> gaps;
    for (int row = 0; row < rows && gaps.size() <= 2; ++row) {
        const int stride = row == 0 || row == rows - 1 ? 1 : columns - 1;
        for (int column = 0; column < columns && gaps.size() <= 2; column += stride)
            if (!world.is_blocked(Position{row, column})) gaps.push_back({row, column});
    }
    const bool are_two =
        gaps.size() == 2 && gaps[1].row - gaps[0].row + std::abs(gaps[1].column - gaps[0].column) > 1;
    return are_two ? gaps : std::vector<Position>();
}

void use_doors(World& world, const ReadOptions& options) {
    std::vector<Position> doors = doors_of(world);
    if (doors.empty()) return;
    if (options.start == doors[1] || options.goal == doors[0]) std::swap(doors[0], doors[1]);
    world.start = doors[0];
    world.add_goal(doors[1]);
}

}  // namespace

ParsedWorld world_of_census(GridCensus& census, Reading& reading, bool is_table) {
    if (census.trimmed_size.rows == 0) throw InputError(0, "this grid has no cells; give at least one row");
    Picture picture(census, reading, is_table);
    const GridKind& kind = kind_of(picture);
    settle_roles(picture, kind, reading.warnings);

    const bool is_trimmed = !blanks_are_cells(picture, kind);
    if (is_trimmed) check_row_lengths(census, kind, reading.warnings);
    if (!is_trimmed && !is_table && census.has_blank_margin() && !reading.options.legend.role_of(' '))
        reading.warnings.push_back({0,
                                    "blanks are floor in this grid, so those along its edge are cells that "
                                    "lead round it; remove them if they are not meant"});
    const std::optional<Direction> heading = check_one_start(picture);

    std::array<Role, 256> roles{};
    roles.fill(reading.options.legend.role_of(' ') == Role::block ? Role::block : Role::floor);
    for (const PictureSymbol& symbol : picture.symbols) roles[symbol.code] = *symbol.role;
    const Size size = is_trimmed ? census.trimmed_size : census.rows.size();
    int row = size.rows;
    World map = census.rows.build_world(size, [&](World& world, int, std::string_view cells) {
        if (is_trimmed && (cells = trim(cells).substr(0, size.columns)).empty()) return;
        --row;
        for (int column = 0; column < std::ssize(cells); ++column) {
            const Role role = roles[static_cast<std::uint8_t>(cells[column])];
            if (role == Role::block)
                world.block({row, column});
            else if (role == Role::goal)
                world.add_goal({row, column});
            else if (role == Role::start)
                world.start = {row, column};
        }
        if (roles[' '] == Role::block)
            for (auto column = static_cast<int>(cells.size()); column < size.columns; ++column)
                world.block({row, column});
    });
    map.heading = heading.value_or(Direction::right);
    if (!map.start && map.goal_count() == 0) use_doors(map, reading.options);
    return {std::move(map), kind.family};
}

bool opens_character_grid(Opening opening) {
    return starts_with_usual_row(opening) || looks_like_picture(opening);
}

ParsedWorld read_character_grid(Reading& reading) {
    GridCensus census;
    std::int64_t last_line = 0;
    while (const std::optional<Line> line = reading.lines.next()) {
        if (line->text.empty() || (last_line > 0 && is_position_line(trim(line->text), reading.options)))
            continue;
        // An empty line between two rows is a row of blanks.
        while (last_line > 0 && ++last_line < line->number) census.add_row({"", line->number});
        last_line = line->number;
        census.add_row(*line);
    }
    return world_of_census(census, reading, false);
}

}  // namespace mazewalk
