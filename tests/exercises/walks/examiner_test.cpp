#include <gmock/gmock.h>

#include <csignal>

#include "helpers/fake_program.hpp"

namespace mazewalk::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::ThrowsMessage;

std::vector<std::string> fault_ids_in(const LevelResult& level) {
    std::vector<std::string> ids(level.faults.size());
    std::ranges::transform(level.faults, ids.begin(), [](const Advice& fault) { return fault.mistake.id; });
    return ids;
}

TEST(Marker, TheExerciseSetsTheWeightsAndTheCostOfLayout) {
    const Marker marking(
        only_level(2, "layout_cost = 1.25\nlevel.2.marks = { walk = 2, verdict = 0.5, count = 3 }"));
    EXPECT_EQ(
        marks_text(marking.of(FakeProgram(changed("spaces"), replacing("took ", "took 7"))).score.marks),
        "2.5");
    EXPECT_EQ(marks_text(marking.of(FakeProgram(changed("spaces", "banner = '=='"))).score.marks), "4.25");
}

TEST(Marker, SaysWhatOnlyOtherSizesShow) {
    const Marker marking(only_level(1, "build.size_macro = 'SIDE'"));
    FakeProgram unbuildable(changed("spaces"));
    unbuildable.unbuildable_size = 4;
    const Result unbuilt = marking.all_of(unbuildable);
    EXPECT_TRUE(unbuilt.has_full_marks());
    ASSERT_EQ(unbuilt.review().size(), 1U);
    EXPECT_THAT(unbuilt.review()[0].text, HasSubstr("not tested with SIDE = 4, because it does not compile"));

    FakeProgram garbling(changed("spaces"), [](const Invocation& asked, sandbox::RunResult& result) {
        if (asked.size == 12) result.output[result.output.find('[') + 1] = '?';
    });
    EXPECT_THAT(fault_ids_in(marking.of(garbling)), ElementsAre("other-size"));
    garbling.inspection = {UndefinedBehaviour{.kind = UndefinedBehaviour::Kind::out_of_bounds}};
    EXPECT_THAT(fault_ids_in(marking.of(garbling)), ElementsAre("out-of-bounds"));
}

TEST(Marker, NamesEachWayThatARunEnds) {
    using sandbox::Verdict;
    const Marker marking(only_level(1));
    for (const auto& ending :
         {std::pair(Verdict::not_started, "not-started"), std::pair(Verdict::cpu_time, "hang"),
          std::pair(Verdict::crashed, "crash"), std::pair(Verdict::exited, "no-output")}) {
        const LevelResult level =
            marking.of(FakeProgram(changed("spaces"), [&](const Invocation&, sandbox::RunResult& result) {
                result = {ending.first, SIGSEGV};
            }));
        EXPECT_THAT(fault_ids_in(level), ElementsAre(ending.second));
        EXPECT_EQ(level.score.marks, 0);
    }
}

TEST(Marker, HintsOfMapNameNoLine) {
    FakeProgram crashing(changed("spaces"), [](const Invocation&, sandbox::RunResult& result) {
        result = {sandbox::Verdict::crashed, SIGSEGV};
    });
    crashing.inspection = {UndefinedBehaviour{"falls", "a1.c:7"}};
    EXPECT_EQ(Marker(only_level(1, "hints = 'line'")).of(crashing).faults.at(0).explanation,
              "Your program falls, at a1.c:7.");
    EXPECT_EQ(Marker(only_level(1, "hints = 'map'")).of(crashing).faults.at(0).explanation,
              "Your program falls.");
}

TEST(Reference, AdviceFollowsTheSettingsThatReproduceIt) {
    const Marker marking(only_level(3), std::make_unique<FakeProgram>(changed(
                                            "spaces", "level.3.order = ['up', 'left', 'down', 'right']")));
    EXPECT_THAT(
        marking.warnings,
        ElementsAre(::testing::EndsWith("\n[level.3]\norder = [\"up\", \"left\", \"down\", \"right\"]")));
    const LevelResult level = marking.of(FakeProgram(changed("spaces")));
    ASSERT_THAT(fault_ids_in(level), ElementsAre("neighbour-order"));
    EXPECT_THAT(level.faults[0].mistake.detail, HasSubstr("should be up, left, down, right."));
    EXPECT_THAT(level.faults[0].command, ::testing::Not(HasSubstr("mazewalk check")));
}

TEST(Reference, NoRuleIsNamedWhereNoSettingsReproduceIt) {
    const Marker marking(only_level(3),
                         std::make_unique<FakeProgram>(changed("spaces"), replacing("[E]", "[+]")));
    EXPECT_THAT(marking.warnings, ElementsAre(HasSubstr("No settings reproduce it at Level 3")));
    for (const char* lines : {"", "level.3.order = ['up', 'left', 'down', 'right']"}) {
        const LevelResult level = marking.of(FakeProgram(changed("spaces", lines)));
        ASSERT_THAT(fault_ids_in(level), ElementsAre(""));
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
    const Marker fixed(only_level(3), with_line(false));
    const LevelResult without_it = fixed.of(FakeProgram(changed("spaces")));
    EXPECT_THAT(fault_ids_in(without_it), ElementsAre("missing-text"));
    EXPECT_EQ(marks_text(without_it.score.marks), "3.5");
    EXPECT_THAT(fixed.warnings, ElementsAre(HasSubstr("such as 'Read the map', are layout")));
    EXPECT_THAT(fixed.warnings, ElementsAre(Not(HasSubstr("compared exactly"))));

    const Marker varying(only_level(3), with_line(true));
    EXPECT_EQ(varying.of(FakeProgram(changed("spaces"))).score.marks, 0);
    EXPECT_THAT(varying.warnings, ElementsAre(HasSubstr("compared exactly")));
    EXPECT_THAT(varying.warnings, ElementsAre(Not(HasSubstr("are layout"))));
}

TEST(Reference, ThatAgreesIsNotMentioned) {
    EXPECT_THAT(Marker(only_level(3), std::make_unique<FakeProgram>(changed("spaces"))).warnings, IsEmpty());
}

TEST(Reference, MustBeASolution) {
    const auto refusal = [](int level, const FakeProgram::Spoiler& spoil) {
        return [=] {
            return Marker(only_level(level), std::make_unique<FakeProgram>(changed("spaces"), spoil))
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
