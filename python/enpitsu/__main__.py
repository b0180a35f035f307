"""The `enpitsu` command."""

import signal
import sys

from . import _native


def main() -> None:
    # Python's own handler would only note Ctrl-C, for after the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.command(["enpitsu", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
