#include "submission/class_list.hpp"

#include <algorithm>

#include "submission/class_entries.hpp"
#include "submission/exports.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using Entries = std::vector<ClassEntry>;

struct HandIns {
    std::vector<std::function<Files()>> parts;
    bool late = false;
};
using Roll = std::map<Student, HandIns>;

bool is_metadata(const ClassEntry& entry) {
    return entry.name.starts_with("submission_metadata.");
}

/// Zipping a class's folder puts that folder around it. One student's folder holds a program instead.
bool wraps_a_class(const ClassEntry& folder, const Entries& inside) {
    const auto is_program = [](const ClassEntry& entry) {
        return !entry.children &&
               (starts_with_any_case(entry.name, "a1") || starts_with_any_case(entry.name, "main."));
    };
    const auto could_be_student = [](const ClassEntry& entry) {
        return entry.children || extension_of(entry.name) == ".zip" || extension_of(entry.name) == ".c";
    };
    const auto is_from_export = [](const ClassEntry& entry) {
        return is_metadata(entry) || parse_canvas_name(entry.name);
    };
    return folder.name == "." || folder.name.ends_with("_export") ||
           std::ranges::any_of(inside, is_from_export) ||
           (std::ranges::none_of(inside, is_program) && std::ranges::count_if(inside, could_be_student) > 1);
}

Entries unwrapped(Entries entries) {
    if (entries.size() != 1 || !entries[0].children) return entries;
    Entries inside = entries[0].children();
    if (wraps_a_class(entries[0], inside))
        return entries[0].name == "." ? unwrapped(std::move(inside)) : inside;
    if (inside.size() != 1 || !inside[0].children) return entries;
    Entries innermost = inside[0].children();
    return wraps_a_class(inside[0], innermost) ? innermost : entries;
}

std::function<Files()> renamed(const ClassEntry& entry, const std::string& name) {
    return [list = entry.files, name] {
        Files files = list();
        for (HandedIn& file : files) file.path = name;
        return files;
    };
}

Roll roll_of(const Entries& entries) {
    std::map<std::string, std::vector<Student>> submitters;
    if (const auto metadata = std::ranges::find(entries, gradescope_metadata, &ClassEntry::name);
        metadata != entries.end())
        submitters = parse_gradescope_metadata(metadata->files().at(0).read(SIZE_MAX >> 32));
    Roll roll;
    for (const auto& [folder, students] : submitters)
        for (const Student& student : students) roll[student];  // Also those whose folder is missing.

    for (const ClassEntry& entry : entries) {
        if (is_metadata(entry)) continue;
        if (const auto known = submitters.find(entry.name);
            known != submitters.end() && !known->second.empty()) {
            for (const Student& student : known->second) roll[student].parts.push_back(entry.files);
        } else if (const std::optional<CanvasFile> canvas = parse_canvas_name(entry.name)) {
            roll[canvas->student].parts.push_back(entry.children ? entry.files
                                                                 : renamed(entry, canvas->original_name));
            roll[canvas->student].late |= canvas->late;
        } else {
            roll[{entry.children ? entry.name : entry.name.substr(0, entry.name.rfind('.'))}].parts.push_back(
                entry.files);
        }
    }
    return roll;
}

}  // namespace

std::vector<Submission> class_list(const os::Path& download, std::vector<std::string>& warnings) {
    const Roll roll = roll_of(unwrapped(entries_of_download(download, warnings)));
    if (roll.empty())
        throw Error(
            formatted("--class {} holds no submissions; give a folder or zip with an entry for each student",
                      download.string()));
    std::map<std::string_view, int> bearers;
    for (const auto& [student, hand_ins] : roll) ++bearers[student.name];

    std::vector<Submission> submissions;
    for (const auto& [student, hand_ins] : roll) {
        const auto all_files = [parts = hand_ins.parts] {
            Files files;
            for (const auto& part : parts) std::ranges::move(part(), std::back_inserter(files));
            return files;
        };
        const bool has_namesake = bearers[student.name] > 1 && !student.id.empty();
        submissions.push_back({has_namesake ? formatted("{} ({})", student.name, student.id) : student.name,
                               all_files, student.id, hand_ins.late});
    }
    return submissions;
}

std::vector<Submission> shard_of(std::vector<Submission> all, std::size_t index, std::size_t count) {
    const auto boundary = [&](std::size_t shards) {
        return std::make_move_iterator(all.begin() +
                                       static_cast<std::ptrdiff_t>(all.size() * shards / count));
    };
    return {boundary(index - 1), boundary(index)};
}

}  // namespace mazewalk
