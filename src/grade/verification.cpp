#include "grade/verification.hpp"

#include <algorithm>
#include <future>

#include "diagnose/layout_faults.hpp"
#include "grade/batches.hpp"
#include "grade/review.hpp"
#include "grade/sizing.hpp"
#include "support/parallel.hpp"

namespace mazewalk {
namespace {

class Verification {
public:
    Verification(const Marked& marked, Program& edited)
        : marked_(marked), plan_(marked.key.plan()), edited_(edited) {}

    std::optional<Objection> to_claim(std::size_t level, int lane) const {
        std::vector<TestCase> tests = plan_.levels[level].tests;
        std::ranges::copy(marked_.key.fresh_tests(level), std::back_inserter(tests));
        std::erase_if(tests, [&](const TestCase& test) {
            return test.size != plan_.base_size && !marked_.program.can_be_resized_to(test.size);
        });
        std::ranges::stable_sort(tests, {}, [&](const TestCase& test) {
            return std::pair(test.size != plan_.base_size, test.size);
        });
        Batches batches(edited_, lane, tests);
        for (const TestCase& test : tests) {
            const Trial trial = trial_of(test, batches, lane);
            if (!trial.sample || !marked_.accepts(*trial.sample))
                return Objection{level,
                                 test.size != plan_.base_size ? std::optional(test.size) : std::nullopt};
        }
        return is_sound(tests, lane) ? std::nullopt : std::optional(Objection{level});
    }

    std::optional<Objection> to_the_rest_of(std::size_t level, int lane) const {
        std::vector<TestCase> tests;
        std::vector<const Trial*> passed;
        for (const Trial& trial : marked_.trials[level]) {
            if (!trial.wrong_parts.empty() || trial.standing == Standing::left_out) continue;
            tests.push_back(*trial.test);
            passed.push_back(&trial);
        }
        Batches batches(edited_, lane, tests);
        for (std::size_t i = 0; i < tests.size(); ++i)
            if (is_lost(*passed[i], trial_of(tests[i], batches, lane), lane)) return Objection{level};
        // Levels share code. One that had undefined behaviour before is not said to be mended.
        std::erase_if(tests, [](const TestCase& test) { return !test.is_telling; });
        return marked_.inspections[level].hazard || is_sound(tests, lane) ? std::nullopt
                                                                          : std::optional(Objection{level});
    }

private:
    Trial trial_of(const TestCase& test, Batches& batches, int lane) const {
        std::optional<Trial> batched = batches.trial_of(test);
        return batched ? std::move(*batched) : Trial(test, edited_, lane);
    }

    bool is_lost(const Trial& before, const Trial& after, int lane) const {
        if (!after.sample) return true;
        if (before.standing == Standing::plain)
            return after.fails() || (before.sample && before.sample->is_exact() && !after.sample->is_exact());
        // A test that passed on the program's own wrong map may stay as it was.
        const std::optional<Sample> printed =
            after.fails() ? Trial(*before.test, marked_.program, lane).sample : after.sample;
        return !printed || !printed->actual().has_same_content(after.sample->actual());
    }

    /// A check stops at the first undefined behaviour, so an old one could hide a new one. None may be left.
    bool is_sound(const std::vector<TestCase>& tests, int lane) const {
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
                if (const Inspection found = edited_.inspect(lane, runs, checks);
                    found.hazard || !found.is_whole)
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
    const std::future<void> prepared = prepare_inspections(plan, *program, marked.lanes);
    parallel_for(objections.size(), marked.lanes, [&](std::size_t level, int lane) {
        objections[level] = levels.contains(level) ? verification.to_claim(level, lane)
                                                   : verification.to_the_rest_of(level, lane);
    });
    const auto first = std::ranges::find_if(objections, &std::optional<Objection>::has_value);
    return first == objections.end() ? std::nullopt : *first;
}

}  // namespace mazewalk
