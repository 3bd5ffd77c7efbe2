#pragma once

#include "grader/languages/c/command_line.hpp"

namespace mazewalk {

/// Compiles and links in one sandbox, and compiles no file twice.
class Workshop {
public:
    explicit Workshop(const sandbox::Workspace& own) : workspace(own) {}

    const sandbox::Workspace& workspace;

    /// Compiles the main file of each in one start of clang. Whatever fails there is left to `build`.
    void compile_ahead(const std::vector<Compilation>& compilations);
    /// Makes `program()` of these units. The result has all the messages, and ends as the first failure did.
    Run build(const os::Path& compiler, const Compilation& compilation, const Words& units);
    bool has_built(const Run& result) const;
    /// The next build removes it.
    os::Path program() const { return folder_ / "program"; }
    /// The files that did not compile will be tried again.
    void forget_failures();
    Run run(const sandbox::RunRequest& request) { return box_.run(request); }

private:
    sandbox::RunRequest request_to_compile(const os::Path& compiler, const Compilation& compilation,
                                           const std::string& unit) const;
    void keep(const Compilation& compilation, const std::string& unit, Run result);

    os::Path folder_ = workspace.make_scratch();
    sandbox::Sandbox box_{workspace, folder_, true};
    std::map<os::Path, Run> compiled_;  ///< What the compiler said of each object.
};

}  // namespace mazewalk
