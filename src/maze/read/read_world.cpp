#include "maze/read/read_world.hpp"

#include <algorithm>

#include "maze/read/formats.hpp"
#include "maze/read/picture.hpp"
#include "maze/read/table_rows.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

struct Format {
    std::string_view name;
    bool (*opens)(Opening);
    ParsedWorld (*read)(Reading&);
    /// What a drawing's first row is made of, to tell a mistyped one from a title.
    std::u32string_view row_characters = {};
};

// An opening only says which reader to ask. The reader then accounts for the whole file, or refuses it.
constexpr std::array formats = {
    Format{"plm", opens_plm, read_plm},
    Format{"movingai", opens_moving_ai, read_moving_ai},
    Format{"karel", opens_karel, read_karel},
    Format{"brackets", opens_bracket_map, read_bracket_map, U"[]SEX+*"},
    Format{"drawn", opens_drawn_walls, read_drawn_walls, U"+-o─┌┬┐"},
    Format{"matrix", opens_matrix, read_matrix, U"01,[]"},
    Format{"coordinates", opens_coordinate_list, read_coordinate_list},
    Format{"grid", opens_character_grid, read_character_grid, U".o#^>v<%X█SEAB"},
    // Kinds of character grid, which that reader tells apart by itself.
    Format{"bagels", opens_character_grid, read_character_grid},
    Format{"cs50", opens_character_grid, read_character_grid},
    Format{"pacman", opens_character_grid, read_character_grid},
};

const Format* format_named(std::string_view name) {
    const auto found = std::ranges::find(formats, name, &Format::name);
    return found == formats.end() ? nullptr : &*found;
}

bool is_all_numbers(Opening opening) {
    return std::ranges::all_of(table_rows(opening), is_number, &CellRow::characters);
}

/// Whether most of the line is characters that the legend names.
bool is_in_legend(const Line& line, const Legend& legend) {
    const std::u32string row = code_points(trim(line.text).substr(0, 300));
    const auto is_named = [&](char32_t c) { return legend.role_of(c) || legend.role_of(in_other_case(c)); };
    return std::ranges::count_if(row, is_named) * 2 > std::ssize(row);
}

const Format* format_opened_by(Opening opening, const ReadOptions& options) {
    const Legend& legend = options.legend;
    const bool blanks_are_cells = legend.role_of(' ') && !contains(opening[0].text, ',');
    if (!legend.empty() && !blanks_are_cells && opens_table(opening)) return format_named("matrix");
    if (is_in_legend(opening[0], legend)) return format_named("grid");
    const auto found = std::ranges::find_if(formats, [&](const Format& format) {
        const bool is_left_to_scanf =
            options.reads_as_scanf && format.read == read_matrix && is_all_numbers(opening);
        return !is_left_to_scanf && format.opens(opening);
    });
    return found == formats.end() ? nullptr : &*found;
}

bool could_be_mistyped_row(const Line& title, const Line& row, const Format& format) {
    std::u32string glyphs = code_points(trim(title.text));
    const bool as_wide = std::abs(std::ssize(glyphs) - std::ssize(code_points(trim(row.text)))) <= 1;
    std::erase(glyphs, ' ');
    const std::u32string row_characters = code_points(row.text.substr(0, 300)).append(format.row_characters);
    const auto known = std::ranges::count_if(
        glyphs, [&](char32_t c) { return row_characters.find(c) != std::u32string::npos; });
    return as_wide && known * 2 > std::ssize(glyphs);
}

void refuse_wumpus_game(Opening opening) {
    for (const Line& line : opening)
        if (starts_with_any_case(trim(line.text), "token:") ||
            starts_with_any_case(trim(line.text), "rooms:"))
            throw InputError(line.number, "this is a game of Hunt the Wumpus, not a grid; use wumpus-replay");
}

[[noreturn]] void refuse_unknown(Opening opening) {
    if (const std::optional<Warning> lookalike = find_lookalike(opening))
        throw GridAdvice(lookalike->line, lookalike->message);
    throw GridAdvice(opening[0].number,
                     formatted("{} starts no world that mazewalk knows; {}; the formats are {}",
                               in_quotes(trim(opening[0].text)), rough_look_of(opening),
                               replace_all(format_choices(), "|", ", ")));
}

