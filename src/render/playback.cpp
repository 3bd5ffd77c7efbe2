#include "render/playback.hpp"

#include <utility>

#include "render/names.hpp"

namespace mazewalk {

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
    return step_ == 0 ? "the start" : reason_for(finished_.walk->log[step_ - 1]);
}

}  // namespace mazewalk
