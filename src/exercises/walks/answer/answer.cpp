#include "exercises/walks/answer/answer.hpp"

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace mazewalk {
namespace {

Map map_of(const Scene& scene, Look look) {
    const Size size = scene.world.size();
    Map map;
    if (look == Look::drawn) map.frame = drawn_frame(scene);
    map.cells.assign(size.rows, std::string(size.columns, ' '));
    for (int row = 0; row < size.rows; ++row) scene.fill_symbols({row, 0}, map.cells[row]);
    return map;
}

}  // namespace

bool Map::has(Position place) const {
    const bool has_row = place.row >= 0 && place.row < std::ssize(cells);
    return has_row && place.column >= 0 && place.column < std::ssize(cells[place.row]);
}

char Map::at(Position place) const {
    return has(place) ? cells[place.row][place.column] : '\0';
}

void Map::set(Position place, char symbol) {
    cells.at(place.row).at(place.column) = symbol;
}

void Map::replace(char from, char to) {
    for (std::string& row : cells) std::ranges::replace(row, from, to);
}

std::optional<std::pair<Position, Direction>> Map::buggle() const {
    for (int line = 0; line < std::ssize(frame); ++line)
        for (int at = 0; at < std::ssize(frame[line]); ++at)
            if (const std::optional<Direction> heading =
                    buggle_heading(static_cast<unsigned char>(frame[line][at])))
                return std::pair(Position{line / 2, at / drawn_cell_width}, *heading);
    return std::nullopt;
}

bool Map::has_same_frame(const Map& other) const {
    const auto unturned = [](char c) { return buggle_heading(static_cast<unsigned char>(c)) ? '>' : c; };
    return std::ranges::equal(frame, other.frame, [&](const std::string& own, const std::string& others) {
        return own == others || std::ranges::equal(own, others, {}, unturned, unturned);
    });
}

bool Map::has_size(Size size) const {
    return std::ssize(cells) == size.rows && std::ranges::all_of(cells, [&](const std::string& row) {
               return std::ssize(row) == size.columns;
           });
}

bool Map::has_marks(const CellSymbols& symbols) const {
    return std::ranges::any_of(join(cells, ""), [&](char symbol) { return symbols.is_mark(symbol); });
}

void Map::add_drawn_line(std::string_view line) {
    std::string& blanked = frame.emplace_back(line);
    if (!line.starts_with('|')) return;
    std::string& row = cells.emplace_back();
    for (std::size_t at = drawn_cell_width / 2; at < line.size(); at += drawn_cell_width)
        row += std::exchange(blanked[at], ' ');
}

std::optional<Position> place_in(const PositionLine& line, Size size) {
    const std::int64_t row = line.place[Hole::row].value_or(-1);
    const std::int64_t column = line.place[Hole::column].value_or(-1);
    if (row < 0 || row >= size.rows || column < 0 || column >= size.columns) return std::nullopt;
    return Position{static_cast<int>(row), static_cast<int>(column)};
}

std::optional<std::int64_t> Answer::steps() const {
    return sentences.empty() ? std::nullopt : sentences[0].counts[Hole::steps];
}

std::optional<Sentence> sentence_for(const Task& task, Outcome verdict, const Numbers& counts) {
    const Level& level = task.level();
    const auto found = level.wording.sentences.find(verdict);
    if (found == level.wording.sentences.end() || found->second.empty()) return std::nullopt;
    const bool blank = level.disputed && level.disputed->blank_after_sentence == Blank::yes;
    return Sentence{verdict, counts.shown_by(found->second),
                    filled(found->second, counts) + (blank ? " " : "")};
}

Holes sentence_holes(const Walker& walker, Outcome verdict) {
    Holes holes;
    if (verdict != Outcome::no_path) holes.needed = {Hole::steps};
    if (walker.needs_trail) holes.optional = {Hole::eaten, Hole::left};
    return holes;
}

Holes position_holes() {
    return {.needed = {Hole::row, Hole::column}};
}

Numbers counts_of(const Walk& walk) {
    Numbers counts;
    counts[Hole::steps] = walk.steps();
    counts[Hole::eaten] = walk.bagels_eaten;
    counts[Hole::left] = walk.bagels_left;
    return counts;
}

Numbers numbers_of(Position place) {
    Numbers numbers;
    numbers[Hole::row] = place.row;
    numbers[Hole::column] = place.column;
    return numbers;
}

std::vector<PositionLine> position_lines_for(const Task& task, const World& world) {
    std::vector<PositionLine> lines;
    for (const bool is_end : {false, true}) {
        const std::string& pattern = is_end ? task.level().wording.end_line : task.level().wording.start_line;
        if (pattern.empty()) continue;
        const Numbers place = numbers_of(is_end ? *world.first_goal() : *world.start);
        lines.push_back({is_end, place, filled(pattern, place)});
    }
    return lines;
}

Answer answer_for(const Task& task, const World& world, const std::optional<Walk>& walk) {
    Answer answer{.map = map_of(task.scene(world, walk ? &*walk : nullptr), task.look(world)),
                  .positions = position_lines_for(task, world)};
    if (auto sentence = walk ? sentence_for(task, walk->outcome, counts_of(*walk)) : std::nullopt)
        answer.sentences.push_back(std::move(*sentence));
    return answer;
}

bool shows_a_walk(const Task& task, const World& world, const Map& map) {
    const CellSymbols& symbols = task.symbols();
    std::set<char> in_open_cells;
    bool has_mark = false;
    bool has_free_cell = false;
    for (int row = 0; row < std::ssize(map.cells); ++row) {
        for (int column = 0; column < std::ssize(map.cells[row]); ++column) {
            const Position at = {row, column};
            const char symbol = map.at(at);
            const bool is_open =
                world.size().holds(at) && at != world.start && !world.is_goal(at) && !world.is_blocked(at);
            has_mark = has_mark || symbols.is_mark(symbol);
            has_free_cell = has_free_cell || (symbol == symbols.free && at != world.start);
            if (is_open && !symbols.is_start_or_end(symbol) && symbol != symbols.block)
                in_open_cells.insert(symbol);
        }
    }
    return (has_mark && has_free_cell) || in_open_cells.size() > 1;
}

}  // namespace mazewalk
