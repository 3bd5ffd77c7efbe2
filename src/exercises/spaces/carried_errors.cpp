#include "exercises/spaces/carried_errors.hpp"

#include <algorithm>

#include "exercises/walks/answer/report.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::vector<const Sample*> samples_of_size(const std::vector<Trial>& trials, int size) {
    std::vector<const Sample*> samples;
    for (const Trial& trial : trials)
        if (trial.sample && trial.test->size == size) samples.push_back(&*trial.sample);
    return samples;
}

bool only_draws(const LevelPlan& level) {
    return level.task.walker() == nullptr;
}

/// Whether the program no longer knows where in the map its start and end are, as after a stray write.
bool is_wrecked(const Sample& drawn) {
    const std::vector<PositionLine>& lines = drawn.actual().positions;
    const auto is_outside = [&](const PositionLine& line) { return !place_in(line, drawn.world().size()); };
    return drawn.wrong_parts().contains(Part::positions) &&
           (lines.empty() || std::ranges::any_of(lines, is_outside));
}

/// The output with that map in place of its own.
std::string with_map_printed(const Answer& answer, const Map& map) {
    Lines rows;
    for (const std::string& cells : map.cells) rows.push_back(bracketed(cells));
    return answer.text.substr(0, answer.layout.map_start) + join(rows, "\n") +
           answer.text.substr(answer.layout.map_end);
}

std::int64_t differing_cells(const Sample& sample) {
    std::int64_t count = 0;
    for_each_position(sample.world().size(), [&](Position at) {
        count += sample.expected().map.at(at) != sample.actual().map.at(at) ? 1 : 0;
    });
    return count;
}

}  // namespace

const std::optional<Drawing>& CarriedErrors::faulty_drawing() {
    std::call_once(drawing_known_, [&] {
        const Plan& plan = key_.plan();
        if (!only_draws(plan.levels[0])) return;
        const std::vector<Trial>& trials = trials_of_(0);
        if (std::ranges::none_of(trials,
                                 [](const Trial& trial) { return trial.wrong_parts.contains(Part::map); }))
            return;
        const std::vector<const Sample*> samples = samples_of_size(trials, plan.base_size);
        prints_wrong_maps_ = std::ranges::any_of(trials, [](const Trial& trial) {
            return trial.has_ended() && trial.wrong_parts.contains(Part::map);
        });
        drawing_ = samples.empty() ? Drawing{plan.exercise->symbols} : drawing_in(samples);
    });
    return drawing_;
}

std::optional<char> CarriedErrors::faulty_path_for(const Task& task) {
    const Plan& plan = key_.plan();
    const auto first_walk = std::ranges::find_if_not(plan.levels, only_draws);
    if (&first_walk->task.level() == &task.level()) return std::nullopt;
    std::call_once(path_known_, [&] {
        const char path =
            path_symbol_in(samples_of_size(trials_of_(first_walk - plan.levels.begin()), plan.base_size),
                           faulty_drawing().value_or(Drawing{task.symbols()}));
        if (path != task.symbols().path) path_ = path;
    });
    return path_;
}

std::string CarriedErrors::sources_for(const LevelPlan& level) {
    const std::vector<LevelPlan>& levels = key_.plan().levels;
    std::vector<std::string_view> names;
    if (faulty_drawing()) names.push_back(levels[0].task.level().name);
    if (faulty_path_for(level.task))
        names.push_back(std::ranges::find_if_not(levels, only_draws)->task.level().name);
    return joined_with_and(names);
}

