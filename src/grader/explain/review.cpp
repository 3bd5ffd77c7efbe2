#include "grader/explain/review.hpp"

#include <algorithm>

#include "exercises/walks/sample.hpp"
#include "grader/mark/build.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::vector<Invocation> telling_runs(const std::vector<Trial>& trials, int size) {
    constexpr std::size_t most = 40;
    constexpr std::size_t most_failed = 4;
    std::vector<Invocation> runs;
    for (const Trial& trial : trials)
        if (trial.test->size == size && trial.has_ended() && trial.fails() && runs.size() < most_failed)
            runs.push_back(trial.test->invocation());
    // The extremes come last in a plan.
    for (auto trial = trials.rbegin(); trial != trials.rend() && runs.size() < most; ++trial)
        if (trial->test->size == size && trial->has_ended() && trial->test->is_telling)
            runs.push_back(trial->test->invocation());
    return runs;
}

bool takes_a_detour(const Trial& trial) {
    if (!trial.fails() || !trial.sample || !trial.sample->follows_rules()) return false;
    const std::optional<DisputedRules>& disputed = trial.sample->task().level().disputed;
    return disputed && !disputed->accepts_detours && !detour_in(*trial.sample).value_or(Places()).empty();
}

}  // namespace

std::future<void> prepare_inspections(const Plan& plan, Program& program, int workers) {
    return std::async(workers > 1 ? std::launch::async : std::launch::deferred, [&] {
        program.prepare(std::ranges::max(plan.sizes()), Checks::strays_only);
        program.prepare(plan.base_size, Checks::unset_only);
    });
}

Inspection inspect_level(const Plan& plan, Program& program, int worker, const std::vector<Trial>& trials) {
    const auto inspect = [&](int size, Checks checks) {
        const std::vector<Invocation> runs = telling_runs(trials, size);
        Inspection found = runs.empty() ? Inspection() : program.inspect(worker, runs, checks);
        // These runs ended in the plain build, which needs less stack and did not abort.
        if (found.undefined && (found.undefined->kind == UndefinedBehaviour::Kind::out_of_stack ||
                                found.undefined->kind == UndefinedBehaviour::Kind::abort))
            found.undefined.reset();
        return found;
    };
    const int largest = std::ranges::max(plan.sizes());
    if (largest == plan.base_size) return inspect(largest, Checks::all);
    // An array may be large enough only for the map as handed out. The other way round is not worth a build.
    const Inspection large = inspect(largest, Checks::strays_only);
    const bool is_sound = large.recurses && !large.undefined && std::ranges::none_of(trials, &Trial::fails);
    Inspection inspection = inspect(plan.base_size, is_sound ? Checks::unset_only : Checks::all);
    if (is_sound) inspection.recurses = large.recurses;
    if (!inspection.undefined && large.undefined) {
        inspection.undefined = large.undefined;
        inspection.undefined->description += " with " + plan.size_text(largest);
    }
    return inspection;
}

std::string sentence_about(const UndefinedBehaviour& hazard, Hints hints) {
    if (hints == Hints::map || hazard.place.empty()) return formatted("Your program {}.", hazard.description);
    return formatted("Your program {}, at {}.{}{}", hazard.description, hazard.place,
                     hazard.origin.empty() ? "" : " ", hazard.origin);
}

