#include "render/scene.hpp"

namespace mazewalk {

void Scene::fill_symbols(Position first, std::span<char> cells) const {
    const CellSymbols own = letters;  // A copy, which the writes below cannot alias.
    const int count = static_cast<int>(cells.size());
    const std::uint8_t* bytes = world.bytes(first, count).data();
    char* out = cells.data();
    for (int i = 0; i < count; ++i) {
        const char unblocked = (bytes[i] & World::goal_bit) != 0 ? own.end : own.free;
        out[i] = (bytes[i] & World::blocked_bit) != 0 ? own.block : unblocked;
    }
    if (walk != nullptr) {
        // An end is never drawn over, but a marked bagel has been eaten.
        const bool eaten = walk->bagels_eaten > 0;
        walk->marked.for_each_offset(world.cell(first), cells.size(), [=](std::size_t i) {
            out[i] = out[i] == own.end && !eaten ? own.end : own.path;
        });
        walk->dead_ends.for_each_offset(world.cell(first), cells.size(),
                                        [=](std::size_t i) { out[i] = own.dead_end; });
    }
    if (symbols == Symbols::levels && world.start && world.start->row == first.row) {
        const int offset = world.start->column - first.column;
        if (offset >= 0 && offset < count) out[offset] = own.start;
    }
}

}  // namespace mazewalk
