"""This package as a wheel, however it was installed. It is on no index, so a table's workflow needs its own copy."""

import base64
import hashlib
import tomllib
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_PACKAGE = Path(__file__).parent.parent
_WHEEL = b"Wheel-Version: 1.0\nGenerator: rulebook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def package_files() -> dict[str, bytes]:
    """Each file, by its path in a wheel."""
    places = {_PACKAGE: _PACKAGE.name}
    if not (_PACKAGE / "site/pages/manual").is_dir():  # A checkout, where some files live outside the package.
        project = tomllib.loads(_PACKAGE.with_name("pyproject.toml").read_text("utf-8"))
        outside = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
        places |= {_PACKAGE.parent / source: target for source, target in outside.items()}
    found = {
        Path(target, path.relative_to(source)).as_posix(): path
        for source, target in places.items()
        for path in [source, *source.rglob("*")]
        if path.is_file()
    }
    return {
        name: found[name].read_bytes() for name in sorted(found) if "/." not in name and "/__pycache__/" not in name
    }


def wheel(files: dict[str, bytes]) -> tuple[str, bytes]:
    """Its name and content. Building one in the usual way needs the project's source, and a network."""
    installed = distribution("rulebook")
    stem = f"rulebook-{installed.version}"
    about = {name: (installed.read_text(name) or "").encode() for name in ("METADATA", "entry_points.txt")}
    files = files | {f"{stem}.dist-info/{name}": content for name, content in (about | {"WHEEL": _WHEEL}).items()}
    record = f"{stem}.dist-info/RECORD"
    lines = [f"{name},sha256={_checksum(content)},{len(content)}\n" for name, content in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", packed.getvalue()


def _checksum(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
