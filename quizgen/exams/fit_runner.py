"""The checker's second process. It runs generators' fits, each a line of JSON, and reports at each null."""

import gc
import io
import json
import sys
from contextlib import redirect_stdout, suppress
from queue import SimpleQueue
from threading import Thread


def main() -> None:
    gc.disable()
    lines: SimpleQueue[bytes] = SimpleQueue()
    # Read at once, or a full pipe would hold up the sender while scikit-learn loads.
    Thread(target=_read_into, args=[lines], daemon=True).start()
    from sklearn import set_config

    set_config(assume_finite=True, skip_parameter_validation=True)
    printed: dict[str, str] = {}
    for code in map(json.loads, iter(lines.get, b"")):
        if code is None:
            print(json.dumps(printed), flush=True)
            printed.clear()
            gc.collect(0)
        elif code not in printed:
            # The checker repeats a fit that fails, and reports it.
            with suppress(Exception), redirect_stdout(io.StringIO()) as output:
                exec(code, {})
                printed[code] = output.getvalue().strip()


def _read_into(lines: SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        lines.put(line)
    lines.put(b"")


if __name__ == "__main__":
    main()
