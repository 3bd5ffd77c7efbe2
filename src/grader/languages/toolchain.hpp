#pragma once

#include <memory>
#include <string_view>

#include "grader/intake/archives.hpp"
#include "grader/languages/program_files.hpp"
#include "grader/languages/size.hpp"
#include "grader/model/program.hpp"
#include "grader/sandbox/run.hpp"
#include "grader/sandbox/sandbox.hpp"

namespace mazewalk {

class Toolchain;

/// The teacher's say in how programs are built and run.
struct Recipe {
    Building building;
    int size = 0;  ///< The size in the handout; 0 if the exercise has no size to build for.
    /// The words that run another language; `{}` stands for the student's file.
    std::vector<std::string> run;
    /// A kind of submission that only this exercise has, such as a class for the course's own framework.
    std::string own_kind;
    std::function<std::unique_ptr<Toolchain>(const Files&)> take_own_kind;
    std::int64_t memory_mib = RunLimits().memory_mib;  ///< A JVM has to be told.
};

/// What a build looks out for.
enum class Check : std::uint8_t {
    none,
    strays,  ///< Reads and writes outside arrays, and the like.
    unset,   ///< The use of a value that was never set.
    calls,   ///< Recursion, which `strays` sees too unless it stops the run first.
    zeroed,  ///< Nothing, but unset memory holds zero, where the plain build has a pattern.
    traced,  ///< Each step, in source that instrument.hpp has prepared for it.
};

/// One way to build a program.
struct Variant {
    std::string name;   ///< No other build of the workspace has it, so its folders may be named after it.
    SourceFiles files;  ///< The program's files, changed for a size or for tracing.
    Check check = Check::none;
};

struct CheckedResult {
    sandbox::RunResult result;
    std::string_view messages;  ///< The compiler's.
};
/// Runs a checked build on an input. Nothing if there is no such build.
using CheckedRun = std::function<std::optional<CheckedResult>(Check, std::string input)>;

/// One student's program in one language: how its files become something that runs.
class Toolchain {
public:
    explicit Toolchain(ProgramFiles files) : files_(std::move(files)) {}
    Toolchain(const Toolchain&) = delete;
    Toolchain& operator=(const Toolchain&) = delete;
    virtual ~Toolchain() = default;

    const ProgramFiles& files() const { return files_; }

    /// Called once at most for each variant. Throws Error if the fault is the machine's.
    virtual Build build(const sandbox::Workspace& workspace, const Variant& variant) const = 0;
    /// The same for several, which a language may have a quicker way for. It may stop after one that fails.
    virtual std::vector<Build> build_all(const sandbox::Workspace& workspace,
                                         const std::vector<Variant>& variants) const;
    /// `resizing` is what makes the source one for the size in question.
    virtual ShellCommands shell_commands(const Build& build, const Changes& resizing) const = 0;

    /// Called once, before anything else. Throws Unmarkable if the program is not one that can be run here.
    virtual SizeNames survey(const sandbox::Workspace& /*workspace*/) const { return {}; }
    /// Whether its builds take many inputs at once, as `batch_input` packs them.
    virtual bool takes_batches() const { return false; }

    virtual bool needs_interpreter() const { return false; }
    /// Whether a launcher of ours starts it, which reports what is thrown and has no need of prompts
    /// (launcher.hpp).
    virtual bool has_launcher() const { return false; }
    virtual bool has_prompts() const { return false; }
    /// The memory that its launcher's runtime takes, which is not the program's.
    virtual std::int64_t runtime_bytes() const { return 0; }
    /// Commands that start its interpreter without the student's program (runtime.hpp).
    virtual std::vector<Build> runtime_probes(const sandbox::Workspace& /*workspace*/) const { return {}; }
    /// The build that `inspect` needs for one of the two kinds of check.
    virtual std::optional<Check> build_for(Checks /*checks*/) const { return std::nullopt; }
    virtual Inspection inspect(const CheckedRun& /*run*/, const std::vector<std::string>& /*inputs*/,
                               Checks /*checks*/) const {
        return {};
    }
    virtual std::vector<std::string> style_advice() const { return {}; }

