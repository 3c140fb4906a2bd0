"""Run a page's code blocks. The build and the reader's browser both use this file."""

import ast
import builtins
import contextlib
import json
import linecache
import traceback
from collections.abc import Callable
from typing import Any

import numpy as np

OUTPUT_LIMIT = 20_000


class OutputCut(BaseException):
    """Stops code that prints without end. A reader's `except Exception` misses it."""


class Screen:
    """Stands in for stdout."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self.show = show
        self.room = OUTPUT_LIMIT

    def write(self, text: str) -> int:
        self.show(text[: max(self.room, 0)])
        self.room -= len(text)
        if self.room < 0:
            raise OutputCut
        return len(text)

    def flush(self) -> None:
        """Nothing is held back."""


def execute(name: str, source: str, namespace: dict[str, Any]) -> None:
    filename = f"<{name}>"
    # Registered so that a traceback can quote the line at fault.
    linecache.cache[filename] = (0, None, source.splitlines(True), filename)
    exec(compile(source, filename, "exec"), namespace)


def short_traceback(error: BaseException) -> str:
    """The error and the last lines of page code that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    on_page = [frame for frame in frames if frame.filename.startswith("<")]
    lines = traceback.format_list([f for f in on_page if f.line][-3:])
    lines += traceback.format_exception_only(error)
    return "".join(lines)[:OUTPUT_LIMIT]


def _changed(statement: ast.AST) -> set[str]:
    """Names that a statement binds, or alters as in `x[0] = 1` and `x.sort()`."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.alias):
        return {(statement.asname or statement.name).split(".")[0]}
    if isinstance(statement, ast.Expr):
        return _root(getattr(statement.value, "func", None)) - set(dir(builtins))
    if isinstance(getattr(statement, "ctx", None), ast.Store | ast.Del):
        if isinstance(statement, ast.Name | ast.Attribute | ast.Subscript):
            return _root(statement)
    return set().union(*map(_changed, ast.iter_child_nodes(statement)))


def _root(node: ast.AST | None) -> set[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _read(node: ast.AST) -> set[str]:
    """Names that a statement takes from outside itself."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    read = set().union(*map(_read, ast.iter_child_nodes(node)))
    if isinstance(node, ast.AugAssign):
        return read | _root(node.target)
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        return read - {argument.arg for argument in node.args.args}
    loops = [node] if isinstance(node, ast.For) else getattr(node, "generators", [])
    return read.difference(*(_changed(loop.target) for loop in loops))


def names(*versions: str) -> tuple[set[str], set[str]]:
    """What a block needs from earlier blocks, and what it gives to later ones."""
    needs: set[str] = set()
    gives: set[str] = set()
    for source in versions:
        so_far: set[str] = set()
        with contextlib.suppress(SyntaxError):  # running the block will report it
            for statement in ast.parse(source).body:
                needs |= _read(statement) - so_far
                so_far |= _changed(statement)
        gives |= so_far
    return needs, gives


def prerequisites(blocks: list[dict[str, str]]) -> list[dict[str, str]]:
    """The earlier blocks that the last one depends on, in page order."""
    *earlier, last = [names(block["original"], block["source"]) for block in blocks]
    wanted: set[str] = set()
    more = last[0]
    while not more <= wanted:
        wanted |= more
        more = set().union(*(needs for needs, gives in earlier if gives & wanted))
    return [blocks[i] for i, (_, gives) in enumerate(earlier) if gives & wanted]


def is_close(got: object, expected: object) -> bool:
    try:
        a, b = np.asarray(got, dtype=float), np.asarray(expected, dtype=float)
    except (TypeError, ValueError):
        return False
    return a.shape == b.shape and np.allclose(a, b, rtol=1e-6, atol=1e-12)


def check(cases: list[tuple[str, object]], namespace: dict[str, Any]) -> dict[str, str]:
    """Try an exercise's calls, and report the first that goes wrong."""
    for call, expected in cases:
        try:
            got = eval(call, {"np": np} | namespace)
        except Exception as error:
            return {"verdict": "raised", "call": call, "trace": short_traceback(error)}
        if not is_close(got, expected):
            shown = {"got": describe(got), "expected": describe(expected)}
            return {"verdict": "wrong", "call": call, **shown}
    return {"verdict": "correct"}


def describe(value: object) -> str:
    """A value as a learner would write it: plain lists, and seven digits."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(describe, value[:50]))}]"[:500]
    return f"{value:.7g}" if isinstance(value, float) else repr(value)[:500]


def run(request: str, show: Callable[[str], object]) -> str:
    """Run the last of the page's blocks after those it needs. JSON in, JSON out."""
    job = json.loads(request)
    blocks = job["blocks"]
    namespace: dict[str, Any] = {"__name__": "__main__"}
    result = {"verdict": "done"}
    try:
        for block in [*prerequisites(blocks), blocks[-1]]:
            is_last = block is blocks[-1]
            screen: Any = Screen(show if is_last else len)
            with contextlib.redirect_stdout(screen), contextlib.redirect_stderr(screen):
                execute(block["name"], block["source"], namespace)
                if is_last and job.get("cases"):
                    result = check(job["cases"], namespace)
    except OutputCut:
        result = {"verdict": "cut" if is_last else "earlier"}
    except BaseException as error:
        verdict = "error" if is_last else "earlier"
        result = {"verdict": verdict, "trace": short_traceback(error)}
    return json.dumps(result)
