#include "wumpus/player/player.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "wumpus/player/chart.hpp"

namespace mazewalk::wumpus {
namespace {

using Reason = Decision::Reason;

constexpr int rooms_of_a_huge_chart = 400;
/// About how many games are won once a risk has been survived. A guess must beat that to be worth leaving on.
constexpr double wins_after_a_risk = 0.85;

}  // namespace

Decision Player::decide(const RoomView& view) {
    here_ = chart_.observe(view);
    if (!route_.empty()) return next_step({.reason = Reason::on_the_way});
    std::optional<Decision> hasty = chart_.size() > rooms_of_a_huge_chart ? plan_in_haste() : std::nullopt;
    return hasty ? std::move(*hasty) : plan();
}

std::optional<Decision> Player::plan_in_haste() {
    const std::pair known(chart_.has_seen_exit(), chart_.lairs());
    if (std::exchange(exit_and_lairs_, known) != known) return std::nullopt;
    const std::vector<int> route = chart_.route_back_from_nearest(
        here_, [&](int room) { return !chart_[room].visited && chart_.is_safe(room); });
    return route.empty() ? std::nullopt : std::optional(follow(route, {Reason::safe_room}));
}

Decision Player::plan() {
    std::vector<int> unvisited;
    std::vector<int> safe_rooms;
    std::optional<int> exit_room;
    for (const int room : chart_.reachable_from(here_)) {
        if (!chart_[room].visited) (chart_.is_safe(room) ? safe_rooms : unvisited).push_back(room);
        if (!exit_room && chart_.ways_between(room, exit_way) > 0) exit_room = room;
    }
    const bool may_be_done = exit_room && (chart_.has_smelled() || chart_.unseen() <= 1);
    if (!safe_rooms.empty() && !may_be_done) return enter_safe_room(safe_rooms);

    const Odds odds = odds_in(chart_);
    Decision decision;
    name_wumpus(decision, odds);
    const bool is_sure = exit_room && decision.certainty > 0.999;
    if (!is_sure && !safe_rooms.empty()) return enter_safe_room(safe_rooms);
    if (!is_sure && strategy_ != Strategy::cautious) decision.candidates = risks_among(unvisited, odds);

    const double wins_by_leaving = exit_room ? decision.certainty : 0;
    if (!decision.candidates.empty() &&
        decision.candidates[0].survival() * wins_after_a_risk > wins_by_leaving) {
        decision.reason = Reason::least_risk;
        const int room = decision.candidates[0].room;
        return set_out_for(room, std::move(decision));
    }
    if (!exit_room) return decision;
    decision.reason = is_sure ? Reason::leave_sure : Reason::leave_guessing;
    route_ = {exit_way};
    named_room_ = decision.named_room;
    return set_out_for(chart_[*exit_room].number, std::move(decision));
}

/// A one-way passage can cut the player off from the exit, and from the cheaper risks that it leaves behind.
Decision Player::enter_safe_room(const std::vector<int>& safe_rooms) {
    const std::optional<std::vector<double>> way_back = strategy_ == Strategy::best && safe_rooms.size() > 1
                                                            ? chances_of_a_way_back(chart_, here_)
                                                            : std::nullopt;
    Decision decision{Reason::safe_room};
    if (!way_back) return set_out_for(chart_[safe_rooms[0]].number, decision);
    for (const int room : safe_rooms)
        decision.candidates.push_back({.room = chart_[room].number, .way_back = (*way_back)[room]});
    std::ranges::stable_sort(decision.candidates, std::greater(), &Candidate::way_back);
    const int room = decision.candidates[0].room;
    return set_out_for(room, std::move(decision));
}

std::vector<Candidate> Player::risks_among(const std::vector<int>& rooms, const Odds& odds) const {
    std::vector<Candidate> candidates;
    for (const int room : rooms)
        if (odds.risk(room) <= 0.9999)
            candidates.push_back({chart_[room].number, odds.pit[room], odds.wumpus[room]});
    // The factor's rounding settles near ties. Without it least-risk wins other games, and marks would shift.
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const Candidate& one) { return one.survival() * wins_after_a_risk; });
    return candidates;
}

void Player::name_wumpus(Decision& decision, const Odds& odds) const {
    const auto likeliest = std::ranges::max_element(odds.wumpus);
    decision.certainty = *likeliest;
    decision.named_room = chart_[static_cast<int>(likeliest - odds.wumpus.begin())].number;
    if (*likeliest > 0) return;
    // Nothing was smelled, so it is in a room that no known way leads to.
    std::vector<bool> seen(chart_.size() + 1);
    for (const ChartedRoom& room : chart_.rooms())
        if (room.number <= chart_.size()) seen[room.number] = true;
    decision.named_room = static_cast<int>(std::find(seen.begin(), seen.end(), false) - seen.begin());
    decision.certainty = chart_.unseen() > 0 ? 1.0 / chart_.unseen() : 0;
}

Decision Player::set_out_for(int number, Decision decision) {
    const auto is_that_room = [&](int room) { return chart_[room].number == number; };
    return follow(chart_.route_back_from_nearest(here_, is_that_room), std::move(decision));
}

Decision Player::follow(const std::vector<int>& route_back, Decision decision) {
    for (const int room : std::span(route_back).first(route_back.size() - 1))
        route_.push_back(chart_[room].number);
    return next_step(std::move(decision));
}

Decision Player::next_step(Decision decision) {
    decision.target = route_.front();
    decision.move = route_.back();
    if (decision.target == exit_way) decision.named_room = named_room_;
    route_.pop_back();
    return decision;
}

}  // namespace mazewalk::wumpus
