#include "exercises/old/buggle_attempts.hpp"

namespace mazewalk {
namespace {

constexpr int cost_of_a_time_out = 4;

int cost_of(buggle::Ending ending) {
    using buggle::Ending;
    if (ending == Ending::exit || ending == Ending::threads) return 1;
    return ending == Ending::hang || ending == Ending::sleep || ending == Ending::memory ||
                   ending == Ending::stopped
               ? cost_of_a_time_out
               : 0;
}

}  // namespace

void attempt_all(const Task& task, std::span<const WalkedWorld> tests, Program& program, int most_time_outs,
                 const std::function<void(const WalkedWorld&, const buggle::Attempt&)>& take) {
    std::vector<const WalkedWorld*> waiting;
    waiting.reserve(tests.size());
    for (const WalkedWorld& test : tests) waiting.push_back(&test);
    // The further moves would take most of the time, so a world is run again with them only if it needs them.
    for (const bool is_slow : {false, true}) {
        const std::vector<const WalkedWorld*> round = std::exchange(waiting, {});
        std::vector<BuggleOrder> orders;
        orders.reserve(round.size());
        for (const WalkedWorld* test : round)
            orders.push_back({&test->world, buggle::moves_while_marking(task, test->world, is_slow)});
        std::map<std::string_view, int> costs;
        const auto is_wanted = [&](std::size_t i) {
            return costs[round[i]->situation] < most_time_outs * cost_of_a_time_out;
        };
        const auto judge = [&](std::size_t i, buggle::Log log) {
            costs[round[i]->situation] += cost_of(log.ending);
            const buggle::Attempt attempt(task, *round[i], std::move(log));
            if (!is_slow && attempt.is_unfinished && !attempt.forbidden &&
                attempt.replay.log().ending == buggle::Ending::done)
                waiting.push_back(round[i]);
            else
                take(*round[i], attempt);
        };
        run_buggle(program, orders, {.is_wanted = is_wanted, .take = judge});
    }
}

}  // namespace mazewalk
