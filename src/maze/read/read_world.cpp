#include "maze/read/read_world.hpp"

#include "maze/read/formats.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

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
