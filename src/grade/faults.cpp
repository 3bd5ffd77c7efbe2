#include "grade/faults.hpp"

#include <algorithm>
#include <deque>
#include <tuple>

#include "diagnose/diagnosis.hpp"
#include "diagnose/shrink.hpp"
#include "exercise/built_in.hpp"
#include "grade/review.hpp"
#include "grade/verdicts.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

using sandbox::Verdict;

/// In the usual symbols, which pictures know. A wrong symbol must not pass for one of those.
Map in_usual_symbols(Map map, const Task& task) {
    const CellSymbols usual = usual_symbols(task.style());
    for (std::string& row : map.cells)
        for (char& symbol : row)
            symbol = contains(task.alphabet(), symbol)
                         ? task.symbols().translated(symbol, usual, symbol)
                         : usual.translated(symbol, {'?', '?', '?', '?', '?', '?'}, symbol);
    return map;
}

std::optional<MapPair> maps_of(const Sample& sample) {
    constexpr int most_cells = 2500;
    const Size size = sample.world().size();
    if (size.cells() > most_cells || !sample.expected().map.has_size(size) ||
        std::ssize(sample.actual().map.cells) != size.rows)
        return std::nullopt;
    const Task& task = sample.task();
    return MapPair{sample.world(), task.style(), in_usual_symbols(sample.expected().map, task),
                   in_usual_symbols(sample.actual().map, task)};
}

/// The trials that ended and were judged. Those on a map that an earlier fault has muddled say nothing about
/// rules, so they give way to clearer ones.
std::vector<const Trial*> worth_diagnosing(const std::vector<Trial>& trials) {
    const bool has_clear_failure = std::ranges::any_of(trials, [](const Trial& trial) {
        return trial.fails() && trial.sample && trial.sample->follows_rules();
    });
    std::vector<const Trial*> chosen;
    for (const Trial& trial : trials)
        if (trial.sample && trial.standing != Standing::left_out &&
            (trial.sample->follows_rules() || !has_clear_failure))
            chosen.push_back(&trial);
    return chosen;
}

std::vector<Sample> samples_of(const std::vector<const Trial*>& trials) {
    std::vector<Sample> samples;
    samples.reserve(trials.size());
    for (const Trial* trial : trials) samples.push_back(*trial->sample);
    return samples;
}

std::string end_of_errors(const Trial& trial) {
    constexpr std::size_t most_lines = 8;
    const std::vector<std::string_view> lines = split_lines(trim(trial.result.errors));
    if (lines.empty()) return "";
    return "On standard error it printed:\n" +
           printable_lines(join(std::span(lines).last(std::min(lines.size(), most_lines)), "\n"));
}

class FaultFinder {
public:
    FaultFinder(const LevelContext& context, const std::vector<Trial>& trials)
        : context_(context),
          plan_(context.plan()),
          task_(context.level.task),
          trials_(trials),
          diagnosed_(worth_diagnosing(trials)),
          diagnosis_(samples_of(diagnosed_)) {}

    std::vector<Fault> find() {
        add_breakdowns();
        mistakes_by_sample_.resize(diagnosed_.size());
        for (const Finding& finding : diagnosis_.findings())
            for (const std::size_t i : finding.samples) ++mistakes_by_sample_[i];
        for (const Finding& finding : diagnosis_.findings()) add_finding(finding);
        return std::move(faults_);
    }

private:
    /// Tests at the student's own size come first, since those need no rebuilding to try, and of them those
    /// on which no earlier fault shows.
    auto simplicity(const Trial& trial) const {
        const TestCase& test = *trial.test;
        return std::tuple(test.size != plan_.base_size, trial.standing, test.size, clutter_in(test.world()),
                          test.question->right.text.size());
    }

    std::optional<Hazard> hazard_in(const TestCase& test) const {
        if (task_.exercise().hints == Hints::map) return std::nullopt;
        return context_.program.inspect(context_.lane, {test.invocation()}, Checks::all).hazard;
    }

    Trial shrunk(const Trial& first, const std::function<bool(const Trial&)>& same_fault) {
        // Without any one of its walls, a maze breaks the handout's promises.
        if (task_.exercise().worlds == Worlds::mazes && !task_.exercise().other_situations) return first;
        const bool hangs = is_hang(first.result.verdict);
        int costly_runs_left = 12;
        Trial best = first;
        shrink(first.test->world(), [&](const World& world) {
            std::optional<TestCase> test =
                costly_runs_left > 0 ? context_.key.test_in(world, *first.test) : std::nullopt;
            // A buggle's world should keep the exercise's promises, or break them in the same way.
            if (!test || (task_.has_buggle() && test->situation != first.test->situation)) return false;
            Trial trial = context_.trial_of(*test, hangs);
            if (trial.passed_a_limit()) --costly_runs_left;
            if (trial.result.verdict != first.result.verdict || trial.standing > first.standing ||
                (first.sample && first.sample->follows_rules() != trial.sample->follows_rules()) ||
                !same_fault(trial))
                return false;
            best = std::move(trial);
            best.test = &smaller_tests_.emplace_back(std::move(*test));
            return true;
        });
        // Shrinking was impatient, so a hang that it found has to last the whole limit once.
        const bool unconfirmed = hangs && best.test != first.test && !diagnosed_.empty();
        return unconfirmed && !is_hang(Trial(*best.test, context_.program, context_.lane).result.verdict)
                   ? first
                   : best;
    }

