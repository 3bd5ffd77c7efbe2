#include "support/digest.hpp"

#include <array>

#include "support/format.hpp"

namespace mazewalk {

Digest& Digest::add(std::string_view text) {
    // With its length in front, no text can pass for the end of another.
    const std::string length = formatted("{}:", text.size());
    for (const std::string_view part : {std::string_view(length), text})
        if (!part.empty())
            sha256_update(&state_, part.size(), reinterpret_cast<const std::uint8_t*>(part.data()));
    return *this;
}

std::string Digest::text() const {
    sha256_ctx finished = state_;
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> bytes{};
    sha256_digest(&finished, bytes.size(), bytes.data());
    std::string hex;
    for (const unsigned byte : bytes) hex += formatted("{:02x}", byte);
    return hex;
}

}  // namespace mazewalk
