#include <algorithm>
#include <map>
#include <utility>

#include "maze/read/formats.hpp"
#include "maze/read/reading.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

enum class Terrain : std::uint8_t { unknown, ground, obstacle, water };

constexpr std::array<Terrain, 256> terrains = [] {
    std::array<Terrain, 256> by_letter{};
    for (const char c : std::string_view(".GgSs")) by_letter[c] = Terrain::ground;
    for (const char c : std::string_view("@OoTt")) by_letter[c] = Terrain::obstacle;
    by_letter['W'] = by_letter['w'] = Terrain::water;
    return by_letter;
}();

constexpr Terrain terrain_of(char letter) {
    return terrains[static_cast<unsigned char>(letter)];
}

Size read_header(LineReader& lines) {
    std::map<std::string, std::int64_t> numbers;
    while (const std::optional<Line> line = lines.next_filled()) {
        const std::string text = lowered(line->text.substr(0, 100));
        const std::vector<std::string_view> words = split_words(text);
        if (text == "map" && numbers.size() == 2)
            return checked_size(numbers["height"], numbers["width"], line->number);
        const std::optional<std::int64_t> number = words.size() == 2 ? parse_integer(words[1]) : std::nullopt;
        if (number && (words[0] == "height" || words[0] == "width"))
            numbers[std::string(words[0])] = *number;
        else if (join(words, " ") != "type octile")
            throw InputError(line->number, formatted("{} does not belong here; a Moving AI map opens with "
                                                     "'type octile', 'height H', 'width W' and 'map'",
                                                     in_quotes(line->text)));
    }
    throw InputError(lines.line_number(), "the file ends inside its header; add the line 'map' and the rows");
}

/// Water connects only to water, which is a thin wall along every shore.
void add_shores(World& world, int row, std::string_view letters, std::string_view below) {
    const auto is_shore = [](char one, char other) {
        return (terrain_of(one) == Terrain::water) != (terrain_of(other) == Terrain::water) &&
               terrain_of(one) != Terrain::obstacle && terrain_of(other) != Terrain::obstacle;
    };
    for (int column = 0; column < std::ssize(letters); ++column) {
        if (column > 0 && is_shore(letters[column], letters[column - 1]))
            world.add_wall({row, column}, Direction::left);
        if (!below.empty() && is_shore(letters[column], below[column]))
            world.add_wall({row, column}, Direction::down);
    }
}

}  // namespace

bool opens_moving_ai(Opening opening) {
    return starts_with_any_case(trim(opening[0].text), "type") &&
           (contains(lowered(opening[0].text), "octile") ||
            (opening.size() > 1 && starts_with_any_case(trim(opening[1].text), "height")));
}

ParsedWorld read_moving_ai(Reading& reading) {
    const Size size = read_header(reading.lines);
    RowStore rows;
    bool warned = false;
    bool has_water = false;
    while (const std::optional<Line> line = reading.lines.next_filled()) {
        const std::string_view letters = line->text;
        if (rows.size().rows == size.rows)
            throw InputError(
                line->number,
                formatted("the header says height {}, but the map goes on; correct one of them", size.rows));
        if (std::ssize(letters) != size.columns)
            throw InputError(
                line->number,
                formatted("this row has {} cells, but the header says width {}; correct one of them",
                          letters.size(), size.columns));
        if (const auto odd = std::ranges::find(letters, Terrain::unknown, terrain_of);
            odd != letters.end() && !std::exchange(warned, true))
            reading.warnings.push_back(
                {line->number, formatted("{} is no known terrain, and is read as ground",
                                         in_quotes(std::string_view(odd, odd + 1)))});
        has_water = has_water || contains(letters, 'W') || contains(letters, 'w');
        rows.append(letters, line->number);
    }
    if (rows.size().rows < size.rows)
        throw InputError(reading.lines.line_number(),
                         formatted("the header says height {}, but the file ends after {} rows; add the rest",
                                   size.rows, rows.size().rows));
    std::string below;
    return {rows.build_world(size,
                             [&](World& world, int row, std::string_view letters) {
                                 world.block_where(row, letters, [](char letter) {
                                     return terrain_of(letter) == Terrain::obstacle;
                                 });
                                 if (has_water)
                                     add_shores(world, row, letters,
                                                std::exchange(below, std::string(letters)));
                             }),
            Family::spaces};
}

}  // namespace mazewalk
