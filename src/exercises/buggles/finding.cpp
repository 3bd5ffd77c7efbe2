#include "exercises/buggles/finding.hpp"

#include <algorithm>

#include "support/format.hpp"

namespace mazewalk::buggle {
namespace {

Finding too_slow(const Attempt& attempt) {
    const Replay& replay = attempt.replay;
    const std::int64_t given = moves_in(attempt.task, attempt.world());
    const std::string sentence = formatted("the buggle should be done after {} moves, but it needs {}", given,
                                           replay.last_move_that_changes());
    return {.mistake = {"too-slow",
                        "needing too many moves",
                        "One call of move() may look round, turn and step, all at once.",
                        false,
                        {.sentence = sentence}},
            .trouble = Trouble::slowness,
            .action = replay.end_of_move(given) - 1,
            .shown_actions = replay.end_of_move(given)};
}

/// The buggle is done, and a later move changes the world.
Finding restless(const Attempt& attempt) {
    const Replay& replay = attempt.replay;
    if (const auto beyond = attempt.step_beyond_the_end()) return going_on(attempt, *beyond);
    const std::int64_t move = *std::ranges::upper_bound(replay.moves_that_change(), attempt.moves);
    const auto changes_world = [&](std::size_t action) {
        const Act act = replay.act(action);
        return is_step(act) || act == Act::eat || act == Act::paint || act == Act::wipe;
    };
    const std::size_t begin = replay.end_of_move(move - 1);
    return going_on(attempt, replay.first(begin, replay.size(), changes_world).value_or(begin));
}

/// The buggle is done, but does not rest.
Finding no_rest(const Attempt& attempt) {
    const Replay& replay = attempt.replay;
    if (replay.log().ending == Ending::done) return restless(attempt);
    const std::int64_t last_move = replay.move_of(replay.size());
    if (const auto beyond = attempt.step_beyond_the_end(); beyond && replay.move_of(*beyond) < last_move)
        return going_on(attempt, *beyond);
    Finding finding = bad_ending(replay);
    if (finding.trouble == Trouble::refusal && last_move > 1 &&
        attempt.is_done(replay.after(replay.end_of_move(last_move - 1))))
        finding.mistake.detail +=
            " The buggle's work is done by then, but move() is still called, and should do nothing.";
    return finding;
}

std::vector<Finding> all_findings(const Attempt& attempt) {
    const Replay& replay = attempt.replay;
    if (replay.log().ending == Ending::stopped) return {bad_ending(replay)};
    if (attempt.forbidden) return {forbidden_action(replay, *attempt.forbidden)};

    std::optional<Finding> walk = walk_finding(attempt);
    if (!walk && !attempt.is_done(attempt.left)) walk = bad_ending(replay);
    if (walk) {
        walk->spoils_walk = walk->trouble != Trouble::ending && walk->trouble != Trouble::loop;
        return {std::move(*walk)};
    }
    std::vector<Finding> findings = paint_findings(attempt);
    if (std::ranges::count(findings, Trouble::going_on, &Finding::trouble) > 0) return findings;
    if (attempt.wrong_parts.contains(rests_part)) findings.push_back(no_rest(attempt));
    if (attempt.is_late && attempt.is_at_rest()) findings.push_back(too_slow(attempt));
    return findings;
}

}  // namespace

Mistake mistake_at(const Replay& replay, std::size_t action, Mistake named, std::string sentence,
                   std::string_view kind) {
    const std::int64_t move = replay.move_of(action);
    named.departure = {std::string(kind), std::move(sentence),
                       move > 0 ? formatted("This happens in move {}.", move) : ""};
    return named;
}

std::vector<Finding> findings_in(const Attempt& attempt) {
    if (attempt.wrong_parts.empty()) return {};
    const Replay& replay = attempt.replay;
    const std::size_t right_steps = replay.steps_along(attempt.right.route);
    std::vector<Finding> findings = all_findings(attempt);
    for (Finding& finding : findings) {
        std::size_t step = 0;
        for (; step < right_steps && replay.steps()[step].action < finding.action; ++step)
            finding.since = replay.steps()[step].action + 1;
        if (step < static_cast<std::size_t>(attempt.right.steps())) finding.way = attempt.right.route[step];
        if (finding.shown_actions == SIZE_MAX) finding.shown_actions = replay.end_of_move(attempt.moves);
    }
    return findings;
}

}  // namespace mazewalk::buggle
