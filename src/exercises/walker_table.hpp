#pragma once

#include <span>
#include <string_view>
#include <utility>

#include "maze/render/scene.hpp"
#include "maze/render/walk_json.hpp"
#include "maze/walk/walkers.hpp"

namespace mazewalk {

/// A walker, and what the commands, the exercises and the known mistakes need to know of it.
struct Walker {
    std::string_view name;
    std::string_view alias;
    std::string_view summary;
    std::string_view description;
    Walk (*walk)(const World&, const Rules&);

    // Its wording, unless an exercise has another.
    std::string_view title;
    std::span<const std::pair<Outcome, std::string_view>> sentences;
    Symbols symbols = Symbols::levels;
    JsonExtras json_extras = JsonExtras::none;

    // The parts of Rules that it heeds.
    bool has_first_axis = false;
    bool has_neighbour_order = false;
    bool has_bagel_order = false;
    bool has_hand = false;
    std::int64_t moves = all_moves;  ///< How often the exercise calls move(), if it does.

    bool backtracks = false;
    std::string_view twin;  ///< The walker that differs from it only in `backtracks`.
    bool needs_one_goal = false;
    bool needs_trail = false;
    bool is_optimal = false;  ///< Others are measured against it, and without a path it has no count.

    StepCount count_of(const Walk& done) const {
        return done.outcome == Outcome::no_path && is_optimal ? std::nullopt : StepCount(done.steps());
    }
    Rules rules() const { return {.moves = moves}; }
    Walk logged_walk(const World& world, Rules logging) const {
        logging.logged_steps = SIZE_MAX;
        return walk(world, logging);
    }
};

/// The subcommands, their help, `check` and `compare` all come from this table.
std::span<const Walker> walkers();

/// Finds a walker by its name or its alias. Null if there is none.
const Walker* find_walker(std::string_view name);
const Walker& optimal_walker();

}  // namespace mazewalk
