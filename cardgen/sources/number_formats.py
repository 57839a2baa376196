"""A number as Excel shows it."""

import re

from xlfmt import format_value

# The formats that a workbook gives by number alone. 14 and 22 follow the reader's own country.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: '"$"#,##0;("$"#,##0)',
    6: '"$"#,##0;("$"#,##0)',
    7: '"$"#,##0.00;("$"#,##0.00)',
    8: '"$"#,##0.00;("$"#,##0.00)',
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    41: '#,##0;(#,##0);"-"',
    42: '"$"#,##0;"$"(#,##0);"$"-',
    43: '#,##0.00;(#,##0.00);"-"',
    44: '"$"#,##0.00;"$"(#,##0.00);"$"-',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}
# The library knows only English months and days, and Western numerals.
_NOT_ENGLISH = re.compile(r"\[\$-(?![0-9a-f]*09\]|en)[^\]]*\].*(mmm|ddd)|\[(DB|Nat)Num", re.I)


def formatted(number: float, code: str, from_1904: bool = False) -> str | None:
    """None if the format cannot be read."""
    if code.lower() in ("general", "@"):
        return as_general(number)
    if _NOT_ENGLISH.search(code):
        return None
    try:
        text = " ".join(format_value(number, code, date1904=from_1904).split())
    except (ArithmeticError, ValueError, LookupError):
        return None
    return None if text.startswith("###") else text


def as_general(number: float) -> str:
    """With no format, a sheet shows about ten figures of a long fraction."""
    has_long_tail = len(text := f"{number:.15g}") > 12 and 1e-4 < abs(number) < 1e9
    return str(format_value(number, "General")) if has_long_tail else text
