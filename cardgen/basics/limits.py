"""Sizes past which input is refused at once."""

CARDS = 20_000
ROWS = 2 * CARDS  # Headings and cards with no copies take rows too.
COPIES = 999
FILE_BYTES = 50_000_000
DOWNLOAD_SECONDS = 60
CELLS = 1_000_000  # Those that hold something.
SPANNED_CELLS = 5_000_000  # With the empty ones between them, which take memory too.
FIELD_CHARACTERS = 20_000
PICTURE_PIXELS = 100_000_000
YAML_DEPTH = 50
YAML_NODES = 1_000_000
TEMPLATE_STEPS = 100_000
TEMPLATE_CHARACTERS = 100_000
FACE_ELEMENTS = 5_000
LAYOUT_DEPTH = 40
CONTINUATIONS = 200
