#include <algorithm>

#include "grader/repair/hints.hpp"
#include "support/parallel.hpp"

namespace mazewalk {
namespace {

class Verification {
public:
    Verification(Examiner& examiner, Program& edited)
        : examiner_(examiner), plan_(examiner.plan), edited_(edited) {}

    /// Checks a level that is said to be mended.
    std::optional<Objection> objection_to_claim(std::size_t level, int worker) const {
        const int base = plan_.base_size();
        Cases cases = plan_.cases[level];
        std::ranges::copy(examiner_.fresh_cases(level), std::back_inserter(cases));
        std::erase_if(cases, [&](const CasePtr& test) {
            return test->size() != base && !examiner_.program.can_be_resized_to(test->size());
        });
        std::ranges::stable_sort(
            cases, {}, [&](const CasePtr& test) { return std::pair(test->size() != base, test->size()); });

        Tester tester(examiner_.runner(edited_, worker), examiner_.as_judge());
        for (auto test = cases.begin(); test != cases.end(); ++test)
            if (!tester.first_of({test, cases.end()}).judgement.costs_nothing())
                return Objection{level,
                                 (*test)->size() != base ? std::optional((*test)->size()) : std::nullopt};
        return is_sound(cases, worker) ? std::nullopt : std::optional(Objection{level});
    }

    /// Checks a level that is not said to be mended. One that had undefined behaviour before may keep it.
    bool keeps_what_passed(const Trials& trials, bool was_sound, int worker) const {
        Cases cases;
        std::vector<const Trial*> passed;
        for (const Trial& trial : trials) {
            if (!trial.judgement.wrong_parts.empty() || trial.is_left_out()) continue;
            cases.push_back(trial.test);
            passed.push_back(&trial);
        }
        Tester tester(examiner_.runner(edited_, worker), examiner_.as_judge());
        for (std::size_t i = 0; i < cases.size(); ++i)
            if (is_lost(*passed[i], tester.first_of(std::span(cases).subspan(i)), worker)) return false;
        std::erase_if(cases, [](const CasePtr& test) { return !test->is_telling; });
        return !was_sound || is_sound(cases, worker);
    }

private:
    bool is_lost(const Trial& before, const Trial& after, int worker) const {
        if (before.judgement.standing == Standing::plain)
            return after.fails() || (before.judgement.is_exact && !after.judgement.is_exact);
        // A test that passed only because an earlier fault was allowed for may stay as it was.
        return !after.has_ended() ||
               (after.fails() &&
                after.run.output != examiner_.program.run(worker, before.test->invocation, {}).output);
    }

    /// A check stops at the first undefined behaviour, so an old one could hide a new one. None may be left.
    bool is_sound(const Cases& cases, int worker) const {
        // In a longer batch, what each run prints would crowd out the sanitizer's report.
        constexpr std::size_t most_in_a_batch = 500;
        for (const int size : std::set{plan_.base_size(), std::ranges::max(plan_.sizes())}) {
            std::vector<std::vector<Invocation>> batches;
            for (const CasePtr& test : cases) {
                if (test->size() != size) continue;
                if (batches.empty() || batches.back().size() == most_in_a_batch) batches.emplace_back();
                batches.back().push_back(test->invocation);
            }
            const Checks checks = size == plan_.base_size() ? Checks::all : Checks::strays_only;
            for (const std::vector<Invocation>& runs : batches)
                if (const Inspection found = edited_.inspect(worker, runs, checks);
                    found.undefined || !found.is_whole)
                    return false;
        }
        return true;
    }

    Examiner& examiner_;
    const Plan& plan_;
    Program& edited_;
};

}  // namespace

std::optional<Objection> verify(const SourceFiles& edited, const std::set<std::size_t>& levels,
                                Examiner& examiner, const MarkedLevels& marked,
                                const Explanation& explanation) {
    const Plan& plan = examiner.plan;
    const std::unique_ptr<Program> program = examiner.program.workbench()->edited(edited);
    CheckedSizes checked = usual_checks(plan);
    checked.emplace_back(Checks::strays_only, plan.base_size());
    build_for(plan, *program, examiner.as_judge(), checked);
    const auto is_no_longer_built = [&](int size) {
        return examiner.program.can_be_resized_to(size) && !program->can_be_resized_to(size);
    };
    if (!program->is_built(plan.base_size()) || std::ranges::any_of(plan.sizes(), is_no_longer_built))
        return Objection{*levels.rbegin()};

    const Verification verification(examiner, *program);
    std::vector<std::optional<Objection>> objections(marked.size());
    parallel_for(marked.size(), program->workers(), [&](std::size_t level, int worker) {
        if (levels.contains(level))
            objections[level] = verification.objection_to_claim(level, worker);
        else if (!verification.keeps_what_passed(marked[level].trials,
                                                 !explanation.levels[level].inspection.undefined, worker))
            objections[level] = {level};
    });
    const auto first = std::ranges::find_if(objections, &std::optional<Objection>::has_value);
    return first == objections.end() ? std::nullopt : *first;
}

}  // namespace mazewalk
