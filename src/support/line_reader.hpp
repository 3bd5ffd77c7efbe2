#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazewalk {

/// Fills the start of the buffer and says how much; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// `text` must outlive the source.
ByteSource source_of(std::string_view text);

/// The whole text as a LineReader sees it, with LF line ends.
std::string decoded_text(std::string_view bytes);

/// The text after a byte-order mark, as UTF-8. Anything without one is left as it is.
std::string without_byte_order_mark(std::string_view bytes);

constexpr std::int64_t max_input_bytes = std::int64_t{2} << 30;
constexpr const char* too_much_input = "the input is over the limit of 2 GiB; use a smaller world";

struct Line {
    std::string_view text;
    std::int64_t number = 0;  ///< Lines count from 1.
};

/// The one place where bytes become lines of UTF-8: it deals with byte-order marks, UTF-16, every kind of
/// line end and no-break spaces. It streams, so a huge drawing is never in memory as text.
class LineReader {
public:
    explicit LineReader(ByteSource source) : source_(std::move(source)) {}

    /// For a person at a terminal: it does not wait for enough bytes to look for a byte-order mark.
    struct Typed {};
    LineReader(ByteSource source, Typed) : source_(std::move(source)), encoding_(Encoding::utf8) {}

    /// The line stays valid until the next call on this reader.
    std::optional<Line> next();
    /// The next line that is not blank, trimmed.
    std::optional<Line> next_filled();
    /// Up to `count` coming lines that are not blank, left unread. They stay valid until next() is called.
    std::vector<Line> peek_filled(std::size_t count);
    void skip_through(std::int64_t line_number);

    /// The number of the line that was read last.
    std::int64_t line_number() const { return line_number_; }
    /// Whether a line so far was cut off by the end of the input.
    bool lacks_final_newline() const { return lacks_final_newline_; }

private:
    enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };
    struct PeekedLine {
        std::string text;
        std::int64_t number;
    };

    std::optional<Line> cut_line();
    bool refill();
    void take_byte_order_mark();
    void decode_utf16();
    void append_with_plain_line_ends(std::string_view text);

    ByteSource source_;
    Encoding encoding_ = Encoding::unknown;
    std::string raw_;   ///< Read but not yet decoded.
    std::string text_;  ///< Decoded; lines are cut from `cut_at_` on.
    std::size_t cut_at_ = 0;
    bool after_carriage_return_ = false;
    bool at_end_ = false;
    bool lacks_final_newline_ = false;
    std::int64_t bytes_read_ = 0;
    std::int64_t lines_cut_ = 0;
    std::int64_t line_number_ = 0;
    std::deque<PeekedLine> peeked_;
    std::string current_;
};

}  // namespace mazewalk
