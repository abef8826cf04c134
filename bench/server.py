"""server.py FOLDER PORT_FILE: serves files on loopback; /slow/PATH at 10 MB/s a connection."""

import http.server
import pathlib
import sys
import time

SLOW_BYTES_A_SECOND = 10_000_000
BLOCK_BYTES = 250_000


class Handler(http.server.BaseHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass

    def do_GET(self) -> None:
        is_slow = self.path.startswith("/slow/")
        path = pathlib.Path(sys.argv[1], self.path.removeprefix("/slow").lstrip("/"))
        size = path.stat().st_size
        self.send_response(200)
        self.send_header("Content-Length", str(size))
        self.end_headers()

        started = time.monotonic()
        with path.open("rb") as file:
            for offset in range(0, size, BLOCK_BYTES):
                if is_slow:
                    time.sleep(max(0, started + offset / SLOW_BYTES_A_SECOND - time.monotonic()))
                self.connection.sendfile(file, offset, BLOCK_BYTES)


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
pathlib.Path(sys.argv[2]).write_text(str(server.server_port))
server.serve_forever()
