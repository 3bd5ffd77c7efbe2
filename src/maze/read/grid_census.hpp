#pragma once

#include <array>
#include <vector>

#include "maze/read/reading.hpp"

namespace mazewalk {

/// One of the characters that a grid is made of.
struct GridSymbol {
    char32_t character = 0;
    std::uint8_t code = 0;  ///< The byte that stands for it in the stored rows.
    std::int64_t first_line = 0;
    std::int64_t line_of_second = 0;  ///< 0 if it occurs once.
    bool is_plentiful = false;        ///< It fills a good part of the grid.
    bool makes_rim = false;           ///< It runs round the grid, but for a few gaps.

    bool is_lone() const { return line_of_second == 0; }
};

/// A grid's rows as typed, and what is in them. What a character means can be decided only when the whole
/// grid has been seen.
class GridCensus {
public:
    void add_row(const Line& line);

    RowStore rows;
    Size trimmed_size;                      ///< Blank rows, and blanks around the rows, do not count.
    std::optional<Warning> long_row;        ///< The first trimmed row that is longer than the first.
    std::optional<Warning> short_row;       ///< The first that is shorter.
    bool has_inner_blanks = false;          ///< Blanks stand within a row, or before only some of the rows.
    bool has_blank_in_even_column = false;  ///< Columns count from 0; only a spaced-out grid has this.

    /// The symbols come in the order of their first use. The blanks around a row do not count.
    std::vector<GridSymbol> symbols() const;
    /// Whether every second character of every row is a blank.
    bool is_spaced_out() const { return may_be_spaced_out_ && counts_[' '] > 0; }
    /// Whether a whole side consists of blanks.
    bool has_blank_margin() const {
        return first_is_blank_ || last_is_blank_ || all_start_blank_ || all_end_blank_;
    }

private:
    std::string coded(const Line& line);
    void count_cells(std::string_view cells, std::int64_t line);
    void note_use(std::uint8_t code, std::int64_t line);
    void measure(std::string_view row, std::string_view cells, std::int64_t line);

    std::vector<GridSymbol> symbols_;
    std::u32string beyond_ascii_;  ///< These have the codes from 128 on.
    std::array<std::int32_t, 256> counts_{};
    std::array<std::int32_t, 256> rim_counts_{};  ///< The bottom side is not counted.
    std::string bottom_;                          ///< What the latest row has under the first.
    std::size_t first_indent_ = 0;
    bool may_be_spaced_out_ = true;
    bool first_is_blank_ = false;
    bool last_is_blank_ = false;
    bool all_start_blank_ = true;
    bool all_end_blank_ = true;
};

}  // namespace mazewalk
