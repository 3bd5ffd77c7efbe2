#include "exercises/own/matcher.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::own {
namespace {

/// The bound keeps a flood of blank lines from being passed again from each of them.
constexpr std::size_t most_filler = 400;

/// Whether the character is more than white space or punctuation. A dash after a digit joins two numbers.
bool is_significant(std::string_view text, std::size_t at) {
    const char c = text[at];
    const bool is_a_sign =
        c == '-' && at + 1 < text.size() && is_digit(text[at + 1]) && (at == 0 || !is_digit(text[at - 1]));
    return is_a_sign || is_letter(c) || is_digit(c) || !is_ascii({&c, 1});
}

std::string digits_in(std::string text) {
    std::erase_if(text, [](char c) { return is_letter(c); });
    return text;
}

}  // namespace

Matcher::Matcher(std::string_view text, const Notation& notation, Size map_size)
    : text_(text), notation_(notation), map_size_(map_size), work_left_(100'000 + 30 * std::ssize(text)) {}

std::optional<Filling> Matcher::read_whole(const Form& form, Leniency leniency) {
    leniency_ = leniency;
    is_whole_ = true;
    reading_ = {};
    failure_.reset();
    return match(form, 0) ? std::optional(std::move(reading_.filling)) : std::nullopt;
}

std::optional<Matcher::Reading> Matcher::read_line(std::span<const Piece> form, std::size_t from,
                                                   Leniency leniency) {
    leniency_ = leniency;
    is_whole_ = false;
    reading_ = {.pieces = form.size()};
    return match(form, from) && reading_.end > from ? std::optional(std::move(reading_)) : std::nullopt;
}

bool Matcher::match(Pieces pieces, std::size_t at) {
    if (--work_left_ < 0) return false;
    if (pieces.empty() || (!is_whole_ && pieces[0].slot == Slot::line_end)) {
        const std::size_t end = after_filler(at, is_whole_);
        if (end == text_.size() || (!is_whole_ && text_[end] == '\n')) {
            reading_.pieces -= pieces.size();
            reading_.end = end;
            return true;
        }
        if (pieces.empty()) return fail({}, end);
    }
    const Piece& piece = pieces[0];
    if (holds_cells(piece.slot)) return match_cells(pieces, at);
    if (piece.slot == Slot::text) return match_text(pieces, at);
    const std::size_t start = after_filler(at, true);
    if (!is_a_slot(piece.slot))
        return take_words(piece.words, at) ? match(pieces.subspan(1), at) : fail(piece, start);
    if (!holds_a_number(piece.slot)) return match_list(pieces, at);
    const std::string_view numeral = take_number(piece.slot, at = start);
    if (numeral.empty()) return fail(piece, start);
    return match_rest(pieces, at, [&] { return Content{.text = std::string(numeral), .offset = start}; });
}

bool Matcher::match_rest(Pieces pieces, std::size_t at, const std::function<Content()>& content) {
    if (!match(pieces.subspan(1), at)) return false;
    reading_.filling[pieces[0]] = content();
    return true;
}

bool Matcher::fail(const Piece& wanted, std::size_t at) {
    if (!failure_ || at > failure_->offset) failure_ = {at, wanted};
    return false;
}

bool Matcher::match_text(Pieces pieces, std::size_t at) {
    for (std::size_t end = std::min(text_.find('\n', at), text_.size()) + 1; end-- > at && work_left_ > 0;)
        if (match_rest(pieces, end, [&] { return Content{std::string(text_.substr(at, end - at))}; }))
            return true;
    return false;
}

bool Matcher::match_list(Pieces pieces, std::size_t at) {
    const Slot slot = pieces[0].slot;
    const bool is_single = slot == Slot::start || slot == Slot::end;
    const bool may_be_empty = slot == Slot::blocks || (!is_single && leniency_ == Leniency::exact);
    const std::string& between = slot == Slot::moves ? notation_.between_moves : notation_.between_positions;
    Content content{.offset = after_filler(at, true)};
    Track& items = content.places;
    std::vector<std::size_t> ends = {at};
    while (items.empty() || (!is_single && take_words(between, at))) {
        const std::size_t start = at = after_filler(at, true);
        const std::optional<Position> item = slot == Slot::moves ? take_move(at) : take_position(at);
        if (!item && items.empty() && !may_be_empty) return fail(pieces[0], start);
        if (!item || --work_left_ < 0) break;
        items.push_back(*item);
        ends.push_back(at);
    }
    for (std::size_t count = ends.size(); count-- > (may_be_empty ? 0 : 1);) {
        items.resize(count);
        if (match_rest(pieces, ends[count], [&] { return std::move(content); })) return true;
    }
    return false;
}

bool Matcher::match_cells(Pieces pieces, std::size_t at) {
    const bool is_a_map = pieces[0].slot == Slot::map;
    const bool has_blank_cells = notation_.symbols.find(U' ') != std::u32string::npos;
    const auto line_at = [&](std::size_t from) { return text_.substr(from, text_.find('\n', from) - from); };
    if (leniency_ != Leniency::exact && at > 0 && text_[at - 1] != '\n' && trim(line_at(at)).empty())
        at += line_at(at).size() + 1;
    Content content{.offset = at};
    std::vector<std::size_t> ends;
    std::int64_t unknown = 0;
    for (; at < text_.size() && (!is_a_map || std::ssize(ends) < map_size_.rows);
         at += line_at(at).size() + 1) {
        const std::string_view line = line_at(at);
        work_left_ -= std::ssize(line);
        if (leniency_ != Leniency::exact && trim(line).empty() &&
            (!has_blank_cells || (ends.empty() && line.size() < 2)))
            continue;
        std::string cells = cells_in(line);
        if (is_a_map && has_blank_cells && std::ssize(cells) < map_size_.columns)
            cells.resize(map_size_.columns, notation_.roles[notation_.symbols.find(U' ')]);
        if (is_a_map ? std::ssize(cells) != map_size_.columns
                     : contains(cells, role::unknown) || (cells.empty() && !has_blank_cells)) {
            fail(pieces[0], after_filler(at, false));
            break;
        }
        unknown += std::ranges::count(cells, role::unknown);
        content.rows.push_back(std::move(cells));
        ends.push_back(at + line.size());
    }
    if (is_a_map && 2 * unknown >= map_size_.cells()) return false;
    for (std::size_t count = ends.size(); count > 0 && (!is_a_map || std::cmp_equal(count, map_size_.rows));
         --count) {
        content.rows.resize(count);
        if (match_rest(pieces, ends[count - 1], [&] { return std::move(content); })) return true;
    }
    return fail(pieces[0], std::min(content.offset, text_.size()));
}

std::string Matcher::cells_in(std::string_view line) const {
    const std::u32string between = code_points(notation_.between_cells);
    std::u32string symbols = code_points(trim_right(line));
    // Where a blank is a cell, only its place tells it from what stands between cells.
    const bool has_blank_cells = notation_.symbols.find(U' ') != std::u32string::npos;
    if (!has_blank_cells)
        std::erase_if(symbols, [&](char32_t c) {
            return c == U' ' || c == U'\t' || between.find(c) != std::u32string::npos;
        });
    else
        symbols = code_points(line.substr(0, line.find_last_not_of('\r') + 1));
    std::string cells;
    for (std::size_t i = 0; i < symbols.size(); i += has_blank_cells ? between.size() + 1 : 1) {
        const std::size_t known = notation_.symbols.find(symbols[i]);
        const bool is_spare = symbols[i] == U' ' && map_size_.columns > 0 &&
                              std::ssize(cells) >= map_size_.columns &&
                              symbols.find_first_not_of(U' ', i) == std::u32string::npos;
        if (is_spare) break;
        cells += known == std::u32string::npos ? role::unknown : notation_.roles[known];
    }
    return cells;
}

std::size_t Matcher::after_filler(std::size_t at, bool crosses_lines) const {
    const auto is_filler = [&] {
        const char c = text_[at];
        if (is_blank(c)) return crosses_lines || c != '\n';
        return leniency_ >= Leniency::spelling && !is_significant(text_, at) &&
               std::ranges::none_of(notation_.move_names,
                                    [&](const std::string& name) { return name.starts_with(c); });
    };

    const std::size_t end = std::min(text_.size(), at + most_filler);
    while (leniency_ != Leniency::exact && at < end && is_filler()) ++at;
    return at;
}

bool Matcher::take_words(std::string_view words, std::size_t& at) const {
    if (leniency_ == Leniency::exact) {
        const bool is_there = text_.substr(at).starts_with(words);
        at += is_there ? words.size() : 0;
        return is_there;
    }
    std::size_t end = at;
    const bool is_there = std::ranges::all_of(without_space(words), [&](char wanted) {
        for (const std::size_t last = std::min(text_.size(), end + most_filler);
             end < last && is_blank(text_[end]);)
            ++end;
        return end < text_.size() && to_lower(text_[end++]) == to_lower(wanted);
    });
    if (is_there) at = end;
    return is_there || (leniency_ >= Leniency::spelling && take_misspelt(words, at)) ||
           leniency_ == Leniency::wording;
}

bool Matcher::take_misspelt(std::string_view words, std::size_t& at) const {
    constexpr std::size_t least_letters_for_a_typo = 6;
    std::string wanted;
    for (std::size_t i = 0; i < words.size(); ++i)
        if (is_significant(words, i)) wanted += to_lower(words[i]);
    std::string given;
    std::vector<std::size_t> ends = {at};
    for (std::size_t i = after_filler(at, false);
         i < text_.size() && is_significant(text_, i) && given.size() <= wanted.size();
         i = after_filler(i + 1, false)) {
        given += to_lower(text_[i]);
        ends.push_back(i + 1);
    }
    for (const std::size_t length : {wanted.size(), wanted.size() + 1, wanted.size() - 1}) {
        if (length > given.size()) continue;
        const std::string start = given.substr(0, length);
        const bool ends_a_word = length == given.size() || length == 0 || !is_letter(text_[ends[length]]);
        const bool is_a_typo = wanted.size() >= least_letters_for_a_typo && ends_a_word &&
                               edit_distance(start, wanted) == 1 && digits_in(start) == digits_in(wanted);
        if (start != wanted && !is_a_typo) continue;
        at = ends[length];
        return true;
    }
    return false;
}

std::string_view Matcher::take_number(Slot slot, std::size_t& at) const {
    constexpr std::size_t most_digits = 18;
    const std::size_t start = at;
    const auto take_digits = [&] {
        const std::size_t first = at;
        while (at < text_.size() && is_digit(text_[at]) && at - first < most_digits) ++at;
        return at > first;
    };
    // A count is never negative, so "-1" can stand for no route.
    if (slot >= Slot::number && text_.substr(at).starts_with('-')) ++at;
    if (!take_digits()) return "";
    const bool may_have_decimals =
        slot == Slot::cost || slot == Slot::number || (slot < Slot::row && leniency_ != Leniency::exact);
    if (may_have_decimals && at + 1 < text_.size() && text_[at] == '.' && is_digit(text_[at + 1])) {
        ++at;
        take_digits();
    }
    return text_.substr(start, at - start);
}

std::optional<Position> Matcher::take_position(std::size_t& at) const {
    constexpr std::int64_t furthest = 1'000'000;
    const std::size_t start = at;
    Position place;
    for (const Piece& piece : notation_.position) {
        if (!is_a_slot(piece.slot)) {
            if (!take_words(piece.words, at)) return std::nullopt;
            continue;
        }
        at = after_filler(at, false);
        const std::optional<std::int64_t> number = parse_integer(take_number(piece.slot, at));
        if (!number) return std::nullopt;
        (piece.slot == Slot::row ? place.row : place.column) =
            static_cast<int>(std::clamp(*number - notation_.first_index, -furthest, furthest));
    }
    return contains(text_.substr(start, at - start), '\n') ? std::nullopt : std::optional(place);
}

std::optional<Position> Matcher::take_move(std::size_t& at) const {
    std::optional<Position> move;
    std::size_t longest = 0;
    for (std::size_t way = 0; way < notation_.move_names.size(); ++way) {
        const std::string& name = notation_.move_names[way];
        const std::string_view given = text_.substr(at, name.size());
        if (name.size() <= longest ||
            (leniency_ == Leniency::exact ? given != name : lowered(given) != lowered(name)))
            continue;
        move = step_offsets[way];
        longest = name.size();
    }
    at += longest;
    return move;
}

}  // namespace mazewalk::own
