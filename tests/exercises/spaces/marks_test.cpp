#include <gmock/gmock.h>

#include <csignal>

#include "grader/report/feedback.hpp"
#include "helpers/fake_program.hpp"
#include "maze/world/world.hpp"

namespace mazewalk::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::string by_level(const Result& result) {
    std::vector<std::string> marks(result.levels().size());
    std::ranges::transform(result.levels(), marks.begin(),
                           [](const LevelResult& level) { return marks_text(level.score.marks); });
    return join(marks, " ");
}

Result marked(const FakeProgram::Spoiler& spoil, std::string_view program_settings = "") {
    static const Marker marking(changed("spaces"));
    return marking.all_of(FakeProgram(changed("spaces", program_settings), spoil));
}

FakeProgram::Spoiler at_level(int level, const FakeProgram::Spoiler& spoil) {
    return [=](const Invocation& asked, sandbox::RunResult& result) {
        if (level_in(asked) == level) spoil(asked, result);
    };
}

FakeProgram::Spoiler both(const FakeProgram::Spoiler& one, const FakeProgram::Spoiler& other) {
    return [=](const Invocation& asked, sandbox::RunResult& result) {
        one(asked, result);
        other(asked, result);
    };
}

/// Answers rightly, but for another world than the input's.
FakeProgram::Spoiler reading(const std::function<World(const World&)>& misread,
                             std::string_view settings = "") {
    return [=, solved = changed("spaces", settings)](const Invocation& asked, sandbox::RunResult& result) {
        const World world = misread(parse(asked.input, {.size = Size{asked.size, asked.size}}));
        result.output = question_for({solved, solved.levels[level_in(asked) - 1]}, world)->right.text;
    };
}

World without_top_blocks(const World& world) {
    return rebuilt(world, {.block = [](Position at) { return at.row > 0; }});
}

TEST(Marks, ASizeFaultCostsAnEighthWhereItFirstShows) {
    const auto at_twelve = [](const Invocation& asked, sandbox::RunResult& result) {
        if (asked.size == 12) result = {sandbox::Verdict::crashed, SIGSEGV};
    };
    EXPECT_EQ(by_level(marked(at_twelve)), "3.5 6 4 1");
    EXPECT_EQ(by_level(marked(both(at_level(2, at_twelve), at_level(4, at_twelve)))), "4 5.25 4 0");
    // A fault that shows at the base size too is no size fault.
    EXPECT_EQ(by_level(marked(replacing("took ", "took 7"))), "4 5 4 1");
}

TEST(Marks, AreNotGivenForNothing) {
    const auto always = [](const std::string& said) {
        return [=](const Invocation&, sandbox::RunResult& result) {
            if (const std::size_t at = result.output.find("SimpleDirections"); at != std::string::npos)
                result.output.replace(at, result.output.find('\n', at) - at, said);
        };
    };
    const auto bare = both(replacing("+", " "), replacing("*", " "));
    const auto all_marked = replacing("[ ]", "[+]");
    const std::string stuck = "SimpleDirections took 0 steps and got stuck.";
    const std::string found = "SimpleDirections took 3 steps to find the goal.";
    const std::string either = stuck + "\n" + found;
    for (const std::string& said : {std::string(), stuck, found, either}) {
        const Result result = marked(both(bare, always(said)));
        EXPECT_EQ(by_level(result), "4 0 0 0") << said;
        EXPECT_EQ(result.levels()[1].score.state, LevelState::shows_no_work);
    }
    EXPECT_EQ(by_level(marked(both(at_level(2, both(all_marked, always(stuck))), at_level(3, all_marked)))),
              "4 0 0 1");
    // Nor does it help to draw Level 1 in the same way.
    for (const auto& look :
         {all_marked, both(bare, replacing("[ ]", "[X]")),
          both(bare, both(replacing("[X]", "[ ]"), both(replacing("[S]", "[ ]"), replacing("[E]", "[ ]"))))})
        EXPECT_THAT(by_level(marked(both(look, always(stuck)))), ::testing::MatchesRegex("1(.25)? 0 0 0"));
    EXPECT_EQ(by_level(marked(both(both(bare, replacing("[ ]", std::string("[\0]", 3))), always(stuck)))),
              "1 0 0 0");
    // A right count is work, even without marks on the map.
    EXPECT_EQ(by_level(marked(at_level(2, bare))), "4 2.5 4 1");
}

