#include <algorithm>

#include "diagnose/layout_faults.hpp"
#include "grade/faults.hpp"
#include "grade/marker.hpp"
#include "grade/marks.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"

namespace mazewalk {
namespace {

/// What a level has to tell the submission as a whole.
struct Remarks {
    bool layout_counts = false;
    bool left_processes = false;
    std::optional<int> exit_status;
};

class WalkMarker : public Marker {
public:
    WalkMarker(const Settings& settings, std::unique_ptr<Reference> reference,
               std::vector<std::string>& warnings)
        : ignore_space_(settings.ignore_space),
          key_(settings, std::move(reference), warnings),
          plan_(key_.plan()) {}

    std::vector<LevelResult> blank_levels() const override {
        std::vector<LevelResult> levels;
        for (const auto& [task, tests] : plan_.levels) {
            levels.push_back(blank_result(task.level()));
            if (tests.empty()) levels.back().state = LevelState::no_tests;
        }
        return levels;
    }

    std::vector<int> sizes() const override { return plan_.sizes(); }

    void mark(Program& program, int lanes, Result& result) override {
        std::vector<Remarks> remarks(plan_.levels.size());
        parallel_for(remarks.size(), lanes, [&](std::size_t i, int lane) {
            remarks[i] = mark_level({key_, plan_.levels[i], program, lane}, result.levels[i]);
        });

        std::vector<bool> layout_counts(remarks.size());
        for (std::size_t i = 0; i < remarks.size(); ++i) layout_counts[i] = remarks[i].layout_counts;
        charge_for_layout(result.levels, layout_counts, plan_.exercise->layout_cost);
        for (LevelResult& level : result.levels) level.disputable = is_disputable(level);

        if (sizes().size() > 1 && !program.is_resizable())
            result.notes.push_back(
                formatted("There is no #define {} to change, so it was tested with {} alone.",
                          plan_.exercise->building.size_macro, plan_.size_text(plan_.base_size)));
        if (std::ranges::any_of(remarks, &Remarks::left_processes))
            result.notes.emplace_back("It left a child process behind, which was killed.");
        if (const auto failed =
                std::ranges::find_if(remarks, [](const Remarks& one) { return one.exit_status.has_value(); });
            failed != remarks.end())
            result.notes.push_back(formatted("It exited with status {} instead of 0. That costs no marks.",
                                             *failed->exit_status));
    }

private:
    Remarks mark_level(const LevelContext& context, LevelResult& level) const {
        const LevelRun run = run_level(context);
        level.state = run.tests.empty() ? LevelState::no_tests : LevelState::tested;
        if (level.bonus && !run.tries_a_walk && !run.wrong_parts.empty())
            level.state = LevelState::not_attempted;
        if (level.state != LevelState::tested) return {};

        for (const TestCase* test : run.tests)
            if (std::ranges::count(level.groups, test->group, &GroupResult::name) == 0)
                level.groups.push_back({test->group, run.wrong_parts.contains(test->group)
                                                         ? run.wrong_parts.at(test->group)
                                                         : Parts()});
        level.marks = marks_for_groups(level);
        level.summary =
            summary_of_groups(level) + (run.cut_short ? " It kept hanging, so the level was cut short." : "");
        // A bare map is right wherever the walk is stuck at the start, but that is no work of the student's.
        if (!run.tries_a_walk && !run.wrong_parts.empty() && run.breakdowns.empty() && level.marks > 0) {
            level.marks = 0;
            level.summary =
                "Your program never shows a walk, in its map or in its count, so this level earns no marks.";
        }
        level.faults = find_faults(context, run);
        const bool layout_counts = std::ranges::any_of(run.samples, [&](const Sample& sample) {
            return !layout_faults(sample).empty() && !(ignore_space_ && differs_only_at_line_ends(sample));
        });
        return {layout_counts, run.left_processes, run.exit_status};
    }

    bool is_disputable(const LevelResult& level) const {
        const auto unsure = [](const Fault& fault) {
            return fault.mistake.id == detour_id || fault.mistake.id == handout_blank_id;
        };
        const auto free_or_unsure = [&](const Fault& fault) {
            return unsure(fault) || (fault.mistake.layout_only && level.marks == marks_for_groups(level));
        };
        return key_.is_the_exercise_alone() && level.marks < level.most &&
               std::ranges::any_of(level.faults, unsure) && std::ranges::all_of(level.faults, free_or_unsure);
    }

    bool ignore_space_;
    AnswerKey key_;
    const Plan& plan_;
};

}  // namespace

std::unique_ptr<Marker> make_walk_marker(const Settings& settings, std::unique_ptr<Reference> reference,
                                         std::vector<std::string>& warnings) {
    return std::make_unique<WalkMarker>(settings, std::move(reference), warnings);
}

}  // namespace mazewalk
