#pragma once

#include "maze/read/reading.hpp"

namespace mazewalk {

/// A line of a PLM or Karel file as lower-case words, without the punctuation between them.
class KeywordLine {
public:
    explicit KeywordLine(const Line& line);

    std::int64_t number() const { return number_; }
    std::size_t size() const { return words_.size(); }
    /// Empty past the end.
    std::string_view word(std::size_t index) const {
        return index < words_.size() ? words_[index] : std::string_view();
    }

    // These throw InputError, with `form` as the example to follow.
    int integer(std::size_t index, std::string_view form) const;
    Direction compass(std::size_t index, std::string_view form) const;
    [[noreturn]] void refuse(std::string_view form) const;

private:
    std::int64_t number_;
    std::vector<std::string> words_;
};

}  // namespace mazewalk