TEST(CarriedErrors, AFaultOfReadingOrDrawingIsChargedOnce) {
    const auto transposed = [](const World& world) {
        const auto turned = [](Position at) { return Position{at.column, at.row}; };
        World read(world.size());
        read.start = turned(*world.start);
        read.add_goal(turned(*world.first_goal()));
        for (const Position at : blocks_of(world)) read.block(turned(at));
        return read;
    };
    for (const Result& result :
         {marked(reading(without_top_blocks)), marked(reading(transposed)), marked({}, "symbols.free = '.'"),
          marked({}, "symbols = { start = 'E', end = 'S' }"), marked(replacing("[X]", "[ ]"))}) {
        EXPECT_LT(result.levels()[0].score.marks, 3 * one_mark);
        EXPECT_THAT(by_level(result), ::testing::EndsWith(" 6 4 1"));
        for (const LevelResult& level : std::span(result.levels()).subspan(1)) {
            EXPECT_THAT(level.faults, IsEmpty());
            EXPECT_THAT(level.remark, HasSubstr("A fault of Level 1 shows here too"));
        }
    }
    EXPECT_EQ(by_level(marked({}, "symbols.path = '.'")), "4 2.5 4 1");
}

TEST(CarriedErrors, AWalkersOwnFaultIsStillChargedAndNamed) {
    const char* columns_first = "level.2.first = 'columns'";
    const Hundredths alone = marked({}, columns_first).levels()[1].score.marks;
    for (const Result& result : {marked(reading(without_top_blocks, columns_first)),
                                 marked(replacing("[ ]", "[.]"), columns_first)}) {
        EXPECT_NEAR(result.levels()[1].score.marks, alone, quarter_mark);
        ASSERT_EQ(result.levels()[1].faults.size(), 1U);
        EXPECT_EQ(result.levels()[1].faults[0].mistake.id, "columns-first");
    }
}

TEST(CarriedErrors, LevelsThatRunAtOnceWaitForTheEarlierOnes) {
    FakeProgram program(changed("spaces", "symbols.path = '.'"), replacing("[X]", "[#]"));
    const Marker marker(changed("spaces"));
    const std::string in_turn = full_feedback(marker.all_of(program));
    EXPECT_THAT(in_turn, HasSubstr("A fault of Level 1 and Level 2 shows here too"));
    program.worker_count = 4;
    EXPECT_EQ(full_feedback(marker.all_of(program)), in_turn);
}

TEST(CarriedErrors, OnlyWhatLevelOneShowsIsCarried) {
    EXPECT_LT(marked(at_level(3, reading(without_top_blocks))).levels()[2].score.marks, 3 * one_mark);
    EXPECT_THAT(by_level(marked(at_level(1, reading(without_top_blocks)))), ::testing::EndsWith(" 6 4 1"));
    const auto crash_if_full = [](const Invocation& asked, sandbox::RunResult& result) {
        if (split_lines(asked.input).size() > 20) result = {sandbox::Verdict::crashed, SIGSEGV};
    };
    EXPECT_THAT(by_level(marked(crash_if_full)), ::testing::MatchesRegex("[23][.0-9]* 6 4 1"));
    EXPECT_EQ(by_level(marked([](const Invocation&, sandbox::RunResult& result) {
                  result = {sandbox::Verdict::crashed, SIGSEGV};
              })),
              "0 0 0 0");
}

TEST(Marks, AHangFailsItsOwnTestsAlone) {
    const Result result = marked(at_level(3, [](const Invocation& asked, sandbox::RunResult& run) {
        if (asked.input == "0 0\n4 4\n0\n") run = {sandbox::Verdict::cpu_time};
    }));
    EXPECT_EQ(by_level(result), "4 6 3.5 1");
}

}  // namespace
}  // namespace mazewalk::testing
