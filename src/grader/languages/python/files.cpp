#include "grader/languages/python/files.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "grader/languages/scanner.hpp"
#include "support/format.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

bool is_python(const HandedIn& file) {
    const std::string start = file.read(100);
    const std::string_view first_line = std::string_view(start).substr(0, start.find('\n'));
    // Notepad adds the .txt.
    return has_extension(file.path, ".py") || lowered(file.path).ends_with(".py.txt") ||
           (first_line.starts_with("#!") && contains(first_line, "python3"));
}

HandedIn main_among(Files modules) {
    narrow_to(modules, [](const HandedIn& file) { return !is_named_as_a_test(file); });
    narrow_to(modules, [](const HandedIn& file) {
        return !is_word_of(stem_of(file.path), "__init__ setup conftest");
    });
    if (modules.size() > most_candidates) return likeliest_program(modules);
    std::set<std::string> imported;
    for (const HandedIn& file : modules)
        for (const std::string& path :
             python_files_named_in(file, normalised_source(file.read(telling_bytes))))
            imported.emplace(file_name(path));
    const auto asks_if_it_is_main = [](const HandedIn& file) {
        return contains(file.read(telling_bytes), "__main__");
    };
    narrow_to(modules, [&](const HandedIn& file) {
        return !imported.contains(std::string(file_name(file.path))) ||
               (is_named_as_a_program(file) && asks_if_it_is_main(file));
    });
    // A file that was named on the command line is nearer than the modules that it brought along.
    const Remoteness nearest = std::ranges::min(modules, {}, &HandedIn::remoteness).remoteness;
    narrow_to(modules, [&](const HandedIn& file) { return file.remoteness == nearest; });
    narrow_to(modules, [](const HandedIn& file) {
        return is_named_as_a_program(file) || stem_of(file.path) == "__main__";
    });
    narrow_to(modules, asks_if_it_is_main);
    return likeliest_program(modules);
}

/// A main file within a package is run from the folder above that.
std::string_view root_of(const HandedIn& main, const Files& files) {
    std::string_view root = folder_of(main.path);
    while (!root.empty() && std::ranges::count(files, std::string(root) + "__init__.py", &HandedIn::path) > 0)
        root = folder_of(root.substr(0, root.size() - 1));
    return root;
}

}  // namespace

std::vector<std::string> python_files_named_in(const HandedIn& file, std::string_view text) {
    std::vector<std::string> paths;
    for (const std::string_view line : split_lines(text)) {
        const std::vector<std::string_view> words = split_words(line, " \t,;()");
        if (words.size() < 2 || !is_word_of(words[0], "import from")) continue;
        const auto add = [&](std::string_view module) {
            std::string path(module.starts_with('.') ? folder_of(file.path) : "");
            for (const std::string_view part : split_words(module, ".")) {
                paths.push_back(path.append(part) + ".py");
                paths.push_back(path.append("/") + "__init__.py");
            }
        };
        for (const std::string_view word : std::span(words).subspan(1))
            add(words[0] == "from" ? join(std::array{words[1], word}, ".") : word);
    }
    return paths;
}

std::optional<ProgramFiles> python_files_among(const Files& files) {
    const Files modules = files_where(files, is_python);
    const Files notebooks =
        files_where(files, [](const HandedIn& file) { return has_extension(file.path, ".ipynb"); });
    if (modules.empty() && !notebooks.empty())
        throw Unmarkable(
            formatted("{} is a notebook, which mazewalk does not run", abridged(notebooks[0].path, 100)),
            "export it as a .py file, or mark it by hand");
    if (modules.empty()) return std::nullopt;
    const HandedIn main = main_among(modules);
    const Files rivals = files_where(modules, [&](const HandedIn& file) {
        return as_a_copy(file_name(file.path)).original == as_a_copy(file_name(main.path)).original &&
               stem_of(file.path) != "__init__";
    });
    ProgramFiles program = with_companions(main, rivals, files, root_of(main, files));
    for (SourceFile& file : program.files) {
        if (&file != program.files.data() && !has_extension(file.name, ".py")) {
            file.path.clear();
            continue;
        }
        file.bytes = std::exchange(file.content, valid_utf8(normalised_source(file.content)));
    }
    return program;
}

}  // namespace mazewalk
