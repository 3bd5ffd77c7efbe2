#include <algorithm>
#include <array>
#include <climits>
#include <map>

#include "exercises/spaces/own_map.hpp"

namespace mazewalk {
namespace {

class Tally {
public:
    void add(char symbol) { ++counts_[static_cast<unsigned char>(symbol)]; }
    std::int64_t most() const { return std::ranges::max(counts_); }
    /// The character that more than half of them are.
    std::optional<char> majority() const {
        std::int64_t all = 0;
        for (const std::int64_t count : counts_) all += count;
        return 2 * most() > all
                   ? std::optional(static_cast<char>(std::ranges::max_element(counts_) - counts_.begin()))
                   : std::nullopt;
    }

private:
    std::array<std::int64_t, UCHAR_MAX + 1> counts_{};
};

/// Counts what is drawn for each right symbol, supposing that the program draws this way.
std::map<char, Tally> tallies_for(const Drawing& drawing, std::span<const Sample* const> samples) {
    std::map<char, Tally> tallies;
    for (const Sample* sample : samples) {
        const Map& drawn = sample->actual().map;
        for_each_position(Drawing::frame_around(sample->world().size()), [&](Position place) {
            if (!drawn.has(place)) return;
            if (const char right =
                    sample->expected().map.at(drawing.cell_drawn_at(place, sample->world().size())))
                tallies[right].add(drawn.at(place));
        });
    }
    return tallies;
}

/// The right way first.
std::vector<Drawing> all_ways(const CellSymbols& symbols) {
    constexpr unsigned turnings = 8;
    std::vector<Drawing> ways;
    for (const int rows : {0, 1, -1})
        for (const int columns : {0, 1, -1})
            for (unsigned bits = 0; bits < turnings; ++bits)
                ways.push_back({symbols, (bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, {rows, columns}});
    return ways;
}

}  // namespace

Position Drawing::cell_drawn_at(Position place, Size size) const {
    Position cell = {place.row + skipped.row, place.column + skipped.column};
    if (flips_rows) cell.row = size.rows - 1 - cell.row;
    if (flips_columns) cell.column = size.columns - 1 - cell.column;
    return is_transposed ? Position{cell.column, cell.row} : cell;
}

Drawing drawing_in(std::span<const Sample* const> bare_maps) {
    const CellSymbols& right = bare_maps[0]->task().symbols();
    Drawing best{right};
    std::int64_t most_fits = -1;
    for (Drawing& drawing : all_ways(right)) {
        std::map<char, Tally> tallies = tallies_for(drawing, bare_maps);
        for (const auto kind : CellSymbols::kinds)
            drawing.symbols.*kind = tallies[right.*kind].majority().value_or(right.*kind);
        // Another way has to put the start and the end in their places more often, and not just by chance.
        std::int64_t fits = 0;
        for (const auto kind : {&CellSymbols::start, &CellSymbols::end})
            if (tallies[right.*kind].majority().value_or(drawing.symbols.free) != drawing.symbols.free)
                fits += tallies[right.*kind].most();
        if (fits <= most_fits) continue;
        best = drawing;
        most_fits = fits;
    }
    return best;
}

char path_symbol_in(std::span<const Sample* const> walks, const Drawing& drawing) {
    Tally marks;
    for (const Sample* sample : walks)
        for (const std::string& row : sample->actual().map.cells)
            for (const char symbol : row)
                if (!drawing.symbols.is_bare(symbol) && !sample->task().symbols().is_bare(symbol))
                    marks.add(symbol);
    return marks.majority().value_or(drawing.symbols.path);
}

}  // namespace mazewalk