void CarriedErrors::allow_for(Trial& trial, int worker) {
    const TestCase& test = *trial.test;
    const Task& task = test.question->task;
    if (!trial.fails() || !task.walks_start_to_end() ||
        !test.question->right.map.has_size(test.world().size()))
        return;
    const std::optional<char> path = faulty_path_for(task);
    if (!faulty_drawing() && !path) return;
    Drawing drawing = faulty_drawing().value_or(Drawing{task.symbols()});
    drawing.symbols.path = path.value_or(drawing.symbols.path);

    Answer bare = answer_for(task, test.world(), std::nullopt);
    if (faulty_drawing() && (prints_wrong_maps_ || !trial.has_ended())) {
        TestCase same_input = test;
        same_input.question = question_for(key_.plan().levels[0].task, test.world());
        same_input.also_right.clear();
        const Trial drawn(same_input, program_, worker, true);
        if (!drawn.has_ended() && drawn.result.verdict == trial.result.verdict)
            trial.standing = Standing::left_out;
        if (!drawn.has_ended() || (drawn.sample->has_right_map() && !path && !drawing.moves_cells())) return;
        if (is_wrecked(*drawn.sample) && !std::ranges::all_of(trials_of_(0), &Trial::fails)) {
            trial.standing = Standing::left_out;
            return;
        }
        bare = drawn.sample->actual();
    } else if (!path) {
        return;
    }
    std::vector<OwnMap> maps = {{task, test.world(), bare, drawing}};
    // A map that is drawn turned over or shifted looks just like one that was read so.
    if (drawing.moves_cells()) maps.emplace_back(task, test.world(), bare, Drawing{drawing.symbols});
    if (!maps[0].is_shown()) return;
    if (maps[0].is_spoilt())
        trial.standing = Standing::left_out;
    else if (trial.sample)
        judge_on(maps, trial);
}

std::shared_ptr<const Question> CarriedErrors::question_in(const OwnMap::Reading& reading,
                                                           const TestCase& test) {
    const Task& task = test.question->task;
    if (!test.question->follows_rules) {
        if (reading.world == test.world()) return test.question;
        const std::optional<TestCase> answered =
            reading.is_plain ? key_.test_in(reading.world, test) : std::nullopt;
        return answered && answered->question->right.map.has_size(reading.world.size()) ? answered->question
                                                                                        : nullptr;
    }
    if (!reading.has_end && task.walker()->needs_one_goal) return nullptr;
    World walked = reading.world;
    if (!reading.has_end) walked.clear_goals();
    Rules rules = task.level().rules;
    rules.start_is_visited = reading.start_is_visited;
    Answer right = right_answer(task, reading.world, task.walker()->walk(walked, rules));
    return std::make_shared<const Question>(
        Question{task, reading.world, std::move(right), reading.is_plain});
}

void CarriedErrors::judge_on(const std::vector<OwnMap>& maps, Trial& trial) {
    const Answer given = trial.sample->actual();
    const bool has_map = maps[0].fits(given.map);
    const auto distance = [](const Sample& sample) {
        return std::pair(sample.wrong_parts().size(), differing_cells(sample));
    };
    std::optional<Sample> best;
    const OwnMap* best_map = nullptr;
    for (const OwnMap& own : maps) {
        for (const OwnMap::Reading& reading : own.readings()) {
            const std::shared_ptr<const Question> question =
                best && best->content_is_right() ? nullptr : question_in(reading, *trial.test);
            if (!question) continue;
            Sample sample(question,
                          has_map ? with_map_printed(given, own.rightly_drawn(given.map, question->right.map))
                                  : given.text);
            if (best && distance(*best) <= distance(sample)) continue;
            best = std::move(sample);
            best_map = &own;
        }
    }
    if (!best) return;
    Answer expected = best->expected();
    const CellSymbols& symbols = best->task().symbols();
    // A map that the fault has shut leaves nothing of the test's situation.
    const bool is_shut =
        !expected.map.has_marks(symbols) && trial.test->question->right.map.has_marks(symbols);
    expected.map = best_map->as_it_draws(expected.map);
    trial.carried_expected = text_of(best->task(), expected);
    trial.marks_a_walk = has_map ? best_map->shows_a_walk(given.map) : trial.marks_a_walk;
    trial.wrong_parts = best->wrong_parts();
    trial.standing = is_shut && best->content_is_right() ? Standing::left_out : Standing::carried;
    trial.sample = std::move(best);
}

}  // namespace mazewalk
