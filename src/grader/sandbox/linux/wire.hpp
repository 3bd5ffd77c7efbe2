#pragma once

#include "grader/sandbox/run.hpp"
#include "support/os/descriptor.hpp"

namespace mazewalk::sandbox {

/// What the grader and its supervisor send each other. The first field says what it is.
using Message = std::vector<std::string>;

bool send_message(int descriptor, const Message& message);
/// Nothing once the other side has gone.
std::optional<Message> receive_message(int descriptor);

Message encode(const RunRequest& request, bool dialogue);
RunRequest decode_request(const Message& message);
Message encode(const RunResult& result);
RunResult decode_result(Message message);

struct Pipe {
    Pipe();
    os::Descriptor reading, writing;
};

/// Gives the strings and a null after them, as execve takes them.
std::vector<char*> pointers_to(const std::vector<std::string>& strings);

}  // namespace mazewalk::sandbox
