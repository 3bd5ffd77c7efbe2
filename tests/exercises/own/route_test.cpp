#include <gmock/gmock.h>

#include <set>

#include "exercises/built_in.hpp"
#include "helpers/own.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {
namespace {

using ::testing::HasSubstr;

/// Both RRDRD and DDRRR are shortest.
constexpr const char* two_ways = "3 4\nA..#\n.#..\n...B\n";
constexpr const char* shut_off = "1 3\nA#B\n";

own::Verdict verdict_under(const std::string& lines, const char* input, std::string_view output) {
    own::Answers answers = answers_to("base = 'route'\n" + lines);
    return answers.verdict_on(answers.test_on_input(0, input), output);
}

std::string wrong_under(const std::string& lines, std::string_view output, const char* input = two_ways) {
    return wrong_in(verdict_under(lines, input, output));
}

std::string first_sentence(const std::string& lines, std::string_view output) {
    return verdict_under(lines, two_ways, output).mistakes().at(0).departure.sentence;
}

TEST(Route, ChargesEachMistakeToItsOwnPart) {
    EXPECT_EQ(wrong_under("", "YES\n5\nDDRRR\n"), "");
    EXPECT_EQ(wrong_under("", "YES\n6\nDDRRR\n"), "count");
    EXPECT_EQ(wrong_under("", "YES\n7\nDDRRURD\n"), "best");
    EXPECT_EQ(wrong_under("", "YES\n5\nDRRRD\n"), "best route");
    EXPECT_EQ(wrong_under("", "YES\n5\nDRDRR\n"), "route") << "RRDRD backwards";
    EXPECT_EQ(wrong_under("", "NO\n"), "best count route verdict");
    EXPECT_EQ(wrong_under("", "YES\n2\nRR\n", shut_off), "best count route verdict");
}

TEST(Route, SaysWhatIsWrongWithTheStudentsOwnRoute) {
    EXPECT_EQ(first_sentence("", "YES\n5\nDRRRD\n"), "step 2 goes into the wall at (1, 1)");
    EXPECT_EQ(first_sentence("[input]\nfirst_index = 1", "YES\n5\nDRRRD\n"),
              "step 2 goes into the wall at (2, 2)");
    EXPECT_EQ(first_sentence("", "YES\n1\nU\n"), "step 1 leaves the maze at (0, 0)");
    EXPECT_EQ(first_sentence("", "YES\n2\nDD\n"), "your route ends at (2, 0), but the end is (2, 3)");
    EXPECT_EQ(first_sentence("", "YES\n7\nDDRRURD\n"),
              "your route is legal, but takes 7 steps where 5 will do");
    EXPECT_EQ(first_sentence("[level.1]\nrule = 'any'", "YES\n7\nRLDDRRR\n"),
              "your route is legal, but enters (0, 0) twice");
    EXPECT_EQ(first_sentence("[level.1]\nfound = '{map}'", "A**#\n*#**\n***B"),
              "no route from the start to the end runs through just the cells that your map marks");
}

TEST(Route, TakesWhatLeavesTheMeaningPlainAsLayout) {
    EXPECT_EQ(wrong_under("", "YES 5 DDRRR\n"), "white-space");
    EXPECT_EQ(wrong_under("", "YES\r\n5\r\nD D R R R \r\n"), "white-space");
    EXPECT_EQ(wrong_under("", "YES\n5\nD\nD\nR\nR\nR\n"), "white-space");
    EXPECT_EQ(wrong_under("", "YES\n5\nDDRRR"), "final-newline");
    EXPECT_EQ(wrong_under("", "Yes!\n5\nd, d, r, r, r.\n"), "wrong-wording");
    EXPECT_EQ(wrong_under("", "5\nDDRRR\n"), "wrong-wording");
    EXPECT_EQ(wrong_under("", "Size? Maze: YES\n5\nDDRRR\nDone\n"), "extra-text");
    EXPECT_EQ(wrong_under("", "visited: 9\nYES\n5\nDDRRR\n"), "extra-text");
    EXPECT_EQ(wrong_under("", "YES\nLength = 5\nRoute: DDRRR\n"), "extra-text");
    EXPECT_EQ(wrong_under("", "\x1b[32mYES\x1b[0m\n5\nDDRRR\n"), "colour-codes");
    EXPECT_EQ(wrong_under("", "No.\n", shut_off), "wrong-wording");
    const std::string route =
        "[level.1]\nfound = \"Shortest route: {route}\\n\"\nposition = '({row}, {column})'";
    EXPECT_EQ(wrong_under(route, "shortst route [0,0]->[1,0]->[2,0]->[2,1]->[2,2]->[2,3]\n"),
              "wrong-wording");
    EXPECT_EQ(wrong_under(route, "at: (0, 1)\nat: (1, 0)\n(0, 0) (1, 0) (2, 0) (2, 1) (2, 2) (2, 3)\n"),
              "extra-text");
    const std::string map = "[level.1]\nfound = \"{map}\\n\"\nno_path = \"{map}\\n\"";
    EXPECT_EQ(wrong_under(map, "A . . #\n* # . .\n* * * B\n"), "white-space");
    EXPECT_EQ(wrong_under(map, "A..#\n.#..\n...B\nSolved\nA..#\n*#..\n***B\n"), "extra-text")
        << "an echo of the input";
    EXPECT_EQ(wrong_under(map, "A#B\n", shut_off), "");
}

TEST(Route, TakesNoContradictionAsLayout) {
    EXPECT_EQ(wrong_under("", "YES\n5\nDDRRR\nNO\n"), "verdict");
    EXPECT_EQ(wrong_under("", "YES\n4\n5\n6\nDDRRR\n"), "count");
    EXPECT_EQ(wrong_under("", "YES\nDRRRD\n5\nDDRRR\n"), "best route");
    EXPECT_EQ(wrong_under("[level.1]\nfound = \"{steps}\\n\"\nno_path = \"-1\\n\"", "-5\n"), "count verdict");
}

TEST(Route, ReadsTextAndNumbersThatOnlyAReferenceKnows) {
    const std::string lines =
        "[level.1]\nfound = \"{moves}\\nTook {text}\\n{number} cells seen\\n{text}\\n\"";
    EXPECT_EQ(wrong_under(lines, "DDRRR\nTook 0.3 ms\n11 cells seen\nBye\n"), "");
    EXPECT_EQ(wrong_under(lines, "DDRRR \nTook 0.3 ms\n11 cells seen\nBye\n"), "white-space");
    own::Answers answers = answers_to("base = 'route'\n" + lines);
    own::Test test = answers.test_on_input(0, two_ways);
    test.expected = "RRDRD\nTook long\n9 cells seen\n\n";
    test.is_teachers = true;
    EXPECT_EQ(wrong_in(answers.verdict_on(test, "DDRRR\nTook 0\n11 cells seen\n\n")), "count");
    EXPECT_EQ(wrong_in(answers.verdict_on(test, "DDRRR\nTook 0\n9 cells seen\n\n")), "");
}

TEST(Route, UnderTheReferencesRuleOnlyItsRouteIsBest) {
    for (const auto& [found, hers, other] : {std::tuple("{moves}", "DDRRURD", "DDRRR"),
                                             {"{map}", "A..#\n*#..\n***B", "A**#\n.#**\n...B"},
                                             {"{steps}", "7", "5"}}) {
        const own::Answers answers =
            answers_to(formatted("base = 'route'\n[level.1]\nrule = 'reference'\nfound = '{}'", found));
        const own::Test test = {
            .maze = own::maze_in(two_ways, *answers.exercise().mazes), .expected = hers, .is_teachers = true};
        EXPECT_EQ(wrong_in(answers.verdict_on(test, hers)), "");
        EXPECT_EQ(wrong_in(answers.verdict_on(test, other)),
                  found == std::string("{steps}") ? "count" : "best");
    }
}

TEST(Route, GivesTheMarksOfAMissingPartToAnother) {
    const auto marks = [](const std::string& lines) {
        std::string text;
        for (const auto& [part, most] : answers_to("base = 'route'\n" + lines).marker(0).parts())
            text += formatted("{} {} ", part.name, marks_text(most));
        return text;
    };
    EXPECT_EQ(marks(""), "verdict 2 route 4 best 2 count 2 ");
    EXPECT_EQ(marks("[world]\nalways_reachable = true\n[level.1]\nfound = '{map}'\nrule = 'any'"),
              "route 10 ");
    EXPECT_EQ(marks("[level.1]\nfound = '{steps}'"), "verdict 2 count 8 ");
    EXPECT_EQ(marks("[level.1]\nfound = 'YES'"), "verdict 10 ");
}

TEST(Route, SettlesAMapOfEveryVisitedCellAtOnce) {
    constexpr int side = 200;
    std::string input = formatted("{0} {0}\n", side), output;
    for (int row = 0; row < side; ++row) output += std::string(side, '*') + '\n';
    output.front() = 'A';
    output[side - 1] = 'B';
    input += replace_all(output, "*", ".");
    EXPECT_EQ(wrong_under("[level.1]\nfound = \"{map}\\n\"", output, input.c_str()), "best");
}

TEST(Mazes, KeepThePromisesAndMeetEverySituation) {
    const own::Mazes mazes =
        *read_exercise(
             "base = 'route'\n[world]\nrows = [4, 9]\ncolumns = [4, 7]\nrim = true\ncosts = 'enter'")
             .mazes;
    std::set<std::string> situations;
    for (const auto& [maze, situation] : own::test_mazes(mazes, 1, 250)) {
        situations.insert(situation);
        const Lines rows = rows_of(maze, mazes);
        EXPECT_TRUE(rows.size() >= 4 && rows.size() <= 9 && rows[0].size() >= 4 && rows[0].size() <= 7);
        EXPECT_EQ(rows[0] + rows.back(), std::string(2 * rows[0].size(), '#'));
        for (const std::string& row : rows) EXPECT_TRUE(row.starts_with('#') && row.ends_with('#'));
    }
    EXPECT_THAT(situations,
                ::testing::IsSupersetOf({"the ends side by side", "a way round", "several best routes",
                                         "a route that must lead away from the end", "a route along an edge",
                                         "no route", "the start walled in", "more rows than columns",
                                         "more columns than rows", "the largest size",
                                         "a cheapest route that is not the shortest"}));
}

TEST(Mazes, WithGapsAndNoLoopsHaveJustOneRoute) {
    const own::Mazes mazes =
        *read_exercise(
             "base = 'route'\n[world]\nrows = [3, 8]\nends = 'gaps'\nloops = false\nalways_reachable = true")
             .mazes;
    const auto all = own::test_mazes(mazes, 1, 100);
    EXPECT_GT(all.size(), 30U);
    for (auto [maze, situation] : all) {
        EXPECT_EQ(std::pair(maze.start.column, maze.end.column), std::pair(0, maze.size.columns - 1));
        const Track route = cheapest_route(maze, {}).route;
        for (std::size_t i = 1; i < route.size(); ++i) {
            Terrain cut = maze;
            cut[route[i]] = Terrain::wall;
            EXPECT_TRUE(cheapest_route(cut, {}).route.empty()) << own::input_for(maze, mazes);
        }
        EXPECT_FALSE(route.empty());
    }
}

TEST(Mazes, NeedEachEdgeHoweverFewTheyAre) {
    for (const std::string ends : {"anywhere", "corners", "gaps"}) {
        const own::Mazes mazes =
            *read_exercise("base = 'route'\n[world]\nrows = 40\ncolumns = 50\nends = '" + ends + "'").mazes;
        const auto all = own::test_mazes(mazes, 1, 20);
        const auto [first, last] = corners_in({40, 50}, mazes);
        for (const Position middle :
             {Position{first.row, 25}, {last.row, 25}, {20, first.column}, {20, last.column}})
            EXPECT_TRUE(
                std::ranges::any_of(all,
                                    [&](own::SituatedMaze made) {
                                        const bool had_a_route = !cheapest_route(made.maze, {}).route.empty();
                                        made.maze[middle] = Terrain::wall;
                                        return had_a_route && cheapest_route(made.maze, {}).route.empty();
                                    }))
                << ends << ' ' << middle.row << ' ' << middle.column;
    }
}

std::string refusal_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return formatted("{}: {}", error.line, error.what());
    }
    return "accepted";
}

