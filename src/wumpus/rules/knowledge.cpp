#include "wumpus/rules/knowledge.hpp"

#include <algorithm>

#include "support/format.hpp"

namespace mazewalk::wumpus {
namespace {

std::vector<int> distinct(const Ways& ways) {
    const std::set<int> rooms(ways.begin(), ways.end());
    return {rooms.begin(), rooms.end()};
}

}  // namespace

void Knowledge::observe(const RoomView& view) {
    if (!visit_of_.emplace(view.room, visited_.size()).second) return;
    visited_.push_back(view);
    rule_out_pit(view.room);
    wumpus_free_.insert(view.room);
    for (const int way : view.ways) {
        if (view.sense.draft)
            drafts_leading_to_.emplace(way, visited_.size() - 1);
        else
            rule_out_pit(way);
        if (!view.sense.stench) wumpus_free_.insert(way);
    }
    if (view.sense.draft) check_draft(view);
    narrow_wumpus(view);
}

const RoomView* Knowledge::find(int room) const {
    const auto visit = visit_of_.find(room);
    return visit == visit_of_.end() ? nullptr : &visited_[visit->second];
}

bool Knowledge::may_hold_wumpus(int room) const {
    return wumpus_rooms_ ? std::ranges::binary_search(*wumpus_rooms_, room) : !clear_of_wumpus(room);
}

Deductions Knowledge::deduce() const {
    Deductions deductions{.possible_wumpus = wumpus_rooms_};
    for (const int room : pit_free_)
        if (room != exit_way && clear_of_wumpus(room)) deductions.safe.push_back(room);
    std::set<int> proved;
    std::set<int> possible;
    for (const RoomView& view : visited_) {
        if (!view.sense.draft) continue;
        const std::vector<int> suspects = pit_suspects(view);
        (suspects.size() == 1 ? proved : possible).insert(suspects.begin(), suspects.end());
    }
    deductions.certain_pits.assign(proved.begin(), proved.end());
    std::ranges::set_difference(possible, proved, std::back_inserter(deductions.possible_pits));
    return deductions;
}

std::vector<int> Knowledge::pit_suspects(const RoomView& view) const {
    std::vector<int> suspects = distinct(view.ways);
    std::erase_if(suspects, [&](int room) { return clear_of_pits(room); });
    return suspects;
}

void Knowledge::rule_out_pit(int room) {
    if (!pit_free_.insert(room).second) return;
    for (auto [draft, end] = drafts_leading_to_.equal_range(room); draft != end; ++draft)
        check_draft(visited_[draft->second]);
}

void Knowledge::check_draft(const RoomView& view) {
    if (pit_suspects(view).empty() && !contradiction_)
        contradiction_ =
            formatted("room {} has a draft, but every room that it leads to is clear of pits", view.room);
}

void Knowledge::narrow_wumpus(const RoomView& view) {
    if (view.sense.stench && !wumpus_rooms_) wumpus_rooms_ = distinct(view.ways);
    if (!wumpus_rooms_) return;
    std::erase_if(*wumpus_rooms_, [&](int room) {
        return clear_of_wumpus(room) || (view.sense.stench && !view.leads_to(room));
    });
    if (wumpus_rooms_->empty() && !contradiction_)
        contradiction_ = "there is a stench, but no room is left that could hold the Wumpus";
}

}  // namespace mazewalk::wumpus
