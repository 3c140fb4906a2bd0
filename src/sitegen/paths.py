"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SRC = ROOT / "src"
DOCS = ROOT / "docs"
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"
