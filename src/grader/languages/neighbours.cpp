#include <algorithm>
#include <set>

#include "grader/intake/archives.hpp"
#include "grader/languages/java/source.hpp"
#include "grader/languages/program_files.hpp"
#include "grader/languages/python/files.hpp"
#include "grader/languages/scanner.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr std::string_view c_extensions = ".c .cpp .cc .cxx .c++ .h .hpp .hh .inc";

/// A header's functions are in the source of the same name.
std::vector<std::string> c_files_named_in(const HandedIn& file, std::string_view text) {
    std::vector<std::string> paths;
    for (const Include& include : includes_in(text)) {
        // The compiler would quote any other file, such as a gradebook, in the student's feedback.
        if (!include.is_quoted || !has_extension(include.name, c_extensions)) continue;
        os::Path path = os::Path(folder_of(file.path)) / replace_all(include.name, "\\", "/");
        paths.push_back(path.lexically_normal());
        for (const char* extension : {".c", ".cpp", ".cc"})
            paths.push_back(path.replace_extension(extension).lexically_normal());
    }
    return paths;
}

/// The files in which javac would look for the classes that this source names.
std::vector<std::string> java_files_named_in(const HandedIn& file, std::string_view text) {
    const JavaSource source(text);
    std::vector<std::string> names;
    std::set<std::string> folders(source.imported_folders.begin(), source.imported_folders.end());
    folders.emplace(folder_of(file.path));
    for (const std::string& folder : folders)
        for (const std::string& word : source.words)
            if (std::ranges::count(source.classes, word, &JavaClass::name) == 0 &&
                !folder.starts_with("java/"))
                names.push_back(folder + word + ".java");
    return names;
}

}  // namespace

Files with_neighbours(const HandedIn& file, const FindNeighbour& find) {
    Files files = {file};
    std::set<std::string> tried = {file.path};
    for (std::size_t next = 0; next < std::min(files.size(), most_candidates); ++next) {
        const HandedIn one = files[next];
        const std::string text = normalised_source(one.read(most_source_bytes));
        for (const std::string& path : has_extension(one.path, ".java") ? java_files_named_in(one, text)
                                       : has_extension(one.path, ".py") ? python_files_named_in(one, text)
                                                                        : c_files_named_in(one, text)) {
            std::optional<HandedIn> found =
                tried.insert(path).second && !escapes_archive(path) ? find(path) : std::nullopt;
            if (!found || (has_extension(path, c_extensions) && defines_main(found->read(most_source_bytes))))
                continue;
            // The file that was handed in is the program.
            found->remoteness.archives_deep = 1;
            files.push_back(std::move(*found));
        }
    }
    return files;
}

Files program_at(const os::Path& path, const std::vector<os::Path>& others) {
    namespace fs = std::filesystem;
    Files files = files_at(path);
    if (fs::is_directory(path)) return files;
    std::error_code missing;
    const os::Path folder = fs::canonical(fs::absolute(path).parent_path(), missing);
    return with_neighbours(files[0], [&](const std::string& name) -> std::optional<HandedIn> {
        const os::Path beside = folder / name;
        const auto is_it = [&](const os::Path& other) { return fs::equivalent(other, beside, missing); };
        if (!fs::is_regular_file(beside, missing) || fs::canonical(beside, missing) != beside ||
            std::ranges::any_of(others, is_it))
            return std::nullopt;
        HandedIn neighbour = files_at(beside)[0];
        neighbour.path = name;
        return neighbour;
    });
}

}  // namespace mazewalk
