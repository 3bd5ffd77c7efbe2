#pragma once

#include <vector>

#include "exercise/task.hpp"

namespace mazewalk {

struct WalkedWorld {
    World world;
    std::optional<Walk> walk;
    std::string situation;
    bool is_telling = false;  ///< An extreme, or the first to reach some rule, tie or edge.
};

WalkedWorld walked(const Task& task, World world);

/// About `count` worlds for marking a level, spread evenly over its situations, and then the extremes. Within
/// each situation they reach every rule, tie and edge that any sampled world reaches.
std::vector<WalkedWorld> marking_worlds(const Task& task, std::optional<Size> size, int count,
                                        std::uint64_t seed);

struct SuiteCase {
    World world;
    std::string purpose;
};

/// The simplest sampled worlds that together reach everything at every level, then random ones up to
/// `count`. It may return more than `count`.
std::vector<SuiteCase> suite_cases(const Exercise& exercise, std::optional<Size> size, int count,
                                   std::uint64_t seed);

}  // namespace mazewalk
