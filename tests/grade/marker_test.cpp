#include "grade/marker.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "grade/marks.hpp"
#include "helpers/exercises.hpp"
#include "helpers/worlds.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::ThrowsMessage;

/// Solves an exercise in this process, and then lets a test spoil the result.
class FakeProgram : public Program {
public:
    using Spoiler = std::function<void(const Invocation&, sandbox::RunResult&)>;

    explicit FakeProgram(Exercise solved, Spoiler spoil = {})
        : solved_(std::move(solved)), spoil_(std::move(spoil)) {}

    std::optional<int> unbuildable_size;
    Inspection inspection;

    bool is_resizable() const override { return true; }
    void build(const std::vector<int>&) override {}
    bool is_built(int size) const override { return size != unbuildable_size; }
    std::string compiler_output(int) const override { return "too many initialisers"; }
    Inspection inspect(int, const Invocation&) override { return inspection; }
    std::int64_t runs() const override { return 0; }
    sandbox::Limits limits() const override { return {}; }
    std::string shell_command() const override { return "./a1"; }

    sandbox::RunResult run(int, const Invocation& asked, const sandbox::Answerer&) override {
        const World world = parse(asked.input, {.size = Size{asked.size, asked.size}});
        sandbox::RunResult result{
            .output = question_for({solved_, solved_.levels[asked.level - 1]}, world)->right.text};
        if (spoil_) spoil_(asked, result);
        return result;
    }

private:
    Exercise solved_;
    Spoiler spoil_;
};

FakeProgram::Spoiler replacing(const std::string& from, const std::string& to) {
    return [=](const Invocation&, sandbox::RunResult& result) {
        result.output = replace_all(result.output, from, to);
    };
}

/// With only that level of the exercise, which keeps these tests quick.
Exercise only_level(int number, std::string_view lines = "") {
    Exercise exercise = changed("spaces", lines);
    for (Level& level : exercise.levels) level.left_out = level.number != number;
    return exercise;
}

struct Marking {
    explicit Marking(Exercise exercise, std::unique_ptr<Program> reference = nullptr)
        : marker(make_walk_marker({std::move(exercise)},
                                  reference ? std::make_unique<Reference>(std::move(reference)) : nullptr,
                                  warnings)) {}

    LevelResult of(FakeProgram&& program) const { return of(program); }
    LevelResult of(FakeProgram& program) const {
        Result result{.levels = marker->blank_levels()};
        marker->mark(program, 1, result);
        return result.levels.at(0);
    }

    std::vector<std::string> warnings;
    std::unique_ptr<Marker> marker;
};

std::vector<std::string_view> ids_in(const LevelResult& level) {
    std::vector<std::string_view> ids(level.faults.size());
    std::ranges::transform(level.faults, ids.begin(), [](const Fault& fault) { return fault.mistake.id; });
    return ids;
}

TEST(Marks, EachPartEarnsItsShareOfTheGroups) {
    LevelResult level = blank_result(default_exercise().levels[1]);
    level.groups.resize(9);
    level.groups[0] = {"one", {Part::walk, Part::count}};
    level.groups[1] = {"two", {Part::count}};
    // 4 * 8/9 + 1 + 7/9 is 5.33.
    EXPECT_EQ(marks_text(marks_for_groups(level)), "5.25");
    EXPECT_EQ(summary_of_groups(level),
              "7 of 9 groups pass. Failed: one; two. Counting groups, the "
              "walk (4 marks) is right in 8, the verdict (1 mark) in 9, the count (1 mark) in 7.");
    level.bonus = true;
    EXPECT_EQ(marks_for_groups(level), 0);
}

TEST(Marker, TheExerciseSetsTheWeightsAndTheCostOfLayout) {
    const Marking marking(
        only_level(2, "layout_cost = 1.25\nlevel.2.marks = { walk = 2, verdict = 0.5, count = 3 }"));
    EXPECT_EQ(marks_text(marking.of(FakeProgram(changed("spaces"), replacing("took ", "took 7"))).marks),
              "2.5");
    EXPECT_EQ(marks_text(marking.of(FakeProgram(changed("spaces", "banner = '=='"))).marks), "4.25");
}

TEST(Marker, SaysWhatOnlyOtherSizesShow) {
    const Marking marking(only_level(1, "build.size_macro = 'SIDE'"));
    FakeProgram unbuildable(changed("spaces"));
    unbuildable.unbuildable_size = 4;
    const LevelResult unbuilt = marking.of(unbuildable);
    ASSERT_THAT(ids_in(unbuilt), ElementsAre("does-not-compile"));
    EXPECT_EQ(unbuilt.faults[0].mistake.detail, "With SIDE = 4 the compiler says:");
    EXPECT_EQ(marks_text(unbuilt.marks), "3");  // Four groups of five.

    FakeProgram garbling(changed("spaces"), [](const Invocation& asked, sandbox::RunResult& result) {
        if (asked.size == 12) result.output[result.output.find('[') + 1] = '?';
    });
    EXPECT_THAT(ids_in(marking.of(garbling)), ElementsAre("other-size"));
    garbling.inspection = {"a1.c:7", true};
    EXPECT_THAT(ids_in(marking.of(garbling)), ElementsAre("out-of-bounds"));
}

