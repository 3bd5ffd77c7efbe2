#include <algorithm>

#include "grader/mark/mark.hpp"

namespace mazewalk {
namespace {

/// Each run that passes a limit costs that whole limit, so such runs are rationed.
class Ration {
public:
    explicit Ration(const Plan& plan) : plan_(plan) {}

    bool gives_up_on(const Case& test) const {
        constexpr int least_runs = 4;
        // At another size one failure tells all, and none counts in a situation that fails at the base size.
        if (test.size() != plan_.base_size())
            return waste_in(test, test.size()) + waste_in(test, plan_.base_size()) > 0;
        const bool is_hopeless = !has_worked_ && runs_ >= least_runs;
        return waste_in(test, test.size()) >=
               (is_hopeless ? plan_.patience.if_nothing_works : plan_.patience.usual);
    }

    /// Whether a situation passes is decided with the whole limit, unless nothing has ever worked.
    bool is_short_with(const Case& test) const {
        constexpr int enough_hangs = 2;
        return hangs_ >= enough_hangs &&
               (!has_worked_ || test.size() != plan_.base_size() || waste_in(test, test.size()) > 0);
    }

    void note(const Trial& trial) {
        const Judgement& judgement = trial.judgement;
        const bool earns_a_part =
            judgement.wrong_parts.size() < plan_.rubric.levels[trial.test->level].parts.size();
        ++runs_;
        has_worked_ = has_worked_ || judgement.waste == 0 || earns_a_part;
        hangs_ += is_hang(trial.run.verdict) ? 1 : 0;
        waste_[{trial.test->situation, trial.test->size()}] += judgement.waste;
    }

private:
    double waste_in(const Case& test, int size) const {
        const auto found = waste_.find({test.situation, size});
        return found == waste_.end() ? 0 : found->second;
    }

    const Plan& plan_;
    bool has_worked_ = false;
    int runs_ = 0, hangs_ = 0;
    std::map<std::pair<std::string_view, int>, double> waste_;
};

class InputRunner {
public:
    InputRunner(Program& program, int worker) : program_(program), worker_(worker) {}

    Runs operator()(const Cases& cases, bool is_impatient) {
        const bool is_worth_a_batch =
            cases.size() > 1 && pause_ == 0 && !failed_in_a_batch_.contains(cases[0]);
        Runs runs = is_worth_a_batch ? trusted_ones_in_a_batch(cases, is_impatient) : Runs(1);
        if (runs[0]) return runs;
        pause_ = std::max(0, pause_ - 1);
        Invocation alone = cases[0]->invocation;
        alone.impatient = is_impatient;
        runs[0] = program_.run(worker_, alone, {});
        return runs;
    }

private:
    /// The first wrong run of each situation is made again alone; where starts are slow, the first two of
    /// all.
    void confirm(const Run& wrong, const Case& test) {
        constexpr int enough_slow_starts = 2;
        const bool is_needed = program_.is_slow_to_start()
                                   ? slow_starts_++ < enough_slow_starts
                                   : confirmed_.emplace(test.situation, test.size()).second;
        if (!is_needed || has_differed_alone_) return;
        const Run alone = program_.run(worker_, test.invocation, {});
        has_differed_alone_ = alone.verdict != wrong.verdict || alone.output != wrong.output ||
                              alone.ignored_input != wrong.ignored_input;
    }

    Runs trusted_ones_in_a_batch(const Cases& cases, bool is_impatient) {
        constexpr int starts_for_a_hang = 25;
        std::vector<Invocation> batch;
        for (const CasePtr& test : cases) {
            if (test->size() != cases[0]->size() || batch.size() == room_) break;
            batch.push_back(test->invocation);
            batch.back().impatient = is_impatient;
        }
        std::vector<Run> made = program_.run_batch(worker_, batch);
        // One run may spoil a whole batch, and would do so again.
        room_ = made.empty() ? std::max<std::size_t>(2, room_ / 8) : std::min(largest_batch, 8 * room_);
        made.resize(std::min(made.size(), batch.size()));
        const auto is_right = [&](std::size_t i) {
            return made[i].output == cases[i]->expected && !made[i].thrown;
        };
        for (std::size_t i = 0; i < made.size(); ++i)
            if (!is_right(i)) confirm(made[i], *cases[i]);
        Runs runs(batch.size());
        for (std::size_t i = 0; i < made.size(); ++i) {
            if (is_right(i) || !has_differed_alone_)
                runs[i] = std::move(made[i]);
            else
                failed_in_a_batch_.insert(cases[i]);
        }
        if (made.size() < batch.size()) {
            failed_in_a_batch_.insert(cases[made.size()]);
            // A batch that breaks off may have waited for a hang, and so may the next.
            if (!program_.is_slow_to_start()) pause_ = starts_for_a_hang;
        }
        return runs;
    }

