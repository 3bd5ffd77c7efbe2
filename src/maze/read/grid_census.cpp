#include "maze/read/grid_census.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

constexpr std::size_t ascii_codes = 128;
/// Counting stops here, which keeps it out of the loop over a huge grid.
constexpr std::int32_t most_counted = 1 << 16;

}  // namespace

void GridCensus::add_row(const Line& line) {
    const bool is_plain = is_ascii(line.text);
    const std::string recoded = is_plain ? "" : coded(line);
    const std::string_view row = is_plain ? line.text : recoded;
    const std::string_view cells = trim(row);
    last_is_blank_ = cells.empty();
    if (rows.size().rows == 0) first_is_blank_ = cells.empty();
    rows.append(row, line.number);
    if (cells.empty()) return;
    count_cells(cells, line.number);
    measure(row, cells, line.number);
}

std::string GridCensus::coded(const Line& line) {
    std::string row;
    for (const char32_t c : code_points(line.text)) {
        if (c >= ascii_codes && beyond_ascii_.find(c) == std::u32string::npos) beyond_ascii_ += c;
        if (ascii_codes + beyond_ascii_.size() > counts_.size())
            throw InputError(line.number, "these are too many different characters for a grid; give a maze");
        row += static_cast<char>(c < ascii_codes ? c : ascii_codes + beyond_ascii_.find(c));
    }
    return row;
}

void GridCensus::count_cells(std::string_view cells, std::int64_t line) {
    for (const char c : cells)
        if (const auto code = static_cast<std::uint8_t>(c); counts_[code] < most_counted)
            note_use(code, line);
    for (std::size_t at = 1; may_be_spaced_out_ && at < cells.size(); at += 2) {
        may_be_spaced_out_ = cells[at] == ' ';
        has_blank_in_even_column = has_blank_in_even_column || cells[at - 1] == ' ';
    }
}

void GridCensus::note_use(std::uint8_t code, std::int64_t line) {
    if (++counts_[code] == 1)
        symbols_.push_back({code < ascii_codes ? code : beyond_ascii_[code - ascii_codes], code, line});
    else if (counts_[code] == 2)
        std::ranges::find(symbols_, code, &GridSymbol::code)->line_of_second = line;
}

void GridCensus::measure(std::string_view row, std::string_view cells, std::int64_t line) {
    const std::size_t indent = cells.data() - row.data();
    if (trimmed_size.rows++ == 0) {
        trimmed_size.columns = static_cast<int>(cells.size());
        first_indent_ = indent;
        for (const char c : cells) ++rim_counts_[static_cast<std::uint8_t>(c)];
    } else {
        bottom_ = row.substr(std::min(first_indent_, row.size()), trimmed_size.columns);
        ++rim_counts_[static_cast<std::uint8_t>(bottom_.empty() ? ' ' : bottom_.front())];
        if (std::ssize(bottom_) == trimmed_size.columns)
            ++rim_counts_[static_cast<std::uint8_t>(bottom_.back())];
    }
    has_inner_blanks = has_inner_blanks || indent != first_indent_ || counts_[' '] > 0;
    may_be_spaced_out_ = may_be_spaced_out_ && indent % 2 == first_indent_ % 2;
    all_start_blank_ = all_start_blank_ && indent > 0;
    all_end_blank_ = all_end_blank_ && is_blank(row.back());
    std::optional<Warning>& odd_row = std::ssize(cells) > trimmed_size.columns ? long_row : short_row;
    if (std::ssize(cells) != trimmed_size.columns && !odd_row)
        odd_row = {line, ragged_row_message(std::ssize(cells), trimmed_size.columns)};
}

std::vector<GridSymbol> GridCensus::symbols() const {
    const auto [height, width] = trimmed_size;
    const int cells_across = is_spaced_out() ? (width + 1) / 2 : width;
    const std::int64_t rim = 2 * (std::int64_t{height} + cells_across - 2);
    const std::int64_t most_gaps = std::max<std::int64_t>(2, rim / 8);
    std::vector<GridSymbol> symbols = symbols_;
    for (GridSymbol& symbol : symbols) {
        const std::int64_t count = counts_[symbol.code];
        symbol.is_plentiful = count == most_counted || (count > 3 && count * 8 > trimmed_size.cells());
        if (height < 3 || cells_across < 3 || bottom_.empty()) continue;
        const std::string_view between_sides = std::string_view(bottom_).substr(1, width - 2);
        const std::int64_t on_rim =
            rim_counts_[symbol.code] + std::ranges::count(between_sides, static_cast<char>(symbol.code));
        symbol.makes_rim = rim - on_rim <= most_gaps;
    }
    return symbols;
}

}  // namespace mazewalk
