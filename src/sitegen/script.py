"""Join the blocks of All the code into one script."""

from sitegen.blocks import Block
from sitegen.content import Content, Insert

PAGE = "all-the-code"
NAME = "all_the_code.py"
DOCSTRING = '"""Logistic regression from first principles. Needs NumPy alone."""'


def script(content: Content) -> str:
    items = [part.item for part in content if isinstance(part, Insert)]
    code = [item.code for item in items if isinstance(item, Block)]
    return DOCSTRING + "\n\n" + "\n\n\n".join(code) + "\n"
