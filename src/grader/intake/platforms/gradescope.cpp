#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "grader/intake/platform.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr std::string_view metadata_name = "submission_metadata.yml";

/// Ruby writes the keys as symbols, with a colon in front.
YAML::Node member(const YAML::Node& node, const std::string& key) {
    return node[":" + key] ? node[":" + key] : node[key];
}

std::string text_of(const YAML::Node& node, const std::string& key) {
    const YAML::Node value = member(node, key);
    return value && value.IsScalar() ? value.Scalar() : "";
}

void add_submitters(const std::string& folder, const YAML::Node& submission, const Entries& entries,
                    HandIns& hand_ins) {
    const bool is_there = std::ranges::binary_search(entries, folder, {}, &DownloadEntry::name);
    for (const YAML::Node& person : member(submission, "submitters")) {
        Student student{text_of(person, "name"), text_of(person, "sid"), text_of(person, "email")};
        if (student.id.empty()) student.id = student.other_id.empty() ? folder : student.other_id;
        if (student.name.empty()) student.name = student.id;
        hand_ins.push_back({.entry = is_there ? folder : "",
                            .student = std::move(student),
                            .attempt = {folder, parse_integer(folder.substr(folder.rfind('_') + 1))}});
    }
}

HandIns read_gradescope_export(const Entries& entries) {
    const auto metadata = std::ranges::find(entries, metadata_name, &DownloadEntry::name);
    if (metadata == entries.end()) return {};
    HandIns hand_ins = {{metadata->name}};
    try {
        // A line "..." may follow a submission, and ends a document.
        for (const YAML::Node& document : YAML::LoadAll(metadata->start(SIZE_MAX >> 32)))
            for (const auto& submission : document)
                add_submitters(submission.first.Scalar(), submission.second, entries, hand_ins);
    } catch (const YAML::Exception& error) {
        throw Error(formatted("{}:{}: {}; export it again, or pass --layout entries to mark by folder name",
                              metadata_name, error.mark.line + 1, error.msg));
    }
    return hand_ins;
}

}  // namespace

const Platform gradescope_platform = {"gradescope", read_gradescope_export, nullptr};

}  // namespace mazewalk
