#include "grader/mark/mark.hpp"

#include <algorithm>
#include <chrono>
#include <future>

#include "support/parallel.hpp"

namespace mazewalk {
namespace {

/// Another size tells something new only in a situation that passes at the base size.
Trials with_foregone_ones_flagged(Trials trials, int base_size) {
    const std::vector<Score::OfSituation> situations = situations_in(trials, base_size);
    const bool all_pass = std::ranges::all_of(situations, &Score::OfSituation::passed);
    for (Trial& trial : trials) {
        // A teacher's suite may have a situation at another size alone.
        const auto situation =
            std::ranges::find(situations, trial.test->situation, &Score::OfSituation::name);
        trial.is_foregone = trial.test->size() != base_size &&
                            !(situation == situations.end() ? all_pass : situation->passed());
    }
    return trials;
}

}  // namespace

std::vector<int> Plan::sizes() const {
    std::vector<int> all = {base_size()};
    for (const Cases& level : cases)
        for (const CasePtr& test : level)
            if (std::ranges::count(all, test->size()) == 0) all.push_back(test->size());
    return all;
}

MarkedLevels mark_levels(Examiner& examiner) {
    const Plan& plan = examiner.plan;
    MarkedLevels levels(plan.cases.size());

    // Levels start in order, and one that fails a test waits only for those before it.
    std::vector<std::packaged_task<void(int)>> jobs;
    std::vector<std::shared_future<void>> finished;
    const TrialsOf trials_of = [&](std::size_t level) -> const Trials& {
        std::shared_future(finished[level]).get();
        return levels[level].trials;
    };
    for (std::size_t i = 0; i < levels.size(); ++i) {
        jobs.emplace_back([&, i](int worker) {
            const auto start = std::chrono::steady_clock::now();
            levels[i].trials = with_foregone_ones_flagged(
                run_level(plan, i, examiner.program, {examiner, trials_of, worker}), plan.base_size());
            levels[i].seconds =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        });
        finished.emplace_back(jobs.back().get_future());
    }
    parallel_for(jobs.size(), examiner.program.workers(), [&](std::size_t i, int worker) {
        jobs[i](worker);
        trials_of(i);
    });

    Charges charges{plan.rubric.policy.layout_cost, size_has_no_name(plan, examiner.program)};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        auto& [trials, overview, score, runs, seconds] = levels[i];
        runs = std::ssize(trials);
        overview = trials.empty() ? Overview{LevelState::no_tests, false} : examiner.overview(i, trials_of);
        std::erase_if(trials, [](const Trial& trial) { return trial.is_foregone; });
        score = score_of(plan, i, trials, overview, charges);
        charges.layout_cost -= score.layout_deduction;
    }
    return levels;
}

}  // namespace mazewalk