    /// `check` is added only where it would give the same advice without the teacher's files.
    std::string command_for(const Trial& trial) const {
        const TestCase& test = *trial.test;
        const Level& level = task_.level();
        std::string command =
            formatted("printf '{}' > failing.txt && {}{} < failing.txt",
                      replace_all(task_.input(test.world()), "\n", "\\n"), context_.program.shell_command(),
                      level.number > 0 ? formatted(" -level {}", level.number) : "");
        if (!test.question->follows_rules || trial.standing == Standing::carried || !task_.is_as_built_in())
            return command;
        return command + formatted(" | mazewalk check {} failing.txt{}", level.command,
                                   test.size != built_in(task_.exercise().name)->size
                                       ? formatted(" --size {}", test.size)
                                       : "");
    }

    Fault& add(Mistake mistake, std::size_t tests, const Trial& trial) {
        constexpr std::size_t spare_bytes = 4000;
        const TestCase& test = *trial.test;
        const Sample sample = trial.sample ? *trial.sample : Sample(test.question, trial.result.output);
        Fault& fault =
            faults_.emplace_back(Fault{.mistake = std::move(mistake),
                                       .tests = static_cast<int>(tests),
                                       .size = test.size,
                                       .size_text = test.size > 0 ? plan_.size_text(test.size) : "",
                                       .needs_rebuilding = test.size != task_.exercise().size,
                                       .input = test.input});
        fault.expected =
            trial.standing == Standing::carried ? trial.carried_expected : sample.expected().text;
        fault.actual = trial.result.output.substr(0, 2 * fault.expected.size() + spare_bytes);
        fault.maps = maps_of(sample);
        fault.command = command_for(trial);
        return fault;
    }

    void add_breakdowns() {
        std::map<Verdict, std::vector<const Trial*>> by_verdict;
        for (const Trial& trial : trials_)
            if (trial.fails() && !trial.has_ended()) by_verdict[trial.result.verdict].push_back(&trial);
        for (const auto& [verdict, breakdowns] : by_verdict) {
            const Trial* simplest =
                std::ranges::min(breakdowns, {}, [&](const Trial* one) { return simplicity(*one); });
            const Trial shown = shrunk(*simplest, [](const Trial&) { return true; });
            Fault& fault =
                add(mistake_for(shown.result, context_.program.limits()), breakdowns.size(), shown);
            if (const std::optional<Hazard> hazard =
                    verdict == Verdict::crashed ? hazard_in(*shown.test) : std::nullopt)
                fault.explanation = hazard_sentence(*hazard, task_.exercise().hints);
        }
    }

    /// The finding's mistake, worded for this evidence, if that shows it beside at most `most_others`.
    std::optional<Mistake> shown_by(const Trial& trial, const Finding& finding,
                                    std::size_t most_others) const {
        std::vector<Mistake> mistakes = diagnosis_.mistakes_in(*trial.sample);
        const auto found = std::ranges::find_if(
            mistakes, [&](const Mistake& one) { return one.is_same_as(finding.mistake); });
        return found != mistakes.end() && mistakes.size() - 1 <= most_others
                   ? std::optional(std::move(*found))
                   : std::nullopt;
    }

    void add_finding(const Finding& finding) {
        // A map is clearest where the program's other mistakes do not show.
        const std::size_t clearest = std::ranges::min(finding.samples, {}, [&](std::size_t i) {
            const Trial& trial = *diagnosed_[i];
            return std::tuple(trial.test->size != plan_.base_size, mistakes_by_sample_[i], simplicity(trial));
        });
        const std::size_t others = diagnosis_.mistakes_in(*diagnosed_[clearest]->sample).size() - 1;
        const Trial shown = shrunk(*diagnosed_[clearest], [&](const Trial& trial) {
            return shown_by(trial, finding, others).has_value();
        });
        const std::size_t tests = finding.samples.size() + finding.consequences;
        Mistake mistake = shown_by(shown, finding, others).value_or(finding.mistake);
        if (mistake.id.empty()) mistake = name_by_circumstance(std::move(mistake), tests, *shown.test);
        const bool is_about_the_walk = !mistake.layout_only;
        Fault& fault = add(std::move(mistake), tests, shown);
        if (is_about_the_walk) fault.explanation = diagnosis_.parting_step(*shown.sample);
        if (trim(shown.result.output).empty()) fault.explanation = end_of_errors(shown);
    }

    Mistake name_by_circumstance(Mistake mistake, std::size_t tests, const TestCase& shown) const {
        constexpr std::size_t enough_tests = 5;
        const std::optional<Hazard> hazard = hazard_in(shown);
        const std::string sentence = hazard ? hazard_sentence(*hazard, task_.exercise().hints) : "";
        if (hazard && hazard->is_out_of_bounds)
            return {"out-of-bounds", "reading or writing outside an array", sentence};
        const bool right_at_base = std::ranges::none_of(trials_, [&](const Trial& trial) {
            return trial.test->size == plan_.base_size && trial.fails();
        });
        // Where the rules do not give the teacher's output, it may be the teacher's that assumes a size.
        if (shown.question->follows_rules && right_at_base && tests >= enough_tests)
            mistake = {
                "other-size", "wrong only at another size",
                formatted(
                    "It is right with {}. Look for a number that should be {}, or that assumes one digit.",
                    plan_.size_text(plan_.base_size), task_.exercise().building.size_macro)};
        if (hazard) mistake.detail += (mistake.detail.empty() ? "" : " ") + sentence;
        return mistake;
    }

    const LevelContext& context_;
    const Plan& plan_;
    const Task& task_;
    const std::vector<Trial>& trials_;
    std::vector<const Trial*> diagnosed_;
    Diagnosis diagnosis_;
    std::vector<int> mistakes_by_sample_;
    std::deque<TestCase> smaller_tests_;
    std::vector<Fault> faults_;
};

}  // namespace

std::vector<Fault> find_faults(const LevelContext& context, const std::vector<Trial>& trials) {
    return FaultFinder(context, trials).find();
}

}  // namespace mazewalk
