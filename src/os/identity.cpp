#include "os/identity.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "support/text.hpp"

namespace mazewalk::os {
namespace {

Identity identity_in(const struct stat& status) {
    return {static_cast<std::uint64_t>(status.st_dev), static_cast<std::uint64_t>(status.st_ino),
            S_ISREG(status.st_mode), S_ISCHR(status.st_mode)};
}

}  // namespace

std::optional<Identity> identity_of(const std::filesystem::path& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 ? std::optional(identity_in(status)) : std::nullopt;
}

std::optional<Identity> identity_of(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 ? std::optional(identity_in(status)) : std::nullopt;
}

std::optional<int> stream_named(const std::filesystem::path& path) {
    if (path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
    if (path == "/dev/stderr") return STDERR_FILENO;
    if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return std::nullopt;
    const std::int64_t number = parse_integer(path.filename().string()).value_or(-1);
    return number >= 0 && number <= INT32_MAX ? std::optional(static_cast<int>(number)) : std::nullopt;
}

}  // namespace mazewalk::os
