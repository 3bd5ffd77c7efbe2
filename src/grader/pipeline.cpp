#include "grader/pipeline.hpp"

#include "grader/repair/hints.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

/// What the stages so far have found, as the reports take it.
Marking marking_of(const Plan& plan, const MarkedLevels& marked, const Hinted& found, Remarks remarks) {
    remarks += found.remarks;
    Marking marking{.terms = plan.terms, .remarks = std::move(remarks), .patch = found.patch};
    for (std::size_t i = 0; i < marked.size(); ++i) {
        const Overview& overview = marked[i].overview;
        const bool shows_faults = overview.faults == Overview::Faults::shown || found.mended.contains(i);
        marking.levels.push_back(
            {.name = plan.rubric.levels[i].name,
             .score = marked[i].score,
             .remark = overview.remark,
             .faults = shows_faults ? merged_advice(found.explanation.levels[i]) : std::vector<Advice>(),
             .is_disputable = !overview.disputes.empty(),
             .seconds = marked[i].seconds});
        marking.runs += marked[i].runs;
    }
    if (const std::optional<std::string>& flag = found.explanation.ignored_flag)
        marking.overall_fault = formatted(
            "Your program prints the same whatever {0} says. It should read the number after {0}, and print "
            "only that level.",
            *flag);
    return marking;
}

}  // namespace

Marking mark_and_explain(Examiner& examiner, const Checkpoint& checkpoint) {
    const Plan& plan = examiner.plan;
    const MarkedLevels marked = mark_levels(examiner);
    const Explanation none_yet{std::vector<ExplainedLevel>(marked.size())};
    checkpoint(marking_of(plan, marked, {none_yet}, {}), "faults, lines or fixes");

    const Explanation explanation = explain(examiner, marked);
    const Remarks remarks = remarks_on(plan, examiner.program, marked, explanation);
    checkpoint(marking_of(plan, marked, {explanation}, remarks), "lines or fixes");

    return marking_of(plan, marked, with_hints(explanation, examiner, marked), remarks);
}

}  // namespace mazewalk
