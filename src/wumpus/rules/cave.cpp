#include "wumpus/rules/cave.hpp"

#include <algorithm>

namespace mazewalk::wumpus {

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

}  // namespace mazewalk::wumpus
