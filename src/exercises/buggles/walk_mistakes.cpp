#include <set>

#include "exercises/walks/diagnose/catalogue.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

void add_trail_mistakes(Catalogue& known) {
    add_other_orders(known, &Rules::bagel_order, turn_names);
    known.with_rules(missing_direction("The buggle never looks behind itself."), [](Rules& rules) {
        auto& order = rules.bagel_order;
        // Looking ahead a second time finds nothing new.
        std::fill(std::remove(order.begin(), order.end(), Turn::behind), order.end(), Turn::ahead);
    });
}

void add_wall_mistakes(Catalogue& known) {
    const bool right = known.rules().hand == Hand::right;
    known.with_rules({wrong_hand_id, "the wrong hand",
                      formatted("The buggle should keep its {} hand on the wall.", right ? "right" : "left")},
                     [=](Rules& rules) { rules.hand = right ? Hand::left : Hand::right; });
    known.with_rules({"turns-without-wall", "turning with no wall to hold",
                      "While no wall touches the corner behind its shoulder, the buggle walks on."},
                     [](Rules& rules) { rules.hand_needs_wall = false; });
}

}  // namespace

void add_buggle_mistakes(Catalogue& known) {
    if (known.task.walker()->has_bagel_order) add_trail_mistakes(known);
    if (known.task.walker()->has_hand) add_wall_mistakes(known);

    const std::int64_t moves = known.rules().moves;
    const Mistake move_limit = {"move-limit", "the wrong number of moves",
                                moves == all_moves ? "move() is called as often as the walk needs."
                                                   : formatted("move() is called exactly {} times.", moves)};
    std::set<std::int64_t> other_counts = {all_moves, known.task.walker()->moves};
    if (moves != all_moves && moves > 0) other_counts.insert({moves - 1, moves + 1});
    other_counts.erase(moves);
    for (const std::int64_t other : other_counts)
        known.with_rules(move_limit, [=](Rules& rules) { rules.moves = other; });

    const CellSymbols& symbols = known.task.symbols();
    known.replacing(path_not_marked(symbols), symbols.path, symbols.free);
    known.misread({"heading-ignored", "the buggle's heading ignored",
                   "The buggle starts facing the way that the world shows."},
                  [](World world) {
                      world.heading = Direction::right;
                      return world;
                  });
}

}  // namespace mazewalk
