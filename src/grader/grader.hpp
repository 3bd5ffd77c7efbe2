#pragma once

#include "exercises/old/marker.hpp"
#include "grader/mark/cache.hpp"
#include "support/os/processes.hpp"

namespace mazewalk {

/// Marks submissions. Its own failures are an Error; a student's are part of the Result.
class Grader {
public:
    /// No program may read the suite, the reference or the `secrets`, such as other students' work.
    Grader(Settings settings, std::optional<sandbox::Isolation> isolation,
           std::vector<os::Path> secrets = {});

    /// Says what protects the machine, if that is less than bubblewrap.
    const std::string& sandbox_caveat() const { return host_.caveat(); }
    /// For the teacher: oddities in the suite or the reference.
    const std::vector<std::string>& warnings() const { return warnings_; }
    std::vector<LevelResult> blank_levels() const { return marker_->blank_levels(); }

    void use_cache(const os::Path& folder) { cache_.emplace(folder, settings_, host_.isolation()); }

    /// Uses `jobs` cores, and calls `take` with each result in the submissions' order. Each is marked in a
    /// process of its own, so that a crash of mazewalk's costs no other student anything.
    void grade_all(std::span<const Submission> submissions, int jobs,
                   const std::function<void(Result)>& take);

private:
    /// All that depends on the program alone.
    Result mark(std::unique_ptr<Toolchain> toolchain, int workers, const Checkpoint& checkpoint);
    /// In a worker. It saves each result that is better than the one before.
    void grade(const Submission& submission, int workers, const os::Save& save);
    Result result_of(const Submission& submission, const os::JobOutcome& outcome, bool is_alone) const;

    Settings settings_;
    std::vector<std::string> warnings_;
    sandbox::Host host_;
    std::unique_ptr<Marker> marker_;
    std::optional<Cache> cache_;
};

}  // namespace mazewalk
