#pragma once

#include "grade/cache.hpp"
#include "grade/marker.hpp"

namespace mazewalk {

/// Marks submissions. Its own failures are an Error; a student's are part of the Result.
class Grader {
public:
    Grader(Settings settings, std::optional<sandbox::Isolation> isolation);

    /// For the teacher: a weaker sandbox, oddities in the suite or the reference.
    const std::vector<std::string>& warnings() const { return warnings_; }
    std::vector<LevelResult> blank_levels() const { return marker_->blank_levels(); }

    void use_cache(const os::Path& folder) { cache_.emplace(folder, settings_, host_.isolation()); }
    std::size_t results_from_cache() const { return cache_ ? cache_->hits() : 0; }

    /// Uses `jobs` cores, and calls `take` with each result in the submissions' order, one call at a time.
    void grade_all(std::span<const Submission> submissions, int jobs,
                   const std::function<void(Result)>& take);

private:
    /// All that depends on the program alone.
    Result mark(std::unique_ptr<Toolchain> toolchain, int lanes);
    Result grade(const Submission& submission, int lanes);

    Settings settings_;
    std::vector<std::string> warnings_;
    sandbox::Host host_;
    std::unique_ptr<Marker> marker_;
    std::optional<Cache> cache_;
};

}  // namespace mazewalk
