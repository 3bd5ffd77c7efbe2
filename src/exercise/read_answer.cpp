#include <algorithm>
#include <set>

#include "exercise/answer.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// The symbols of a text that is nothing but bracketed cells, and has no white space.
std::optional<std::string> bracket_cells(std::string_view squeezed) {
    std::string cells;
    while (squeezed.starts_with('[')) {
        const bool blank = squeezed.starts_with("[]");
        if (!blank && (squeezed.size() < 3 || squeezed[2] != ']')) return std::nullopt;
        cells += blank ? ' ' : squeezed[1];
        squeezed.remove_prefix(blank ? 2 : 3);
    }
    return squeezed.empty() ? std::optional(cells) : std::nullopt;
}

/// One line of an output, and what it was taken for.
struct Taken {
    enum class As : std::uint8_t { unread, header, sentence, position, map_row };

    std::string_view line;
    As as = As::unread;
    Match match;
    bool is_exact = true;
    Outcome verdict = Outcome::found;
    bool is_end = false;
    std::string cells;
};
using As = Taken::As;

class AnswerReader {
public:
    AnswerReader(const Task& task, const World& world, std::string_view text)
        : task_(task),
          wording_(task.level().wording),
          size_(world.size()),
          drawn_(task.look(world) == Look::drawn) {
        for (std::string_view line : split_lines(text)) {
            if (line.ends_with('\r')) line.remove_suffix(1);
            if (!line.empty()) lines_.push_back({line});
        }
    }

    Answer read() {
        Answer answer{.layout = {.has_header = take_header()}};
        for (Taken& line : lines_)
            if (line.as == As::unread && !take_words(line, true) && !take_map_row(line))
                take_words(line, false);
        drop_echoes(As::map_row);
        drop_echoes(As::position);
        drop_paraphrases();
        for (const Taken& line : lines_) add(line, answer);
        std::ranges::stable_sort(answer.positions, {}, &PositionLine::is_end);
        return answer;
    }

private:
    bool take_header() {
        auto next = lines_.begin();
        for (const std::string_view wanted : header_lines(task_.exercise().banner, wording_.title)) {
            next = std::find_if(next, lines_.end(), [&](const Taken& line) {
                const std::optional<Match> found = match(wanted, line.line);
                // More of the banner's own character is a longer banner, and no prompt.
                return found && !line.line.substr(0, found->start).ends_with(trim(wanted)[0]);
            });
            if (next == lines_.end()) return false;
            next->as = As::header;
            next->match = *match(wanted, next->line);
            ++next;
        }
        return true;
    }

    /// Takes the pattern that fits best, unless two fit equally well.
    bool take_words(Taken& line, bool exactly) const {
        std::vector<Taken> fits;
        const auto attempt = [&](std::string_view pattern, Taken reading) {
            const std::optional<Match> found = pattern.empty() ? std::nullopt
                                               : exactly       ? match(pattern, line.line)
                                                               : match_loosely(pattern, line.line);
            if (!found) return;
            reading.match = *found;
            reading.is_exact = exactly;
            fits.push_back(std::move(reading));
        };
        for (const auto& [verdict, pattern] : wording_.sentences)
            attempt(pattern, {.line = line.line, .as = As::sentence, .verdict = verdict});
        attempt(wording_.start_line, {.line = line.line, .as = As::position});
        attempt(wording_.end_line, {.line = line.line, .as = As::position, .is_end = true});

        const auto misfit = [](const Taken& fit) { return fit.match.start + fit.match.typos; };
        std::ranges::sort(fits, {}, misfit);
        if (fits.empty() || (fits.size() > 1 && misfit(fits[0]) == misfit(fits[1]))) return false;
        line = std::move(fits[0]);
        return true;
    }

    bool take_map_row(Taken& line) const {
        if (drawn_) {
            if (!trim(line.line).starts_with('+') && !trim(line.line).starts_with('|')) return false;
            line.as = As::map_row;
            return true;
        }
        const std::size_t start = line.line.find('[');
        std::optional<std::string> cells = start == std::string_view::npos
                                               ? std::nullopt
                                               : bracket_cells(without_space(line.line.substr(start)));
        if (!cells) return false;
        const std::size_t prompt = trim_right(line.line.substr(0, start)).size();
        const bool is_index =
            cells->size() <= 2 && std::ranges::all_of(*cells, [&](char c) {  // As in MAP[1][2].
                return is_digit(c) && (prompt > 0 || !contains(task_.alphabet(), c));
            });
        if (is_index || (prompt > 0 && std::ssize(*cells) != size_.columns)) return false;
        line = {.line = line.line, .as = As::map_row, .match = {.start = prompt}, .cells = std::move(*cells)};
        return true;
    }

    /// A map or a position above the title only echoes the input, if another follows the title.
    void drop_echoes(As kind) {
        const auto title = std::ranges::find_if(lines_, [&](const Taken& line) {
            return !wording_.title.empty() && match(wording_.title, line.line);
        });
        if (std::ranges::count(title, lines_.end(), kind, &Taken::as) == 0) return;
        for (Taken& line : std::span(lines_.begin(), title))
            if (line.as == kind) line = {line.line};
    }

    /// Beside the exact line, one that only resembles it is a debugging line.
    void drop_paraphrases() {
        const auto meaning = [](const Taken& line) { return std::tuple(line.as, line.verdict, line.is_end); };
        std::set<std::tuple<As, Outcome, bool>> said_exactly;
        for (const Taken& line : lines_)
            if (line.is_exact) said_exactly.insert(meaning(line));
        for (Taken& line : lines_)
            if (!line.is_exact && said_exactly.contains(meaning(line))) line = {line.line};
    }

    void add(const Taken& line, Answer& answer) const {
        if (line.match.start > 0) answer.layout.unread.emplace_back(line.line.substr(0, line.match.start));
        const std::string_view rest = line.line.substr(line.match.start);
        switch (line.as) {
            case As::unread: answer.layout.unread.emplace_back(rest); break;
            case As::header: break;
            case As::sentence:
                answer.sentences.push_back({line.verdict, line.match.numbers, std::string(rest)});
                break;
            case As::position:
                answer.positions.push_back({line.is_end, line.match.numbers, std::string(rest)});
                break;
            case As::map_row:
                if (drawn_)
                    answer.map.add_drawn_line(trim(rest));
                else
                    answer.map.cells.push_back(line.cells);
        }
    }

    const Task& task_;
    const Wording& wording_;
    Size size_;
    bool drawn_;
    std::vector<Taken> lines_;
};

}  // namespace

Answer read_answer(const Task& task, const World& world, std::string text) {
    Answer answer = AnswerReader(task, world, text).read();
    answer.text = std::move(text);
    return answer;
}

}  // namespace mazewalk
