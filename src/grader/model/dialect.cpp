#include "grader/model/dialect.hpp"

#include <array>

namespace mazewalk {

std::string_view Dialect::extension() const {
    constexpr std::array extensions = {".c", ".cpp", ".java", ".py"};
    return extensions[static_cast<std::size_t>(language)];
}

std::string Dialect::sign(std::string_view name) const {
    if (!is(Language::python)) return std::string(name);
    return std::string(name == "&&" ? "and" : name == "||" ? "or" : name == "!" ? "not " : name);
}

std::string Dialect::statement(std::string_view code) const {
    return std::string(code) + (is_indented() ? "" : ";");
}

}  // namespace mazewalk
