#include "grade/faults.hpp"

#include <algorithm>
#include <tuple>

#include "diagnose/diagnosis.hpp"
#include "diagnose/shrink.hpp"
#include "exercise/built_in.hpp"
#include "grade/verdicts.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using sandbox::RunResult;
using sandbox::Verdict;

/// A test and what the program did on it.
struct Evidence {
    TestCase test;
    RunResult result;

    Sample sample() const { return {test.question, result.output}; }
};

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

class FaultFinder {
public:
    FaultFinder(const LevelContext& context, const LevelRun& run)
        : context_(context),
          plan_(context.plan()),
          task_(context.level.task),
          run_(run),
          diagnosis_(run.samples) {}

    std::vector<Fault> find() {
        if (!run_.unbuilt.empty()) add_unbuilt();
        add_breakdowns();
        mistakes_by_sample_.resize(run_.samples.size());
        for (const Finding& finding : diagnosis_.findings())
            for (const std::size_t i : finding.samples) ++mistakes_by_sample_[i];
        for (const Finding& finding : diagnosis_.findings()) add_finding(finding);
        return std::move(faults_);
    }

private:
    /// Tests at the student's own size come first, since those need no rebuilding to try.
    auto simplicity(const TestCase& test) const {
        return std::tuple(test.size != plan_.base_size, test.size, clutter_in(test.world()),
                          test.question->right.text.size());
    }

    RunResult run(const Invocation& invocation) const {
        return context_.program.run(context_.lane, invocation, {});
    }

    Inspection inspect(const TestCase& test) const {
        return task_.exercise().hints == Hints::map
                   ? Inspection{}
                   : context_.program.inspect(context_.lane, test.invocation());
    }

    Evidence shrunk(const Evidence& first, const std::function<bool(const Evidence&)>& same_fault) const {
        int costly_runs_left = 12;
        Evidence best = first;
        shrink(first.test.world(), [&](const World& world) {
            const std::optional<TestCase> test =
                costly_runs_left > 0 ? context_.key.test_in(world, first.test) : std::nullopt;
            // A buggle's world should keep the exercise's promises, or break them in the same way.
            if (!test || (task_.has_buggle() && test->group != first.test.group)) return false;
            Invocation invocation = test->invocation();
            invocation.impatient = is_hang(first.result.verdict);
            Evidence trial{*test, run(invocation)};
            if (trial.result.verdict != Verdict::exited && trial.result.verdict != Verdict::crashed)
                --costly_runs_left;
            if (trial.result.verdict != first.result.verdict || !same_fault(trial)) return false;
            best = std::move(trial);
            return true;
        });
        // Shrinking was impatient, so a hang that it found has to last the whole limit once.
        const bool unconfirmed =
            is_hang(first.result.verdict) && best.test.input != first.test.input && !run_.samples.empty();
        return unconfirmed && !is_hang(run(best.test.invocation()).verdict) ? first : best;
    }

    /// `check` is added only where it would give the same advice without the teacher's files.
    std::string command_for(const TestCase& test) const {
        const Level& level = task_.level();
        std::string command =
            formatted("printf '{}' > failing.txt && {}{} < failing.txt",
                      replace_all(task_.input(test.world()), "\n", "\\n"), context_.program.shell_command(),
                      level.number > 0 ? formatted(" -level {}", level.number) : "");
        if (!test.question->follows_rules || !task_.is_as_built_in()) return command;
        return command + formatted(" | mazewalk check {} failing.txt{}", level.command,
                                   test.size != built_in(task_.exercise().name)->size
                                       ? formatted(" --size {}", test.size)
                                       : "");
    }

    Fault& add(Mistake mistake, std::size_t tests, int size) {
        return faults_.emplace_back(Fault{.mistake = std::move(mistake),
                                          .tests = static_cast<int>(tests),
                                          .size = size,
                                          .size_text = size > 0 ? plan_.size_text(size) : "",
                                          .needs_rebuilding = size != task_.exercise().size});
    }

    Fault& add(Mistake mistake, std::size_t tests, const Evidence& evidence) {
        constexpr std::size_t spare_bytes = 4000;
        const Sample sample = evidence.sample();
        Fault& fault = add(std::move(mistake), tests, evidence.test.size);
        fault.input = evidence.test.input;
        fault.expected = sample.expected().text;
        fault.actual = evidence.result.output.substr(0, 2 * fault.expected.size() + spare_bytes);
        fault.maps = maps_of(sample);
        fault.command = command_for(evidence.test);
        return fault;
    }

