#include "grader/sandbox/sandbox.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "grader/sandbox/linux/confinement.hpp"
#include "grader/sandbox/linux/wire.hpp"
#include "support/format.hpp"
#include "support/os/interrupt.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"

namespace mazewalk::sandbox {
namespace {

std::vector<std::string> hidden_from(const Workspace& workspace) {
    return workspace.author() == Author::student ? workspace.host().hidden_paths()
                                                 : std::vector<std::string>();
}

std::vector<std::string> bubblewrap_command(const Workspace& workspace, const os::Path& scratch) {
    const char* path = std::getenv("PATH");
    const std::optional<os::Path> bubblewrap =
        os::find_program("bwrap", path != nullptr ? path : search_path);
    if (!bubblewrap) throw Error("bubblewrap is not installed");
    std::vector<std::string> words = {*bubblewrap, "--unshare-all", "--as-pid-1", "--cap-drop",
                                      "ALL",       "--proc",        "/proc"};
    const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
    static const std::vector<std::string> system = system_paths();
    for (const std::string& visible : system) add({"--ro-bind-try", visible, visible});
    for (const std::string& hidden : hidden_from(workspace)) {
        if (std::filesystem::is_directory(hidden))
            add({"--tmpfs", hidden, "--remount-ro", hidden});
        else
            add({"--ro-bind", "/dev/null", hidden});
    }
    add({"--tmpfs", private_tmp});
    for (const std::string& device : device_paths()) add({"--dev-bind-try", device, device});
    add({"--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "fd/0", "/dev/stdin", "--symlink", "fd/1",
         "/dev/stdout", "--symlink", "fd/2", "/dev/stderr"});
    add({"--ro-bind", workspace.path(), workspace.path(), "--bind", scratch, scratch, "--remount-ro", "/",
         "--chdir", "/", "--"});
    return words;
}

/// This runs between vfork and exec in a program with threads, so it may make only system calls.
[[noreturn]] void become_supervisor(char* const* words, const std::array<int, 3>& streams, int executable,
                                    std::optional<unsigned> user) {
    std::array<char*, 1> no_environment = {nullptr};
    bool ready = setsid() >= 0;  // Away from the terminal and its Ctrl-C: the grader ends us in order.
    for (int stream = 0; stream < 3; ++stream) ready = ready && dup2(streams[stream], stream) >= 0;
    ready = ready && fcntl(executable, F_SETFD, 0) == 0;
    if (user)
        ready = ready && syscall(SYS_setgroups, 0, nullptr) == 0 &&
                syscall(SYS_setresgid, *user, *user, *user) == 0 &&
                syscall(SYS_setresuid, *user, *user, *user) == 0;
    if (ready) execve(words[0], words, no_environment.data());
    os::write_all(STDERR_FILENO, ready ? "cannot run the supervisor" : "cannot switch to another user");
    _exit(1);
}

/// A link could lead to an expected output, which the run itself cannot read.
std::string written_file(const os::Path& path, const Limits& limits) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(path, missing)) ||
        std::filesystem::hard_link_count(path) > 1)
        return "";
    return os::file_start(path,
                          std::min<std::uintmax_t>(std::filesystem::file_size(path), limits.output_bytes));
}

}  // namespace

Sandbox::Sandbox(const Workspace& workspace, const os::Path& scratch, bool keeps_files)
    : emptied_(keeps_files ? "" : scratch) {
    const Host& host = workspace.host();
    std::vector<std::string> words;
    if (host.isolation() == Isolation::bubblewrap) words = bubblewrap_command(workspace, scratch);
    words.insert(words.end(),
                 {formatted("/proc/self/fd/{}", host.executable()), std::string(supervisor_flag)});
    const std::vector<char*> pointers = pointers_to(words);

    {
        Pipe requests, replies, errors;
        const std::array streams = {requests.reading.number(), replies.writing.number(),
                                    errors.writing.number()};
        // After a fork, each page that we write to would cost a fault.
        // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork)
        const pid_t child = vfork();
        if (child == 0) become_supervisor(pointers.data(), streams, host.executable(), workspace.user());
        // NOLINTEND(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork)
        process_ = child;
        if (process_ < 0) throw os::system_error("cannot start the sandbox");
        requests_ = std::move(requests.writing);
        replies_ = std::move(replies.reading);
        errors_ = std::move(errors.reading);
    }
    try {
        Message orders = {"orders",
                          std::to_string(static_cast<int>(host.isolation())),
                          workspace.path(),
                          scratch,
                          workspace.user() ? "other" : "same",
                          workspace.author() == Author::student ? "student" : "teacher"};
        std::ranges::move(hidden_from(workspace), std::back_inserter(orders));
        send_message(requests_.number(), orders);
        confinement_ = receive().at(1);
    } catch (...) {
        stop();
        throw;
    }
}

Sandbox::~Sandbox() {
    stop();
}

void Sandbox::stop() {
    requests_.close();
    replies_.close();
    while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

Message Sandbox::receive() {
    std::array<pollfd, 2> waiting = {
        {{replies_.number(), POLLIN, 0}, {os::interrupt_descriptor(), POLLIN, 0}}};
    while (poll(waiting.data(), waiting.size(), -1) < 0 && errno == EINTR) {
    }
    os::throw_if_interrupted();
    if (std::optional<Message> message = receive_message(replies_.number())) return std::move(*message);
    std::string cause(500, '\0');
    cause.resize(os::read_some(errors_.number(), cause, "the sandbox's errors"));
    throw Error(cause.empty() ? "the sandbox ended unexpectedly" : std::string(trim(cause)));
}

RunResult Sandbox::run(const RunRequest& request, const Answerer& answerer) {
    RunResult result = run_once(request, answerer);
    // Programs seldom send themselves this signal, but administrators and their daemons do send it.
    if (result.verdict == Verdict::crashed && result.code == SIGKILL && result.shortage.empty() && !answerer)
        result = run_once(request, answerer);
    if (!result.shortage.empty()) throw Shortage(result.shortage);
    return result;
}

RunResult Sandbox::run_once(const RunRequest& request, const Answerer& answerer) {
    for (const auto& [name, content] : request.files) os::write_new_file(emptied_ / name, content, 0666);
    send_message(requests_.number(), encode(request, static_cast<bool>(answerer)));
    Message message = receive();
    for (; message.at(0) == "output"; message = receive()) {
        const std::optional<std::string> answer = answerer(message.at(1));
        send_message(requests_.number(), answer ? Message{"input", *answer} : Message{"stop"});
    }
    RunResult result = decode_result(std::move(message));
    // No process of the run is left, so nothing can change under our hands.
    if (!request.output_file.empty())
        result.output = written_file(emptied_ / request.output_file, request.limits);
    if (!emptied_.empty()) os::empty_folder(emptied_);
    return result;
}

}  // namespace mazewalk::sandbox
