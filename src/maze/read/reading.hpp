#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maze/read/legend.hpp"
#include "maze/world/cell_symbols.hpp"
#include "maze/world/world.hpp"
#include "support/error.hpp"
#include "support/line_reader.hpp"

namespace mazewalk {

constexpr Size course_size = {5, 5};

/// Marks count as free cells.
constexpr CellSymbols symbols_as_read = {.path = ' ', .dead_end = ' '};

using LineTest = std::function<bool(std::string_view)>;

/// What the user said about a file.
struct ReadOptions {
    std::optional<Size> size;  ///< Only a coordinate list needs it.
    std::string format;        ///< Empty to tell it from the content.
    std::optional<Position> start;
    std::optional<Position> goal;
    Legend legend;
    /// As in a student's program, numbers are a coordinate list however they are laid out.
    bool reads_as_scanf = false;

    // What an exercise changes.
    Size usual_size = course_size;
    std::optional<CellSymbols> symbols;  ///< Bracket maps and drawn walls take these too.
    /// Whether a line is one that the exercise prints above a map, or below it.
    LineTest opens_report = [](std::string_view) { return false; };
    LineTest closes_report = [](std::string_view) { return false; };
};

/// What every format's reader works with.
struct Reading {
    LineReader& lines;
    const ReadOptions& options;
    Warnings& warnings;
    bool is_report = false;  ///< The header that mazewalk prints above a map was skipped.
};

/// Whose conventions a format follows.
enum class Family : std::uint8_t {
    spaces,   ///< Blocked cells with a start and an end, by (row, column).
    buggles,  ///< Bagels, and a buggle who is at the bottom left unless shown elsewhere.
};

struct ParsedWorld {
    World world;
    Family family;
};

/// The first lines that are not blank: what a format is told by.
using Opening = std::span<const Line>;
constexpr std::size_t opening_lines = 100;

/// A refusal that already says how the file could be read as a grid.
struct GridAdvice : InputError {
    using InputError::InputError;
};

/// Refuses a size that is empty or over the limit, before any memory is taken for it.
Size checked_size(std::int64_t rows, std::int64_t columns, std::int64_t line);

std::string ragged_row_message(std::int64_t cells, std::int64_t cells_in_first);

std::string second_start_message(std::int64_t first_line, bool is_buggle);

/// Records the start, and refuses a second one.
class StartFinder {
public:
    void found(Position at, std::int64_t line, std::optional<Direction> heading = std::nullopt);
    void apply_to(World& world) const;

private:
    std::optional<Position> start_;
    std::optional<Direction> heading_;
    std::int64_t line_ = 0;
};

/// The way in which `^`, `>`, `v` or `<` points.
std::optional<Direction> buggle_heading(char32_t symbol);

/// Holds a drawing's rows, at a byte per cell, until its size is known and a World can be made.
class RowStore {
public:
    /// Refuses the row that takes the world past the limit.
    void append(std::string_view row, std::int64_t line);
    /// The width is that of the longest row.
    Size size() const { return size_; }
    /// Hands over the rows, last first, and frees them on the way: the world grows as the store shrinks.
    World build_world(Size size, const std::function<void(World&, int row, std::string_view cells)>& set_row);

private:
    std::vector<std::string> chunks_;
    std::vector<std::uint32_t> lengths_;
    Size size_;
};

}  // namespace mazewalk
