#include "grader/explain/faults.hpp"

#include <algorithm>
#include <deque>
#include <tuple>

#include "exercises/old/reproduce.hpp"
#include "exercises/old/verdicts.hpp"
#include "exercises/walks/cases/shrink.hpp"
#include "exercises/walks/diagnose/diagnosis.hpp"
#include "grader/explain/review.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

using sandbox::Verdict;

constexpr std::string_view out_of_bounds_id = "out-of-bounds";
/// Of an output, beyond what a right one would need.
constexpr std::size_t spare_bytes = 4000;

std::vector<MapFigure> maps_of(const Sample& sample) {
    constexpr int most_cells = 2500;
    const Size size = sample.world().size();
    if (size.cells() > most_cells || !sample.expected().map.has_size(size) ||
        std::ssize(sample.actual().map.cells) != size.rows)
        return {};
    return map_figures(sample.task(), sample.world(), sample.expected().map, sample.actual().map);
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

/// Its verdict, and the signal if it crashed.
std::pair<Verdict, int> ending_of(const Trial& trial) {
    return {trial.result.verdict, trial.result.verdict == Verdict::crashed ? trial.result.code : 0};
}

std::string end_of_errors(const Trial& trial) {
    constexpr std::size_t most_lines = 4;
    const std::vector<std::string_view> all = split_lines(trim(trial.result.errors));
    Lines lines;
    for (const std::string_view line : std::span(all).last(std::min(all.size(), most_lines)))
        lines.push_back(abridged(line, 200));
    return join(lines, "\n");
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

    std::vector<FoundFault> find() {
        add_breakdowns();
        mistakes_by_sample_.resize(diagnosed_.size());
        for (const Finding& finding : diagnosis_.findings())
            for (const std::size_t i : finding.samples) ++mistakes_by_sample_[i];
        for (const Finding& finding : diagnosis_.findings()) add_finding(finding);
        std::ranges::stable_sort(faults_, {}, [](const FoundFault& found) {
            return std::pair(found.fault.mistake.layout_only, -found.fault.tests);
        });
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

    std::optional<UndefinedBehaviour> undefined_behaviour_in(const TestCase& test) const {
        return context_.program.inspect(context_.worker, {test.invocation()}, Checks::all).undefined;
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
            if (ending_of(trial) != ending_of(first) || trial.standing > first.standing ||
                (first.sample && first.sample->follows_rules() != trial.sample->follows_rules()) ||
                !same_fault(trial))
                return false;
            best = std::move(trial);
            best.test = &smaller_tests_.emplace_back(std::move(*test));
            return true;
        });
        // Shrinking was impatient, so a hang that it found has to last the whole limit once.
        const bool unconfirmed = hangs && best.test != first.test && !diagnosed_.empty();
        return unconfirmed && !is_hang(Trial(*best.test, context_.program, context_.worker).result.verdict)
                   ? first
                   : best;
    }

    FoundFault& add(Mistake mistake, std::size_t tests, const Trial& trial) {
        const TestCase& test = *trial.test;
        const Sample sample = trial.sample ? *trial.sample : Sample(test.question, trial.result.output);
        FoundFault& found =
            faults_.emplace_back(FoundFault{.tests = {{test, mistake.departure.marks_before}}});
        Fault& fault = found.fault;
        fault = {.mistake = std::move(mistake),
                 .tests = static_cast<int>(tests),
                 .size = test.size,
                 .size_text = test.size > 0 ? plan_.size_text(test.size) : "",
                 .input = test.input};
        fault.expected =
            trial.standing == Standing::carried ? trial.carried_expected : sample.expected().text;
        fault.actual = trial.result.output.substr(0, 2 * fault.expected.size() + spare_bytes);
        fault.maps = maps_of(sample);
        fault.command = command_for(trial, context_.program);
        if (!trial.has_ended() || trial.result.code != 0 || trim(trial.result.output).empty())
            fault.errors = end_of_errors(trial);
        found.is_in_words = trial.has_ended() &&
                            (sample.has_right_map() || !sample.actual().map.has_size(test.world().size()) ||
                             fault.mistake.layout_only);
        return found;
    }

    /// A sentence that says so, if they are in few of the level's situations.
    std::string situations_of(const std::vector<const Trial*>& some) const {
        std::set<std::string> all;
        std::set<std::string> own;
        for (const Trial& trial : trials_) all.insert(trial.test->situation);
        for (const Trial* trial : some) own.insert(formatted("'{}'", trial->test->situation));
        if (2 * own.size() > all.size()) return "";
        return formatted("This happens only in the situation{} {}.", own.size() > 1 ? "s" : "",
                         joined_with_and(own));
    }

    void add_breakdowns() {
        std::map<std::pair<Verdict, int>, std::vector<const Trial*>> by_ending;
        for (const Trial& trial : trials_)
            if (trial.fails() && !trial.has_ended()) by_ending[ending_of(trial)].push_back(&trial);
        for (const auto& [ending, breakdowns] : by_ending) {
            const Trial* simplest =
                std::ranges::min(breakdowns, {}, [&](const Trial* one) { return simplicity(*one); });
            const Trial shown = shrunk(*simplest, [](const Trial&) { return true; });
            FoundFault& found =
                add(mistake_for(shown.result, context_.program.limits()), breakdowns.size(), shown);
            found.is_breakdown = true;
            for (const Trial* trial : breakdowns) found.tests.emplace_back(*trial->test, std::nullopt);
            const std::optional<UndefinedBehaviour> hazard =
                ending.first == Verdict::crashed ? undefined_behaviour_in(*shown.test) : std::nullopt;
            found.fault.explanation =
                hazard ? sentence_about(*hazard, task_.exercise().hints) : situations_of(breakdowns);
            if (hazard && hazard->kind == UndefinedBehaviour::Kind::double_free)
                found.fault.mistake = {"double-free", "memory that is freed twice",
                                       "Call free once for each malloc."};
            found.undefined = hazard;
        }
    }

    /// The finding's mistake, worded for this evidence, if that shows it beside at most `most_others`.
    std::optional<Mistake> shown_by(const Trial& trial, const Finding& finding,
                                    std::size_t most_others) const {
        std::vector<Mistake> mistakes = diagnosis_.mistakes_in(*trial.sample);
        const auto found = std::ranges::find_if(mistakes, [&](const Mistake& one) {
            return one.is_same_as(finding.mistake) && one.departure.is_sure;
        });
        return found != mistakes.end() && mistakes.size() - 1 <= most_others
                   ? std::optional(std::move(*found))
                   : std::nullopt;
    }

    void add_finding(const Finding& finding) {
        // A map is clearest where the program's other mistakes do not show.
        std::vector<std::size_t> samples = finding.samples;
        std::ranges::stable_sort(samples, {}, [&](std::size_t i) {
            return std::pair(diagnosed_[i]->test->size != plan_.base_size, mistakes_by_sample_[i]);
        });
        const std::size_t clearest = std::ranges::min(samples, {}, [&](std::size_t i) {
            const Trial& trial = *diagnosed_[i];
            return std::tuple(trial.test->size != plan_.base_size, mistakes_by_sample_[i], simplicity(trial));
        });
        const std::size_t others = diagnosis_.mistakes_in(*diagnosed_[clearest]->sample).size() - 1;
        const Trial shown = shrunk(*diagnosed_[clearest], [&](const Trial& trial) {
            return shown_by(trial, finding, others).has_value();
        });
        Mistake mistake = shown_by(shown, finding, others).value_or(finding.mistake);
        const std::optional<UndefinedBehaviour> hazard =
            mistake.layout_only || task_.exercise().hints == Hints::map ? std::nullopt
                                                                        : undefined_behaviour_in(*shown.test);
        if (mistake.id.empty()) name_by_circumstance(mistake, hazard, *shown.test);
        // One stray access can spoil a map in many ways.
        const auto same = std::ranges::find_if(faults_, [&](const FoundFault& one) {
            return mistake.id == out_of_bounds_id && one.fault.mistake.detail == mistake.detail;
        });
        if (same != faults_.end()) {
            same->fault.tests += static_cast<int>(finding.samples.size() + finding.consequences);
            return;
        }
        FoundFault& found = add(std::move(mistake), finding.samples.size() + finding.consequences, shown);
        found.undefined = hazard;
        for (const std::size_t i : samples) {
            const bool is_a_step = found.tests[0].second.has_value();
            const std::optional<Mistake> own =
                is_a_step ? shown_by(*diagnosed_[i], finding, SIZE_MAX) : std::nullopt;
            found.tests.emplace_back(*diagnosed_[i]->test, own ? own->departure.marks_before : std::nullopt);
        }
    }

    void name_by_circumstance(Mistake& mistake, const std::optional<UndefinedBehaviour>& hazard,
                              const TestCase& shown) const {
        constexpr std::ptrdiff_t enough_tests = 5;
        const std::string sentence = hazard ? sentence_about(*hazard, task_.exercise().hints) : "";
        if (hazard && hazard->kind == UndefinedBehaviour::Kind::out_of_bounds) {
            mistake = {out_of_bounds_id, "reading or writing outside an array", sentence, false,
                       mistake.departure};
            return;
        }
        const bool right_at_base = std::ranges::none_of(trials_, [&](const Trial& trial) {
            return trial.test->size == plan_.base_size && trial.fails();
        });
        // Where the rules do not give the teacher's output, it may be the teacher's that assumes a size.
        if (shown.question->follows_rules && right_at_base &&
            std::ranges::count_if(trials_, &Trial::fails) >= enough_tests)
            mistake = {"other-size", "wrong only at another size",
                       formatted("Your program is right with {}. Look for a number that should be {}, or "
                                 "that assumes one digit.",
                                 plan_.size_text(plan_.base_size), task_.exercise().building.size_macro),
                       false, mistake.departure};
        if (hazard) mistake.detail += (mistake.detail.empty() ? "" : " ") + sentence;
    }

    const LevelContext& context_;
    const Plan& plan_;
    const Task& task_;
    const std::vector<Trial>& trials_;
    std::vector<const Trial*> diagnosed_;
    Diagnosis diagnosis_;
    std::vector<int> mistakes_by_sample_;
    std::deque<TestCase> smaller_tests_;
    std::vector<FoundFault> faults_;
};

}  // namespace

std::vector<FoundFault> find_faults(const LevelContext& context, const std::vector<Trial>& trials) {
    return FaultFinder(context, trials).find();
}

FoundFault file_fault(const LevelContext& context, const std::vector<Trial>& trials,
                      const QuotedLine& opening) {
    const Trial& shown = trials.at(0);
    Fault fault{.mistake = {"reads-a-file", "reading a file in place of standard input",
                            "Your program opens a file, and never reads its standard input. No such file is "
                            "there when it is marked. Read the map from standard input instead."},
                .tests = static_cast<int>(trials.size()),
                .size = shown.test->size,
                .size_text = shown.test->size > 0 ? context.plan().size_text(shown.test->size) : "",
                .input = shown.test->input,
                .expected = shown.test->question->right.text,
                .actual = shown.result.output.substr(0, spare_bytes),
                .errors = end_of_errors(shown),
                .command = command_for(shown, context.program)};
    if (context.plan().exercise->hints != Hints::map) fault.lines = {opening};
    return {fault};
}

}  // namespace mazewalk