    /// Null if faults cannot be traced to their lines. The next three are then never called.
    virtual const Dialect* dialect() const { return nullptr; }
    virtual Parsing parse(const sandbox::Workspace& /*workspace*/, SyntaxTree& /*tree*/,
                          const std::vector<Invocation>& /*samples*/) const {
        return Parsing::failed;
    }
    /// This one builds the source that instrument.hpp gives. `name` is as in a Variant.
    virtual TracedBuild build_traced(const sandbox::Workspace& workspace, const std::string& name,
                                     const Tracing& tracing) const;
    /// The same program, with other content in its files.
    virtual std::unique_ptr<Toolchain> edited(const SourceFiles& /*files*/) const { return nullptr; }

private:
    ProgramFiles files_;
};

// Each language takes the files if they hold a program of its own, and gives null if not.
std::unique_ptr<Toolchain> take_interpreted(const Files& files, const Recipe& recipe);
std::unique_ptr<Toolchain> take_c(const Files& files, const Recipe& recipe);

std::unique_ptr<Toolchain> take_binary(const Files& files, const Recipe& recipe);
std::unique_ptr<Toolchain> take_java(const Files& files, const Recipe& recipe);
std::unique_ptr<Toolchain> take_python(const Files& files, const Recipe& recipe);
std::unique_ptr<Toolchain> take_script(const Files& files, const Recipe& recipe);

/// Throws Unmarkable if there is no program, or more than one.
std::unique_ptr<Toolchain> toolchain_for(const Opened& handed_in, const Recipe& recipe);

/// Each worker gets a sandbox of its own. Throws Unmarkable as Toolchain::survey does.
std::unique_ptr<Program> sandboxed_program(const sandbox::Host& host, sandbox::Author author,
                                           std::unique_ptr<Toolchain> toolchain, const RunLimits& limits,
                                           int workers);

/// Throws Error unless the first word of `--run` can be found in the sandbox.
void check_run_command(const Recipe& recipe);

/// Writes the files into a new folder of the workspace, and gives the path of the first.
os::Path stage(const sandbox::Workspace& workspace, const std::string& folder,
               const std::vector<SourceFile>& files);

/// A file of the workspace, as a run names it. A program's name is on its stack, so it must be the same on
/// every machine.
std::string from_a_runs_folder(const sandbox::Workspace& workspace, const os::Path& file);

/// A sed script that makes those changes in one file; empty if it has none.
std::string sed_script_for(const SourceFiles& files, std::size_t file, const Changes& changes);
/// Commands that put a copy of each changed source file into `folder`, and of every other if `takes_all`.
/// Empty if nothing changes.
std::string commands_to_copy(const SourceFiles& files, const Changes& changes, const std::string& folder,
                             bool takes_all);
/// The file's path from the main file's folder, as a word of a command that is never taken for a flag.
std::string operand_for(const SourceFile& file, const SourceFile& main);

// What every language's compiler shares.

constexpr sandbox::Limits compiler_limits = {.cpu_ms = 20'000,
                                             .idle_ms = 3000,
                                             .memory_bytes = 600 * sandbox::mebibyte,
                                             .address_space_bytes = 4096 * sandbox::mebibyte,
                                             .kept_error_bytes = sandbox::mebibyte,
                                             .disk_bytes = 128 * sandbox::mebibyte,
                                             .processes = 512};

BuildFailure failure_in(const sandbox::RunResult& result);
constexpr bool is_over_a_limit(BuildFailure failure) {
    return failure == BuildFailure::too_slow || failure == BuildFailure::too_large;
}
/// Words to follow "Not marked:".
std::string_view text_of(BuildFailure failure);

/// Leaves out scratch paths and temporary names, which differ from run to run.
std::string tidy_messages(const sandbox::RunResult& result, const os::Path& target);

// Our side of assets/c/batch.h and of the launchers, by which one start of a program runs it on many inputs.

constexpr std::string_view batch_separator = "=mazewalk:end-of-run=";
/// This stands between a run's output and its standard error.
constexpr std::string_view batch_errors_mark = "=mazewalk:errors=";
/// A plain build takes a batch if this is in its environment. A sanitizer's build always takes a batch.
constexpr std::string_view batch_switch = "MAZEWALK_BATCH=1";
/// It gives the time limit of one run, in milliseconds. A batch ends early rather than come near its own.
constexpr std::string_view batch_time_variable = "MAZEWALK_RUN_MS";
/// It names the file in which each run of a batch finds its input too.
constexpr std::string_view batch_file_variable = "MAZEWALK_READS";
std::string batch_input(const std::vector<std::string>& inputs);

/// The results of the first runs, up to the first that did not exit. None if the batch left a process behind.
std::vector<sandbox::RunResult> results_in(const sandbox::RunResult& batch);

}  // namespace mazewalk
