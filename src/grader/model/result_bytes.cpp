#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "grader/model/result.hpp"

namespace cereal {

// A binding has to name every member, so a new one cannot be forgotten here.
#define MEMBERS(Type, ...)                                    \
    template <typename Archive>                               \
    void serialize(Archive& archive, mazewalk::Type& whole) { \
        auto& [__VA_ARGS__] = whole;                          \
        archive(__VA_ARGS__);                                 \
    }

MEMBERS(Departure, kind, sentence, place, marks_before, is_sure)
MEMBERS(Mistake, id, name, detail, layout_only, departure)
MEMBERS(QuotedLine, file, number, text)
MEMBERS(Fix::Part, file, line, removed, added)
MEMBERS(Fix, parts, is_the_only_one, marks)
MEMBERS(Cause, text, is_likeliest)
MEMBERS(Advice, mistake, tests, explanation, size, input, expected, actual, errors, command, pictures, film,
        drawing, lines, fix, causes)
MEMBERS(Score::OfPart, name, meaning, most, earned)
MEMBERS(Score::OfSituation, name, tests, failures)
MEMBERS(Score, state, marks, most, is_bonus, parts, situations, other_sizes, size_has_no_name, size_deduction,
        layout_deduction, unrounded, misses_the_bonus)
MEMBERS(LevelResult, name, score, remark, faults, is_disputable, seconds, replaced_marks)
MEMBERS(ReviewItem, reason, text)
MEMBERS(Remarks, notes, review)
MEMBERS(Terms, subject, work, notation, size_name, base_size)
MEMBERS(Marking, levels, terms, overall_fault, remarks, patch, runs)
MEMBERS(Obstacle, text, cause, is_unseen)
MEMBERS(SourceText, name, text)
MEMBERS(HandMark, name, most, marks)
MEMBERS(Adjustment, kind, item, marks, reason, before, percent)
MEMBERS(Result, student, id, late, file, sources, written_answers, style, compiler_output, obstacle, marking,
        own_failure, is_from_cache, by_hand, adjustments)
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
