#pragma once

#include <functional>

#include "os/descriptor.hpp"

namespace mazewalk::os {

/// Bytes kept for later in a temporary file that has no name, and so cannot be left behind.
class Spool {
public:
    Spool();
    void write(std::string_view bytes);
    std::uint64_t size() const { return size_; }

    /// Safe to call from any thread.
    std::string read(std::uint64_t from, std::size_t count) const;
    void replay(const std::function<void(std::string_view)>& take) const;

private:
    Descriptor file_;
    std::uint64_t size_ = 0;
};

}  // namespace mazewalk::os
