#include "maze/read/keyword_line.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {

KeywordLine::KeywordLine(const Line& line) : number_(line.number) {
    for (const std::string_view word : split_words(line.text.substr(0, 200), " \t:;,()"))
        words_.push_back(lowered(word));
}

void KeywordLine::refuse(std::string_view form) const {
    throw InputError(number_, formatted("this line is not understood; write it as in '{}'", form));
}

int KeywordLine::integer(std::size_t index, std::string_view form) const {
    const std::int64_t value = parse_integer(word(index)).value_or(-1);
    if (value < 0 || value > INT32_MAX) refuse(form);
    return static_cast<int>(value);
}

Direction KeywordLine::compass(std::size_t index, std::string_view form) const {
    const auto found = std::ranges::find(compass_names, word(index));
    if (found == compass_names.end()) refuse(form);
    return clockwise[found - compass_names.begin()];
}

}  // namespace mazewalk
