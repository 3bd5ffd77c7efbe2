#include <algorithm>
#include <map>

#include "grader/languages/c/c.hpp"
#include "grader/languages/scanner.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

bool is_cpp(const HandedIn& file) {
    return has_extension(file.path, ".cpp .cc .cxx .c++");
}

/// Whether it is source under another name, such as a1.c.txt, which Notepad saves, or plain a1.
bool is_renamed_source(const HandedIn& file) {
    return (extension_of(file.path).empty() || has_extension(file.path, ".txt")) &&
           looks_like_a_program(file.read(telling_bytes));
}

/// A browser's `map (1).h` answers to `map.h` too.
std::string named_as(const HandedIn& file, std::string_view name) {
    return file_name(file.path) == file_name(name) ? file.path : as_a_copy(file.path).original;
}

/// A submission's files as the preprocessor would find them on the student's own machine, where letter case
/// may not matter, a -I may be in use, and folders may be there that the upload has lost.
class SourceTree {
public:
    explicit SourceTree(const Files& files) : files_(files) {}

    const std::string& text_of(const HandedIn& file) {
        if (!texts_.contains(file.path))
            texts_[file.path] = normalised_source(whole_content(file, most_source_bytes));
        return texts_[file.path];
    }

    /// Null if it is none of the student's.
    const HandedIn* meant_by(const Include& include, const HandedIn& from) const {
        const std::string name = replace_all(include.name, "\\", "/");
        const std::string beside = (os::Path(folder_of(from.path)) / name).lexically_normal();
        const HandedIn* best = nullptr;
        const auto nearness = [&](const HandedIn& file) {
            const std::string path = named_as(file, name);
            return std::tuple(path == beside, lowered(path).ends_with(lowered(name)),
                              -file.remoteness.attempts_back,
                              std::ranges::mismatch(file.path, from.path).in1 - file.path.begin());
        };
        for (const HandedIn& file : files_)
            if (lowered(file_name(named_as(file, name))) == lowered(file_name(name)) &&
                file.path != from.path && (best == nullptr || nearness(file) > nearness(*best)))
                best = &file;
        return best;
    }

    /// Adds the file and all that it includes, unless they are there.
    void add_with_includes(const HandedIn& first, Files& found) {
        const auto add = [&](const HandedIn& file) {
            if (found.size() < most_candidates && std::ranges::count(found, file.path, &HandedIn::path) == 0)
                found.push_back(file);
        };
        std::size_t next = found.size();
        for (add(first); next < found.size(); ++next)
            for (const Include& include : includes_in(text_of(found[next])))
                if (const HandedIn* file = meant_by(include, found[next])) add(*file);
    }

    bool has_main(const HandedIn& file) {
        Files all;
        add_with_includes(file, all);
        return std::ranges::any_of(all, [&](const HandedIn& one) { return defines_main(text_of(one)); });
    }

    /// The sources that none of the others includes. But a test of the student's own may include the program.
    Files units_among(Files sources) {
        Files included;
        for (const HandedIn& source : sources) {
            Files all;
            add_with_includes(source, all);
            included.insert(included.end(), all.begin() + 1, all.end());
        }
        narrow_to(sources, [&](const HandedIn& file) {
            return std::ranges::count(included, file.path, &HandedIn::path) == 0 ||
                   (is_named_as_a_program(file) && defines_main(text_of(file)));
        });
        return sources;
    }

private:
    const Files& files_;
    std::map<std::string, std::string> texts_;
};

std::map<std::string, std::string> distinct_names(const Files& files) {
    std::map<std::string, std::string> by_path;
    for (const HandedIn& file : files) {
        std::string name = safe_name(file_name(file.path));
        while (std::ranges::any_of(by_path, [&](const auto& taken) { return taken.second == name; }))
            name.insert(0, "_");
        by_path[file.path] = name;
    }
    return by_path;
}

std::string with_includes_renamed(SourceTree& tree, const HandedIn& file,
                                  const std::map<std::string, std::string>& names) {
    std::string text = tree.text_of(file);
    const std::vector<Include> includes = includes_in(text);
    for (auto include = includes.rbegin(); include != includes.rend(); ++include) {
        // Angle brackets stay as they are, so that the system's header of that name still comes first.
        const HandedIn* meant = include->is_quoted ? tree.meant_by(*include, file) : nullptr;
        if (meant != nullptr && names.contains(meant->path))
            text.replace(include->at, include->name.size(), names.at(meant->path));
    }
    return text;
}

}  // namespace

bool is_c_or_cpp(const HandedIn& file) {
    return is_cpp(file) || has_extension(file.path, ".c");
}

std::optional<CFiles> c_files_among(const Files& files) {
    Files units = files_where(files, is_c_or_cpp);
    const auto is_nearer = [&](const HandedIn& file) {
        return std::ranges::all_of(units,
                                   [&](const HandedIn& unit) { return file.remoteness < unit.remoteness; });
    };
    std::ranges::move(files_where(files_where(files, is_nearer), is_renamed_source),
                      std::back_inserter(units));
    if (units.empty()) return std::nullopt;

    SourceTree tree(files);
    const FileTest has_main = [&](const HandedIn& file) { return tree.has_main(file); };
    const bool are_few = units.size() <= most_candidates;
    if (are_few) units = tree.units_among(units);
    Files programs = units;
    if (are_few) narrow_to(programs, has_main);
    const HandedIn main = likeliest_program(programs);

    Files needed;
    tree.add_with_includes(main, needed);
    Files others = files_where(are_few ? units : Files(), [&](const HandedIn& file) {
        return file.path != main.path && is_cpp(file) == is_cpp(main) && !has_main(file) &&
               !has_a_later_copy(file, files);
    });
    // map.c goes with an included map.h, and map_old.c does not.
    std::stable_partition(others.begin(), others.end(), [&](const HandedIn& file) {
        return std::ranges::any_of(
            needed, [&](const HandedIn& one) { return stem_of(one.path) == stem_of(file.path); });
    });
    for (const HandedIn& other : others) tree.add_with_includes(other, needed);
    // A macro may name one of these.
    for (const HandedIn& file : files)
        if (has_extension(file.path, ".h .hpp") && folder_of(file.path) == folder_of(main.path))
            tree.add_with_includes(file, needed);

    const std::map<std::string, std::string> names = distinct_names(needed);
    CFiles found{{.path = main.path, .passed_over = other_versions(main, programs)}, is_cpp(main)};
    for (const HandedIn& file : needed)
        found.program.files.push_back({names.at(file.path), with_includes_renamed(tree, file, names),
                                       file.path, whole_content(file, most_source_bytes)});
    for (const HandedIn& other : others)
        if (names.contains(other.path)) found.other_units.push_back(names.at(other.path));
    return found;
}

}  // namespace mazewalk
