#pragma once

#include <optional>

#include "toolchain/source_files.hpp"

namespace mazewalk {

/// The first line that opens a file to read it, in C, C++, Java or Python.
std::optional<QuotedLine> file_opening_in(const SourceFiles& files);

}  // namespace mazewalk
