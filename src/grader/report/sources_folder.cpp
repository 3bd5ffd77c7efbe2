#include "grader/languages/scanner.hpp"
#include "grader/report/report.hpp"
#include "support/digest.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;

/// It has the digest and the path of each file that was written. The tools pass over a hidden file.
constexpr std::string_view record_name = ".mazewalk-sources";

/// Each text by its file's name. They lie side by side, since MOSS takes each folder for another student.
std::map<std::string, std::string> source_texts(const Submission& submission, const Recipe& recipe) try {
    const std::unique_ptr<Toolchain> toolchain =
        toolchain_for(with_archives_opened(submission.list_files()), recipe);
    std::map<std::string, std::string> texts;
    for (const SourceFile& file : toolchain->files().files) {
        std::string name(file_name(file.name));
        const bool is_main = &file == toolchain->files().files.data();
        // The tools know a language by its extension, and a student may hand in a1.c.txt.
        if (is_main && toolchain->dialect() != nullptr)
            name = name.substr(0, name.find('.')).append(toolchain->dialect()->extension());
        const std::string text = normalised_source(file.bytes.empty() ? file.content : file.bytes);
        if (contains(text, '\0') || (!is_main && is_document(name))) continue;
        while (texts.contains(name)) name.insert(0, "_");
        texts[name] = valid_utf8(text);
    }
    return texts;
} catch (const Unmarkable&) {
    return {};  // Its marking says why.
}

std::string digest_of_text(std::string_view text) {
    return Digest().add(text).text();
}

/// The digests by path.
std::map<std::string, std::string> recorded_in(const os::Path& folder) {
    const std::string record =
        fs::exists(folder / record_name) ? os::read_file(folder / record_name, SIZE_MAX) : "";
    std::map<std::string, std::string> digests;
    for (std::string_view line : split_lines(record)) {
        const std::string_view digest = take_until(line, ' ');
        if (!line.starts_with('/') && !line.starts_with('.') && std::ranges::count(line, '/') == 1)
            digests.emplace(line, digest);
    }
    return digests;
}

}  // namespace

SourcesFolder::SourcesFolder(os::Path folder, std::span<const Submission> submissions, const Recipe& recipe)
    : folder_(std::move(folder)) {
    const std::vector<std::string> names = file_names_for(submissions);
    for (std::size_t i = 0; i < submissions.size(); ++i) {
        std::map<std::string, std::string> texts = source_texts(submissions[i], recipe);
        if (texts.empty()) left_out_.push_back(submissions[i].label);
        for (auto& [name, text] : texts) texts_[formatted("{}/{}", names[i], name)] = std::move(text);
    }
    // No student's program may read the others' work.
    if (os::make_folders(folder_)) fs::permissions(folder_, fs::perms::owner_all);

    const auto refuse = [](const os::Path& path, std::string_view why) {
        throw Error(formatted(
            "--sources would replace {}, which {}; nothing was written. Give --sources a folder of its own",
            path.string(), why));
    };
    std::map<std::string, std::string> earlier = recorded_in(folder_);
    for (const auto& [path, text] : texts_) earlier.try_emplace(path);
    for (const auto& [path, digest] : earlier) {
        const os::Path file = folder_ / path;
        if (fs::exists(file.parent_path()) && !fs::is_directory(file.parent_path()))
            refuse(file.parent_path(), "is no folder");
        if (!fs::exists(fs::symlink_status(file))) continue;
        const std::string text = os::read_file(file, SIZE_MAX);
        const auto coming = texts_.find(path);
        if (digest != digest_of_text(text) && (coming == texts_.end() || coming->second != text))
            refuse(file,
                   digest.empty() ? "mazewalk did not write" : "has been changed since mazewalk wrote it");
        if (coming == texts_.end()) stale_.push_back(file);
    }
}

void SourcesFolder::commit() const {
    for (const os::Path& file : stale_) {
        fs::remove(file);
        if (fs::is_empty(file.parent_path())) fs::remove(file.parent_path());
    }
    std::string record;
    for (const auto& [path, text] : texts_) {
        os::make_folders((folder_ / path).parent_path());
        os::write_whole(folder_ / path, text);
        record += formatted("{} {}\n", digest_of_text(text), path);
    }
    os::write_whole(folder_ / record_name, record);
}

}  // namespace mazewalk
