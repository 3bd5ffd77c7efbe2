#include "exercises/walks/sample.hpp"

#include <algorithm>

#include "exercises/layout.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

bool is_visible(std::string_view line) {
    return !trim(line).empty();
}

bool verdicts_agree(const Answer& expected, const Answer& actual) {
    const auto verdicts = [](const Answer& answer) {
        std::set<std::optional<Outcome>> all;
        for (const Sentence& sentence : answer.sentences) all.insert(sentence.verdict);
        return all;
    };
    return verdicts(expected) == verdicts(actual);
}

/// Counts that only one of two sentences has, and a sentence with another verdict beside the first, are a
/// matter of the verdict.
bool counts_agree(const Answer& expected, const Answer& actual) {
    if (expected.sentences.empty() || expected.sentences == actual.sentences) return true;
    const auto agrees = [&](const Sentence& sentence) {
        return sentence.verdict != actual.sentences[0].verdict ||
               std::ranges::all_of(all_holes, [&](Hole hole) {
                   const std::optional<std::int64_t> right = expected.sentences[0].counts[hole];
                   const std::optional<std::int64_t> given = sentence.counts[hole];
                   return !right || right == given || (!given && hole != Hole::steps);
               });
    };
    return !actual.sentences.empty() && std::ranges::all_of(actual.sentences, agrees);
}

/// The parts that an answer's unread lines must stand for, since they are nowhere else in it.
Parts parts_left_unread(const Answer& answer, const Level& level, Size size) {
    Parts parts;
    if (answer.positions.size() < 2 && level.has(positions_part)) parts.insert(positions_part);
    if (answer.sentences.empty() && level.has(verdict_part)) parts.insert({verdict_part, count_part});
    if (!answer.map.has_size(size) || parts.empty()) parts.insert(level.parts[0].first);
    return parts;
}

Lines lines_to_compare(const Question& question, const Answer& answer) {
    const Lines& unread = answer.layout.unread;
    const auto trimmed = [](const Lines& lines) {
        std::set<std::string_view> all;
        for (const std::string& line : lines) all.insert(trim(line));
        return all;
    };
    const Lines& rows = question.right.map.cells;
    Lines lines;
    if (rows.empty() || std::ssize(rows) >= question.world.size().rows) {
        const std::set<std::string_view> fixed = trimmed(question.fixed_lines);
        std::ranges::copy_if(unread, std::back_inserter(lines),
                             [&](const std::string& line) { return !fixed.contains(trim(line)); });
        return lines;
    }
    // Only some rows of the right map can be read, so their order among the others matters too.
    const std::set<std::string_view> others = trimmed(unread);
    for (const std::string_view line : split_lines(answer.text))
        if (trim(line).starts_with('[') || (is_visible(line) && others.contains(trim(line))))
            lines.emplace_back(trim(line));
    return lines;
}

}  // namespace

std::shared_ptr<const Question> question_for(const Task& task, World world) {
    const std::optional<Walk> walk = task.walk(world);
    return question_for(task, std::move(world), walk);
}

std::shared_ptr<const Question> question_for(const Task& task, World world, const std::optional<Walk>& walk) {
    Answer right = right_answer(task, world, walk);
    return std::make_shared<const Question>(Question{task, std::move(world), std::move(right)});
}

std::shared_ptr<const Question> question_answered_by(const Task& task, World world, std::string text,
                                                     Lines fixed_lines) {
    Answer right = read_answer(task, world, text);
    right.text = std::move(text);
    return std::make_shared<const Question>(
        Question{task, std::move(world), std::move(right), false, std::move(fixed_lines)});
}

Sample::Sample(std::shared_ptr<const Question> question, std::string output)
    : question_(std::move(question)) {
    const Answer& right = question_->right;
    if (output == right.text) return;
    // In a drawing and in unread lines, blanks may be cells.
    if (right.map.frame.empty() && right.layout.unread.empty() && right.layout.control_codes.empty() &&
        squeezed(output) == squeezed(right.text)) {
        actual_ = right;
        actual_->text = std::move(output);
    } else {
        actual_ =
            read_answer(task(), world(), output, right.layout.unread.empty() ? Wordings::any : Wordings::own);
    }
    accept_other_readings();
    accept_other_route();
    if (actual_->text == expected().text && actual_->layout.control_codes.empty()) actual_.reset();
    wrong_parts_ = judged();
}

void Sample::accept_other_readings() {
    const std::optional<DisputedRules>& disputed = task().level().disputed;
    if (!disputed || !follows_rules() ||
        (!disputed->accepts_detours && disputed->blank_after_sentence != Blank::either))
        return;
    Answer other = question_->right;
    if (disputed->accepts_detours && is_sound_detour(*this)) {
        const Sentence& said = actual_->sentences[0];
        other.map = actual_->map;
        other.sentences = {*sentence_for(task(), *said.verdict, said.counts)};
    }
    std::string& line = other.sentences[0].line;
    if (disputed->blank_after_sentence == Blank::either &&
        contains(replace_all(actual_->text, "\r", ""), line + " \n"))
        line += ' ';
    other.text = text_of(task(), other);
    other_reading_ = std::make_shared<const Answer>(std::move(other));
}

void Sample::accept_other_route() {
    if (task().walker() == nullptr || !task().walker()->is_optimal || !flaw_in_route(*this).empty()) return;
    Answer other = question_->right;
    other.map = actual_->map;
    other.text = text_of(task(), other);
    other_reading_ = std::make_shared<const Answer>(std::move(other));
}

bool Sample::matches_unread_lines() const {
    if (expected().layout.unread.empty()) return true;
    const Lines wanted = lines_to_compare(*question_, expected());
    if (std::ranges::none_of(wanted, is_visible)) return true;
    const Lines given = lines_to_compare(*question_, actual());
    // A line in other characters cannot pass for one of these, so it is a prompt or a debugging line.
    const std::string characters = join(wanted, "") + ' ';
    const bool blank_rows_count = !std::ranges::all_of(wanted, is_visible);
    const auto comparable = [&](const Lines& lines) {
        std::vector<std::string_view> kept;
        for (const std::string& line : lines)
            if (trim_right(line).find_first_not_of(characters) == std::string::npos &&
                (blank_rows_count || is_visible(line)))
                kept.push_back(trim_right(line));
        return kept;
    };
    return comparable(wanted) == comparable(given);
}

Parts Sample::judged() const {
    if (is_exact()) return {};
    const Level& level = task().level();
    const Answer& right = expected();
    const Answer& given = actual();
    Parts wrong = matches_unread_lines() ? Parts() : parts_left_unread(right, level, world().size());
    const auto judge = [&](Part part, bool is_right) {
        if (!is_right) wrong.insert(level.has(part) ? part : level.parts[0].first);
    };
    judge(map_part, has_right_map());
    judge(positions_part, given.positions == right.positions);
    judge(verdict_part, verdicts_agree(right, given));
    judge(count_part, counts_agree(right, given));
    return wrong;
}

Sample Sample::with_map(Map map) const {
    Sample changed = *this;
    changed.actual_ = actual();
    changed.actual_->map = std::move(map);
    changed.wrong_parts_ = changed.judged();
    return changed;
}

}  // namespace mazewalk
