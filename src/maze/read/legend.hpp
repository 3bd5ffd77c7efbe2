#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazewalk {

/// What a character of a grid or a matrix stands for.
enum class Role : std::uint8_t { block, floor, start, goal };

std::string_view name_of(Role role);

/// The roles that the user states outright.
class Legend {
public:
    Legend() = default;
    /// Reads text such as `block=*,floor=O.,start=A,goal=F`. Throws Error.
    explicit Legend(std::string_view text);

    bool empty() const { return *this == Legend(); }
    bool states(Role role) const { return !characters_[static_cast<std::size_t>(role)].empty(); }
    std::optional<Role> role_of(char32_t character) const;
    Legend with(Role role, std::u32string_view characters) const;
    /// The option that states this legend, ready to be pasted into a shell.
    std::string as_option() const;

    bool operator==(const Legend&) const = default;

private:
    std::array<std::u32string, 4> characters_;
};

}  // namespace mazewalk
