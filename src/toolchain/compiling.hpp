#pragma once

#include "toolchain/toolchain.hpp"

// What every language's compiler shares.

namespace mazewalk {

constexpr sandbox::Limits compiler_limits = {.cpu_ms = 20'000,
                                             .idle_ms = 3000,
                                             .memory_bytes = 600 * sandbox::mebibyte,
                                             .address_space_bytes = 4096 * sandbox::mebibyte,
                                             .disk_bytes = 128 * sandbox::mebibyte,
                                             .processes = 512};

BuildFailure failure_in(const sandbox::RunResult& result);
constexpr bool is_over_a_limit(BuildFailure failure) {
    return failure == BuildFailure::too_slow || failure == BuildFailure::too_large;
}
/// It follows "Not marked:".
std::string_view text_of(BuildFailure failure);

/// Without scratch paths and temporary names, which differ from run to run.
std::string tidy_messages(const sandbox::RunResult& result, const os::Path& target);

}  // namespace mazewalk
