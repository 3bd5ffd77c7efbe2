#include "grader/mark/run.hpp"

#include <map>

#include "exercises/old/batches.hpp"
#include "exercises/old/verdicts.hpp"

namespace mazewalk {
namespace {

/// Each run that passes a limit costs that whole limit, so such runs are rationed.
class Patience {
public:
    explicit Patience(int base_size) : base_size_(base_size) {}

    bool gives_up_on(const TestCase& test) const {
        constexpr int enough_to_tell_a_fraction = 5;
        // At another size one failure tells all, and none counts in a situation that fails at the base size.
        if (test.size != base_size_)
            return passed_limits(test, test.size) + passed_limits(test, base_size_) > 0;
        return passed_limits(test, base_size_) >= (has_ended_ ? enough_to_tell_a_fraction : 1);
    }

    /// Whether a situation passes is decided with the whole limit, unless nothing has ever ended.
    bool is_short_with(const TestCase& test) const {
        constexpr int enough_hangs = 2;
        return hangs_ >= enough_hangs &&
               (!has_ended_ || test.size != base_size_ || passed_limits(test, base_size_) > 0);
    }

    void note(const Trial& trial) {
        has_ended_ = has_ended_ || trial.has_ended();
        hangs_ += is_hang(trial.result.verdict) ? 1 : 0;
        if (trial.passed_a_limit()) ++passed_limits_[{trial.test->situation, trial.test->size}];
    }

private:
    int passed_limits(const TestCase& test, int size) const {
        const auto found = passed_limits_.find({test.situation, size});
        return found == passed_limits_.end() ? 0 : found->second;
    }

    int base_size_;
    bool has_ended_ = false;
    int hangs_ = 0;
    std::map<std::pair<std::string_view, int>, int> passed_limits_;
};

}  // namespace

Trial LevelContext::trial_of(const TestCase& test, bool impatient) const {
    Trial trial(test, program, worker, impatient);
    carried.allow_for(trial, worker);
    return trial;
}

std::vector<Trial> run_level(const LevelContext& context) {
    constexpr std::size_t most_kept_bytes = 8 << 20;
    const int base_size = context.plan().base_size;
    Patience patience(base_size);
    Batches batches(context.program, context.worker, context.level.tests);
    std::vector<Trial> trials;
    std::size_t kept_bytes = 0;
    for (const TestCase& test : context.level.tests) {
        if (test.size != base_size && !context.program.can_be_resized_to(test.size)) continue;
        if (patience.gives_up_on(test)) continue;
        std::optional<Trial> batched = batches.trial_of(test);
        Trial& trial = trials.emplace_back(batched ? std::move(*batched)
                                                   : context.trial_of(test, patience.is_short_with(test)));
        patience.note(trial);
        const bool is_exact = trial.sample && trial.sample->is_exact();
        kept_bytes += is_exact ? 0 : trial.result.output.size();
        if (is_exact || kept_bytes > most_kept_bytes)
            trial.result.output = trial.carried_expected = std::string();
        if (!is_exact && kept_bytes > most_kept_bytes) trial.sample.reset();
    }
    return trials;
}

}  // namespace mazewalk
