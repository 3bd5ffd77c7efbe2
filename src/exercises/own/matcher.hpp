#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "exercises/own/form.hpp"

namespace mazewalk::own {

/// What a text may differ from its form in. Each also allows what those before it do.
enum class Leniency : std::uint8_t {
    exact,
    spacing,   ///< White space and letter case.
    spelling,  ///< Punctuation, and one wrong letter among six or more.
    wording,   ///< Words that are left out.
};

/// Reads a text by a form. Where a list could end at several places, it takes the longest that lets the rest
/// be read.
class Matcher {
public:
    /// A {map} must have that size. The text and the notation must outlive this.
    Matcher(std::string_view text, const Notation& notation, Size map_size = {});

    std::optional<Filling> read_whole(const Form& form, Leniency leniency);

    struct Reading {
        Filling filling;
        std::size_t pieces = 0;  ///< So many of the form's pieces were read.
        std::size_t end = 0;     ///< The offset in the text after them.
    };
    /// Reads from that offset up to the first place where both the form and the text end a line.
    std::optional<Reading> read_line(std::span<const Piece> form, std::size_t from, Leniency leniency);

    /// The furthest that any try came, and what it looked for there.
    struct Failure {
        std::size_t offset = 0;
        Piece wanted;
    };
    const std::optional<Failure>& failure() const { return failure_; }

private:
    using Pieces = std::span<const Piece>;

    bool match(Pieces pieces, std::size_t at);
    bool match_text(Pieces pieces, std::size_t at);
    bool match_list(Pieces pieces, std::size_t at);
    bool match_cells(Pieces pieces, std::size_t at);
    /// Matches the pieces after the first, and if that works gives the first its content.
    bool match_rest(Pieces pieces, std::size_t at, const std::function<Content()>& content);
    bool fail(const Piece& wanted, std::size_t at);

    // Each of these moves `at` on, also if it fails.
    bool take_words(std::string_view words, std::size_t& at) const;
    bool take_misspelt(std::string_view words, std::size_t& at) const;
    std::string_view take_number(Slot slot, std::size_t& at) const;
    std::optional<Position> take_position(std::size_t& at) const;
    std::optional<Position> take_move(std::size_t& at) const;
    /// Passes what the leniency allows to stand between two pieces.
    std::size_t after_filler(std::size_t at, bool crosses_lines) const;

    std::string cells_in(std::string_view line) const;

    std::string_view text_;
    const Notation& notation_;
    Size map_size_;
    Leniency leniency_ = Leniency::exact;
    bool is_whole_ = true;
    Reading reading_;
    std::optional<Failure> failure_;
    std::int64_t work_left_;  ///< It keeps the time for any text in proportion to its length.
};

}  // namespace mazewalk::own
