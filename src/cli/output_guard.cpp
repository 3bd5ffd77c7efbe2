#include "cli/output_guard.hpp"

#include <unistd.h>

#include <algorithm>

#include "grader/intake/archives.hpp"
#include "grader/languages/program_files.hpp"
#include "grader/languages/scanner.hpp"
#include "support/format.hpp"
#include "support/os/files.hpp"

namespace mazewalk::cli {
namespace {

namespace fs = std::filesystem;

bool looks_like_an_archive(const os::Path& path, std::string_view start) {
    constexpr std::size_t tar_mark_at = 257;
    return is_archive(path.string()) || has_extension(path.string(), ".jar") || start.starts_with("PK\3\4") ||
           start.starts_with("\x1f\x8b") ||
           start.substr(std::min(tar_mark_at, start.size())).starts_with("ustar");
}

bool is_program(const os::Path& path, std::string_view start) {
    constexpr std::string_view sources =
        ".c .h .cpp .cc .cxx .c++ .hpp .java .py .js .ts .rs .go .rb .cs .kt .hs .sh .toml";
    return has_extension(path.string(), sources) || starts_an_executable(start) ||
           looks_like_a_program(start);
}

/// Gives one text for two outputs that would spoil each other. A terminal or /dev/null loses nothing by being
/// named twice, and has none, but one stream still holds one report.
std::optional<std::string> destination_of(const os::Path& path, std::optional<int> stream,
                                          const std::optional<os::Identity>& file) {
    if (!file) return fs::weakly_canonical(fs::absolute(path)).string();
    if (!file->is_device) return formatted("file {} {}", file->device, file->number);
    if (stream) return formatted("stream {}", *stream);
    return std::nullopt;
}

/// The input that is the same regular file, if any.
const InputPath* input_that_is(const std::optional<os::Identity>& file, const Arguments& arguments) {
    if (!file || !file->is_regular) return nullptr;
    const auto found = std::ranges::find(arguments.inputs, file,
                                         [](const InputPath& input) { return os::identity_of(input.path); });
    return found == arguments.inputs.end() ? nullptr : &*found;
}

}  // namespace

bool lies_within(const os::Path& real_path, const os::Path& folder) {
    std::error_code missing;
    const os::Path real_folder = fs::canonical(folder, missing);
    return !missing && std::ranges::mismatch(real_folder, real_path).in1 == real_folder.end();
}

OutputGuard::OutputGuard(const Arguments& arguments) : arguments_(arguments) {
    const std::optional<os::Identity> output = os::identity_of(STDOUT_FILENO);
    if (output && output->is_regular && output == os::identity_of(STDIN_FILENO))
        throw Error("standard output goes into the file that is the standard input; send it to another file");
    if (const InputPath* input = input_that_is(output, arguments))
        throw Error(formatted("standard output goes into {}, which is an input; send it to another file",
                              input->path));
}

void OutputGuard::admit(std::string_view option, const os::Path& path,
                        const IsEarlierOutput& is_earlier_output) {
    const auto refuse = [&](std::string_view why) {
        throw Error(formatted("--{} {} {}; nothing was written. Give --{} a file of its own", option,
                              path.string(), why, option));
    };
    if (path.empty()) throw Error(formatted("--{} is empty; give it the name of a file", option));
    const std::optional<int> stream = os::stream_named(path);
    const std::optional<os::Identity> file = stream ? os::identity_of(*stream) : os::identity_of(path);
    if (stream && !file) refuse("is not open");

    if (const std::optional<std::string> destination = destination_of(path, stream, file))
        if (const auto [earlier, is_new] = option_by_output_.emplace(*destination, option); !is_new)
            refuse(formatted("is also where --{} goes", earlier->second));
    if (!file || !file->is_regular) return;

    if (input_that_is(file, arguments_) != nullptr) refuse("is also an input");
    if (stream) return;
    if (file == os::identity_of(STDIN_FILENO)) refuse("is also the standard input");
    if (file == os::identity_of(STDOUT_FILENO) || file == os::identity_of(STDERR_FILENO))
        refuse("is also where standard output or standard error goes");
    if (is_earlier_output && is_earlier_output(path)) return;
    if (const std::string reason = reason_to_keep(path); !reason.empty()) refuse("would replace " + reason);
}

std::string OutputGuard::reason_to_keep(const os::Path& path) const {
    const os::Path real = fs::canonical(path);
    const std::string start =
        os::file_start(real, std::min<std::uintmax_t>(fs::file_size(real), telling_bytes));
    if (looks_like_an_archive(real, start)) return "an archive";
    if (is_program(real, start)) return "a source file or a program";
    if (fs::is_empty(real)) return "";
    for (const InputPath& input : arguments_.inputs) {
        if (lies_within(real, input.path)) return formatted("a file of the input {}", input.path);
        // As when the option's own file name is forgotten, and it takes the first match of *.txt.
        if (input.is_operand && !extension_of(input.path).empty() &&
            extension_of(input.path) == extension_of(path.string()))
            return formatted("a file of the same kind as the input {}", input.path);
    }
    return "";
}

void guard_outputs(const Command& command, const Arguments& arguments) {
    OutputGuard guard(arguments);
    for (const Option& option : command.options) {
        if (option.writes != Writes::file || !arguments.has(option.name)) continue;
        constexpr std::size_t copied_bytes = 24;
        const std::optional<std::string> original = arguments.text(option.copies);
        const std::string signature = original && fs::is_regular_file(*original)
                                          ? os::file_start(*original, copied_bytes)
                                          : std::string(option.signature);
        guard.admit(option.name, *arguments.text(option.name), [&](const os::Path& path) {
            return !signature.empty() && os::file_start(path, signature.size()) == signature;
        });
    }
}

}  // namespace mazewalk::cli
