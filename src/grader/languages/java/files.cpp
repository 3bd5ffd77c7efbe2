#include "grader/languages/java/files.hpp"

#include <algorithm>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// javac insists that a file is named after its public class, whatever a platform has made of the name.
std::string name_for_javac(const JavaFile& java, const SourceFiles& taken) {
    std::string stem = stem_of(java.file.path);
    for (const JavaClass& one : java.source.classes)
        if (one.is_public && !one.is_nested) {
            stem = one.name;
            break;
        }
    std::string name = safe_name(stem) + ".java";
    while (std::ranges::count(taken, name, &SourceFile::name) > 0) name.insert(0, "_");
    return name;
}

}  // namespace

std::vector<JavaFile> java_files_in(const Files& files) {
    constexpr std::size_t most_files = 500;
    std::vector<JavaFile> found;
    for (const HandedIn& file : files)
        // Notepad adds the .txt.
        if ((has_extension(file.path, ".java") || lowered(file.path).ends_with(".java.txt")) &&
            found.size() < most_files)
            found.push_back({file, JavaSource(file.read(most_source_bytes))});
    return found;
}

const JavaFile* likeliest_of(const std::vector<const JavaFile*>& rivals, std::string_view beside,
                             std::vector<std::string>& passed_over) {
    const JavaFile* best = std::ranges::min(rivals, {}, [&](const JavaFile* java) {
        const std::string& path = java->file.path;
        return std::tuple(folder_of(path) != beside, java->file.remoteness,
                          !java->source.declares(stem_of(path)), std::ranges::count(path, '/'));
    });
    for (const JavaFile* java : rivals)
        if (java->source.text != best->source.text && passed_over.size() < most_candidates)
            passed_over.push_back(java->file.path);
    return best;
}

std::vector<const JavaFile*> needed_by(const JavaFile* first, const std::vector<JavaFile>& files,
                                       std::string_view also, std::vector<std::string>& passed_over) {
    std::vector<const JavaFile*> needed = {first};
    const auto add_class = [&](std::string_view name) {
        const auto has_it = [&](const JavaFile* java) {
            return std::ranges::count(java->source.classes, name, &JavaClass::name) > 0;
        };
        std::vector<const JavaFile*> rivals;
        for (const JavaFile& java : files)
            if (java.source.declares(name) || stem_of(java.file.path) == name) rivals.push_back(&java);
        if (rivals.empty() || needed.size() == most_candidates || std::ranges::any_of(needed, has_it)) return;
        const JavaFile* best = likeliest_of(rivals, folder_of(first->file.path), passed_over);
        if (std::ranges::count(needed, best) == 0) needed.push_back(best);
    };
    add_class(also);
    for (std::size_t next = 0; next < needed.size(); ++next)
        for (const std::string& word : needed[next]->source.words) add_class(word);
    return needed;
}

void add_source(const JavaFile& java, std::string text, SourceFiles& sources) {
    sources.push_back({name_for_javac(java, sources), std::move(text), java.file.path,
                       whole_content(java.file, most_source_bytes)});
}

}  // namespace mazewalk
