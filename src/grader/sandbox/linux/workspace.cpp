#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <tuple>

#include "grader/sandbox/sandbox.hpp"
#include "support/format.hpp"
#include "support/os/scratch.hpp"

namespace mazewalk::sandbox {
namespace {

// A range that neither distributions nor systemd hand out, and that containers still map.
constexpr unsigned first_user = 60706;
constexpr unsigned last_user = 61183;

/// An abstract socket is a lock that leaves no file, ends with us, and holds against other graders.
std::pair<unsigned, os::Descriptor> lease_user() {
    for (unsigned user = first_user; user <= last_user; ++user) {
        os::Descriptor lease(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
        sockaddr_un address = {AF_UNIX, {}};
        formatted("mazewalk-user-{}", user).copy(address.sun_path + 1, sizeof address.sun_path - 1);
        if (bind(lease.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0)
            return {user, std::move(lease)};
    }
    throw Error("no user id is free for the sandbox; lower --jobs");
}

}  // namespace

Workspace::Workspace(const Host& host, Author author) : host_(host), author_(author) {
    if (geteuid() == 0 && host.isolation() != Isolation::none) std::tie(user_, user_lease_) = lease_user();
    path_ = os::make_temporary_folder(host.folder());
    if (!user_ || (chown(path_.c_str(), 0, *user_) == 0 && chmod(path_.c_str(), 0750) == 0)) return;
    // Root in name only, as in a user namespace with one id: there is no other user to be.
    user_.reset();
}

Workspace::~Workspace() {
    os::remove_tree(path_);
}

os::Path Workspace::make_folder(const std::string& name, bool for_sandbox) const {
    os::Path folder = path_ / name;
    os::make_new_folder(folder, 0755);
    if (for_sandbox) hand_over(folder);
    return folder;
}

os::Path Workspace::make_scratch() const {
    os::Path folder = os::make_temporary_folder(path_);
    hand_over(folder);
    return folder;
}

void Workspace::hand_over(const os::Path& folder) const {
    if (user_ && chown(folder.c_str(), *user_, *user_) != 0)
        throw os::system_error("cannot give a scratch folder to the sandbox's user");
}

}  // namespace mazewalk::sandbox
