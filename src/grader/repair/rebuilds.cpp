#include <algorithm>

#include "grader/repair/search.hpp"
#include "support/parallel.hpp"

namespace mazewalk {
namespace {

/// Whether each fault of the first one's size is gone from its smallest case.
bool mends_the_faults(const Inquiry& inquiry, Changes changes) {
    Examiner& examiner = inquiry.examiner;
    Workbench& bench = *examiner.program.workbench();
    const int size = inquiry.faults[0]->smallest.test->size();
    std::ranges::copy(bench.size_changes(size), std::back_inserter(changes));
    const std::unique_ptr<Program> program = bench.edited(changed_files(examiner.program.sources(), changes));
    const Runner run = examiner.runner(*program, 0);
    return program->is_built(size) && std::ranges::all_of(inquiry.faults, [&](const Fault* fault) {
               const CasePtr& test = fault->smallest.test;
               if (test->size() != size) return true;
               const std::optional<Run> made = run({test}, true)[0];
               return made && examiner.judge(*test, *made).costs_nothing();
           });
}

}  // namespace

std::optional<Repair> repair_by_a_rebuild(const Inquiry& inquiry, const Edits& edits) {
    constexpr int most_verifications = 2;
    std::vector<std::size_t> tried;
    for (std::size_t i = 0; i < edits.all().size(); ++i)
        if (edits.all()[i].switches.empty()) tried.push_back(i);
    std::ranges::stable_sort(tried, {}, [&](std::size_t i) { return edits.all()[i].cost; });
    tried.resize(std::min<std::size_t>(tried.size(), edits.tree.dialect.most_rebuilds));
    std::vector<char> mends(tried.size());
    parallel_for(tried.size(), inquiry.examiner.program.workers(), [&](std::size_t i, int /*worker*/) {
        mends[i] = static_cast<char>(mends_the_faults(inquiry, edits.all()[tried[i]].changes));
    });
    std::set<std::size_t> levels;
    for (const Fault* fault : inquiry.faults) levels.insert(fault->smallest.test->level);
    for (int verifications = 0; const std::size_t& edit : tried) {
        if (mends[&edit - tried.data()] == 0 || ++verifications > most_verifications ||
            inquiry.verify(changed_files(edits.tree.files, edits.all()[edit].changes), levels))
            continue;
        Repair repair;
        for (const std::size_t level : levels) repair.levels[level] = {};
        repair.levels.begin()->second.edits = {edit};
        return repair;
    }
    return std::nullopt;
}

}  // namespace mazewalk
