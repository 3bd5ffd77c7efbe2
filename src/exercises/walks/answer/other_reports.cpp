#include <algorithm>

#include "exercises/walks/answer/reading.hpp"
#include "exercises/walks/answer/wording.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::string letters_and_digits_of(std::string_view text) {
    std::string kept = lowered(text);
    std::erase_if(kept, [](char c) { return !is_letter(c) && !is_digit(c); });
    return kept;
}

bool is_title_of(const Level& level, std::string_view line) {
    const std::string& title = level.wording.title;
    if (title.empty() || match(title, line)) return !title.empty();
    return line.size() < 2 * title.size() && !letters_and_digits_of(title).empty() &&
           letters_and_digits_of(line) == letters_and_digits_of(title);
}

bool is_said_by(const Level& level, std::string_view line) {
    const auto fits = [&](const std::string& pattern) { return !pattern.empty() && match(pattern, line); };
    const Wording& wording = level.wording;
    return fits(wording.start_line) || fits(wording.end_line) ||
           std::ranges::any_of(wording.sentences,
                               [&](const auto& sentence) { return fits(sentence.second); });
}

}  // namespace

std::vector<const Level*> other_reports_in(const Task& task, std::span<const std::string_view> lines) {
    const Level& own = task.level();
    std::vector<const Level*> owners;
    const Level* current = nullptr;
    int titles = 0;
    bool has_others_words = false;
    for (const std::string_view line : lines) {
        const auto titled = std::ranges::find_if(
            task.exercise().levels, [&](const Level& level) { return is_title_of(level, line); });
        if (titled != task.exercise().levels.end()) {
            current = is_title_of(own, line) ? nullptr : &*titled;
            ++titles;
        }
        has_others_words =
            has_others_words || (current != nullptr && is_said_by(*current, line) && !is_said_by(own, line));
        owners.push_back(current);
    }
    if (titles == 1 && !has_others_words) std::ranges::fill(owners, nullptr);
    return owners;
}

const Level* other_level_that_says(const Task& task, std::string_view line) {
    const std::vector<Level>& levels = task.exercise().levels;
    const auto found =
        std::ranges::find_if(levels, [&](const Level& level) { return is_said_by(level, line); });
    return found == levels.end() || is_said_by(task.level(), line) ? nullptr : &*found;
}

}  // namespace mazewalk
