#include "exercises/walks/diagnose/departure.hpp"

#include <algorithm>

#include "exercises/walks/sample.hpp"
#include "maze/render/names.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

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
            return {formatted("it steps {}, onto a block", name_of(side)), "it steps onto a block"};
        return {formatted("it steps {}", name_of(side)),
                step < steps() ? "it steps another way" : "it goes on"};
    }

private:
    const Sample& sample_;
    Walk walk_;

public:
    std::vector<Position> cells = {walk_.start};  ///< Before each step, and after the last.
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
