#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace mazewalk::http {

// Plain HTTP, with Boost.Beast, whose heavy headers stay in this folder. Failures are an Error.

struct Url {
    std::string host;
    std::string port;
    std::string authority;
    std::string target;
};

Url parse_url(std::string_view text);

struct Response {
    int status = 0;
    std::string body;
};

/// One attempt on a connection of its own: it never repeats a request and follows no redirect.
Response post(const Url& url, std::string_view body, std::chrono::milliseconds timeout);

/// Answers every POST with `handle(body)`, on one thread, until SIGTERM or SIGINT.
void serve(const std::string& address, std::uint16_t port,
           const std::function<void(const std::string& origin)>& on_listening,
           const std::function<std::string(std::string_view body)>& handle);

}  // namespace mazewalk::http
