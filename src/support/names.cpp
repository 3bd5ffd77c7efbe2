#include "support/names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {

std::vector<std::string> name_words(std::string_view name) {
    const std::string valid = valid_utf8(name);
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &mapped,
                     static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                                    UTF8PROC_STRIPMARK | UTF8PROC_LUMP | UTF8PROC_IGNORE));
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    std::string plain = size < 0 ? valid : std::string(mapped, mapped + size);
    std::ranges::replace_if(
        plain,
        [](char c) {
            return is_ascii({&c, 1}) && !is_letter(c) && !is_digit(c);
        },
        ' ');
    const std::vector<std::string_view> words = split_words(plain);
    return {words.begin(), words.end()};
}

std::string name_key(std::string_view name) {
    return join(name_words(name), "");
}

PersonName::PersonName(std::string_view name) {
    constexpr std::size_t most_turns = 12;
    std::vector<std::string> words = name_words(name);
    while (turns_.size() < std::min(words.size(), most_turns)) {
        turns_.push_back(join(words, ""));
        std::rotate(words.begin(), words.begin() + 1, words.end());
    }
}

bool PersonName::could_be(const PersonName& other) const {
    return std::ranges::find_first_of(turns_, other.turns_) != turns_.end();
}

std::string id_key(std::string_view id) {
    if (id.starts_with('#')) id.remove_prefix(1);
    if (const std::size_t point = id.find('.');
        is_number(id.substr(0, point)) && id.find_last_not_of('0') == point)
        id = id.substr(0, point);
    while (id.size() > 1 && id.starts_with('0') && is_number(id)) id.remove_prefix(1);
    return lowered(id);
}

}  // namespace mazewalk
