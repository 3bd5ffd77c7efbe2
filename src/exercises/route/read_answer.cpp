#include <algorithm>
#include <map>

#include "exercises/layout.hpp"
#include "exercises/own/matcher.hpp"
#include "exercises/route/answer.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::route {
namespace {

using own::Leniency;
using own::Piece;
using Verdict = Said::Verdict;

/// One line of one of the two texts.
struct Statement {
    std::span<const Piece> own;     ///< Its pieces, without the line's end.
    std::span<const Piece> rest;    ///< These go on to the end of its text, since a program may join lines.
    Verdict shows = Verdict::none;  ///< Unless both texts have it.
    std::optional<Leniency> read_with;

    bool has_slots() const { return std::ranges::any_of(own, own::is_a_slot, &Piece::slot); }
    bool is_any_text() const { return own.size() == 1 && own[0].slot == Slot::text; }
    bool has_words() const {
        return std::ranges::any_of(own, [](const Piece& piece) {
            return std::ranges::any_of(piece.words, [](char c) {
                return is_letter(c) || is_digit(c) || !is_ascii({&c, 1});
            });
        });
    }
};

std::vector<Statement> statements_of(const AnswerForms& forms) {
    std::vector<Statement> all;
    for (const auto& [form, verdict] :
         {std::pair(&forms.found, Verdict::found), std::pair(&forms.no_path, Verdict::no_route)}) {
        for (std::span<const Piece> rest = *form; !rest.empty();) {
            const auto own = rest.first(std::ranges::find(rest, Slot::line_end, &Piece::slot) - rest.begin());
            const auto twin = std::ranges::find_if(all, [&, verdict = verdict](const Statement& one) {
                return one.shows != verdict && std::ranges::equal(one.own, own);
            });
            if (twin != all.end() && verdict == Verdict::no_route)
                twin->shows = Verdict::none;
            else if (own.size() > 1 ||
                     (own.size() == 1 && (is_a_slot(own[0].slot) || !trim(own[0].words).empty())))
                all.push_back({own, rest, verdict});
            rest = rest.subspan(std::min(own.size() + 1, rest.size()));
        }
    }
    return all;
}

/// Reads each statement wherever it stands. A line that reads more strictly wins, and the others are extra.
class LineScanner {
public:
    LineScanner(const AnswerForms& forms, std::string_view output, Size size)
        : output_(output),
          lines_(split_lines(output)),
          is_taken_(lines_.size()),
          statements_(statements_of(forms)),
          matcher_(output, forms.notation, size) {
        for (const std::string_view line : lines_) ++openings_[prompt_of(line)];
    }

    Said read() {
        for (const Leniency leniency : {Leniency::spacing, Leniency::spelling, Leniency::wording}) {
            const Verdict so_far = verdict_by_words();
            for (std::size_t line = 0; line < lines_.size(); ++line)
                if (!is_taken_[line] && !trim(lines_[line]).empty()) take_line(line, leniency, so_far);
        }
        take_the_rest();
        said_.verdict = verdict_by_words();
        const auto has_own_words = [&](Verdict verdict) {
            return std::ranges::any_of(statements_, [&](const Statement& one) {
                return one.shows == verdict && !one.is_any_text();
            });
        };
        // A text that has no line of its own is meant where the other's lines are missing.
        if (said_.verdict == Verdict::none && !has_own_words(Verdict::found) && !said_.filling.empty())
            said_.verdict = has_own_words(Verdict::no_route) ? Verdict::found : Verdict::by_marks;
        else if (said_.verdict == Verdict::none && !has_own_words(Verdict::no_route) &&
                 has_own_words(Verdict::found))
            said_.verdict = Verdict::no_route;
        return std::move(said_);
    }

private:
    /// Words that end as a prompt does, which lacks its newline.
    static std::string_view prompt_of(std::string_view line) {
        const std::size_t end = line.find_first_of(":?=>");
        return end == std::string_view::npos || std::ranges::none_of(line.substr(0, end), is_letter)
                   ? ""
                   : line.substr(0, end + 1);
    }

    Verdict verdict_by_words() const {
        const auto says = [&](Verdict verdict) {
            return std::ranges::any_of(
                statements_, [&](const Statement& one) { return one.shows == verdict && one.read_with; });
        };
        if (says(Verdict::found)) return says(Verdict::no_route) ? Verdict::both : Verdict::found;
        return says(Verdict::no_route) ? Verdict::no_route : Verdict::none;
    }

