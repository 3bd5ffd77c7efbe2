"""Drives headless Chromium through ChromeDriver, on loopback."""

import base64
import json
import os
import pathlib
import re
import shutil
import subprocess
import sys
import time
import urllib.request
from typing import Any

SKIPPED = 77
BACKSPACE, ENTER, END, HOME, LEFT, RIGHT = "\ue003", "\ue007", "\ue010", "\ue011", "\ue012", "\ue014"


class Browser:
    def __enter__(self) -> "Browser":
        driver = shutil.which("chromedriver")
        if driver is None:
            print("skipped: no chromedriver")
            sys.exit(1 if os.environ.get("CI") else SKIPPED)
        self.driver = subprocess.Popen([driver, "--port=0"], stdout=subprocess.PIPE, text=True)
        ports = (re.search(r"successfully on port (\d+)", line) for line in self.driver.stdout)
        self.url = f"http://127.0.0.1:{next(port for port in ports if port)[1]}/session"
        flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
        flags += ["--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage"]
        flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        wishes = {"goog:chromeOptions": {"args": flags}}
        try:
            self.url += "/" + self.call("", {"capabilities": {"alwaysMatch": wishes}})["sessionId"]
        except OSError:
            self.driver.terminate()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.call("", method="DELETE")
        self.driver.terminate()
        self.driver.wait()

    def call(self, path: str, body: Any = None, method: str = "POST") -> Any:
        data = None if body is None else json.dumps(body).encode()
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(urllib.request.Request(self.url + path, data, method=method), timeout=120) as reply:
            return json.load(reply)["value"]

    def open(self, file: str, width: int = 1200, height: int = 800, dark: bool = False) -> None:
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600}
        scheme = {"features": [{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}]}
        self.call("/goog/cdp/execute", {"cmd": "Emulation.setDeviceMetricsOverride", "params": screen})
        self.call("/goog/cdp/execute", {"cmd": "Emulation.setEmulatedMedia", "params": scheme})
        self.call("/url", {"url": pathlib.Path(file).resolve().as_uri()})

    def value(self, expression: str) -> Any:
        return self.call("/execute/sync", {"script": f"return {expression}", "args": []})

    def wait_for(self, condition: str) -> None:
        """For events that the browser queues, such as toggle. The driver gives up after 30 seconds."""
        self.value(f"new Promise(done => (function poll() {{ ({condition}) ? done() : setTimeout(poll, 10); }})())")

    def text(self, selector: str) -> str:
        return self.value(f"document.querySelector({json.dumps(selector)}).innerText")

    def click(self, selector: str, root: str = "document") -> None:
        found = f"{root}.querySelector({json.dumps(selector)})"
        # The driver would scroll it only just into view, where a bar may cover it.
        (element,) = self.value(f"{found}.scrollIntoView({{block: 'center'}}), {found}").values()
        self.call(f"/element/{element}/click", {})

    def press(self, key: str) -> None:
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.call("/actions", {"actions": [{"type": "key", "id": "keys", "actions": strokes}]})

    def type(self, selector: str, text: str) -> None:
        """Replaces what the box holds, key by key."""
        self.click(selector)
        self.value("document.activeElement.select()")
        for key in BACKSPACE + text:
            self.press(key)

    def texts(self, selector: str) -> list[str]:
        """Of the elements that can be seen."""
        elements = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.value(f"{elements}.filter(one => one.checkVisibility()).map(one => one.innerText)")

    def box(self, selector: str) -> dict[str, float]:
        return self.value(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect()")

    def download(self, selector: str) -> pathlib.Path:
        """Clicks it, and gives the file that comes into ./Downloads."""
        folder = pathlib.Path("Downloads").resolve()
        folder.mkdir(exist_ok=True)
        before = set(folder.glob("*.csv"))
        wish = {"behavior": "allow", "downloadPath": str(folder)}
        self.call("/goog/cdp/execute", {"cmd": "Browser.setDownloadBehavior", "params": wish})
        self.click(selector)
        for _ in range(3000):
            for file in set(folder.glob("*.csv")) - before:
                if file.stat().st_size:
                    return file
            time.sleep(0.01)
        raise TimeoutError("nothing was downloaded")

    def fits_screen(self, width: int) -> bool:
        return self.value("document.documentElement.scrollWidth") <= width

    def screenshot(self, file: str) -> None:
        pathlib.Path(file).write_bytes(base64.b64decode(self.call("/screenshot", method="GET")))
