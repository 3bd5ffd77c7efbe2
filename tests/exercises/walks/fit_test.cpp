#include <gtest/gtest.h>

#include "exercises/file/exercise_file.hpp"
#include "exercises/walks/cases/answer_key.hpp"
#include "helpers/exercises.hpp"
#include "helpers/worlds.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {
namespace {

/// The lines that fit the built-in exercise to this one's outputs, after `edit`.
std::string lines_that_fit(const Exercise& teachers,
                           const std::function<std::string(std::string)>& edit = std::identity()) {
    std::vector<std::shared_ptr<const Question>> kept;
    std::vector<Examples> by_level;
    for (const Task& task : tasks_of(teachers)) {
        Examples& examples = by_level.emplace_back();
        for (const auto& question : questions_for(task, task.has_buggle() ? 100 : 20)) {
            kept.push_back(question_answered_by(task, question->world, edit(question->right.text)));
            examples.push_back({&kept.back()->world, kept.back()->right.text});
        }
    }
    return exercise_changes(*built_in(teachers.name), fitted_to(*built_in(teachers.name), by_level));
}

TEST(Fit, FindsTheSettingsBehindOutputs) {
    std::vector<Exercise> exercises = usual_and_changed_exercises();
    exercises.push_back(changed(
        "spaces",
        "[symbols]\npath = '*'\ndead_end = '+'\nfree = '.'\n[level.2]\nblank_after_sentence = 'yes'\n"
        "[level.3]\nfound = '{steps} steps at Level 3'\nstuck = 'No way after {steps}'\nblank_line = false"));
    for (const Exercise& teachers : exercises) {
        // Outputs cannot show these.
        Exercise shown = *built_in(teachers.name);
        shown.banner = teachers.banner;
        shown.symbols = teachers.symbols;
        for (std::size_t i = 0; i < shown.levels.size(); ++i) {
            shown.levels[i].rules = teachers.levels[i].rules;
            shown.levels[i].wording = teachers.levels[i].wording;
            shown.levels[i].disputed = teachers.levels[i].disputed;
        }
        EXPECT_EQ(lines_that_fit(teachers), exercise_changes(*built_in(teachers.name), shown));
    }
}

TEST(Fit, LeavesALevelWhoseSettingsNoFileCouldHold) {
    const Exercise lenient = changed("spaces", "level.2.blank_after_sentence = 'either'");
    const World world = parse("[S][ ][E]\n");
    const std::vector<Examples> without_a_sentence = {{}, {{&world, "[S][+][E]\n"}}, {}, {}};
    EXPECT_TRUE(fitted_to(lenient, without_a_sentence) == lenient);
}

TEST(Fit, ClaimsNothingThatDoesNotReproduceThem) {
    const Exercise teachers =
        changed("spaces", "banner = '--'\nlevel.3.order = ['up', 'left', 'down', 'right']");
    EXPECT_EQ(
        lines_that_fit(teachers, [](const std::string& text) { return replace_all(text, "][", "] ["); }),
        "banner = \"--\"\n");
}

}  // namespace
}  // namespace mazewalk::testing
