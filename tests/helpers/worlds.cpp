#include "helpers/worlds.hpp"

#include <fstream>
#include <sstream>

namespace mazewalk::testing {

World parse(std::string_view text, const ReadOptions& options) {
    Warnings warnings;
    return read_world(source_of(text), options, warnings).world;
}

std::string error_of(std::string_view text, const ReadOptions& options) {
    try {
        parse(text, options);
    } catch (const InputError& error) {
        return std::to_string(error.line) + ": " + error.what();
    }
    return "";
}

std::string warnings_of(std::string_view text, const ReadOptions& options) {
    Warnings warnings;
    read_world(source_of(text), options, warnings);
    std::string all;
    for (const Warning& warning : warnings)
        all += std::to_string(warning.line) + ": " + warning.message + "\n";
    return all;
}

std::string report_of(std::string_view walker, const World& world, const Rules& rules) {
    Sink out;
    Exercise exercise = exercise_with(walker);
    const Walk walk = find_walker(walker)->walk(world, rules);
    write_report(out, {exercise, *exercise.level_for(walker)}, world, &walk);
    return out.take();
}

std::string file_text(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

World random_world(std::mt19937& random, int most_side, int blocks, int walls, int goals) {
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const Size size = {1 + below(most_side), 2 + below(most_side - 1)};
    World world(size);
    world.start = {below(size.rows), below(size.columns)};
    while (world.goal_count() == 0)
        if (const Position at = {below(size.rows), below(size.columns)}; at != world.start)
            world.add_goal(at);
    for_each_position(size, [&](Position at) {
        if (below(100) < goals) world.add_goal(at);
        if (below(100) < blocks && at != world.start && !world.is_goal(at)) world.block(at);
        if (below(100) < walls) world.add_wall(at, Direction::up);
        if (below(100) < walls) world.add_wall(at, Direction::left);
    });
    return world;
}

}  // namespace mazewalk::testing
