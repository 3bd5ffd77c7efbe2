#include "toolchain/c_commands.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// From the main file's folder, and never taken for a flag.
std::string operand_for(const SourceFile& file, const SourceFile& main) {
    const std::string path =
        (os::Path("/") / file.path).lexically_relative((os::Path("/") / main.path).parent_path());
    return shell_word(path.starts_with('-') ? "./" + path : path);
}

/// A sed script that writes each changed line anew.
std::string script_for(const SourceFiles& files, const Changes& changes) {
    const std::string resized = changed_files(files, changes)[0].content;
    const std::vector<std::string_view> before = split_lines(files[0].content);
    const std::vector<std::string_view> after = split_lines(resized);
    std::vector<std::string> commands;
    for (std::size_t i = 0; i < before.size(); ++i) {
        std::string line(after[i]);
        for (const std::string_view sign : {"\\", "/", "&"})
            line = replace_all(line, sign, formatted("\\{}", sign));
        if (before[i] != after[i]) commands.push_back(formatted("{}s/.*/{}/", i + 1, line));
    }
    return join(commands, ";");
}

}  // namespace

ShellCommands c_shell_commands(const SourceFiles& files, const Compilation& compilation,
                               const Changes& resizing) {
    const SourceFile& main = files[0];
    const std::string script = script_for(files, resizing);
    const bool is_named_so = has_extension(main.path, ".c .cpp .cc .cxx .c++");
    const std::string program = is_named_so ? stem_of(main.name) : "program";
    std::vector<std::string> words;
    if (!script.empty()) words = {"sed", shell_word(script), operand_for(main, main), "|"};
    words.emplace_back(compilation.is_cpp ? "clang++" : "clang");
    if (!script.empty() || !is_named_so) words.emplace_back(compilation.is_cpp ? "-x c++" : "-x c");
    words.push_back(script.empty() ? operand_for(main, main) : "-");
    for (const SourceFile& file : std::span(files).subspan(1))
        if (std::ranges::count(compilation.units, file.name) > 0) words.push_back(operand_for(file, main));
    // Warnings are in the report already.
    for (const std::string& flag : compilation.flags)
        if ((!flag.starts_with("-W") || contains(flag, ',')) && flag != "-pedantic")
            words.push_back(shell_word(flag));
    return {formatted("{} -o {}", join(words, " "), program), "./" + program};
}

}  // namespace mazewalk
