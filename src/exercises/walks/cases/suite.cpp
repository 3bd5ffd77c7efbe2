#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "exercises/walks/cases/worlds.hpp"
#include "maze/world/world.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

/// Large worlds are sampled less, so that the time stays about the same.
int samples_for(std::optional<Size> size, int wanted) {
    const std::int64_t affordable = size ? std::max<std::int64_t>(2'000'000 / size->cells(), 40) : wanted;
    return static_cast<int>(std::min<std::int64_t>(affordable, wanted));
}

struct Sampled {
    Coverage covered;
    std::vector<WalkedWorld> needed;
    std::vector<WalkedWorld> spare;
};

/// What a world reaches, as (is only a detail, level, text).
using Aim = std::tuple<bool, std::string_view, std::string>;

std::vector<Aim> aims_reached(const Exercise& exercise, const World& world) {
    std::vector<Aim> aims;
    for (const Task& task : tasks_of(exercise)) {
        const Level& level = task.level();
        const std::optional<Walk> walk = task.walk(world);
        aims.emplace_back(false, level.name, task.situation(world, walk));
        const Coverage coverage = coverage_of(task, world, walk);
        for (std::size_t bit = 0; bit < coverage.size(); ++bit)
            if (coverage[bit]) aims.emplace_back(true, level.name, describe_coverage(task, bit));
    }
    return aims;
}

}  // namespace

WalkedWorld walked(const Task& task, World world) {
    std::optional<Walk> walk = task.walk(world);
    std::string situation = task.situation(world, walk);
    return {std::move(world), std::move(walk), std::move(situation)};
}

std::vector<WalkedWorld> marking_worlds(const Task& task, std::optional<Size> size, int count,
                                        std::uint64_t seed) {
    Random random(seed, task.level().number * 100'000 + (size ? size->rows : 0));
    const Exercise& exercise = task.exercise();
    const auto is_marked = [&](const WalkedWorld& made) {
        return exercise.other_situations || !made.walk || made.walk->outcome != Outcome::out_of_moves;
    };
    const auto sample = exercise.other_situations ? sample_world : sample_promised_world;
    std::map<std::string, Sampled> groups;
    for (int samples = samples_for(size, count * (size ? 10 : 2)); samples > 0; --samples) {
        WalkedWorld made = walked(task, sample(exercise, size, random));
        if (!is_marked(made)) continue;
        Sampled& group = groups[made.situation];
        const Coverage before = group.covered;
        group.covered |= coverage_of(task, made.world, made.walk);
        made.is_telling = group.covered != before;
        (made.is_telling ? group.needed : group.spare).push_back(std::move(made));
    }

    // The groups take turns, so that a program that hangs has met every situation early on.
    std::vector<WalkedWorld> chosen;
    for (std::size_t before = SIZE_MAX; before != chosen.size();) {
        before = chosen.size();
        for (auto& [name, group] : groups) {
            std::vector<WalkedWorld>& from =
                group.needed.empty() && std::ssize(chosen) < count ? group.spare : group.needed;
            if (from.empty()) continue;
            chosen.push_back(std::move(from.back()));
            from.pop_back();
        }
    }
    for (World& world : extreme_worlds(task, size, random)) {
        WalkedWorld made = walked(task, std::move(world));
        made.is_telling = true;
        if (is_marked(made)) chosen.push_back(std::move(made));
    }
    return chosen;
}

std::vector<SuiteCase> suite_cases(const Exercise& exercise, std::optional<Size> size, int count,
                                   std::uint64_t seed) {
    Random random(seed);
    std::vector<World> pool;
    for (int samples = samples_for(size, 2000); samples > 0; --samples)
        pool.push_back(sample_world(exercise, size, random));
    std::vector<std::pair<std::int64_t, std::size_t>> simplest_first;
    for (std::size_t i = 0; i < pool.size(); ++i)
        simplest_first.emplace_back(pool[i].size().cells() + std::ssize(blocks_of(pool[i])), i);
    std::ranges::sort(simplest_first);

    std::map<Aim, std::size_t> simplest_for;
    for (const auto& [weight, index] : simplest_first)
        for (Aim& aim : aims_reached(exercise, pool[index])) simplest_for.emplace(std::move(aim), index);

    std::vector<SuiteCase> cases;
    std::set<Aim> reached;
    for (const auto& [aim, index] : simplest_for) {
        if (reached.contains(aim)) continue;
        std::string purpose = formatted("{}: {}", std::get<1>(aim), std::get<2>(aim));
        for (const Aim& also : aims_reached(exercise, pool[index]))
            if (reached.insert(also).second && also != aim && !std::get<0>(also))
                purpose += formatted("; {}: {}", std::get<1>(also), std::get<2>(also));
        cases.push_back({pool[index], purpose});
    }
    while (std::ssize(cases) < count) cases.push_back({sample_world(exercise, size, random), "random"});
    return cases;
}

}  // namespace mazewalk
