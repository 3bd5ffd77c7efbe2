#include "exercises/walks/diagnose/symbol_tally.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace mazewalk {
namespace {

/// The symbols of the start and of the end, each if the map has just one.
std::string ends_that_can_hide(const Task& task, const Map& map) {
    if (!task.walks_start_to_end()) return "";
    std::string ends;
    for (const char end : {task.symbols().start, task.symbols().end}) {
        std::ptrdiff_t count = 0;
        for (const std::string& row : map.cells) count += std::ranges::count(row, end);
        if (count == 1) ends += end;
    }
    return ends;
}

}  // namespace

Map Relabelling::undone(Map map) const {
    for (std::string& row : map.cells)
        for (char& symbol : row)
            if (const std::size_t at = drawn.find(symbol); at != std::string::npos) symbol = right[at];
    return map;
}

Relabelling Relabelling::shown_in(const Map& map) const {
    const std::string cells = join(map.cells, "");
    Relabelling shown;
    for (std::size_t i = 0; i < right.size(); ++i) {
        if (!contains(cells, drawn[i])) continue;
        shown.right += right[i];
        shown.drawn += drawn[i];
    }
    return shown;
}

bool SymbolTally::pair_up(char right, char drawn) {
    const std::size_t at = pairs_.right.find(right);
    if (at != pairs_.drawn.find(drawn)) return false;
    if (at == std::string::npos) {
        pairs_.right += right;
        pairs_.drawn += drawn;
    }
    return true;
}

bool SymbolTally::add(const Map& right, const Map& drawn) {
    const auto width = [](const std::string& row) { return row.size(); };
    if (!right.has_same_frame(drawn) || !std::ranges::equal(right.cells, drawn.cells, {}, width, width))
        return false;
    const std::string hideable = ends_that_can_hide(task_, right);
    for (std::size_t row = 0; row < right.cells.size(); ++row) {
        for (std::size_t column = 0; const char symbol : right.cells[row]) {
            const char given = drawn.cells[row][column++];
            if (contains(hideable, symbol))
                ends_.emplace(symbol, given);
            else if (!pair_up(symbol, given))
                return false;
        }
    }
    return true;
}

std::optional<Relabelling> SymbolTally::relabelling() const {
    SymbolTally all = *this;
    for (const auto& [right, drawn] : ends_) {
        const std::size_t at = pairs_.drawn.find(drawn);
        const bool is_mark = task_.symbols().is_mark(at != std::string::npos         ? pairs_.right[at]
                                                     : contains(pairs_.right, drawn) ? right
                                                                                     : drawn);
        if (!is_mark && !all.pair_up(right, drawn)) return std::nullopt;
    }
    Relabelling changes;
    for (const char right : task_.alphabet()) {
        const std::size_t at = all.pairs_.right.find(right);
        if (at == std::string::npos || all.pairs_.drawn[at] == right) continue;
        changes.right += right;
        changes.drawn += all.pairs_.drawn[at];
    }
    return changes;
}

}  // namespace mazewalk
