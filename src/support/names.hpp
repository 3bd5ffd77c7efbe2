#pragma once

#include <string>
#include <string_view>
#include <vector>

// Comparing names as people and platforms write them, with utf8proc.

namespace mazewalk {

/// The name's words, in lower case and without accents.
std::vector<std::string> name_words(std::string_view name);
/// The name's words, run together.
std::string name_key(std::string_view name);

/// A person's name, made ready to be compared with many.
class PersonName {
public:
    explicit PersonName(std::string_view name);

    /// "Ada Lovelace" could be "LOVELACE, Ada" or "lovelaceada".
    bool could_be(const PersonName& other) const;

private:
    std::vector<std::string> turns_;  ///< The words run together, starting from each in turn.
};

/// An id without what spreadsheets and platforms change: its letter case, a `#` or zeros in front, and `.0`.
std::string id_key(std::string_view id);

}  // namespace mazewalk
