#include "exercises/comparison.hpp"

#include <algorithm>
#include <mutex>

#include "maze/generate/worlds.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"

namespace mazewalk {
namespace {

/// Makes a random world that has a route, and gives its shortest route too.
std::pair<World, Walk> world_with_route(Size size, int density, Random random) {
    for (std::int64_t tries = std::clamp<std::int64_t>(200'000'000 / size.cells(), 20, 20'000); tries > 0;
         --tries) {
        World world = random_blocks(size, density, random);
        if (Walk best = optimal_walker().walk(world, {}); best.outcome == Outcome::found)
            return {std::move(world), std::move(best)};
    }
    throw Error("hardly any world that crowded has a route; lower --density");
}

}  // namespace

bool fits(const Walker& walker, const World& world) {
    return !walker.needs_trail || world.is_goal(*world.start);
}

std::vector<Record> compare_on_random_worlds(std::int64_t count, Size size, int density, std::uint64_t seed,
                                             int jobs) {
    std::vector<Record> records;
    for (const Walker& walker : walkers())
        if (!walker.needs_trail) records.push_back({&walker});
    std::mutex mutex;
    parallel_for(count, jobs, [&](std::size_t index, int) {
        const auto [world, best] = world_with_route(size, density, Random(seed, index));
        for (Record& record : records) {
            const std::optional<Walk> own =
                record.walker->is_optimal ? std::nullopt : std::optional(record.walker->walk(world, {}));
            const Walk& walk = own ? *own : best;
            if (walk.outcome != Outcome::found) continue;
            const std::lock_guard lock(mutex);
            ++record.arrivals;
            record.steps += walk.steps();
            record.excess_steps += walk.steps() - best.steps();
            record.worst_excess = std::max(record.worst_excess, walk.steps() - best.steps());
        }
    });
    return records;
}

}  // namespace mazewalk
