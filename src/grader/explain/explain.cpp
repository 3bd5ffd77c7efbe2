#include "grader/explain/explain.hpp"

#include <algorithm>

#include "grader/languages/scanner.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using Kind = UndefinedBehaviour::Kind;
constexpr const char* out_of_bounds_id = "out-of-bounds";

/// A sentence that says so, if the fault shows in few of the level's situations.
std::string situations_of(const Fault& fault, const Trials& trials) {
    std::set<std::string> all;
    std::set<std::string> own;
    for (const Trial& trial : trials) all.insert(trial.test->situation);
    for (const Fault::Showing& showing : fault.showings)
        own.insert(formatted("'{}'", showing.test->situation));
    if (2 * own.size() > all.size()) return "";
    return formatted("This happens only in the situation{} {}.", own.size() > 1 ? "s" : "",
                     joined_with_and(own));
}

bool is_wrong_only_at_other_sizes(const Plan& plan, const Trials& trials) {
    constexpr std::ptrdiff_t enough_tests = 5;
    const auto fails_at_base = [&](const Trial& trial) {
        return trial.test->size() == plan.base_size() && trial.fails();
    };
    return std::ranges::none_of(trials, fails_at_base) &&
           std::ranges::count_if(trials, &Trial::fails) >= enough_tests;
}

/// Adds what a checked build and the level's other trials say. They may name a mistake that has no name yet.
Fault with_circumstances(Fault fault, const Plan& plan, Program& program, int worker, const Trials& trials) {
    const Hints hints = plan.rubric.policy.hints;
    const Trial& shown = fault.smallest;
    Mistake& mistake = fault.mistake;
    const bool is_worth_a_check = shown.has_ended() ? !mistake.layout_only && hints != Hints::map
                                                    : shown.run.verdict == sandbox::Verdict::crashed;
    if (plan.runs_on_input && is_worth_a_check)
        fault.undefined = program.inspect(worker, {shown.test->invocation}, Checks::all).undefined;
    const std::string sentence = fault.undefined ? sentence_about(*fault.undefined, hints) : "";
    const Kind kind = fault.undefined ? fault.undefined->kind : Kind::other;

    if (!shown.has_ended()) {
        fault.explanation = fault.undefined ? sentence : situations_of(fault, trials);
        if (kind == Kind::double_free)
            mistake = {"double-free", "memory that is freed twice", "Call free once for each malloc."};
    } else if (mistake.id.empty() && kind == Kind::out_of_bounds) {
        mistake = {out_of_bounds_id, "reading or writing outside an array", sentence, false,
                   mistake.departure};
    } else if (mistake.id.empty()) {
        // Where the rules do not give the teacher's output, it may be the teacher's that assumes a size.
        if (shown.test->is_by_the_rules && is_wrong_only_at_other_sizes(plan, trials))
            mistake = {"other-size", "wrong only at another size",
                       formatted("Your program is right with {}. Look for a number that should be {}, or "
                                 "that assumes one digit.",
                                 plan.terms.size_text(plan.base_size()), plan.terms.size_name),
                       false, mistake.departure};
        if (fault.undefined) mistake.detail += (mistake.detail.empty() ? "" : " ") + sentence;
    }
    return fault;
}

std::vector<Fault> faults_of(Examiner& examiner, const MarkedLevels& marked, std::size_t level, int worker) {
    const Trials& trials = marked[level].trials;
    const Namer name = examiner.namer(trials);
    Tester tester(
        examiner, [&](std::size_t earlier) -> const Trials& { return marked[earlier].trials; }, worker);
    std::vector<Fault> faults;
    for (Fault& found : group(examiner, trials, name)) {
        Fault fault = with_circumstances(shrunk(std::move(found), examiner, name, tester), examiner.plan,
                                         examiner.program, worker, trials);
        // One stray access can spoil an output in many ways.
        const auto same = std::ranges::find_if(faults, [&](const Fault& earlier) {
            return fault.mistake.id == out_of_bounds_id && earlier.mistake.detail == fault.mistake.detail;
        });
        if (same != faults.end())
            same->tests += fault.tests;
        else
            faults.push_back(std::move(fault));
    }
    return faults;
}

