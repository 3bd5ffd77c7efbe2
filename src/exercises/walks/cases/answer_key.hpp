#pragma once

#include <mutex>
#include <span>

#include "exercises/exercise.hpp"
#include "exercises/walks/cases/reference.hpp"

namespace mazewalk {

/// What a teacher's own solution, or suite, has as the output for a world.
struct Example {
    const World* world;
    std::string_view text;
};
using Examples = std::vector<Example>;

/// Whether the task would take each of them as right, to the byte.
bool accepts(const Task& task, const Examples& examples);

/// The exercise with whichever other rules, symbols and wording reproduce the examples, level by level.
/// A level that no settings reproduce keeps all but its header. There is a list of examples, perhaps
/// empty, for each level of the exercise.
Exercise fitted_to(Exercise exercise, std::span<const Examples> by_level);

/// Who says what is right: the exercise, or the teacher's own suite or solution. Where other settings
/// reproduce the teacher's outputs, the plan's exercise has those settings, so that advice agrees with them.
class AnswerKey {
public:
    /// `reference` may be null. Throws Error for a suite or a reference that cannot be used.
    AnswerKey(const Settings& settings, std::unique_ptr<Program> reference,
              std::vector<std::string>& warnings);

    const WalkPlan& plan() const { return plan_; }
    bool is_the_exercise_alone() const { return is_the_exercise_alone_; }

    /// A test like this one in another world; nothing if the right answer there is unknown, or would need
    /// other advice. Safe to call from any thread.
    std::optional<WalkTest> test_in(World world, const WalkTest& like);

    /// Tests of the plan's level with that index from another seed, as far as their answers are known. Safe
    /// to call from any thread.
    std::vector<WalkTest> fresh_tests(std::size_t level);

    /// The expected output for any world of the base size. Throws Error if the reference fails on it.
    std::string output(const WalkLevel& level, const World& world);

private:
    WalkPlan answered_plan(const Exercise& exercise, const Settings& settings,
                           std::vector<std::string>& warnings);

    std::unique_ptr<Reference> reference_;
    bool is_the_exercise_alone_;
    WalkPlan plan_;
    std::uint64_t seed_;
};

}  // namespace mazewalk
