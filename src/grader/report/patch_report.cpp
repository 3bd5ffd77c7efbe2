#include "grader/report/report.hpp"

namespace mazewalk {
namespace {

class PatchReport : public Report {
public:
    explicit PatchReport(Sink& out) : out_(out) {}

    void add(const Result& result) override { out_ << result.marking.patch; }

private:
    Sink& out_;
};

}  // namespace

std::unique_ptr<Report> make_patch_report(Sink& out, const ReportContext& /*context*/) {
    return std::make_unique<PatchReport>(out);
}

}  // namespace mazewalk