ExplainedLevel explain_level(Examiner& examiner, const MarkedLevels& marked, std::size_t level, int worker,
                             bool has_overall_fault) {
    const Overview& overview = marked[level].overview;
    Inspection inspection;
    if (examiner.plan.runs_on_input && !overview.is_bare)
        inspection = inspect_level(examiner.plan, examiner.program, worker, marked[level].trials);
    // An unset variable may keep the work from showing, but a function without return may be handed out so.
    if (overview.state != LevelState::tested && inspection.undefined &&
        inspection.undefined->kind == Kind::no_return)
        inspection.undefined.reset();

    std::vector<Fault> faults;
    if (overview.faults != Overview::Faults::not_sought) faults = faults_of(examiner, marked, level, worker);
    if (has_overall_fault) {
        // Most faults follow from that one. One more is enough to show the marks lost.
        std::erase_if(faults, [](const Fault& fault) { return fault.mistake.id == other_level_id; });
        faults.resize(std::min<std::size_t>(faults.size(), 1));
    }
    for (const Fault& fault : faults)
        if (!fault.smallest.has_ended() && fault.undefined && fault.undefined->is_certain() &&
            !inspection.undefined)
            inspection = {.undefined = fault.undefined, .is_a_crash = true};
    std::vector<Advice> advice = examiner.advise(faults);
    return {std::move(inspection), std::move(faults), std::move(advice)};
}

/// The one fault of a program that opens a file, and never reads a byte of its standard input.
std::optional<Explanation> as_reading_a_file(Examiner& examiner, const MarkedLevels& marked) {
    const auto ignores_input = [](const MarkedLevel& level) {
        return std::ranges::all_of(level.trials, [](const Trial& trial) { return trial.run.ignored_input; });
    };
    const auto is_full = [](const MarkedLevel& level) {
        return level.score.is_bonus || level.score.is_full();
    };
    if (!std::ranges::all_of(marked, ignores_input) || std::ranges::all_of(marked, is_full))
        return std::nullopt;
    const std::optional<QuotedLine> opening = file_opening_in(examiner.program.sources());
    if (!opening) return std::nullopt;

    const auto first =
        std::ranges::find(marked, false, [](const MarkedLevel& level) { return level.trials.empty(); });
    Explanation explanation{.levels = std::vector<ExplainedLevel>(marked.size()), .is_complete = true};
    ExplainedLevel& level = explanation.levels[first - marked.begin()];
    level.faults = {
        {.mistake = {"reads-a-file", "reading a file in place of standard input",
                     formatted("Your program opens a file, and never reads its standard input. No such file "
                               "is there when it is marked. Read the {} from standard input instead.",
                               examiner.plan.terms.subject)},
         .smallest = first->trials[0],
         .tests = static_cast<int>(first->trials.size())}};
    level.advice = examiner.advise(level.faults);
    if (examiner.plan.rubric.policy.hints != Hints::map) level.advice[0].lines = {*opening};
    return explanation;
}

/// The flag that chooses the level, if the program prints the same with each level's arguments.
std::optional<std::string> ignored_flag(Examiner& examiner, const MarkedLevels& marked) {
    const Trial* ended = nullptr;
    std::set<std::vector<std::string>> all_arguments;
    for (const MarkedLevel& level : marked)
        for (const Trial& trial : level.trials) {
            if (ended == nullptr && trial.has_ended()) ended = &trial;
            all_arguments.insert(trial.test->invocation.arguments);
        }
    const auto is_full = [](const MarkedLevel& level) { return level.score.is_full(); };
    const std::string& flag = examiner.plan.level_flag;
    if (flag.empty() || ended == nullptr || all_arguments.size() < 2 || std::ranges::all_of(marked, is_full))
        return std::nullopt;

    Invocation invocation = ended->test->invocation;
    invocation.impatient = true;
    std::set<std::string> outputs;
    for (const std::vector<std::string>& arguments : all_arguments) {
        invocation.arguments = arguments;
        Run run = examiner.program.run(0, invocation, {});
        if (run.verdict != sandbox::Verdict::exited || trim(run.output).empty()) return std::nullopt;
        outputs.insert(std::move(run.output));
    }
    return outputs.size() == 1 ? std::optional(flag) : std::nullopt;
}

}  // namespace

Explanation explain(Examiner& examiner, const MarkedLevels& marked) {
    if (std::optional<Explanation> whole = as_reading_a_file(examiner, marked)) return std::move(*whole);

    // Where every level runs each time, a trace cannot tell which one is at fault.
    const std::optional<std::string> flag = ignored_flag(examiner, marked);
    Explanation explanation{std::vector<ExplainedLevel>(marked.size()), flag, flag.has_value()};
    parallel_for(marked.size(), examiner.program.workers(), [&](std::size_t level, int worker) {
        explanation.levels[level] = explain_level(examiner, marked, level, worker, flag.has_value());
    });
    return explanation;
}

}  // namespace mazewalk
