#pragma once

#include "submission/submission.hpp"
#include "submission/zip.hpp"

namespace mazewalk {

/// Whether a name in an archive leads out of it.
bool escapes_archive(std::string_view path);

/// One student's entries, without their first `prefix_size` characters. Throws Unmarkable for a name
/// that escapes, a link, or far more than a submission should unpack to.
Files files_in_zip(const std::shared_ptr<ZipReader>& zip, const std::vector<const ZipEntry*>& entries,
                   std::size_t prefix_size);

/// The files, with each zip among them replaced by what it holds.
Files with_zips_opened(Files files);

}  // namespace mazewalk
