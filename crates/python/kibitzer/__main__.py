"""The `kibitzer` command."""

import signal
import sys

from kibitzer import _native


def main() -> int:
    # Python's handler only sets a flag, which nothing would read until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return 0 if _native.run_command(["kibitzer", *sys.argv[1:]]) else 1


if __name__ == "__main__":
    sys.exit(main())
