#include "exercises/walks/diagnose/departure.hpp"

#include <algorithm>

#include "exercises/walks/sample.hpp"
#include "maze/render/names.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::string situation_before(LoggedStep step) {
    // Where columns come first, the first three rules go the other way round.
    const std::string_view along = is_upright(step.direction) ? "row" : "column";
    const std::string_view across = is_upright(step.direction) ? "column" : "row";
    switch (step.rule) {
        case Rule::row_step: return formatted("with no block in the way to the end's {}", along);
        case Rule::sidestep: return formatted("with a block in the way to the end's {}", across);
        case Rule::column_step: return formatted("in the end's {}", across);
        case Rule::first_free_neighbour: return "with a free neighbour";
        case Rule::end_first: return "next to the end";
        case Rule::dead_end: return "at a dead end";
        case Rule::bagel_ahead: return "with a bagel ahead";
        case Rule::bagel_left: return "with a bagel on the buggle's left";
        case Rule::bagel_right: return "with a bagel on the buggle's right";
        case Rule::bagel_behind: return "with a bagel behind the buggle";
        case Rule::hand_side_open: return "with an opening on the side of the buggle's hand";
        case Rule::ahead_open: return "with a wall on the side of the buggle's hand";
        case Rule::no_wall_in_reach: return "with no wall to hold yet";
        case Rule::other_side_open: return "with a wall ahead";
        case Rule::turn_back: return "with no way on";
        case Rule::nearer_the_goal:
        case Rule::straight_is_shortest:
        case Rule::diagonal_is_shortest: return "to stay on a shortest route";
    }
    return {};
}

std::string_view situation_at_the_end(const Task& task, const World& world, const Walk& walk) {
    if (walk.outcome == Outcome::found) return task.has_buggle() ? "on the bagel" : "on the end";
    if (walk.outcome == Outcome::out_of_moves) return "with no moves left";
    if (walk.outcome == Outcome::circling) return "back where it was before";
    if (task.walker()->needs_trail) return "with no bagel beside the buggle";
    if (!task.walker()->has_first_axis) return "with no free neighbour left";
    const Position end = *world.first_goal();
    return walk.end.row == end.row         ? "blocked in the end's row"
           : walk.end.column == end.column ? "blocked in the end's column"
                                           : "blocked both ahead and to the side";
}

/// What a walk does where it departs: on this map, and in words that fit every map.
struct Action {
    std::string here;
    std::string_view kind;
};

const Action stopping = {"it stops", "it stops"};

class RightWalk {
public:
    explicit RightWalk(const Sample& sample) : sample_(sample), walk_(*sample.task().walk(sample.world())) {
        for (const LoggedStep step : walk_.log) cells.push_back(moved(cells.back(), step.direction));
    }

    std::size_t steps() const { return walk_.log.size(); }
    Direction direction(std::size_t step) const { return walk_.log[step].direction; }

    Departure departure(std::size_t step, const Action& action) const {
        const RuleWords rule = rule_words(sample_.task(), sample_.world(), walk_, step);
        const std::string place = sample_.task().place_name(sample_.world(), cells[step]);
        return {
            .kind = formatted("{}, the walk should {}, but {}", rule.situation, rule.any_duty, action.kind),
            .sentence = formatted("{}, the walk should {}, but {}", rule.situation, rule.duty, action.here),
            .place = step == 0 ? formatted("This happens at the start, in cell {}.", place)
                               : formatted("This happens after {}, in cell {}.",
                                           counted(static_cast<std::int64_t>(step), "step"), place),
            .marks_before = step};
    }

    Action stepping(std::size_t step, Direction side) const {
        if (sample_.world().is_blocked(moved(cells[step], side)))
            return {formatted("it steps {}, onto a block", way_names(sample_.task().style())[index_of(side)]),
                    "it steps onto a block"};
        return {formatted("it steps {}", way_names(sample_.task().style())[index_of(side)]),
                step < steps() ? "it steps another way" : "it goes on"};
    }

private:
    const Sample& sample_;
    Walk walk_;

public:
    std::vector<Position> cells = {walk_.start};  ///< Where the walk is before each step, and at its end.
};

/// Follows the right walk for as long as the map has its marks, and looks at the marks beside it.
class StepReader {
public:
    explicit StepReader(const Sample& sample) : sample_(sample), world_(sample.world()), right_(sample) {
        while (followed_ < right_.steps() &&
               (is_marked(right_.cells[followed_ + 1]) || world_.is_goal(right_.cells[followed_ + 1])))
            ++followed_;
        shared_ = {right_.cells.begin(), right_.cells.begin() + static_cast<std::ptrdiff_t>(followed_) + 1};
        for_each_position(world_.size(),
                          [&](Position at) { has_other_marks_ = has_other_marks_ || is_other_mark(at); });
    }

    std::vector<MapReading> readings() const {
        std::vector<MapReading> all;
        for (std::size_t step = 0; step <= followed_; ++step)
            for (const Direction side : clockwise)
                if (is_other_mark(moved(right_.cells[step], side)))
                    all.push_back({right_.departure(step, right_.stepping(step, side)), true});
        if (!has_other_marks_ && followed_ < right_.steps()) add_stop(all);
        const bool is_sure =
            all.size() == 1 && has_one_order() && explains_the_marks(*all[0].departure.marks_before);
        for (MapReading& reading : all) reading.departure.is_sure = is_sure;
        return all;
    }

private:
    bool is_marked(Position at) const {
        return sample_.task().symbols().is_mark(sample_.actual().map.at(at));
    }
    bool is_other_mark(Position at) const {
        return is_marked(at) && !shared_.contains(at) && !world_.is_goal(at);
    }

