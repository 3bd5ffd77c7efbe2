#include "grader/intake/class_list.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

struct Piece {
    HandIn hand_in;
    DownloadEntry entry;
    int attempts_back = 0;
};

Files files_of(const Piece& piece) {
    Files files = piece.entry.files();
    for (HandedIn& file : files) {
        if (!piece.entry.is_folder)
            file.path = piece.hand_in.name.empty() ? piece.entry.name : piece.hand_in.name;
        else if (!piece.hand_in.name.empty())
            file.path.insert(0, piece.hand_in.name + '/');
        file.remoteness.attempts_back = piece.attempts_back + (piece.hand_in.is_superseded ? 1 : 0);
    }
    return files;
}

/// The pieces are in order, the last attempt first. Some hand in one file at a time, so an earlier attempt's
/// file stays until a later one has its name.
Files files_of(const std::vector<Piece>& pieces) {
    Files files;
    std::map<std::string, int> newest_by_name;
    std::set<std::string> paths;
    for (const Piece& piece : pieces) {
        for (HandedIn& file : files_of(piece)) {
            const std::string name = lowered(file_name(file.path));
            if (newest_by_name.try_emplace(name, piece.attempts_back).first->second < piece.attempts_back)
                continue;
            if (piece.attempts_back > 0) file.path.insert(0, piece.hand_in.attempt.name + '/');
            if (file.flaw.empty() && !paths.insert(file.path).second)
                file.path.insert(0, piece.entry.name + '/');
            files.push_back(std::move(file));
        }
    }
    return files;
}

Submission submission_of(const Student& student, const HandIns& hand_ins, const Entries& entries) {
    std::vector<Attempt> attempts;
    for (const HandIn& hand_in : hand_ins)
        if (std::ranges::count(attempts, hand_in.attempt) == 0) attempts.push_back(hand_in.attempt);
    std::ranges::stable_sort(attempts, std::greater(), &Attempt::order);
    // Attempts that cannot be put in order all count, so that no guess chooses among their programs.
    const bool is_ordered = attempts.back().order.has_value();

    Submission submission{.label = student.name, .student = student};
    std::vector<Piece> pieces;
    for (const HandIn& hand_in : hand_ins) {
        submission.late = submission.late || hand_in.late;
        const auto back = std::ranges::find(attempts, hand_in.attempt) - attempts.begin();
        if (!hand_in.is_receipt && !hand_in.entry.empty())
            pieces.push_back(
                {hand_in, entry_named(entries, hand_in.entry), is_ordered ? static_cast<int>(back) : 0});
    }
    std::ranges::stable_sort(pieces, {}, &Piece::attempts_back);
    submission.list_files = [pieces] { return files_of(pieces); };
    if (is_ordered && attempts.size() > 1)
        for (const Attempt& attempt : attempts) submission.attempts.push_back(attempt.name);
    return submission;
}

/// Loose programs may all need a header that lies beside them.
void add_neighbours(Submission& submission, const std::shared_ptr<const Entries>& entries,
                    const FileSense& sense) {
    const FindNeighbour find = [=](const std::string& path) -> std::optional<HandedIn> {
        const auto entry = std::ranges::find(*entries, path, &DownloadEntry::name);
        if (entry == entries->end() || entry->children || sense.program_sign(*entry) > ProgramSign::part)
            return std::nullopt;
        return entry->files().back();
    };
    submission.list_files = [=, own = submission.list_files] {
        const Files files = own();
        return files.size() == 1 ? sense.with_neighbours(files[0], find) : files;
    };
}

}  // namespace

ClassList class_list(const os::Path& download, const std::optional<std::string>& layout,
                     const FileSense& sense, std::vector<std::string>& warnings) {
    Entries top = entries_of_download(download, warnings);
    ClassReading reading;
    try {
        reading = read_class(std::move(top), layout, sense, warnings);
    } catch (const Error& error) {
        throw Error(formatted("--class {}: {}", download.string(), error.what()));
    }
    std::map<Student, HandIns> roll;
    for (const HandIn& hand_in : reading.hand_ins)
        if (!hand_in.student.name.empty()) roll[hand_in.student].push_back(hand_in);
    if (roll.empty())
        throw Error(
            formatted("--class {} holds no submissions; give a folder or zip with an entry for each student",
                      download.string()));

    std::map<std::string_view, int> bearers;
    for (const auto& [student, hand_ins] : roll) ++bearers[student.name];
    ClassList list{reading.platform};
    const auto entries = std::make_shared<const Entries>(reading.entries);
    for (const auto& [student, hand_ins] : roll) {
        list.submissions.push_back(submission_of(student, hand_ins, reading.entries));
        if (reading.platform == nullptr && !entry_named(*entries, hand_ins[0].entry).children)
            add_neighbours(list.submissions.back(), entries, sense);
        if (bearers[student.name] > 1 && !student.id.empty())
            list.submissions.back().label = formatted("{} ({})", student.name, student.id);
    }
    return list;
}

}  // namespace mazewalk
