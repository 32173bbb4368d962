"""The checker's second process. It runs generators' fits, each a line of JSON, and reports at each null."""

import gc
import io
import json
import os
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from queue import SimpleQueue
from threading import Thread


def main() -> None:
    gc.disable()
    orders, reports = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    # A fit may read or print, even from C, and must not get at the checker's pipes.
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    lines: SimpleQueue[bytes] = SimpleQueue()
    # Read at once, or a full pipe would hold up the sender while scikit-learn loads.
    Thread(target=_read_into, args=[orders, lines], daemon=True).start()
    from sklearn import set_config

    set_config(assume_finite=True, skip_parameter_validation=True)
    printed: dict[str, str] = {}
    while True:
        if (code := json.loads(lines.get())) is None:
            print(json.dumps(printed), file=reports, flush=True)
            printed.clear()
            gc.collect(0)
        elif code not in printed:
            # The checker repeats a fit that fails, and reports it.
            with suppress(Exception, SystemExit), redirect_stdout(io.StringIO()) as output:
                exec(code, {})
                printed[code] = output.getvalue().strip()


def _read_into(orders: Iterable[bytes], lines: SimpleQueue[bytes]) -> None:
    for line in orders:
        lines.put(line)
    os._exit(0)  # the checker has gone, and a fit that never ends must not outlive it


if __name__ == "__main__":
    main()