    /// A walk that left the right one earlier would not have marked the cells after that. The end has no
    /// mark.
    bool explains_the_marks(std::size_t step) const {
        return step == followed_ || (step + 1 == followed_ && world_.is_goal(right_.cells[followed_]));
    }

    /// Where the shared cells touch one another, they may have been marked in another order.
    bool has_one_order() const {
        std::size_t touches = 0;
        for (const Position at : shared_)
            for (const Direction side : {Direction::right, Direction::down})
                touches += shared_.contains(moved(at, side)) && !world_.is_goal(at) &&
                                   !world_.is_goal(moved(at, side))
                               ? 1
                               : 0;
        return touches + (world_.is_goal(right_.cells[followed_]) ? 1 : 0) <= followed_;
    }

    void add_stop(std::vector<MapReading>& all) const {
        const Answer& actual = sample_.actual();
        const bool is_beside_end = std::ranges::any_of(
            clockwise, [&](Direction side) { return world_.is_goal(moved(right_.cells[followed_], side)); });
        // By its own count it went on, and left no marks.
        if (actual.steps() > static_cast<std::int64_t>(followed_)) return;
        all.push_back(
            {right_.departure(followed_, is_beside_end && !actual.steps()
                                             ? Action{"it stops or steps onto the end", stopping.kind}
                                             : stopping),
             true});
    }

    const Sample& sample_;
    const World& world_;
    RightWalk right_;
    std::size_t followed_ = 0;
    Places shared_;
    bool has_other_marks_ = false;
};

}  // namespace

RuleWords rule_words(const Task& task, const World& world, const Walk& walk, std::size_t step) {
    if (step == walk.log.size())
        return {std::string(situation_at_the_end(task, world, walk)), "stop", "stop"};
    const LoggedStep taken = walk.log[step];
    const std::string_view side = way_names(task.style())[index_of(taken.direction)];
    if (step + 1 == walk.log.size() && walk.outcome == Outcome::found && task.walks_start_to_end())
        return {"next to the end", formatted("step {} onto it", side), "step onto it"};
    if (taken.rule == Rule::dead_end) return {situation_before(taken), "go back", "go back"};
    if (taken.rule == Rule::sidestep)
        return {situation_before(taken), formatted("sidestep {}", side), "sidestep"};
    if (taken.rule == Rule::first_free_neighbour)
        return {situation_before(taken), formatted("take the first one ({})", side), "take the first one"};
    return {situation_before(taken), formatted("step {}", side), "step on"};
}

std::string_view outcome_words(Outcome outcome) {
    switch (outcome) {
        case Outcome::found: return "reaches its goal";
        case Outcome::stuck: return "gets stuck";
        case Outcome::no_path: return "finds no path";
        case Outcome::all_eaten: return "eats every bagel";
        case Outcome::lost_trail: return "loses the trail";
        case Outcome::out_of_moves: return "runs out of moves";
        case Outcome::circling: return "goes in circles";
    }
    return {};
}

std::vector<MapReading> readings_of(const Sample& sample) {
    std::vector<MapReading> readings;
    const Task& task = sample.task();
    if (sample.follows_rules() && task.walks_start_to_end() && !task.walker()->backtracks &&
        !differences_in(sample).other)
        readings = StepReader(sample).readings();
    for (Departure& departure : cell_departures(sample)) readings.push_back({std::move(departure)});
    return readings;
}

Departure departure_by(const Sample& sample, const Prediction& reproduced) {
    const Map& predicted = reproduced.answer.map;
    const bool starts_rightly =
        sample.task().has_buggle() ||
        predicted.at(*sample.world().start) == sample.expected().map.at(*sample.world().start);
    if (sample.task().walker() != nullptr && starts_rightly) {
        const RightWalk right(sample);
        const std::vector<LoggedStep>& log = reproduced.log;
        std::size_t step = 0;
        while (step < std::min(right.steps(), log.size()) && right.direction(step) == log[step].direction)
            ++step;
        if (step < log.size())
            return right.departure(step, log[step].rule == Rule::dead_end
                                             ? Action{"it goes back", "it goes back"}
                                             : right.stepping(step, log[step].direction));
        if (step < right.steps()) return right.departure(step, stopping);
    }
    return sample.has_right_map() ? Departure() : cell_departures(sample)[0];
}

Departure wrong_verdict(const Sample& sample) {
    if (!sample.follows_rules() || sample.task().walker() == nullptr) return {};
    const Walk walk = *sample.task().walk(sample.world());
    std::vector<std::string> claims;
    for (const Sentence& sentence : sample.actual().sentences)
        if (sentence.verdict && claims.size() < 2)
            claims.push_back(formatted("that it {}", outcome_words(*sentence.verdict)));
    const std::string said = claims.empty() ? "does not say so" : "says " + joined_with_and(claims);
    const bool never_moves = walk.log.empty() && walk.outcome == Outcome::stuck;
    return {.kind = formatted("the walk {}, but the program {}", outcome_words(walk.outcome), said),
            .sentence = formatted("the walk {}{}, but your program {}", outcome_words(walk.outcome),
                                  never_moves ? " at the start" : "", said)};
}

}  // namespace mazewalk
