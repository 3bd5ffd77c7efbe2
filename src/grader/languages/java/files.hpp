#pragma once

#include "grader/languages/java/source.hpp"
#include "grader/languages/program_files.hpp"

namespace mazewalk {

// Finding a Java program's files among those that were handed in.

struct JavaFile {
    HandedIn file;
    JavaSource source;
};

std::vector<JavaFile> java_files_in(const Files& files);

/// Of several files with one class: the one that is named after it, and then the nearest to `beside`.
const JavaFile* likeliest_of(const std::vector<const JavaFile*>& rivals, std::string_view beside,
                             std::vector<std::string>& passed_over);

/// The first file, and those that declare the classes which it names, and so on. `also` is needed in any
/// case.
std::vector<const JavaFile*> needed_by(const JavaFile* first, const std::vector<JavaFile>& files,
                                       std::string_view also, std::vector<std::string>& passed_over);

/// Adds the file, with that text, under a name that javac accepts.
void add_source(const JavaFile& java, std::string text, SourceFiles& sources);

}  // namespace mazewalk
