#include <algorithm>

#include "exercises/built_in.hpp"
#include "exercises/layout.hpp"
#include "exercises/own/answers.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {

// The base `plain`: any assignment that has tests or a model solution.

namespace {

using own::Assessment;
using own::Test;

constexpr Part output_part = {"output", "printing a right output"};

Assessment wrong(Mistake mistake) {
    return {.wrong_parts = {output_part}, .mistakes = {std::move(mistake)}};
}

Assessment no_output(const Level& level) {
    return wrong({"no-output", "no output",
                  level.own.writes.empty()
                      ? "The program printed nothing on standard output."
                      : formatted("The program wrote nothing into {}.", level.own.writes)});
}

class LineMarker : public own::Marker {
public:
    LineMarker(const Exercise& exercise, const Level& level)
        : level_(level),
          has_blank_cells_(exercise.mazes && (exercise.mazes->free == " " || exercise.mazes->block == " ")) {}

    std::vector<Weighed> parts() const override { return level_.parts; }

    Assessment assess(const Test& test, std::string_view output) const override {
        if (trim(output).empty()) return no_output(level_);
        if (has_blank_cells_ ? are_alike_but_for_line_ends(output, test.expected)
                             : squeezed(output) == squeezed(test.expected))
            return {.tidied = test.expected};
        return wrong(first_difference(test.expected, output));
    }

private:
    Mistake first_difference(std::string_view expected, std::string_view output) const {
        std::vector<std::string_view> right = split_lines(expected), given = split_lines(output);
        for (auto* lines : {&right, &given})
            std::erase_if(*lines, [](std::string_view line) { return trim(line).empty(); });
        const auto content = [&](std::string_view line) {
            return has_blank_cells_ ? std::string(trim_right(line)) : squeezed(line);
        };
        const auto [wanted, printed] = std::ranges::mismatch(right, given, {}, content, content);
        if (wanted == right.end() && printed == given.end())
            return departing("a line differs from the expected one", "the blank lines of the output differ");
        if (printed == given.end())
            return departing(
                "the output ends too soon",
                formatted("the output should go on with {}, but yours ends", in_quotes(*wanted)));
        if (wanted == right.end())
            return departing(
                "the output goes on too long",
                formatted("the output should end, but yours goes on with {}", in_quotes(*printed)));
        const auto number = 1 + std::count(output.data(), printed->data(), '\n');
        return departing("a line differs from the expected one",
                         formatted("line {} of your output is {}, but it should be {}", number,
                                   in_quotes(*printed), in_quotes(*wanted)));
    }

    const Level& level_;
    bool has_blank_cells_;  ///< Then the blanks within a line are no matter of layout.
};

class CheckerMarker : public own::Marker {
public:
    CheckerMarker(const Level& level, std::unique_ptr<Program> checker)
        : level_(level), checker_(std::move(checker)) {}

    std::vector<Weighed> parts() const override { return level_.parts; }

    std::string notation() const override {
        return "Where several outputs are right, 'expected' shows just one of them.\n";
    }

    Assessment assess(const Test& test, std::string_view output) const override {
        // Few checkers are written with an empty file in mind.
        if (trim(output).empty()) return no_output(level_);
        const Run run = check(test, output);
        if (run.code == 0) return {};
        const std::string_view said = trim(trim(run.output).empty() ? run.errors : run.output);
        const std::string reason =
            said.empty() ? "the checker rejects the output" : abridged(trim(split_lines(said)[0]), 200);
        // Reasons that differ only in their numbers are one fault.
        std::string kind = reason;
        std::erase_if(kind, is_digit);
        return wrong({.name = "an output that the checker rejects", .departure = {kind, reason}});
    }

private:
    Run check(const Test& test, std::string_view output) const {
        constexpr std::int64_t time_ms = 20'000;
        const sandbox::Limits limits = {.cpu_ms = time_ms,
                                        .idle_ms = time_ms,
                                        .memory_bytes = 1024 * sandbox::mebibyte,
                                        .disk_bytes = 256 * sandbox::mebibyte};
        const std::lock_guard lock(mutex_);
        Run run = checker_->run(0,
                                {.arguments = {"input", "expected", "actual"},
                                 .limits = limits,
                                 .other_files = {{"input", test.input},
                                                 {"expected", test.expected},
                                                 {"actual", std::string(output)}}},
                                {});
        // Python and Java under a script exit with 1 after an exception too, which must not pass for a wrong
        // answer.
        const bool has_thrown = run.thrown || contains(run.errors, "Traceback (most recent call last)") ||
                                contains(run.errors, "Exception in thread ");
        if (run.verdict == sandbox::Verdict::exited && (run.code == 0 || (run.code == 1 && !has_thrown)))
            return run;
        const std::string ending = has_thrown ? "an exception"
                                   : run.verdict != sandbox::Verdict::exited
                                       ? mistake_for(run, limits).name
                                       : formatted("status {}", run.code);
        const std::vector<std::string_view> errors = split_lines(trim(run.errors));
        throw Error(
            formatted("the checker {} ends with {}; mend it, so that it exits with 0 or 1 whatever the "
                      "output{}\nThe input is:\n{}\nThe output is:\n{}",
                      printable(level_.own.checker), ending,
                      errors.empty() ? "" : "\nIts last words are: " + abridged(errors.back(), 200),
                      trim_right(own::start_of(test.input)), trim_right(own::start_of(output))));
    }

    const Level& level_;
    std::unique_ptr<Program> checker_;
    mutable std::mutex mutex_;
};

void add_plain_keys(Exercise& exercise, Level& level, exercise_file::Keys& keys) {
    const auto path = [](std::string& member) {
        return exercise_file::text(member, [](std::string_view given) {
            return printable(given) == given ? "" : "give a path on one line";
        });
    };
    if (!exercise.mazes)
        keys.add("tests",
                 "The folder of tests, beside this file. Each subfolder is a situation.\n# To have mazewalk "
                 "make mazes in their place, copy [world], [symbols] and [input] from the base route.",
                 path(level.own.tests));
    keys.add("checker",
             "If several answers are right: a program that is run as CHECKER INPUT EXPECTED ACTUAL.\n# It "
             "exits with 0 for right, or prints the reason and exits with 1.",
             path(level.own.checker));
}

std::unique_ptr<own::Marker> plain_marker(const Exercise& exercise, const Level& level,
                                          const OpenProgram& open) {
    if (level.own.checker.empty()) return std::make_unique<LineMarker>(exercise, level);
    const os::Path checker = exercise.folder / level.own.checker;
    if (!std::filesystem::exists(checker))
        throw Error(formatted("the checker {} does not exist; put it beside the exercise file",
                              printable(checker.string())));
    return std::make_unique<CheckerMarker>(level, own::built_helper(checker, Helper::checker, open));
}

constexpr own::Base plain_base = {
    add_plain_keys, [](const Exercise&, const Level&) { return std::optional<own::Clash>(); }, plain_marker};

}  // namespace

Exercise plain_exercise() {
    Exercise exercise = own::exercise_on(plain_base, {{output_part, 10 * one_mark}});
    exercise.levels[0].own.tests = "tests";
    return exercise;
}

}  // namespace mazewalk
