#include "grade/result.hpp"

#include <algorithm>

namespace mazewalk {

LevelResult blank_result(const Level& level) {
    return {
        .name = std::string(level.name), .parts = level.parts, .most = level.marks(), .bonus = level.bonus};
}

Quarters Result::total() const {
    Quarters sum = 0;
    for (const LevelResult& level : levels) sum += level.marks;
    return sum;
}

Quarters Result::most() const {
    Quarters sum = 0;
    for (const LevelResult& level : levels) sum += level.state != LevelState::no_tests ? level.most : 0;
    return sum;
}

bool Result::has_full_marks() const {
    return problem.empty() && std::ranges::all_of(levels, [](const LevelResult& level) {
               return level.bonus || level.has_full_marks();
           });
}

std::string_view name_of(Reason reason) {
    constexpr std::array<std::string_view, 8> names = {"not-marked", "disputed-rule", "undefined-behaviour",
                                                       "one-size",   "ignores-level", "no-recursion",
                                                       "small-fix",  "choice-of-file"};
    return names[static_cast<std::size_t>(reason)];
}

}  // namespace mazewalk
