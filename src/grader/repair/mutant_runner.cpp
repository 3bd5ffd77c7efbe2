#include "grader/repair/mutant_runner.hpp"

#include <algorithm>
#include <unordered_map>

#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/words32.hpp"

namespace mazewalk {
namespace {

constexpr std::int64_t most_runs = 300'000;
constexpr OutputDistance distance_of_no_answer = 60;

std::optional<Judgement> judgement_of(const Examiner& examiner, const Case& probe,
                                      const std::string& output) try {
    return examiner.judge(probe, {.output = output});
} catch (const Error&) {
    return std::nullopt;  // A teacher's checker need not cope with what an edit makes a program print.
}

OutputDistance distance_of(const Examiner& examiner, const Case& probe, const std::string& output) {
    constexpr OutputDistance for_failing = 10;
    constexpr OutputDistance most_for_a_line = 4;
    if (output == probe.expected && !output.empty()) return 0;
    if (probe.has_other_answers || probe.expected.empty()) {
        const std::optional<Judgement> judgement = judgement_of(examiner, probe, output);
        if (judgement && judgement->costs_nothing()) return 0;
        // Where no output is expected, the exercise alone can tell how wrong one is.
        if (judgement && probe.expected.empty())
            return for_failing + most_for_a_line * static_cast<int>(judgement->wrong_parts.size());
    }
    const std::vector<std::string_view> wanted = split_lines(probe.expected);
    const std::vector<std::string_view> given = split_lines(output);
    OutputDistance distance = for_failing;
    if (wanted.size() == given.size()) {
        for (std::size_t i = 0; i < wanted.size(); ++i)
            if (wanted[i] != given[i])
                distance += std::min<OutputDistance>(most_for_a_line,
                                                     edit_distance(wanted[i], given[i].substr(0, 200)));
    } else {
        distance += 2 * std::abs(std::ssize(wanted) - std::ssize(given));
        for (const std::string_view line : wanted)
            distance += std::ranges::count(given, line) == 0 ? most_for_a_line : 0;
    }
    return std::min(distance, 2 * distance_of_no_answer);
}

std::size_t output_bytes_of(const Case& probe) {
    return probe.expected.empty() ? probe.invocation.expected_bytes : probe.expected.size();
}

void put_padded(std::string& bytes, std::string_view text) {
    put_word(bytes, text.size());
    bytes.append(text).append((4 - text.size() % 4) % 4, '\0');
}

/// One record of assets/c/traced.c, and its count of steps.
std::optional<std::pair<Trace, std::uint32_t>> take_record(std::string_view& bytes) {
    constexpr std::uint32_t event_kinds = 8;
    std::array<std::size_t, 4> head{};
    for (std::size_t& word : head) word = take_word(bytes).value_or(UINT32_MAX);
    const auto [ending, steps, events, length] = head;
    const std::size_t padded = (length + 3) / 4 * 4;
    if (ending > static_cast<std::size_t>(Ending::hung) || 4 * events + padded > bytes.size())
        return std::nullopt;
    Trace trace{static_cast<Ending>(ending)};
    trace.events.resize(events);
    for (Event& event : trace.events) {
        const std::uint32_t word = *take_word(bytes);
        event = {static_cast<Event::Kind>(word % event_kinds), word / event_kinds};
    }
    trace.output = bytes.substr(0, length);
    bytes.remove_prefix(padded);
    return std::pair(std::move(trace), static_cast<std::uint32_t>(steps));
}

}  // namespace

Probes spread_of(const Probes& probes, std::size_t most) {
    if (probes.size() <= most) return probes;
    Probes some(most);
    for (std::size_t i = 0; i < most; ++i)
        some[i] = probes[i * (probes.size() - 1) / std::max<std::size_t>(most - 1, 1)];
    return some;
}

bool MutantRunner::prepare(const Probes& probes) {
    constexpr int most_builds = 5;
    if (probes.empty()) return false;
    const int size = probes[0]->size();
    const auto [entry, is_new] = editions_.try_emplace(size);
    Edition& edition = entry->second;
    if (!is_new && (edition.edits == edits_.all().size() || edition.build.command.empty()))
        return !edition.build.command.empty();
    leave_out_what_does_not_fit(edition);
    edition.edits = edits_.all().size();
    for (int builds = 1; builds <= most_builds; ++builds) {
        auto [build, refused] = bench_.build_traced(
            {edits_.tree, points_, edits_.sites(), bench_.size_changes(size), edition.left_out});
        edition.build = std::move(build);
        edition.left_out.insert(refused.begin(), refused.end());
        if (!edition.build.command.empty()) break;
        if (!refused.empty() && builds < most_builds - 1) continue;
        // A trace without any edit still gives lines.
        for (const Edit& edit : edits_.all())
            edition.left_out.insert(edit.switches.begin(), edit.switches.end());
        builds = std::max(builds, most_builds - 1);
    }
    if (edition.build.command.empty() || !is_new) return !edition.build.command.empty();

    // A run that takes several times the steps of any that ended is taken to hang.
    const auto output_bytes = static_cast<std::uint32_t>(output_bytes_of(*probes[0]));
    edition.most_steps = 50'000 + 200 * output_bytes;
    for (const Case* probe : probes)
        edition.most_steps =
            std::max(edition.most_steps, 1000 * static_cast<std::uint32_t>(probe->invocation.input.size()));
    longest_run_ = 0;
    distances(spread_of(probes, 100), {{}});
    // A slip may cut the work short, and a short output says little about how much there is.
    const std::uint32_t spare_steps = probes.size() < few_tests ? 20'000 : 2000;
    edition.most_steps =
        std::min(edition.most_steps, 3 * longest_run_ + std::max(20 * output_bytes, spare_steps));
    return true;
}

void MutantRunner::leave_out_what_does_not_fit(Edition& edition) const {
    constexpr std::size_t bytes_for_a_switch = 20;
    std::vector<const Edit*> added;
    for (const Edit& edit : std::span(edits_.all()).subspan(edition.edits)) added.push_back(&edit);
    std::ranges::stable_sort(added, {}, &Edit::cost);
    for (const Edit* edit : added) {
        for (const Switch one : edit->switches) {
            const Site& site = edits_.sites()[one.site];
            std::size_t& bytes = edition.bytes_in[site.node->enclosing(Syntax::function)];
            bytes += bytes_for_a_switch + without_space(site.choices[one.choice - 1]).size();
            if (bytes > bench_.dialect().most_bytes_in_a_function) edition.left_out.insert(one);
        }
    }
}

bool MutantRunner::has(const Edit& edit, int size) const {
    const Edition& edition = editions_.at(size);
    return !edit.switches.empty() &&
           std::ranges::none_of(edit.switches, [&](Switch one) { return one.is_among(edition.left_out); });
}

bool MutantRunner::is_spent() const {
    return spent_ >= most_runs;
}

std::vector<Trace> MutantRunner::traces(const Probes& probes, const EditSet& set) {
    std::vector<Trace> all(probes.size(), {.distance = distance_of_no_answer});
    run(probes, {set}, true, [&](std::size_t probe, std::size_t, Trace trace) {
        std::erase_if(trace.events,
                      [&](Event event) { return event.is_at_a_point() && event.number >= points_.size(); });
        all[probe] = std::move(trace);
    });
    return all;
}

std::vector<std::vector<OutputDistance>> MutantRunner::distances(const Probes& probes,
                                                                 const std::vector<EditSet>& sets) {
    std::vector<EditSet> new_sets;
    std::ranges::copy_if(sets, std::back_inserter(new_sets), [&](const EditSet& set) {
        const auto& known = known_[set];
        return std::ranges::any_of(probes, [&](const Case* probe) { return !known.contains(probe); });
    });
    Probes new_probes;
    std::ranges::copy_if(probes, std::back_inserter(new_probes), [&](const Case* probe) {
        return std::ranges::any_of(new_sets,
                                   [&](const EditSet& set) { return !known_[set].contains(probe); });
    });
    std::vector found(new_sets.size(), std::vector(new_probes.size(), distance_of_no_answer));
    run(new_probes, new_sets, false,
        [&](std::size_t probe, std::size_t set, const Trace& trace) { found[set][probe] = trace.distance; });
    for (std::size_t set = 0; set < new_sets.size(); ++set)
        for (std::size_t probe = 0; probe < new_probes.size(); ++probe)
            known_[new_sets[set]].emplace(new_probes[probe], found[set][probe]);

    std::vector<std::vector<OutputDistance>> all(sets.size());
    for (std::size_t set = 0; set < sets.size(); ++set)
        for (const auto& known = known_[sets[set]]; const Case* probe : probes)
            all[set].push_back(known.at(probe));
    return all;
}

void MutantRunner::run(const Probes& probes, const std::vector<EditSet>& sets, bool keeps_events,
                       const Take& take) {
    constexpr std::size_t sets_in_a_job = 500;
    constexpr std::size_t probes_in_a_job = 150;
    constexpr std::uint32_t unset_value = 0xAAAAAAAA;  // As in the build that is marked.
    if (probes.empty() || sets.empty() || !editions_.contains(probes[0]->size())) return;
    const Edition& edition = editions_.at(probes[0]->size());
    // The jobs are the same for any number of workers, since one run may leave its mark on the next.
    const std::size_t width = std::clamp<std::size_t>(4 * sets_in_a_job / sets.size(), 1, probes_in_a_job);
    const std::size_t columns = (probes.size() + width - 1) / width;
    const std::size_t rows = (sets.size() + sets_in_a_job - 1) / sets_in_a_job;
    const bool was_spent = spent_ >= 2 * most_runs || edition.build.command.empty();
    parallel_for(
        was_spent ? 0 : rows * columns, examiner_.program.workers(), [&](std::size_t job, int worker) {
            const std::size_t first_probe = job % columns * width;
            const std::size_t first_set = job / columns * sets_in_a_job;
            const auto own_probes =
                std::span(probes).subspan(first_probe, std::min(width, probes.size() - first_probe));
            const auto own_sets =
                std::span(sets).subspan(first_set, std::min(sets_in_a_job, sets.size() - first_set));
            std::string tests;
            for (const Case* probe : own_probes) {
                const Invocation invocation = examiner_.traced(*probe);
                std::string arguments = invocation.reads + '\0' + invocation.writes + '\0';
                for (const std::string& word : invocation.arguments) arguments += word + '\0';
                put_word(tests, 3 * output_bytes_of(*probe) + 1000);
                put_padded(tests, invocation.input);
                put_padded(tests, arguments);
            }
            std::string orders;
            for (const std::size_t word :
                 std::array<std::size_t, 6>{edition.most_steps, keeps_events, unset_value,
                                            6 + tests.size() / 4, own_sets.size(), own_probes.size()})
                put_word(orders, word);
            orders += tests;
            for (const EditSet& set : own_sets) put_switches(orders, set);

            const sandbox::RunResult result = bench_.run_traced(worker, edition.build, std::move(orders));
            std::string_view records = result.output;
            spent_ += bench_.dialect().runs_for_a_start;
            for (std::size_t probe = 0; probe < own_probes.size(); ++probe) {
                std::unordered_map<std::string, OutputDistance> known;
                for (std::size_t set = 0; set < own_sets.size(); ++set) {
                    auto record = take_record(records);
                    // A program that breaks the traced build once would do so again.
                    if (!record) return void(spent_ += 2 * most_runs);
                    auto& [trace, steps] = *record;
                    account_for(trace.ending, steps);
                    const auto [entry, is_new] = known.try_emplace(trace.output);
                    if (is_new && trace.output != own_probes[probe]->expected)
                        spent_ += examiner_.plan.runs_for_a_judgement;
                    if (is_new) entry->second = distance_of(examiner_, *own_probes[probe], trace.output);
                    trace.distance = trace.ending == Ending::exited ? entry->second : distance_of_no_answer;
                    take(first_probe + probe, first_set + set, std::move(trace));
                }
            }
        });
}

void MutantRunner::put_switches(std::string& orders, const EditSet& set) const {
    std::string switches;
    for (const std::size_t edit : set) {
        for (const auto [site, choice] : edits_.all()[edit].switches) {
            put_word(switches, site);
            put_word(switches, choice);
        }
    }
    put_word(orders, switches.size() / 8);
    orders += switches;
}

void MutantRunner::account_for(Ending ending, std::uint32_t steps) {
    constexpr int runs_for_a_crash = 4;
    constexpr int steps_for_a_run = 2000;
    spent_ += bench_.dialect().runs_for_a_run * (1 + steps / steps_for_a_run) +
              (ending == Ending::crashed ? runs_for_a_crash : 0);
    for (std::uint32_t longest = longest_run_; ending == Ending::exited && steps > longest &&
                                               !longest_run_.compare_exchange_weak(longest, steps);) {
    }
}

}  // namespace mazewalk
