#include "exercises/own/answers.hpp"

#include <algorithm>

#include "exercises/layout.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::own {
namespace {

constexpr std::string_view input_argument = "{input}";

std::optional<Mistake> layout_fault_in(const std::string& tidied, std::string_view output,
                                       std::string_view extra_line) {
    // A teacher's text that lacks its last newline need not be meant so.
    if (output == tidied || (!tidied.ends_with('\n') && output == tidied + '\n')) return std::nullopt;
    const auto [plain, codes] = split_off_control_codes(output);
    Mistake fault = !codes.empty()                        ? Mistake{"colour-codes", "colour codes",
                                             "Your program prints colour codes or other control characters, "
                                                                    "which are not part of the format."}
                    : squeezed(plain) == squeezed(tidied) ? white_space_fault(tidied, plain)
                    : !extra_line.empty()
                        ? extra_text_fault(extra_line)
                        : Mistake{"wrong-wording", "other wording",
                                  "The answer can be read, but it is not written just as shown."};
    fault.layout_only = true;
    return fault;
}

std::string sentence_of(const Mistake& mistake) {
    const std::string& headline =
        mistake.departure.sentence.empty() ? mistake.name : mistake.departure.sentence;
    return mistake.detail.empty() ? headline : formatted("{}. {}", headline, mistake.detail);
}

}  // namespace

std::string input_file_of(const LevelSettings& level) {
    const bool is_an_argument = std::ranges::any_of(
        level.arguments, [](const std::string& word) { return contains(word, input_argument); });
    return level.reads.empty() && is_an_argument ? "input.txt" : level.reads;
}

std::vector<os::Path> files_named_by(const Exercise& exercise) {
    std::vector<os::Path> paths;
    for (const Level& level : exercise.levels)
        for (const std::string& name : {level.own.tests, level.own.checker})
            if (!name.empty() && std::filesystem::exists(exercise.folder / name))
                paths.push_back(exercise.folder / name);
    return paths;
}

std::string start_of(std::string_view text) {
    constexpr std::size_t most_lines = 32, most_columns = 120;
    const std::vector<std::string_view> lines = split_lines(text);
    const auto is_long = [](std::string_view line) { return line.size() > most_columns; };
    if (lines.size() <= most_lines && std::ranges::none_of(lines, is_long)) return std::string(text);
    std::string start;
    for (const std::string_view line : std::span(lines).first(std::min<std::size_t>(lines.size(), 4)))
        start += abridged(line, 60) + '\n';
    return start + formatted("(too large to show: {} in all)\n", counted(std::ssize(lines), "line"));
}

std::unique_ptr<Program> built_helper(const os::Path& path, Helper role, const OpenProgram& open) {
    std::unique_ptr<Program> program = open(path, role);
    if (!program->is_built(0))
        throw Error(formatted("the {} does not compile; fix it first\n{}",
                              role == Helper::checker ? "checker" : "reference", program->built(0).messages));
    return program;
}

Mistakes Verdict::mistakes() const {
    Mistakes all = assessment.mistakes;
    if (layout_fault) all.push_back(*layout_fault);
    return all;
}

Answers::Answers(Settings settings, const OpenProgram& open) : settings_(std::move(settings)) {
    if (settings_.size)
        throw Error(
            "this exercise has no size to build for; leave out --size, and give rows and columns in its "
            "[world]");
    for (const Level& level : exercise().levels)
        markers_.push_back(exercise().own_base->marker_for(exercise(), level, open));
    if (settings_.reference) reference_ = built_helper(*settings_.reference, Helper::reference, open);
}

Invocation Answers::invocation_of(const Test& test) const {
    const LevelSettings& level = exercise().levels[test.level].own;
    Invocation invocation{.input = test.input, .reads = input_file_of(level), .writes = level.writes};
    const std::int64_t items = std::max(std::ssize(test.input), test.maze ? test.maze->size.cells() : 0);
    // In whole tenths of a second, so that a small test has just the exercise's limit.
    invocation.extra_ms = items * exercise().limits.ms_for_a_million / 100'000'000 * 100;
    // A right route may be far longer than the expected one.
    constexpr std::size_t bytes_for_a_cell = 8;
    invocation.expected_bytes =
        test.expected.size() + (test.maze ? bytes_for_a_cell * test.maze->cells.size() : test.input.size());
    for (const std::string& word : level.arguments)
        invocation.arguments.push_back(replace_all(word, input_argument, invocation.reads));
    return invocation;
}

Verdict Answers::verdict_on(const Test& test, std::string_view output) const {
    Verdict verdict{marker(test.level).assess(test, output)};
    if (const std::optional<std::string>& tidied = verdict.assessment.tidied) {
        verdict.layout_fault = layout_fault_in(*tidied, output, verdict.assessment.extra_line);
        verdict.is_layout_forgiven = exercise().layout_cost == 0 ||
                                     (settings_.ignore_space && are_alike_but_for_line_ends(*tidied, output));
    }
    return verdict;
}

