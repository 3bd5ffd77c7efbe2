#pragma once

#include "exercises/exercise.hpp"
#include "exercises/walks/cases/worlds.hpp"
#include "exercises/walks/sample.hpp"
#include "grader/model/program.hpp"

namespace mazewalk {

struct WalkTest {
    std::shared_ptr<const Question> question;
    int size = 0;  ///< The program is built for this size; 0 where the exercise has none.
    std::string situation;
    std::string input;
    /// What the teacher's suite or reference has as the output, if there is one.
    std::optional<std::string> teachers;
    /// A suite's file as it was saved, if that differs from `teachers` in its final newlines.
    std::string also_right;
    bool is_telling = true;  ///< Worth running again in a checked build.

    const World& world() const { return question->world; }
    Invocation invocation() const;
};

/// The exercise's own answer is the right one in this test.
WalkTest test_of(const Task& task, WalkedWorld made, int size);

struct WalkLevel {
    Task task;
    std::vector<WalkTest> tests;
};

/// The tests that every submission gets.
struct WalkPlan {
    std::shared_ptr<const Exercise> exercise;  ///< The tasks point into it.
    int base_size = 0;
    std::vector<WalkLevel> levels;
    /// Why no program may be run on the suite's inputs. A Buggle class may, since it is given only their
    /// worlds.
    std::string input_error;
    bool ignores_space = false;

    /// The base size first.
    std::vector<int> sizes() const;
    /// As in "N = 5".
    std::string size_text(int size) const;
};

/// Makes the tests from the seed, or reads the teacher's suite. The right answers are the exercise's own.
WalkPlan make_plan(const Exercise& exercise, const Settings& settings, std::vector<std::string>& warnings);

// These give tests and plans in the form that the grader takes.
CasePtr case_of(WalkTest test, std::size_t level, bool ignores_space);
Plan plan_of(const WalkPlan& plan);
/// The test that `case_of` made this case from.
const WalkTest& walk_test_of(const Case& test);

/// Fills the plan's levels and base size from a folder in the course's layout. Throws Error.
void read_suite_folder(const os::Path& folder, std::optional<int> size, WalkPlan& plan,
                       std::vector<std::string>& warnings);

}  // namespace mazewalk
