#include <algorithm>
#include <map>

#include "maze/read/formats.hpp"
#include "maze/read/picture.hpp"
#include "maze/read/table_rows.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// The one or two numbers above a matrix, and how many lines they take.
struct SizeLines {
    std::vector<std::int64_t> numbers;
    std::size_t count = 0;
};

/// Reads a size such as `5 8`, `5x8` or `5` that stands above rows of this length.
std::vector<std::int64_t> size_in(const Line& line, std::int64_t columns) {
    const std::string text = lowered(trim(line.text).substr(0, 100));
    const std::vector<std::string_view> words = split_words(text, " \t,;x()[]");
    const auto is_side = [](std::string_view word) { return is_number(word) && word[0] != '0'; };
    if (!std::ranges::all_of(words, is_side) || std::ranges::count(text, 'x') >= std::ssize(words)) return {};
    std::vector<std::int64_t> numbers(words.size());
    std::ranges::transform(words, numbers.begin(),
                           [](std::string_view word) { return parse_integer(word).value_or(0); });
    // 101 and 1x11 are rows above others that are as long, and so is 1 1.
    const bool is_row = std::ssize(text) == columns &&
                        text.find_first_of(table_separators) == std::string::npos &&
                        std::ranges::count(numbers, columns) == 0;
    return is_row || std::ranges::max(numbers) == 1 ? std::vector<std::int64_t>() : numbers;
}

SizeLines size_lines(Opening opening) {
    constexpr std::size_t lines_measured = 4;
    std::int64_t columns = 0;
    for (const CellRow& row : table_rows(opening.first(std::min(opening.size(), lines_measured)).subspan(1)))
        columns = std::max(columns, row.length);
    SizeLines size;
    for (const Line& line : opening.first(opening.size() - 1)) {
        const std::vector<std::int64_t> numbers = size_in(line, columns);
        if (numbers.empty() || size.numbers.size() + numbers.size() > 2) break;
        size.numbers.insert(size.numbers.end(), numbers.begin(), numbers.end());
        ++size.count;
    }
    return size;
}

void check_size(const SizeLines& stated, Size size, std::int64_t line) {
    const std::array<std::int64_t, 2> sides = {size.rows, size.columns};
    const bool agrees = stated.numbers.size() == 2 ? std::ranges::is_permutation(stated.numbers, sides)
                                                   : std::ranges::count(sides, stated.numbers[0]) > 0;
    if (!agrees)
        throw InputError(line,
                         formatted("this looks like the size, but the matrix below has {} of {}; correct "
                                   "one of them, or remove the line if it is something else",
                                   counted(size.rows, "row"), counted(size.columns, "cell")));
}

struct TableCells {
    std::string characters;
    bool are_parted = true;  ///< Every row has separators between its cells.
};

/// The cells of the rows below the size, if they are all as long and there are enough of them.
std::optional<TableCells> table_cells(Opening opening) {
    const std::vector<CellRow> rows = table_rows(opening.subspan(size_lines(opening).count));
    if (rows.size() < 2 || rows[0].length < least_table_columns) return std::nullopt;
    TableCells cells;
    for (const CellRow& row : rows) {
        if (row.length != rows[0].length || !row.has_a_character_per_cell()) return std::nullopt;
        cells.characters += row.characters;
        cells.are_parted = cells.are_parted && row.words > 1;
    }
    return cells;
}

bool has_floor(std::string_view characters) {
    std::map<char32_t, int> uses;
    for (const char32_t c : code_points(characters)) ++uses[c];
    return std::ranges::count_if(uses, [](const auto& use) { return use.second > 1; }) > 1 ||
           std::ranges::any_of(uses, [](const auto& use) { return leaning_of(use.first) > Leaning::either; });
}

}  // namespace

bool opens_table(Opening opening) {
    const std::optional<TableCells> cells = table_cells(opening);
    return cells && (is_number(cells->characters) || cells->are_parted);
}

bool opens_matrix(Opening opening) {
    const std::optional<TableCells> cells = table_cells(opening);
    if (!cells) return false;
    if (is_number(cells->characters)) return cells->characters.find_first_not_of("01") == std::string::npos;
    // With no floor among the cells, the blanks between them may be the floor.
    return cells->are_parted && has_floor(cells->characters);
}

ParsedWorld read_matrix(Reading& reading) {
    const std::vector<Line> opening = reading.lines.peek_filled(opening_lines);
    const SizeLines stated = size_lines(opening);
    const std::int64_t first_line = opening[0].number;
    if (stated.count > 0) reading.lines.skip_through(opening[stated.count - 1].number);

    GridCensus census;
    TableSplitter splitter([&](const CellRow& row) {
        if (!row.has_a_character_per_cell())
            throw InputError(row.line, "a cell of this row has several characters; give each cell just one");
        if (const int columns = census.rows.size().columns; columns > 0 && row.length != columns)
            throw InputError(row.line, ragged_row_message(row.length, columns));
        census.add_row({row.characters, row.line});
    });
    while (const std::optional<Line> line = reading.lines.next()) splitter.add(*line);
    splitter.end_row();
    ParsedWorld parsed = world_of_census(census, reading, true);
    if (stated.count > 0) check_size(stated, parsed.world.size(), first_line);
    return parsed;
}

}  // namespace mazewalk
