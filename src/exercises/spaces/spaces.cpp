
#include "exercises/built_in.hpp"
#include "exercises/walks/examiner.hpp"

namespace mazewalk {
namespace {

// Melbourne's "Exploring Spaces": its four levels, and the situations that each is tested in.

std::string drawing_situation(const World& world, const std::optional<Walk>&, const Rules&) {
    const auto blocks = std::ssize(blocks_of(world));
    return blocks == 0                             ? "no blocks"
           : blocks * 5 < world.size().cells() * 2 ? "a few blocks"
                                                   : "a crowded map";
}

std::string directions_situation(const World& world, const std::optional<Walk>& walk, const Rules& rules) {
    const Position end = *world.first_goal();
    if (walk->outcome == Outcome::found) {
        if (walk->uses(Rule::sidestep)) return "a sidestep";
        return walk->start.row == end.row || walk->start.column == end.column ? "a straight line"
               : rules.rows_first                                             ? "rows, then columns"
                                                                              : "columns, then rows";
    }
    if (walk->steps() == 0) return "stuck at the start";
    if (walk->end.row == end.row) return "stuck in the end's row";
    return walk->end.column == end.column ? "stuck in the end's column" : "a blocked sidestep";
}

std::string neighbour_situation(const World& world, const std::optional<Walk>& walk, const Rules&) {
    if (walk->steps() == 0) return "stuck at the start";
    const Position end = *world.first_goal();
    int beside_end = 0;
    walk->for_each_on_path([&](Position at) {
        beside_end += std::abs(at.row - end.row) + std::abs(at.column - end.column) == 1 ? 1 : 0;
    });
    if (beside_end > (walk->outcome == Outcome::found ? 1 : 0)) return "passing by the end";
    if (walk->outcome == Outcome::stuck) return "a dead end";
    return walk->steps() == 1 ? "the end next to the start" : "reaching the end";
}

std::string backtrack_situation(const World&, const std::optional<Walk>& walk, const Rules&) {
    if (walk->outcome == Outcome::no_path) return walk->log.empty() ? "walled in" : "no path";
    if (!walk->uses(Rule::dead_end)) return "no dead end";
    return walk->log[0].direction != walk->route[0] ? "back through the start" : "backing out of a dead end";
}

}  // namespace

Exercise spaces_exercise() {
    Level drawing{.name = "Level 1",
                  .command = show_name,
                  .wording = {.title = "Level 1:",
                              .start_line = "The starting position is at MAP[{row}][{column}]",
                              .end_line = "The ending position is at MAP[{row}][{column}]"},
                  .situation = drawing_situation,
                  .parts = {{map_part, 3 * one_mark}, {positions_part, one_mark}}};

    Level directions =
        level_of(*find_walker("simple-directions"), directions_situation,
                 {{walk_part, 4 * one_mark}, {verdict_part, one_mark}, {count_part, one_mark}});
    directions.disputed = DisputedRules{};

    Level neighbour =
        level_of(*find_walker("closest-neighbour"), neighbour_situation, {{walk_part, 4 * one_mark}});
    neighbour.wording.sentences = {{Outcome::found, ""}, {Outcome::stuck, ""}};
    neighbour.wants_recursion = true;

    Level search = level_of(*find_walker("backtrack"), backtrack_situation, {{walk_part, one_mark}});
    search.wording.sentences = {{Outcome::found, ""}, {Outcome::no_path, "No path found"}};
    search.wording.blank_line = false;
    search.bonus = true;

    // One other size is below the course's, and one has coordinates of two digits.
    Exercise exercise{.banner = std::string(usual_banner),
                      .size = course_size.rows,
                      .other_sizes = {4, 12},
                      .assignment = walk_assignment};
    for (Level* level : {&drawing, &directions, &neighbour, &search}) {
        level->number = static_cast<int>(exercise.levels.size()) + 1;
        exercise.levels.push_back(std::move(*level));
    }
    return exercise;
}

}  // namespace mazewalk
