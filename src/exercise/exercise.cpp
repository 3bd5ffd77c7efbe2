#include "exercise/exercise.hpp"

#include <algorithm>

namespace mazewalk {
namespace {

struct PartWords {
    std::string_view name;
    std::string_view meaning;
};

constexpr std::array part_words = std::to_array<PartWords>({
    {"map", "drawing the right symbol in every cell"},
    {"positions", "the lines that say where the start and the end are"},
    {"walk", "drawing the right path on the map"},
    {"verdict", "the sentence that says how the walk ended"},
    {"count", "the numbers in the sentence, such as the number of steps"},
    {"wins", "the games that are won"},
    {"eaten", "eating every bagel"},
    {"found", "ending on the bagel without eating it"},
    {"painted", "painting the right cells"},
    {"tidy", "eating every bagel and painting no cell that had none"},
    {"rests", "finishing the job and then doing nothing more"},
    {"in_time", "finishing the job within the moves that the exercise gives"},
});

Quarters sum_of(const std::vector<Weighed>& parts) {
    Quarters sum = 0;
    for (const auto& [part, quarters] : parts) sum += quarters;
    return sum;
}

}  // namespace

std::string marks_text(Quarters quarters) {
    constexpr std::array<const char*, one_mark> fractions = {"", ".25", ".5", ".75"};
    return std::to_string(quarters / one_mark) + fractions[quarters % one_mark];
}

std::string_view name_of(Part part) {
    return part_words[static_cast<std::size_t>(part)].name;
}

std::string_view meaning_of(Part part) {
    return part_words[static_cast<std::size_t>(part)].meaning;
}

Quarters Level::marks() const {
    return sum_of(parts);
}

std::vector<Weighed> Level::scaled_java_parts() const {
    std::vector<Weighed> scaled = java_parts;
    for (auto& [part, quarters] : scaled) quarters = quarters * marks() / std::max(1, sum_of(java_parts));
    scaled.at(0).second += marks() - sum_of(scaled);
    return scaled;
}

bool Level::has(Part part) const {
    return std::ranges::any_of(parts, [&](const auto& weighed) { return weighed.first == part; });
}

Level* Exercise::level_for(std::string_view command) {
    const auto found = std::ranges::find(levels, command, &Level::command);
    return found == levels.end() ? nullptr : &*found;
}

}  // namespace mazewalk
