#include "support/table.hpp"

#include <csv.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "support/error.hpp"
#include "support/names.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Feeds libcsv a byte at a time, and so learns where each cell lies.
class RowParser {
public:
    RowParser(std::string_view text, char separator) : text_(text) {
        csv_init(&parser_, CSV_REPALL_NL);
        csv_set_delim(&parser_, separator);
    }
    RowParser(const RowParser&) = delete;
    RowParser& operator=(const RowParser&) = delete;
    ~RowParser() { csv_free(&parser_); }

    std::vector<TableRow> rows;

    /// Gives the line of the row at which it had to stop, if any.
    std::optional<std::int64_t> run() {
        for (at_ = begin_ = text_.starts_with(utf8_mark) ? utf8_mark.size() : 0; at_ < text_.size(); ++at_) {
            if (text_[at_] == '\r' || (text_[at_] == '\n' && (at_ == 0 || text_[at_ - 1] != '\r'))) ++line_;
            // A quote amid plain text is harmless, but one that is never closed would swallow rows.
            csv_set_opts(&parser_, CSV_REPALL_NL | (parser_.quoted != 0 ? CSV_STRICT : 0));
            if (csv_parse(&parser_, &text_[at_], 1, end_cell, end_row, this) != 1) return row_.line;
        }
        csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
        return csv_fini(&parser_, end_cell, end_row, this) == 0 ? std::nullopt : std::optional(row_.line);
    }

private:
    static void end_cell(void* bytes, std::size_t size, void* self) {
        RowParser& parser = *static_cast<RowParser*>(self);
        const std::string text = valid_utf8({static_cast<const char*>(bytes), size});
        parser.row_.cells.push_back(
            {std::string(trim(replace_all(text, "\u00A0", " "))), parser.begin_, parser.at_});
        parser.begin_ = parser.at_ + 1;
    }

    static void end_row(int /*terminator*/, void* self) {
        RowParser& parser = *static_cast<RowParser*>(self);
        if (std::ranges::any_of(parser.row_.cells, [](const TableCell& cell) { return !cell.text.empty(); }))
            parser.rows.push_back(std::move(parser.row_));
        parser.row_ = {parser.line_};
        parser.begin_ = parser.at_ + 1;
    }

    std::string_view text_;
    csv_parser parser_{};
    std::size_t at_ = 0, begin_ = 0;
    std::int64_t line_ = 1;
    TableRow row_{1};
};

bool has_decimal_commas(const Table& table) {
    int balance = 0;
    for (const TableRow& row : table.rows)
        for (const TableCell& cell : row.cells)
            if (hundredths_in(cell.text)) balance += contains(cell.text, ',') - contains(cell.text, '.');
    return balance > 0 || (balance == 0 && table.separator == ';');
}

}  // namespace

std::string_view TableRow::operator[](std::optional<std::size_t> column) const {
    return column && *column < cells.size() ? cells[*column].text : std::string_view();
}

std::optional<std::size_t> TableRow::find(std::string_view heading) const {
    const auto found = std::ranges::find(cells, name_key(heading),
                                         [](const TableCell& cell) { return name_key(cell.text); });
    return found == cells.end() ? std::nullopt : std::optional<std::size_t>(found - cells.begin());
}

std::optional<Table> read_table(std::string_view bytes, const std::function<bool(const Table&)>& fits) {
    using Encoding = Table::Encoding;
    constexpr int most_title_rows = 20;
    Table table{.encoding = bytes.starts_with("\xFF\xFE")   ? Encoding::utf16_little
                            : bytes.starts_with("\xFE\xFF") ? Encoding::utf16_big
                                                            : Encoding::bytes};
    table.text = table.encoding == Encoding::bytes
                     ? std::string(bytes)
                     : utf16_to_utf8(utf16_units(bytes, table.encoding == Encoding::utf16_big));
    if (contains(table.text, '\0')) throw InputError(0, "this is not text; save it as CSV in UTF-8");
    for (const char separator : {',', ';', '\t'}) {
        RowParser parser(table.text, separator);
        const std::optional<std::int64_t> broken_line = parser.run();
        table.separator = separator;
        table.rows = std::move(parser.rows);
        for (int skipped = 0; skipped < most_title_rows && !table.rows.empty(); ++skipped) {
            table.header = std::move(table.rows.front());
            table.rows.erase(table.rows.begin());
            if (!fits(table)) continue;
            if (broken_line)
                throw InputError(*broken_line,
                                 "a cell opens with a quote and does not end with one; close it, and write "
                                 "each quote inside it twice");
            return table;
        }
    }
    return std::nullopt;
}

std::string with_numbers(const Table& table, std::size_t column,
                         const std::map<std::size_t, std::string>& by_row) {
    const bool uses_commas = has_decimal_commas(table);
    std::string text;
    std::size_t copied = 0;
    for (const auto& [row, number] : by_row) {
        const std::vector<TableCell>& cells = table.rows[row].cells;
        // A spreadsheet may leave out the empty cells at the end of a row.
        const std::size_t missing = column + 1 - std::min(column + 1, cells.size());
        const TableCell cell =
            missing == 0 ? cells[column] : TableCell{"", cells.back().end, cells.back().end};
        const std::string spelled = uses_commas ? replace_all(number, ".", ",") : number;
        const bool is_quoted =
            contains(spelled, table.separator) || (cell.begin < cell.end && table.text[cell.begin] == '"');
        text.append(table.text, copied, cell.begin - copied).append(missing, table.separator);
        text += is_quoted ? '"' + spelled + '"' : spelled;
        copied = cell.end;
    }
    text.append(table.text, copied);
    return table.encoding == Table::Encoding::bytes
               ? text
               : utf16_bytes(text, table.encoding == Table::Encoding::utf16_big);
}

std::optional<std::int64_t> hundredths_in(std::string_view text) {
    constexpr double largest = 1e9;
    const std::string number =
        replace_all(replace_all(replace_all(text, "\u2212", "-"), "\u2013", "-"), ",", ".");
    if (number.empty() || number.find_first_not_of("0123456789+-.eE") != std::string::npos)
        return std::nullopt;
    char* end = nullptr;
    const double value = std::strtod(number.c_str(), &end);
    if (*end != '\0' || std::abs(value) > largest) return std::nullopt;
    // The nearest double to 1.005 lies just below it.
    return std::llround(value * 100 * (1 + 1e-12));
}

std::optional<std::int64_t> percentage_in(std::string_view text) {
    return text.ends_with('%') ? hundredths_in(trim(text.substr(0, text.size() - 1))) : std::nullopt;
}

}  // namespace mazewalk
