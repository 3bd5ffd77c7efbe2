#pragma once

#include <array>

#include "read/reading.hpp"
#include "read/row_store.hpp"

namespace mazewalk {

/// A character grid's rows as typed, and what is in them. What `.` or a blank means can be decided only
/// when the whole grid has been seen. Letters are in upper case, and every kind of block but `%` is `#`.
class GridCensus {
public:
    explicit GridCensus(Reading& reading);

    RowStore rows;                  ///< From the first line that is not empty to the last.
    Size trimmed_size;              ///< Without blank lines and without blanks around the rows.
    std::optional<Warning> ragged;  ///< The first trimmed row that is not as long as the first.
    bool has_inner_blanks = false;
    bool has_blank_margin = false;  ///< A whole side consists of blanks.
    bool is_spaced_out = true;      ///< A blank follows every cell.

    bool has(char c) const { return first_line(c) > 0; }
    bool has_any(std::string_view characters) const;
    /// 0 if it does not occur.
    std::int64_t first_line(char c) const { return first_lines_[static_cast<unsigned char>(c)]; }
    /// The earliest character that is not among these, with its line.
    std::optional<Warning> stranger(std::string_view known) const;
    std::int64_t line_of_row(int row) const { return top_line_ + row; }

private:
    void count(std::string_view row, std::int64_t line);

    std::array<std::int64_t, 256> first_lines_{};
    std::string first_foreign_;  ///< Characters outside ASCII are stored as one byte; this was the first.
    std::int64_t top_line_ = 0;
    std::optional<std::size_t> indent_;
    bool all_start_blank_ = true;
    bool all_end_blank_ = true;
};

}  // namespace mazewalk
