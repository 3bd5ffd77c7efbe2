#include "grader/model/result.hpp"

#include <algorithm>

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

LevelResult blank_result(const Level& level) {
    return {
        .name = std::string(level.name), .parts = level.parts, .most = level.marks(), .bonus = level.bonus};
}

Hundredths bonus_of(const std::vector<LevelResult>& levels) {
    Hundredths sum = 0;
    for (const LevelResult& level : levels)
        sum += level.bonus && level.state != LevelState::no_tests ? level.most : 0;
    return sum;
}

Hundredths Result::total() const {
    Hundredths sum = added_to_total(*this);
    for (const LevelResult& level : levels) sum += level.marks;
    for (const HandMark& item : by_hand) sum += item.marks.value_or(0);
    return final_total(*this).value_or(std::max(sum, 0));
}

Hundredths Result::most() const {
    Hundredths sum = 0;
    for (const LevelResult& level : levels) sum += level.state != LevelState::no_tests ? level.most : 0;
    for (const HandMark& item : by_hand) sum += item.marks || final_total(*this) ? item.most : 0;
    return sum;
}

bool Result::is_final() const {
    return final_total(*this) ||
           std::ranges::all_of(by_hand, [](const HandMark& item) { return item.marks.has_value(); });
}

bool Result::has_full_marks() const {
    if (final_total(*this)) return total() >= most() - bonus_of(levels);
    const auto level_is_full = [](const LevelResult& level) { return level.bonus || level.has_full_marks(); };
    const auto item_is_full = [](const HandMark& item) {
        return item.marks.value_or(item.most) == item.most;
    };
    return problem.empty() && added_to_total(*this) >= 0 && std::ranges::all_of(levels, level_is_full) &&
           std::ranges::all_of(by_hand, item_is_full);
}

std::string_view name_of(Reason reason) {
    constexpr std::array<std::string_view, 9> names = {"not-marked", "disputed-rule", "undefined-behaviour",
                                                       "one-size",   "ignores-level", "no-recursion",
                                                       "small-fix",  "no-marks",      "choice-of-file"};
    return names[static_cast<std::size_t>(reason)];
}

}  // namespace mazewalk
