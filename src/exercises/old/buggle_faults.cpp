#include "exercises/old/buggle_faults.hpp"

#include <algorithm>

#include "exercises/buggles/film.hpp"
#include "exercises/buggles/suspects.hpp"
#include "exercises/old/buggle_attempts.hpp"
#include "exercises/old/reproduce.hpp"
#include "exercises/walks/answer/report.hpp"
#include "exercises/walks/cases/worlds.hpp"

namespace mazewalk {
namespace {

/// Sightings that are alike.
struct Kind {
    Sighting simplest;
    int tests = 0;
};

struct Evidence {
    buggle::Suspects suspects;
    bool spoils_walk = false;
};

/// One slip sends the buggle wrong in different ways in different worlds.
bool have_one_cause(const Evidence& known, const Evidence& other) {
    if (other.suspects.lines.empty() ||
        std::ranges::count(known.suspects.lines, other.suspects.lines[0]) == 0)
        return false;
    return (known.spoils_walk && other.spoils_walk) ||
           (!known.suspects.remark.empty() && known.suspects.remark == other.suspects.remark);
}

/// Whether the other hand on the wall gives the buggle's whole walk, wherever it takes a wrong step.
bool uses_other_hand(const std::vector<Sighting>& sightings) {
    constexpr int enough_tests = 5;
    int fitting = 0;
    for (const Sighting& sighting : sightings) {
        if (sighting.finding.trouble == buggle::Trouble::wrong_step && !sighting.finding.fits_other_hand)
            return false;
        fitting += sighting.finding.fits_other_hand ? 1 : 0;
    }
    return fitting >= enough_tests;
}

Map drawn(const Task& task, const World& world, const buggle::Snapshot& snapshot) {
    const buggle::Shown shown(world, snapshot);
    return answer_for(task, shown.world, shown.walk).map;
}

class BuggleFaultFinder {
public:
    BuggleFaultFinder(const Task& task, std::vector<Sighting> sightings, Program& program)
        : task_(task), program_(program), has_other_hand_(uses_other_hand(sightings)) {
        for (Sighting& sighting : sightings) {
            auto kind = kind_of(sighting.finding);
            if (kind == kinds_.end()) kind = kinds_.insert(kind, {sighting});
            ++kind->tests;
            offer(*kind, sighting);
        }
        std::ranges::stable_sort(kinds_, std::greater(), &Kind::tests);
        constexpr std::size_t most_kinds = 12;
        if (kinds_.size() > most_kinds) kinds_.erase(kinds_.begin() + most_kinds, kinds_.end());
    }

    void try_smaller_worlds(std::uint64_t seed) {
        small_tests_ = small_worlds(task_, seed);
        std::erase_if(small_tests_, [&](const WalkedWorld& test) {
            return std::ranges::none_of(
                kinds_, [&](const Kind& kind) { return bulk_of(test) < bulk_of(*kind.simplest.test); });
        });
        const auto take = [&](const WalkedWorld& test, const buggle::Attempt& attempt) {
            std::vector<Sighting> sightings;
            add_sightings(sightings, attempt, test);
            for (Sighting& sighting : sightings)
                if (const auto kind = kind_of(sighting.finding); kind != kinds_.end()) offer(*kind, sighting);
        };
        attempt_all(task_, small_tests_, program_, 1, take);
    }

    /// Runs each kind's world once more, this time with the line of each action.
    std::vector<Fault> explain() {
        std::vector<BuggleOrder> orders;
        for (const Kind& kind : kinds_) {
            const World& world = kind.simplest.test->world;
            orders.push_back(
                {&world, buggle::moves_while_marking(task_, world, kind.simplest.is_unfinished)});
        }
        const auto take = [&](std::size_t i, buggle::Log log) {
            const buggle::Attempt attempt(task_, *kinds_[i].simplest.test, std::move(log));
            std::vector<Sighting> again;
            add_sightings(again, attempt, *kinds_[i].simplest.test);
            const auto same = std::ranges::find_if(
                again, [&](Sighting& one) { return kind_of(one.finding) == kinds_.begin() + i; });
            // A class that uses chance may not do the same twice.
            if (same == again.end())
                add(kinds_[i].simplest, kinds_[i].tests, nullptr);
            else
                add(*same, kinds_[i].tests, &attempt.replay);
        };
        run_buggle(program_, orders, {.with_sites = true, .take = take});
        std::ranges::stable_sort(faults_, std::greater(), &Fault::tests);
        return std::move(faults_);
    }

private:
    std::vector<Kind>::iterator kind_of(buggle::Finding& finding) {
        if (has_other_hand_ && finding.fits_other_hand) buggle::name_other_hand(finding, task_);
        return std::ranges::find_if(kinds_, [&](const Kind& kind) {
            return kind.simplest.finding.mistake.is_same_as(finding.mistake);
        });
    }

