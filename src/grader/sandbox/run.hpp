#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mazewalk::sandbox {

constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t stack_bytes = 8 * mebibyte;

struct Limits {
    std::int64_t cpu_ms = 500;
    /// Time in which every process of the run sleeps. Waiting for a busy core does not count.
    std::int64_t idle_ms = 500;
    std::int64_t memory_bytes = 256 * mebibyte;
    std::int64_t address_space_bytes = 0;  ///< 0 for no limit. A program that passes it only crashes.
    std::int64_t output_bytes = mebibyte;
    std::int64_t kept_error_bytes = 32 << 10;
    std::int64_t disk_bytes = 16 * mebibyte;
    std::int64_t processes = 32;
    /// For many short processes in turn: waking another core for each would take as long as it runs.
    bool stays_on_one_core = false;
};

struct RunRequest {
    std::vector<std::string> arguments;  ///< The program's path first.
    std::vector<std::string> environment;
    std::string folder;  ///< The working folder; by default the scratch folder.
    std::string input;
    Limits limits;
    std::map<std::string, std::string> files;  ///< These are put into the scratch folder first, by name.
    std::string output_file;  ///< If set, this file of the scratch folder counts as the output.
};

enum class Verdict : std::uint8_t {
    exited,
    crashed,
    cpu_time,
    idle_time,
    memory,
    output,
    disk,
    processes,
    not_started
};

/// An exception that nothing caught.
struct Thrown {
    std::string name, message;
    std::vector<std::pair<std::size_t, int>>
        calls;  ///< Files and lines of the program's own, the innermost first.
};

struct RunResult {
    Verdict verdict = Verdict::exited;
    int code = 0;  ///< The exit status, the signal of a crash, or errno if it did not start.
    std::string output;
    std::string errors;   ///< The start and the end of its standard error.
    int left_behind = 0;  ///< Processes that had to be killed after it ended.
    std::int64_t cpu_ms = 0;
    bool ignored_input = false;    ///< It was given some, and read none.
    std::string shortage;          ///< What the machine failed to give it. Sandbox::run throws this.
    std::optional<Thrown> thrown;  ///< The sandbox leaves this to whoever knows the program's language.

    bool has_succeeded() const { return verdict == Verdict::exited && code == 0; }
};

/// The machine has not given a run what its limits promise, so the run says nothing about the program. It is
/// no Error, so that nothing takes it for a broken sandbox or a student's fault.
struct Shortage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Gets each piece of a running program's output, and gives more input, or nothing to stop the program.
using Answerer = std::function<std::optional<std::string>(std::string_view output)>;

}  // namespace mazewalk::sandbox
