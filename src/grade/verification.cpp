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
        std::vector<Trial> trials;
        for (const TestCase& test : tests) {
            const Trial& trial = trials.emplace_back(trial_of(test, batches, lane));
            if (!trial.sample || !marked_.accepts(*trial.sample))
                return Objection{level,
                                 test.size != plan_.base_size ? std::optional(test.size) : std::nullopt};
        }
        const std::optional<Hazard> hazard = inspect_level(plan_, edited_, lane, trials).hazard;
        return hazard && !was_there_before(*hazard) ? std::optional(Objection{level}) : std::nullopt;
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
        return std::nullopt;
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

    /// A harmless stray read may stay. A fix never rests on a value that was not set.
    bool was_there_before(const Hazard& hazard) const {
        return hazard.is_out_of_bounds &&
               std::ranges::any_of(marked_.inspections, [&](const Inspection& before) {
                   return before.hazard && before.hazard->code == hazard.code;
               });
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
