#include <algorithm>
#include <set>

#include "exercises/buggles/finding.hpp"
#include "grader/languages/java/source.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::buggle {
namespace {

using MaybeAction = std::optional<std::size_t>;

class Detective {
public:
    Detective(const Finding& finding, const Replay& replay, const SourceFiles& sources)
        : finding_(finding),
          replay_(replay),
          sources_(sources),
          action_(finding.action),
          since_(std::max(finding.since, action_ - std::min(action_, most_actions))),
          calls_(helper_calls(
              replay, std::max(std::min(since_, start_of_move()), action_ - std::min(action_, most_actions)),
              std::min(replay.end_of_move(replay.move_of(action_)), action_ + most_actions), sources)) {}

    Suspects find() {
        switch (finding_.trouble) {
            case Trouble::none: break;
            case Trouble::action: add_all(replay_.log().site_of(action_)); break;
            case Trouble::ending: add_all(replay_.log().last_site); break;
            case Trouble::loop: add_loop(); break;
            case Trouble::refusal: add_refusal(); break;
            case Trouble::wrong_step: add_choice(); break;
            case Trouble::no_step: add_staying(); break;
            case Trouble::no_meal: add_meal(); break;
            case Trouble::slowness: add_idling(); break;
            case Trouble::going_on: add_going_on(); break;
            case Trouble::brush: add_brush(); break;
            case Trouble::last_cell: add_last_cell(); break;
        }
        return std::move(found_);
    }

private:
    static constexpr std::size_t most_lines = 3;
    /// The search looks back over at most so many actions.
    static constexpr std::size_t most_actions = 200;

    void add(const SourcePlace& place) {
        if (found_.lines.size() < most_lines && std::ranges::count(found_.lines, place) == 0)
            found_.lines.push_back(place);
    }
    void add_all(const Site& site) {
        for (const Call& call : site) add(call.place);
    }
    /// The statement that did it.
    void add_own(MaybeAction action) {
        if (action && !replay_.log().site_of(*action).empty())
            add(replay_.log().site_of(*action).front().place);
    }
    /// The statement that wanted it done: the call of the helper that it is in, or else its own.
    std::optional<SourcePlace> caller_of(MaybeAction action) const {
        if (!action || replay_.log().site_of(*action).empty()) return std::nullopt;
        const Site& site = replay_.log().site_of(*action);
        const HelperCall* call = helper_around(*action);
        return call == nullptr ? site.front().place : site.rbegin()[call->depth - 1].place;
    }
    void add_caller(MaybeAction action) {
        if (const std::optional<SourcePlace> place = caller_of(action)) add(*place);
    }
    /// After the last question of a move, a branch without actions may have run, or one may be missing.
    void add_what_follows(MaybeAction question) {
        if (const std::optional<SourcePlace> place = caller_of(question))
            add({place->file, line_that_closes(sources_[place->file].content, place->line)});
    }
    /// Adds the statement of move() itself that led to the action.
    void add_outermost(std::size_t action) {
        if (action < replay_.size() && !replay_.log().site_of(action).empty())
            add(replay_.log().site_of(action).back().place);
    }
    std::size_t start_of_move() const { return replay_.end_of_move(replay_.move_of(action_) - 1); }

    /// The outermost call of a helper that holds the action; null if there is none.
    const HelperCall* helper_around(std::size_t action) const {
        const auto call = std::find_if(calls_.rbegin(), calls_.rend(), [&](const HelperCall& one) {
            return one.begin <= action && action < one.end;
        });
        return call == calls_.rend() ? nullptr : &*call;
    }
    MaybeAction last(bool (*kind)(Act)) const {
        return replay_.last(since_, action_ + 1,
                            [&](std::size_t action) { return kind(replay_.act(action)); });
    }
    MaybeAction last_outside_helpers(bool (*kind)(Act), std::size_t before = SIZE_MAX) const {
        return replay_.last(since_, std::min(before, action_ + 1), [&](std::size_t action) {
            return kind(replay_.act(action)) && helper_around(action) == nullptr;
        });
    }

    bool blame(const HelperCall& call, std::size_t action, std::string_view does) {
        add(call.place_of(replay_, action));
        found_.remark = formatted("There, your method {}() {}.", call.method, does);
        return true;
    }

    bool blame_if_it_moves_her(const HelperCall& call) {
        const Pose& before = replay_.before(call.begin);
        const Pose& after = replay_.before(call.end);
        if (before.at != after.at)
            return blame(call, call.end - 1,
                         "leaves the buggle in a different cell from the one that it started in");
        return before.heading != after.heading &&
               blame(call, call.end - 1, "leaves the buggle facing a different way from before");
    }

    bool blame_if_it_belies_its_name(const HelperCall& call) {
        const std::string name = lowered(call.method);
        const MaybeAction question = replay_.first(
            call.begin, call.end, [&](std::size_t action) { return is_question(replay_.act(action)); });
        if (!question || contains(name, "left") == contains(name, "right")) return false;
        const Direction heading = replay_.before(call.begin).heading;
        const bool says_left = contains(name, "left");
        return replay_.before(*question).heading == (says_left ? right_of(heading) : left_of(heading)) &&
               blame(call, call.begin,
                     says_left ? "looks to the buggle's right" : "looks to the buggle's left");
    }

    /// A method that answers a question should leave the buggle as it found it.
    void add_faulty_helper() {
        for (const HelperCall& call : calls_)
            if (call.begin <= action_ && (blame_if_it_moves_her(call) || blame_if_it_belies_its_name(call)))
                return;
    }

