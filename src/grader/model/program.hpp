#pragma once

#include "grader/languages/toolchain.hpp"

namespace mazewalk {

/// One test run to make.
struct Invocation {
    int size = 0;
    int level = 0;  ///< K in `-level K`; 0 for no arguments.
    std::string input;
    std::size_t expected_bytes = 0;
    /// With less time, for a program that is known to hang; but never less than it needs to start.
    bool impatient = false;
    std::optional<sandbox::Limits> limits;  ///< In place of the exercise's, for a run that makes many tests.
};

class Program;

/// A program's source, and the means to try other versions of it in its sandbox.
class Workbench {
public:
    virtual ~Workbench() = default;

    virtual const SourceFiles& sources() const = 0;
    virtual Hints most_hints() const = 0;
    /// clang's syntax trees as JSON; nothing if there is no clang.
    virtual std::optional<std::vector<std::string>> syntax() = 0;
    /// What makes its source one for this size.
    virtual Changes size_changes(int size) const = 0;

    virtual Build build_traced(const SourceFiles& instrumented) = 0;
    virtual sandbox::RunResult run_traced(int worker, const Build& build, std::string orders) = 0;
    /// A program of its own, with these sources.
    virtual std::unique_ptr<Program> edited(const SourceFiles& files) const = 0;
};

/// A student's program, as the grader sees it in any language. Different workers may run at the same time.
class Program {
public:
    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    virtual ~Program() = default;

    virtual SizeGuesses size_guesses() const = 0;
    /// From now on its size is changed by that guess, or not at all. No worker may be running.
    virtual void use_size_guess(std::optional<std::size_t> guess) = 0;
    virtual bool is_resizable() const = 0;
    /// Builds it for these sizes at once. Any other is built when it is first needed.
    virtual void build(const std::vector<int>& sizes) = 0;
    virtual const Build& built(int size) = 0;
    bool is_built(int size) { return !built(size).command.empty(); }
    bool can_be_resized_to(int size) { return is_resizable() && is_built(size); }

    virtual sandbox::RunResult run(int worker, const Invocation& invocation,
                                   const sandbox::Answerer& answerer) = 0;
    /// Makes the first of these runs, all of one size and level, in a quicker way, if its language has one.
    /// They share their limits and their folder, so only a right output may be trusted.
    virtual std::vector<sandbox::RunResult> run_batch(int /*worker*/,
                                                      const std::vector<Invocation>& /*invocations*/) {
        return {};
    }
    /// Makes the builds for an inspection ahead of time. Lanes may be running.
    virtual void prepare(int /*size*/, Checks /*checks*/) {}
    /// Makes these runs, all of one size and level, in checked builds, if its language has any.
    virtual Inspection inspect(int worker, const std::vector<Invocation>& invocations, Checks checks) = 0;

    /// Those of `run`.
    virtual std::int64_t runs() const = 0;
    virtual sandbox::Limits limits() const = 0;
    virtual ShellCommands shell_commands(int size) = 0;
    /// Null unless it is a Buggle class.
    virtual const SourceFiles* buggle_sources() const { return nullptr; }
    /// The first in its source that opens one to read.
    virtual std::optional<QuotedLine> line_that_opens_a_file() const { return std::nullopt; }
    /// Null if faults in its language cannot be traced to their lines.
    virtual Workbench* workbench() { return nullptr; }
};

/// Each worker gets a sandbox of its own.
std::unique_ptr<Program> sandboxed_program(const sandbox::Host& host, sandbox::Author author,
                                           std::unique_ptr<Toolchain> toolchain, const RunLimits& limits,
                                           int workers);

}  // namespace mazewalk