    void add_unbuilt() {
        const int size = run_.unbuilt[0]->size;
        const Mistake mistake = {"does-not-compile", "a source that does not compile at another size",
                                 formatted("With {} the compiler says:", plan_.size_text(size))};
        add(mistake, run_.unbuilt.size(), size).explanation = context_.program.compiler_output(size);
    }

    void add_breakdowns() {
        std::map<Verdict, std::vector<const Breakdown*>> by_verdict;
        for (const Breakdown& breakdown : run_.breakdowns)
            by_verdict[breakdown.result.verdict].push_back(&breakdown);
        for (const auto& [verdict, breakdowns] : by_verdict) {
            const Breakdown* simplest = std::ranges::min(
                breakdowns, {}, [&](const Breakdown* one) { return simplicity(*one->test); });
            const Evidence evidence =
                shrunk({*simplest->test, simplest->result}, [](const Evidence&) { return true; });
            Fault& fault =
                add(mistake_for(evidence.result, context_.program.limits()), breakdowns.size(), evidence);
            if (verdict == Verdict::crashed) fault.explanation = inspect(evidence.test).sentence;
        }
    }

    /// The finding's mistake, worded for this evidence, if that shows it beside at most `most_others`.
    std::optional<Mistake> shown_by(const Evidence& evidence, const Finding& finding,
                                    std::size_t most_others) const {
        std::vector<Mistake> mistakes = diagnosis_.mistakes_in(evidence.sample());
        const auto found = std::ranges::find_if(
            mistakes, [&](const Mistake& one) { return one.is_same_as(finding.mistake); });
        return found != mistakes.end() && mistakes.size() - 1 <= most_others
                   ? std::optional(std::move(*found))
                   : std::nullopt;
    }

    void add_finding(const Finding& finding) {
        // A map is clearest where the program's other mistakes do not show.
        const std::size_t clearest = std::ranges::min(finding.samples, {}, [&](std::size_t i) {
            const TestCase& test = *run_.sampled[i];
            return std::tuple(test.size != plan_.base_size, mistakes_by_sample_[i], simplicity(test));
        });
        const std::size_t others = diagnosis_.mistakes_in(run_.samples[clearest]).size() - 1;
        const Evidence evidence =
            shrunk({*run_.sampled[clearest], {.output = run_.samples[clearest].actual().text}},
                   [&](const Evidence& trial) { return shown_by(trial, finding, others).has_value(); });
        const std::size_t tests = finding.samples.size() + finding.consequences;
        Mistake mistake = shown_by(evidence, finding, others).value_or(finding.mistake);
        if (mistake.id.empty()) mistake = name_by_circumstance(std::move(mistake), tests, evidence.test);
        const bool is_about_the_walk = !mistake.layout_only;
        Fault& fault = add(std::move(mistake), tests, evidence);
        if (is_about_the_walk) fault.explanation = diagnosis_.parting_step(evidence.sample());
    }

    Mistake name_by_circumstance(Mistake mistake, std::size_t tests, const TestCase& shown) const {
        constexpr std::size_t enough_tests = 5;
        const Inspection inspection = inspect(shown);
        if (inspection.out_of_bounds)
            return {"out-of-bounds", "reading or writing outside an array", inspection.sentence};
        const bool right_at_base = std::ranges::none_of(run_.tests, [&](const TestCase* test) {
            return test->size == plan_.base_size && run_.wrong_parts.contains(test->group);
        });
        // Where the rules do not give the teacher's output, it may be the teacher's that assumes a size.
        if (shown.question->follows_rules && right_at_base && tests >= enough_tests)
            mistake = {
                "other-size", "wrong only at another size",
                formatted(
                    "It is right with {}. Look for a number that should be {}, or that assumes one digit.",
                    plan_.size_text(plan_.base_size), task_.exercise().building.size_macro)};
        if (!inspection.sentence.empty())
            mistake.detail += (mistake.detail.empty() ? "" : " ") + inspection.sentence;
        return mistake;
    }

    const LevelContext& context_;
    const Plan& plan_;
    const Task& task_;
    const LevelRun& run_;
    Diagnosis diagnosis_;
    std::vector<int> mistakes_by_sample_;
    std::vector<Fault> faults_;
};

}  // namespace

std::vector<Fault> find_faults(const LevelContext& context, const LevelRun& run) {
    return FaultFinder(context, run).find();
}

}  // namespace mazewalk
