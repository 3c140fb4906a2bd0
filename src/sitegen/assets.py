"""The files that every page shares: scripts, styles, fonts, Python and the wheel."""

import functools
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from mkdocs.exceptions import PluginError

from sitegen import node, tex
from sitegen.paths import CACHE, DOCS, NODE_MODULES, ROOT, SRC, fingerprint

ASSETS = DOCS / "assets"
PYODIDE = NODE_MODULES / "pyodide"
PYODIDE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
PYODIDE_SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"]
# NumPy's own build for the browser. The tags follow the pyodide in package.json.
NUMPY, PYTHON, PLATFORM = "2.6.0", "3.14", "pyemscripten_2026_0_wasm32"


def shared_files() -> dict[str, bytes]:
    """Contents by path below the site's assets/ folder."""
    bundles = _bundles(fingerprint(ASSETS))
    files = {name: text.encode() for name, text in bundles.items()}
    files["site.css"] = tex.stylesheet().encode() + files["site.css"]
    return files | tex.fonts() | _python_files()


@functools.lru_cache(maxsize=1)
def _bundles(_version: str) -> dict[str, str]:
    entries = ["js/site.js", "js/worker.js", "css/site.css"]
    try:
        return node.call("bundle", [str(ASSETS / entry) for entry in entries])
    except ValueError as error:
        raise PluginError(str(error)) from error


def _python_files() -> dict[str, bytes]:
    """Pyodide and the wheels, under versioned names that a browser may keep."""
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    folder = f"pyodide-{version}/"
    numpy = _numpy_wheel()
    wheel_name, wheel_bytes = wheel()
    files = {folder + name: (PYODIDE / name).read_bytes() for name in PYODIDE_FILES}
    wheels = [numpy.name, f"{wheel_name}?{fingerprint(SRC / 'firstlogit')}"]
    downloads = [*files, *wheels]
    files |= {numpy.name: numpy.read_bytes(), wheel_name: wheel_bytes}
    files |= {folder + name: (PYODIDE / name).read_bytes() for name in PYODIDE_SCRIPTS}
    sizes = {url: len(files[url.split("?")[0]]) for url in downloads}
    manifest = {"pyodide": folder, "wheels": wheels, "sizes": sizes}
    files["manifest.json"] = json.dumps(manifest).encode()
    return {f"python/{name}": content for name, content in files.items()}


def wheel() -> tuple[str, bytes]:
    """The name and contents of firstlogit's wheel."""
    return _build_wheel(fingerprint(SRC / "firstlogit", ROOT / "pyproject.toml"))


@functools.lru_cache(maxsize=1)
def _build_wheel(_version: str) -> tuple[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        builder = WheelBuilder(str(ROOT))
        path = Path(next(builder.build(directory=folder, versions=["standard"])))
        return path.name, path.read_bytes()


def _numpy_wheel() -> Path:
    pattern = f"numpy-{NUMPY}-*-{PLATFORM}.whl"
    if not any(CACHE.glob(pattern)):
        command = [sys.executable, "-m", "pip", "download", f"numpy=={NUMPY}", "-q"]
        command += ["--no-deps", "--only-binary=:all:", f"--dest={CACHE}"]
        command += [f"--python-version={PYTHON}", f"--platform={PLATFORM}"]
        if subprocess.run(command).returncode:
            raise PluginError("pip could not download NumPy's wheel for the browser.")
    return next(CACHE.glob(pattern))
