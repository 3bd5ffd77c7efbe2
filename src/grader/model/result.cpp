#include "grader/model/result.hpp"

#include <algorithm>
#include <cmath>

#include "support/format.hpp"

namespace mazewalk {
namespace {

Hundredths added_to_total(const Result& result) {
    Hundredths sum = 0;
    for (const Adjustment& adjustment : result.adjustments)
        sum += adjustment.kind == Adjustment::Kind::added_to_total ? adjustment.marks : 0;
    return sum;
}

std::optional<Hundredths> final_total(const Result& result) {
    const auto given =
        std::ranges::find(result.adjustments, Adjustment::Kind::final_total, &Adjustment::kind);
    return given == result.adjustments.end() ? std::nullopt : std::optional(given->marks);
}

}  // namespace

std::string marks_text(std::int64_t hundredths) {
    return formatted("{}", static_cast<double>(hundredths) / one_mark);
}

Hundredths sum_of(const std::vector<Weighed>& parts) {
    Hundredths sum = 0;
    for (const auto& [part, marks] : parts) sum += marks;
    return sum;
}

Hundredths rounded_down(double hundredths) {
    return static_cast<Hundredths>(std::floor(hundredths + 1e-9));
}

std::string Terms::size_text(int size) const {
    return formatted("{} = {}", size_name, size);
}

Remarks& Remarks::operator+=(const Remarks& more) {
    std::ranges::copy(more.notes, std::back_inserter(notes));
    std::ranges::copy(more.review, std::back_inserter(review));
    return *this;
}

std::vector<LevelResult> blank_levels(const Rubric& rubric) {
    std::vector<LevelResult> levels;
    levels.reserve(rubric.levels.size());
    for (const LevelRubric& level : rubric.levels)
        levels.push_back({level.name,
                          {.state = level.has_tests ? LevelState::not_run : LevelState::no_tests,
                           .most = sum_of(level.parts),
                           .is_bonus = level.is_bonus}});
    return levels;
}

Hundredths most_of(const std::vector<LevelResult>& levels) {
    Hundredths sum = 0;
    for (const LevelResult& level : levels)
        sum += level.score.state != LevelState::no_tests ? level.score.most : 0;
    return sum;
}

Hundredths bonus_of(const std::vector<LevelResult>& levels) {
    Hundredths sum = 0;
    for (const LevelResult& level : levels)
        sum += level.score.is_bonus && level.score.state != LevelState::no_tests ? level.score.most : 0;
    return sum;
}

Hundredths Result::total() const {
    Hundredths sum = added_to_total(*this);
    for (const LevelResult& level : levels()) sum += level.score.marks;
    for (const HandMark& item : by_hand) sum += item.marks.value_or(0);
    return final_total(*this).value_or(std::max(sum, 0));
}

Hundredths Result::most() const {
    Hundredths sum = most_of(levels());
    for (const HandMark& item : by_hand) sum += item.marks || final_total(*this) ? item.most : 0;
    return sum;
}

std::vector<HandMark> Result::awaited() const {
    std::vector<HandMark> items = by_hand;
    std::erase_if(items, [&](const HandMark& item) { return item.marks || final_total(*this); });
    return items;
}

bool Result::has_full_marks() const {
    if (final_total(*this)) return total() >= most() - bonus_of(levels());
    const auto level_is_full = [](const LevelResult& level) {
        return level.score.is_bonus || level.score.is_full();
    };
    const auto item_is_full = [](const HandMark& item) {
        return item.marks.value_or(item.most) == item.most;
    };
    return !obstacle && added_to_total(*this) >= 0 && std::ranges::all_of(levels(), level_is_full) &&
           std::ranges::all_of(by_hand, item_is_full);
}

}  // namespace mazewalk
