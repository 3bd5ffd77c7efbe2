#include "exercises/file/exercise_file.hpp"

#include <gmock/gmock.h>

#include "helpers/exercises.hpp"
#include "helpers/worlds.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {
namespace {

std::string refusal_of(const std::string& text) {
    try {
        read_exercise(text);
    } catch (const InputError& error) {
        return std::to_string(error.line) + ": " + error.what();
    }
    return "";
}

TEST(ExerciseFile, HoldsTheWholeExercise) {
    std::vector<Exercise> exercises = usual_and_changed_exercises();
    exercises.push_back(
        changed("wumpus", "level.1.games = 7\nlimits.seconds = 0.07\nby_hand = { 'Q \"1\".a' = 0.25 }"));
    exercises.push_back(changed(
        "spaces", "banner = 'é \\ \" #'\nhints = 'map'\nbuild.c_flags = []\nlevel.4.left_out = true"));
    for (const Exercise& exercise : exercises)
        EXPECT_TRUE(read_exercise(exercise_text(exercise)) == exercise) << exercise_text(exercise);
}

TEST(ExerciseFile, HasACommentOnEachKey) {
    for (const std::string_view name : built_in_names()) {
        const std::string text = exercise_text(*built_in(name));
        const auto lines = split_lines(text);
        for (std::size_t i = 1; i < lines.size(); ++i)
            EXPECT_TRUE(!contains(lines[i], " = ") || lines[i].starts_with('#') ||
                        lines[i - 1].starts_with("# "))
                << lines[i];
    }
}

TEST(ExerciseFile, ChangesOnlyWhatItNames) {
    const Exercise exercise = changed("spaces", "[level.2]\nmarks = { count = 0.25 }\nfirst = 'Columns'");
    EXPECT_EQ(exercise_changes(default_exercise(), exercise),
              "[level.2]\nfirst = \"columns\"\nmarks = { walk = 4, verdict = 1, count = 0.25 }\n");
}

TEST(ExerciseFile, IsTheSameHoweverItIsSaved) {
    const std::string text = file_text(PROJECT_ROOT "/testdata/exercises/next-year.toml");
    std::string utf16 = "\xFF\xFE";
    for (const char c : text) utf16.append({c, '\0'});
    for (const std::string& saved :
         {"\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n"), replace_all(text, "\n", "\r"),
          "\n\n" + replace_all(text, " = ", "\t=\t"), utf16})
        EXPECT_TRUE(read_exercise(saved) == next_year());
}

TEST(ExerciseFile, RefusesWithTheLineAndTheFix) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"sise = 6", "2: the spaces exercise has no key 'sise'; did you mean size?"},
        {"[symbols]\nsize = 6",
         "3: the spaces exercise has no key 'size' under [symbols]; move it above the first [table]"},
        {"[level.2]\norder = []",
         "3: the spaces exercise has no key 'order' under [level.2]; it belongs under [level.3]"},
        {"\n[level.5]", "3: the spaces exercise has no key '5' under [level]; the keys there are 1, 2, 3, 4"},
        {"level = 2", "2: level is 2; make it a table, as in [level.1]"},
        {"size = '6'", "2: size is \"6\"; give the map's side as a whole number from 2 to 300"},
        {"other_sizes = [4,\n1]",
         "3: an item of other_sizes is 1; give the map's side as a whole number from 2 to 300"},
        {"level.4.bonus = 'no'", "2: bonus is \"no\"; give true or false, without quotes"},
        {"level.2.first = 'diagonals'", R"(2: first is "diagonals"; give "columns" or "rows")"},
        {"level.3.order = ['up', 'up', 'down', 'left']",
         R"(2: order is ["up", "up", "down", "left"]; give each of the four once, as in ["up", "right", "down", "left"])"},
        {"level.3.order = ['up']",
         R"(2: order is ["up"]; give each of the four once, as in ["up", "right", "down", "left"])"},
        {"[symbols]\nblock = '#'\npath = '#'",
         "4: path is \"#\"; that is also the symbol for block; change one of the two"},
        {"symbols.block = '+'", "2: block is \"+\"; that is also the symbol for path; change one of the two"},
        {"symbols.block = '##'", R"(2: block is "##"; give one ASCII character, as in "#")"},
        {"symbols.block = ']'", "2: block is \"]\"; the map already uses that character; choose another"},
        {"level.2.found = 'Done.'", "2: found is \"Done.\"; put {steps} where that number goes"},
        {"level.2.found = ''", "2: found is \"\"; put {steps} where that number goes"},
        {"level.2.found = 'In {moves}'",
         "2: found is \"In {moves}\"; {moves} stands for nothing; use {steps}"},
        {"[level.2]\nfound = 'In {steps}'\nstuck = 'In {steps}'",
         "4: stuck is \"In {steps}\"; another line of this level reads the same, so nobody could tell them "
         "apart; reword one"},
        {"level.1.end_position = '{row}{column}'",
         "2: end_position is \"{row}{column}\"; put a blank or a sign between {row} and the number beside "
         "it"},
        {R"(banner = "\u001b[2J")",
         R"(2: banner is "\u001B[2J"; give one line of at most 200 visible characters)"},
        {"level.2.marks = { walk = -1 }", "2: walk is -1; give marks from 0 to 1000, in steps of 0.25"},
        {"layout_cost = 0.1", "2: layout_cost is 0.1; give marks from 0 to 1000, in steps of 0.25"},
        {"by_hand.style = nan", "2: style is nan; give marks from 0 to 1000, in steps of 0.25"},
        {"level.3.marks = { map = 1 }",
         "2: this level has no part 'map'; give marks for this level's parts, as in { walk = 4 }"},
        {"by_hand.Total = 1", "2: 'Total' cannot head a new column of the gradebook; choose another name"},
        {"[level]\n1.left_out = true\n2.left_out = true\n3.bonus = true",
         "5: bonus is true; then every level is a bonus or left out; keep one that counts"},
        {"build.c_flags = ['-Wall -lm']",
         R"(2: an item of c_flags is "-Wall -lm"; give a list with each flag in its own quotes, as in ["-Wall", "-lm"])"},
        {"sise = 6\nformat = 2", "3: format is 2; this mazewalk reads format 1, so install a later one"},
    };
    for (const auto& [lines, refusal] : cases) EXPECT_EQ(refusal_of("base = 'spaces'\n" + lines), refusal);
    EXPECT_EQ(refusal_of("size = 6"),
              "1: the file names no base; start it with base = \"spaces\", or one of trail, maze, wumpus, "
              "route, plain");
    for (const std::string broken :
         {"banner = “--”", "größe = 6", "é", "[=", "[[[", "size = 5\n[", "base = 'maze'"})
        EXPECT_THAT(refusal_of("base = 'spaces'\n" + broken),
                    ::testing::ContainsRegex("^[23]: this is not TOML"))
            << broken;
}

}  // namespace
}  // namespace mazewalk::testing
