#include "grader/languages/runtime.hpp"

#include <gtest/gtest.h>

#include "support/error.hpp"

namespace mazewalk::testing {
namespace {

sandbox::RunResult failure_saying(std::string errors) {
    sandbox::RunResult result;
    result.verdict = sandbox::Verdict::exited;
    result.code = 2;
    result.errors = std::move(errors);
    return result;
}

TEST(Runtime, KnowsItsOwnFailureInAnyWorkersFolder) {
    const Runtime runtime(std::vector<Build>(2), [](const Build&, std::int64_t) {
        return failure_saying("can't open '/tmp/first/helper.py'");
    });
    EXPECT_THROW(runtime.throw_if_it_failed(failure_saying("can't open '/tmp/second/helper.py'")), Error);
    EXPECT_NO_THROW(runtime.throw_if_it_failed(failure_saying("can't open '/tmp/second/maze.txt'")));
}

}  // namespace
}  // namespace mazewalk::testing
