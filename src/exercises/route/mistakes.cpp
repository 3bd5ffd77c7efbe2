#include <algorithm>

#include "exercises/route/judge.hpp"
#include "support/format.hpp"

namespace mazewalk::route {
namespace {

using own::Assessed;
using own::Theory;

void reverse_order(Content& content, const Question& /*question*/) {
    std::ranges::reverse(content.places);
}

void walk_backwards(Content& content, const Question& question) {
    reverse_order(content, question);
    for (Position& move : content.places) move = Position() - move;
}

void transpose(Content& content, const Question& /*question*/) {
    for (Position& at : content.places) at = {at.column, at.row};
}

void recount(Content& content, const Question& question) {
    const int shift = question.forms.mazes.first_index == 0 ? -1 : 1;
    for (Position& at : content.places) at = at + Position{shift, shift};
}

void add_ends(Content& content, const Question& question) {
    Track& route = content.places;
    if (route.empty() || route[0] != question.maze.start) route.insert(route.begin(), question.maze.start);
    if (route.back() != question.maze.end) route.push_back(question.maze.end);
}

void redraw_ends(Content& content, const Question& question) {
    const Terrain& maze = question.maze;
    if (!question.forms.mazes.arrows.empty()) return;
    const Lines right = question.forms.map_of(maze, {maze.start, maze.end});
    for (const Position at : {maze.start, maze.end})
        content.rows[at.row][at.column] = right[at.row][at.column];
}

const Judged& judged_in(const Assessed& assessed) {
    return std::any_cast<const Judged&>(assessed.assessment.reading);
}

bool is_right(const Question& question, const Said& said, bool counts_too = false) {
    const Judged judged = judge(question, said);
    return judged.traced.is_settled &&
           (judged.wrong_parts.empty() ||
            (!counts_too && question.forms.shows_route() && judged.wrong_parts == Parts{count_part}));
}

/// The route of a depth-first search that tries the ways in that order; empty if there is none.
Track depth_first_route(const Terrain& maze, const std::array<int, 4>& order) {
    Terrain unseen = maze;
    Track route = {maze.start};
    while (!route.empty() && route.back() != maze.end) {
        unseen[route.back()] = Terrain::wall;
        const auto* way = std::ranges::find_if(
            order, [&](int one) { return unseen.is_free(route.back() + step_offsets[one]); });
        if (way == order.end())
            route.pop_back();
        else
            route.push_back(route.back() + step_offsets[*way]);
    }
    return route;
}

void add_depth_first(const AnswerForms& forms, std::vector<Theory>& theories) {
    std::array<int, 4> order = {0, 1, 2, 3};
    do {
        theories.push_back(
            {{"depth-first", "depth first in place of breadth first",
              "Your search follows one way as far as it goes, and keeps the first route that it finds. To "
              "find the best, take the cells in the order of their distance from the start."},
             [&forms, order](const Assessed& assessed) {
                 const Terrain& maze = *assessed.test.maze;
                 const Track route = depth_first_route(maze, order);
                 const Judged& judged = judged_in(assessed);
                 return judged.says_found != route.empty() &&
                        std::ranges::all_of(
                            forms.filling_for(maze, route, forms.mazes.movement), [&](const auto& entry) {
                                const Content* given = content_of(judged.said.filling, entry.first.slot);
                                const bool tells = forms.shows_route() ? entry.first.slot < Slot::text
                                                                       : entry.first.slot >= Slot::steps &&
                                                                             entry.first.slot <= Slot::cost;
                                return !tells || (given != nullptr && *given == entry.second);
                            });
             }});
    } while (std::ranges::next_permutation(order).found);
}

void add_other_movements(const AnswerForms& forms, std::vector<Theory>& theories) {
    const Movement& right = forms.mazes.movement;
    const auto add = [&](const Mistake& mistake, const std::function<void(Movement&)>& change) {
        Movement movement = right;
        change(movement);
        for (const bool counts_too : {true, false})
            if (movement != right)
                theories.push_back({mistake,
                                    [&forms, movement, counts_too](const Assessed& assessed) {
                                        return is_right({forms, *assessed.test.maze, movement},
                                                        judged_in(assessed).said, counts_too);
                                    },
                                    counts_too});
    };
    add({"costs-ignored", "costs ignored",
         "Your program finds a route with the fewest steps, but the exercise asks for the cheapest."},
        [](Movement& movement) { movement = {movement.diagonals}; });
    add({"no-diagonals", "diagonal steps never taken", "A cell has eight neighbours in this exercise."},
        [](Movement& movement) { movement.diagonals = Diagonals::never; });
    if (right.diagonals == Diagonals::clear)
        add({"corners-cut", "corners cut", "A diagonal step needs both of the cells beside it to be free."},
            [](Movement& movement) { movement.diagonals = Diagonals::always; });
    // Each edge alone, and then the two that one wrong comparison shuts together.
    for (const auto& [sides, name] : {std::pair(1U, "the top row"),
                                      {2U, "the right column"},
                                      {4U, "the bottom row"},
                                      {8U, "the left column"},
                                      {6U, "the bottom row or the right column"},
                                      {9U, "the top row or the left column"}})
        add({"edge-avoided", "an edge never entered",
             formatted("Your search never steps into {}. Look at its test of the bounds.", name)},
            [sides = sides](Movement& movement) { movement.avoided_edges = sides; });
}

}  // namespace

std::span<const Misprint> misprints() {
    static const Mistake backwards = {
        "route-backwards", "the route backwards",
        "A route that is traced back from the end has to be turned round before it is printed."};
    static const Mistake swapped = {"rows-columns-swapped", "rows and columns swapped",
                                    "Your route is right once its rows and columns trade places."};
    static const std::vector<Misprint> all = {
        {backwards, Slot::route, reverse_order},
        {backwards, Slot::moves, reverse_order},
        {backwards, Slot::moves, walk_backwards},
        {swapped, Slot::route, transpose},
        {swapped, Slot::moves, transpose},
        {{"first-index", "positions counted from the wrong number",
          "Each row and each column that your program prints is off by one."},
         Slot::route,
         recount},
        {{"ends-left-out", "the start or the end left out", "A route has both its ends."},
         Slot::route,
         add_ends},
        {{"ends-drawn-wrongly", "the start or the end drawn wrongly", "The rest of your route is right."},
         Slot::map,
         redraw_ends},
    };
    return all;
}

std::optional<Said> Misprint::undone_in(Said said, const Question& question) const {
    if (!said.filling.contains({slot})) return std::nullopt;
    undo(said.filling.at({slot}), question);
    return said;
}

std::vector<Theory> theories_for(const AnswerForms& forms) {
    std::vector<Theory> theories = {{{"no-route-unsaid", "no answer where there is no route",
                                      "A search that runs out of cells has found that there is no route."},
                                     [](const Assessed& assessed) {
                                         return judged_in(assessed).right_route.empty() ||
                                                assessed.assessment.is_wrong_in_printing;
                                     }}};
    for (const Misprint& misprint : misprints())
        if (has(forms.found, misprint.slot))
            theories.push_back(
                {misprint.mistake, [&forms, &misprint](const Assessed& assessed) {
                     const Question question = {forms, *assessed.test.maze, forms.mazes.movement};
                     const Said& said = judged_in(assessed).said;
                     return is_right(question, judged_in(assessed).says_found
                                                   ? misprint.undone_in(said, question).value_or(said)
                                                   : said);
                 }});
    if (forms.level.rule == own::RouteRule::reference) return theories;
    add_other_movements(forms, theories);
    if (forms.level.rule == own::RouteRule::shortest && forms.mazes.movement.diagonals == Diagonals::never)
        add_depth_first(forms, theories);
    return theories;
}

}  // namespace mazewalk::route
