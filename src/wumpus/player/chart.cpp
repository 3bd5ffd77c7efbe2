#include "wumpus/player/chart.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace mazewalk::wumpus {

int Chart::index_of(int number) {
    if (number == exit_way) return exit_way;
    const auto [entry, is_new] = index_by_number_.try_emplace(number, size());
    if (is_new) rooms_.push_back({.number = number});
    return entry->second;
}

int Chart::observe(const RoomView& view) {
    const int index = index_of(view.room);
    if (rooms_[index].visited) return index;
    const Ways ways = {index_of(view.ways[0]), index_of(view.ways[1]), index_of(view.ways[2])};
    rooms_[index] = {view.room, true, ways, view.sense, true, true};
    stenches_ += view.sense.stench ? 1 : 0;
    if (view.sense.stench) ways_of_a_stench_ = ways;
    has_seen_exit_ = has_seen_exit_ || view.leads_to(exit_way);
    for (auto way = ways.begin(); way != ways.end(); ++way) {
        if (*way == exit_way || std::find(ways.begin(), way, *way) != way) continue;
        ChartedRoom& next = rooms_[*way];
        next.clear_of_pits = next.clear_of_pits || !view.sense.draft;
        next.clear_of_wumpus = next.clear_of_wumpus || !view.sense.stench;
        next.stenches += view.sense.stench ? 1 : 0;
    }
    return index;
}

int Chart::ways_between(int from, int to) const {
    return rooms_[from].visited ? static_cast<int>(std::ranges::count(rooms_[from].ways, to)) : 0;
}

int Chart::lairs() const {
    const std::unordered_set<int> rooms(ways_of_a_stench_.begin(), ways_of_a_stench_.end());
    return static_cast<int>(
        std::ranges::count_if(rooms, [&](int room) { return room != exit_way && may_hold_wumpus(room); }));
}

std::vector<Chart::Reached> Chart::search_from(int from, const std::function<bool(int)>& is_wanted) const {
    // A flag for every charted room would make each step cost as much as the whole cave.
    std::unordered_set<int> seen = {from, exit_way};
    std::vector<Reached> reached = {{from, 0}};
    if (is_wanted(from)) return reached;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const ChartedRoom& room = rooms_[reached[next].room];
        for (const int way : room.ways) {
            if (!room.visited || !seen.insert(way).second) continue;
            reached.push_back({way, next});
            if (is_wanted(way)) return reached;
        }
    }
    return reached;
}

std::vector<int> Chart::reachable_from(int from) const {
    std::vector<int> rooms;
    for (const Reached& one : search_from(from, [](int) { return false; })) rooms.push_back(one.room);
    return rooms;
}

std::vector<int> Chart::route_back_from_nearest(int from, const std::function<bool(int)>& is_wanted) const {
    const std::vector<Reached> reached = search_from(from, is_wanted);
    if (!is_wanted(reached.back().room)) return {};
    std::vector<int> route = {reached.back().room};
    for (std::size_t place = reached.size() - 1; place > 0;)
        route.push_back(reached[place = reached[place].before].room);
    return route;
}

std::vector<bool> Chart::rooms_leading_to(int target) const {
    // Each room's incoming ways as a linked list, a way being 3 * room + slot.
    std::vector<int> first_in(rooms_.size(), -1);
    std::vector<int> next_in(3 * rooms_.size());
    for (int way = 0; way < 3 * size(); ++way)
        if (const int to = rooms_[way / 3].ways[way % 3]; rooms_[way / 3].visited && to != exit_way)
            next_in[way] = std::exchange(first_in[to], way);
    std::vector<bool> leads(rooms_.size());
    std::vector<int> found = {target};
    found.reserve(rooms_.size());
    leads[target] = true;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (int way = first_in[found[next]]; way >= 0; way = next_in[way]) {
            if (leads[way / 3]) continue;
            leads[way / 3] = true;
            found.push_back(way / 3);
        }
    }
    return leads;
}

}  // namespace mazewalk::wumpus
