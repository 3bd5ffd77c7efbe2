#include "exercises/walker_table.hpp"

#include <algorithm>

#include "maze/walk/walkers.hpp"

namespace mazewalk {
namespace {

using Says = std::pair<Outcome, std::string_view>;

constexpr std::array directions_says = {
    Says{Outcome::found, "SimpleDirections took {steps} steps to find the goal."},
    Says{Outcome::stuck, "SimpleDirections took {steps} steps and got stuck."}};
constexpr std::array neighbour_says = {
    Says{Outcome::found, "ClosestFreeNeighbour took {steps} steps to find the goal."},
    Says{Outcome::stuck, "ClosestFreeNeighbour took {steps} steps and got stuck."}};
constexpr std::array backtrack_says = {Says{Outcome::found, "Backtrack took {steps} steps to find the goal."},
                                       Says{Outcome::no_path, "Backtrack took {steps} steps and got stuck."}};
constexpr std::array follower_says = {
    Says{Outcome::all_eaten, "Follower took {steps} steps to eat {eaten} bagels."},
    Says{Outcome::lost_trail,
         "Follower took {steps} steps, ate {eaten} bagels and lost the trail with {left} left."},
    Says{Outcome::out_of_moves,
         "Follower took {steps} steps, ate {eaten} bagels and ran out of moves with {left} left."}};
constexpr std::array finder_says = {
    Says{Outcome::found, "Finder took {steps} steps to find the bagel."},
    Says{Outcome::stuck, "Finder took {steps} steps and got stuck."},
    Says{Outcome::circling, "Finder took {steps} steps and is going in circles."},
    Says{Outcome::out_of_moves, "Finder took {steps} steps and ran out of moves."}};
constexpr std::array shortest_says = {
    Says{Outcome::found, "ShortestPath took {steps} steps to find the goal."},
    Says{Outcome::no_path, "ShortestPath found no path."}};

constexpr std::array table = {
    Walker{.name = "simple-directions",
           .summary = "Walk to the end's row, then along it (Level 2)",
           .description = "The walk steps towards the end's row, and then along that row to the end. If a\n"
                          "block is in the way to that row, it takes one step towards the end's column\n"
                          "instead. It never moves away from the end, so it can get stuck.",
           .walk = simple_directions,
           .title = "Level 2:",
           .sentences = directions_says,
           .has_first_axis = true,
           .needs_one_goal = true},
    Walker{.name = "closest-neighbour",
           .alias = "closest-neighbor",
           .summary = "Step to the first free neighbour (Level 3)",
           .description = "The walk steps to the first neighbouring cell that is free and not yet visited.\n"
                          "It tries them in the order up, right, down, left, and is stuck when there is\n"
                          "none. The number of steps goes to standard error.",
           .walk = closest_neighbour,
           .title = "Level 3:",
           .sentences = neighbour_says,
           .has_neighbour_order = true,
           .twin = "backtrack"},
    Walker{.name = "backtrack",
           .summary = "Step to free neighbours, and go back out of dead ends (Level 4, the bonus)",
           .description = "The walk is that of closest-neighbour, but at a dead end it goes back one cell\n"
                          "and tries the next neighbour. So it finds the end whenever there is a path. The\n"
                          "number of steps goes to standard error.",
           .walk = backtrack,
           .title = "Level 4:",
           .sentences = backtrack_says,
           .json_extras = JsonExtras::dead_ends,
           .has_neighbour_order = true,
           .backtracks = true,
           .twin = "closest-neighbour"},
    Walker{.name = "trail-follow",
           .summary = "Let a buggle eat a trail of bagels",
           .description = "A buggle is a creature that stands on a cell and faces one way. In each move it\n"
                          "eats the bagel under it and steps to the next one. It looks ahead, left, right\n"
                          "and behind, in that order.",
           .walk = trail_follow,
           .title = "FollowWorld:",
           .sentences = follower_says,
           .symbols = Symbols::buggles,
           .json_extras = JsonExtras::bagels,
           .has_bagel_order = true,
           .moves = 64,
           .needs_trail = true},
    Walker{.name = "wall-follow",
           .summary = "Let a buggle find the bagel in a maze, with one hand on the wall",
           .description = "A buggle is a creature that stands on a cell and faces one way. It walks through\n"
                          "a maze with one hand on the wall, until it stands on the bagel.",
           .walk = wall_follow,
           .title = "FindWorld:",
           .sentences = finder_says,
           .symbols = Symbols::buggles,
           .json_extras = JsonExtras::heading,
           .has_hand = true,
           .moves = 256},
    Walker{.name = "shortest-path",
           .summary = "Find a shortest route",
           .description = "This finds a route with the fewest steps from the start to a goal. With\n"
                          "--scenario it reads a file of many starts and goals, in the format of the Moving\n"
                          "AI benchmarks, and prints one length for each.",
           .walk = shortest_path,
           .title = "ShortestPath:",
           .sentences = shortest_says,
           .is_optimal = true},
};

}  // namespace

std::span<const Walker> walkers() {
    return table;
}

const Walker* find_walker(std::string_view name) {
    const auto found = std::ranges::find_if(table, [&](const Walker& walker) {
        return walker.name == name || (!name.empty() && walker.alias == name);
    });
    return found == table.end() ? nullptr : &*found;
}

const Walker& optimal_walker() {
    return *std::ranges::find_if(table, &Walker::is_optimal);
}

}  // namespace mazewalk
