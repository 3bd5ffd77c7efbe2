#include "grader/repair/hints.hpp"

#include <algorithm>
#include <deque>

#include "grader/mark/build.hpp"
#include "grader/mark/score.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// The tests and the faults, as locate/ needs them.
class InquiryMaker {
public:
    InquiryMaker(const Marked& marked, const std::vector<std::vector<FoundFault>>& faults) : marked_(marked) {
        const Plan& plan = marked.key.plan();
        const CellSymbols& symbols = plan.exercise->symbols;
        for (const auto kind : CellSymbols::kinds) inquiry.symbols += symbols.*kind;
        inquiry.marks = {symbols.path, symbols.dead_end};
        inquiry.workers = marked.workers;
        inquiry.verify = [&marked](const SourceFiles& edited, const std::set<std::size_t>& levels) {
            return verify(marked, edited, levels);
        };
        for (std::size_t level = 0; level < faults.size(); ++level) {
            for (const TestCase& test : plan.levels[level].tests)
                inquiry.probes.push_back(probe_for(test, level));
            for (const FoundFault& found : faults[level]) add_symptom(found, level);
        }
    }

    Inquiry inquiry;

private:
    const Probe* probe_for(const TestCase& test, std::size_t level) {
        const Probe*& known = by_question_[test.question.get()];
        if (known != nullptr) return known;
        Probe& probe = probes_.emplace_back(Probe{level, test.invocation(), test.question->right.text});
        const std::optional<DisputedRules>& disputed = test.question->task.level().disputed;
        if (marked_.ignore_space || !test.also_right.empty() || (disputed && *disputed != DisputedRules()))
            probe.accepts = [this, &test](const std::string& output) {
                return (!output.empty() && output == test.also_right) ||
                       marked_.accepts(Sample(test.question, output));
            };
        return known = &probe;
    }

    void add_symptom(const FoundFault& found, std::size_t level) {
        Symptom& symptom = inquiry.symptoms.emplace_back(
            Symptom{{},
                    found.fault.actual,
                    found.is_in_words,
                    found.undefined ? found.undefined->lines : std::vector<SourcePlace>()});
        for (const auto& [test, marks_before] : found.tests)
            if (test.size == found.fault.size)
                symptom.showings.push_back({probe_for(test, level), marks_before});
    }

    const Marked& marked_;
    std::deque<Probe> probes_;
    std::map<const Question*, const Probe*> by_question_;
};

Lines printable_each(Lines lines) {
    for (std::string& line : lines) line = printable(replace_all(trim_right(line), "\t", "    "));
    return lines;
}

Hundredths marks_once_mended(const LevelResult& level, const Marked& marked) {
    return size_has_no_name(marked.key.plan(), marked.program) ? most_with_a_size_fault(level) : level.most;
}

Fix fix_of(const SourceFiles& files, const std::vector<Hunk>& hunks, bool is_the_only_one,
           const LevelResult& level, const Marked& marked) {
    Fix fix{.claim =
                formatted("With {}, {} earns {} of {}",
                          !is_the_only_one    ? "this and the other changes shown"
                          : hunks.size() == 1 ? "this change"
                                              : "these changes",
                          level.name, marks_text(marks_once_mended(level, marked)), marks_text(level.most))};
    for (const Hunk& hunk : hunks)
        fix.parts.push_back({name_of(files[hunk.place.file]), hunk.place.line, printable_each(hunk.removed),
                             printable_each(hunk.added)});
    return fix;
}

int tests_in_both(const FoundFault& one, const FoundFault& other) {
    std::set<const Question*> own;
    for (const auto& [test, marks_before] : std::span(one.tests).subspan(1)) own.insert(test.question.get());
    int both = 0;
    for (const auto& [test, marks_before] : std::span(other.tests).subspan(1))
        both += own.contains(test.question.get()) ? 1 : 0;
    return both;
}

/// Faults that one edit mends have one cause, which a wrong walk shows best. A breakdown is still told.
void drop_consequences(std::vector<FoundFault>& faults) {
    const auto rank = [](const FoundFault& found) {
        return std::tuple(found.fault.mistake.layout_only, found.is_in_words);
    };
    for (std::size_t kept = 0; kept < faults.size(); ++kept) {
        for (std::size_t other = faults.size() - 1; other > kept; --other) {
            FoundFault& one = faults[kept];
            FoundFault& same = faults[other];
            if (one.cause.empty() || one.cause != same.cause || one.is_breakdown || same.is_breakdown)
                continue;
            const int tests = one.fault.tests + same.fault.tests - tests_in_both(one, same);
            if (rank(same) < rank(one)) std::swap(one, same);
            one.fault.tests = tests;
            one.tests.insert(one.tests.end(), same.tests.begin() + 1, same.tests.end());
            faults.erase(faults.begin() + static_cast<std::ptrdiff_t>(other));
        }
    }
}

void review_gain(const std::set<std::size_t>& mended, const Marked& marked, Result& result) {
    constexpr Hundredths worth_a_look = 4 * one_mark;
    Hundredths gain = 0;
    std::vector<std::string> names;
    for (const std::size_t i : mended) {
        gain += marks_once_mended(result.levels[i], marked) - result.levels[i].marks;
        names.push_back(result.levels[i].name);
    }
    if (gain >= worth_a_look)
        result.review.push_back(
            {Reason::small_fix,
             formatted("A small change to the source, which mazewalk has verified, would add {} marks at {}.",
                       marks_text(gain), joined_with_and(names))});
}

}  // namespace

std::set<std::size_t> add_hints(const Marked& marked, std::vector<std::vector<FoundFault>>& faults,
                                Result& result) {
    const Hints hints = marked.key.plan().exercise->hints;
    Workbench* bench = marked.program.workbench();
    if (hints == Hints::map || bench == nullptr ||
        std::ranges::all_of(faults, &std::vector<FoundFault>::empty))
        return {};
    const InquiryMaker maker(marked, faults);
    const Locations locations = locate(*bench, maker.inquiry);
    if (locations.lacks_parser)
        result.notes.emplace_back("To be shown the line of each fault, and a fix, install clang.");

    const SourceFiles& files = bench->sources();
    std::set<std::size_t> mended;
    auto located = locations.by_symptom.begin();
    for (std::size_t level = 0; level < faults.size(); ++level) {
        for (FoundFault& found : faults[level]) {
            if (!found.shows_no_work || !located->fix.empty())
                for (const SourcePlace& place : located->lines)
                    found.fault.lines.push_back(quoted(files, place));
            if (!located->fix.empty()) mended.insert(level);
            if (!located->fix.empty() && hints == Hints::fix)
                found.fault.fix = fix_of(files, located->fix, located->fix == locations.all_fixes,
                                         result.levels[level], marked);
            if (located->is_one_slip) found.cause = located->fix;
            ++located;
        }
        drop_consequences(faults[level]);
    }
    if (hints == Hints::fix) result.patch = unified_diff(files, locations.all_fixes);
    review_gain(mended, marked, result);
    return mended;
}

}  // namespace mazewalk
