#include "maze/read/table_rows.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace mazewalk {
namespace {

enum class Piece : std::uint8_t { cell, rest_of_cell, separator, opener, closer, semicolon };

constexpr std::array<Piece, 256> pieces = [] {
    std::array<Piece, 256> by_byte{};
    std::fill(&by_byte[0x80], &by_byte[0xC0], Piece::rest_of_cell);  // In UTF-8.
    for (const char c : table_separators) by_byte[c] = Piece::separator;
    for (const char c : {'(', '[', '{'}) by_byte[c] = Piece::opener;
    for (const char c : {')', ']', '}'}) by_byte[c] = Piece::closer;
    by_byte[';'] = Piece::semicolon;
    return by_byte;
}();

/// Whether the blank is a cell, as it is in `#, ,#` and `'#', ' '`.
bool is_enclosed_blank(std::string_view text, std::size_t at, bool is_quoted) {
    return at > 0 && at + 1 < text.size() && text[at - 1] == text[at + 1] &&
           (text[at + 1] == ',' || (is_quoted && (text[at + 1] == '\'' || text[at + 1] == '"')));
}

}  // namespace

std::string_view without_name(std::string_view text) {
    const std::size_t equals = text.substr(0, 100).find('=');
    if (equals == std::string_view::npos) return text;
    const std::string_view value = trim(text.substr(equals + 1));
    return value.starts_with('[') || value.starts_with('{') ? value : text;
}

bool is_only_numbers(std::string_view text) {
    const std::vector<std::string_view> words = split_words(text, table_separators);
    return std::ranges::all_of(words, [&](std::string_view word) {
        word.remove_prefix(word[0] == '-' || word[0] == '+' ? 1 : 0);
        // Alone in its line, 1.0 is rather three cells.
        return is_number(word) || (words.size() > 2 && is_number(word.substr(0, 1)) &&
                                   word.find_first_not_of("0123456789.") == std::string_view::npos);
    });
}

void TableSplitter::add(const Line& line) {
    bool is_in_word = false;
    std::int64_t length_at_last_closer = 0;
    bool is_quoted = false;
    const std::string_view text = without_name(line.text);
    for (const char& c : text) {
        if (c == '\'' || c == '"') is_quoted = !is_quoted;
        const bool is_blank_cell = c == ' ' && is_enclosed_blank(text, &c - text.data(), is_quoted);
        const Piece piece = is_blank_cell ? Piece::cell : pieces[static_cast<unsigned char>(c)];
        const bool is_cell = piece == Piece::cell || piece == Piece::rest_of_cell;
        if (is_cell) {
            if (row_.words == 0) row_.line = line.number;
            if (row_.characters.size() < most_kept_) row_.characters += c;
            if (piece == Piece::cell) ++row_.length;
            if (!is_in_word) ++row_.words;
        } else if (piece == Piece::opener) {
            ++open_brackets_;
        } else if (piece != Piece::separator) {
            if (piece == Piece::closer && open_brackets_ > 0) --open_brackets_;
            // In [0][1][0] and in 0;1;0 they only part the cells.
            if (row_.length - length_at_last_closer > 1) end_row();
            length_at_last_closer = row_.length;
        }
        is_in_word = is_cell;
    }
    if (open_brackets_ < 2) end_row();  // A row of a list of lists may go on in the next line.
}

void TableSplitter::end_row() {
    if (row_.words > 0) take_row_(row_);
    row_.characters.clear();
    row_.length = row_.words = 0;
}

std::vector<CellRow> table_rows(Opening opening) {
    constexpr std::size_t most_bytes_read = 1 << 20;  // Of a line: one may hold a whole huge file.
    constexpr std::size_t most_bytes_kept = 300;
    std::vector<CellRow> rows;
    TableSplitter splitter(
        [&](const CellRow& row) {
            if (rows.size() < opening_lines) rows.push_back(row);
        },
        most_bytes_kept);
    bool is_whole = opening.size() < opening_lines;
    for (const Line& line : opening) {
        splitter.add({line.text.substr(0, most_bytes_read), line.number});
        is_whole = is_whole && line.text.size() <= most_bytes_read;
    }
    if (is_whole) splitter.end_row();
    return rows;
}

}  // namespace mazewalk