/// The format to read the coming lines in. It skips a title above them, with a warning.
const Format& detect_format(Reading& reading) {
    const std::vector<Line> lines = reading.lines.peek_filled(opening_lines);
    const Opening opening = lines;
    if (opening.empty())
        throw InputError(0, "the input is empty; give a world as a file or on standard input");
    refuse_wumpus_game(opening);
    const Format* forced = format_named(reading.options.format);
    if (forced != nullptr && (forced->opens(opening) || is_in_legend(opening[0], reading.options.legend) ||
                              opening.size() == 1 || !forced->opens(opening.subspan(1))))
        return *forced;
    if (const Format* format = forced == nullptr ? format_opened_by(opening, reading.options) : nullptr)
        return *format;

    const Format* titled = forced != nullptr    ? forced
                           : opening.size() > 1 ? format_opened_by(opening.subspan(1), reading.options)
                                                : nullptr;
    if (titled == nullptr) refuse_unknown(opening);
    if (titled->read == read_coordinate_list)
        return *titled;  // Its reader says what is wrong with the first line.
    const Line& title = opening[0];
    if (could_be_mistyped_row(title, opening[1], *titled))
        throw InputError(
            title.number,
            formatted("{} looks like a mistyped first row; correct it, or remove it if it is a title",
                      in_quotes(trim(title.text))));
    reading.warnings.push_back(
        {title.number, formatted("skipped the title {}", in_quotes(trim(title.text)))});
    reading.lines.skip_through(title.number);
    return *titled;
}

ParsedWorld read_detected(Reading& reading) {
    const Format& format = detect_format(reading);
    if (!reading.options.legend.empty() && format.read != read_character_grid && format.read != read_matrix)
        reading.warnings.push_back({0, formatted("--legend is ignored: it is for a character grid or a "
                                                 "matrix, and this file has the format {}",
                                                 format.name)});
    return format.read(reading);
}

/// A grid in odd characters can pass for anything, so whichever reader refuses it, the way to have it read is
/// added.
ParsedWorld read_or_advise(Reading& reading) {
    const bool may_be_grid = reading.options.legend.empty() && reading.options.format.empty() &&
                             is_plain_rectangle(reading.lines.peek_filled(opening_lines), U" \t,");
    try {
        return read_detected(reading);
    } catch (const GridAdvice&) {
        throw;
    } catch (const InputError& error) {
        if (!may_be_grid) throw;
        throw InputError(error.line,
                         formatted("{}; if it is a grid with a character for each cell, give their "
                                   "roles as in --legend 'block=*,floor=O,start=A,goal=F'",
                                   error.what()));
    }
}

Position checked_place(const World& world, Position at, std::string_view flag) {
    const Size size = world.size();
    if (!size.holds(at) || world.is_blocked(at))
        throw InputError(
            0, formatted("--{} {},{} is {}; give the row first, then the column, from 0 at the top left",
                         flag, at.row, at.column,
                         size.holds(at) ? "on a block"
                                        : formatted("outside the {}x{} map", size.rows, size.columns)));
    return at;
}

}  // namespace

std::string_view format_choices() {
    static const std::string choices = [] {
        std::string names;
        for (const Format& format : formats) names.append(names.empty() ? "" : "|").append(format.name);
        return names;
    }();
    return choices;
}

ParsedWorld read_world(ByteSource source, const ReadOptions& options, Warnings& warnings) {
    LineReader lines(std::move(source));
    Reading reading{lines, options, warnings};
    skip_report_opening(reading);
    ParsedWorld parsed = read_or_advise(reading);

    World& world = parsed.world;
    const Size size = world.size();
    if (options.size && *options.size != size)
        warnings.push_back(
            {0, formatted("--size is ignored: this world has its own size, {}x{}", size.rows, size.columns)});
    if (options.start) world.start = checked_place(world, *options.start, "start");
    if (options.goal) {
        world.clear_goals();
        world.add_goal(checked_place(world, *options.goal, "goal"));
    }
    const Position bottom_left = {size.rows - 1, 0};
    if (parsed.family == Family::buggles && !world.start && !world.is_blocked(bottom_left))
        world.start = bottom_left;
    return parsed;
}

}  // namespace mazewalk