TEST(OwnFiles, AreRefusedWithTheLineAndTheFix) {
    for (const auto& [lines, start, fix] : std::vector<std::tuple<std::string, std::string, std::string>>{
             {"[world]\nrows = [9, 2]", "3: rows", "the least and then the most"},
             {"[world]\nrows = 2\nrim = true", "4: rim", "no maze meets [world]"},
             {"[world]\nsquare = true\nrows = 3\ncolumns = 4", "5: columns", "no maze meets [world]"},
             {"[world]\nstart_costs = true", "3: start_costs", "needs costs"},
             {"[symbols]\nstart = ''", "3: start", "does not say where {start} is"},
             {"[symbols]\nfree = '#'", "3: free", "'#' stands for two things"},
             {"[symbols]\nblock = '##'", "3: block", "give 1 character"},
             {"[input]\ntext = '{rows} {cols}'", "3: text", "{cols} stands for nothing"},
             {"[input]\ntext = 'maze {grid}'", "3: text", "on a line of its own"},
             {"[input]\ntext = '{rows} {columns}'", "3: text", "does not give the blocks"},
             {"[level.1]\nfound = '{steps}{moves}'", "3: found", "where {steps} ends and {moves} begins"},
             {"[level.1]\nfound = '{route}'\nbetween_positions = ''", "3: found", "cannot be read back"},
             {"[level.1]\nfound = '{steps}'\nno_path = '1000'", "3: found", "cannot be read back"},
             {"[level.1]\nno_path = '{steps}'", "3: no_path", "{steps} stands for nothing"},
             {"[world]\ndiagonals = 'clear'", "3: diagonals", "cannot be told apart"},
             {"[world]\ncosts = 'enter'\n[level.1]\nfound = '{steps}'", "5: found",
              "right routes may differ"},
             {"[level.1]\nwrites = '../out'", "3: writes", "without a folder"},
             {"[level.1]\ntitle = 'Total'", "3: title", "choose another name"},
             {"[level.2]\nrule = 'any'", "2: there is no level 2", "without a gap"},
             {"[level.1]\nfund = ''", "3: the route exercise has no key", "did you mean found?"}}) {
        const std::string refusal =
            refusal_of([&, &lines = lines] { read_exercise("base = 'route'\n" + lines); });
        EXPECT_THAT(refusal, ::testing::StartsWith(start));
        EXPECT_THAT(refusal, HasSubstr(fix));
    }
}

