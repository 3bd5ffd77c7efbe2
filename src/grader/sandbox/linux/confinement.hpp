#pragma once

#include <linux/filter.h>

#include <string>
#include <vector>

#include "support/os/descriptor.hpp"
#include "support/os/files.hpp"

namespace mazewalk::sandbox {

/// The parts of the system that a sandbox may read, as far as they exist here.
std::vector<std::string> system_paths();

std::vector<std::string> device_paths();

/// Under bubblewrap this is the sandbox's own, and is emptied after each run.
constexpr const char* private_tmp = "/tmp";

/// Each name under which the system's paths show one of the answers, an installed mazewalk or its examples.
std::vector<std::string> paths_to_hide(std::vector<os::Path> answers);

/// Whether the user that programs run as has the right to run this file, or to pass through this folder.
bool programs_may_execute(const os::Path& path);
/// Whether that user can get all the way into this folder.
bool programs_may_enter(const os::Path& folder);

/// Whether it is the folder, or lies in it.
bool is_within(std::string_view path, std::string_view folder);

/// Lets this process and its children read only the system and `workspace`, and write only in `scratch`.
/// False where the kernel has no Landlock.
bool restrict_files(const std::string& workspace, const std::string& scratch,
                    const std::vector<std::string>& hidden);

bool has_landlock();
/// Whether a RunFence keeps signals within its run, as it does from Linux 6.12 on.
bool fence_holds_signals();

/// The further rules for each run. The supervisor has to read all of /proc, but a run may read nothing there
/// about other processes, whose command lines may hold the seed or a password.
class RunFence {
public:
    explicit RunFence(const std::string& workspace);
    /// Allocates nothing, so it is safe between vfork and exec.
    bool install() const;

private:
    std::vector<os::Descriptor> readable_;
};

/// Leaves this process and its children only the system calls that compilers and ordinary programs need:
/// no sockets, links, ownership, tracing or namespaces. False where seccomp is not available.
bool restrict_system_calls();

/// The further filter for each run: it cannot leave its process group.
class RunFilter {
public:
    /// If it `marks`, a run and all that it starts can tell that they are under it. If it
    /// `filters_signals`, only the run's first process can be sent one.
    RunFilter(bool marks, bool filters_signals);
    static bool marks_this_process();
    /// Allocates nothing, so it is safe between vfork and exec.
    bool install();

private:
    std::vector<sock_filter> program_;
    std::vector<std::size_t> pid_slots_;
};

}  // namespace mazewalk::sandbox
