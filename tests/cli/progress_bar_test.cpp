#include "cli/terminal/progress_bar.hpp"

#include <gtest/gtest.h>

namespace mazewalk::cli {
namespace {

using namespace std::chrono_literals;

TEST(TimeLeft, IsRoundedToAUnitThatSuitsIt) {
    EXPECT_EQ(time_left_text(200ms), "about 1 s left");
    EXPECT_EQ(time_left_text(89s), "about 89 s left");
    EXPECT_EQ(time_left_text(200s), "about 3 min left");
    EXPECT_EQ(time_left_text(5h + 40min), "about 6 h left");
}

}  // namespace
}  // namespace mazewalk::cli
