#include <sys/resource.h>

#include <algorithm>
#include <list>
#include <optional>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/http/beast.hpp"
#include "support/http/http.hpp"

namespace mazewalk::http {
namespace {

constexpr std::size_t most_request_bytes = 8 << 10;
/// This covers a whole request and its reply, so that trickling bytes does not help.
constexpr std::chrono::seconds patience(10);

using Handler = std::function<std::string(std::string_view)>;

class Connection;
/// The one that has waited longest for a request comes first.
using Connections = std::list<Connection*>;

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, const Handler& handle, Connections& all)
        : stream_(std::move(socket)), handle_(handle), all_(all), place_(all.insert(all.end(), this)) {}
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { all_.erase(place_); }

    void read_request() {
        all_.splice(all_.end(), all_, place_);
        parser_.emplace();
        parser_->body_limit(most_request_bytes);
        stream_.expires_after(patience);
        web::async_read_header(stream_, buffer_, *parser_, then(&Connection::invite_body));
    }

    void drop() {
        all_.splice(all_.end(), all_, place_);
        stream_.close();
    }

private:
    Done then(void (Connection::*next)(beast::error_code)) {
        return [self = shared_from_this(), next](beast::error_code error, std::size_t) {
            ((*self).*next)(error);
        };
    }

    /// A client that asks for leave to send its body would otherwise wait a second for it.
    void invite_body(beast::error_code error) {
        if (error || parser_->is_done() || parser_->get().version() < 11 ||
            !beast::iequals(parser_->get()[web::field::expect], "100-continue"))
            return read_body(error);
        response_ = {web::status::continue_, 11};
        web::async_write(stream_, response_, then(&Connection::read_body));
    }

    void read_body(beast::error_code error) {
        if (error || parser_->is_done())
            answer(error);
        else
            web::async_read(stream_, buffer_, *parser_, then(&Connection::answer));
    }

    void answer(beast::error_code error) {
        if (!error && parser_->get().method() == web::verb::post)
            reply(web::status::ok, handle_(parser_->get().body()), parser_->get().keep_alive());
        else if (!error)
            reply(web::status::method_not_allowed,
                  "error: send a POST request with 'token: ...' as its body\r\n", false);
        else if (error == web::error::body_limit || error == web::error::header_limit ||
                 error == web::error::buffer_overflow)
            reply(web::status::payload_too_large, "error: the request is over 8 KiB\r\n", false);
        else if (error != web::error::end_of_stream &&
                 error.category() == make_error_code(web::error::bad_method).category())
            reply(web::status::bad_request, "error: this is not a valid HTTP request\r\n", false);
    }

    void reply(web::status status, std::string body, bool keep_alive) {
        response_ = {status, 11, std::move(body)};
        response_.set(web::field::content_type, "text/plain; charset=utf-8");
        if (status == web::status::method_not_allowed) response_.set(web::field::allow, "POST");
        response_.keep_alive(keep_alive);
        response_.prepare_payload();
        web::async_write(stream_, response_, then(&Connection::go_on));
    }

    void go_on(beast::error_code error) {
        if (!error && response_.keep_alive()) return read_request();
        stream_.socket().shutdown(tcp::socket::shutdown_send, error);
        drain(error);
    }

    /// Closing with unread bytes would reset the connection, and the client might never see the reply.
    void drain(beast::error_code error) {
        buffer_.clear();
        if (!error) stream_.async_read_some(buffer_.prepare(most_request_bytes), then(&Connection::drain));
    }

    beast::tcp_stream stream_;
    const Handler& handle_;
    Connections& all_;
    Connections::iterator place_;
    beast::flat_buffer buffer_{4 * most_request_bytes};
    std::optional<web::request_parser<web::string_body>> parser_;
    web::response<web::string_body> response_;
};

std::size_t most_connections() {
    constexpr rlim_t wanted = 1000, spare = 24;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    return std::clamp(files.rlim_cur, 2 * spare, wanted + spare) - spare;
}

class Server {
public:
    explicit Server(const Handler& handle) : handle_(handle) {}

    tcp::endpoint listen(const tcp::endpoint& wanted) {
        acceptor_.open(wanted.protocol());
        acceptor_.set_option(asio::socket_base::reuse_address(true));
        acceptor_.bind(wanted);
        acceptor_.listen(asio::socket_base::max_listen_connections);
        return acceptor_.local_endpoint();
    }

    void run() {
        signals_.async_wait([this](beast::error_code, int) { context_.stop(); });
        accept();
        context_.run();
    }

private:
    void accept() {
        acceptor_.async_accept([this](beast::error_code error, tcp::socket socket) {
            // Stalled clients must not lock the class out, so the one that has waited longest makes way.
            if (!connections_.empty() && (error || connections_.size() >= most_connections_))
                connections_.front()->drop();
            if (!error)
                std::make_shared<Connection>(std::move(socket), handle_, connections_)->read_request();
            pause_.expires_after(std::chrono::milliseconds(error ? 50 : 0));
            pause_.async_wait([this](beast::error_code) { accept(); });
        });
    }

    const Handler& handle_;
    const std::size_t most_connections_ = most_connections();
    Connections connections_;  ///< Outlives the context, whose pending handlers own the connections.
    asio::io_context context_{1};
    tcp::acceptor acceptor_{context_};
    asio::steady_timer pause_{context_};
    asio::signal_set signals_{context_, SIGINT, SIGTERM};
};

}  // namespace

void serve(const std::string& address, std::uint16_t port,
           const std::function<void(const std::string& origin)>& on_listening,
           const std::function<std::string(std::string_view body)>& handle) {
    beast::error_code error;
    const asio::ip::address ip =
        asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address, error);
    if (error)
        throw Error(formatted("{} is not an IP address; give one such as 127.0.0.1 or 0.0.0.0", address));
    Server server(handle);
    try {
        port = server.listen({ip, port}).port();
    } catch (const boost::system::system_error& failure) {
        throw Error(formatted("cannot listen on {} port {}: {}; choose another --port or --bind", address,
                              port, failure.code().message()));
    }
    on_listening(ip.is_v6() ? formatted("http://[{}]:{}", ip.to_string(), port)
                            : formatted("http://{}:{}", ip.to_string(), port));
    server.run();
}

}  // namespace mazewalk::http
