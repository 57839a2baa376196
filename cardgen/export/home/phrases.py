"""The words of cardgen's own that go on home paper. Each is translated whole, then filled in."""

from enum import StrEnum

from cardgen.sizes.counting import COUNTS

_PRINT = "Print on {paper} at 100% (actual size), "
_CUT = "Print on {paper} card at 100%. Cut the solid line, score the dashed ones, "
_STAPLE = "Trim at any marks, stack in order, fold and staple."


class Phrase(StrEnum):
    # In the margins
    FLIP_LONG = _PRINT + "two-sided, flip on the long edge."
    FLIP_SHORT = _PRINT + "two-sided, flip on the short edge."
    FOLD_BACKS = _PRINT + "one-sided; fold on the dashed line, glue, then cut."
    ONE_SIDED = _PRINT + "one-sided."
    RULER_MM = "This ruler is 50 mm."
    RULER_INCHES = "This ruler is 2 in."
    SHEET = "Sheet {number} of {count}"
    PAGE = "Page {number}"
    BLANK = "This side is blank, so that the whole file can be printed two-sided."
    BACK_OF = "{name}, back"

    # Pieces that stand
    FOLD_TENT = "Cut out, fold back on the dashed lines, and glue one flap over the other."
    FOLD_STANDEE = "Cut out, fold in half, glue the pictures back to back, and spread the flaps."

    # Boxes
    TUCK_BOX = "Tuck box"
    TUCK_BOX_OF = "{title}: tuck box"
    LID = "Lid"
    BASE = "Base"
    GLUE_FLAP = _CUT + "and glue the right-hand flap inside."
    GLUE_TABS = _CUT + "and glue the four tabs inside."

    # The map of a board's sheets
    JOIN = "{name}: join {count} sheets"
    LAY_OUT = "Lay out the sheets as on this map. Each has its name in its margin."
    CUT_LEFT = (
        "Cut the left side off each sheet that has a neighbour there, through the round marks."
    )
    GLUE_ACROSS = "Glue it over that neighbour, so that the halves of the round marks meet."
    GLUE_DOWN = "Cut the top off each lower row in the same way, and glue it over the row above."
    CUT_OUTSIDE = "Cut round the outside, and glue the whole to card if it should be stiff."

    # The cover and the list of parts
    EDITION = "Print and play"
    PARTS = "The parts"
    PART = "Part"
    HOLDS = "Holds"
    PAGES = "Pages"
    MAKING = "To make it"
    CUT_AT_MARKS = "Cut along the marks."
    CUT_OUTLINES = "Cut along the outlines."
    MOUNT = "Print on thick card, or glue to it, then cut."
    FOLD_AND_CUT = "Fold on the dashed line and glue, then cut."
    FOLLOW_MAP = "Join its sheets as their map shows."
    BACK_TO_BACK = "Cut out or join each side, and glue the two back to back."
    SUPPLY = "Not printed: supply your own."
    READY = "Ready as printed."
    STAPLE_LONG = "Print two-sided, flipping on the long edge. " + _STAPLE
    STAPLE_SHORT = "Print two-sided, flipping on the short edge. " + _STAPLE
    MAKE_BOX = "Print on card. Cut the solid line, score the dashed ones, fold and glue."

    # How to print and assemble
    STEPS = "How to print and assemble"
    MEASURE = "Never choose “fit to page”. Print one sheet of cards first, and measure its ruler."
    HOLD_UP = (
        "Hold that sheet to the light. If the backs are upside down or behind the wrong fronts, "
        "choose the other edge to flip on. Keep the blank pages: they hold the two sides in step."
    )
    STOCK = "Use card of 200 to 300 gsm for cards and boxes, or slip paper cards into sleeves."
    KNIFE = (
        "Cut with a knife and a steel rule, and stop short of the paper's edge to keep the marks."
    )


PHRASES = (*map(str, Phrase), *COUNTS)
