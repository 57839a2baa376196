"""What every API function returns, and the decorator that makes one from a model of options."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from cardgen.basics.findings import Finding, Findings, Place
from cardgen.basics.folders import noting_reads
from cardgen.basics.options import check_options

_Keywords = ParamSpec("_Keywords")
_Options = TypeVar("_Options")


@dataclass
class Result:
    """Bad input never raises: it is in `findings`, and `ok` is false.

    `data` holds the command's own JSON keys, and `summary` the lines shown in a terminal.
    """

    findings: list[Finding] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    summary: list[str] = field(default_factory=list)
    strict: bool = False

    @property
    def ok(self) -> bool:
        failing = ("error", "warning") if self.strict else ("error",)
        return not any(finding.level in failing for finding in self.findings)

    def to_json(self) -> dict[str, Any]:
        return {
            "findings": [finding.as_json() for finding in self.findings],
            "files": [str(file) for file in self.files],
            **self.data,
        }


@contextmanager
def reporting(result: Result) -> Iterator[Findings]:
    """Runs a command's body; its findings, and whatever stops it, end up in `result`."""
    findings = Findings(result.findings)
    try:
        with findings.catching():
            yield findings
    except OSError as error:
        place = Place(str(error.filename) if error.filename else None)
        findings.error("file-system", f"{error.strerror or error}.", place)
    except UnicodeEncodeError as error:
        if error.encoding != sys.getfilesystemencoding() or error.encoding == "utf-8":
            raise
        message = (
            f"This system's file names are limited to {error.encoding}, which cannot spell "
            f"{Path(error.object).name!a}. Set PYTHONUTF8=1, or use a UTF-8 locale."
        )
        findings.error("file-system", message)
    result.findings = list(findings)


def command(
    model: Callable[_Keywords, _Options], /, **data: Any
) -> Callable[[Callable[[_Options, Result, Findings], None]], Callable[_Keywords, Result]]:
    """Makes an API function that takes the `model`'s options. `data` is what a failure reports."""

    def decorate(body: Callable[[_Options, Result, Findings], None]) -> Callable[_Keywords, Result]:
        @wraps(body, assigned=("__module__", "__name__", "__qualname__", "__doc__"))
        def run(*arguments: _Keywords.args, **keywords: _Keywords.kwargs) -> Result:
            options = model(*arguments, **keywords)
            result = Result(data=deepcopy(data), strict=getattr(options, "strict", False))
            with reporting(result) as findings, noting_reads():
                check_options(options)
                body(options, result, findings)
            return result

        signature = inspect.signature(model).replace(return_annotation=Result)
        run.__signature__ = signature  # type: ignore[attr-defined]
        return run

    return decorate
