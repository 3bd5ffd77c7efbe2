#include "grade/result.hpp"

#include <algorithm>

namespace mazewalk {
namespace {

Quarters added_to_total(const Result& result) {
    Quarters sum = 0;
    for (const Adjustment& adjustment : result.adjustments)
        sum += adjustment.item == total_item ? adjustment.marks : 0;
    return sum;
}

}  // namespace

LevelResult blank_result(const Level& level) {
    return {
        .name = std::string(level.name), .parts = level.parts, .most = level.marks(), .bonus = level.bonus};
}

Quarters Result::total() const {
    Quarters sum = added_to_total(*this);
    for (const LevelResult& level : levels) sum += level.marks;
    for (const HandMark& item : by_hand) sum += item.marks.value_or(0);
    return std::max(sum, 0);
}

Quarters Result::most() const {
    Quarters sum = 0;
    for (const LevelResult& level : levels) sum += level.state != LevelState::no_tests ? level.most : 0;
    for (const HandMark& item : by_hand) sum += item.marks ? item.most : 0;
    return sum;
}

bool Result::has_full_marks() const {
    const auto level_is_full = [](const LevelResult& level) { return level.bonus || level.has_full_marks(); };
    const auto item_is_full = [](const HandMark& item) {
        return item.marks.value_or(item.most) == item.most;
    };
    return problem.empty() && added_to_total(*this) >= 0 && std::ranges::all_of(levels, level_is_full) &&
           std::ranges::all_of(by_hand, item_is_full);
}

std::string_view name_of(Reason reason) {
    constexpr std::array<std::string_view, 8> names = {"not-marked", "disputed-rule", "undefined-behaviour",
                                                       "one-size",   "ignores-level", "no-recursion",
                                                       "small-fix",  "choice-of-file"};
    return names[static_cast<std::size_t>(reason)];
}

}  // namespace mazewalk
