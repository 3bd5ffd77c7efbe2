#include "grade/marks.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::int64_t groups_right_in(const LevelResult& level, Part part) {
    return std::ranges::count_if(level.groups,
                                 [&](const GroupResult& group) { return !group.wrong_parts.contains(part); });
}

std::string marks_in_words(Quarters marks) {
    return marks == one_mark / 2 ? "half a mark"
           : marks == one_mark   ? "1 mark"
                                 : marks_text(marks) + " marks";
}

}  // namespace

Quarters marks_for_groups(const LevelResult& level) {
    if (level.groups.empty()) return 0;
    std::int64_t shares = 0;
    for (const auto& [part, marks] : level.parts) shares += marks * groups_right_in(level, part);
    const auto earned = static_cast<Quarters>(shares / std::ssize(level.groups));
    return level.bonus && earned < level.most ? 0 : earned;
}

std::string summary_of_groups(const LevelResult& level) {
    std::vector<std::string> failed;
    for (const GroupResult& group : level.groups)
        if (!group.passed()) failed.push_back(group.name);
    if (failed.empty()) return "";
    const std::size_t passed = level.groups.size() - failed.size();
    std::string text = formatted("{} of {} groups pass.{}", passed, level.groups.size(),
                                 passed > 0 ? " Failed: " + join(failed, "; ") + "." : "");
    if (level.parts.size() == 1 || level.bonus) return text;
    std::vector<std::string> by_part;
    for (const auto& [part, marks] : level.parts)
        by_part.push_back(formatted("{} ({}) {}in {}", name_of(part), marks_in_words(marks),
                                    by_part.empty() ? "is right " : "", groups_right_in(level, part)));
    return text + formatted(" Counting groups, the {}.", join(by_part, ", the "));
}

void charge_for_layout(std::vector<LevelResult>& levels, const std::vector<bool>& counts, Quarters cost) {
    const auto first = std::ranges::find(counts, true);
    if (first == counts.end() || cost == 0) return;
    LevelResult& level = levels[first - counts.begin()];
    level.marks = std::max(0, level.marks - cost);
    level.summary += formatted("{}A fault of layout costs {}, here only.", level.summary.empty() ? "" : " ",
                               marks_in_words(cost));
}

}  // namespace mazewalk
