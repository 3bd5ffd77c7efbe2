#include <algorithm>
#include <future>

#include "exercises/old/buggle_marking.hpp"
#include "exercises/old/marker.hpp"
#include "exercises/old/tally.hpp"
#include "exercises/walks/diagnose/output_mistakes.hpp"
#include "grader/explain/review.hpp"
#include "grader/mark/build.hpp"
#include "grader/mark/score.hpp"
#include "grader/repair/hints.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// In a program that ignores -level, most faults follow from that. One is enough to show the marks lost.
void keep_one_walk_fault(std::vector<FoundFault>& faults) {
    std::erase_if(faults, [](const FoundFault& found) { return found.fault.mistake.id == other_level_id; });
    faults.resize(std::min<std::size_t>(faults.size(), 1));
}

/// Whether it draws a map, and has the right symbol in each cell that both maps have.
bool is_right_where_drawn(const Trial& trial) {
    if (!trial.sample || trial.sample->actual().map.cells.empty()) return false;
    const Map& given = trial.sample->actual().map;
    bool is_right = true;
    for_each_position(trial.test->world().size(), [&](Position at) {
        is_right = is_right && (!given.has(at) || given.at(at) == trial.sample->expected().map.at(at));
    });
    return is_right;
}

/// The marking of one program: its runs, then its marks, then its feedback.
class Marking {
public:
    Marking(AnswerKey& key, Program& program, bool ignore_space, Result& result)
        : key_(key),
          plan_(key.plan()),
          program_(program),
          ignore_space_(ignore_space),
          result_(result),
          trials_(plan_.levels.size()),
          carried_(key, program, [this](std::size_t level) -> const std::vector<Trial>& {
              std::shared_future(finished_[level]).get();
              return trials_[level];
          }) {}

    void run(int workers) {
        // Levels start in order, and one that fails a test waits only for those before it.
        std::vector<std::packaged_task<void(int)>> runs;
        for (std::size_t i = 0; i < trials_.size(); ++i)
            finished_.emplace_back(
                runs.emplace_back([this, i](int worker) { test_level(i, worker); }).get_future());
        parallel_for(runs.size(), workers, [&](std::size_t i, int worker) {
            runs[i](worker);
            std::shared_future(finished_[i]).get();
        });
        for (const std::vector<Trial>& trials : trials_)
            result_.runs += std::ranges::count_if(trials, &Trial::was_batched);
    }

    void award() {
        for (std::size_t i = 0; i < trials_.size(); ++i)
            if (!trials_[i].empty()) award(i);
    }

    void explain(int workers, const Checkpoint& checkpoint) {
        checkpoint(result_, "faults, lines or fixes");
        std::vector<Inspection> inspections(trials_.size());
        std::vector<std::vector<FoundFault>> faults(trials_.size());
        const std::optional<QuotedLine> opening = file_read_in_place_of_input();
        if (opening) {
            const std::size_t first = std::ranges::find(trials_, false, &Trials::empty) - trials_.begin();
            faults[first] = {file_fault(context_of(first, 0), trials_[first], *opening)};
        } else {
            review_use_of_level(plan_, trials_, program_, result_);
            parallel_for(trials_.size(), workers,
                         [&](std::size_t i, int worker) { examine(i, worker, inspections[i], faults[i]); });
        }
        show(faults, {});
        if (key_.is_the_exercise_alone()) review_disputed_rules(trials_, layout_is_charged_, result_);
        review_inspections(plan_, inspections, result_);
        review_sizes(plan_, program_, result_);
        add_notes();
        // Where every level runs each time, a trace cannot tell which one is at fault.
        if (opening || !result_.overall_fault.empty()) return;

        checkpoint(result_, "lines or fixes");
        show(faults,
             add_hints({key_, program_, trials_, inspections, ignore_space_, workers}, faults, result_));
    }

private:
    using Trials = std::vector<Trial>;

    LevelContext context_of(std::size_t level, int worker) {
        return {key_, plan_.levels[level], program_, carried_, worker};
    }

    void test_level(std::size_t level, int worker) {
        const Stopwatch stopwatch;
        trials_[level] = run_level(context_of(level, worker));
        result_.levels[level].seconds = stopwatch.seconds();
    }

    void examine(std::size_t level, int worker, Inspection& inspection, std::vector<FoundFault>& faults) {
        const bool is_tested = result_.levels[level].state == LevelState::tested;
        const bool is_bare = shows_nothing(level);
        if (!is_bare) inspection = inspect_level(plan_, program_, worker, trials_[level]);
        // An unset variable may keep a walk from showing, but a function without return may be handed out so.
        if (!is_tested && inspection.undefined &&
            inspection.undefined->kind == UndefinedBehaviour::Kind::no_return)
            inspection.undefined.reset();
        if (has_faults_to_show(level) || may_hide_a_slip(level))
            faults = find_faults(context_of(level, worker), trials_[level]);
        if (!result_.overall_fault.empty()) keep_one_walk_fault(faults);
        for (FoundFault& found : faults) {
            found.shows_no_work = is_bare || !is_tested;
            if (found.is_breakdown && found.undefined && !inspection.undefined &&
                found.undefined->kind != UndefinedBehaviour::Kind::abort &&
                found.undefined->kind != UndefinedBehaviour::Kind::out_of_stack)
                inspection = {.undefined = found.undefined, .is_a_crash = true};
        }
    }

