#pragma once

#include <any>
#include <functional>

#include "grader/model/program.hpp"

namespace mazewalk {

/// One test.
struct Case {
    std::size_t level = 0;  ///< An index into the rubric's levels.
    std::string situation;
    Invocation invocation;
    std::string_view expected;  ///< A right output, where the program prints one. `question` owns the text.
    bool has_other_answers = false;  ///< If false, only the expected output costs nothing.
    bool is_telling = true;          ///< It is worth running again in a checked build.
    bool is_by_the_rules = true;     ///< False if only a teacher's own solution or suite says what is right.
    bool is_traced = true;           ///< It is small enough to try thousands of edits on.
    std::any question;               ///< The test as its exercise knows it.

    int size() const { return invocation.size; }
};
using CasePtr = std::shared_ptr<const Case>;
using Cases = std::vector<CasePtr>;

/// What became of a failed test, given the faults that an earlier level has charged for.
enum class Standing : std::uint8_t {
    plain,
    carried,   ///< It was judged as if the earlier fault were right.
    left_out,  ///< The earlier fault leaves nothing to judge.
};

enum class LayoutVerdict : std::uint8_t {
    right,
    /// It says something twice. That is layout only at a level that is right otherwise, because a second
    /// answer that is wrong on some tests, and is charged there, agrees on others by chance.
    repeats,
    wrong,
};

/// What an exercise makes of one run.
struct Judgement {
    Parts wrong_parts;
    LayoutVerdict layout = LayoutVerdict::right;
    Standing standing = Standing::plain;
    bool is_exact = false;  ///< Nothing at all is to be said about it, so its output need not be kept.
    /// The time that the run has wasted, in whole limits. Ending a process that is slow to start is a
    /// fraction.
    double waste = 0;
    bool shows_work = false;  ///< It is a try at the level's job, right or wrong.
    bool has_right_size = false;
    bool is_wrong_in_printing = false;  ///< The work is right, or is not shown at all.
    std::any reading;  ///< The run as its exercise has read it. It is dropped if the outputs are very long.

    bool costs_nothing() const { return wrong_parts.empty() && layout == LayoutVerdict::right; }
};

/// A case, what a program did on it, and what that is worth.
struct Trial {
    CasePtr test;
    Run run;
    Judgement judgement;
    /// It is at another size, in a situation that fails at the base size too, so it tells nothing new.
    bool is_foregone = false;

    bool has_ended() const { return run.verdict == sandbox::Verdict::exited; }
    bool is_left_out() const { return judgement.standing == Standing::left_out; }
    bool fails() const { return !judgement.wrong_parts.empty() && !is_left_out(); }
};
using Trials = std::vector<Trial>;

/// Marking, shrinking and repair all judge by the same one.
using Judge = std::function<Judgement(const Case&, const Run&)>;

/// The run of the first case, and those of any others that were quicker to make along with it.
using Runs = std::vector<std::optional<Run>>;
using Runner = std::function<Runs(const Cases& cases, bool is_impatient)>;

constexpr bool is_hang(sandbox::Verdict verdict) {
    return verdict == sandbox::Verdict::cpu_time || verdict == sandbox::Verdict::idle_time;
}

/// A run that was stopped at a limit has wasted that whole limit.
inline double waste_of(const Run& run) {
    return run.verdict == sandbox::Verdict::exited || run.verdict == sandbox::Verdict::crashed ? 0 : 1;
}

}  // namespace mazewalk
