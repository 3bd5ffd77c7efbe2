#include "grader/intake/claims.hpp"

#include <algorithm>

namespace mazewalk {
namespace {

/// Those of the students whose entries could not just as well be parts of one program.
HandIns separate_students(const Entries& entries, bool needs_a_program, const FileSense& sense) {
    needs_a_program = needs_a_program || std::ranges::any_of(entries, [&](const DownloadEntry& entry) {
                          return entry.name == "src" ||
                                 (!entry.children && sense.program_sign(entry) == ProgramSign::usual);
                      });
    HandIns students = students_by_entry(entries, sense);
    std::erase_if(students, [&](const HandIn& hand_in) {
        const DownloadEntry& entry = entry_named(entries, hand_in.entry);
        if (entry.children) return entry.name == "src" || (needs_a_program && !holds_a_program(entry, sense));
        const ProgramSign sign = sense.program_sign(entry);
        return sign != ProgramSign::named && (needs_a_program || sign != ProgramSign::perhaps);
    });
    return students;
}

}  // namespace

std::vector<Claim> claims_on(const Entries& entries, const LayoutWish& layout, const FileSense& sense) {
    std::vector<Claim> claims;
    for (const Platform* platform : platforms) {
        if (layout && layout != platform->name) continue;
        HandIns hand_ins = platform->read_download(entries);
        // Test files such as level_1_2_in.txt make no class.
        const auto is_evidence = [&](const HandIn& hand_in) {
            return layout || !platform->is_easily_mimicked ||
                   holds_a_program(entry_named(entries, hand_in.entry), sense);
        };
        if (std::ranges::any_of(hand_ins, is_evidence)) claims.push_back({platform, std::move(hand_ins)});
    }
    std::ranges::stable_sort(claims, std::greater(),
                             [](const Claim& claim) { return entries_of(claim.hand_ins).size(); });
    return claims;
}

std::map<Student, Names> entries_by_student(const HandIns& hand_ins) {
    std::map<Student, Names> entries;
    for (const HandIn& hand_in : hand_ins)
        if (!hand_in.student.name.empty()) entries[hand_in.student].insert(hand_in.entry);
    return entries;
}

Names entries_of(const HandIns& hand_ins) {
    Names names;
    for (const HandIn& hand_in : hand_ins) names.insert(hand_in.entry);
    return names;
}

Entries all_but(Entries entries, const HandIns& hand_ins) {
    const Names taken = entries_of(hand_ins);
    std::erase_if(entries, [&](const DownloadEntry& entry) { return taken.contains(entry.name); });
    return entries;
}

std::optional<Entries> class_within(Entries entries, const LayoutWish& layout, const FileSense& sense,
                                    Names& strays) {
    constexpr int most_wrappers = 8;
    for (int depth = 0; depth < most_wrappers; ++depth) {
        entries = without_own_output(std::move(entries), sense);
        if (!claims_on(entries, layout, sense).empty() ||
            entries_by_student(separate_students(entries, false, sense)).size() > 1)
            return depth > 0 ? std::optional(std::move(entries)) : std::nullopt;
        const HandIns students = students_by_entry(entries, sense);
        if (students.size() != 1 || !entry_named(entries, students[0].entry).children) break;
        for (const DownloadEntry& stray : all_but(entries, students)) strays.insert(stray.name);
        entries = entry_named(entries, students[0].entry).children();
    }
    return std::nullopt;
}

HandIns students_inside(const DownloadEntry& entry, const FileSense& sense) {
    constexpr std::size_t most_opened = 30;
    HandIns most;
    const auto consider = [&](const HandIns& students) {
        if (entries_by_student(students).size() >= entries_by_student(most).size()) most = students;
    };
    Entries packed = {entry};
    for (std::size_t next = 0; next < std::min(packed.size(), most_opened) && entry.children; ++next) {
        const Entries inside = without_own_output(packed[next].children(), sense);
        consider(separate_students(inside, true, sense));
        try {
            for (const Claim& claim : claims_on(inside, std::nullopt, sense)) consider(claim.hand_ins);
        } catch (const Error&) {
            continue;  // What is inside one student's entry must not stop the others.
        }
        std::ranges::copy_if(inside, std::back_inserter(packed),
                             [](const DownloadEntry& inner) { return inner.children != nullptr; });
    }
    return most;
}

}  // namespace mazewalk
