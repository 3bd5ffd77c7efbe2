#include <algorithm>

#include "exercises/old/marker.hpp"
#include "exercises/old/verdicts.hpp"
#include "exercises/wumpus/referee.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "wumpus/player/play.hpp"

namespace mazewalk {
namespace {

/// Games are played in rounds, so that giving up on a program does not depend on the number of cores.
constexpr std::size_t first_round = 4, later_rounds = 28;
constexpr int most_breakdowns = 10;

struct GameOutcome {
    bool won = false;
    bool broke_down = false;
    std::optional<Mistake> mistake;
    std::string transcript;
};

GameOutcome play_with(Program& program, int worker, const wumpus::Cave& cave) {
    Referee referee(cave);
    const sandbox::RunResult run =
        program.run(worker, {.input = referee.opening()},
                    [&](std::string_view output) { return referee.answer(output); });
    if (referee.fate() == wumpus::Fate::playing && !referee.mistake())
        referee.answer("\n");  // Its last line may lack one.
    GameOutcome outcome{referee.fate() == wumpus::Fate::won, false, referee.mistake(), referee.transcript()};
    if (referee.fate() != wumpus::Fate::playing || outcome.mistake || run.verdict == sandbox::Verdict::exited)
        return outcome;
    outcome.broke_down = run.verdict != sandbox::Verdict::crashed;
    outcome.mistake = mistake_for(run, program.limits());
    if (run.verdict == sandbox::Verdict::idle_time)
        outcome.mistake->detail += " Flush standard output after each move, and exit to give up.";
    return outcome;
}

void add_fault(std::vector<Fault>& faults, const GameOutcome& outcome) {
    constexpr std::size_t most_shown_bytes = 6000;
    auto fault =
        std::ranges::find(faults, outcome.mistake->id, [](const Fault& known) { return known.mistake.id; });
    if (fault == faults.end()) fault = faults.emplace(fault);
    if (fault->tests++ > 0 && fault->input.size() <= outcome.transcript.size()) return;
    fault->mistake = *outcome.mistake;
    fault->input = outcome.transcript.substr(0, outcome.transcript.rfind('\n', most_shown_bytes) + 1);
    fault->explanation =
        "The shortest such game follows; 'mazewalk wumpus-replay' shows what could be known in it.";
}

class WumpusMarker : public Marker {
public:
    explicit WumpusMarker(const Settings& settings) : blank_(blank_result(settings.exercise.levels[0])) {
        if (settings.suite || settings.reference || settings.size)
            throw Error(
                "games have no expected output and one size; leave out --suite, --reference and --size");
        const Games& games = *settings.exercise.games;
        for (std::int64_t game = 0; game < games.count; ++game)
            caves_.push_back(wumpus::generate_cave({}, settings.seed, game));
        const auto yardstick = std::ranges::count(caves_, wumpus::Fate::won, [](const wumpus::Cave& cave) {
            return wumpus::fate_in(cave, wumpus::Strategy::least_risk);
        });
        wins_for_full_marks_ = std::max(1, static_cast<int>(yardstick * games.percent_for_full_marks / 100));
    }

    std::vector<LevelResult> blank_levels() const override { return {blank_}; }
    const Build& build(Program& program) const override { return program.built(0); }

    void mark(Program& program, int workers, Result& result, const Checkpoint& /*checkpoint*/) override {
        LevelResult& level = result.levels[0];
        int wins = 0;
        int breakdowns = 0;
        std::size_t played = 0;
        while (played < caves_.size() && breakdowns < most_breakdowns &&
               (played == 0 || breakdowns < static_cast<int>(played))) {
            std::vector<GameOutcome> round(
                std::min(played == 0 ? first_round : later_rounds, caves_.size() - played));
            parallel_for(round.size(), workers, [&](std::size_t i, int worker) {
                round[i] = play_with(program, worker, caves_.at(played + i));
            });
            played += round.size();
            for (const GameOutcome& outcome : round) {
                wins += outcome.won ? 1 : 0;
                breakdowns += outcome.broke_down ? 1 : 0;
                if (outcome.mistake) add_fault(level.faults, outcome);
            }
        }
        level.state = LevelState::tested;
        level.marks =
            std::min(level.most, down_to_a_quarter(std::int64_t{level.most} * wins / wins_for_full_marks_));
        level.summary = formatted(
            "Won {} of {} games; {} wins earn full marks.{}", wins, caves_.size(), wins_for_full_marks_,
            played < caves_.size() ? formatted(" Your program kept hanging, so only {} were played.", played)
                                   : "");
    }

private:
    LevelResult blank_;
    std::vector<wumpus::Cave> caves_;
    int wins_for_full_marks_ = 1;
};

}  // namespace

std::unique_ptr<Marker> make_wumpus_marker(const Settings& settings) {
    return std::make_unique<WumpusMarker>(settings);
}

}  // namespace mazewalk
