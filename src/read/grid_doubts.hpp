#pragma once

#include "read/picture.hpp"

// Refusals of a picture that can be read in two ways. Each gives both readings as a `--legend`.

namespace mazewalk {

[[noreturn]] void refuse_two_letters(const Picture& picture, Role role, const PictureSymbol& one,
                                     const PictureSymbol& other);

/// `strays` occur once each, and the picture lacks the roles in `lacking`. Neither is empty.
[[noreturn]] void refuse_strays(const Picture& picture, std::span<PictureSymbol* const> strays,
                                std::span<const Role> lacking);

/// `open` has the most wall-like symbol first.
[[noreturn]] void refuse_terrain(const Picture& picture, std::span<PictureSymbol* const> open);

}  // namespace mazewalk
