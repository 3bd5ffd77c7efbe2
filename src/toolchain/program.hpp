#pragma once

#include "toolchain/toolchain.hpp"

namespace mazewalk {

/// One test run to make.
struct Invocation {
    int size = 0;
    int level = 0;  ///< K in `-level K`; 0 for no arguments.
    std::string input;
    std::size_t expected_bytes = 0;
    /// With less time, for a program that is known to hang; but never less than it needs to start.
    bool impatient = false;
};

/// A student's program, as the grader sees it in any language. Different lanes may run at the same time.
class Program {
public:
    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    virtual ~Program() = default;

    virtual SizeGuesses size_guesses() const = 0;
    /// From now on its size is changed by that guess, or not at all. No lane may be running.
    virtual void use_size_guess(std::optional<std::size_t> guess) = 0;
    virtual bool is_resizable() const = 0;
    /// Builds it for these sizes at once. Any other is built when it is first needed.
    virtual void build(const std::vector<int>& sizes) = 0;
    virtual const Build& built(int size) = 0;
    bool is_built(int size) { return !built(size).command.empty(); }
    bool can_be_resized_to(int size) { return is_resizable() && is_built(size); }

    virtual sandbox::RunResult run(int lane, const Invocation& invocation,
                                   const sandbox::Answerer& answerer) = 0;
    /// Makes the builds for an inspection ahead of time. Lanes may be running.
    virtual void prepare(int /*size*/, Checks /*checks*/) {}
    /// Makes these runs, all of one size and level, in checked builds, if its language has any.
    virtual Inspection inspect(int lane, const std::vector<Invocation>& invocations, Checks checks) = 0;

    virtual std::int64_t runs() const = 0;
    virtual sandbox::Limits limits() const = 0;
    /// How the student would start it in a shell.
    virtual std::string shell_command() const = 0;
};

/// Each lane gets a sandbox of its own.
std::unique_ptr<Program> sandboxed_program(const sandbox::Host& host, sandbox::Author author,
                                           std::unique_ptr<Toolchain> toolchain, const RunLimits& limits,
                                           int lanes);

}  // namespace mazewalk