TEST(OwnFiles, ComeBackWholeFromTheirOwnText) {
    for (const Exercise& exercise :
         {*built_in("route"), *built_in("plain"),
          read_exercise("base = 'plain'\n[world]\nrows = 500\ndiagonal_cost = "
                        "1.4142\n[level.1]\n[level.2]\ntitle = 'Ice'\narguments = ['{input}']")})
        EXPECT_TRUE(read_exercise(exercise_text(exercise)) == exercise) << exercise_text(exercise);
}

TEST(Mazes, AreRefusedWithTheLineAndTheFix) {
    const own::Mazes mazes;
    const auto refusal = [&](const char* input) { return refusal_of([&] { own::maze_in(input, mazes); }); };
    EXPECT_THAT(refusal("2 2\nA.\n?B\n"),
                ::testing::StartsWith("3: the exercise's [input] has a row of the maze"));
    EXPECT_THAT(refusal("A.\n.B\n"), ::testing::StartsWith("1: the exercise's [input] has {rows} here"));
    EXPECT_EQ(refusal("2 2\nA.\n..B\n"), "3: this row has 3 cells, and the first has 2; make them alike");
    EXPECT_EQ(refusal("3 2\nA.\n.B\n"), "1: {rows} is 3, but the maze has 2; correct one of the two");
    EXPECT_EQ(refusal("2 2\nAB\n.B\n"), "3: the maze has 2 ends; give it just one");
    EXPECT_EQ(refusal("\n 2\t2 \n\nA. \n.B\n\n\n"), "accepted");
}

TEST(Mazes, TakeALineOfBlanksAsARowOnlyWhereItIsOne) {
    const auto rows = [](const char* input, const own::Mazes& mazes) {
        return own::maze_in(input, mazes).size.rows;
    };
    own::Mazes mazes;
    EXPECT_EQ(rows("1 3\nA.B\n  \n", mazes), 1);
    mazes.free = " ";
    EXPECT_EQ(rows("1 3\nA B\n  \n", mazes), 1);
    EXPECT_EQ(rows("2 3\nA B\n  \n", mazes), 2);
    mazes.text = "{grid}\n";
    EXPECT_EQ(rows("A B\n  \n", mazes), 1);
    EXPECT_EQ(rows("A B\n   \n", mazes), 2);
}

}  // namespace
}  // namespace mazewalk::testing
