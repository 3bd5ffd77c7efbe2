#include "exercise/exercise.hpp"

#include <algorithm>

#include "support/format.hpp"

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

Hundredths sum_of(const std::vector<Weighed>& parts) {
    Hundredths sum = 0;
    for (const auto& [part, marks] : parts) sum += marks;
    return sum;
}

}  // namespace

std::string marks_text(std::int64_t hundredths) {
    return formatted("{}", static_cast<double>(hundredths) / one_mark);
}

std::string_view name_of(Part part) {
    return part_words[static_cast<std::size_t>(part)].name;
}

std::string_view meaning_of(Part part) {
    return part_words[static_cast<std::size_t>(part)].meaning;
}

Hundredths Level::marks() const {
    return sum_of(parts);
}

std::vector<Weighed> Level::scaled_java_parts() const {
    std::vector<Weighed> scaled = java_parts;
    for (auto& [part, own] : scaled)
        own = down_to_a_quarter(std::int64_t{own} * marks() / std::max(1, sum_of(java_parts)));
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
