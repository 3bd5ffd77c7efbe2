#include "exercises/spaces/own_map.hpp"

#include <algorithm>

namespace mazewalk {

OwnMap::OwnMap(const Task& task, const World& given, Answer drawn, const Drawing& drawing)
    : right_(task.symbols()), own_(drawing.symbols), given_(given), drawn_(std::move(drawn)) {
    for_each_position(Drawing::frame_around(given.size()), [&](Position place) {
        const Position cell = drawing.cell_drawn_at(place, given.size());
        if (drawn_.map.has(place) && given.size().holds(cell)) places_[cell] = place;
    });
}

bool OwnMap::is_shown() const {
    return 2 * std::ssize(places_) > given_.size().cells() && own_.free != own_.path;
}

bool OwnMap::shows(char symbol) const {
    return symbol != own_.free &&
           std::ranges::any_of(places_, [&](const auto& one) { return drawn_.map.at(one.second) == symbol; });
}

bool OwnMap::is_spoilt() const {
    const auto is_covered = [&](bool is_end) {
        const auto kind = is_end ? &CellSymbols::end : &CellSymbols::start;
        const char other = is_end ? right_.start : right_.end;
        return !shows(right_.*kind) && !shows(own_.*kind) &&
               std::ranges::any_of(places_of(is_end), [&](Position cell) {
                   const char symbol = places_.contains(cell) ? drawn_.map.at(places_.at(cell)) : own_.free;
                   return symbol != own_.free && (symbol == own_.block || symbol == other);
               });
    };
    return is_covered(false) || is_covered(true);
}

std::vector<Position> OwnMap::places_of(bool is_end) const {
    constexpr std::size_t most_places = 3;
    std::vector<Position> cells;
    const auto add = [&](Position cell) {
        if (cells.size() < most_places && std::ranges::count(cells, cell) == 0) cells.push_back(cell);
    };
    add(is_end ? *given_.first_goal() : *given_.start);
    for (const PositionLine& line : drawn_.positions)
        if (const std::optional<Position> cell = place_in(line, given_.size()); cell && line.is_end == is_end)
            add(*cell);
    for (const auto& [cell, place] : places_)
        if (drawn_.map.at(place) == (is_end ? right_.end : right_.start)) add(cell);
    return cells;
}

bool OwnMap::blocks_walker(char symbol, Position cell, Blocks blocks) const {
    switch (blocks) {
        case Blocks::as_drawn: return symbol == own_.block && symbol != own_.free;
        case Blocks::whatever_is_not_free: return symbol != own_.free;
        case Blocks::in_the_right_symbol: return symbol == right_.block;
        case Blocks::of_the_input: break;
    }
    return given_.is_blocked(cell);
}

OwnMap::Reading OwnMap::reading_with(Position start, std::optional<Position> end, Blocks blocks) const {
    Reading reading{World(given_.size()), end.has_value()};
    World& world = reading.world;
    world.start = start;
    world.add_goal(end.value_or(*given_.first_goal()));
    reading.is_plain = end && start != end;
    for_each_position(world.size(), [&](Position cell) {
        const auto place = places_.find(cell);
        const std::optional<char> symbol =
            place != places_.end() ? std::optional(drawn_.map.at(place->second)) : std::nullopt;
        const bool is_block = symbol ? blocks_walker(*symbol, cell, blocks) : given_.is_blocked(cell);
        if (is_block && cell != start && (cell != end || blocks != Blocks::whatever_is_not_free))
            world.block(cell);
        const char wanted = cell == start ? own_.start
                            : cell == end ? own_.end
                            : is_block    ? own_.block
                                          : own_.free;
        const bool is_hidden = wanted == own_.free && (is_block || cell == start || cell == end);
        reading.is_plain = reading.is_plain && symbol.value_or(wanted) == wanted && !is_hidden &&
                           !(cell == end && world.is_blocked(cell));
    });
    return reading;
}

std::vector<OwnMap::Reading> OwnMap::readings() const {
    const bool shows_all = std::ssize(places_) == given_.size().cells();
    std::vector<std::optional<Position>> ends;
    for (const Position end : places_of(true)) ends.emplace_back(end);
    if (shows_all && !shows(right_.end) && !shows(own_.end)) ends.emplace_back();

    std::vector<Reading> all;
    for (const Blocks blocks : {Blocks::as_drawn, Blocks::whatever_is_not_free, Blocks::in_the_right_symbol,
                                Blocks::of_the_input}) {
        for (const Position start : places_of(false)) {
            for (const std::optional<Position> end : ends) {
                Reading reading = reading_with(start, end, blocks);
                if (std::ranges::any_of(all, [&](const Reading& one) {
                        return one.world == reading.world && one.has_end == reading.has_end;
                    }))
                    continue;
                all.push_back(reading);
                if (!places_.contains(start) || drawn_.map.at(places_.at(start)) != own_.free) continue;
                reading.start_is_visited = false;
                all.push_back(std::move(reading));
            }
        }
    }
    std::stable_partition(all.begin(), all.end(), [](const Reading& one) { return one.is_plain; });
    return all;
}

bool OwnMap::fits(const Map& walked) const {
    // Beyond the map a program prints whatever is in memory, line breaks too.
    const Lines& rows = drawn_.map.cells;
    const auto width = [](const std::string& row) { return row.size(); };
    if (std::ssize(rows) <= given_.size().rows)
        return std::ranges::equal(rows, walked.cells, {}, width, width);
    return walked.cells.size() <= rows.size() + 1 &&
           std::ranges::all_of(places_, [&](const auto& one) { return walked.has(one.second); });
}

bool OwnMap::shows_a_walk(const Map& walked) const {
    bool has_mark = false;
    bool has_free_cell = false;
    for (const auto& [cell, place] : places_) {
        const char symbol = walked.at(place);
        has_mark = has_mark || (symbol != drawn_.map.at(place) && !right_.is_bare(symbol));
        has_free_cell = has_free_cell || symbol == own_.free || symbol == right_.free;
    }
    return has_mark && has_free_cell;
}

bool OwnMap::stands_for(char given, char right, char bare) const {
    const bool is_mark = right_.is_mark(given) || given == own_.path;
    // A walker need not draw over a symbol that has strayed into its way, nor over a cell that was never set.
    const bool is_odd = bare != own_.free || static_cast<unsigned char>(bare) < ' ';
    if (right_.is_mark(right))
        return given == right || (right == right_.path && given == own_.path) || (given == bare && is_odd);
    if (given == bare || given == right) return true;
    // Nor need it spare a start or an end that its map does not have there.
    const bool is_there = bare != own_.free && (bare == right || !right_.is_bare(bare));
    return right_.is_start_or_end(right) ? is_mark && !is_there
                                         : given == right_.free && !right_.is_bare(bare);
}

Map OwnMap::rightly_drawn(const Map& walked, const Map& right) const {
    Map map = right;
    for (const auto& [cell, place] : places_) {
        const char given = walked.at(place);
        if (!stands_for(given, right.at(cell), drawn_.map.at(place)))
            map.set(cell, own_.translated(given, right_, given));
    }
    return map;
}

Map OwnMap::as_it_draws(const Map& right) const {
    Map map = drawn_.map;
    for (const auto& [cell, place] : places_)
        if (const char symbol = right.at(cell); right_.is_mark(symbol))
            map.set(place, symbol == right_.path ? own_.path : symbol);
    return map;
}

}  // namespace mazewalk
