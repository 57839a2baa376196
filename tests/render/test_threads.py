"""A program may call cardgen from several threads, or beside a studio that it has started."""

import subprocess
import sys

import cardgen

# In a process of its own, since two threads in PDFium at once would end the whole run.
SCRIPT = """
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from cardgen.render.raster import rasterise_pdf

def drawn(_):
    return tuple(image.tobytes() for image in rasterise_pdf(Path(sys.argv[1]).read_bytes(), 20))

with ThreadPoolExecutor(6) as pool:
    print(len({drawn(None), *pool.map(drawn, range(120))}))
"""


def test_threads_that_draw_at_once_all_get_the_same_pictures(tmp_path):
    (sheet := tmp_path / "birds.csv").write_text("Name,Text\nHeron,It *waits*.\nRook,**Caw.**\n")
    pdf = cardgen.print_deck(sheet, out=tmp_path).files[0]
    command = [sys.executable, "-c", SCRIPT, pdf]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stdout) == (0, "1\n")
