#include "exercises/old/buggle_marking.hpp"

#include <algorithm>

#include "exercises/old/buggle_attempts.hpp"
#include "exercises/old/buggle_faults.hpp"
#include "exercises/walks/situations.hpp"
#include "grader/mark/score.hpp"

namespace mazewalk {
namespace {

/// The situations take turns in a plan, so its first tests are spread evenly.
std::vector<WalkedWorld> tests_for_a_class(const LevelPlan& level) {
    constexpr std::size_t enough = 300;
    std::vector<WalkedWorld> tests;
    for (const TestCase& test : level.tests) {
        if (tests.size() >= enough && !test.is_telling) continue;
        WalkedWorld made = walked(level.task, test.world());
        if (keeps_promises(made.world, *made.walk)) tests.push_back(std::move(made));
    }
    if (tests.empty())
        throw Error(
            "a Java class is marked only in worlds that keep the handout's promises, and the tests have "
            "none; make some with 'mazewalk generate trail' or 'maze'");
    return tests;
}

void count(SituationResult& situation, const Parts& wrong_parts) {
    ++situation.tests;
    for (const Part part : wrong_parts) ++situation.failures[part];
}

}  // namespace

void mark_buggle(const Plan& plan, std::uint64_t seed, Program& program, Result& result,
                 const Checkpoint& checkpoint) {
    constexpr int most_time_outs = 3;
    const Task& task = plan.levels[0].task;
    const std::vector<WalkedWorld> tests = tests_for_a_class(plan.levels[0]);
    LevelResult& level = result.levels[0];
    level.parts = task.level().scaled_java_parts();
    for (const WalkedWorld& test : tests)
        if (std::ranges::count(level.situations, test.situation, &SituationResult::name) == 0)
            level.situations.push_back({test.situation});

    bool has_acted = false;
    bool has_broken_down = false;
    bool has_rules = false;
    std::vector<Sighting> sightings;
    const auto take = [&](const WalkedWorld& test, const buggle::Attempt& attempt) {
        count(*std::ranges::find(level.situations, test.situation, &SituationResult::name),
              attempt.wrong_parts);
        has_acted = has_acted || !attempt.replay.moves_that_change().empty();
        has_broken_down =
            has_broken_down || attempt.forbidden || attempt.replay.log().ending != buggle::Ending::done;
        has_rules = has_rules || std::ranges::any_of(attempt.replay.log().actions, buggle::is_question,
                                                     &buggle::Action::act);
        add_sightings(sightings, attempt, test);
    };
    attempt_all(task, tests, program, most_time_outs, take);
    for (const SituationResult& situation : level.situations) result.runs += situation.tests;

    level.state =
        has_acted || has_broken_down || sightings.empty() ? LevelState::tested : LevelState::shows_no_walk;
    // Sitting still is right where the buggle starts on the bagel, but it is no work.
    if (has_acted || sightings.empty())
        award_marks(level, {});
    else
        level.summary =
            "In no world does a move leave your buggle in another cell, or a bagel eaten, or a cell painted.";
    checkpoint(result, "faults or lines");
    if (level.state == LevelState::shows_no_walk && !has_rules)
        level.summary += " A Mover's rules go in move(), and a TickBuggle's in tick().";
    else
        level.faults = buggle_faults(task, std::move(sightings), seed, program);
}

}  // namespace mazewalk