    static void offer(Kind& kind, const Sighting& sighting) {
        if (bulk_of(*sighting.test) < bulk_of(*kind.simplest.test)) kind.simplest = sighting;
    }

    void add(const Sighting& sighting, int tests, const buggle::Replay* replay) {
        const SourceFiles& sources = *program_.buggle_sources();
        const buggle::Suspects suspects =
            replay != nullptr ? suspects_for(sighting.finding, *replay, sources) : buggle::Suspects();
        for (std::size_t i = 0; i < faults_.size(); ++i)
            if (have_one_cause(evidence_[i], {suspects, sighting.finding.spoils_walk})) {
                faults_[i].tests += tests;
                return;
            }
        evidence_.push_back({suspects, sighting.finding.spoils_walk});
        Fault& fault = faults_.emplace_back(shown(sighting, tests, replay));
        if (fault.expected == fault.actual)
            fault.explanation = "The buggle leaves the world as it should be left.\n";
        if (task_.exercise().hints == Hints::map) return;
        fault.explanation += suspects.remark;
        for (const SourcePlace& place : suspects.lines) fault.lines.push_back(quoted(sources, place));
    }

    Fault shown(const Sighting& sighting, int tests, const buggle::Replay* replay) const {
        const World& world = sighting.test->world;
        const Map expected = drawn(task_, world, sighting.should_be);
        const Map actual = drawn(task_, world, sighting.seen);
        Fault fault{.mistake = sighting.finding.mistake,
                    .tests = tests,
                    .input = task_.input(world),
                    .expected = text_of(expected),
                    .actual = text_of(actual),
                    .maps = map_figures(task_, world, expected, actual)};
        const std::int64_t move = replay != nullptr ? replay->move_of(sighting.finding.action) : 0;
        fault.command =
            command_for_buggle(task_, world, std::max(move, buggle::moves_in(task_, world)), program_);
        if (replay == nullptr || replay->size() == 0) return fault;
        constexpr std::int64_t moves_beyond = 3;
        const bool has_lines = task_.exercise().hints != Hints::map;
        fault.film = short_film_of(
            *replay, std::min(actions_worth_watching(*replay), replay->end_of_move(move + moves_beyond)),
            has_lines ? *program_.buggle_sources() : SourceFiles(), task_.level().name);
        return fault;
    }

    const Task& task_;
    Program& program_;
    bool has_other_hand_;
    std::vector<Kind> kinds_;
    std::vector<WalkedWorld> small_tests_;
    std::vector<Fault> faults_;
    std::vector<Evidence> evidence_;  ///< For each of the faults.
};

}  // namespace

void add_sightings(std::vector<Sighting>& sightings, const buggle::Attempt& attempt,
                   const WalkedWorld& test) {
    for (buggle::Finding& finding : findings_in(attempt)) {
        const buggle::Snapshot seen = attempt.replay.after(finding.shown_actions);
        sightings.push_back(
            {&test, std::move(finding), seen, attempt.as_it_should_be(seen), attempt.is_unfinished});
    }
}

std::vector<Fault> buggle_faults(const Task& task, std::vector<Sighting> sightings, std::uint64_t seed,
                                 Program& program) {
    if (sightings.empty()) return {};
    BuggleFaultFinder finder(task, std::move(sightings), program);
    finder.try_smaller_worlds(seed);
    return finder.explain();
}

}  // namespace mazewalk
