#pragma once

#include "exercises/exercise.hpp"
#include "grader/mark/mark.hpp"
#include "grader/pipeline.hpp"
#include "helpers/exercises.hpp"
#include "helpers/worlds.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {

/// K in `-level K`.
inline int level_in(const Invocation& asked) {
    return std::stoi(asked.arguments.at(1));
}

/// Solves an exercise, if it is given one with levels, in this process, and then lets a test spoil the
/// result.
class FakeProgram : public Program {
public:
    using Spoiler = std::function<void(const Invocation&, sandbox::RunResult&)>;

    explicit FakeProgram(Exercise solved, Spoiler spoil = {})
        : solved_(std::move(solved)), spoil_(std::move(spoil)) {}

    std::optional<int> unbuildable_size;
    Inspection inspection;
    int worker_count = 1;

    SizeGuesses size_guesses() const override { return {1, true}; }
    void use_size_guess(std::optional<std::size_t>) override {}
    bool is_resizable() const override { return true; }
    void build(const std::vector<int>&, const CheckedSizes&) override {}
    const Build& built(int size) override { return size == unbuildable_size ? failed_ : built_; }
    Inspection inspect(int, const std::vector<Invocation>&, Checks) override { return inspection; }
    const ProgramFiles& files() const override { return files_; }
    int workers() const override { return worker_count; }
    sandbox::Limits limits() const override { return {}; }
    ShellCommands shell_commands(int) override { return {"", "./a1"}; }

    sandbox::RunResult run(int, const Invocation& asked, const sandbox::Answerer&) override {
        Run result;
        if (!solved_.levels.empty())
            result.output = question_for({solved_, solved_.levels[level_in(asked) - 1]},
                                         parse(asked.input, {.size = Size{asked.size, asked.size}}))
                                ->right.text;
        if (spoil_) spoil_(asked, result);
        return result;
    }

private:
    Exercise solved_;
    Spoiler spoil_;
    Build built_ = {{"./a1"}};
    Build failed_;
    ProgramFiles files_ = {"a1.c", {{"a1.c", "int main() {}\n"}}};
};

inline FakeProgram::Spoiler replacing(const std::string& from, const std::string& to) {
    return [=](const Invocation&, sandbox::RunResult& result) {
        result.output = replace_all(result.output, from, to);
    };
}

/// With only that level of the exercise, which keeps these tests quick.
inline Exercise only_level(int number, std::string_view lines = "") {
    Exercise exercise = changed("spaces", lines);
    for (Level& level : exercise.levels) level.left_out = level.number != number;
    return exercise;
}

/// Takes programs through the pipeline, with no compiler and no sandbox.
struct Marker {
    explicit Marker(const Exercise& exercise, std::unique_ptr<Program> reference = nullptr)
        : assignment(exercise.assignment(
              {.exercise = exercise,
               .reference = reference ? std::optional<os::Path>("reference") : std::nullopt},
              [&](const os::Path&, Helper) { return std::move(reference); }, warnings)) {}

    LevelResult of(FakeProgram&& program) const { return of(program); }
    LevelResult of(FakeProgram& program) const { return all_of(program).levels().at(0); }
    Result all_of(FakeProgram&& program) const { return all_of(program); }
    Result all_of(FakeProgram& program) const {
        return {.marking = mark_and_explain(*assignment.examiner_for(program),
                                            [](const Marking&, std::string_view) {})};
    }

    std::vector<std::string> warnings;
    Assignment assignment;
};

}  // namespace mazewalk::testing
