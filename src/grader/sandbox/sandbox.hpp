#pragma once

// Running untrusted programs.
//
//   grader --pipes-- [ bubblewrap ] -- supervisor -- one run at a time, in a process group of its own
//
// A Sandbox starts the supervisor, which is this executable again, once. The supervisor confines itself,
// then starts, watches and reaps each run that the grader sends it. Expected outputs never cross the pipes.
// What goes wrong with a run is a Verdict; what goes wrong with the sandbox is an Error, and with the machine
// a Shortage.

#include <memory>

#include "grader/sandbox/run.hpp"
#include "support/os/files.hpp"

namespace mazewalk::sandbox {

enum class Isolation : std::uint8_t { bubblewrap, fallback, none };

/// Programs are looked for here, since a sandbox sees no others.
constexpr std::string_view search_path = "/usr/local/bin:/usr/bin:/bin";

/// What this machine offers, and the scratch folder of the whole grading.
class Host {
public:
    /// Without a wish it takes the strongest isolation that works. Throws Error if there is none. Students'
    /// programs see none of the `secrets`, such as the teacher's solution, nor an installed mazewalk.
    explicit Host(std::optional<Isolation> wish, const std::vector<os::Path>& secrets = {});
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    Isolation isolation() const { return isolation_; }
    /// Says what protects the machine, if that is less than bubblewrap.
    const std::string& caveat() const { return caveat_; }
    const os::Path& folder() const { return folder_; }
    const std::vector<std::string>& hidden_paths() const { return hidden_paths_; }
    int executable() const { return executable_.number(); }

private:
    void choose_isolation(std::optional<Isolation> wish);

    os::Path folder_;
    std::vector<std::string> hidden_paths_;
    os::Descriptor executable_;
    Isolation isolation_ = Isolation::none;
    std::string caveat_;
};

/// Whose program runs. The teacher's may use the answers.
enum class Author : std::uint8_t { student, teacher };

/// One submission's private folder and, under root, its own user.
class Workspace {
public:
    Workspace(const Host& host, Author author);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    const Host& host() const { return host_; }
    Author author() const { return author_; }
    const os::Path& path() const { return path_; }
    std::optional<unsigned> user() const { return user_; }
    /// Readable in a sandbox; if `for_sandbox`, one can be given it to write in.
    os::Path make_folder(const std::string& name, bool for_sandbox) const;
    /// A folder for a sandbox to write in, under a name that no other process takes.
    os::Path make_scratch() const;

private:
    void hand_over(const os::Path& folder) const;

    const Host& host_;
    Author author_;
    os::Path path_;
    std::optional<unsigned> user_;
    os::Descriptor user_lease_;
};

class Sandbox {
public:
    /// Its runs can read the workspace and write in `scratch` alone, which is emptied after each run
    /// unless `keeps_files`.
    Sandbox(const Workspace& workspace, const os::Path& scratch, bool keeps_files);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    /// With an answerer, standard input stays open for a dialogue.
    RunResult run(const RunRequest& request, const Answerer& answerer = {});
    /// What the supervisor confined itself with, as in "seccomp, Landlock".
    const std::string& confinement() const { return confinement_; }

private:
    RunResult run_once(const RunRequest& request, const Answerer& answerer);
    std::vector<std::string> receive();
    void stop();

    os::Path emptied_;
    int process_ = -1;
    os::Descriptor requests_, replies_, errors_;
    std::string confinement_;
};

/// The word on the command line that makes this executable a supervisor.
constexpr std::string_view supervisor_flag = "--sandbox-supervisor";
[[noreturn]] void supervise();

/// The folder of a workspace for a program that is run as it was handed in.
constexpr std::string_view handed_in_folder = "handed-in";
/// Whether a student's program started this process, to borrow its answers.
bool is_run_by_a_submission();

}  // namespace mazewalk::sandbox
