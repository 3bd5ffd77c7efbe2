#include <algorithm>
#include <cmath>
#include <mutex>

#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/terminal/console.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"

namespace mazewalk::cli {
namespace {

/// Wilson's 95% interval, in percent.
std::pair<double, double> confidence_interval(double won, double games) {
    constexpr double z = 1.96;
    const double middle = (won + z * z / 2) / (games + z * z);
    const double half = z / (games + z * z) * std::sqrt(won * (games - won) / games + z * z / 4);
    return {100 * std::max(0.0, middle - half), 100 * (middle + half)};
}

}  // namespace

Status play_many(const Arguments& arguments, wumpus::Strategy strategy, Console& console) {
    using wumpus::Fate;
    constexpr std::int64_t batch = 100;
    const std::int64_t games = *arguments.integer("games", 1, 1'000'000'000);
    const int jobs = jobs_of(arguments);
    const std::uint64_t seed = seed_of(arguments, console);
    const wumpus::CaveShape shape = wumpus::shape_for(arguments.has("manual"));

    std::map<Fate, std::int64_t> fates;
    {
        const ProgressBar progress(console, games);
        std::mutex mutex;
        std::size_t played = 0;
        parallel_for((games + batch - 1) / batch, jobs, [&](std::size_t index, int) {
            std::vector<Fate> results;
            for (auto game = static_cast<std::int64_t>(index) * batch;
                 game < games && std::ssize(results) < batch; ++game)
                results.push_back(wumpus::fate_in(wumpus::generate_cave(shape, seed, game), strategy));
            const std::lock_guard lock(mutex);
            for (const Fate fate : results) ++fates[fate];
            progress.show(played += results.size());
        });
    }
    const auto percent = [&](Fate fate) {
        return 100.0 * static_cast<double>(fates[fate]) / static_cast<double>(games);
    };
    console.out << formatted("Won {} of {} games ({:.1f}%).\n", fates[Fate::won], games, percent(Fate::won));
    for (const auto& [fate, cause] :
         {std::pair(Fate::pit, "Fell into a pit"), std::pair(Fate::wumpus, "Met the Wumpus"),
          std::pair(Fate::wrong_room, "Named a wrong room"), std::pair(Fate::playing, "Trapped")})
        console.out << formatted("{}: {} ({:.1f}%)\n", cause, fates[fate], percent(fate));
    const auto [low, high] =
        confidence_interval(static_cast<double>(fates[Fate::won]), static_cast<double>(games));
    console.note(formatted("The win rate lies between {:.1f}% and {:.1f}%, with 95% confidence.", low, high));
    return Status::ok;
}

}  // namespace mazewalk::cli