    void show(const std::vector<std::vector<FoundFault>>& faults, const std::set<std::size_t>& mended) {
        for (std::size_t i = 0; i < faults.size(); ++i) {
            result_.levels[i].faults.clear();
            if (has_faults_to_show(i) || mended.contains(i))
                for (const FoundFault& found : faults[i]) result_.levels[i].faults.push_back(found.fault);
        }
    }

    /// The line that opens it, if no run reads a byte of its standard input.
    std::optional<QuotedLine> file_read_in_place_of_input() const {
        const auto ignores_input = [](const Trials& trials) {
            return std::ranges::all_of(trials, [](const Trial& trial) { return trial.result.ignored_input; });
        };
        return !result_.has_full_marks() && std::ranges::all_of(trials_, ignores_input)
                   ? program_.line_that_opens_a_file()
                   : std::nullopt;
    }

    /// As in a skeleton whose functions are still empty.
    bool shows_nothing(std::size_t index) const {
        return std::ranges::all_of(trials_[index], [](const Trial& trial) {
            if (!trial.sample) return false;
            const Answer& answer = trial.sample->actual();
            return trial.result.ignored_input || (answer.map.cells.empty() && answer.layout.unread.empty());
        });
    }

    /// A walk that is not there has no faults, but a report that is not there has a cause.
    bool has_faults_to_show(std::size_t index) const {
        const auto has_map = [](const Trial& trial) {
            return trial.sample && !trial.sample->actual().map.cells.empty();
        };
        const LevelResult& level = result_.levels[index];
        return level.state == LevelState::tested ||
               (!level.bonus && std::ranges::none_of(trials_[index], has_map));
    }

    /// A walk may be written and yet never show. Many leave the bonus out, so for that the source must speak
    /// of it.
    bool may_hide_a_slip(std::size_t index) const {
        const Workbench* bench = program_.workbench();
        const Level& level = plan_.levels[index].task.level();
        if (bench == nullptr || plan_.exercise->hints == Hints::map) return false;
        return !level.bonus || std::ranges::any_of(level.wording.sentences, [&](const auto& sentence) {
            return !sentence.second.empty() && contains(bench->sources()[0].content, sentence.second);
        });
    }

    void award(std::size_t index) {
        const Task& task = plan_.levels[index].task;
        LevelResult& level = result_.levels[index];
        std::vector<Trial>& trials = trials_[index];
        for (Trial& trial : trials)
            if (trial.fails() && is_spoilt_by_misdrawn_size(trial)) trial.standing = Standing::left_out;
        if (task.walker() != nullptr && !is_attempted(trials)) {
            level.state = LevelState::shows_no_walk;
            level.summary =
                "Your program never shows a walk at this level, on its map or in its count of steps.";
            if (plan_.levels[0].task.walker() == nullptr && std::ranges::any_of(trials_[0], &Trial::fails))
                level.summary += formatted(" The fault of {} may be the cause, so mend that first.",
                                           result_.levels[0].name);
            return;
        }
        level.state = LevelState::tested;
        level.situations = situations_in(trials, plan_.base_size);
        drop_foregone(trials, level.situations, plan_.base_size);
        const bool has_no_name = size_has_no_name(plan_, program_);
        std::set<int> faulty_sizes;
        const auto note_size = [&](int size, bool fails) {
            if (size == plan_.base_size) return;
            if (fails) faulty_sizes.insert(size);
            const char* kind = size < plan_.base_size ? "a small map" : "a large map";
            level.other_sizes.try_emplace(kind, true).first->second &= !fails;
        };
        for (const Trial& trial : trials) note_size(trial.test->size, trial.fails());
        if (has_no_name)
            for (const TestCase& test : plan_.levels[index].tests) note_size(test.size, true);
        if (task.walker() == nullptr)
            for (const Trial& trial : trials)
                if (faulty_sizes.contains(trial.test->size))
                    misdrawn_sizes_.try_emplace(trial.test->size, true).first->second &=
                        is_right_where_drawn(trial);
        std::vector<std::string> size_texts(faulty_sizes.size());
        std::ranges::transform(faulty_sizes, size_texts.begin(),
                               [&](int size) { return plan_.size_text(size); });

        Charges charges{.faulty_sizes = joined_with_and(size_texts), .size_has_no_name = has_no_name};
        if (!layout_is_charged_ && shows_layout_fault(trials)) charges.layout = plan_.exercise->layout_cost;
        layout_is_charged_ = layout_is_charged_ || charges.layout > 0;
        award_marks(level, charges);
        level.summary += carrying_in(index);
    }

