#include <algorithm>

#include "grader/explain/explain.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::vector<Invocation> telling_runs(const Trials& trials, int size) {
    constexpr std::size_t most = 40;
    constexpr std::size_t most_failed = 4;
    std::vector<Invocation> runs;
    for (const Trial& trial : trials)
        if (trial.test->size() == size && trial.has_ended() && trial.fails() && runs.size() < most_failed)
            runs.push_back(trial.test->invocation);
    // The extremes come last in a plan.
    for (auto trial = trials.rbegin(); trial != trials.rend() && runs.size() < most; ++trial)
        if (trial->test->size() == size && trial->has_ended() && trial->test->is_telling)
            runs.push_back(trial->test->invocation);
    return runs;
}

Remarks on_inspections(const Plan& plan, const MarkedLevels& marked, const Explanation& explanation) {
    const Hints hints = plan.rubric.policy.hints;
    Remarks remarks;
    std::set<std::string> causes;
    bool are_whole = true;
    for (std::size_t i = 0; i < marked.size(); ++i) {
        const auto& [undefined, recurses, is_whole, is_a_crash] = explanation.levels[i].inspection;
        const LevelRubric& level = plan.rubric.levels[i];
        are_whole = are_whole && is_whole;
        if (level.wants_recursion && recurses == false && marked[i].score.marks > 0)
            remarks.review.push_back(
                {Reason::no_recursion, formatted("{} is solved without recursion.", level.name)});
        if (!undefined ||
            !causes.insert(undefined->origin.empty() ? undefined->place : undefined->origin).second)
            continue;

        const std::string sentence = sentence_about(*undefined, hints);
        remarks.review.push_back(
            {Reason::undefined_behaviour,
             formatted("{}: {}", level.name, replace_all(sentence, "Your program", "The program"))});
        if (is_a_crash) continue;
        remarks.notes.push_back(
            formatted("{}: {} What a program does then is a matter of luck, and may differ on another "
                      "machine. It costs marks only where it makes an output wrong.{}",
                      level.name, sentence,
                      hints == Hints::map || undefined->code.empty()
                          ? ""
                          : formatted("\n  {}:  {}", undefined->place, undefined->code)));
    }
    if (!are_whole)
        remarks.notes.emplace_back(
            "Your program could not be checked fully for undefined behaviour, such as reading outside an "
            "array. That needs clang and libclang-rt-dev, and no limit by ulimit -v. No fix is shown without "
            "it.");
    return remarks;
}

Remarks on_sizes(const Plan& plan, Program& program) {
    const Terms& terms = plan.terms;
    std::vector<std::string> missed;
    for (const int size : plan.sizes())
        if (size != plan.base_size() && !program.can_be_resized_to(size))
            missed.push_back(terms.size_text(size));
    if (missed.empty()) return {};
    const std::string definition =
        replace_all(replace_all(program.size_guesses().definition, "SIZE", std::to_string(plan.base_size())),
                    "NAME", terms.size_name);
    if (size_has_no_name(plan, program))
        return {
            {formatted("mazewalk found no name for the size of your {0}, so your program counts as failing "
                       "with {1}. "
                       "Write {3} at the top, and {2} wherever you mean the size.",
                       terms.subject, joined_with_and(missed), terms.size_name, definition)},
            {{Reason::one_size,
              formatted("mazewalk found no name for the program's size, so it is charged as failing with {}.",
                        joined_with_and(missed))}}};
    return {.review = {{Reason::one_size,
                        formatted("The program was not tested with {}, because {}.", join(missed, " or "),
                                  program.is_resizable() ? "it does not compile once its size is changed so"
                                                         : "mazewalk found no way to change its size")}}};
}

Remarks on_endings(const MarkedLevels& marked) {
    bool left_processes = false;
    int status = 0;
    for (const MarkedLevel& level : marked) {
        for (const Trial& trial : level.trials) {
            left_processes = left_processes || (trial.has_ended() && trial.run.left_behind > 0);
            if (status == 0 && trial.has_ended()) status = trial.run.code;
        }
    }
    Remarks remarks;
    if (left_processes)
        remarks.notes.emplace_back(
            "Your program started another process and left it running, so that was stopped.");
    if (status != 0)
        remarks.notes.push_back(
            formatted("Your program exited with status {} instead of 0. That alone costs no marks.", status));
    return remarks;
}

}  // namespace

Inspection inspect_level(const Plan& plan, Program& program, int worker, const Trials& trials) {
    const auto inspect = [&](int size, Checks checks) {
        const std::vector<Invocation> runs = telling_runs(trials, size);
        Inspection found = runs.empty() ? Inspection() : program.inspect(worker, runs, checks);
        if (found.undefined && !found.undefined->is_certain()) found.undefined.reset();
        return found;
    };
    const int largest = std::ranges::max(plan.sizes());
    if (largest == plan.base_size()) return inspect(largest, Checks::all);

    // An array may be large enough only for the size as handed out. The other way round is not worth a build.
    const Inspection large = inspect(largest, Checks::strays_only);
    const bool is_sound = large.recurses && !large.undefined && std::ranges::none_of(trials, &Trial::fails);
    Inspection inspection = inspect(plan.base_size(), is_sound ? Checks::unset_only : Checks::all);
    if (is_sound) inspection.recurses = large.recurses;
    if (!inspection.undefined && large.undefined) {
        inspection.undefined = large.undefined;
        inspection.undefined->description += " with " + plan.terms.size_text(largest);
    }
    return inspection;
}

std::string sentence_about(const UndefinedBehaviour& undefined, Hints hints) {
    if (hints == Hints::map || undefined.place.empty())
        return formatted("Your program {}.", undefined.description);
    return formatted("Your program {}, at {}.{}{}", undefined.description, undefined.place,
                     undefined.origin.empty() ? "" : " ", undefined.origin);
}

Remarks remarks_on(const Plan& plan, Program& program, const MarkedLevels& marked,
                   const Explanation& explanation) {
    Remarks remarks = on_inspections(plan, marked, explanation);
    remarks += on_sizes(plan, program);
    if (plan.runs_on_input) remarks += on_endings(marked);
    if (explanation.ignored_flag)
        remarks.review.push_back(
            {Reason::ignores_level,
             formatted("The program prints the same whatever {} says.", *explanation.ignored_flag)});
    for (const MarkedLevel& level : marked)
        for (const std::string& dispute : level.overview.disputes)
            remarks.review.push_back({Reason::disputed_rule, dispute});
    return remarks;
}

}  // namespace mazewalk
