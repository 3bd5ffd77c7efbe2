#include <gmock/gmock.h>

#include "exercises/buggles/examiner.hpp"
#include "exercises/buggles/film.hpp"
#include "exercises/buggles/finding.hpp"
#include "exercises/buggles/log.hpp"
#include "exercises/walks/cases/worlds.hpp"
#include "helpers/exercises.hpp"
#include "helpers/fake_program.hpp"
#include "helpers/worlds.hpp"
#include "maze/render/svg_map.hpp"
#include "support/format.hpp"

namespace mazewalk::buggle {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

const SourceFiles one_source = {{"A.java", "boolean look() {\n}\nmove\n", "A.java"}};
const LogReader reader(one_source);

/// A log, judged in a world of an exercise that gives two moves.
struct Judged {
    Judged(std::string_view base, std::string_view world, const std::string& actions,
           std::string_view ending = "done")
        : exercise(testing::changed(base, "level.1.moves = 2")),
          test(walked(tasks_of(exercise)[0], testing::parse(world))),
          attempt(tasks_of(exercise)[0], test, *reader.read(actions + "\t\t" + std::string(ending))) {}

    std::vector<std::string_view> lost() const {
        std::vector<std::string_view> names;
        for (const auto& [part, marks] : attempt.task.level().java_parts)
            if (attempt.wrong_parts.contains(part)) names.push_back(part.name);
        return names;
    }
    std::vector<std::string> ids() const {
        std::vector<std::string> all;
        for (const Finding& finding : findings_in(attempt)) all.push_back(finding.mistake.id);
        return all;
    }

