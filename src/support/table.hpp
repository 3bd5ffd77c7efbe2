#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// CSV as spreadsheets save it, read with libcsv.

namespace mazewalk {

struct TableCell {
    std::string text;                ///< UTF-8, without blanks around it.
    std::size_t begin = 0, end = 0;  ///< Its span in the table's text, with any quotes.
};

struct TableRow {
    std::int64_t line = 0;
    std::vector<TableCell> cells;

    /// Empty if the row has no such cell.
    std::string_view operator[](std::optional<std::size_t> column) const;
    /// The first cell with that text, whatever its letter case, blanks and punctuation.
    std::optional<std::size_t> find(std::string_view heading) const;
};

struct Table {
    enum class Encoding : std::uint8_t { bytes, utf16_little, utf16_big };

    TableRow header;
    std::vector<TableRow> rows;  ///< The rows below the header that are not empty.
    char separator = ',';
    std::string text;  ///< The whole file, as UTF-8 if it was UTF-16.
    Encoding encoding = Encoding::bytes;
};

/// With the separator (a comma, a semicolon or a tab) and from the row on with which it `fits`; nothing if
/// there are none. Throws InputError.
std::optional<Table> read_table(std::string_view bytes, const std::function<bool(const Table&)>& fits);

/// The file's bytes, with other numbers in that column of some rows, and all else as it was.
std::string with_numbers(const Table& table, std::size_t column,
                         const std::map<std::size_t, std::string>& by_row);

/// Of a number with a decimal point or comma, and perhaps a sign or an exponent; to the nearest.
std::optional<std::int64_t> hundredths_in(std::string_view text);
/// Reads such a number that a percent sign follows.
std::optional<std::int64_t> percentage_in(std::string_view text);

}  // namespace mazewalk
