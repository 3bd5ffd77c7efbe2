#include "exercises/buggles/java_files.hpp"

#include <algorithm>

#include "assets/assets.hpp"
#include "exercises/built_in.hpp"
#include "grader/languages/java/source.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

struct JavaFile {
    HandedIn file;
    JavaSource source;
};

/// How surely a file is the one to start from.
enum class Claim : std::uint8_t { none, any_buggle, extends_world, file_name, buggle_name, world_name };

bool is_course_class(std::string_view name) {
    return std::ranges::count(assets::java, std::string(name) + ".java", &assets::File::path) > 0;
}

bool is_students_java(const HandedIn& file) {
    // Notepad adds the .txt.
    return (has_extension(file.path, ".java") || lowered(file.path).ends_with(".java.txt")) &&
           !is_course_class(stem_of(file.path));
}

std::vector<JavaFile> java_files_in(const Files& files) {
    constexpr std::size_t most_files = 500;
    std::vector<JavaFile> found;
    for (const HandedIn& file : files_where(files, is_students_java)) {
        if (found.size() == most_files) break;
        JavaSource source(file.read(most_source_bytes));
        // A platform may have renamed the course's files.
        const auto is_the_courses = [](const JavaClass& one) {
            return one.is_public && is_course_class(one.name);
        };
        if (std::ranges::none_of(source.classes, is_the_courses)) found.push_back({file, std::move(source)});
    }
    return found;
}

/// The first top-level class that extends one of the bases; empty if there is none.
std::string class_extending(const JavaSource& source, std::initializer_list<std::string_view> bases) {
    for (const JavaClass& one : source.classes)
        if (!one.is_nested && std::ranges::count(bases, one.base) > 0) return one.name;
    return "";
}

std::string any_buggle_in(const JavaSource& source) {
    return class_extending(source, {"Mover", "TickBuggle"});
}

Claim claim_of(const JavaFile& java, const JavaClasses& wanted) {
    const JavaSource& source = java.source;
    // A program of the same name that reads a world and prints the report extends nothing.
    if (!source.words.contains("extends")) return Claim::none;
    if (source.declares(wanted.world)) return Claim::world_name;
    if (source.declares(wanted.buggle)) return Claim::buggle_name;
    const std::string stem = stem_of(java.file.path);
    if (stem == wanted.world || stem == wanted.buggle) return Claim::file_name;
    if (!class_extending(source, {wanted.course_world}).empty()) return Claim::extends_world;
    return any_buggle_in(source).empty() ? Claim::none : Claim::any_buggle;
}

Claim best_claim(const std::vector<JavaFile>& files, const JavaClasses& wanted) {
    Claim best = Claim::none;
    for (const JavaFile& java : files) best = std::max(best, claim_of(java, wanted));
    return best;
}

/// A folder also holds the course's other tasks, so a weak claim gives way to any exercise's stronger one.
Claim claim_that_counts(const std::vector<JavaFile>& files, const JavaClasses& wanted) {
    const Claim own = best_claim(files, wanted);
    for (const Exercise& other : built_ins())
        if (own < Claim::file_name && other.java && best_claim(files, *other.java) > own) return Claim::none;
    return own;
}

/// Of several files with one class: the one that is named after it, and then the nearest to `beside`.
const JavaFile* likeliest(const std::vector<const JavaFile*>& rivals, std::string_view beside,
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

/// The first file, and those that declare the classes which it names, and so on.
std::vector<const JavaFile*> needed_by(const JavaFile* first, const std::vector<JavaFile>& files,
                                       const JavaClasses& wanted, std::vector<std::string>& passed_over) {
    std::vector<const JavaFile*> needed = {first};
    const auto add_class = [&](std::string_view name) {
        const auto has_it = [&](const JavaFile* java) {
            return std::ranges::count(java->source.classes, name, &JavaClass::name) > 0;
        };
        std::vector<const JavaFile*> rivals;
        for (const JavaFile& java : files)
            if (java.source.declares(name) || stem_of(java.file.path) == name) rivals.push_back(&java);
        if (rivals.empty() || needed.size() == most_candidates || std::ranges::any_of(needed, has_it)) return;
        const JavaFile* best = likeliest(rivals, folder_of(first->file.path), passed_over);
        if (std::ranges::count(needed, best) == 0) needed.push_back(best);
    };
    add_class(wanted.buggle);
    for (std::size_t next = 0; next < needed.size(); ++next)
        for (const std::string& word : needed[next]->source.words) add_class(word);
    return needed;
}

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

std::optional<BuggleFiles> buggle_files_among(const Files& files, const JavaClasses& wanted) {
    const std::vector<JavaFile> all = java_files_in(files);
    const Claim claim = claim_that_counts(all, wanted);
    if (claim == Claim::none) return std::nullopt;
    std::vector<const JavaFile*> rivals;
    for (const JavaFile& java : all)
        if (claim_of(java, wanted) == claim) rivals.push_back(&java);

    BuggleFiles found{{.has_harness = true}};
    const JavaFile* first = likeliest(rivals, "/", found.program.passed_over);
    found.program.path = first->file.path;
    found.world =
        claim == Claim::world_name ? wanted.world : class_extending(first->source, {wanted.course_world});
    found.buggle = any_buggle_in(first->source);
    for (const JavaFile* java : needed_by(first, all, wanted, found.program.passed_over)) {
        if (java->source.declares(wanted.buggle)) found.buggle = wanted.buggle;
        // An IDE may have put the student's classes and the course's into a package together.
        const bool moves = java->source.package == first->source.package;
        found.program.files.push_back({name_for_javac(*java, found.program.files),
                                       moves ? java->source.in_default_package() : java->source.text,
                                       java->file.path, whole_content(java->file, most_source_bytes)});
    }
    return found;
}

std::vector<const Exercise*> java_exercises_among(const Files& files) {
    const std::vector<JavaFile> all = java_files_in(files);
    std::vector<const Exercise*> found;
    for (const Exercise& exercise : built_ins())
        if (exercise.java && claim_that_counts(all, *exercise.java) != Claim::none)
            found.push_back(&exercise);
    return found;
}

}  // namespace mazewalk