    static constexpr std::size_t largest_batch = 300;

    Program& program_;
    int worker_;
    std::set<CasePtr> failed_in_a_batch_;
    std::set<std::pair<std::string, int>> confirmed_;
    std::size_t room_ = largest_batch;
    int pause_ = 0;  ///< So many runs are made alone before the next batch.
    int slow_starts_ = 0;
    bool has_differed_alone_ = false;
};

}  // namespace

Runner input_runner(Program& program, int worker) {
    return InputRunner(program, worker);
}

Tester::Tester(Examiner& examiner, const TrialsOf& earlier, int worker)
    : Tester(examiner.runner(examiner.program, worker),
             [&examiner, earlier, worker](const Case& test, const Run& run) {
                 Judgement judgement = examiner.judge(test, run);
                 if (!judgement.wrong_parts.empty())
                     examiner.allow_for_earlier_faults(test, run, judgement, earlier, worker);
                 return judgement;
             }) {}

Trial Tester::first_of(std::span<const CasePtr> cases, bool is_impatient,
                       const std::function<bool(const Case&)>& is_wanted) {
    constexpr std::size_t most_ahead = 1000;
    constexpr std::size_t kept_bytes = 2000;
    if (!run_ahead_.contains(cases[0])) {
        Cases coming = {cases[0]};
        for (const CasePtr& test : cases.first(std::min(cases.size(), most_ahead)).subspan(1))
            if (!run_ahead_.contains(test) && (!is_wanted || is_wanted(*test))) coming.push_back(test);
        for (std::size_t i = 0; std::optional<Run> & run : runner_(coming, is_impatient)) {
            if (run) run_ahead_.emplace(coming[i], std::move(*run));
            ++i;
        }
    }
    Trial trial{cases[0], std::move(run_ahead_.extract(cases[0]).mapped())};
    trial.judgement = judge_(*trial.test, trial.run);

    std::string& errors = trial.run.errors;
    errors = errors.substr(errors.size() - std::min(errors.size(), kept_bytes));
    if (!trial.has_ended()) trial.run.output = trial.run.output.substr(0, kept_bytes);
    return trial;
}

Trials run_level(const Plan& plan, std::size_t level, Program& program, Tester tester) {
    constexpr std::size_t most_kept_bytes = 8 << 20;
    Cases cases = plan.cases[level];
    std::erase_if(cases, [&](const CasePtr& test) {
        return test->size() != plan.base_size() && !program.can_be_resized_to(test->size());
    });

    Ration ration(plan);
    const auto is_wanted = [&](const Case& test) { return !ration.gives_up_on(test); };
    Trials trials;
    std::size_t kept_bytes = 0;
    for (auto test = cases.begin(); test != cases.end(); ++test) {
        if (!is_wanted(**test)) continue;
        Trial& trial = trials.emplace_back(
            tester.first_of({test, cases.end()}, ration.is_short_with(**test), is_wanted));
        ration.note(trial);

        // Of very long outputs, only the verdicts are kept.
        const bool is_exact = trial.judgement.is_exact;
        kept_bytes += is_exact ? 0 : trial.run.output.size();
        if (is_exact || kept_bytes > most_kept_bytes) std::string().swap(trial.run.output);
        if (!is_exact && kept_bytes > most_kept_bytes) trial.judgement.reading.reset();
    }
    return trials;
}

}  // namespace mazewalk