TEST(Marker, NamesEachWayThatARunEnds) {
    using sandbox::Verdict;
    const Marking marking(only_level(1));
    for (const auto& ending :
         {std::pair(Verdict::not_started, "not-started"), std::pair(Verdict::cpu_time, "hang"),
          std::pair(Verdict::crashed, "crash"), std::pair(Verdict::exited, "no-output")}) {
        const LevelResult level =
            marking.of(FakeProgram(changed("spaces"), [&](const Invocation&, sandbox::RunResult& result) {
                result = {ending.first, SIGSEGV};
            }));
        EXPECT_THAT(ids_in(level), ElementsAre(ending.second));
        EXPECT_EQ(level.marks, 0);
    }
}

TEST(Marker, HintsOfMapNameNoLine) {
    FakeProgram crashing(changed("spaces"), [](const Invocation&, sandbox::RunResult& result) {
        result = {sandbox::Verdict::crashed, SIGSEGV};
    });
    crashing.inspection = {"a1.c:7"};
    EXPECT_EQ(Marking(only_level(1, "hints = 'line'")).of(crashing).faults.at(0).explanation, "a1.c:7");
    EXPECT_EQ(Marking(only_level(1, "hints = 'map'")).of(crashing).faults.at(0).explanation, "");
}

TEST(Reference, AdviceFollowsTheSettingsThatReproduceIt) {
    const Marking marking(only_level(3), std::make_unique<FakeProgram>(changed(
                                             "spaces", "level.3.order = ['up', 'left', 'down', 'right']")));
    EXPECT_THAT(
        marking.warnings,
        ElementsAre(::testing::EndsWith("\n[level.3]\norder = [\"up\", \"left\", \"down\", \"right\"]")));
    const LevelResult level = marking.of(FakeProgram(changed("spaces")));
    ASSERT_THAT(ids_in(level), ElementsAre("neighbour-order"));
    EXPECT_THAT(level.faults[0].mistake.detail, HasSubstr("should be up, left, down, right."));
    EXPECT_THAT(level.faults[0].command, ::testing::Not(HasSubstr("mazewalk check")));
}

TEST(Reference, NoRuleIsNamedWhereNoSettingsReproduceIt) {
    const Marking marking(only_level(3),
                          std::make_unique<FakeProgram>(changed("spaces"), replacing("[E]", "[+]")));
    EXPECT_THAT(marking.warnings, ElementsAre(HasSubstr("No settings reproduce it at Level 3")));
    for (const char* lines : {"", "level.3.order = ['up', 'left', 'down', 'right']"}) {
        const LevelResult level = marking.of(FakeProgram(changed("spaces", lines)));
        ASSERT_THAT(ids_in(level), ElementsAre(""));
        EXPECT_EQ(level.faults[0].mistake.detail + level.faults[0].explanation, "");
    }
}

TEST(Reference, ALineOfItsOwnIsLayoutUnlessItTellsSomething) {
    const auto with_line = [](bool varies) {
        return std::make_unique<FakeProgram>(
            changed("spaces"), [=](const Invocation& asked, sandbox::RunResult& result) {
                result.output += "Read " + (varies ? std::to_string(asked.input.size()) : "the map") + "\n";
            });
    };
    const Marking fixed(only_level(3), with_line(false));
    const LevelResult without_it = fixed.of(FakeProgram(changed("spaces")));
    EXPECT_THAT(ids_in(without_it), ElementsAre("missing-text"));
    EXPECT_EQ(marks_text(without_it.marks), "3.5");
    EXPECT_THAT(fixed.warnings, ElementsAre(HasSubstr("such as 'Read the map', are layout")));
    EXPECT_THAT(fixed.warnings, ElementsAre(Not(HasSubstr("compared exactly"))));

    const Marking varying(only_level(3), with_line(true));
    EXPECT_EQ(varying.of(FakeProgram(changed("spaces"))).marks, 0);
    EXPECT_THAT(varying.warnings, ElementsAre(HasSubstr("compared exactly")));
    EXPECT_THAT(varying.warnings, ElementsAre(Not(HasSubstr("are layout"))));
}

TEST(Reference, ThatAgreesIsNotMentioned) {
    EXPECT_THAT(Marking(only_level(3), std::make_unique<FakeProgram>(changed("spaces"))).warnings, IsEmpty());
}

TEST(Reference, MustBeASolution) {
    const auto refusal = [](int level, const FakeProgram::Spoiler& spoil) {
        return [=] {
            return Marking(only_level(level), std::make_unique<FakeProgram>(changed("spaces"), spoil))
                .warnings;
        };
    };
    const auto no_map = [](const Invocation&, sandbox::RunResult& result) {
        result.output.erase(result.output.find('['));
    };
    const auto bare_plain_rows = [](const Invocation&, sandbox::RunResult& result) {
        std::ranges::replace(result.output, '+', ' ');
        std::erase_if(result.output, [](char c) { return c == '[' || c == ']'; });
    };
    EXPECT_THAT(refusal(3, no_map), ThrowsMessage<Error>(HasSubstr("draws no map at Level 3")));
    EXPECT_THAT(refusal(2, replacing("+", " ")), ThrowsMessage<Error>(HasSubstr("draws no walk at Level 2")));
    EXPECT_THAT(refusal(3, bare_plain_rows), ThrowsMessage<Error>(HasSubstr("draws no walk at Level 3")));
    EXPECT_THAT(refusal(3, replacing("[X]", "")), ThrowsMessage<Error>(HasSubstr("a map of another size")));
    EXPECT_THAT(refusal(3, replacing("]\n", "][ ]\n")),
                ThrowsMessage<Error>(HasSubstr("a map of another size")));
    EXPECT_THAT(refusal(4, no_map)(), ElementsAre(HasSubstr("the reference has no Level 4")));
}

}  // namespace
}  // namespace mazewalk::testing
