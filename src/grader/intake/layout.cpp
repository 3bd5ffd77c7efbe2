#include <algorithm>

#include "grader/intake/claims.hpp"
#include "grader/intake/class_list.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::string some_of(const Names& names, std::size_t most = 3) {
    std::vector<std::string> shown;
    for (const std::string& name : names)
        if (shown.size() < most) shown.push_back(abridged(name, 100));
    if (names.size() > most) shown.push_back(formatted("{} more", names.size() - most));
    return joined_with_and(shown);
}

/// As in "2 students (ada and ben)".
std::string students_text(const HandIns& hand_ins) {
    const auto students = entries_by_student(hand_ins);
    Names names;
    for (const auto& [student, entries] : students) names.insert(student.name);
    return formatted("{} ({})", counted(std::ssize(students), "student"), some_of(names));
}

class LayoutReader {
public:
    LayoutReader(const LayoutWish& layout, const FileSense& sense, std::vector<std::string>& warnings)
        : layout_(layout), sense_(sense), warnings_(warnings) {}

    ClassReading read(Entries top) {
        Names strays;
        std::optional<Entries> inner = class_within(top, layout_, sense_, strays);
        if (!inner) strays.clear();
        ClassReading reading{.entries =
                                 without_own_output(inner ? std::move(*inner) : std::move(top), sense_)};
        if (!read_as_a_platforms(reading)) {
            reading.hand_ins = students_by_entry(reading.entries, sense_);
            check_for_classes_inside(reading.entries, reading.hand_ins,
                                     entries_by_student(reading.hand_ins).size());
        }
        for (const DownloadEntry& stray : all_but(reading.entries, reading.hand_ins))
            strays.insert(stray.name);
        if (!strays.empty())
            warnings_.push_back("passed over as no student's work: " + some_of(strays, SIZE_MAX));
        return reading;
    }

private:
    void check_for_classes_inside(const Entries& entries, const HandIns& hand_ins, std::size_t class_size) {
        for (const HandIn& hand_in : hand_ins) {
            const HandIns inner = students_inside(entry_named(entries, hand_in.entry), sense_);
            const std::size_t count = entries_by_student(inner).size();
            const std::string name = abridged(hand_in.entry, 100);
            // So many entries are a class, and one student's folder must not stop it.
            constexpr std::size_t sure_class_size = 10;
            if (!layout_ && class_size < sure_class_size && count > std::max<std::size_t>(class_size, 2))
                throw Error(
                    formatted("it can be read in two ways: {0} is one student, or it holds {1}; give --class "
                              "{0} alone, or pass --layout {2}",
                              name, students_text(inner), plain_layout));
            if (count > 1) doubt(hand_in.student, formatted("{} may hold {}", name, students_text(inner)));
        }
    }

    void doubt(const Student& student, std::string_view reason) {
        warnings_.push_back(
            formatted("{} is marked as one student, but {}", abridged(student.name, 100), reason));
    }

    /// Names that only look like the platform's would join other people's programs.
    void check_for_joined_programs(const ClassReading& reading) {
        std::map<Student, Names> programs;
        std::set<Student> with_named_programs;
        for (const HandIn& hand_in : reading.hand_ins) {
            DownloadEntry entry = entry_named(reading.entries, hand_in.entry);
            if (entry.children || hand_in.is_superseded) continue;
            entry.name = hand_in.name;
            const ProgramSign sign = sense_.program_sign(entry);
            if (sign >= ProgramSign::usual) programs[hand_in.student].insert(hand_in.entry);
            if (sign == ProgramSign::named) with_named_programs.insert(hand_in.student);
        }
        for (const Student& student : with_named_programs)
            if (programs[student].size() > 1)
                doubt(student, some_of(programs[student]) + " are each a program");
    }

    /// Whether it makes few students of many programs, as it would of `a1_2025_1001_ada.c` and its like.
    bool is_mimicked(const Claim& claim, const Entries& entries) const {
        std::map<Student, std::size_t> programs;
        std::map<std::string, Names> names_by_id;
        Names names;
        for (const HandIn& hand_in : claim.hand_ins) {
            programs[hand_in.student] += holds_a_program(entry_named(entries, hand_in.entry), sense_) ? 1 : 0;
            names_by_id[hand_in.student.id].insert(hand_in.student.name);
            names.insert(hand_in.student.name);
        }
        std::size_t most = 0;
        for (const auto& [student, count] : programs) most = std::max(most, count);
        const bool shares_ids = names_by_id.size() < programs.size();
        return most > 1 && (shares_ids || names.size() == 1 || (names.size() == 2 && most > 2));
    }

