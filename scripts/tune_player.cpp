// Fits the Wumpus player's model and prints src/wumpus/player/tuned_model.cpp.
//   cmake --build build --target tune_player && build/tune_player > model && mv model
//   src/wumpus/player/tuned_model.cpp
// At every risk of many games it plays out each candidate that turns out to be safe, learns the chance of
// winning from there, and repeats with the better player. Its seeds start at 1000; figures use others.

#include <cmath>
#include <cstdio>
#include <memory>

#include "support/parallel.hpp"
#include "wumpus/player/player.hpp"
#include "wumpus/rules/game.hpp"

namespace {

using namespace mazewalk;
using namespace mazewalk::wumpus;

struct Trial {
    Features features;
    bool won;
};
using Choice = std::vector<Trial>;  // The candidates of one decision.

bool play_out(Game game, Player player, Decision decision, std::vector<Choice>* choices, const Cave& cave) {
    while (decision.reason != Decision::Reason::trapped) {
        Choice choice;
        for (const Candidate& candidate : decision.candidates) {
            const bool far_behind = candidate.value() < decision.candidates[0].value() - 0.2;
            const bool unmodelled = candidate.features == Features{};
            if (choices == nullptr || far_behind || unmodelled || cave.has_pit(candidate.room) ||
                candidate.room == cave.wumpus)
                continue;
            Player other = player;
            const Decision instead = other.redirect(candidate.room);
            choice.push_back({candidate.features, play_out(game, other, instead, nullptr, cave)});
        }
        if (choices != nullptr && !choice.empty()) choices->push_back(std::move(choice));
        const Reply reply = game.move(decision.move, decision.named_room);
        if (!reply.view) break;
        decision = player.decide(*reply.view);
    }
    return game.fate() == Fate::won;
}

double gather(const ProspectModel& model, std::uint64_t seed, int games, std::vector<Choice>& choices) {
    std::vector<std::vector<Choice>> by_game(games);
    std::vector<char> won(games);
    parallel_for(games, available_cores(), [&](std::size_t number, int) {
        const CaveShape shape = shape_for(number % 5 == 0);
        const Cave cave = generate_cave(shape, seed, number);
        Player player(shape, Strategy::best, model);
        const Decision first = player.decide(cave.view(cave.start));
        won[number] = static_cast<char>(play_out(Game(cave), player, first, &by_game[number], cave));
    });
    double wins = 0;
    for (int number = 0; number < games; ++number) {
        choices.insert(choices.end(), by_game[number].begin(), by_game[number].end());
        wins += number % 5 != 0 ? won[number] : 0;
    }
    return wins / (games * 0.8);
}

/// Only differences between the candidates of a choice change play, and their shared luck cancels there.
void add_gradient(const ProspectModel& model, const Choice& choice, ProspectModel& gradient) {
    constexpr double shared_error_weight = 0.15;
    std::vector<double> chances;
    double mean_error = 0;
    for (const Trial& trial : choice) {
        chances.push_back(model.chance(trial.features));
        mean_error += (chances.back() - (trial.won ? 1 : 0)) / static_cast<double>(choice.size());
    }
    for (std::size_t t = 0; t < choice.size(); ++t) {
        const double error = chances[t] - (choice[t].won ? 1 : 0) - (1 - shared_error_weight) * mean_error;
        const auto slope = static_cast<float>(error * std::pow(4 * chances[t] * (1 - chances[t]), 1.5));
        gradient.weights.back() += slope;
        for (std::size_t unit = 0; unit < ProspectModel::hidden; ++unit) {
            const float activation = model.activation(unit, choice[t].features);
            if (activation <= 0) continue;
            const std::size_t bias = unit * ProspectModel::unit_size + ProspectModel::inputs;
            const float inner = slope * model.weights[bias + 1];
            gradient.weights[bias + 1] += slope * activation;
            gradient.weights[bias] += inner;
            for (std::size_t i = 0; i < ProspectModel::inputs; ++i)
                gradient.weights[bias - ProspectModel::inputs + i] += inner * choice[t].features[i];
        }
    }
}

/// RMSProp, with a falling step.
void fit(ProspectModel& model, const std::vector<Choice>& choices, Random& random) {
    constexpr int steps = 12'000, batch = 200;
    ProspectModel squares{};
    for (int step = 0; step < steps; ++step) {
        ProspectModel gradient{};
        for (int i = 0; i < batch; ++i)
            add_gradient(model, choices[random.below(std::ssize(choices))], gradient);
        const float rate = 0.003F * static_cast<float>(steps - step) / steps;
        for (std::size_t i = 0; i < model.weights.size(); ++i) {
            squares.weights[i] += (gradient.weights[i] * gradient.weights[i] - squares.weights[i]) /
                                  static_cast<float>(std::min(step + 1, 200));
            model.weights[i] -= rate * (gradient.weights[i] / (std::sqrt(squares.weights[i]) + 1e-3F) +
                                        0.02F * model.weights[i]);
        }
    }
}

void print(const ProspectModel& model) {
    std::puts(
        "// Written by scripts/tune_player.cpp.\n\n#include \"wumpus/player/prospects.hpp\"\n\nnamespace "
        "mazewalk::wumpus {\n");
    std::printf(
        "const ProspectModel& tuned_model() {\n    // clang-format off\n    static constexpr ProspectModel "
        "model = {{");
    for (std::size_t i = 0; i < model.weights.size(); ++i)
        std::printf("%s%.4fF,", i % 10 == 0 ? "\n        " : " ", model.weights[i]);
    std::puts("\n    }};\n    // clang-format on\n    return model;\n}\n\n}  // namespace mazewalk::wumpus");
}

}  // namespace

int main() {
    constexpr int rounds = 3, games = 100'000;
    Random random(1000);
    ProspectModel playing{};
    playing.weights.back() = 1;  // The same prospect everywhere: the least-risk player.
    ProspectModel learning{};
    for (float& weight : learning.weights) weight = static_cast<float>(random.between(-200, 200)) / 1000;
    std::vector<Choice> choices;
    for (int round = 0; round < rounds; ++round) {
        const double rate = gather(playing, 1000 + round, games, choices);
        std::fprintf(stderr, "round %d: won %.2f%%; %zu choices so far\n", round, 100 * rate, choices.size());
        fit(learning, choices, random);
        playing = learning;
    }
    print(learning);
}
