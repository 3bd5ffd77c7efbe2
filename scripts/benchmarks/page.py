"""Times what a tutor does in the class's page, each up to the next picture that the browser draws."""

import statistics
import sys
import time

from browser import Browser

ACTIONS = {
    "the next student": "document.getElementById('next-student').click()",
    "a typed mark": "enter(document.activeElement, String(turn % 2))",
    "sorting": "document.querySelector('#sort .cells button').click()",
    "finding": "enter(document.getElementById('find'), turn % 2 ? 'student5' : '')",
    "saving": "document.getElementById('save').click()",
}
DRAWN = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def milliseconds(page: Browser, action: str, turn: int) -> float:
    return page.value(f"""(async turn => {{
        const enter = (box, text) => {{ box.value = text; box.dispatchEvent(new Event('input', {{bubbles: true}})); }};
        const start = performance.now();
        {action};
        {DRAWN};
        return performance.now() - start;
    }})({turn})""")


def main() -> None:
    with Browser() as page:
        page.call("/goog/cdp/execute", {"cmd": "Browser.setDownloadBehavior", "params": {"behavior": "deny"}})
        loads = []
        for _ in range(5):
            started = time.monotonic()
            page.open(sys.argv[1])
            milliseconds(page, "", 0)
            loads.append(1000 * (time.monotonic() - started))
        print(f"  {'opening':52} {statistics.median(loads):.0f} ms")
        for name, action in ACTIONS.items():
            print(f"  {name:52} {statistics.median(milliseconds(page, action, turn) for turn in range(10)):.0f} ms")


if __name__ == "__main__":
    main()