void review_inspections(const Plan& plan, const std::vector<Inspection>& inspections, Result& result) {
    const Hints hints = plan.exercise->hints;
    std::set<std::string> causes;
    for (std::size_t i = 0; i < inspections.size(); ++i) {
        const auto& [hazard, recurses, is_whole, is_a_crash] = inspections[i];
        const LevelResult& level = result.levels[i];
        if (plan.levels[i].task.level().wants_recursion && recurses == false && level.marks > 0)
            result.review.push_back(
                {Reason::no_recursion, formatted("{} is solved without recursion.", level.name)});
        if (!hazard || !causes.insert(hazard->origin.empty() ? hazard->place : hazard->origin).second)
            continue;
        const std::string sentence = sentence_about(*hazard, hints);
        result.review.push_back(
            {Reason::undefined_behaviour,
             formatted("{}: {}", level.name, replace_all(sentence, "Your program", "The program"))});
        if (is_a_crash) continue;
        result.notes.push_back(
            formatted("{}: {} What a program does then is a matter of luck, and may differ on another "
                      "machine. It costs marks only where it makes an output wrong.{}",
                      level.name, sentence,
                      hints == Hints::map || hazard->code.empty()
                          ? ""
                          : formatted("\n  {}:  {}", hazard->place, hazard->code)));
    }
    if (!std::ranges::all_of(inspections, &Inspection::is_whole))
        result.notes.emplace_back(
            "Your program could not be checked fully for undefined behaviour, such as reading outside an "
            "array. That needs clang and libclang-rt-dev, and no limit by ulimit -v. No fix is shown without "
            "it.");
}

void review_disputed_rules(const std::vector<std::vector<Trial>>& trials, bool layout_is_charged,
                           Result& result) {
    constexpr std::string_view advice =
        "the course's own files may allow that; pass --reference with your solution to let it decide.";
    for (std::size_t i = 0; i < trials.size(); ++i) {
        LevelResult& level = result.levels[i];
        const auto detours = std::ranges::count_if(trials[i], takes_a_detour);
        const bool has_blank = layout_is_charged && std::ranges::any_of(level.faults, [](const Fault& fault) {
                                   return fault.mistake.id == handout_blank_id;
                               });
        if (detours > 0)
            result.review.push_back(
                {Reason::disputed_rule, formatted("{} fails {} by a detour where the rules say stuck, and {}",
                                                  level.name, counted(detours, "test"), advice)});
        if (has_blank)
            result.review.push_back(
                {Reason::disputed_rule,
                 formatted("{} has a blank after its full stop, which costs marks for layout, and {}",
                           level.name, advice)});
        level.disputable = detours > 0 || has_blank;
    }
}

void review_sizes(const Plan& plan, Program& program, Result& result) {
    std::vector<std::string> missed;
    for (const int size : plan.sizes())
        if (size != plan.base_size && !program.can_be_resized_to(size))
            missed.push_back(plan.size_text(size));
    if (missed.empty()) return;
    if (size_has_no_name(plan, program)) {
        const std::string& macro = plan.exercise->building.size_macro;
        result.notes.push_back(formatted(
            "mazewalk found no name for the size of your map, so your program counts as failing with {0}. "
            "Write #define {1} {2} at the top, and {1} wherever you mean the size.",
            joined_with_and(missed), macro, plan.base_size));
        return result.review.push_back(
            {Reason::one_size, formatted("mazewalk found no name for the program's size, so it is charged "
                                         "as failing with {}.",
                                         joined_with_and(missed))});
    }
    result.review.push_back(
        {Reason::one_size,
         formatted("The program was not tested with {}, because {}.", join(missed, " or "),
                   program.is_resizable() ? "it does not compile once its size is changed so"
                                          : "mazewalk found no way to change its size")});
}

void review_use_of_level(const Plan& plan, const std::vector<std::vector<Trial>>& trials, Program& program,
                         Result& result) {
    const Trial* ended = nullptr;
    for (const std::vector<Trial>& of_level : trials)
        for (const Trial& trial : of_level)
            if (ended == nullptr && trial.has_ended()) ended = &trial;
    if (ended == nullptr || plan.levels.size() < 2 || result.total() == result.most()) return;
    Invocation invocation = ended->test->invocation(true);
    std::set<std::string> outputs;
    for (const LevelPlan& level : plan.levels) {
        invocation.level = level.task.level().number;
        sandbox::RunResult run = program.run(0, invocation, {});
        if (run.verdict != sandbox::Verdict::exited || trim(run.output).empty()) return;
        outputs.insert(std::move(run.output));
    }
    if (outputs.size() > 1) return;
    result.review.push_back({Reason::ignores_level, "The program prints the same whatever -level says."});
    result.overall_fault =
        "Your program prints the same whatever -level says. It should read the number after -level, and "
        "print only that level.";
}

}  // namespace mazewalk
