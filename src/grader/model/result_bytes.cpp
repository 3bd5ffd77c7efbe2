#include "grader/model/result_bytes.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <mutex>
#include <set>
#include <sstream>

namespace cereal {

template <typename Archive>
void save(Archive& archive, const std::string_view& text) {
    archive(std::string(text));
}

/// These are ids and labels, of which there are few, so they are kept for good.
template <typename Archive>
void load(Archive& archive, std::string_view& text) {
    static std::mutex mutex;
    static std::set<std::string> kept;
    std::string read;
    archive(read);
    const std::lock_guard lock(mutex);
    text = *kept.insert(std::move(read)).first;
}

// A binding has to name every member, so a new one cannot be forgotten here.
#define MEMBERS(Type, ...)                                    \
    template <typename Archive>                               \
    void serialize(Archive& archive, mazewalk::Type& whole) { \
        auto& [__VA_ARGS__] = whole;                          \
        archive(__VA_ARGS__);                                 \
    }

MEMBERS(Size, rows, columns)
MEMBERS(Departure, kind, sentence, place, marks_before, is_sure)
MEMBERS(Mistake, id, name, detail, layout_only, departure)
MEMBERS(MapFigure, caption, size, shapes)
MEMBERS(QuotedLine, file, number, text)
MEMBERS(Fix::Part, file, line, removed, added)
MEMBERS(Fix, parts, claim)
MEMBERS(svg::LegendEntry, shapes, label)
MEMBERS(svg::Figure, title, sentence, shapes, left, top, width, height, scale, legend)
MEMBERS(Film::GrowingPath, data, growth)
MEMBERS(Film, figure, captions, paths, poses)
MEMBERS(Fault, mistake, tests, size, size_text, input, expected, actual, maps, explanation, errors, command,
        lines, fix, film)
MEMBERS(SituationResult, name, tests, failures)
MEMBERS(LevelResult, name, parts, marks, most, bonus, state, situations, other_sizes, faults, summary,
        disputable, seconds)
MEMBERS(ReviewItem, reason, text)
MEMBERS(SourceText, name, text)
MEMBERS(HandMark, name, most, marks)
MEMBERS(Adjustment, kind, item, marks, reason, before, percent)
MEMBERS(Result, student, id, late, file, problem, cause_of_problem, is_unseen, own_failure, compiler_output,
        notation, overall_fault, levels, by_hand, adjustments, review, notes, style, patch, sources,
        written_answers, runs, is_from_cache)
#undef MEMBERS

}  // namespace cereal

namespace mazewalk {

std::string bytes_of(const Result& result) {
    std::ostringstream stream;
    cereal::BinaryOutputArchive archive(stream);
    archive(result);
    return stream.str();
}

Result result_from(const std::string& bytes) {
    std::istringstream stream(bytes);
    cereal::BinaryInputArchive archive(stream);
    Result result;
    archive(result);
    return result;
}

}  // namespace mazewalk
