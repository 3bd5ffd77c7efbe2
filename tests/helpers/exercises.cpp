#include "helpers/exercises.hpp"

#include "exercises/file/exercise_file.hpp"
#include "exercises/walks/cases/worlds.hpp"
#include "helpers/worlds.hpp"
#include "support/format.hpp"

namespace mazewalk::testing {

Exercise changed(std::string_view base, std::string_view lines) {
    return read_exercise(formatted("base = '{}'\n{}", base, lines));
}

Exercise next_year() {
    return read_exercise(file_text(PROJECT_ROOT "/testdata/exercises/next-year.toml"));
}

std::vector<Exercise> usual_and_changed_exercises() {
    return {changed("spaces"),
            changed("trail", "other_situations = true"),
            changed("maze", "other_situations = true"),
            next_year(),
            changed("trail",
                    "other_situations = true\nbanner = ''\nsymbols.path = '.'\n[level.1]\nmoves = 20\norder "
                    "= ['right', 'behind', "
                    "'ahead', 'left']\n"
                    "all_eaten = '{eaten} eaten in {steps}'"),
            changed("maze",
                    "other_situations = true\nsymbols.path = '#'\n[level.1]\nhand = 'left'\nmoves = "
                    "30\ntitle = ''\nblank_line = false")};
}

std::vector<std::shared_ptr<const Question>> questions_for(const Task& task, int count) {
    std::vector<std::shared_ptr<const Question>> questions;
    const auto add = [&](std::optional<Size> size, int wanted) {
        for (WalkedWorld& made : marking_worlds(task, size, wanted, 7))
            questions.push_back(question_for(task, std::move(made.world), made.walk));
    };
    const int side = task.exercise().size;
    add(side > 0 ? std::optional(Size{side, side}) : std::nullopt, count);
    if (side > 0) add(Size{side + 2, side + 2}, 1);
    return questions;
}

Diagnosis diagnosis_of(std::span<const Sample> samples) {
    std::vector<const Sample*> all;
    for (const Sample& sample : samples) all.push_back(&sample);
    return Diagnosis(all);
}

std::set<std::string> ids_in(std::span<const Sample> samples) {
    const Diagnosis diagnosis = diagnosis_of(samples);
    std::set<std::string> ids;
    for (const Sample& sample : samples)
        for (const Mistake& mistake : diagnosis.mistakes_in(sample))
            if (mistake.departure.is_sure) ids.emplace(mistake.id.empty() ? "-" : mistake.id);
    return ids;
}

}  // namespace mazewalk::testing
