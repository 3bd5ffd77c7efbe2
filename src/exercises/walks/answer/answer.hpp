#pragma once

#include "exercises/exercise.hpp"
#include "exercises/walks/answer/wording.hpp"

namespace mazewalk {

/// A map as an answer shows it, with the walk's marks on it. Its rows may be of any number and length.
struct Map {
    Lines cells;  ///< A symbol for each cell.
    /// In the drawn look, its lines with the cells' symbols blanked: the walls and the buggle.
    Lines frame;

    bool has(Position place) const;
    /// NUL where there is no such cell.
    char at(Position place) const;
    void set(Position place, char symbol);
    void replace(char from, char to);
    /// Where the frame shows the buggle, and which way it faces.
    std::optional<std::pair<Position, Direction>> buggle() const;
    bool has_size(Size size) const;
    bool has_marks(const CellSymbols& symbols) const;
    /// Takes one line of the drawn look.
    void add_drawn_line(std::string_view line);

    /// Which way the buggle faces is no part of a map's content.
    bool has_same_frame(const Map& other) const;
    bool operator==(const Map& other) const { return cells == other.cells && has_same_frame(other); }
};

/// How a walk ended, and its counts.
struct Sentence {
    std::optional<Outcome> verdict;  ///< Nothing if it gives only the counts.
    Numbers counts;
    std::string line;

    bool has_counts() const { return counts != Numbers(); }
    /// Spelling does not count.
    bool operator==(const Sentence& other) const {
        return verdict == other.verdict && counts == other.counts;
    }
};

/// A line that says where the start or the end is.
struct PositionLine {
    bool is_end;
    Numbers place;
    std::string line;

    bool operator==(const PositionLine& other) const {
        return is_end == other.is_end && place == other.place;
    }
};

/// Nothing if it is outside a map of that size.
std::optional<Position> place_in(const PositionLine& line, Size size);

/// What is in an output besides its content.
struct Layout {
    bool has_header = true;  ///< It has the right header, white space aside.
    Lines unread;            ///< What is no part of a report, as it was printed.
    Lines other_levels;      ///< The names of those whose reports it has too.
    bool repeats_map = false;
    bool repeats_verdict = false;
    bool has_other_cells = false;            ///< Its map's cells are not in square brackets.
    std::string control_codes;               ///< Colours and the like, which the text no longer has.
    std::size_t map_start = 0, map_end = 0;  ///< These are offsets into the text.
};

/// One output in its parts. It is made from a walk, or read once from a program's text.
struct Answer {
    Map map;
    std::vector<Sentence> sentences;
    std::vector<PositionLine> positions;  ///< The start's first.
    Layout layout;
    std::string text;  ///< Empty in an answer that is only predicted.

    /// The step count of the first sentence.
    std::optional<std::int64_t> steps() const;
    bool claims(std::optional<Outcome> verdict) const {
        return !sentences.empty() && sentences[0].verdict == verdict;
    }
    /// Layout does not count.
    bool has_same_content(const Answer& other) const {
        return map == other.map && sentences == other.sentences && positions == other.positions;
    }
};

/// Nothing if the task prints none for that verdict.
std::optional<Sentence> sentence_for(const Task& task, Outcome verdict, const Numbers& counts);
Holes sentence_holes(const Walker& walker, Outcome verdict);
Holes position_holes();
Numbers counts_of(const Walk& walk);
Numbers numbers_of(Position place);
std::vector<PositionLine> position_lines_for(const Task& task, const World& world);

/// The content that the task prints for this walk on this world, without the text.
Answer answer_for(const Task& task, const World& world, const std::optional<Walk>& walk);

/// Whether a report may be in other words, and its map in another look. A teacher's lines are not guessed at.
enum class Wordings : std::uint8_t { own, any };

/// Reads leniently: a part counts wherever it stands, and however it is spaced and punctuated.
Answer read_answer(const Task& task, const World& world, std::string_view text,
                   Wordings wordings = Wordings::own);

/// Whether the map has both marked and unmarked cells, in whichever symbols.
bool shows_a_walk(const Task& task, const World& world, const Map& map);

/// The header, and the sentence if it is not empty.
void write_opening(Sink& out, const Task& task, std::string_view sentence);

/// What the task's subcommand prints. It streams, so that a map of any size takes little memory.
void write_report(Sink& out, const Task& task, const World& world, const Walk* walk,
                  std::optional<Look> look = std::nullopt);

/// Gives the report of the task's own walk as one text.
std::string report_text(const Task& task, const World& world);

/// Prints an answer's content in the right layout, whatever its own layout was.
std::string text_of(const Task& task, const Answer& answer);
std::string text_of(const Map& map);

/// The task's own answer, with its text.
Answer right_answer(const Task& task, const World& world, const std::optional<Walk>& walk);

/// The walker's own sentence, if the task's gives no step count.
std::optional<std::string> count_left_unsaid(const Task& task, const Walk& walk);

/// Whether `show` prints Level 1 for this world, as it does for blocked cells with one start and one end.
bool is_level_one(const ParsedWorld& parsed);

/// What `show` prints.
void write_shown(Sink& out, const Task& task, const ParsedWorld& parsed,
                 std::optional<Look> look = std::nullopt);

}  // namespace mazewalk
