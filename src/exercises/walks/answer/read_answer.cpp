#include <algorithm>
#include <set>

#include "exercises/layout.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "exercises/walks/answer/reading.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// One line of an output, or a piece of one that lacked its newline, and what it was taken for.
struct Taken {
    enum class As : std::uint8_t { unread, other_report, header, repeat, sentence, position, map_row };

    std::string_view line;
    As as = As::unread;
    Match match;
    bool is_exact = true;
    std::optional<Outcome> verdict;
    bool is_end = false;
    std::string cells;
};
using As = Taken::As;

class AnswerReader {
public:
    AnswerReader(const Task& task, const World& world, std::string_view text)
        : task_(task), text_(text), size_(world.size()), drawn_(task.look(world) == Look::drawn) {
        const Wording& wording = task.level().wording;
        const auto add = [&](std::string_view pattern, Taken reading) {
            if (pattern.empty()) return;
            patterns_.push_back(pattern);
            readings_.push_back(std::move(reading));
        };
        for (const auto& [verdict, pattern] : wording.sentences)
            add(pattern, {.as = As::sentence, .verdict = verdict});
        add(wording.start_line, {.as = As::position});
        add(wording.end_line, {.as = As::position, .is_end = true});
    }

    Answer read(Wordings wordings) {
        split_into_lines();
        answer_.layout.has_header = take_header();
        for (const Taken& line : std::exchange(lines_, {})) take_pieces_of(line);
        drop_echoes(As::map_row);
        drop_echoes(As::position);
        drop_near_misses();
        if (wordings == Wordings::any) {
            const Paraphrases paraphrases(patterns_);
            take_paraphrases(paraphrases);
            take_map_in_any_look();
            drop_repeats();
            take_remarks(paraphrases);
        }
        for (const Taken& line : lines_) add(line);
        // The sentence proper comes first.
        std::stable_partition(answer_.sentences.begin(), answer_.sentences.end(),
                              [](const Sentence& one) { return one.has_counts(); });
        if (!drawn_) answer_.map.cells = with_rows_mended(std::move(answer_.map.cells), size_);
        std::ranges::stable_sort(answer_.positions, {}, &PositionLine::is_end);
        return std::move(answer_);
    }

private:
    bool has(As kind) const { return std::ranges::count(lines_, kind, &Taken::as) > 0; }

    void split_into_lines() {
        std::vector<std::string_view> lines;
        for (const std::string_view line : split_lines(text_)) {
            // A cell that is printed from stray memory may hold a newline.
            if (line.starts_with(']') && !lines.empty() && lines.back().ends_with('['))
                lines.back() = {lines.back().begin(), line.end()};
            else
                lines.push_back(line);
        }
        for (std::string_view& line : lines)
            if (line.ends_with('\r')) line.remove_suffix(1);
        std::erase(lines, "");
        Lines& names = answer_.layout.other_levels;
        for (std::size_t i = 0; const Level* other : other_reports_in(task_, lines)) {
            lines_.push_back({lines[i++], other != nullptr ? As::other_report : As::unread});
            if (other != nullptr && std::ranges::count(names, other->name) == 0)
                names.emplace_back(other->name);
        }
    }

