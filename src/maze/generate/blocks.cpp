#include "maze/generate/worlds.hpp"
#include "support/error.hpp"

namespace mazewalk {

Position random_position(Size size, Random& random) {
    return {random.below(size.rows), random.below(size.columns)};
}

void scatter_blocks(World& world, int density, Random& random) {
    std::int64_t candidates =
        world.size().cells() - world.goal_count() - (world.is_goal(*world.start) ? 0 : 1);
    std::int64_t wanted = (candidates * density + full_density / 2) / full_density;
    for_each_position(world.size(), [&](Position at) {
        if (at == world.start || world.is_goal(at) || random.below(candidates--) >= wanted) return;
        world.block(at);
        --wanted;
    });
}

World random_blocks(Size size, int density, Random& random) {
    if (size.cells() < 2) throw Error("a start and an end need two cells; pass a larger --size");
    World world(size);
    world.start = random_position(size, random);
    while (world.goal_count() == 0)
        if (const Position end = random_position(size, random); end != world.start) world.add_goal(end);
    scatter_blocks(world, density, random);
    return world;
}

}  // namespace mazewalk
