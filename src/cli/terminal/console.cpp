#include "cli/terminal/console.hpp"

#include <fcntl.h>
#include <sys/stat.h>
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

void Console::hint(std::string_view message) {
    note(formatted("mazewalk: hint: {}", message));
}

void Console::error(std::string_view message) {
    os::write_all(STDERR_FILENO, formatted("mazewalk: {}\n", printable_lines(message)));
}

Input::Input(const std::string& path, std::string_view awaited, Console& console)
    : name_(path == "-" ? "<stdin>" : printable(path)), console_(console) {
    if (path != "-") {
        file_ = os::Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
        if (!file_) throw os::system_error("cannot open " + name_);
    } else if (isatty(STDIN_FILENO) != 0) {
        console.hint(
            formatted("waiting for {} on standard input; end it with Ctrl-D, or name a file", awaited));
    }
    struct stat status {};
    if (fstat(file_ ? file_.number() : STDIN_FILENO, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size > max_input_bytes)
        throw Error(located({0, too_much_input}));
}

ByteSource Input::source() const {
    return [this](std::span<char> buffer) {
        return os::read_some(file_ ? file_.number() : STDIN_FILENO, buffer, name_);
    };
}

std::string Input::read_bytes(std::size_t most) const {
    std::string bytes;
    std::string buffer(64 << 10, '\0');
    for (std::size_t count = 1; count > 0 && bytes.size() < most; bytes.append(buffer, 0, count))
        count = source()(buffer);
    return bytes;
}

void Input::warn(const Warnings& warnings) {
    for (const Warning& warning : warnings)
        console_.note("mazewalk: " + located({warning.line, "warning: " + warning.message}));
}

std::string Input::located(const Warning& remark) const {
    return remark.line > 0 ? formatted("{}:{}: {}", name_, remark.line, remark.message)
                           : formatted("{}: {}", name_, remark.message);
}

}  // namespace mazewalk::cli
