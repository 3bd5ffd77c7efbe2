#include "submission/exports.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// Ruby writes the keys as symbols, with a colon in front.
YAML::Node member(const YAML::Node& node, const std::string& key) {
    return node[":" + key] ? node[":" + key] : node[key];
}

std::string text_of(const YAML::Node& node, const std::string& key) {
    const YAML::Node value = member(node, key);
    return value && value.IsScalar() ? value.Scalar() : "";
}

}  // namespace

std::optional<CanvasFile> parse_canvas_name(std::string_view name) {
    const std::vector<std::string_view> parts = split_words(name, "_");
    const auto offset = [&](std::size_t part) {
        return static_cast<std::size_t>(parts[part].data() - name.data());
    };
    for (std::size_t id = 1; id + 1 < parts.size(); ++id) {
        const bool is_upload = id + 2 < parts.size() && is_number(parts[id + 1]);
        const bool is_page =
            id + 2 == parts.size() && (parts[id + 1] == "text.html" || parts[id + 1] == "link.html");
        const bool anonymous = parts[id - 1] == "anon";
        if (!(anonymous || is_number(parts[id])) || !(is_upload || is_page)) continue;
        const bool late =
            anonymous ? lowered(parts[0]) == "late" && id > 1 : lowered(parts[id - 1]) == "late" && id > 1;
        const std::string who = anonymous ? formatted("anon_{}", parts[id])
                                          : std::string(name.substr(0, offset(late ? id - 1 : id) - 1));
        return CanvasFile{{who, std::string(parts[id])},
                          late,
                          std::string(name.substr(offset(is_upload ? id + 2 : id + 1)))};
    }
    return std::nullopt;
}

std::map<std::string, std::vector<Student>> parse_gradescope_metadata(const std::string& yaml) {
    std::map<std::string, std::vector<Student>> submitters;
    try {
        for (const auto& submission : YAML::Load(yaml)) {
            std::vector<Student>& students = submitters[submission.first.Scalar()];
            for (const YAML::Node& person : member(submission.second, "submitters")) {
                const std::string id =
                    text_of(person, "sid").empty() ? text_of(person, "email") : text_of(person, "sid");
                students.push_back({text_of(person, "name").empty() ? id : text_of(person, "name"),
                                    id.empty() ? submission.first.Scalar() : id});
            }
        }
    } catch (const YAML::Exception& error) {
        throw Error(formatted("{}:{}: {}; export it again, or remove it to mark by folder name",
                              gradescope_metadata, error.mark.line + 1, error.msg));
    }
    return submitters;
}

}  // namespace mazewalk
