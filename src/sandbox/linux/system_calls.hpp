#pragma once

#include <linux/filter.h>

#include <vector>

namespace mazewalk::sandbox {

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