std::optional<Mistake> Answers::answer(Test& test) {
    std::string output = test.expected;
    if (reference_) {
        const std::lock_guard lock(reference_mutex_);
        Run run = reference_->run(0, invocation_of(test), {});
        if (run.verdict != sandbox::Verdict::exited) return mistake_for(run, reference_->limits());
        if (run.code != 0 && !trim(run.errors).empty())
            return Mistake{.name = formatted("it exits with status {}: {}", run.code,
                                             abridged(split_lines(trim(run.errors)).back(), 200))};
        output = std::move(run.output);
        if (!test.is_teachers) test.expected = output;
        test.is_teachers = true;
    }
    if (!test.is_teachers) {
        std::optional<std::string> own = marker(test.level).answer(test);
        if (!own)
            throw Error(
                formatted("no right output is known for {} at {}; pass --reference with your solution",
                          test.maze || test.name.empty() ? "this input" : "the test " + printable(test.name),
                          exercise().levels[test.level].name));
        test.expected = std::move(*own);
        return std::nullopt;
    }
    const Verdict verdict = verdict_on(test, output);
    if (!verdict.assessment.mistakes.empty()) return verdict.assessment.mistakes[0];
    // A file's last newline is its editor's doing.
    const bool is_as_saved =
        !reference_ && verdict.layout_fault && verdict.layout_fault->id == "final-newline";
    return verdict.is_layout_forgiven || is_as_saved ? std::nullopt : verdict.layout_fault;
}

void Answers::answer_all(std::vector<Test>& tests) {
    std::vector<Test*> smallest_first;
    smallest_first.reserve(tests.size());
    for (Test& test : tests) smallest_first.push_back(&test);
    std::ranges::stable_sort(smallest_first, {}, [](const Test* test) { return test->input.size(); });
    for (Test* test : smallest_first) {
        const bool was_given = test->is_teachers;
        std::optional<Mistake> mistake = answer(*test);
        if (!mistake) continue;
        if (test->maze && !was_given && makes_mazes() && !contains(mistake->name, "time-out"))
            shrink(*test->maze, *exercise().mazes, [&](const Terrain& maze) {
                Test smaller = unanswered(test->level, maze);
                std::optional<Mistake> there = answer(smaller);
                if (there) std::tie(test->input, mistake) = std::tie(smaller.input, there);
                return there.has_value();
            });
        throw Error(
            formatted("{} loses marks at {}, so nobody was marked; mend it or the exercise file.\nIt is "
                      "told: {}\nThe input{} is:\n{}",
                      reference_ ? "the reference" : "an expected output",
                      exercise().levels[test->level].name, sentence_of(*mistake),
                      makes_mazes() || test->name.empty() ? "" : " of the test " + printable(test->name),
                      trim_right(start_of(test->input))));
    }
}

Test Answers::unanswered(std::size_t level, const Terrain& maze) const {
    return {.level = level, .input = input_for(maze, *exercise().mazes), .maze = maze};
}

std::vector<Test> Answers::teachers_tests(std::size_t level) const {
    return tests_in_folder(settings_.suite.value_or(exercise().folder / exercise().levels[level].own.tests),
                           exercise(), level);
}

std::vector<Test> Answers::tests(std::size_t level, std::uint64_t seed, int count) {
    std::vector<Test> all = makes_mazes() ? std::vector<Test>() : teachers_tests(level);
    for (const auto& [maze, situation] :
         makes_mazes() ? test_mazes(*exercise().mazes, seed, count) : std::vector<SituatedMaze>()) {
        all.push_back(unanswered(level, maze));
        all.back().name = formatted("test{0}/test{0}", all.size() - 1);
        all.back().situation = situation;
    }
    if (all.empty())
        throw Error("no maze meets the exercise's [world] at its sizes; allow smaller ones, or loops");
    answer_all(all);
    return all;
}

Test Answers::test_on_input(std::size_t level, std::string input) {
    std::vector<Test> one = {{.level = level, .input = std::move(input)}};
    if (exercise().mazes) one[0].maze = maze_in(one[0].input, *exercise().mazes);
    for (Test& test : makes_mazes() || reference_ ? std::vector<Test>() : teachers_tests(level))
        if (trim_right(test.input) == trim_right(one[0].input)) one[0] = std::move(test);
    answer_all(one);
    return std::move(one[0]);
}

std::optional<Test> Answers::test_on_maze(std::size_t level, const Terrain& maze) {
    Test test = unanswered(level, maze);
    if (!reference_ && !marker(level).answer(test)) return std::nullopt;
    return answer(test) ? std::nullopt : std::optional(std::move(test));
}

}  // namespace mazewalk::own
