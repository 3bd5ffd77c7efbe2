#include "exercises/buggles/java_files.hpp"

#include <gmock/gmock.h>

#include "exercises/built_in.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using Texts = std::vector<std::pair<std::string, std::string>>;

Files java_files(const Texts& texts) {
    Files files;
    for (const auto& [path, text] : texts)
        files.push_back({path, [text = text](std::size_t) { return text; }});
    return files;
}

/// "world, buggle: each file as javac gets it; those passed over"
std::string chosen(const Texts& texts, std::string_view exercise = "trail") {
    const std::optional<BuggleFiles> found = buggle_files_among(java_files(texts), *built_in(exercise)->java);
    if (!found) return "none";
    std::string text = found->world + ", " + found->buggle + ":";
    for (const SourceFile& file : found->program.files) text += " " + file.path + "=" + file.name;
    return text + "; " + join(found->program.passed_over, " ");
}

const std::string follow_world = "public class FollowWorld extends BagelTrailWorld { Follower f; }";
const std::string lone_follower = "public class Follower extends TickBuggle { Eye e; /* Unused */ }";

TEST(JavaFiles, OnlyWhatTheBuggleNeedsIsBuilt) {
    EXPECT_EQ(chosen({{"Eye.java", "class Eye {}"},
                      {"Follower (1).java", lone_follower},
                      {"FollowWorld.java", follow_world},
                      {"TickBuggle-1.java", "public class TickBuggle extends Buggle {}"},
                      {"Unused.java", "class Unused {"}}),
              "FollowWorld, Follower: FollowWorld.java=FollowWorld.java Follower (1).java=Follower.java "
              "Eye.java=Eye.java; ");
}

TEST(JavaFiles, AnOldCopyIsPassedOverAndReported) {
    EXPECT_EQ(chosen({{"Copy.java", lone_follower + "//"},
                      {"old/Follower.java", lone_follower + " "},
                      {"Follower.java", lone_follower}}),
              ", Follower: Follower.java=Follower.java; Copy.java old/Follower.java");
}

TEST(JavaFiles, OtherNamesCountOnlyWhereTheCoursesAreMissing) {
    const std::pair<std::string, std::string> dead_end = {"D.java", "class D extends MazeWorld {}"};
    EXPECT_EQ(chosen({dead_end}, "maze"), "D, : D.java=D.java; ");
    EXPECT_EQ(chosen({dead_end, {"Follower.java", lone_follower}}, "maze"), "none");
    EXPECT_EQ(chosen({{"Mine.java", "class Mine extends Mover {}"}}), ", Mine: Mine.java=Mine.java; ");
    EXPECT_EQ(chosen({{"Follower.java", "class Follower { public static void main(String[] a) {} }"}}),
              "none");
}

TEST(JavaFiles, SourceIsTidiedWithoutMovingALine) {
    const Files files = java_files(
        {{"Follower.java", "\xEF\xBB\xBFpackage a.b;\r// \xE9\r\nclass Follower extends Mover {}"}});
    EXPECT_EQ(buggle_files_among(files, *built_in("trail")->java)->program.files[0].content,
              "            \n// \xC3\xA9\nclass Follower extends Mover {}");
}

}  // namespace
}  // namespace mazewalk
