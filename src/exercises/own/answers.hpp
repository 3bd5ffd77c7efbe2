#pragma once

#include <memory>
#include <mutex>

#include "exercises/own/base.hpp"

namespace mazewalk::own {

/// The file in which a program finds its input, if there is one.
std::string input_file_of(const LevelSettings& level);
/// The tests' folders and the checkers that the exercise names.
std::vector<os::Path> files_named_by(const Exercise& exercise);

/// The tests in a folder, for that level. An output that is missing is left empty. Throws Error.
std::vector<Test> tests_in_folder(const os::Path& folder, const Exercise& exercise, std::size_t level);

/// An output's assessment, with its faults of layout too.
struct Verdict {
    Assessment assessment;
    std::optional<Mistake> layout_fault;
    bool is_layout_forgiven = false;

    Mistakes mistakes() const;
};

/// Who says what is right in a teacher's own exercise: its base, her tests, or her solution. Whatever is
/// wrong with those is an Error. Several workers may call it at once.
class Answers {
public:
    Answers(Settings settings, const OpenProgram& open);

    const Settings& settings() const { return settings_; }
    const Exercise& exercise() const { return settings_.exercise; }
    const Marker& marker(std::size_t level) const { return *markers_[level]; }
    /// Whether mazewalk makes the tests, and so can make more.
    bool makes_mazes() const { return exercise().mazes && !settings_.suite; }

    /// The level's tests with their right outputs. The seed and the count are for mazes.
    std::vector<Test> tests(std::size_t level, std::uint64_t seed, int count);
    /// Throws InputError if the input is not in the exercise's format.
    Test test_on_input(std::size_t level, std::string input);
    /// Nothing if no right output is known for it.
    std::optional<Test> test_on_maze(std::size_t level, const Terrain& maze);

    Invocation invocation_of(const Test& test) const;
    Verdict verdict_on(const Test& test, std::string_view output) const;

private:
    Test unanswered(std::size_t level, const Terrain& maze) const;
    std::vector<Test> teachers_tests(std::size_t level) const;
    /// Gives the test its expected output. If the teacher's is wrong, it says what is wrong with it.
    std::optional<Mistake> answer(Test& test);
    void answer_all(std::vector<Test>& tests);

    Settings settings_;
    std::vector<std::unique_ptr<Marker>> markers_;
    std::unique_ptr<Program> reference_;
    std::mutex reference_mutex_;
};

/// A teacher's solution or checker, built. Throws Error.
std::unique_ptr<Program> built_helper(const os::Path& path, Helper role, const OpenProgram& open);
/// The first lines of a long text, and a line that says how much is left out.
std::string start_of(std::string_view text);

Assignment assignment_of(const Settings& settings, const OpenProgram& open,
                         std::vector<std::string>& warnings);

}  // namespace mazewalk::own
