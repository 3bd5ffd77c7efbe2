#pragma once

#include <list>

#include "cli/command.hpp"
#include "os/files.hpp"
#include "report/report.hpp"

namespace mazewalk::cli {

/// Those that each name one file for `grade` to write.
std::vector<Option> report_options();
/// Throws Error if a report for one submission is asked of another number.
void check_report_options(const Arguments& arguments, std::size_t submissions);

/// The reports that were asked for, on their way into files, which appear only when they are whole.
class ReportFiles {
public:
    ReportFiles(const Arguments& arguments, const ReportContext& context);

    void add(const Result& result);
    /// All are written to the end before any is put in place.
    void finish();

private:
    struct Open {
        Open(const std::string& path, MakeReport make, const ReportContext& context);

        os::AtomicFile file;
        Sink sink;
        std::unique_ptr<Report> report;
    };

    std::list<Open> reports_;
};

}  // namespace mazewalk::cli
