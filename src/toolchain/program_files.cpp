#include "toolchain/program_files.hpp"

#include <algorithm>

#include "os/scratch.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::string safe_name(std::string_view path) {
    std::string name(file_name(path).substr(0, 100));
    std::ranges::replace_if(
        name, [](char c) { return !is_letter(c) && !is_digit(c) && !contains("._-+", c); }, '_');
    if (name.empty() || contains("-+.", name[0])) name.insert(0, "_");
    return name;
}

std::string_view folder_of(std::string_view path) {
    return path.substr(0, path.size() - file_name(path).size());
}

}  // namespace

bool starts_an_executable(std::string_view start) {
    return start.starts_with("\177ELF") || start.starts_with("#!");
}

std::string whole(const HandedIn& file, std::size_t most_bytes) {
    std::string content = file.read(most_bytes + 1);
    if (content.size() > most_bytes)
        throw Unmarkable(formatted("{} is over the limit of {} MiB", printable(file.path), most_bytes >> 20));
    return content;
}

std::string listed(const Files& files) {
    std::vector<std::string> names;
    for (const HandedIn& file : std::span(files).first(std::min<std::size_t>(files.size(), 5)))
        names.push_back(abridged(file.path, 100));
    return join(names, ", ") + (files.size() > names.size() ? ", ..." : "");
}

Files those(const Files& files, const FileTest& test) {
    Files chosen;
    std::ranges::copy_if(files, std::back_inserter(chosen), test);
    return chosen;
}

void prefer(Files& files, const FileTest& test) {
    if (Files chosen = those(files, test); !chosen.empty()) files = std::move(chosen);
}

HandedIn only_one(Files candidates) {
    prefer(candidates, [](const HandedIn& file) {
        return starts_with_any_case(file_name(file.path), "a1.") || file_name(file.path) == "a1";
    });
    const auto same_as_first = [&](const HandedIn& file) {
        return file.read(most_file_bytes) == candidates[0].read(most_file_bytes);
    };
    if (candidates.size() > most_candidates ||
        !std::all_of(candidates.begin() + 1, candidates.end(), same_as_first))
        throw Unmarkable(formatted("more than one file could be the program: {}; keep one, or name one a1",
                                   listed(candidates)));
    return candidates[0];
}

ProgramFiles program_with_companions(const HandedIn& main, const Files& files, const FileTest& is_companion,
                                     const std::function<std::string(const HandedIn&)>& read) {
    ProgramFiles program{main.path, {{safe_name(main.path), read(main)}}};
    for (const HandedIn& file : files) {
        const std::string name = safe_name(file.path);
        if (folder_of(file.path) == folder_of(main.path) && is_companion(file) &&
            program.files.size() < most_candidates &&
            std::ranges::count(program.files, name, &SourceFile::name) == 0)
            program.files.push_back({name, read(file)});
    }
    return program;
}

os::Path stage(const sandbox::Workspace& workspace, const std::string& folder,
               const std::vector<SourceFile>& files) {
    const os::Path path = workspace.make_folder(folder, false);
    for (const SourceFile& file : files) os::write_new_file(path / file.name, file.content, 0755);
    return path / files[0].name;
}

}  // namespace mazewalk
