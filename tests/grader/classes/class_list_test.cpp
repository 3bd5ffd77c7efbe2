#include "grader/intake/class_list.hpp"

#include <gtest/gtest.h>

#include <set>

#include "grader/intake/archives.hpp"
#include "grader/languages/program_files.hpp"
#include "support/format.hpp"
#include "support/os/scratch.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// Where a student's program lies, given her name and her number.
const std::vector<const char*> program_places = {
    "{0}_{1}_9{1}_a1.c",
    "{0}_LATE_{1}_9{1}_a1-1.c",
    "{0}_{1}_assignsubmission_file/a1.c",
    "{0}_{1}_assignsubmission_file_a1.c",
    "Lab_1_{1}_attempt_2025-10-03-14-22-09_a1.c",
    "Lab 1_{0}{1}_attempt_2025-10-03-14-22-09_work.zip",
    "{1}-6203 - {0} - 3 March 2026 1100/a1.c",
    "submission_{1}/a1.c",
    "{0}{1}/a1.c",
    "{0} {1}/project/src/main.c",
    "{0}{1}.zip",
    "{0}{1}.c",
    "a1_2025_{1}_{0}.c",
};
constexpr std::string_view gradescope_place = "submission_{1}/a1.c";
constexpr std::string_view ambiguous_place = "a1_2025_{1}_{0}.c";

/// A made-up download, in which each program says whose it is.
struct MadeUpClass {
    explicit MadeUpClass(Random& chance) : random(chance), place(any_of(program_places)) {
        for (int depth = random.below(3); depth > 0; --depth)
            levels.push_back(levels.back() + any_of({"submissions/", "Week 3/", "lab_1_2025_export/"}));
        std::string metadata;
        for (int count = random.between(2, 6); count > 0; --count) {
            const std::string name = any_of({"ada", "Ann Lee", "zoë", "de_la_cruz", "2025", "late"});
            metadata += formatted("submission_{0}:\n  :submitters:\n  - :name: {1}\n    :sid: '{0}'\n",
                                  add_student(levels.back(), place, name), name);
        }
        if (place == gradescope_place) files.push_back({levels.back() + "submission_metadata.yml", metadata});
    }

    const char* any_of(const std::vector<const char*>& choices) {
        return choices[random.below(std::ssize(choices))];
    }
    std::string any_level() { return levels[random.below(std::ssize(levels))]; }

    int add_student(const std::string& folder, const std::string& where, const std::string& name) {
        const int number = 101 + static_cast<int>(paths.size());
        const std::string path = replace_all(replace_all(where, "{0}", name), "{1}", std::to_string(number));
        const std::string program = formatted("int main(void) {{ return {}; }}\n", number);
        paths[program] = folder + path;
        files.push_back({folder + path, path.ends_with(".zip") ? zip_of({{"a1.c", program}}) : program});
        return number;
    }

    void add_a_document() {
        files.push_back({any_level() + any_of({"handout.pdf", "README.md", "index.html", "marks.xlsx",
                                               ".DS_Store", "__MACOSX/._a1.c", "handout/spec.pdf"}),
                         "Words."});
    }

    void add_anything() {
        if (random.percent(40)) {
            add_student(any_level(), any_of(program_places), any_of({"ada", "extra"}));
            return;
        }
        const std::string path = any_of({"a1.c", "solution/a1.c", "solution.c", "src/main.c", "tests/1.txt",
                                         "broken.zip", "map.h", "run.sh", "notes_1_2_x.txt", "Makefile"});
        files.push_back({any_level() + path, path.ends_with(".c") ? "int main(void) {}\n" : "Words."});
    }

    /// Throws Error.
    ClassList read(std::vector<std::string>& warnings) const {
        const os::Path folder = os::make_temporary_folder(std::filesystem::temp_directory_path());
        const std::shared_ptr<void> remover(nullptr, [&](void*) { std::filesystem::remove_all(folder); });
        os::write_new_file(folder / "class.zip", zip_of(files), 0600);
        return class_list(folder / "class.zip", std::nullopt,
                          {program_sign, [](const DownloadEntry&) { return false; }, with_neighbours},
                          warnings);
    }

    std::set<std::string> programs_of(const Submission& submission) const {
        std::set<std::string> programs;
        for (const HandedIn& file : with_archives_opened(submission.list_files()).files)
            if (paths.contains(file.read(100))) programs.insert(file.read(100));
        return programs;
    }

    std::string listing() const {
        std::string text;
        for (const ZippedFile& file : files) text += file.path + '\n';
        return text;
    }

    Random& random;
    std::string place;
    std::vector<std::string> levels = {""};
    std::vector<ZippedFile> files;
    std::map<std::string, std::string> paths;  ///< By program.
};

TEST(ClassList, DocumentsBesideTheStudentsChangeNothing) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        MadeUpClass download(random);
        if (download.place == ambiguous_place) continue;
        for (int count = random.below(4); count > 0; --count) download.add_a_document();
        SCOPED_TRACE(download.listing());
        std::vector<std::string> warnings;
        std::set<std::string> found;
        const ClassList list = download.read(warnings);
        for (const Submission& submission : list.submissions) {
            ASSERT_EQ(download.programs_of(submission).size(), 1U) << submission.label;
            found.merge(download.programs_of(submission));
        }
        ASSERT_EQ(list.submissions.size(), download.paths.size());
        ASSERT_EQ(found.size(), download.paths.size());
    }
}

TEST(ClassList, WhateverIsAddedNoStudentIsMergedOrDroppedInSilence) {
    constexpr int rounds = 1000;
    Random random(2);
    int refusals = 0;
    for (int round = 0; round < rounds; ++round) {
        MadeUpClass download(random);
        for (int count = random.between(1, 4); count > 0; --count)
            random.percent(25) ? download.add_a_document() : download.add_anything();
        SCOPED_TRACE(download.listing());
        std::vector<std::string> warnings;
        ClassList list;
        try {
            list = download.read(warnings);
        } catch (const Error& error) {
            ASSERT_TRUE(contains(error.what(), "can be read in two ways")) << error.what();
            ++refusals;
            continue;
        }
        const std::string said = join(warnings, "\n");
        std::map<std::string, std::string> dropped = download.paths;
        for (const Submission& submission : list.submissions) {
            const std::set<std::string> programs = download.programs_of(submission);
            for (const std::string& program : programs) dropped.erase(program);
            EXPECT_TRUE(programs.size() <= 1 ||
                        contains(said, submission.student.name + " is marked as one student"))
                << submission.label << " holds several\n"
                << said;
        }
        for (const auto& [program, path] : dropped)
            EXPECT_TRUE(
                std::ranges::any_of(split_words(path, "/"), [&](auto part) { return contains(said, part); }))
                << path << " is dropped\n"
                << said;
    }
    // Refusing them all would be no way to pass.
    EXPECT_LT(refusals, rounds * 2 / 3);
}

}  // namespace
}  // namespace mazewalk