    bool take_header() {
        auto next = lines_.begin();
        for (const std::string_view wanted :
             header_lines(task_.exercise().banner, task_.level().wording.title)) {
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

    /// From its end, since what stands before a part is a prompt, or another part that lacked its newline.
    void take_pieces_of(Taken rest) {
        const std::size_t first = lines_.size();
        while (true) {
            if (rest.as == As::unread && !take_words(rest, true) && !take_map_row(rest))
                take_words(rest, false);
            const std::string_view before = rest.line.substr(0, rest.match.start);
            rest.line.remove_prefix(before.size());
            lines_.push_back(std::move(rest));
            if (before.empty()) break;
            rest = {before};
        }
        std::reverse(lines_.begin() + static_cast<std::ptrdiff_t>(first), lines_.end());
    }

    /// Takes the pattern that fits best, unless two fit equally well.
    bool take_words(Taken& line, bool exactly) const {
        std::vector<Taken> fits;
        for (std::size_t i = 0; i < patterns_.size(); ++i)
            if (const auto found =
                    exactly ? match(patterns_[i], line.line) : match_loosely(patterns_[i], line.line))
                fits.push_back(as_reading(i, line.line, *found, exactly));
        const auto distance = [](const Taken& fit) { return fit.match.start + fit.match.typos; };
        std::ranges::sort(fits, {}, distance);
        if (fits.empty() || (fits.size() > 1 && distance(fits[0]) == distance(fits[1]))) return false;
        line = std::move(fits[0]);
        return true;
    }

    Taken as_reading(std::size_t pattern, std::string_view line, const Match& found, bool is_exact) const {
        Taken reading = readings_[pattern];
        reading.line = line;
        reading.match = found;
        reading.is_exact = is_exact;
        return reading;
    }

    bool take_map_row(Taken& line) const {
        if (drawn_) {
            if (!trim(line.line).starts_with('+') && !trim(line.line).starts_with('|')) return false;
            line.as = As::map_row;
            return true;
        }
        const std::size_t start = std::min(line.line.find('['), line.line.size());
        std::string_view rest = line.line.substr(start);
        std::string cells = take_bracketed_cells(rest);
        if (cells.empty() || !trim(rest).empty()) return false;
        const std::size_t prompt = trim_right(line.line.substr(0, start)).size();
        const bool is_index =
            cells.size() <= 2 && std::ranges::all_of(cells, [&](char c) {  // As in MAP[1][2].
                return is_digit(c) && (prompt > 0 || !contains(task_.alphabet(), c));
            });
        if (is_index || (prompt > 0 && std::ssize(cells) % size_.columns != 0)) return false;
        line = {.line = line.line, .as = As::map_row, .match = {.start = prompt}, .cells = std::move(cells)};
        return true;
    }

    /// A map or a position above the title only echoes the input, if another follows the title.
    void drop_echoes(As kind) {
        const std::string& wanted = task_.level().wording.title;
        const auto title = std::ranges::find_if(
            lines_, [&](const Taken& line) { return !wanted.empty() && match(wanted, line.line); });
        if (std::ranges::count(title, lines_.end(), kind, &Taken::as) == 0) return;
        for (Taken& line : std::span(lines_.begin(), title))
            if (line.as == kind) line = {line.line};
    }

    /// Beside the exact line, one that only resembles it is a debugging line.
    void drop_near_misses() {
        const auto meaning = [](const Taken& line) { return std::tuple(line.as, line.verdict, line.is_end); };
        std::set<std::tuple<As, std::optional<Outcome>, bool>> said_exactly;
        for (const Taken& line : lines_)
            if (line.is_exact) said_exactly.insert(meaning(line));
        for (Taken& line : lines_)
            if (!line.is_exact && said_exactly.contains(meaning(line))) line = {line.line};
    }

    /// For each part that is still missing, the last line that says it in other words.
    void take_paraphrases(const Paraphrases& paraphrases) {
        std::set<std::pair<As, bool>> said;
        for (const Taken& line : lines_) said.emplace(line.as, line.is_end);
        const auto is_said = [&](const Taken& reading) {
            return said.contains({reading.as, reading.is_end});
        };
        for (auto line = lines_.rbegin(); line != lines_.rend() && !std::ranges::all_of(readings_, is_said);
             ++line) {
            const auto meaning = line->as == As::unread ? paraphrases.meaning_of(line->line) : std::nullopt;
            if (!meaning) continue;
            Taken reading = as_reading(meaning->pattern.value_or(0), line->line, {meaning->numbers}, false);
            if (!meaning->pattern) reading.verdict.reset();
            if ((meaning->pattern || reading.as == As::sentence) &&
                said.emplace(reading.as, reading.is_end).second)
                *line = std::move(reading);
        }
    }

    void take_map_in_any_look() {
        if (drawn_ || has(As::map_row)) return;
        std::vector<std::string_view> unread;
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            if (lines_[i].as != As::unread) unread.clear();
            if (lines_[i].as == As::unread) unread.push_back(lines_[i].line);
            if (std::ssize(unread) < size_.rows) continue;
            std::optional<Lines> rows =
                cells_in_any_look(std::span(unread).last(size_.rows), size_, task_.symbols());
            if (!rows) continue;
            for (std::size_t at = i + 1 - rows->size(); std::string & row : *rows) {
                lines_[at].as = As::map_row;
                lines_[at++].cells = std::move(row);
            }
            answer_.layout.has_other_cells = true;
            return;
        }
    }

    /// Saying the same thing twice contradicts nothing.
    void drop_repeats() {
        std::set<std::string_view> said;
        std::vector<Taken*> rows;
        for (Taken& line : lines_) {
            if (line.as == As::map_row) rows.push_back(&line);
            if (line.as == As::position && !said.insert(line.line).second) line = {line.line};
            if (line.as == As::sentence && !said.insert(line.line).second) {
                line.as = As::repeat;
                answer_.layout.repeats_verdict = true;
            }
        }
        const std::size_t height = drawn_ ? 2 * size_.rows + 1 : size_.rows;
        if (rows.size() <= height || rows.size() % height != 0) return;
        for (std::size_t i = height; i < rows.size(); ++i)
            if (trim(rows[i]->line) != trim(rows[i - height]->line)) return;
        for (Taken* row : std::span(rows).subspan(height)) row->as = As::repeat;
        answer_.layout.repeats_map = true;
    }

    /// A further line that gives a verdict is layout if that is the sentence's, and part of the answer if
    /// not.
    void take_remarks(const Paraphrases& paraphrases) {
        const auto sentence = std::ranges::find(lines_, As::sentence, &Taken::as);
        std::set<std::optional<Outcome>> verdicts;
        for (const Taken& line : lines_) verdicts.insert(line.verdict);
        for (Taken& line : lines_) {
            const std::optional<std::size_t> pattern =
                line.as == As::unread ? paraphrases.asserted_by(line.line) : std::nullopt;
            if (!pattern || readings_[*pattern].as != As::sentence) continue;
            line = as_reading(*pattern, line.line, {}, false);
            const bool completes = sentence != lines_.end() && !sentence->verdict;
            if (completes) sentence->verdict = line.verdict;
            if (verdicts.insert(line.verdict).second && !completes) continue;
            line.as = As::repeat;
            answer_.layout.repeats_verdict = answer_.layout.repeats_verdict || !completes;
        }
    }

    void add(const Taken& line) {
        Layout& layout = answer_.layout;
        switch (line.as) {
            case As::unread:
            case As::other_report: layout.unread.emplace_back(line.line); break;
            case As::header:
            case As::repeat: break;
            case As::sentence:
                answer_.sentences.push_back({line.verdict, line.match.numbers, std::string(line.line)});
                break;
            case As::position:
                answer_.positions.push_back({line.is_end, line.match.numbers, std::string(line.line)});
                break;
            case As::map_row:
                if (layout.map_end == 0) layout.map_start = line.line.data() - text_.data();
                layout.map_end = line.line.end() - text_.begin();
                if (drawn_)
                    answer_.map.add_drawn_line(trim(line.line));
                else
                    answer_.map.cells.push_back(line.cells);
        }
    }

    const Task& task_;
    std::string_view text_;
    Size size_;
    bool drawn_;
    /// The level's lines, and what one that fits each of them is taken for.
    std::vector<std::string_view> patterns_;
    std::vector<Taken> readings_;
    std::vector<Taken> lines_;
    Answer answer_;
};

}  // namespace

Answer read_answer(const Task& task, const World& world, std::string_view text, Wordings wordings) {
    auto [plain, codes] = split_off_control_codes(text);
    Answer answer = AnswerReader(task, world, plain).read(wordings);
    answer.text = std::move(plain);
    answer.layout.control_codes = std::move(codes);
    return answer;
}

}  // namespace mazewalk
