#pragma once

#include "submission/submission.hpp"

namespace mazewalk {

/// One submission for each student in a folder or zip, in order of name. Throws Error.
std::vector<Submission> class_list(const os::Path& download, std::vector<std::string>& warnings);

/// The `index`-th of `count` consecutive parts, from 1.
std::vector<Submission> shard_of(std::vector<Submission> all, std::size_t index, std::size_t count);

}  // namespace mazewalk