    /// The students whom the platform does not explain. Beside its names, only a program makes one.
    HandIns others_beside(const Claim& claim, const Entries& entries) const {
        const Entries rest = all_but(entries, claim.hand_ins);
        HandIns others = students_by_entry(rest, sense_);
        Names with_programs;
        for (const HandIn& other : others) {
            const DownloadEntry& entry = entry_named(rest, other.entry);
            if (holds_a_program(entry, sense_) &&
                (entry.children || sense_.program_sign(entry) != ProgramSign::usual))
                with_programs.insert(other.student.name);
        }
        std::erase_if(others,
                      [&](const HandIn& other) { return !with_programs.contains(other.student.name); });
        return others;
    }

    void refuse_two_readings(const std::vector<Claim>& claims, const Entries& entries,
                             const HandIns& others) const {
        const Claim& best = claims[0];
        const auto refuse = [&](std::string_view layout, const HandIns& hand_ins) {
            throw Error(
                formatted("it can be read in two ways: as {0}, with {1}{2}, or as {3}, with {4}; pass "
                          "--layout {0} or --layout {3}, and --list to see the students",
                          best.platform->name, students_text(best.hand_ins),
                          others.empty() ? "" : formatted(" but not {}", some_of(entries_of(others))), layout,
                          students_text(hand_ins)));
        };
        const Names unexplained = entries_of(others);
        for (const Claim& rival : std::span(claims).subspan(1))
            if ((best.platform->is_easily_mimicked && entries_by_student(rival.hand_ins).size() > 1) ||
                std::ranges::any_of(rival.hand_ins,
                                    [&](const HandIn& one) { return unexplained.contains(one.entry); }))
                refuse(rival.platform->name, rival.hand_ins);
        // Where each student has one entry, both readings mark the same files.
        const bool joins = std::ranges::any_of(entries_by_student(best.hand_ins),
                                               [](const auto& student) { return student.second.size() > 1; });
        if ((joins && !others.empty()) || (best.platform->is_easily_mimicked && is_mimicked(best, entries)))
            refuse(plain_layout, students_by_entry(entries, sense_));
    }

    bool read_as_a_platforms(ClassReading& reading) {
        std::vector<Claim> claims = claims_on(reading.entries, layout_, sense_);
        if (claims.empty() && layout_ && layout_ != plain_layout)
            throw Error(formatted("it has no name that {} would write; leave out --layout", *layout_));
        if (claims.empty()) return false;
        const HandIns others = others_beside(claims[0], reading.entries);
        const Platform& platform = *claims[0].platform;
        if (!layout_) refuse_two_readings(claims, reading.entries, others);
        if (!layout_ && platform.is_easily_mimicked && others.size() >= claims[0].hand_ins.size())
            return false;
        reading.platform = &platform;
        reading.hand_ins = std::move(claims[0].hand_ins);
        if (platform.is_easily_mimicked) check_for_joined_programs(reading);
        HandIns unsure = others;
        // A wrapping folder such as lab_1_2025_export has the shape of Canvas's names.
        std::ranges::copy_if(reading.hand_ins, std::back_inserter(unsure), [&](const HandIn& hand_in) {
            return platform.is_easily_mimicked && entry_named(reading.entries, hand_in.entry).is_folder;
        });
        reading.hand_ins.insert(reading.hand_ins.end(), others.begin(), others.end());
        check_for_classes_inside(reading.entries, unsure, entries_by_student(reading.hand_ins).size());
        if (!others.empty())
            warnings_.push_back(
                formatted("not named as by {}, and so each marked as a student without an id: {}",
                          platform.name, some_of(entries_of(others), SIZE_MAX)));
        return true;
    }

    const LayoutWish& layout_;
    const FileSense& sense_;
    std::vector<std::string>& warnings_;
};

}  // namespace

ClassReading read_class(Entries top, const LayoutWish& layout, const FileSense& sense,
                        std::vector<std::string>& warnings) {
    return LayoutReader(layout, sense, warnings).read(std::move(top));
}

}  // namespace mazewalk
