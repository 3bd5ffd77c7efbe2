#include "grader/intake/plain_entries.hpp"

#include <algorithm>
#include <set>

#include "grader/intake/archives.hpp"
#include "support/names.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

bool is_packed(const DownloadEntry& entry) {
    return entry.is_folder || is_archive(entry.name);
}

std::string student_named_by(const DownloadEntry& entry) {
    const std::string& name = entry.name;
    if (entry.is_folder) return name;
    const std::string stem = name.substr(0, name.rfind('.'));
    return has_extension(stem, ".tar") ? stem.substr(0, stem.rfind('.')) : stem;
}

bool is_called_a_handout(const DownloadEntry& entry) {
    const std::vector<std::string> words = name_words(student_named_by(entry));
    return std::ranges::count(words, "handout") + std::ranges::count(words, "readme") > 0;
}

bool is_own_output(const DownloadEntry& entry, const FileSense& sense) {
    if (!entry.is_folder) return sense.is_own_report(entry);
    const Entries inside = entry.children();
    return !inside.empty() && std::ranges::all_of(inside, [&](const DownloadEntry& inner) {
        return !inner.is_folder && sense.is_own_report(inner);
    });
}

}  // namespace

Entries without_own_output(Entries entries, const FileSense& sense) {
    std::erase_if(entries, [&](const DownloadEntry& entry) { return is_own_output(entry, sense); });
    return entries;
}

HandIns students_by_entry(const Entries& entries, const FileSense& sense) {
    std::set<std::string> students;
    std::set<std::string> skeletons;
    bool has_loose_programs = false;
    for (const DownloadEntry& entry : entries) {
        const ProgramSign sign = is_packed(entry) ? ProgramSign::none : sense.program_sign(entry);
        if (is_packed(entry) ? is_called_a_handout(entry) : sign == ProgramSign::none) continue;
        const bool is_skeleton = sign == ProgramSign::usual || is_called_a_handout(entry);
        (is_skeleton ? skeletons : students).insert(student_named_by(entry));
        has_loose_programs = has_loose_programs || (!is_skeleton && !is_packed(entry));
    }
    // Beside folders, a loose a1.c is the one that was handed out.
    if (has_loose_programs || students.empty()) students.merge(skeletons);
    HandIns hand_ins;
    for (const DownloadEntry& entry : entries)
        if (const std::string student = student_named_by(entry); students.contains(student))
            hand_ins.push_back({entry.name, {student}, entry.is_folder ? "" : entry.name});
    return hand_ins;
}

bool holds_a_program(const DownloadEntry& entry, const FileSense& sense) {
    if (!is_packed(entry)) return sense.program_sign(entry) > ProgramSign::part;
    try {
        return std::ranges::any_of(with_archives_opened(entry.files()).files, [&](const HandedIn& file) {
            return holds_a_program({std::string(file_name(file.path)), false, [&] { return Files{file}; }},
                                   sense);
        });
    } catch (const Unmarkable&) {
        return true;
    }
}

const DownloadEntry& entry_named(const Entries& entries, const std::string& name) {
    return *std::ranges::lower_bound(entries, name, {}, &DownloadEntry::name);
}

}  // namespace mazewalk
