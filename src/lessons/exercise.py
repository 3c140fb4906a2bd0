"""Mark a function as the solution to a code exercise."""

from collections.abc import Callable
from typing import Any, TypeVar

Solution = TypeVar("Solution", bound=Callable[..., Any])


def exercise(*calls: str, mistake: tuple[str, str]) -> Callable[[Solution], Solution]:
    """The page checks an answer by comparing its results on `calls` with the solution's.

    `mistake` is (right text, wrong text): an edit that turns the solution into an
    error that learners make. The tests prove that the calls catch it.
    """

    def record(solution: Solution) -> Solution:
        vars(solution).update(calls=calls, mistake=mistake)
        return solution

    return record
