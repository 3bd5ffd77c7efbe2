// Stands in for sandbox/linux where that cannot be built. No Host can exist, so nothing else is reached.

#include <cstdlib>

#include "grader/sandbox/sandbox.hpp"

namespace mazewalk::sandbox {

Host::Host(std::optional<Isolation>, const std::vector<os::Path>&) {
    throw Error(
        "running students' programs needs Linux's seccomp and process limits, which this build lacks; run it "
        "on Linux, or compare "
        "one output with 'mazewalk check'");
}
Host::~Host() = default;

Workspace::Workspace(const Host& host, Author author) : host_(host), author_(author) {}
Workspace::~Workspace() = default;
os::Path Workspace::make_folder(const std::string&, bool) const {
    std::abort();
}
os::Path Workspace::make_scratch() const {
    std::abort();
}

Sandbox::Sandbox(const Workspace&, const os::Path&, bool) {}
Sandbox::~Sandbox() = default;
RunResult Sandbox::run(const RunRequest&, const Answerer&) {
    std::abort();
}

bool is_run_by_a_submission() {
    return false;
}

void supervise() {
    std::abort();
}

}  // namespace mazewalk::sandbox
