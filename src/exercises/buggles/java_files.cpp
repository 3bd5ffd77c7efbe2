#include "exercises/buggles/java_files.hpp"

#include <algorithm>

#include "assets/assets.hpp"
#include "exercises/built_in.hpp"
#include "grader/languages/java/files.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// How surely a file is the one to start from.
enum class Claim : std::uint8_t { none, any_buggle, extends_world, file_name, buggle_name, world_name };

bool is_course_class(std::string_view name) {
    return std::ranges::count(assets::java, std::string(name) + ".java", &assets::File::path) > 0;
}

std::vector<JavaFile> own_files_in(const Files& files) {
    std::vector<JavaFile> found = java_files_in(files);
    // A platform may have renamed the course's files.
    const auto is_the_courses = [](const JavaClass& one) {
        return one.is_public && is_course_class(one.name);
    };
    std::erase_if(found, [&](const JavaFile& java) {
        return is_course_class(stem_of(java.file.path)) ||
               std::ranges::any_of(java.source.classes, is_the_courses);
    });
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

}  // namespace

std::optional<BuggleFiles> buggle_files_among(const Files& files, const JavaClasses& wanted) {
    const std::vector<JavaFile> all = own_files_in(files);
    const Claim claim = claim_that_counts(all, wanted);
    if (claim == Claim::none) return std::nullopt;
    std::vector<const JavaFile*> rivals;
    for (const JavaFile& java : all)
        if (claim_of(java, wanted) == claim) rivals.push_back(&java);

    BuggleFiles found{{.has_harness = true}};
    const JavaFile* first = likeliest_of(rivals, "/", found.program.passed_over);
    found.program.path = first->file.path;
    found.world =
        claim == Claim::world_name ? wanted.world : class_extending(first->source, {wanted.course_world});
    found.buggle = any_buggle_in(first->source);
    for (const JavaFile* java : needed_by(first, all, wanted.buggle, found.program.passed_over)) {
        if (java->source.declares(wanted.buggle)) found.buggle = wanted.buggle;
        // An IDE may have put the student's classes and the course's into a package together.
        const bool moves = java->source.package == first->source.package;
        add_source(*java, moves ? java->source.in_default_package() : java->source.text, found.program.files);
    }
    return found;
}

std::vector<const Exercise*> java_exercises_among(const Files& files) {
    const std::vector<JavaFile> all = own_files_in(files);
    std::vector<const Exercise*> found;
    for (const Exercise& exercise : built_ins())
        if (exercise.java && claim_that_counts(all, *exercise.java) != Claim::none)
            found.push_back(&exercise);
    return found;
}

}  // namespace mazewalk
