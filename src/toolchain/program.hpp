#pragma once

#include "toolchain/toolchain.hpp"

namespace mazewalk {

/// One test run to make.
struct Invocation {
    int size = 0;
    int level = 0;  ///< K in `-level K`; 0 for no arguments.
    std::string input;
    std::size_t expected_bytes = 0;
    /// With a fraction of the time limit, for a program that is known to hang.
    bool impatient = false;
};

/// A student's program, as the grader sees it in any language. Different lanes may run at the same time.
class Program {
public:
    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    virtual ~Program() = default;

    /// Whether it can be built for more than one size of map.
    virtual bool is_resizable() const = 0;
    /// Builds it for each of the sizes that it has not been built for.
    virtual void build(const std::vector<int>& sizes) = 0;
    virtual bool is_built(int size) const = 0;
    virtual std::string compiler_output(int size) const = 0;

    virtual sandbox::RunResult run(int lane, const Invocation& invocation,
                                   const sandbox::Answerer& answerer) = 0;
    /// Makes that run again in a checked build, if its language has one.
    virtual Inspection inspect(int lane, const Invocation& invocation) = 0;

    virtual std::int64_t runs() const = 0;
    virtual sandbox::Limits limits() const = 0;
    /// How the student would start it in a shell.
    virtual std::string shell_command() const = 0;
};

/// Each lane gets a sandbox of its own.
std::unique_ptr<Program> sandboxed_program(const sandbox::Host& host, std::unique_ptr<Toolchain> toolchain,
                                           const RunLimits& limits, int lanes);

}  // namespace mazewalk
