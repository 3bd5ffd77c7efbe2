#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazewalk {

struct Student {
    std::string name;
    std::string id;
    auto operator<=>(const Student&) const = default;
};

/// Canvas names each file `name_[LATE_]user_attachment_original`.
struct CanvasFile {
    Student student;
    bool late = false;
    std::string original_name;
};

std::optional<CanvasFile> parse_canvas_name(std::string_view name);

constexpr std::string_view gradescope_metadata = "submission_metadata.yml";

/// Who handed in each `submission_N` folder of a Gradescope export. Throws Error.
std::map<std::string, std::vector<Student>> parse_gradescope_metadata(const std::string& yaml);

}  // namespace mazewalk
