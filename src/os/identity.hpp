#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace mazewalk::os {

/// What makes a file the same one under any name, link or descriptor.
struct Identity {
    std::uint64_t device = 0;
    std::uint64_t number = 0;
    bool is_regular = false;
    bool is_device = false;

    bool operator==(const Identity&) const = default;
};

/// Nothing if there is no such file.
std::optional<Identity> identity_of(const std::filesystem::path& path);
std::optional<Identity> identity_of(int descriptor);

/// The descriptor that an output's name stands for: `-`, /dev/stdout, /dev/fd/3 and the like.
std::optional<int> stream_named(const std::filesystem::path& path);

}  // namespace mazewalk::os
