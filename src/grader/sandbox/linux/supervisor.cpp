#include <fcntl.h>
#include <grp.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <csignal>

#include "grader/sandbox/linux/confinement.hpp"
#include "grader/sandbox/linux/guest.hpp"
#include "grader/sandbox/linux/wire.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "support/text.hpp"

namespace mazewalk::sandbox {
namespace {

/// The grader's first message.
struct Orders {
    explicit Orders(const Message& message)
        : isolation(static_cast<Isolation>(std::stoi(message.at(1)))),
          workspace(message.at(2)),
          scratch(message.at(3)),
          is_other_user(message.at(4) == "other"),
          is_students(message.at(5) == "student"),
          hidden(message.begin() + 6, message.end()) {}

    Isolation isolation;
    std::string workspace, scratch;
    bool is_other_user;
    bool is_students;
    std::vector<std::string> hidden;
};

void close_inherited_files() {
    std::vector<int> numbers;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd"))
        numbers.push_back(std::stoi(entry.path().filename()));
    for (const int number : numbers)
        if (number > STDERR_FILENO) close(number);
}

os::Descriptor watch_children() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    os::Descriptor watcher(signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK));
    if (!watcher) throw os::system_error("cannot watch child processes");
    return watcher;
}

/// Says what it managed, or throws if that is too little.
std::string confine_self(const Orders& orders, Surroundings& surroundings) {
    prctl(PR_SET_DUMPABLE, 0);         // Runs share our user, and must not read our memory or pipes.
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // Orphans come to us.
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    personality(ADDR_NO_RANDOMIZE);  // A program that reads stray memory should still get the same marks.
    if (orders.isolation == Isolation::none) return "";

    std::vector<std::string_view> means = {"rlimits", "seccomp"};
    if (orders.is_other_user) means.emplace_back("another user");
    if (orders.isolation == Isolation::fallback) {
        RunFence fence(orders.workspace);  // It has to look round the system while we still can.
        if (restrict_files(orders.workspace, orders.scratch, orders.hidden)) {
            means.emplace_back("Landlock");
            surroundings.fence = std::move(fence);
        } else if (!orders.is_other_user) {
            throw Error("the kernel has no Landlock, and only root can switch to another user");
        }
    }
    if (!restrict_system_calls()) throw Error("seccomp is not available");
    return join(means, ", ");
}

void empty_private_tmp(const std::string& workspace) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(private_tmp, ignored))
        if (!is_within(workspace, entry.path().native())) std::filesystem::remove_all(entry.path(), ignored);
}

std::optional<std::string> ask_grader(std::string_view output) {
    send_message(STDOUT_FILENO, {"output", std::string(output)});
    const std::optional<Message> answer = receive_message(STDIN_FILENO);
    return answer && answer->size() == 2 ? std::optional((*answer)[1]) : std::nullopt;
}

void serve() {
    close_inherited_files();
    const Orders orders(receive_message(STDIN_FILENO).value());
    // Under bubblewrap a run can name no process but its own and us, and the first process is immune.
    const bool filters_signals = orders.isolation == Isolation::fallback && !fence_holds_signals();
    Surroundings surroundings{.scratch = orders.scratch,
                              .shares_user = !orders.is_other_user,
                              .filter_required = orders.isolation != Isolation::none,
                              .has_private_tmp = orders.isolation == Isolation::bubblewrap,
                              .filter = RunFilter(orders.is_students, filters_signals),
                              .child_signals = watch_children()};
    send_message(STDOUT_FILENO, {"ready", confine_self(orders, surroundings)});
    while (const std::optional<Message> message = receive_message(STDIN_FILENO)) {
        const RunResult result = run_guest(
            decode_request(*message), message->at(0) == "dialogue" ? ask_grader : Answerer(), surroundings);
        send_message(STDOUT_FILENO, encode(result));
        if (surroundings.has_private_tmp) empty_private_tmp(orders.workspace);
    }
}

}  // namespace

bool is_run_by_a_submission() {
    std::error_code ignored;
    // A copy of mazewalk may itself be what was handed in.
    return RunFilter::marks_this_process() &&
           std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().filename() !=
               handed_in_folder;
}

void supervise() {
    try {
        serve();
    } catch (const std::exception& error) {
        os::write_all(STDERR_FILENO, error.what());
        _exit(1);
    }
    _exit(0);
}

}  // namespace mazewalk::sandbox
