#include "cli/terminal/input.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/format.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {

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
