#pragma once

#include <nettle/sha2.h>

#include <string>
#include <string_view>

namespace mazewalk {

/// SHA-256 of a list of texts.
class Digest {
public:
    static constexpr std::size_t digits = std::size_t{2} * SHA256_DIGEST_SIZE;

    Digest() { sha256_init(&state_); }

    Digest& add(std::string_view text);
    /// The digest in hexadecimal. More may be added afterwards.
    std::string text() const;

private:
    sha256_ctx state_{};
};

}  // namespace mazewalk
