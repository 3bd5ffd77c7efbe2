#pragma once

#include "read/picture.hpp"

namespace mazewalk {

/// Settles each symbol that is still open as a block or as floor, or refuses the picture.
void follow_clues(Picture& picture, Warnings& warnings);

}  // namespace mazewalk
