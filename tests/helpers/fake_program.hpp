#pragma once

#include "exercises/old/marker.hpp"
#include "helpers/exercises.hpp"
#include "helpers/worlds.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {

/// Solves an exercise in this process, and then lets a test spoil the result.
class FakeProgram : public Program {
public:
    using Spoiler = std::function<void(const Invocation&, sandbox::RunResult&)>;

    explicit FakeProgram(Exercise solved, Spoiler spoil = {})
        : solved_(std::move(solved)), spoil_(std::move(spoil)) {}

    std::optional<int> unbuildable_size;
    Inspection inspection;

    SizeGuesses size_guesses() const override { return {1, true}; }
    void use_size_guess(std::optional<std::size_t>) override {}
    bool is_resizable() const override { return true; }
    void build(const std::vector<int>&) override {}
    const Build& built(int size) override { return size == unbuildable_size ? failed_ : built_; }
    Inspection inspect(int, const std::vector<Invocation>&, Checks) override { return inspection; }
    std::int64_t runs() const override { return 0; }
    sandbox::Limits limits() const override { return {}; }
    ShellCommands shell_commands(int) override { return {"", "./a1"}; }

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
    Build built_ = {{"./a1"}};
    Build failed_;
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

struct Marking {
    explicit Marking(Exercise exercise, std::unique_ptr<Program> reference = nullptr)
        : marker(make_walk_marker({std::move(exercise)},
                                  reference ? std::make_unique<Reference>(std::move(reference)) : nullptr,
                                  warnings)) {}

    LevelResult of(FakeProgram&& program) const { return of(program); }
    LevelResult of(FakeProgram& program) const { return all_of(program).levels.at(0); }
    Result all_of(FakeProgram&& program) const { return all_of(program); }
    Result all_of(FakeProgram& program) const {
        Result result{.levels = marker->blank_levels()};
        marker->mark(program, 1, result, [](const Result&, std::string_view) {});
        return result;
    }

    std::vector<std::string> warnings;
    std::unique_ptr<Marker> marker;
};

}  // namespace mazewalk::testing
