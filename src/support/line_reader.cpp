#include "support/line_reader.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

constexpr std::size_t first_read_bytes = 4 << 10;
constexpr std::size_t most_read_bytes = 256 << 10;

std::string with_plain_blanks(std::string_view line) {
    std::u32string characters = code_points(line);
    std::erase(characters, U'\uFEFF');  // A byte-order mark inside: two files were joined.
    for (char32_t& c : characters)
        if (c == U'\u00A0' || c == U'\u2007' || c == U'\u202F') c = ' ';
    return to_utf8(characters);
}

}  // namespace

ByteSource source_of(std::string_view text) {
    return [text](std::span<char> buffer) mutable {
        const std::size_t count = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(count);
        return count;
    };
}

std::string decoded_text(std::string_view bytes) {
    LineReader lines(source_of(bytes));
    std::string text;
    while (const std::optional<Line> line = lines.next()) text.append(line->text) += '\n';
    if (lines.lacks_final_newline()) text.pop_back();
    return text;
}

std::string without_byte_order_mark(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
    try {
        return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ? decoded_text(bytes)
                                                                              : std::string(bytes);
    } catch (const InputError&) {
        return std::string(bytes);  // It only began like UTF-16.
    }
}

std::optional<Line> LineReader::next() {
    if (peeked_.empty() && line_number_ == lines_cut_) {
        const std::optional<Line> line = cut_line();
        line_number_ = lines_cut_;
        return line;
    }
    // Peeking keeps no empty lines, so that any number of them takes no memory.
    ++line_number_;
    if (peeked_.empty() || peeked_.front().number != line_number_) return Line{"", line_number_};
    current_ = std::move(peeked_.front().text);
    peeked_.pop_front();
    return Line{current_, line_number_};
}

std::optional<Line> LineReader::next_filled() {
    while (const std::optional<Line> line = next())
        if (const std::string_view text = trim(line->text); !text.empty()) return Line{text, line->number};
    return std::nullopt;
}

std::vector<Line> LineReader::peek_filled(std::size_t count) {
    constexpr std::size_t most_blank_lines_kept = 100'000;
    std::vector<Line> filled;
    for (std::size_t i = 0; filled.size() < count; ++i) {
        while (i == peeked_.size()) {
            const std::optional<Line> line = cut_line();
            if (!line) return filled;
            const std::string_view kept = i > most_blank_lines_kept ? trim(line->text) : line->text;
            if (!kept.empty()) peeked_.push_back({std::string(line->text), line->number});
        }
        if (!trim(peeked_[i].text).empty()) filled.push_back({peeked_[i].text, peeked_[i].number});
    }
    return filled;
}

void LineReader::skip_through(std::int64_t line_number) {
    while (line_number_ < line_number && next()) {
    }
}

std::optional<Line> LineReader::cut_line() {
    std::size_t end = text_.find('\n', cut_at_);
    while (end == std::string::npos) {
        text_.erase(0, cut_at_);
        cut_at_ = 0;
        const std::size_t searched = text_.size();
        if (!refill()) {
            if (text_.empty()) return std::nullopt;
            lacks_final_newline_ = true;
            text_ += '\n';
        }
        end = text_.find('\n', searched);
    }
    const std::string_view line = std::string_view(text_).substr(cut_at_, end - cut_at_);
    cut_at_ = end + 1;
    if (is_ascii(line)) return Line{line, ++lines_cut_};
    current_ = with_plain_blanks(line);
    return Line{current_, ++lines_cut_};
}

bool LineReader::refill() {
    if (at_end_) return false;
    const std::size_t kept = raw_.size();
    raw_.resize(kept + std::clamp<std::size_t>(bytes_read_, first_read_bytes, most_read_bytes));
    const std::size_t count = source_(std::span(raw_).subspan(kept));
    raw_.resize(kept + count);
    at_end_ = count == 0;
    bytes_read_ += static_cast<std::int64_t>(count);
    if (bytes_read_ > max_input_bytes) throw InputError(0, too_much_input);

    if (encoding_ == Encoding::unknown) {
        if (raw_.size() < 3 && !at_end_) return true;
        take_byte_order_mark();
    }
    if (encoding_ == Encoding::utf8) {
        append_with_plain_line_ends(raw_);
        raw_.clear();
    } else {
        decode_utf16();
    }
    return true;
}

void LineReader::take_byte_order_mark() {
    encoding_ = raw_.starts_with("\xFF\xFE")   ? Encoding::utf16_little
                : raw_.starts_with("\xFE\xFF") ? Encoding::utf16_big
                                               : Encoding::utf8;
    if (encoding_ != Encoding::utf8)
        raw_.erase(0, 2);
    else if (raw_.starts_with("\xEF\xBB\xBF"))
        raw_.erase(0, 3);
}

void LineReader::decode_utf16() {
    std::u16string units = utf16_units(raw_, encoding_ == Encoding::utf16_big);
    const bool half_a_pair = !units.empty() && units.back() >= 0xD800 && units.back() < 0xDC00;
    if (half_a_pair && !at_end_) units.pop_back();
    raw_.erase(0, units.size() * 2);
    if (at_end_ && !raw_.empty())
        throw InputError(lines_cut_ + 1,
                         "the UTF-16 text ends in the middle of a character; save the file again");
    append_with_plain_line_ends(utf16_to_utf8(units));
}

void LineReader::append_with_plain_line_ends(std::string_view text) {
    if (contains(text, '\0'))
        throw InputError(0, "this is binary data, not text; save it as plain text in UTF-8");
    while (!text.empty()) {
        if (after_carriage_return_ && text.front() == '\n') text.remove_prefix(1);
        const std::size_t end = text.find('\r');
        text_ += text.substr(0, end);
        after_carriage_return_ = end != std::string_view::npos;
        if (!after_carriage_return_) break;
        text_ += '\n';
        text.remove_prefix(end + 1);
    }
}

}  // namespace mazewalk
