#include "submission/claims.hpp"

#include <algorithm>

namespace mazewalk {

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

}  // namespace mazewalk
