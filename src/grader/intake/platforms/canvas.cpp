#include <algorithm>
#include <map>

#include "grader/intake/platform.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

struct CanvasFile {
    HandIn hand_in;
    const DownloadEntry* entry = nullptr;
    std::int64_t attachment = 0;  ///< A later upload's is greater.
};

/// `name_[LATE_]user_attachment_original`, or `[LATE_]anon_code_...`, or with `text.html` or `link.html`
/// after the user.
std::optional<CanvasFile> canvas_file(const DownloadEntry& entry) {
    const std::string& name = entry.name;
    const std::vector<std::string_view> parts = split_words(name, "_");
    const auto offset = [&](std::size_t part) {
        return static_cast<std::size_t>(parts[part].data() - name.data());
    };
    for (std::size_t id = 1; id + 1 < parts.size(); ++id) {
        const bool is_upload = id + 2 < parts.size() && is_number(parts[id + 1]);
        const bool is_page =
            id + 2 == parts.size() && (parts[id + 1] == "text.html" || parts[id + 1] == "link.html");
        const bool anonymous = parts[id - 1] == "anon";
        if (!(anonymous || is_number(parts[id])) || !(is_upload || is_page)) continue;
        const bool late = id > 1 && lowered(parts[anonymous ? 0 : id - 1]) == "late";
        const std::string who =
            anonymous ? formatted("anon_{}", parts[id]) : name.substr(0, offset(late ? id - 1 : id) - 1);
        return CanvasFile{{.entry = name,
                           .student = {who, std::string(parts[id])},
                           .name = name.substr(offset(is_upload ? id + 2 : id + 1)),
                           .late = late},
                          &entry,
                          parse_integer(parts[id + 1]).value_or(0)};
    }
    return std::nullopt;
}

/// Canvas puts `-1` to `-7`, and after that a UUID, before the extension of a name that the student has used
/// before. Its older versions count on, and put it before the last extension only.
std::string name_without_count(const std::string& name) {
    constexpr std::size_t uuid_size = 36;
    const std::size_t last_dot = std::min(name.rfind('.'), name.size());
    for (const std::size_t dot : {last_dot, std::min(name.rfind('.', last_dot - 1), last_dot)}) {
        const std::string stem = name.substr(0, dot);
        const std::string_view tail =
            std::string_view(stem).substr(stem.size() - std::min(stem.size(), uuid_size + 1));
        const bool has_uuid = stem.size() > uuid_size + 1 && tail.starts_with('-') &&
                              std::ranges::count(tail, '-') == 5 &&
                              tail.find_first_not_of("-0123456789abcdef") == std::string_view::npos;
        const std::size_t dash = has_uuid ? stem.size() - tail.size() : stem.rfind('-');
        if (dash == std::string::npos || dash == 0) continue;
        if (has_uuid || (stem.size() - dash <= 3 && is_number(stem.substr(dash + 1))))
            return stem.substr(0, dash) + name.substr(dot);
    }
    return name;
}

/// Gives one student's files back the names by which they include each other.
void restore_names(std::vector<CanvasFile>& files) {
    constexpr std::size_t most_bytes_searched = 256 << 10;
    const auto is_named_in_the_code = [&](const CanvasFile& file) {
        return std::ranges::any_of(files, [&](const CanvasFile& other) {
            return &other != &file && !is_document(other.hand_in.name) &&
                   contains(other.entry->start(most_bytes_searched), file.hand_in.name + '"');
        });
    };
    std::ranges::stable_sort(files, std::greater(), &CanvasFile::attachment);
    std::vector<std::string> taken;
    for (CanvasFile& file : files) {
        std::string plain = name_without_count(file.hand_in.name);
        if (plain != file.hand_in.name && is_named_in_the_code(file)) plain = file.hand_in.name;
        // The order of the uploads counts, whatever a browser's numbers say.
        std::string original = as_a_copy(plain).original;
        file.hand_in.is_superseded = std::ranges::count(taken, original) > 0;
        file.hand_in.name = file.hand_in.is_superseded ? file.hand_in.entry : plain;
        taken.push_back(std::move(original));
    }
}

HandIns read_canvas_download(const Entries& entries) {
    std::map<Student, std::vector<CanvasFile>> by_student;
    for (const DownloadEntry& entry : entries)
        if (const std::optional<CanvasFile> file = canvas_file(entry))
            by_student[file->hand_in.student].push_back(*file);
    HandIns hand_ins;
    for (auto& [student, files] : by_student) {
        // Canvas writes no folders. Several may be students' archives, unpacked; one is a teacher's own.
        if (by_student.size() == 1 && files.size() == 1 && files[0].entry->is_folder) break;
        restore_names(files);
        for (CanvasFile& file : files) hand_ins.push_back(std::move(file.hand_in));
    }
    return hand_ins;
}

std::optional<Gradebook> read_canvas_gradebook(const Table& table) {
    const TableRow& header = table.header;
    const auto id = header.find("ID");
    const auto name = header.find("Student") ? header.find("Student") : header.find("LastName");
    if (!id || !name) return std::nullopt;
    Gradebook book;
    TableRow points;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const TableRow& row = table.rows[i];
        if (row[id].empty() && row.find("Points Possible")) points = row;
        if (row[id].empty()) continue;
        book.rows.push_back({i, {}, formatted("{} {}", row[name], row[header.find("FirstName")])});
        for (const auto column : {id, header.find("SIS User ID"), header.find("SIS Login ID")})
            book.rows.back().ids.emplace_back(row[column]);
        // Canvas exports no groups with its gradebook, but a teacher may add the column.
        for (const char* heading : {"Group", "Group Name"})
            book.rows.back().groups.emplace_back(row[header.find(heading)]);
    }
    for (std::size_t i = 0; i < header.cells.size(); ++i) {
        const std::string_view heading = header[i];
        const std::size_t opening = heading.rfind(" (");
        const std::optional<std::int64_t> most = hundredths_in(points[i]);
        // A total's heading may end in a year, and its points are "(read only)".
        if (opening != std::string_view::npos && heading.ends_with(')') && (most || points[i].empty()) &&
            is_number(heading.substr(opening + 2, heading.size() - opening - 3)))
            book.columns.push_back({i, std::string(heading.substr(0, opening)), most});
    }
    return book;
}

}  // namespace

const Platform canvas_platform = {"canvas", read_canvas_download, read_canvas_gradebook, true};

}  // namespace mazewalk
