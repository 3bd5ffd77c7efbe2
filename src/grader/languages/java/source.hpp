#pragma once

#include <set>
#include <string>
#include <vector>

namespace mazewalk {

struct JavaClass {
    std::string name;
    std::string base;  ///< Empty if it extends none.
    bool is_public = false;
    bool is_nested = false;
};

/// What can be told of a Java file without compiling it, also if it would not compile.
struct JavaSource {
    explicit JavaSource(std::string_view bytes);

    std::string text;  ///< It is UTF-8, with LF line ends.
    std::string package;
    std::vector<JavaClass> classes;
    std::string main_class;                     ///< As the JVM names it; empty if no class has a main method.
    std::vector<std::string> imported_folders;  ///< As in "maze/io/".
    std::set<std::string, std::less<>> words;   ///< Outside comments and literals.

    bool declares(std::string_view name) const;  ///< Nested classes do not count.
    /// Blanks out the package, and moves no line.
    std::string in_default_package() const;
};

/// The line of the brace that closes the block which that line opens; that line itself if it opens none.
int line_that_closes(std::string_view text, int line);

}  // namespace mazewalk
