#include "wumpus/rules/cave.hpp"

#include <algorithm>
#include <numeric>

namespace mazewalk::wumpus {
namespace {

std::vector<int> shuffled_rooms(int rooms, Random& random) {
    std::vector<int> order(rooms);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return order;
}

std::vector<int> third_ways(int rooms, Random& random) {
    constexpr int free = -2;
    std::vector<int> third(rooms, free);
    for (const int room : shuffled_rooms(rooms, random)) {
        if (third[room] != free) continue;
        third[room] = (room + 1 + random.below(rooms - 1)) % rooms;
        if (third[third[room]] == free) third[third[room]] = room;
    }
    return third;
}

}  // namespace

bool Cave::has_pit(int room) const {
    return std::ranges::binary_search(pits, room);
}

RoomView Cave::view(int room) const {
    RoomView view{room, ways[room], {}};
    view.sense = {std::ranges::any_of(view.ways, [&](int way) { return has_pit(way); }),
                  view.leads_to(wumpus)};
    return view;
}

std::string name_of(Sense sense) {
    if (sense.draft) return sense.stench ? "draft stench" : "draft";
    return sense.stench ? "stench" : "safe";
}

std::string room_list(const std::vector<int>& rooms) {
    std::string text;
    for (const int room : rooms) text.append(text.empty() ? "" : " ").append(std::to_string(room));
    return text.empty() ? "none" : text;
}

std::string room_list(const Ways& ways) {
    return room_list(std::vector(ways.begin(), ways.end()));
}

Cave generate_cave(CaveShape shape, std::uint64_t seed, std::uint64_t game) {
    Random random(seed, game);
    const int rooms = shape.rooms;
    const std::vector<int> third = third_ways(rooms, random);
    const std::vector<int> number = shuffled_rooms(rooms, random);  // By place on the ring.
    const int exit_place = random.below(rooms);

    Cave cave{.ways = std::vector<Ways>(rooms)};
    for (int place = 0; place < rooms; ++place) {
        Ways& ways = cave.ways[number[place]];
        ways = {number[(place + rooms - 1) % rooms], number[(place + 1) % rooms],
                place == exit_place ? exit_way : number[third[place]]};
        random.shuffle(ways);
    }
    std::vector<int> unused = shuffled_rooms(rooms, random);
    std::erase(unused, number[exit_place]);
    cave.wumpus = unused[0];
    cave.pits.assign(unused.begin() + 1, unused.begin() + 1 + shape.pits);
    std::ranges::sort(cave.pits);
    unused.erase(unused.begin(), unused.begin() + 1 + shape.pits);
    unused.push_back(number[exit_place]);  // The player may start there.
    cave.start = unused[random.below(std::ssize(unused))];
    return cave;
}

}  // namespace mazewalk::wumpus
