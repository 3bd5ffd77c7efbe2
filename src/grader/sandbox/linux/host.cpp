#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "grader/sandbox/linux/confinement.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "support/format.hpp"
#include "support/os/interrupt.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"

namespace mazewalk::sandbox {
namespace {

namespace fs = std::filesystem;

/// Under root, programs run as another user, who must be able to reach their folder.
os::Path temporary_root() {
    const os::Path root = fs::canonical(fs::temp_directory_path());
    return programs_may_enter(root) ? root : "/tmp";
}

os::Descriptor open_own_executable(const os::Path& folder) {
    os::Path path = "/proc/self/exe";
    if (!programs_may_execute(path)) {
        os::write_new_file(folder / "mazewalk", os::read_file(path, SIZE_MAX), 0755);
        path = folder / "mazewalk";
    }
    os::Descriptor executable(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!executable) throw os::system_error("cannot open /proc/self/exe");
    return executable;
}

/// Runs a program that must work, so that a broken sandbox is never charged to a student.
std::string try_out(const Host& host) {
    const Workspace workspace(host, Author::student);
    const os::Path script = workspace.path() / "probe";
    os::write_new_file(script, "#!/bin/sh\necho ready\n", 0755);
    Sandbox sandbox(workspace, workspace.make_scratch(), false);
    const RunResult result =
        sandbox.run({.arguments = {script}, .limits = {.cpu_ms = 5000, .idle_ms = 5000}});
    if (result.verdict == Verdict::not_started)
        throw Error(formatted("programs cannot run in {} ({}); set TMPDIR to another folder",
                              host.folder().parent_path().string(), std::strerror(result.code)));
    if (result.output != "ready\n") throw Error("a test program failed in it");
    return sandbox.confinement();
}

/// Without namespaces or Landlock, only a file's own permissions keep another user out.
void check_closed(const std::vector<os::Path>& secrets) {
    for (const os::Path& secret : secrets)
        if (const os::Path real = fs::canonical(secret);
            programs_may_enter(real.parent_path()) &&
            (fs::status(real).permissions() & (fs::perms::others_read | fs::perms::others_exec)) !=
                fs::perms::none)
            throw Error(formatted(
                "this machine has neither namespaces nor Landlock, so students' programs could read {0}; "
                "run chmod o-rwx {0}",
                shell_word(secret.string())));
}

/// Under AppArmor's rule the namespaces are made but are powerless, which shows at their first use.
std::string bubblewrap_failure(std::string_view message) {
    if (!contains(message, "Failed RTM_NEW") && !contains(message, "setting up uid map: Permission denied"))
        return formatted("bubblewrap failed: {}", message);
    return formatted(
        "bubblewrap may not use its namespaces here, as on Ubuntu 24.04, where AppArmor forbids them ({}). "
        "To allow them, load an AppArmor profile for bwrap, as docs/sandbox.md shows, or until the next "
        "restart run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0",
        message);
}

}  // namespace

Host::Host(std::optional<Isolation> wish, const std::vector<os::Path>& secrets)
    : hidden_paths_(paths_to_hide(secrets)) {
    os::catch_interrupts();
    std::signal(SIGCHLD, SIG_DFL);  // An ignored SIGCHLD is inherited, and would hide every exit status.
    folder_ = os::make_temporary_folder(temporary_root());
    try {
        if (geteuid() == 0)
            fs::permissions(folder_, fs::perms::others_exec | fs::perms::group_exec, fs::perm_options::add);
        executable_ = open_own_executable(folder_);
        choose_isolation(wish);
        if (isolation_ == Isolation::fallback && !has_landlock()) check_closed(secrets);
    } catch (...) {
        os::remove_tree(folder_);
        throw;
    }
}

Host::~Host() {
    os::remove_tree(folder_);
}

void Host::choose_isolation(std::optional<Isolation> wish) {
    if (wish == Isolation::none) {
        try_out(*this);
        caveat_ = "no sandbox: programs can read and change your files and use the network";
        return;
    }
    std::vector<std::string> failures;
    for (const Isolation isolation : {Isolation::bubblewrap, Isolation::fallback}) {
        if (wish && wish != isolation) continue;
        try {
            isolation_ = isolation;
            const std::string confinement = try_out(*this);
            if (isolation == Isolation::fallback)
                caveat_ = formatted("using the fallback sandbox ({}){}", confinement,
                                    failures.empty() ? "" : ", because " + failures[0]);
            return;
        } catch (const Error& error) {
            failures.push_back(isolation == Isolation::bubblewrap
                                   ? bubblewrap_failure(error.what())
                                   : formatted("the fallback failed: {}", error.what()));
        }
    }
    throw Error(formatted(
        "no sandbox works here ({}); install bubblewrap, or pass --no-sandbox if you trust the programs",
        join(failures, "; ")));
}

}  // namespace mazewalk::sandbox
