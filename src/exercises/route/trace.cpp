#include <algorithm>
#include <cmath>

#include "exercises/route/judge.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::route {
namespace {

namespace role = own::role;

Flaw flaw(const std::string& kind, std::string sentence, std::optional<Position> at = std::nullopt) {
    return {departing(kind, std::move(sentence)), at};
}

std::optional<Flaw> flaw_in_steps(const Question& question, const Track& route) {
    const Terrain& maze = question.maze;
    if (route.empty()) return flaw("no route is printed", "your program prints no route");
    if (route[0] != maze.start)
        return flaw("the route starts elsewhere",
                    formatted("your route starts at {}, but the start is {}", question.name_of(route[0]),
                              question.name_of(maze.start)),
                    route[0]);
    for (std::size_t step = 1; step < route.size(); ++step) {
        const Position from = route[step - 1], to = route[step];
        const bool is_a_step = std::ranges::count(question.movement.offsets(), to - from) > 0;
        if (is_a_step && question.movement.allows(maze, from, to - from)) continue;
        const std::string between = formatted("from {} to {}", question.name_of(from), question.name_of(to));
        if (!is_a_step)
            return flaw(
                "a jump",
                formatted("step {} goes {}, which is no step that the exercise allows", step, between), to);
        if (!maze.size.holds(to))
            return flaw("a step off the maze",
                        formatted("step {} leaves the maze at {}", step, question.name_of(from)), from);
        if (!maze.is_free(to))
            return flaw("a step into a wall",
                        formatted("step {} goes into the wall at {}", step, question.name_of(to)), to);
        return flaw("a step past a wall's corner",
                    formatted("step {}, {}, cuts the corner of a wall", step, between), to);
    }
    if (route.back() == maze.end) return std::nullopt;
    return flaw("the route ends elsewhere",
                formatted("your route ends at {}, but the end is {}", question.name_of(route.back()),
                          question.name_of(maze.end)),
                route.back());
}

bool is_mark(char cell) {
    return cell == role::path || contains(role::arrows, cell);
}

/// Collects the marks, and gives the first cell that is neither a mark in a fit place nor as in the maze.
std::optional<Flaw> take_marks(const Question& question, const Lines& map, Track& marks) {
    const Terrain& maze = question.maze;
    const Lines bare = question.forms.map_of(maze, {});
    const bool has_arrows = !question.forms.mazes.arrows.empty();
    std::optional<Flaw> first;
    for_each_position(maze.size, [&](Position at) {
        const char cell = map[at.row][at.column];
        if (is_mark(cell) || maze.is_an_end(at)) marks.push_back(at);
        const char* end = at == maze.start ? "start" : "end";
        const bool is_covered = question.forms.level.path_covers_ends && !(has_arrows && at == maze.end);
        if (first || (!maze.is_an_end(at) && cell == bare[at.row][at.column])) return;
        if (maze.is_an_end(at) && is_mark(cell) != is_covered)
            first = flaw("the ends are drawn wrongly",
                         formatted("the {} at {} should {}be marked, but on your map it is{}", end,
                                   question.name_of(at), is_covered ? "" : "not ", is_covered ? " not" : ""),
                         at);
        else if (is_mark(cell) && !maze.is_free(at))
            first = flaw("a step into a wall",
                         formatted("your map marks the wall at {}", question.name_of(at)), at);
        else if (!is_mark(cell) && cell != bare[at.row][at.column])
            first = flaw("the map has a wrong symbol",
                         formatted("at {} your map has neither the maze's own symbol nor that of the route",
                                   question.name_of(at)),
                         at);
    });
    return first;
}

/// Looks for an order of the marks: one that is cheapest, or else one that has the stated cost, or else any.
void thread_marks(const Question& question, const Said& said, const Cheapest& best, Traced& traced) {
    const auto& [forms, maze, movement, teachers] = question;
    const Lines& map = content_of(said.filling, Slot::map)->rows;
    const StepFilter follows_arrows = [&](const Track& so_far, Position next) {
        const std::size_t way = role::arrows.find(map[so_far.back().row][so_far.back().column]);
        return way == std::string_view::npos || so_far.back() + step_offsets[way] == next;
    };
    // Along a cheapest route the costs from the start never fall, which leaves the search hardly any choice.
    const auto cost_to = [&, &maze = maze](Position at) { return best.costs[maze.index_of(at)]; };
    std::vector<double> in_order(traced.marks.size());
    std::ranges::transform(traced.marks, in_order.begin(), cost_to);
    std::ranges::sort(in_order);
    std::vector<StepFilter> filters = {[&](const Track& so_far, Position next) {
        return follows_arrows(so_far, next) && is_same_cost(cost_to(next), in_order[so_far.size()]) &&
               is_same_cost(
                   cost_to(so_far.back()) + question.movement.cost_of(question.maze, so_far.back(), next),
                   cost_to(next));
    }};
    const Content* cost = content_of(said.filling, Slot::cost);
    const bool order_matters = movement.costs == Costs::climb ||
                               (movement.diagonals != Diagonals::never && movement.diagonal_cost != 1);
    if (cost != nullptr && order_matters && forms.level.rule != own::RouteRule::shortest)
        filters[0] = [&](const Track& so_far, Position next) {
            if (next != question.maze.end) return follows_arrows(so_far, next);
            Track whole = so_far;
            whole.push_back(next);
            return follows_arrows(so_far, next) &&
                   question.forms.agrees_with_cost(cost->text,
                                                   question.movement.cost_of(question.maze, whole));
        };
    filters.push_back(follows_arrows);
    for (const StepFilter& filter : filters) {
        Threading found = route_through(maze, movement, traced.marks, filter);
        if (found.route.empty() && found.is_settled) continue;
        traced.route = std::move(found.route);
        traced.is_settled = found.is_settled;
        traced.is_cheapest = &filter == filters.data();
        return;
    }
    traced.flaw =
        traced.marks.size() <= 2
            ? flaw("no route is printed", "your map marks no route")
            : flaw("the marks are not one route",
                   "no route from the start to the end runs through just the cells that your map marks");
}

}  // namespace