    /// Where a map is only cut short, a walk can still be judged on the cells that are drawn.
    bool is_spoilt_by_misdrawn_size(const Trial& trial) const {
        const auto misdrawn = misdrawn_sizes_.find(trial.test->size);
        return misdrawn != misdrawn_sizes_.end() &&
               (!misdrawn->second || !trial.sample || is_right_where_drawn(trial));
    }

    bool shows_layout_fault(const std::vector<Trial>& trials) const {
        // A second map or verdict that is wrong on some tests, and charged there, agrees on others by chance.
        const bool has_failures = std::ranges::any_of(trials, &Trial::fails);
        const auto counts = [&](const Mistake& fault) {
            return !has_failures || (fault.id != map_repeated_id && fault.id != verdict_repeated_id &&
                                     fault.id != final_heading_id);
        };
        return std::ranges::any_of(trials, [&](const Trial& trial) {
            return trial.sample && trial.standing != Standing::left_out &&
                   std::ranges::any_of(layout_faults(*trial.sample), counts) &&
                   !(ignore_space_ && differs_only_at_line_ends(*trial.sample));
        });
    }

    std::string carrying_in(std::size_t index) {
        const auto carried = std::ranges::count(trials_[index], Standing::carried, &Trial::standing);
        const auto left_out = std::ranges::count(trials_[index], Standing::left_out, &Trial::standing);
        if (carried + left_out == 0) return "";
        std::vector<std::string> effects;
        if (carried > 0)
            effects.push_back(formatted("judged {} on the map as your program reads and draws it",
                                        counted(carried, "test")));
        if (left_out > 0)
            effects.push_back(formatted("left out {} that the fault spoils", counted(left_out, "test")));
        const std::string sources = carried_.sources_for(plan_.levels[index]);
        return formatted("\nA fault of {} shows here too, and is not charged twice. So mazewalk {}.",
                         sources.empty() ? result_.levels[0].name : sources, join(effects, ", and "));
    }

    void add_notes() {
        bool left_processes = false;
        int status = 0;
        for (const std::vector<Trial>& trials : trials_) {
            for (const Trial& trial : trials) {
                left_processes = left_processes || (trial.has_ended() && trial.result.left_behind > 0);
                if (status == 0 && trial.has_ended()) status = trial.result.code;
            }
        }
        if (left_processes)
            result_.notes.emplace_back(
                "Your program started another process and left it running, so that was stopped.");
        if (status != 0)
            result_.notes.push_back(
                formatted("Your program exited with status {} instead of 0. That costs no marks.", status));
    }

    AnswerKey& key_;
    const Plan& plan_;
    Program& program_;
    bool ignore_space_;
    Result& result_;
    std::vector<std::vector<Trial>> trials_;
    std::vector<std::shared_future<void>> finished_;
    CarriedErrors carried_;
    /// The level that only draws has been charged for them. True where all that it does draw is right.
    std::map<int, bool> misdrawn_sizes_;
    bool layout_is_charged_ = false;
};

class WalkMarker : public Marker {
public:
    WalkMarker(const Settings& settings, std::unique_ptr<Reference> reference,
               std::vector<std::string>& warnings)
        : ignore_space_(settings.ignore_space),
          seed_(settings.seed),
          key_(settings, std::move(reference), warnings) {}

    std::vector<LevelResult> blank_levels() const override {
        std::vector<LevelResult> levels;
        for (const auto& [task, tests] : key_.plan().levels) {
            levels.push_back(blank_result(task.level()));
            if (tests.empty()) levels.back().state = LevelState::no_tests;
        }
        return levels;
    }

    const Build& build(Program& program) const override {
        build_for(key_.plan(), program);
        return program.built(key_.plan().base_size);
    }

    void mark(Program& program, int workers, Result& result, const Checkpoint& checkpoint) override {
        // A teacher's own output may be in other symbols than the exercise's.
        if (std::ranges::all_of(key_.plan().levels, [](const LevelPlan& level) {
                return level.tests.empty() || level.tests[0].question->follows_rules;
            }))
            result.notation = key_.plan().levels[0].task.notation();
        if (program.buggle_sources() != nullptr)
            return mark_buggle(key_.plan(), seed_, program, result, checkpoint);
        if (!key_.plan().input_error.empty()) throw Error(key_.plan().input_error);
        Marking marking(key_, program, ignore_space_, result);
        const std::future<void> prepared = prepare_inspections(key_.plan(), program, workers);
        marking.run(workers);
        marking.award();
        marking.explain(workers, checkpoint);
    }

private:
    bool ignore_space_;
    std::uint64_t seed_;
    AnswerKey key_;
};

}  // namespace

std::unique_ptr<Marker> make_walk_marker(const Settings& settings, std::unique_ptr<Reference> reference,
                                         std::vector<std::string>& warnings) {
    return std::make_unique<WalkMarker>(settings, std::move(reference), warnings);
}

}  // namespace mazewalk
