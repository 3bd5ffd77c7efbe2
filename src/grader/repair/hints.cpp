#include "grader/repair/hints.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

Lines printable_each(Lines lines) {
    for (std::string& line : lines) line = printable(replace_all(trim_right(line), "\t", "    "));
    return lines;
}

std::vector<Fix::Part> parts_of(const SourceFiles& files, const std::vector<Hunk>& hunks) {
    std::vector<Fix::Part> parts;
    parts.reserve(hunks.size());
    for (const Hunk& hunk : hunks)
        parts.push_back({name_of(files[hunk.place.file]), hunk.place.line, printable_each(hunk.removed),
                         printable_each(hunk.added)});
    return parts;
}

/// Puts the places before the lines that are there, as far as three lines go.
std::vector<QuotedLine> before(const std::vector<QuotedLine>& known, const std::vector<SourcePlace>& places,
                               const SourceFiles& files) {
    std::vector<QuotedLine> lines;
    lines.reserve(most_lines);
    for (const SourcePlace& place : places) lines.push_back(quoted(files, place));
    for (const QuotedLine& line : known)
        if (lines.size() < most_lines && std::ranges::count(lines, line_text(line), line_text) == 0)
            lines.push_back(line);
    return lines;
}

Hundredths marks_once_mended(const Score& score, const Examiner& examiner) {
    return size_has_no_name(examiner.plan, examiner.program) ? most_with_a_size_fault(score) : score.most;
}

Remarks on_the_gain(const std::set<std::size_t>& mended, const Examiner& examiner,
                    const MarkedLevels& marked) {
    constexpr Hundredths worth_a_look = 4 * one_mark;
    Hundredths gain = 0;
    std::vector<std::string> names;
    for (const std::size_t i : mended) {
        gain += marks_once_mended(marked[i].score, examiner) - marked[i].score.marks;
        names.push_back(examiner.plan.rubric.levels[i].name);
    }
    if (gain < worth_a_look) return {};
    return {
        .review = {
            {Reason::small_fix,
             formatted("A small change to the source, which mazewalk has verified, would add {} marks at {}.",
                       marks_text(gain), joined_with_and(names))}}};
}

}  // namespace

Hinted with_hints(Explanation explanation, Examiner& examiner, const MarkedLevels& marked) {
    const Hints hints = examiner.plan.rubric.policy.hints;
    Inquiry inquiry{examiner, {}, [&](const SourceFiles& edited, const std::set<std::size_t>& levels) {
                        return verify(edited, levels, examiner, marked, explanation);
                    }};
    for (const ExplainedLevel& level : explanation.levels)
        for (const Fault& fault : level.faults) inquiry.faults.push_back(&fault);
    // An exercise that names lines itself needs no search for those.
    const bool has_lines = std::ranges::any_of(explanation.levels, [](const ExplainedLevel& level) {
        return !level.advice.empty() && !level.advice[0].lines.empty();
    });
    if (hints == Hints::map || (hints == Hints::line && has_lines) ||
        examiner.program.workbench() == nullptr || explanation.is_complete || inquiry.faults.empty())
        return {std::move(explanation)};

    const Locations locations = locate(inquiry);
    const SourceFiles& files = examiner.program.sources();
    std::set<std::size_t> mended;
    auto located = locations.by_fault.begin();
    for (std::size_t level = 0; level < marked.size(); ++level) {
        const Overview& overview = marked[level].overview;
        for (std::size_t i = 0; Advice & advice : explanation.levels[level].advice) {
            const auto& [lines, fix, is_one_slip] = *located++;
            const Trial& smallest = explanation.levels[level].faults[i++].smallest;
            // An exercise that names lines itself knows more than a trace does, and less than a fix.
            const bool is_traced =
                advice.lines.empty() && !overview.is_bare && overview.state == LevelState::tested;
            if (!fix.empty() || is_traced || smallest.run.thrown)
                advice.lines = before(advice.lines, lines, files);
            if (!fix.empty()) mended.insert(level);
            if (!fix.empty() && hints == Hints::fix)
                advice.fix = {parts_of(files, fix), fix == locations.all_fixes,
                              marks_once_mended(marked[level].score, examiner)};
            // Faults that one edit mends have one cause. A crash or a hang is still told by itself.
            if (is_one_slip)
                advice.causes = {
                    {(smallest.has_ended() ? "" : advice.mistake.id) + unified_diff(files, fix)}};
        }
    }

    Remarks remarks = on_the_gain(mended, examiner, marked);
    if (locations.lacks_parser)
        remarks.notes.emplace_back("To be shown the line of each fault, and a fix, install clang.");
    return {std::move(explanation), mended,
            hints == Hints::fix ? unified_diff(files, locations.all_fixes) : "", remarks};
}

}  // namespace mazewalk