std::string Question::name_of(Position at) const {
    return formatted("({}, {})", at.row + forms.mazes.first_index, at.column + forms.mazes.first_index);
}

Traced trace(const Question& question, const Said& said, const Cheapest& best) {
    Traced traced;
    for (const Slot slot : {Slot::route, Slot::moves, Slot::map}) {
        if (!has(question.forms.found, slot) || traced.flaw) continue;
        const Content* content = content_of(said.filling, slot);
        const bool is_first = traced.route.empty();
        if (content == nullptr) {
            traced.flaw =
                flaw("no route is printed",
                     slot == Slot::map ? formatted("your program prints no map of {} by {} cells",
                                                   question.maze.size.rows, question.maze.size.columns)
                                       : "your program prints no route in the exercise's format");
        } else if (said.contradicted.contains(slot)) {
            traced.flaw = flaw("two different routes", "your program prints two different routes");
        } else if (!is_first) {
            if (*content !=
                question.forms.filling_for(question.maze, traced.route, question.movement).at({slot}))
                traced.flaw = flaw("two different routes",
                                   formatted("your {} not show the route that you print elsewhere",
                                             slot == Slot::map ? "map does" : "moves do"));
        } else if (slot == Slot::map) {
            traced.flaw = take_marks(question, content->rows, traced.marks);
            if (!traced.flaw) thread_marks(question, said, best, traced);
        } else {
            traced.route = slot == Slot::route ? content->places : Track{question.maze.start};
            for (const Position move : slot == Slot::moves ? content->places : Track())
                traced.route.push_back(traced.route.back() + move);
            traced.flaw = flaw_in_steps(question, traced.route);
        }
    }
    if (!traced.flaw && !traced.route.empty() && !best.route.empty())
        traced.is_cheapest = is_same_cost(question.movement.cost_of(question.maze, traced.route),
                                          question.movement.cost_of(question.maze, best.route));
    return traced;
}

}  // namespace mazewalk::route
