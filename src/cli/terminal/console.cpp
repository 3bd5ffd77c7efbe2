#include "cli/terminal/console.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <utility>

#include "support/format.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {
namespace {

/// A pipe holds 64 KiB by default, which makes a huge map wait for its reader thousands of times.
void widen_pipe([[maybe_unused]] int descriptor) {
#ifdef F_SETPIPE_SZ
    fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
}

}  // namespace

Console::Console()
    : out([widened = false](std::string_view bytes) mutable {
          if (bytes.size() > 64 << 10 && !std::exchange(widened, true)) widen_pipe(STDOUT_FILENO);
          if (!os::write_all(STDOUT_FILENO, bytes)) throw os::system_error("cannot write the output");
      }) {}

void Console::note(std::string_view line) {
    if (quiet) return;
    out.flush();
    os::write_all(STDERR_FILENO, formatted("{}\n", line));
}

void Console::warn(std::string_view message) {
    note(formatted("mazewalk: warning: {}", message));
}

void Console::alert(std::string_view message) {
    out.flush();
    error(formatted("warning: {}", message));
}

void Console::hint(std::string_view message) {
    note(formatted("mazewalk: hint: {}", message));
}

void Console::error(std::string_view message) {
    os::write_all(STDERR_FILENO, formatted("mazewalk: {}\n", printable_lines(message)));
}

}  // namespace mazewalk::cli
