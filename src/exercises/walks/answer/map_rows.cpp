
#include "exercises/walks/answer/reading.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::optional<Lines> cells_at_steps(std::span<const std::string_view> lines, std::size_t first,
                                    std::size_t step, std::size_t columns, const CellSymbols& symbols) {
    const std::size_t length = lines[0].size();
    if (length <= first + (columns - 1) * step || length > first + columns * step) return std::nullopt;
    Lines rows;
    bool has_an_end = false;
    for (const std::string_view line : lines) {
        if (line.size() != length) return std::nullopt;
        std::string& row = rows.emplace_back();
        for (std::size_t at = 0; at < length; ++at) {
            if (at >= first && (at - first) % step == 0)
                row += line[at];
            else if (line[at] != lines[0][at] || is_letter(line[at]) || is_digit(line[at]))
                return std::nullopt;
            has_an_end = has_an_end || symbols.is_start_or_end(line[at]);
        }
    }
    return has_an_end ? std::optional(rows) : std::nullopt;
}

}  // namespace

std::string take_bracketed_cells(std::string_view& text) {
    std::string cells;
    const auto skip_space = [](std::string_view& rest) {
        while (!rest.empty() && is_blank(rest[0])) rest.remove_prefix(1);
    };
    for (std::string_view rest = text; skip_space(rest), rest.starts_with('['); text = rest) {
        skip_space(rest = rest.substr(1));
        const char symbol = rest.empty() || (rest[0] == ']' && !rest.starts_with("]]")) ? ' ' : rest[0];
        if (symbol != ' ') skip_space(rest = rest.substr(1));
        if (!rest.starts_with(']')) break;
        rest.remove_prefix(1);
        cells += symbol;
    }
    return cells;
}

std::optional<Lines> cells_in_any_look(std::span<const std::string_view> lines, Size size,
                                       const CellSymbols& symbols) {
    constexpr std::size_t widest_cell = 5;
    for (std::size_t step = 1; step <= widest_cell; ++step)
        for (std::size_t first = 0; first <= step; ++first)
            if (std::optional<Lines> rows = cells_at_steps(lines, first, step, size.columns, symbols))
                return rows;
    return std::nullopt;
}

Lines with_rows_mended(Lines rows, Size size) {
    const std::string cells = join(rows, "");
    if (std::ssize(cells) != size.cells()) return rows;
    rows.clear();
    for (std::size_t at = 0; at < cells.size(); at += size.columns)
        rows.push_back(cells.substr(at, size.columns));
    return rows;
}

}  // namespace mazewalk
