#include "grade/suite_folder.hpp"

#include <algorithm>
#include <map>

#include "read/read_world.hpp"
#include "submission/submission.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;

/// Runs `action` on a file's text, and adds the file's name to an error.
template <typename Action>
auto with_text(const os::Path& path, Action action) {
    try {
        return action(decoded_text(os::read_file(path, most_file_bytes)));
    } catch (const InputError& error) {
        throw Error(formatted("{}{}: {}", path.string(), error.line > 0 ? formatted(":{}", error.line) : "",
                              error.what()));
    }
}

/// A suite does not say its size, but an expected map shows it.
int side_of(const Task& task, const std::string& expected, int otherwise) {
    const Answer answer = read_answer(task, World({otherwise, otherwise}), expected);
    const auto rows = std::ssize(answer.map.cells) +
                      std::ranges::count_if(answer.layout.unread, [](const std::string& line) {
                          return trim(line).starts_with("[");
                      });
    return rows > 0 ? static_cast<int>(rows) : otherwise;
}

TestCase read_test(const Task& task, const os::Path& input, const os::Path& expected_file,
                   std::optional<int> size) {
    const Exercise& exercise = task.exercise();
    const std::string saved = with_text(expected_file, [](std::string text) { return text; });
    const std::string expected = saved.substr(0, saved.find_last_not_of('\n') + 1) + '\n';
    const int side = exercise.has_fixed_size() ? side_of(task, expected, size.value_or(exercise.size)) : 0;
    return with_text(input, [&](const std::string& text) {
        ReadOptions options = read_options_for(exercise);
        if (side > 0) options.size = checked_size(side, side, 0);
        Warnings ignored;
        World world = read_world(source_of(text), options, ignored).world;
        if (!world.start || world.goal_count() == 0)
            throw InputError(0, "this world lacks a start or a goal; add one");
        WalkedWorld made = walked(task, std::move(world));
        return TestCase{question_for(task, std::move(made.world), made.walk),
                        side,
                        std::move(made.situation),
                        text,
                        expected,
                        saved == expected ? "" : saved};
    });
}

}  // namespace

std::string expected_suffix(const Level& level) {
    return level.number > 0 ? formatted("-level{}-out.txt", level.number) : "-out.txt";
}

void read_suite_folder(const os::Path& folder, std::optional<int> size, Plan& plan,
                       std::vector<std::string>& warnings) {
    if (!fs::is_directory(folder)) throw Error(formatted("--suite {} is not a folder", folder.string()));
    std::vector<std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        if (!is_clutter(entry.path().lexically_relative(folder).string())) files.push_back(entry.path());
    std::ranges::sort(files);

    std::map<int, int> tests_of_size;
    int odd_endings = 0;
    for (LevelPlan& level : plan.levels) {
        const std::string suffix = expected_suffix(level.task.level());
        for (const std::string& file : files) {
            if (!lowered(file).ends_with(suffix)) continue;
            level.tests.push_back(
                read_test(level.task, file.substr(0, file.size() - suffix.size()) + ".txt", file, size));
            ++tests_of_size[level.tests.back().size];
            odd_endings += level.tests.back().also_right.empty() ? 0 : 1;
        }
    }
    if (tests_of_size.empty())
        throw Error(formatted("{} holds no tests; a test is test0.txt with test0{} beside it",
                              folder.string(), expected_suffix(plan.levels[0].task.level())));
    if (odd_endings > 0)
        warnings.push_back(
            formatted("{} expected files do not end in exactly one final newline; both their ending and that "
                      "one are accepted",
                      odd_endings));

    const int commonest =
        std::ranges::max_element(tests_of_size, {}, [](const auto& entry) { return entry.second; })->first;
    plan.base_size =
        plan.exercise->has_fixed_size()
            ? size.value_or(tests_of_size.contains(plan.exercise->size) ? plan.exercise->size : commonest)
            : 0;
    if (!tests_of_size.contains(plan.base_size))
        throw Error(formatted("the suite has no test of --size {}; leave that option out", plan.base_size));
    for (LevelPlan& level : plan.levels)
        for (TestCase& test : level.tests) test.group = plan.group_of(test.world(), test.group);
}

}  // namespace mazewalk
