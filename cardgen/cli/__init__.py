"""The command line. Each command is one call into the API, which it imports only when run."""

import gc
import os
import sys

from cardgen.cli.app import app_for


def main() -> None:
    # Imports and Faces are many objects and little garbage: collecting often costs a fifth more.
    gc.set_threshold(200_000)
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # It would search every package for some.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's would only vie with our workers.
    try:
        app_for(sys.argv[1:])(prog_name="cardgen")
    finally:
        gc.freeze()  # Python would otherwise go through them all on its way out.
