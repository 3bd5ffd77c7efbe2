#pragma once

#include <string>
#include <vector>

#include "os/descriptor.hpp"

namespace mazewalk::sandbox {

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

}  // namespace mazewalk::sandbox
