#pragma once

#include "read/grid_kinds.hpp"

namespace mazewalk {

/// Gives every symbol a role, and warns of each that is a guess. Where the picture does not settle one,
/// the InputError gives both readings, each with the `--legend` that states it.
void settle_roles(Picture& picture, const GridKind& kind, Warnings& warnings);

}  // namespace mazewalk
