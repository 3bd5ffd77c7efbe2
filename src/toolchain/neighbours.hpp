#pragma once

#include "submission/plain_entries.hpp"

// A source file that is handed in alone brings along the headers, classes and modules beside it that it
// names. It never brings a link, a file above its folder, or another C program.

namespace mazewalk {

/// The file first. These throw Unmarkable.
Files with_neighbours(const HandedIn& file, const FindNeighbour& find);

/// A folder's files, or a file with its neighbours. None of `others`, which are someone else's, is among
/// those.
Files program_at(const os::Path& path, const std::vector<os::Path>& others = {});

}  // namespace mazewalk
