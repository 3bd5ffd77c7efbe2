#include "grader/intake/archives.hpp"

#include <algorithm>
#include <map>

#include "support/format.hpp"
#include "support/unicode.hpp"

namespace mazewalk {

namespace {

/// Beside `a1 (1).c`, the file `a1.c` is an earlier attempt.
void set_back_earlier_copies(Files& files) {
    std::map<std::string, int> last_copies;
    for (const HandedIn& file : files) {
        const auto [original, number] = as_a_copy(file.path);
        last_copies[original] = std::max(last_copies[original], number);
    }
    for (HandedIn& file : files)
        if (const auto [original, number] = as_a_copy(file.path); number < last_copies[original])
            ++file.remoteness.attempts_back;
}

}  // namespace

bool is_archive(std::string_view path) {
    return has_extension(path,
                         ".zip .7z .rar .tar .tgz .gz .tbz .tbz2 .bz2 .txz .xz .lzma .lz .tzst .zst .lz4 .z");
}

Unpacked unpack(const HandedIn& archive, Allowance& allowance) {
    const std::string bytes = archive.read(most_archive_bytes + 1);
    if (bytes.empty()) return {.flaw = "is empty"};
    if (std::ssize(bytes) > most_archive_bytes)
        return {.flaw = formatted("is over the limit of {} MiB", most_archive_bytes >> 20)};
    return unpack_bytes(bytes, allowance);
}

Opened with_archives_opened(Files files) {
    constexpr std::size_t most_unread_named = 10;
    int archives_left = 20;
    Allowance allowance = students_allowance;
    Opened opened;
    set_back_earlier_copies(files);
    // The list grows as it is read, so the outer archives are the first to be opened.
    for (std::size_t next = 0; next < files.size(); ++next) {
        HandedIn file = std::move(files[next]);
        if (file.path.ends_with('/')) continue;
        if (file.flaw.empty() && !is_archive(file.path)) {
            opened.files.push_back(std::move(file));
            continue;
        }
        Unpacked inner = !file.flaw.empty()    ? Unpacked{.flaw = file.flaw}
                         : --archives_left < 0 ? Unpacked{.flaw = "is one archive too many"}
                                               : unpack(file, allowance);
        if (!inner.flaw.empty() && opened.unread.size() < most_unread_named)
            opened.unread.push_back(formatted("{} {}", abridged(file.path, 100), inner.flaw));
        set_back_earlier_copies(inner.files);
        for (HandedIn& member : inner.files) {
            member.path.insert(0, file.path + '/');
            member.remoteness = {file.remoteness.attempts_back + member.remoteness.attempts_back,
                                 file.remoteness.archives_deep + 1};
            files.push_back(std::move(member));
        }
    }
    return opened;
}

}  // namespace mazewalk
