"""Join the blocks of All the code into one script."""

from sitegen import translations
from sitegen.blocks import Block
from sitegen.content import Insert, fill

PAGE = "all-the-code"
NAME = "all_the_code.py"
DOCSTRING = '"""Logistic regression from first principles. Needs NumPy alone."""'


def script() -> str:
    content = fill(translations.body("en", PAGE), PAGE, "en")
    items = [part.item for part in content if isinstance(part, Insert)]
    code = [item.code for item in items if isinstance(item, Block)]
    return DOCSTRING + "\n\n" + "\n\n\n".join(code) + "\n"
