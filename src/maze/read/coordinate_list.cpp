#include <algorithm>
#include <climits>

#include "maze/read/formats.hpp"
#include "maze/read/table_rows.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

constexpr bool is_separator(char c) {
    return is_blank(c) || c == ',' || c == '(' || c == ')' || c == '[' || c == ']';
}

/// The file as scanf sees it: one number after another.
class Numbers {
public:
    explicit Numbers(LineReader& lines) : lines_(lines) {}

    /// The line of the last number.
    std::int64_t line() const { return line_; }

    std::optional<int> next() {
        while (true) {
            const auto begin = std::ranges::find_if_not(rest_, is_separator);
            const auto end = std::find_if(begin, rest_.end(), is_separator);
            const std::string_view word(begin, end);
            rest_ = std::string_view(end, rest_.end());
            if (!word.empty()) return parse(word);
            const std::optional<Line> line = lines_.next();
            if (!line) return std::nullopt;
            rest_ = without_comment(line->text);
        }
    }

    std::optional<Position> next_pair() {
        const std::optional<int> row = next();
        const std::optional<int> column = row ? next() : std::nullopt;
        return column ? std::optional(Position{*row, *column}) : std::nullopt;
    }

private:
    int parse(std::string_view word) {
        line_ = lines_.line_number();
        if (const auto value = parse_integer(word); value && *value >= INT_MIN && *value <= INT_MAX)
            return static_cast<int>(*value);
        const std::string_view digits = word.substr(word[0] == '-' || word[0] == '+' ? 1 : 0);
        if (is_number(digits))
            throw InputError(line_, formatted("the number {} is too large; check it for a missing blank",
                                              in_quotes(word)));
        if (std::ranges::any_of(digits, is_digit) &&
            digits.find_first_not_of("0123456789./") == std::string_view::npos)
            throw InputError(line_, formatted("{} is a fraction; use whole numbers", in_quotes(word)));
        throw InputError(line_,
                         formatted("the file looks like a coordinate list, which holds only numbers, but "
                                   "it has {}; remove that, put # before it to make it a comment, or "
                                   "name another format with --format",
                                   in_quotes(word)));
    }

    LineReader& lines_;
    std::string_view rest_;
    std::int64_t line_ = 0;
};

class ListReader {
public:
    explicit ListReader(Reading& reading)
        : numbers_(reading.lines),
          warnings_(reading.warnings),
          world_(reading.options.size.value_or(reading.options.usual_size)) {}

    /// The numbers after the last block.
    struct LeftOver {
        std::int64_t count = 0;
        std::int64_t first_line = 0;
    };
    LeftOver left_over() const { return left_over_; }

    World read() {
        start_ = read_place("start");
        end_ = read_place("end");
        if (start_ == end_)
            fail(formatted("the start and the end are both at {}; move one of them", text_of(end_)));
        read_blocks();
        while (numbers_.next())
            if (left_over_.count++ == 0) left_over_.first_line = numbers_.line();
        if (outside_) throw InputError(outside_->line, outside_->message + "; " + size_advice());
        world_.start = start_;
        world_.add_goal(end_);
        return std::move(world_);
    }

private:
    static std::string text_of(Position at) { return formatted("({}, {})", at.row, at.column); }

    [[noreturn]] void fail(const std::string& message) const { throw InputError(numbers_.line(), message); }

    Position read_place(std::string_view name) {
        const std::optional<Position> at = numbers_.next_pair();
        if (!at)
            fail(formatted("the file ends before the {} is complete; give its row and its column", name));
        check_inside(name, *at);
        return *at;
    }

    void read_blocks() {
        const std::optional<int> count = numbers_.next();
        if (!count) fail("the file ends before the number of blocks; add it, 0 if there are none");
        if (*count < 0) fail(formatted("the number of blocks is {}; give 0 or more", *count));
        const std::int64_t count_line = numbers_.line();
        for (int read = 0; read < *count; ++read) {
            const std::optional<Position> at = numbers_.next_pair();
            if (!at)
                throw InputError(
                    count_line,
                    formatted(
                        "the count says {} blocks, but the file holds {}; add the rest or correct the count",
                        *count, read));
            if (*at == start_ || *at == end_)
                fail(formatted("the block {} is on the {}; move or remove it", text_of(*at),
                               *at == start_ ? "start" : "end"));
            if (!check_inside("block", *at)) continue;
            if (world_.is_blocked(*at)) warn_of_repeat(*at);
            world_.block(*at);
        }
    }

    void warn_of_repeat(Position at) {
        constexpr int most_named = 10;
        if (++repeats_ <= most_named)
            warnings_.push_back({numbers_.line(), formatted("the block {} is listed twice", text_of(at))});
        if (repeats_ == most_named + 1)
            warnings_.push_back({numbers_.line(), "more blocks are listed twice from here on"});
    }

    /// The error for a place outside waits for the end of the file, to name a size that holds all of it.
    bool check_inside(std::string_view name, Position at) {
        if (at.row < 0 || at.column < 0)
            fail(formatted("the {} {} is negative; rows and columns count from 0", name, text_of(at)));
        furthest_ = {std::max(furthest_.row, at.row), std::max(furthest_.column, at.column)};
        const Size size = world_.size();
        if (!size.holds(at) && !outside_)
            outside_ = {numbers_.line(), formatted("the {} {} is outside the {}x{} map", name, text_of(at),
                                                   size.rows, size.columns)};
        return size.holds(at);
    }

    std::string size_advice() const {
        const std::int64_t rows = std::int64_t{furthest_.row} + 1;
        const std::int64_t columns = std::int64_t{furthest_.column} + 1;
        const std::int64_t side = std::max(rows, columns);
        if (world_.size().rows == world_.size().columns && within_limit(side, side))
            return formatted("pass --size {} or more", side);
        if (within_limit(rows, columns)) return formatted("pass --size {}x{} or more", rows, columns);
        return "no map of up to 400 million cells holds this file, so check its numbers";
    }

    Numbers numbers_;
    Warnings& warnings_;
    World world_;
    Position start_, end_, furthest_;
    std::optional<Warning> outside_;
    LeftOver left_over_;
    std::int64_t repeats_ = 0;
};

}  // namespace

ParsedWorld read_coordinate_list(Reading& reading) {
    const bool is_insisted_on = reading.options.reads_as_scanf || !reading.options.format.empty();
    std::optional<Warning> lookalike =
        is_insisted_on ? std::nullopt : find_lookalike(reading.lines.peek_filled(opening_lines));
    ListReader reader(reading);
    try {
        World world = reader.read();
        const auto [count, line] = reader.left_over();
        if (count == 0) return {std::move(world), Family::spaces};
        if (!is_insisted_on && !lookalike && count > 2 * std::max(world.size().cells(), course_size.cells()))
            lookalike = {
                line, formatted("a coordinate list would end before this, with {} numbers left over, so this "
                                "looks like other data; if it is a matrix, put each of its rows on a line",
                                count)};
        if (!lookalike) {
            reading.warnings.push_back(
                {line, "the numbers after the last block are ignored; raise the block count to use them"});
            return {std::move(world), Family::spaces};
        }
    } catch (const InputError&) {
        if (!lookalike) throw;
    }
    throw GridAdvice(
        lookalike->line,
        lookalike->message + "; if it is a coordinate list after all, pass --format coordinates");
}

}  // namespace mazewalk
