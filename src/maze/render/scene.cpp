#include "maze/render/scene.hpp"

#include <utility>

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

Playback::Playback(const Scene& finished) : finished_(finished), so_far_(finished.world) {
    so_far_.bagels_eaten = finished.walk->bagels_eaten;
    if (so_far_.bagels_eaten == 0 || finished.walk->log.empty()) reveal_mark(so_far_.start);
}

void Playback::reveal_mark(Position at) {
    const Cell cell = finished_.world.cell(at);
    if (!finished_.walk->marked.contains(cell) || so_far_.marked.contains(cell)) return;
    so_far_.marked.insert(cell);
    marked.push_back(at);
}

bool Playback::advance() {
    const std::vector<LoggedStep>& log = finished_.walk->log;
    if (step_ == log.size()) return false;
    const LoggedStep taken = log[step_++];
    const Position from = std::exchange(so_far_.end, moved(so_far_.end, taken.step()));
    so_far_.heading = taken.direction;
    marked.clear();
    given_up = taken.rule == Rule::dead_end ? std::optional(from) : std::nullopt;
    if (given_up) so_far_.dead_ends.insert(finished_.world.cell(from));
    // A bagel is eaten as the buggle leaves it.
    reveal_mark(from);
    if (so_far_.bagels_eaten == 0 || step_ == log.size()) reveal_mark(so_far_.end);
    return true;
}

std::string Playback::reason() const {
    return step_ == 0 ? "the start"
                      : reason_for(finished_.walk->log[step_ - 1], way_names(finished_.symbols));
}

}  // namespace mazewalk
