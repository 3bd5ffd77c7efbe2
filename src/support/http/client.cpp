#include <algorithm>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/http/beast.hpp"
#include "support/http/http.hpp"
#include "support/text.hpp"

namespace mazewalk::http {
namespace {

constexpr std::size_t most_reply_bytes = 64 << 10;

std::string reply_problem(const beast::error_code& error) {
    if (error == beast::error::timeout) return "the server did not answer in time (timed out)";
    if (error == web::error::body_limit || error == web::error::header_limit ||
        error == web::error::buffer_overflow)
        return "the server's reply is too large, over 64 KiB; check the URL";
    if (error == web::error::partial_message || error == web::error::end_of_stream ||
        error == asio::error::connection_reset)
        return "the server's reply was cut off";
    return formatted("the server's reply is not HTTP ({}); check the URL", error.message());
}

}  // namespace

// No message quotes the URL: people paste tokens into them.
Url parse_url(std::string_view text) {
    constexpr std::string_view scheme = "http://";
    if (starts_with_any_case(text, "https://"))
        throw Error(
            "https is not supported, because mazewalk carries no TLS library; use the server's http:// "
            "address");
    if (!starts_with_any_case(text, scheme) ||
        std::ranges::any_of(text, [](char c) { return c <= ' ' || c == 0x7F; }))
        throw Error("the URL is not valid; write it as http://HOST/wumpus.php, without blanks");
    text = text.substr(scheme.size(), text.find('#') - scheme.size());
    const std::string_view authority = text.substr(0, text.find_first_of("/?"));
    const std::string_view target = text.substr(authority.size());
    const std::size_t colon = authority.find(':', authority.starts_with('[') ? authority.find(']') : 0);
    std::string_view host = authority.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    const std::int64_t port =
        colon == std::string_view::npos ? 80 : parse_integer(authority.substr(colon + 1)).value_or(0);
    if (host.empty() || contains(authority, '@') || port < 1 || port > UINT16_MAX)
        throw Error(
            "the URL's host or port is not valid; write it as http://HOST:PORT/wumpus.php, without a user "
            "name");
    return {std::string(host), std::to_string(port), std::string(authority),
            (target.starts_with('/') ? "" : "/") + std::string(target)};
}

Response post(const Url& url, std::string_view body, std::chrono::milliseconds timeout) {
    asio::io_context context;
    beast::error_code error;
    const Done done = [&](beast::error_code result, std::size_t) { error = result; };
    // Only asynchronous operations can time out, so each is started and then waited for.
    const auto succeeds = [&] {
        context.restart();
        context.run();
        return !error;
    };

    const tcp::resolver::results_type addresses =
        tcp::resolver(context).resolve(url.host, url.port, tcp::resolver::numeric_service, error);
    if (error)
        throw Error(formatted("cannot find the host {} ({}); check the URL", url.host, error.message()));
    beast::tcp_stream stream(context);
    stream.expires_after(timeout);
    stream.async_connect(addresses, [&](beast::error_code result, const tcp::endpoint&) { error = result; });
    if (!succeeds())
        throw Error(formatted("cannot connect to {}: {}; check the URL and that the server runs",
                              url.authority, error == beast::error::timeout ? "timed out" : error.message()));

    web::request<web::string_body> request(web::verb::post, url.target, 11, std::string(body));
    request.set(web::field::host, url.authority);
    request.set(web::field::user_agent, "mazewalk/" MAZEWALK_VERSION);
    request.set(web::field::content_type, "text/plain");
    request.keep_alive(false);
    request.prepare_payload();
    web::async_write(stream, request, done);

    beast::flat_buffer buffer(2 * most_reply_bytes);
    web::response_parser<web::string_body> parser;
    parser.body_limit(most_reply_bytes);
    // The header is read alone first: older Beast forgets the body limit when both come at once.
    if (succeeds()) web::async_read_header(stream, buffer, parser, done);
    if (succeeds() && !parser.is_done()) web::async_read(stream, buffer, parser, done);
    if (!succeeds()) throw Error(reply_problem(error));
    return {static_cast<int>(parser.get().result_int()), parser.get().body()};
}

}  // namespace mazewalk::http
