#include "maze/read/formats.hpp"
#include "maze/read/reading.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// For each character, S, E, X, a blank for a free cell, or NUL if it is no cell.
using SymbolTable = std::array<char, 256>;

SymbolTable symbol_table(const std::optional<CellSymbols>& own) {
    SymbolTable table{};
    table[' '] = table['+'] = table['*'] = ' ';
    for (const char letter : {'S', 'E', 'X'}) table[letter] = table[to_lower(letter)] = letter;
    if (own)
        for (const auto kind : CellSymbols::kinds) table[*own.*kind] = symbols_as_read.*kind;
    return table;
}

void parse_row(const Line& line, const SymbolTable& cell_symbols, std::string& cells) {
    const std::string_view text = line.text;
    cells.resize(text.size() / 3);
    char* const first = cells.data();
    char* cell = first;
    for (std::size_t at = 0; at < text.size(); at += 3) {
        while (is_blank(text[at])) ++at;
        if (at + 2 >= text.size() || text[at] != '[' || text[at + 2] != ']' ||
            (*cell = cell_symbols[static_cast<unsigned char>(text[at + 1])]) == 0)
            throw InputError(line.number,
                             formatted("cell {} of this row is {}; write [ ], [X], [S], [E], [+] or [*]",
                                       cell - first + 1, in_quotes(text.substr(at, 3))));
        ++cell;
    }
    cells.resize(cell - first);
}

}  // namespace

bool opens_bracket_map(Opening opening) {
    const std::string_view text = trim(opening[0].text);
    return text.size() >= 3 && text[0] == '[' && !is_digit(text[1]) &&
           (text[2] == ']' || contains(text.substr(0, 9), "]["));
}

ParsedWorld read_bracket_map(Reading& reading) {
    RowStore rows;
    StartFinder start;
    const SymbolTable symbols = symbol_table(reading.options.symbols);
    std::string cells;
    while (const std::optional<Line> line = reading.lines.next_filled()) {
        if (rows.size().rows > 0 && is_position_line(line->text, reading.options)) continue;
        parse_row(*line, symbols, cells);
        if (rows.size().rows > 0 && std::ssize(cells) != rows.size().columns)
            throw InputError(line->number, ragged_row_message(std::ssize(cells), rows.size().columns));
        for (std::size_t at = cells.find('S'); at != std::string::npos; at = cells.find('S', at + 1))
            start.found({rows.size().rows, static_cast<int>(at)}, line->number);
        rows.append(cells, line->number);
    }
    World map = rows.build_world(rows.size(), [](World& world, int row, std::string_view read) {
        for (std::size_t at = read.find('X'); at != std::string_view::npos; at = read.find('X', at + 1))
            world.block({row, static_cast<int>(at)});
        for (std::size_t at = read.find('E'); at != std::string_view::npos; at = read.find('E', at + 1))
            world.add_goal({row, static_cast<int>(at)});
    });
    start.apply_to(map);
    return {std::move(map), Family::spaces};
}

}  // namespace mazewalk
