#pragma once

#include <memory>

#include "exercise/exercise.hpp"
#include "toolchain/program_files.hpp"

namespace mazewalk {

/// The teacher's say in how programs are built and run.
struct Recipe {
    Building building;
    /// The words that run another language; `{}` stands for the student's file.
    std::vector<std::string> run;
};

struct Build {
    std::vector<std::string> command;  ///< Empty if it failed.
    std::string messages;
    std::vector<std::string> environment;
    /// Sanitizers and virtual machines reserve far more address space than they use.
    bool bears_address_limit = false;
};

/// What a checked build found in one run.
struct Inspection {
    std::string sentence;  ///< The error and its line; empty if there was none.
    bool out_of_bounds = false;
};

/// One student's program in one language: how its files become something that runs.
class Toolchain {
public:
    explicit Toolchain(ProgramFiles files) : files_(std::move(files)) {}
    Toolchain(const Toolchain&) = delete;
    Toolchain& operator=(const Toolchain&) = delete;
    virtual ~Toolchain() = default;

    const ProgramFiles& files() const { return files_; }

    /// For maps of that side; 0 leaves the source as it is. Throws Error if the fault is the machine's.
    virtual Build build(const sandbox::Workspace& workspace, int size) const = 0;
    /// How the student would start it in a shell.
    virtual std::string shell_command() const = 0;

    virtual bool is_resizable() const { return false; }
    virtual bool needs_interpreter() const { return false; }
    /// A build that reports stray reads and writes, which `inspect` then finds in what it printed.
    virtual Build build_checked(const sandbox::Workspace& /*workspace*/, int /*size*/) const { return {}; }
    virtual Inspection inspect(const sandbox::RunResult& /*result*/) const { return {}; }
    virtual std::vector<std::string> style_advice() const { return {}; }

private:
    ProgramFiles files_;
};

// Each language takes the files if they hold a program of its own, and gives null if not.
std::unique_ptr<Toolchain> take_interpreted(const Files& files, const Recipe& recipe);
std::unique_ptr<Toolchain> take_c(const Files& files, const Recipe& recipe);
std::unique_ptr<Toolchain> take_executable(const Files& files, const Recipe& recipe);

/// Throws Unmarkable if there is no program, or more than one.
std::unique_ptr<Toolchain> toolchain_for(const Files& files, const Recipe& recipe);
/// The same, but a teacher's solution may be in C whatever the students write in.
std::unique_ptr<Toolchain> toolchain_for_reference(const Files& files, const Recipe& recipe);

/// Throws Error unless the first word of `--run` can be found in the sandbox.
void check_run_command(const Recipe& recipe);

}  // namespace mazewalk