    Exercise exercise;
    WalkedWorld test;
    Attempt attempt;
};

TEST(BuggleAttempt, OnlyTheWorldAsItIsLeftCounts) {
    for (const char* actions :
         {"nmefmep", "nefep", "nmeufqbdfmepmllmufbmm", "nmefmefmm", "nmefmefDbpm", "nj0mefmep"})
        EXPECT_THAT(Judged("trail", "oo.", actions).lost(), IsEmpty()) << actions;
}

TEST(BuggleAttempt, EachMistakeCostsItsOwnPart) {
    const auto costs = [](const std::string& actions, std::string_view ending, std::string_view part,
                          std::string_view id) {
        const Judged judged("trail", "oo.", actions, ending);
        EXPECT_THAT(judged.lost(), ElementsAre(part)) << actions;
        EXPECT_THAT(judged.ids(), ElementsAre(id)) << actions;
    };
    costs("nmefme", "done", "painted", "last-cell");
    costs("nmeufmep", "done", "painted", "cell-not-marked");
    costs("nmefmefb", "done", "tidy", "probe-paints");
    costs("nmefmepmuf", "done", "rests", "moves-on");
    costs("nmefmepmE", "exception\t\tBuggleException", "rests", "no-bagel");
    costs("nmefmepm", "exit", "rests", "exit");
    costs("nmemfmep", "done", "in_time", "too-slow");
    costs("nmefmemp", "done", "in_time", "too-slow");
}

TEST(BuggleAttempt, SheGetsFourTimesHerMovesAndNoMore) {
    EXPECT_THAT(Judged("trail", "o", "n" + std::string(8, 'm') + "ep").lost(), ElementsAre("in_time"));
    EXPECT_THAT(Judged("trail", "o", "nmmmepm", "exit").ids(), ElementsAre("exit", "too-slow"));
    EXPECT_EQ(Judged("trail", "o", "n" + std::string(9, 'm') + "ep").lost().size(), 5);
}

TEST(BuggleAttempt, WalkingOnFromTheBagelKeepsTheMarksForTheWayThere) {
    EXPECT_THAT(Judged("maze", ".o.", "nmfmm").lost(), IsEmpty());
    EXPECT_THAT(Judged("maze", ".o.", "nmfmfm").lost(), ElementsAre("found", "rests", "in_time"));
    EXPECT_THAT(Judged("maze", ".o.", "nmfmem").ids(), ElementsAre("bagel-eaten"));
    EXPECT_THAT(Judged("maze", ".o.", "nmfmfbm").lost(), ElementsAre("painted"));
}

TEST(BuggleAttempt, ALogThatBreaksTheRulesEarnsNothing) {
    const std::vector<std::pair<const char*, const char*>> cases = {
        {"nmepj1ep", "jump"},        {"nmefeoep", "dropped-bagel"}, {"nsmefep", "world-method"},
        {"nmefepffb", "broken-log"}, {"nmeefep", "broken-log"},     {"nmQefep", "broken-log"},
        {"nmwefep", "broken-log"},   {"mefep", "broken-log"},       {"nc1mefep", "broken-log"},
        {"nmefeph4", "broken-log"},  {"nmefepj3", "broken-log"},    {"nmefep?", "broken-log"}};
    for (const auto& [actions, id] : cases) {
        const Judged judged("trail", "oo.", actions);
        EXPECT_EQ(judged.lost().size(), 5) << actions;
        EXPECT_THAT(judged.ids(), ElementsAre(id)) << actions;
    }
}

TEST(BuggleFilm, BagelsAndPaintAreShownWhileTheyAreThere) {
    // The frames: start, eat, forward, eat, paint, backward with a white brush.
    const Judged judged("trail", "oo.", "nmefmepDb");
    const Replay& replay = judged.attempt.replay;
    const std::string shapes = film_of(replay, {replay.size()}, one_source, "", "").figure.shapes;
    const auto shown = [](int from, int until, svg::Layer layer, int column) {
        return HasSubstr(formatted(R"(data-from="{}" data-until="{}">{})", from, until,
                                   svg::path_element(layer, svg::cell_shape(layer, {0, column}))));
    };
    EXPECT_THAT(shapes, shown(0, 0, svg::Layer::bagels, 0));
    EXPECT_THAT(shapes, shown(0, 2, svg::Layer::bagels, 1));
    EXPECT_THAT(shapes, shown(2, 5, svg::Layer::visited, 0));
    EXPECT_THAT(shapes, shown(4, 4, svg::Layer::visited, 1));
}

TEST(BuggleFilm, OneThatIsCutSaysSo) {
    const auto last_caption = [](int turns) {
        const Judged judged("trail", "o", "nm" + std::string(turns, 'l'));
        const Film film =
            film_of(judged.attempt.replay, {.actions = judged.attempt.replay.size(), .most_actions = 10'000},
                    one_source, "", "");
        EXPECT_LE(film.captions.size(), 10'000);
        return film.captions.back();
    };
    EXPECT_EQ(last_caption(9998), "in move 1, turn to her left, to face west");
    EXPECT_EQ(
        last_caption(50'000),
        "in move 1, turn to her left, to face west; the buggle goes on, but the film leaves the rest out");
}

TEST(BuggleLog, OnlyWholeLinesWithTheKeyCount) {
    const auto logs_of = [](const std::string& printed) {
        testing::FakeProgram jvm({}, [&](const Invocation& asked, mazewalk::Run& run) {
            run.output = replace_all(printed, "KEY", split_words(asked.input)[0]);
        });
        World world({1, 1});
        world.start = {0, 0};
        std::vector<std::string> logs;
        for (const mazewalk::Run& run : run_in_one_jvm(jvm, std::vector<Order>(3, {&world, 1})))
            logs.push_back(run.output);
        return logs;
    };
    EXPECT_THROW(logs_of("ready\nKEYone\n"), Error);
    EXPECT_THAT(logs_of("\nKEYready\nforged\nKEYone\nx KEYtwo\nKEYthr"), ElementsAre("one"));
}

/// A log that the replay accepts, with sites, unless `garbles`.
std::string random_log(const World& world, std::mt19937& random, bool garbles) {
    constexpr std::string_view letters = "mmmmffffFbBrrllwWqQeeEpPdDun";
    constexpr std::array endings = {"done", "done", "done", "exception", "endless", "hang"};
    Simulation simulation(world);
    std::string text;
    for (int left = static_cast<int>(random() % 60); left > 0; --left) {
        const char letter = text.empty() ? 'n' : letters[random() % letters.size()];
        if (!Simulation(simulation).apply({static_cast<Act>(letter)})) continue;
        simulation.apply({static_cast<Act>(letter)});
        text += letter + ("#" + std::to_string(random() % 4));
    }
    text += "\tA.java:3:move,;A.java:1:look,A.java:3:move,;A.java:9:move,\t" +
            std::string(endings[random() % endings.size()]) + "\tA.java:3:move,\tBuggleException";
    if (garbles) text[random() % text.size()] = static_cast<char>(random());
    return text;
}

TEST(BuggleAttempt, WhateverSheDoesALostPartHasAFinding) {
    std::mt19937 random(1);
    for (const char* base : {"trail", "maze"}) {
        for (const char* moves : {"level.1.moves = 1", "level.1.moves = 3"}) {
            const Exercise exercise = testing::changed(base, moves);
            const Task task = tasks_of(exercise)[0];
            const std::vector<WalkedWorld> tests = small_worlds(task, 1);
            for (int turn = 0; turn < 2000 && !tests.empty(); ++turn) {
                const WalkedWorld& test = tests[random() % std::min<std::size_t>(tests.size(), 30)];
                const std::string text = random_log(test.world, random, turn % 4 == 0);
                const Attempt attempt(task, test, reader.read(text).value_or(Log()));
                const std::vector<Finding> findings = findings_in(attempt);
                ASSERT_EQ(findings.empty(), attempt.wrong_parts.empty()) << text;
                for (const Finding& finding : findings) {
                    EXPECT_LE(suspects_for(finding, attempt.replay, one_source).lines.size(), 3) << text;
                    EXPECT_LE(finding.shown_actions, attempt.replay.size()) << text;
                }
                if (turn % 20 != 0) continue;
                const Film film =
                    film_of(attempt.replay, {actions_worth_watching(attempt.replay)}, one_source, "", "");
                EXPECT_EQ(film.poses.size(), 3 * film.captions.size()) << text;
            }
        }
    }
}

TEST(SmallWorlds, HoldEveryMazeOfUpToFourCells) {
    const Exercise exercise = testing::changed("maze");
    const std::vector<WalkedWorld> worlds = small_worlds(tasks_of(exercise)[0], 1);
    // Corridors of one to four cells, both ways round, and the four mazes of 2 x 2, with the bagel in each
    // cell.
    const auto is_tiny = [](const WalkedWorld& made) { return made.world.size().cells() <= 4; };
    EXPECT_EQ(std::ranges::count_if(worlds, is_tiny), 1 + 2 * (2 + 3 + 4) + 4 * 4);
    EXPECT_TRUE(std::ranges::is_sorted(worlds, {}, bulk_of));
}

}  // namespace
}  // namespace mazewalk::buggle
