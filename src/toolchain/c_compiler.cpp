#include "toolchain/c_compiler.hpp"

#include <algorithm>

#include "os/scratch.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;
using sandbox::mebibyte;
using sandbox::Verdict;

constexpr sandbox::Limits compiler_limits = {.cpu_ms = 20'000,
                                             .idle_ms = 3000,
                                             .memory_bytes = 600 * mebibyte,
                                             .address_space_bytes = 4096 * mebibyte,
                                             .disk_bytes = 128 * mebibyte,
                                             .processes = 512};

std::vector<os::Path> compilers_for(const Dialect& dialect, bool sanitized) {
    std::vector<os::Path> found;
    for (const std::string_view name : split_words(dialect.is_cpp ? "clang++ c++" : "clang cc"))
        if (const std::optional<os::Path> path = os::find_program(name, sandbox::search_path))
            found.push_back(*path);
    if (found.empty())
        throw Error(formatted("no {} compiler is in {}; install clang", dialect.is_cpp ? "C++" : "C",
                              sandbox::search_path));
    // GCC always brings its sanitizers and their symbolizer along; clang often does not.
    if (sanitized)
        std::ranges::reverse(found);
    else
        found.resize(1);
    return found;
}

sandbox::RunRequest compile_request(const os::Path& compiler, const os::Path& source, const Dialect& dialect,
                                    const os::Path& executable, bool sanitized) {
    sandbox::RunRequest request{.arguments = {compiler, "-fno-diagnostics-color", "-x",
                                              dialect.is_cpp ? "c++" : "c", source.filename()},
                                .environment = {formatted("PATH={}", sandbox::search_path),
                                                "TMPDIR=" + executable.parent_path().string(), "LC_ALL=C"},
                                .folder = source.parent_path(),
                                .limits = compiler_limits};
    std::vector<std::string>& words = request.arguments;
    // After the source, where libraries have to stand.
    words.insert(words.end(), dialect.flags.begin(), dialect.flags.end());
    if (!compiler.filename().string().starts_with("clang")) std::erase(words, "-Wno-newline-eof");
    if (sanitized)
        words.insert(words.end(),
                     {"-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-Wno-error"});
    words.insert(words.end(), {"-o", executable});
    return request;
}

/// Without scratch paths and temporary names, which differ from run to run.
std::string tidy_messages(const sandbox::RunResult& result, const os::Path& target) {
    constexpr std::size_t most_lines = 60;
    std::string text;
    const std::vector<std::string_view> lines = split_lines(result.errors);
    for (std::string_view line : std::span(lines).first(std::min(lines.size(), most_lines))) {
        if (const std::size_t at = line.find(target.string()); at != std::string_view::npos) {
            text += abridged(line.substr(0, at), 100) + "(object file)";
            line.remove_prefix(std::min(line.find_first_of(": ", at + target.string().size()), line.size()));
        }
        text += abridged(replace_all(line, "\t", "    "), 240) + '\n';
    }
    if (lines.size() > most_lines) text += "(more messages are left out)\n";
    if (result.verdict == Verdict::exited) return text;
    const bool slow = result.verdict == Verdict::cpu_time || result.verdict == Verdict::idle_time;
    return text + formatted("The compiler was stopped: it {}.\n", slow ? "took too long"
                                                                  : result.verdict == Verdict::memory
                                                                      ? "took too much memory"
                                                                      : "crashed or wrote too much");
}

/// Flags such as -c and -E leave a file that is no program.
bool is_linked(const os::Path& file) {
    constexpr std::size_t type_at = 16;
    constexpr char object_file = 1;
    const std::string start = os::file_start(file, type_at + 1);
    return start.starts_with("\177ELF") && start.back() != object_file;
}

bool has_built(const sandbox::RunResult& result, const os::Path& executable) {
    return result.verdict == Verdict::exited && result.code == 0 &&
           fs::is_regular_file(fs::symlink_status(executable)) && is_linked(executable);
}

/// A failed build is the student's only if the machine can build anything at all.
void check_compiler_works(sandbox::Sandbox& box, const os::Path& compiler, const Dialect& dialect,
                          const os::Path& source_folder, const os::Path& target) {
    const os::Path trivial = source_folder / "=trivial";
    os::write_new_file(trivial, "#include <stdio.h>\nint main(void) { return 0; }\n", 0644);
    const sandbox::RunResult result =
        box.run(compile_request(compiler, trivial, dialect, target / "trivial", false));
    if (!has_built(result, target / "trivial"))
        throw Error(formatted(
            "{} cannot build an empty program here; check it, the exercise's flags and the disk space\n{}",
            compiler.string(), tidy_messages(result, target)));
}

}  // namespace

Build compile_in_sandbox(const sandbox::Workspace& workspace, const os::Path& source, const Dialect& dialect,
                         const os::Path& target, bool sanitized) {
    sandbox::Sandbox box(workspace, target, true);
    const os::Path executable = target / "program";
    const bool has_sanitizers = sanitized || std::ranges::any_of(dialect.flags, [](const std::string& flag) {
                                    return flag.starts_with("-fsanitize");
                                });
    Build compiled{.bears_address_limit = !has_sanitizers};
    if (has_sanitizers)
        compiled.environment = {"ASAN_OPTIONS=detect_leaks=0:allow_addr2line=1:handle_abort=1"};
    if (sanitized)
        compiled.environment = {compiled.environment[0] + ":log_path=stdout",
                                "UBSAN_OPTIONS=log_path=stdout"};
    for (const os::Path& compiler : compilers_for(dialect, sanitized)) {
        const sandbox::RunResult result =
            box.run(compile_request(compiler, source, dialect, executable, sanitized));
        compiled.messages = tidy_messages(result, target);
        if (has_built(result, executable)) {
            // The sandbox does not let the linker change modes.
            fs::permissions(executable, static_cast<fs::perms>(0555));
            compiled.command = {executable};
            break;
        }
        if (sanitized) continue;
        if (contains(result.errors, "No space left on device") &&
            fs::space(target).available < 256 * mebibyte)
            throw os::DiskFull();
        os::empty_folder(target);
        check_compiler_works(box, compiler, dialect, source.parent_path(), target);
    }
    return compiled;
}

Inspection read_sanitizers(std::string_view output, std::string_view file) {
    const std::string place_start = std::string(file) + ':';
    std::string_view what;
    std::string place;
    for (const std::string_view line : split_lines(output)) {
        if (const std::size_t at = line.find("runtime error: "); what.empty() && at != std::string_view::npos)
            what = line.substr(at + 15);
        if (const std::size_t at = line.find("ERROR: AddressSanitizer: ");
            what.empty() && at != std::string_view::npos)
            what = line.substr(at + 25, line.find(" on ", at) - at - 25);
        const std::size_t at = line.rfind(place_start);
        if (what.empty() || at == std::string_view::npos) continue;
        const std::string_view number = line.substr(at + place_start.size());
        place = place_start + std::string(number.substr(0, number.find_first_not_of("0123456789")));
        break;
    }
    if (what.empty()) return {};
    return {formatted("The sanitizers {}: {}.", place.empty() ? "report" : "point to " + place,
                      abridged(what, 200)),
            contains(what, "out of bounds") || contains(what, "buffer-overflow") ||
                contains(what, "buffer-underflow")};
}

}  // namespace mazewalk
