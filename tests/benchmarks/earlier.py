"""Installs what the benchmarks are measured beside, and this release in the same way."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASE, TYPST = "10eceb5", "typst==0.15.2"


def earlier_python() -> str:
    return _installed_once(f"cardgen @ git+{ROOT.resolve().as_uri()}@{RELEASE}", RELEASE)


def typst_python() -> str:
    return _installed_once(TYPST, TYPST.replace("==", "-"))


def present_python() -> str:
    """As a user has it. An editable install among the tools for testing starts more slowly."""
    home = Path(sys.prefix) / "present"
    _install(str(ROOT), home)
    return str(home / "bin/python")


def _installed_once(source: str, name: str) -> str:
    home = Path(sys.prefix) / name
    if not (home / ".ready").exists():
        _install(source, home)
        (home / ".ready").touch()
    return str(home / "bin/python")


def _install(source: str, home: Path) -> None:
    print(f"Installing {source} in {home}", file=sys.stderr)
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--allow-existing", "--python", sys.executable, home], check=True)
    install = ["pip", "install", "--compile-bytecode", "--reinstall-package", "cardgen"]
    subprocess.run([*uv, *install, "--python", home / "bin/python", source], check=True)
