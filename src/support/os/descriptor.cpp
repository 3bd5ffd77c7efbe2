#include "support/os/descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "support/format.hpp"

namespace mazewalk::os {
namespace {

/// Some callers hand us a pipe that does not block; wait for it as if it did.
bool worth_retrying(int descriptor, short event) {
    if (errno != EAGAIN) return errno == EINTR;
    pollfd waiting{descriptor, event, 0};
    poll(&waiting, 1, -1);
    return true;
}

}  // namespace

bool Descriptor::close() {
    return number_ < 0 || ::close(std::exchange(number_, -1)) == 0;
}

Error system_error(std::string_view action) {
    const char* cause = std::strerror(errno);
    return Error{formatted("{}: {}", action, cause)};
}

std::size_t read_some(int descriptor, std::span<char> buffer, std::string_view name) {
    while (true) {
        const ssize_t count = read(descriptor, buffer.data(), buffer.size());
        if (count >= 0) return static_cast<std::size_t>(count);
        if (!worth_retrying(descriptor, POLLIN)) throw system_error(formatted("cannot read {}", name));
    }
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (!worth_retrying(descriptor, POLLOUT))
            return false;
    }
    return true;
}

}  // namespace mazewalk::os
