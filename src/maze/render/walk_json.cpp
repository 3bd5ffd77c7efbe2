#include "maze/render/walk_json.hpp"

#include <utility>

#include "maze/render/names.hpp"
#include "support/json.hpp"

namespace mazewalk {
namespace {

void write_position(Sink& out, Position at) {
    out << '[' << at.row << ',' << at.column << ']';
}

/// Writes the positions that `for_each` visits as one member.
template <typename ForEach>
void write_positions(Sink& out, std::string_view key, ForEach for_each) {
    out << ",\"" << key << "\":[";
    bool first = true;
    for_each([&](Position at) {
        if (!std::exchange(first, false)) out << ',';
        write_position(out, at);
    });
    out << ']';
}

template <typename Test>
void write_cells_where(Sink& out, std::string_view key, const World& world, Test test) {
    write_positions(out, key, [&](auto visit) {
        for_each_position(world.size(), [&](Position at) {
            if (test(world.cell(at))) visit(at);
        });
    });
}

void write_size(Sink& out, Size size) {
    out << ",\"rows\":" << size.rows << ",\"columns\":" << size.columns;
}

void write_heading(Sink& out, Direction heading) {
    out << ",\"heading\":\"" << compass_names[index_of(heading)] << '"';
}

}  // namespace

void write_walk_json(Sink& out, std::string_view walker, const World& world, const Walk& walk,
                     StepCount steps, JsonExtras extras) {
    out << "{\"walker\":\"" << walker << "\",\"outcome\":\"" << name_of(walk.outcome)
        << "\",\"steps\":" << (steps ? std::to_string(*steps) : "null");
    write_size(out, world.size());
    write_positions(out, "path", [&](auto visit) { walk.for_each_on_path(visit); });
    if (extras == JsonExtras::dead_ends)
        write_cells_where(out, "dead_ends", world, [&](Cell cell) { return walk.dead_ends.contains(cell); });
    if (extras == JsonExtras::heading || extras == JsonExtras::bagels) write_heading(out, walk.heading);
    if (extras == JsonExtras::bagels)
        out << ",\"eaten\":" << walk.bagels_eaten << ",\"left\":" << walk.bagels_left;
    if (extras == JsonExtras::length) out << ",\"length\":" << (steps ? Json(walk.length()) : Json()).text();
    out << "}\n";
}

void write_world_json(Sink& out, const World& world) {
    out << "{\"walker\":\"show\"";
    write_size(out, world.size());
    out << ",\"start\":";
    if (world.start)
        write_position(out, *world.start);
    else
        out << "null";
    write_heading(out, world.heading);
    write_cells_where(out, "goals", world, [&](Cell cell) { return world.is_goal(cell); });
    write_cells_where(out, "blocks", world, [&](Cell cell) { return world.is_blocked(cell); });
    write_cells_where(out, "walls_above", world,
                      [&](Cell cell) { return world.has_wall(cell, Direction::up); });
    write_cells_where(out, "walls_left", world,
                      [&](Cell cell) { return world.has_wall(cell, Direction::left); });
    out << "}\n";
}

}  // namespace mazewalk
