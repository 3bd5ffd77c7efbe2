#include "grader/repair/verification.hpp"

#include <algorithm>
#include <future>

#include "exercises/old/batches.hpp"
#include "exercises/walks/diagnose/output_mistakes.hpp"
#include "grader/explain/review.hpp"
#include "grader/mark/build.hpp"
#include "support/parallel.hpp"

namespace mazewalk {
namespace {

class Verification {
public:
    Verification(const Marked& marked, Program& edited)
        : marked_(marked), plan_(marked.key.plan()), edited_(edited) {}

    std::optional<Objection> to_claim(std::size_t level, int worker) const {
        std::vector<TestCase> tests = plan_.levels[level].tests;
        std::ranges::copy(marked_.key.fresh_tests(level), std::back_inserter(tests));
        std::erase_if(tests, [&](const TestCase& test) {
            return test.size != plan_.base_size && !marked_.program.can_be_resized_to(test.size);
        });
        std::ranges::stable_sort(tests, {}, [&](const TestCase& test) {
            return std::pair(test.size != plan_.base_size, test.size);
        });
        Batches batches(edited_, worker, tests);
        for (const TestCase& test : tests) {
            const Trial trial = trial_of(test, batches, worker);
            if (!trial.sample || !marked_.accepts(*trial.sample))
                return Objection{level,
                                 test.size != plan_.base_size ? std::optional(test.size) : std::nullopt};
        }
        return is_sound(tests, worker) ? std::nullopt : std::optional(Objection{level});
    }

    std::optional<Objection> to_the_rest_of(std::size_t level, int worker) const {
        std::vector<TestCase> tests;
        std::vector<const Trial*> passed;
        for (const Trial& trial : marked_.trials[level]) {
            if (!trial.wrong_parts.empty() || trial.standing == Standing::left_out) continue;
            tests.push_back(*trial.test);
            passed.push_back(&trial);
        }
        Batches batches(edited_, worker, tests);
        for (std::size_t i = 0; i < tests.size(); ++i)
            if (is_lost(*passed[i], trial_of(tests[i], batches, worker), worker)) return Objection{level};
        // Levels share code. One that had undefined behaviour before is not said to be mended.
        std::erase_if(tests, [](const TestCase& test) { return !test.is_telling; });
        return marked_.inspections[level].undefined || is_sound(tests, worker)
                   ? std::nullopt
                   : std::optional(Objection{level});
    }

private:
    Trial trial_of(const TestCase& test, Batches& batches, int worker) const {
        std::optional<Trial> batched = batches.trial_of(test);
        return batched ? std::move(*batched) : Trial(test, edited_, worker);
    }

    bool is_lost(const Trial& before, const Trial& after, int worker) const {
        if (!after.sample) return true;
        if (before.standing == Standing::plain)
            return after.fails() || (before.sample && before.sample->is_exact() && !after.sample->is_exact());
        // A test that passed on the program's own wrong map may stay as it was.
        const std::optional<Sample> printed =
            after.fails() ? Trial(*before.test, marked_.program, worker).sample : after.sample;
        return !printed || !printed->actual().has_same_content(after.sample->actual());
    }

    /// A check stops at the first undefined behaviour, so an old one could hide a new one. None may be left.
    bool is_sound(const std::vector<TestCase>& tests, int worker) const {
        // In a longer batch, what each run prints would crowd out the sanitizer's report.
        constexpr std::size_t most_in_a_batch = 500;
        for (const int size : std::set{plan_.base_size, std::ranges::max(plan_.sizes())}) {
            std::vector<std::vector<Invocation>> batches;
            for (const TestCase& test : tests) {
                if (test.size != size) continue;
                if (batches.empty() || batches.back().size() == most_in_a_batch) batches.emplace_back();
                batches.back().push_back(test.invocation());
            }
            const Checks checks = size == plan_.base_size ? Checks::all : Checks::strays_only;
            for (const std::vector<Invocation>& runs : batches)
                if (const Inspection found = edited_.inspect(worker, runs, checks);
                    found.undefined || !found.is_whole)
                    return false;
        }
        return true;
    }

    const Marked& marked_;
    const Plan& plan_;
    Program& edited_;
};

}  // namespace

bool Marked::accepts(const Sample& sample) const {
    return sample.is_exact() ||
           (ignore_space && sample.content_is_right() && differs_only_at_line_ends(sample));
}

std::optional<Objection> verify(const Marked& marked, const SourceFiles& edited,
                                const std::set<std::size_t>& levels) {
    const Plan& plan = marked.key.plan();
    const std::unique_ptr<Program> program = marked.program.workbench()->edited(edited);
    build_for(plan, *program);
    if (!program->is_built(plan.base_size) || std::ranges::any_of(plan.sizes(), [&](int size) {
            return marked.program.can_be_resized_to(size) && !program->can_be_resized_to(size);
        }))
        return Objection{*levels.rbegin()};

    const Verification verification(marked, *program);
    std::vector<std::optional<Objection>> objections(plan.levels.size());
    const std::future<void> prepared = prepare_inspections(plan, *program, marked.workers);
    parallel_for(objections.size(), marked.workers, [&](std::size_t level, int worker) {
        objections[level] = levels.contains(level) ? verification.to_claim(level, worker)
                                                   : verification.to_the_rest_of(level, worker);
    });
    const auto first = std::ranges::find_if(objections, &std::optional<Objection>::has_value);
    return first == objections.end() ? std::nullopt : *first;
}

}  // namespace mazewalk
