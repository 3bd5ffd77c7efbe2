#include "grader/sandbox/linux/wire.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstring>

namespace mazewalk::sandbox {
namespace {

// Both ends are the same executable, so plain data travels as its bytes.
template <typename Plain>
std::string bytes_of(const Plain& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <typename Plain>
Plain from_bytes(std::string_view bytes) {
    if (bytes.size() < sizeof(Plain)) throw Error("the sandbox sent a damaged message");
    Plain value{};
    std::memcpy(&value, bytes.data(), sizeof value);
    return value;
}

std::string packed(const Message& fields) {
    std::string bytes;
    for (const std::string& field : fields) bytes.append(bytes_of(field.size())).append(field);
    return bytes;
}

Message unpacked(std::string_view bytes) {
    Message fields;
    while (!bytes.empty()) {
        fields.emplace_back(bytes.substr(sizeof(std::size_t), from_bytes<std::size_t>(bytes)));
        bytes.remove_prefix(sizeof(std::size_t) + fields.back().size());
    }
    return fields;
}

std::optional<std::string> read_exactly(int descriptor, std::size_t count) {
    std::string bytes(count, '\0');
    for (std::size_t filled = 0; filled < count;) {
        const std::size_t more =
            os::read_some(descriptor, std::span(bytes).subspan(filled), "the sandbox's pipe");
        if (more == 0) return std::nullopt;
        filled += more;
    }
    return bytes;
}

}  // namespace

bool send_message(int descriptor, const Message& message) {
    return os::write_all(descriptor, packed({packed(message)}));
}

std::optional<Message> receive_message(int descriptor) {
    const std::optional<std::string> length = read_exactly(descriptor, sizeof(std::size_t));
    const std::optional<std::string> body =
        length ? read_exactly(descriptor, from_bytes<std::size_t>(*length)) : std::nullopt;
    return body ? std::optional(unpacked(*body)) : std::nullopt;
}

Message encode(const RunRequest& request, bool dialogue) {
    return {dialogue ? "dialogue" : "run",
            packed(request.arguments),
            packed(request.environment),
            request.folder,
            request.input,
            bytes_of(request.limits)};
}

RunRequest decode_request(const Message& message) {
    return {unpacked(message.at(1)), unpacked(message.at(2)), message.at(3), message.at(4),
            from_bytes<Limits>(message.at(5))};
}

Message encode(const RunResult& result) {
    return {
        "result",       bytes_of(result.verdict),     bytes_of(result.code),   result.output,
        result.errors,  bytes_of(result.left_behind), bytes_of(result.cpu_ms), bytes_of(result.ignored_input),
        result.shortage};
}

RunResult decode_result(Message message) {
    return {from_bytes<Verdict>(message.at(1)), from_bytes<int>(message.at(2)),
            std::move(message.at(3)),           std::move(message.at(4)),
            from_bytes<int>(message.at(5)),     from_bytes<std::int64_t>(message.at(6)),
            from_bytes<bool>(message.at(7)),    std::move(message.at(8))};
}

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw os::system_error("cannot make a pipe");
    reading = os::Descriptor(ends[0]);
    writing = os::Descriptor(ends[1]);
}

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    for (std::size_t i = 0; i < strings.size(); ++i) pointers[i] = const_cast<char*>(strings[i].c_str());
    return pointers;
}

}  // namespace mazewalk::sandbox
