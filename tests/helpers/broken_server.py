"""A server on loopback that fails as each URL's path says. It prints its port, then each request's body."""

import http.server
import time

ROOM = b"room: 0\r\nways: 1 2 3\r\nsense: safe\r\n"


class Handler(http.server.BaseHTTPRequestHandler):
    def reply(self, status: int, body: bytes, length: int | None = None) -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(length or len(body)))
        self.send_header("Location", "/followed")
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        print(self.path, body, flush=True)
        if self.path == "/slow":
            time.sleep(3)
        elif self.path == "/page":
            self.reply(404, b"<html>Not found</html>")
        elif self.path == "/redirect":
            self.reply(307, b"")
        elif self.path == "/cut":
            self.reply(200, ROOM, 500)
        elif self.path == "/huge":
            self.reply(200, ROOM + b"x" * 100_000)
        elif self.path == "/token":
            self.reply(200, b"Unknown \x1b[2J " + body)
        elif self.path == "/full":
            self.reply(200, b"error: the server is full; try again later")
        elif self.path == "/busy":
            self.reply(503, b"Too busy")
        elif self.path == "/drop" and b"move" not in body:
            self.reply(200, ROOM)

    def log_message(self, *_: object) -> None:
        pass


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
