#include "grader/languages/launcher.hpp"

#include <gmock/gmock.h>

#include "grader/languages/tree_table.hpp"

namespace mazewalk {
namespace {

using ::testing::ElementsAre;
using ::testing::Pair;

SourceFiles two_modules() {
    return {{"a1.py", "import grid\ngrid.draw()\n"}, {"grid.py", "x = 1\n"}};
}

TEST(LaunchersNote, MakesACrashWithTheProgramsOwnLines) {
    sandbox::RunResult run{
        .code = 1,
        .errors = "so far\n=mazewalk:thrown=\nKeyError\n'up'\nos.py:9\ngrid.py:1\ngrid.py:2\na1.py:2\n"};
    take_launchers_note(run, two_modules());
    EXPECT_EQ(run.verdict, sandbox::Verdict::crashed);
    EXPECT_EQ(run.errors, "so far\nKeyError: 'up'\n");
    EXPECT_THAT(run.thrown.value_or(sandbox::Thrown()).calls, ElementsAre(Pair(1, 1), Pair(0, 2)));
}

TEST(LaunchersNote, IsNotSeenInATracebackThatTheProgramPrints) {
    sandbox::RunResult run{.errors = "Traceback (most recent call last):\nKeyError: 'up'\n"};
    take_launchers_note(run, two_modules());
    EXPECT_EQ(run.verdict, sandbox::Verdict::exited);
}

TEST(TreeTable, IsRefusedUnlessEveryNodeCanBeTakenApart) {
    const SourceFiles files = {{"a1.py", "x = 1\n"}};
    const Dialect dialect = {Language::python};
    const std::string start =
        "function\t0\t0\t6\t\t\t\t\tmain\nblock\t0\t0\t5\t0\nsimple\t0\t0\t5\t1\n"
        "binary\t0\t0\t5\t2\t\t\t\t=\nreference\t0\t0\t1\t3\t\t\t\tx\n";
    SyntaxTree tree(files, dialect);
    ASSERT_TRUE(read_tree_table(tree, start + "number\t0\t4\t5\t3\t\tc\t1\t\tint\n"));
    EXPECT_EQ(tree.text((*tree.roots[0])[0][0][0][1]), "1");
    for (const char* last : {"", "number\t0\t4\t9\t3\n", "number\t1\t4\t5\t3\n", "number\t0\t4\t5\t7\n",
                             "number\t0\t4\t5\t\n"}) {
        SyntaxTree other(files, dialect);
        EXPECT_FALSE(read_tree_table(other, start + last)) << last;
    }
}

}  // namespace

}  // namespace mazewalk