    void add_refusal() {
        add_faulty_helper();
        add_own(action_);
        const bool has_strayed = !replay_.steps().empty() && replay_.steps().back().action >= since_;
        if (!is_bump(replay_.act(action_))) {
            if (has_strayed) add_own(replay_.steps().back().action);
            add_caller(replay_.last(start_of_move(), action_,
                                    [&](std::size_t action) { return is_question(replay_.act(action)); }));
            return add_all(replay_.log().site_of(action_));
        }
        add_own(last_outside_helpers(is_turn));
        add_own(last(is_about_walls));
        if (has_strayed) add_own(replay_.steps().back().action);
        add_caller(last(is_question));
        add_all(replay_.log().site_of(action_));
    }

    void add_choice() {
        add_faulty_helper();
        add_own(last_outside_helpers(is_turn));
        // The buggle has seen the right way, so the answer was passed on or used wrongly.
        if (const MaybeAction look = last_look(); look && helper_around(*look) != nullptr) {
            add_caller(look);
            add_own(look);
        }
        add_caller(last(is_question));
        add_all(replay_.log().site_of(action_));
        add_caller(last_look());
    }

    /// The buggle's last question while it faced the right way.
    MaybeAction last_look() const {
        return replay_.last(since_, action_ + 1, [&](std::size_t action) {
            return is_question(replay_.act(action)) && replay_.before(action).heading == finding_.way;
        });
    }

    void add_staying() {
        add_faulty_helper();
        add_caller(last_look());
        add_own(last_look());
        add_caller(last(is_question));
        add_own(last_outside_helpers(is_turn, last(is_question).value_or(action_)));
        add_own(last_outside_helpers(is_turn));
        add_what_follows(last(is_question));
        add_caller(action_);
    }

    void add_meal() {
        add_faulty_helper();
        add_own(
            replay_.last(0, action_, [&](std::size_t action) { return replay_.act(action) == Act::eat; }));
        add_outermost(start_of_move() + 1);
        add_own(replay_.first(start_of_move() + 1, action_,
                              [&](std::size_t action) { return !is_question(replay_.act(action)); }));
        add_caller(action_);
        add_own(replay_.first(action_, replay_.size(),
                              [&](std::size_t action) { return replay_.act(action) == Act::eat; }));
    }

    void add_going_on() {
        add_faulty_helper();
        add_own(action_);
        // The test that should have stopped the buggle belongs at the top of the move.
        add_outermost(start_of_move() + 1);
        add_caller(last(is_question));
    }

    void add_brush() {
        const Brush brush = replay_.before(action_).brush;
        for (const HelperCall& call : calls_)
            if (call.end <= action_ && replay_.before(call.begin).brush != brush &&
                replay_.before(call.end).brush == brush) {
                blame(call, call.end - 1, brush == Brush::up ? "leaves the brush up" : "changes the brush");
                break;
            }
        if (is_step(replay_.act(action_)))
            add_own(replay_.last(0, action_, [&](std::size_t action) {
                // A brush that was lowered for an earlier step was lowered rightly.
                return sets_brush(replay_.act(action)) && (brush != Brush::down || action >= since_);
            }));
        add_own(action_);
        if (replay_.act(action_) == Act::backward)
            add_own(replay_.last(since_, action_,
                                 [&](std::size_t action) { return is_step(replay_.act(action)); }));
        add_all(replay_.log().site_of(action_));
    }

    void add_last_cell() {
        add_faulty_helper();
        add_own(action_);
        const std::size_t end = replay_.end_of_move(replay_.move_of(action_));
        const MaybeAction question =
            replay_.last(action_, end, [&](std::size_t action) { return is_question(replay_.act(action)); });
        add_what_follows(question);
        add_outermost(end - 1);
    }

    /// Adds the last action of the first move that has actions but no step.
    void add_idling() {
        std::int64_t move = 1;
        for (const Step& step : replay_.steps()) {
            for (; move < replay_.move_of(step.action); ++move)
                if (const std::size_t end = replay_.end_of_move(move);
                    end > replay_.end_of_move(move - 1) + 1)
                    return add_outermost(end - 1);
            move = replay_.move_of(step.action) + 1;
        }
    }

    /// The loop is in the innermost call that its turns have in common.
    void add_loop() {
        const Log& log = replay_.log();
        const Site& sample = log.site_of(action_);
        std::size_t depth = sample.size() - 1;
        for (std::size_t action = since_; action < action_ && !sample.empty(); ++action) {
            const Site& site = log.site_of(action);
            if (site.empty()) continue;
            const std::size_t shared =
                std::mismatch(site.rbegin(), site.rend(), sample.rbegin(), sample.rend()).first -
                site.rbegin();
            depth = std::min({depth, shared, site.size() - 1});
        }
        std::set<SourcePlace> places;
        for (std::size_t action = since_; action <= action_ && !sample.empty(); ++action)
            if (!log.site_of(action).empty()) places.insert(log.site_of(action).rbegin()[depth].place);
        for (const SourcePlace& place : places) add(place);
        if (places.empty()) add_all(log.last_site);
    }

    const Finding& finding_;
    const Replay& replay_;
    const SourceFiles& sources_;
    std::size_t action_;
    std::size_t since_;
    std::vector<HelperCall> calls_;
    Suspects found_;
};

}  // namespace

Suspects suspects_for(const Finding& finding, const Replay& replay, const SourceFiles& sources) {
    if (replay.size() == 0 && finding.trouble != Trouble::ending) return {};
    return Detective(finding, replay, sources).find();
}

}  // namespace mazewalk::buggle
