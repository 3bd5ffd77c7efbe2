#pragma once

#include "toolchain/toolchain.hpp"

namespace mazewalk {

/// Tries a C or C++ program for stray reads and writes, and if it makes none, for unset variables.
Inspection inspect_c(const std::vector<SourceFile>& files, bool is_cpp, const CheckedRun& run,
                     const std::vector<std::string>& inputs, Checks checks);

}  // namespace mazewalk
