#pragma once

#include <map>
#include <memory>

#include "grader/model/rubric.hpp"
#include "grader/model/source_files.hpp"
#include "grader/model/tracing.hpp"
#include "grader/sandbox/run.hpp"

namespace mazewalk {

/// One run to make.
struct Invocation {
    int size = 0;  ///< The program is built for this size; 0 where the exercise has none.
    std::vector<std::string> arguments;
    std::string input;
    std::size_t expected_bytes = 0;
    /// A program that is known to hang gets less time, but never less than it needs to start.
    bool impatient = false;
    /// A run that makes many tests has these in place of the exercise's.
    std::optional<sandbox::Limits> limits;
    std::int64_t extra_ms = 0;  ///< A large test gets this much more time.
    std::string reads;          ///< If set, a file of this name holds the input too.
    std::string writes;         ///< If set, the file of this name is the output.
    std::map<std::string, std::string> other_files;
};

/// What a program printed or did, and how it ended.
using Run = sandbox::RunResult;

enum class Checks : std::uint8_t { all, strays_only, unset_only };
/// Which checks are to be made at which size.
using CheckedSizes = std::vector<std::pair<Checks, int>>;

/// The guesses at where a program has written its size, the likeliest first.
struct SizeGuesses {
    std::size_t count = 0;
    bool first_is_evident = false;    ///< The source alone shows that the first is right.
    bool repeats_the_number = false;  ///< The source has the size as a bare number, more than once.
    std::string_view definition = "#define NAME SIZE";  ///< How its language would name the size.
};

enum class BuildFailure : std::uint8_t { refused, too_slow, too_large, compiler_crashed };

struct Build {
    std::vector<std::string> command;  ///< Empty if it failed.
    std::string messages;
    std::vector<std::string> environment;
    std::vector<std::string> left_out;             ///< Source files with which it did not build.
    std::vector<std::string> units;                ///< The source files with which it did build.
    std::string folder;                            ///< The program runs there; empty for a scratch folder.
    BuildFailure failure = BuildFailure::refused;  ///< It has no meaning unless the build failed.
    std::vector<std::string> advice;               ///< What to write in place of what was refused.
};

/// What stopped a checked build. But for `abort` it is undefined behaviour: something that a program does,
/// and whose effect its language leaves open.
struct UndefinedBehaviour {
    enum class Kind : std::uint8_t { other, out_of_bounds, out_of_stack, double_free, no_return, abort };

    std::string description;  ///< Words to follow "Your program".
    std::string place;        ///< As in "a1.c:44"; empty if unknown.
    std::string code;         ///< The text of that line.
    std::string origin;       ///< A sentence that says where an unset value comes from.
    Kind kind = Kind::other;
    std::vector<SourcePlace> lines;  ///< The line of its place, and that of the origin.

    /// A checked build needs more stack than the plain one, and an abort is the program's own choice.
    bool is_certain() const { return kind != Kind::out_of_stack && kind != Kind::abort; }
};

/// What checked builds found in some runs.
struct Inspection {
    std::optional<UndefinedBehaviour> undefined;  ///< Only the first is kept.
    std::optional<bool> recurses;
    bool is_whole = true;     ///< False if this machine lacks the means for one of the language's checks.
    bool is_a_crash = false;  ///< It ends the plain build's run too, and is told with that fault.
};

/// How a student would try a program in a shell, in its folder.
struct ShellCommands {
    std::string build;  ///< Empty if it needs none.
    std::string run;
};

class Program;

enum class Parsing : std::uint8_t { done, failed, lacks_parser };

struct TracedBuild {
    Build build;
    std::set<Switch>
        refused;  ///< The choices that do not compile. A build that has not failed is without them.
};

/// The means to try other versions of a program's source in its sandbox.
class Workbench {
public:
    virtual ~Workbench() = default;

    virtual const Dialect& dialect() const = 0;
    /// Fills the empty tree. A language without declared types learns them from the samples.
    virtual Parsing parse(SyntaxTree& tree, const std::vector<Invocation>& samples) = 0;
    /// What makes its source one for this size.
    virtual Changes size_changes(int size) const = 0;
    virtual TracedBuild build_traced(const Tracing& tracing) = 0;
    virtual Run run_traced(int worker, const Build& build, std::string orders) = 0;
    /// A program of its own, with these sources.
    virtual std::unique_ptr<Program> edited(const SourceFiles& files) const = 0;
};

/// A student's program, as the grader sees it in any language. Each worker is a thread with a sandbox of its
/// own, so different workers may run the program at the same time.
class Program {
public:
    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    virtual ~Program() = default;

    virtual const ProgramFiles& files() const = 0;
    const SourceFiles& sources() const { return files().files; }
    virtual int workers() const = 0;
    virtual sandbox::Limits limits() const = 0;

    virtual SizeGuesses size_guesses() const = 0;
    /// From now on its size is changed by that guess, or not at all. No worker may be running.
    virtual void use_size_guess(std::optional<std::size_t> guess) = 0;
    virtual bool is_resizable() const = 0;
    /// Builds it for these sizes and checks at once, which is quicker. Any other build is made when it
    /// is first needed. No worker may be running.
    virtual void build(const std::vector<int>& sizes, const CheckedSizes& checked) = 0;
    virtual const Build& built(int size) = 0;
    bool is_built(int size) { return !built(size).command.empty(); }
    bool can_be_resized_to(int size) { return is_resizable() && is_built(size); }

    virtual Run run(int worker, const Invocation& invocation, const sandbox::Answerer& answerer) = 0;
    /// Makes the first of these runs, all with one size and the same arguments, in a quicker way, if its
    /// language has one. They share their limits and their folder, so a wrong output may be the batch's
    /// doing.
    virtual std::vector<Run> run_batch(int /*worker*/, const std::vector<Invocation>& /*invocations*/) {
        return {};
    }
    /// Whether an interpreter has to start for each run that is not in a batch.
    virtual bool is_slow_to_start() const { return false; }

    /// Whether its language has prompts that can be told from other output. They are dropped unless shown.
    virtual bool has_prompts() const { return false; }
    virtual void show_prompts(bool /*are_shown*/) {}

    /// Makes these runs, all with one size and the same arguments, in checked builds, if its language has
    /// any.
    virtual Inspection inspect(int worker, const std::vector<Invocation>& invocations, Checks checks) = 0;

    virtual ShellCommands shell_commands(int size) = 0;
    /// Null if faults in its language cannot be traced to their lines.
    virtual Workbench* workbench() { return nullptr; }
};

}  // namespace mazewalk
