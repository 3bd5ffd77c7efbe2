#include "toolchain/staging.hpp"

#include "os/scratch.hpp"
#include "submission/file_names.hpp"
#include "support/text.hpp"

namespace mazewalk {

os::Path stage(const sandbox::Workspace& workspace, const std::string& folder,
               const std::vector<SourceFile>& files) {
    const os::Path path = workspace.make_folder(folder, false);
    for (const SourceFile& file : files) {
        os::Path inner = path;
        for (const std::string_view part : split_words(folder_of(file.name), "/"))
            if (!std::filesystem::exists(inner /= part)) os::make_new_folder(inner, 0755);
        os::write_new_file(path / file.name, file.content, 0755);
    }
    return path / files[0].name;
}

std::string from_a_runs_folder(const sandbox::Workspace& workspace, const os::Path& file) {
    return ".." / file.lexically_relative(workspace.path());
}

}  // namespace mazewalk
