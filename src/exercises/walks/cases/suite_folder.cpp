#include <algorithm>
#include <map>
#include <set>

#include "exercises/walks/cases/plan.hpp"
#include "grader/intake/submission.hpp"
#include "maze/read/read_world.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;

/// Runs `action` on a file's text, and adds the file's name to an error.
template <typename Action>
auto with_text(const os::Path& path, Action action) {
    return naming_the_file(path.string(),
                           [&] { return action(decoded_text(os::read_file(path, most_file_bytes))); });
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

void check_expected(const std::string& text) {
    if (trim(text).empty()) throw InputError(0, "this expected output is empty; make it again, or remove it");
    for (int number = 1; const std::string_view line : split_lines(text)) {
        if (std::ranges::any_of(line, [](char c) { return c >= 0 && c < ' ' && !is_blank(c); }))
            throw InputError(number, "this expected output is not plain text; make it again, or remove it");
        ++number;
    }
}

/// Whether a program that reads with scanf gets the same world from this text as mazewalk does.
bool suits_scanf(std::string_view text, std::string_view plain) {
    std::vector<std::string_view> given = split_words(text);
    // scanf never gets to a remark that follows the numbers.
    given.erase(std::ranges::find_if(given, [](std::string_view word) { return !parse_integer(word); }),
                given.end());
    const std::vector<std::string_view> wanted = split_words(plain);
    constexpr std::size_t start_and_end = 4;
    return given.size() >= wanted.size() &&
           std::ranges::equal(std::span(given).first(start_and_end), std::span(wanted).first(start_and_end),
                              {}, parse_integer, parse_integer);
}

WalkTest read_test(const Task& task, const os::Path& input, const os::Path& expected_file,
                   std::optional<int> size, std::string& input_error) {
    const Exercise& exercise = task.exercise();
    const std::string saved = with_text(expected_file, [](std::string text) {
        check_expected(text);
        return text;
    });
    const std::string expected = saved.substr(0, saved.find_last_not_of('\n') + 1) + '\n';
    const int side = exercise.has_fixed_size() ? side_of(task, expected, size.value_or(exercise.size)) : 0;
    WalkTest test = with_text(input, [&](const std::string& text) {
        ReadOptions options = read_options_for(exercise);
        options.reads_as_scanf = true;
        if (side > 0) options.size = checked_size(side, side, 0);
        Warnings ignored;
        World world = read_world(source_of(text), options, ignored).world;
        if (!world.start || world.goal_count() == 0)
            throw InputError(0, "this world lacks a start or a goal; add one");
        WalkTest made = test_of(task, walked(task, std::move(world)), side);
        const bool is_as_programs_read =
            task.has_buggle() ? trim(text).starts_with('+') : suits_scanf(text, made.input);
        if (is_as_programs_read)
            made.input = text;
        else if (input_error.empty())
            input_error = formatted(
                "{}: this input is not in the format that programs read in the exercise {}, and a test "
                "of any other form needs --exercise plain; if yours do read that format, write the input "
                "so:\n{}",
                input.string(), exercise.name, trim_right(made.input));
        return made;
    });
    if (std::ssize(split_lines(expected)) < test.world().size().rows)
        throw Error(
            formatted("{}: this expected output is too short to hold a map; make it again, or pass "
                      "--exercise plain for a test of any other form",
                      expected_file.string()));
    test.teachers = expected;
    if (saved != expected) test.also_right = saved;
    test.is_telling = true;
    return test;
}

std::string first_few(const std::set<std::string>& files) {
    return *files.begin() + (files.size() > 1 ? formatted(" and {} more", files.size() - 1) : "");
}

/// Situations are judged at the base size, so its tests come first, and no level may lack them.
void put_base_size_first(WalkPlan& plan, std::vector<std::string>& warnings) {
    for (auto& [task, tests] : plan.levels) {
        std::stable_partition(tests.begin(), tests.end(),
                              [&](const WalkTest& test) { return test.size == plan.base_size; });
        if (tests.empty())
            warnings.push_back(formatted(
                "the suite has no test of {}, so that level is left out of the total", task.level().name));
        else if (tests[0].size != plan.base_size)
            throw Error(
                formatted("the suite tests {} only at other sizes than {}, and a program of that one size "
                          "would skip it; add a test with {}",
                          task.level().name, plan.size_text(plan.base_size), plan.size_text(plan.base_size)));
    }
}

}  // namespace

void read_suite_folder(const os::Path& folder, std::optional<int> size, WalkPlan& plan,
                       std::vector<std::string>& warnings) {
    if (!fs::is_directory(folder)) throw Error(formatted("--suite {} is not a folder", folder.string()));
    std::vector<std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        if (!is_clutter(entry.path().lexically_relative(folder).string())) files.push_back(entry.path());
    std::ranges::sort(files);

    std::map<int, int> tests_of_size;
    int odd_endings = 0;
    std::set<std::string> unused;
    std::ranges::copy_if(files, std::inserter(unused, unused.end()), [](const std::string& file) {
        return has_extension(file, ".txt") && starts_with_any_case(file_name(file), "test");
    });
    for (WalkLevel& level : plan.levels) {
        const std::string suffix = expected_suffix(level.task.level());
        for (const std::string& file : files) {
            if (!lowered(file).ends_with(suffix)) continue;
            const std::string input = file.substr(0, file.size() - suffix.size()) + ".txt";
            level.tests.push_back(read_test(level.task, input, file, size, plan.input_error));
            unused.erase(file);
            unused.erase(input);
            ++tests_of_size[level.tests.back().size];
            odd_endings += level.tests.back().also_right.empty() ? 0 : 1;
        }
    }
    if (tests_of_size.empty())
        throw Error(formatted("{} holds no tests; a test is test0.txt with test0{} beside it",
                              folder.string(), expected_suffix(plan.levels[0].task.level())));
    if (!unused.empty())
        warnings.push_back(
            formatted("{}: not used; a test of this exercise is test0.txt with test0{} beside it",
                      first_few(unused), expected_suffix(plan.levels[0].task.level())));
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
    put_base_size_first(plan, warnings);
}

}  // namespace mazewalk