    void take_line(std::size_t line, Leniency leniency, Verdict so_far) {
        const std::string_view text = lines_[line];
        // Words that open several lines label debugging lines, and are no prompt.
        const bool may_have_prompts = openings_.at(prompt_of(text)) == 1 && !prompt_of(text).empty();
        for (std::size_t start = 0; start < text.size();) {
            for (const std::size_t index : in_likely_order()) {
                const Statement& statement = statements_[index];
                const bool is_ruled_out =
                    so_far != Verdict::none && statement.shows != Verdict::none && statement.shows != so_far;
                const bool suits = statement.has_slots() || leniency == Leniency::spacing ||
                                   (leniency == Leniency::spelling && statement.has_words());
                if (statement.read_with.value_or(leniency) != leniency || is_ruled_out || !suits ||
                    statement.is_any_text())
                    continue;
                if (auto reading = matcher_.read_line(statement.rest, offset_of(line) + start, leniency))
                    return record(index, line, start, leniency, *reading);
            }
            const std::size_t end =
                may_have_prompts ? text.find_first_of(":?=>", start) : std::string_view::npos;
            if (end == std::string_view::npos) return;
            start = end + (text.substr(end + 1).starts_with(' ') ? 2 : 1);
        }
    }

    /// Fixed words come first, since "0" may stand for no route. Lines of one shape are taken in turn.
    std::vector<std::size_t> in_likely_order() const {
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < statements_.size(); ++i)
            order.push_back((next_ + i) % statements_.size());
        std::stable_partition(order.begin(), order.end(),
                              [&](std::size_t i) { return !statements_[i].has_slots(); });
        return order;
    }

    void record(std::size_t index, std::size_t line, std::size_t start, Leniency leniency,
                own::Matcher::Reading& reading) {
        const std::span<const Piece> read = statements_[index].rest.first(reading.pieces);
        for (next_ = index;
             next_ < statements_.size() && statements_[next_].rest.end() == statements_[index].rest.end() &&
             statements_[next_].own.begin() < read.end();
             ++next_)
            statements_[next_].read_with = leniency;
        if (start > 0) note_extra(lines_[line].substr(0, start));
        for (; line < lines_.size() && offset_of(line) < reading.end; ++line) is_taken_[line] = true;
        for (auto& [piece, content] : reading.filling) {
            // What follows a label may be a debugging line, and a map without marks may echo the input.
            const int weight = piece.slot == Slot::map ? has_marks(content) : start == 0;
            const auto [known, is_new] = weights_.try_emplace(piece, weight);
            if (!is_new && weight == known->second && content != said_.filling[piece] &&
                piece.slot != Slot::text)
                said_.contradicted.insert(piece.slot);
            if (!is_new && weight < known->second) continue;
            known->second = weight;
            said_.filling[piece] = std::move(content);
        }
    }

    /// Lines that are left go to those of the text that may hold anything.
    void take_the_rest() {
        auto statement = statements_.begin();
        for (std::size_t line = 0; line < lines_.size(); ++line) {
            if (is_taken_[line] || trim(lines_[line]).empty()) continue;
            statement = std::find_if(statement, statements_.end(),
                                     [](const Statement& one) { return one.is_any_text(); });
            if (statement == statements_.end()) return note_extra(lines_[line]);
            said_.filling[statement++->own[0]] = {std::string(lines_[line])};
        }
    }

    void note_extra(std::string_view text) {
        if (said_.extra_line.empty()) said_.extra_line = trim(text);
    }

    std::size_t offset_of(std::size_t line) const { return lines_[line].data() - output_.data(); }

    std::string_view output_;
    std::vector<std::string_view> lines_;
    std::vector<bool> is_taken_;
    std::map<std::string_view, int> openings_;
    std::vector<Statement> statements_;
    std::size_t next_ = 0;
    own::Matcher matcher_;
    std::map<Piece, int> weights_;
    Said said_;
};

}  // namespace

bool has_marks(const Content& map) {
    return std::ranges::any_of(
        map.rows, [](const std::string& row) { return row.find_first_of("*^>v<?") != std::string::npos; });
}

Said AnswerForms::read(std::string_view output, Size size) const {
    for (const own::Form* form : {&no_path, &found})
        if (std::optional<Filling> filling =
                own::Matcher(output, notation, size).read_whole(*form, Leniency::exact))
            return {found == no_path ? Verdict::by_marks
                    : form == &found ? Verdict::found
                                     : Verdict::no_route,
                    std::move(*filling)};
    const std::string plain = split_off_control_codes(output).first;
    return LineScanner(*this, plain, size).read();
}

}  // namespace mazewalk::route
