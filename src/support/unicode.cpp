#include "support/unicode.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <optional>

#include "support/format.hpp"

namespace mazewalk {
namespace {

/// Takes one character off the front, or nothing where the bytes are not UTF-8.
std::optional<char32_t> take_character(std::string_view& text) {
    const char* at = text.data();
    const char* valid_end = utf8::find_invalid(at, at + std::min<std::size_t>(text.size(), 4));
    if (valid_end == at) return std::nullopt;
    const char32_t character = utf8::unchecked::next(at);
    text.remove_prefix(at - text.data());
    return character;
}

unsigned char take_byte(std::string_view& text) {
    const auto byte = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    return byte;
}

/// It is Latin-1 but for these. A static executable cannot load iconv's tables.
char32_t from_windows_1252(unsigned char byte) {
    constexpr std::u32string_view from_128 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    static_assert(from_128.size() == 32);
    return byte >= 128 && byte < 160 ? from_128[byte - 128] : byte;
}

/// Characters that reorder or hide text, or that XML forbids.
bool is_invisible(char32_t c) {
    return (c >= 0x80 && c <= 0xA0) || (c >= 0x200B && c <= 0x200F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF || c == 0xFFFE || c == 0xFFFF;
}

std::string spell_out(std::string_view text, bool keep_line_feeds) {
    std::string result;
    while (!text.empty()) {
        const std::optional<char32_t> c = take_character(text);
        if (!c)
            result += formatted("\\x{:02x}", unsigned{take_byte(text)});
        else if (*c == '\n')
            result += keep_line_feeds ? "\n" : "\\n";
        else if (*c == '\r')
            result += "\\r";
        else if (*c == '\t')
            result += "\\t";
        else if (*c < ' ' || *c == 0x7F)
            result += formatted("\\x{:02x}", unsigned{*c});
        else if (is_invisible(*c))
            result += formatted("\\u{:04x}", unsigned{*c});
        else
            utf8::unchecked::append(*c, std::back_inserter(result));
    }
    return result;
}

}  // namespace

bool is_ascii(std::string_view text) {
    unsigned char all_bits = 0;
    for (const char c : text) all_bits |= static_cast<unsigned char>(c);
    return all_bits < 0x80;
}

std::u32string code_points(std::string_view text) {
    if (is_ascii(text)) return {text.begin(), text.end()};
    std::u32string result;
    while (!text.empty()) {
        const std::optional<char32_t> character = take_character(text);
        result += character ? *character : from_windows_1252(take_byte(text));
    }
    return result;
}

std::string to_utf8(std::u32string_view text) {
    std::string result;
    utf8::unchecked::utf32to8(text.begin(), text.end(), std::back_inserter(result));
    return result;
}

std::string valid_utf8(std::string_view bytes) {
    return to_utf8(code_points(bytes));
}

std::u16string utf16_units(std::string_view bytes, bool is_big_endian) {
    const std::size_t high = is_big_endian ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8 |
                                       static_cast<unsigned char>(bytes[at + 1 - high]));
    return units;
}

std::string utf16_bytes(std::string_view utf8, bool is_big_endian) {
    std::string bytes;
    for (const char16_t unit : utf8::utf8to16(utf8))
        for (const int shift : {is_big_endian ? 8 : 0, is_big_endian ? 0 : 8})
            bytes += static_cast<char>(unit >> shift);
    return bytes;
}

std::string utf16_to_utf8(std::u16string_view text) {
    std::string result;
    try {
        utf8::utf16to8(text.begin(), text.end(), std::back_inserter(result));
    } catch (const utf8::exception&) {
        result.clear();
        for (const char16_t unit : text)
            utf8::unchecked::append(unit >= 0xD800 && unit <= 0xDFFF ? 0xFFFD : unit,
                                    std::back_inserter(result));
    }
    return result;
}

std::string printable(std::string_view text) {
    return spell_out(text, false);
}

std::string printable_lines(std::string_view text) {
    return spell_out(text, true);
}

std::string abridged(std::string_view text, std::size_t most_bytes) {
    return printable(text.substr(0, most_bytes)) + (text.size() > most_bytes ? "..." : "");
}

std::string in_quotes(std::string_view text) {
    return formatted("'{}'", abridged(text, 60));
}

std::string in_quotes(char32_t character) {
    return in_quotes(to_utf8({&character, 1}));
}

}  // namespace mazewalk
