#include "exercises/walks/answer/answer.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

void write_positions(Sink& out, const std::vector<PositionLine>& positions) {
    for (const PositionLine& position : positions) out << position.line << '\n';
}

void write_cells(Sink& out, const Map& map) {
    auto row = map.cells.begin();
    for (std::string line : map.frame) {
        if (line.starts_with('|')) {
            for (std::size_t at = drawn_cell_width / 2; const char symbol : *row++)
                line[std::exchange(at, at + drawn_cell_width)] = symbol;
        }
        out << line << '\n';
    }
    for (; row != map.cells.end(); ++row) out << bracketed(*row) << '\n';
}

}  // namespace

void write_opening(Sink& out, const Task& task, std::string_view sentence) {
    write_header(out, task.exercise().banner, task.level().wording.title);
    if (!sentence.empty()) out << sentence << (task.level().wording.blank_line ? "\n\n" : "\n");
}

void write_report(Sink& out, const Task& task, const World& world, const Walk* walk,
                  std::optional<Look> look) {
    const std::optional<Sentence> sentence =
        walk != nullptr ? sentence_for(task, walk->outcome, counts_of(*walk)) : std::nullopt;
    write_opening(out, task, sentence ? sentence->line : "");
    write_map(out, task.scene(world, walk), look.value_or(task.look(world)));
    write_positions(out, position_lines_for(task, world));
}

std::string report_text(const Task& task, const World& world) {
    std::optional<Walk> walk;
    if (task.walker() != nullptr) walk = task.walker()->walk(world, task.level().rules);
    Sink out;
    write_report(out, task, world, walk ? &*walk : nullptr);
    return out.take();
}

std::string text_of(const Task& task, const Answer& answer) {
    Sink out;
    write_opening(out, task, answer.sentences.empty() ? "" : answer.sentences[0].line);
    write_cells(out, answer.map);
    write_positions(out, answer.positions);
    return out.take();
}

std::string text_of(const Map& map) {
    Sink out;
    write_cells(out, map);
    return out.take();
}

Answer right_answer(const Task& task, const World& world, const std::optional<Walk>& walk) {
    Answer answer = answer_for(task, world, walk);
    answer.text = text_of(task, answer);
    return answer;
}

std::optional<std::string> count_left_unsaid(const Task& task, const Walk& walk) {
    if (contains(task.level().wording.sentences.at(walk.outcome), name_of(Hole::steps))) return std::nullopt;
    for (const auto& [verdict, pattern] : task.walker()->sentences)
        if (verdict == walk.outcome && contains(pattern, name_of(Hole::steps)))
            return filled(pattern, counts_of(walk));
    return std::nullopt;
}

bool is_level_one(const ParsedWorld& parsed) {
    const World& world = parsed.world;
    return parsed.family == Family::spaces && world.start && world.goal_count() == 1 &&
           !world.has_thin_walls();
}

void write_shown(Sink& out, const Task& task, const ParsedWorld& parsed, std::optional<Look> look) {
    if (is_level_one(parsed))
        write_report(out, task, parsed.world, nullptr, look);
    else
        write_map(out, {parsed.world, nullptr, Symbols::buggles}, look.value_or(Look::drawn));
}

}  // namespace mazewalk
