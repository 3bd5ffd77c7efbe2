#pragma once

#include "exercises/file/exercise_file.hpp"
#include "exercises/own/answers.hpp"

namespace mazewalk::testing {

/// A teacher's own exercise that needs none of her programs.
inline own::Answers answers_to(const std::string& file) {
    return {{read_exercise(file)}, {}};
}

/// The names of the wrong parts, and then the id of any fault of layout.
inline std::string wrong_in(const own::Verdict& verdict) {
    std::string names;
    for (const Part& part : verdict.assessment.wrong_parts) names.append(part.name) += ' ';
    if (verdict.layout_fault) names += verdict.layout_fault->id + ' ';
    return names.substr(0, names.size() - 1);
}

}  // namespace mazewalk::testing
