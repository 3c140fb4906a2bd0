"""A mistake fails the strict build, and the message names the page and the cause."""

import os

import pytest

EXAMPLES = """
# %% fine
print(6 * 7)
# %% raises
1 / 0
# %% warns
import numpy as np
np.log(0)
"""


@pytest.mark.parametrize(
    ("markdown", "cause"),
    [
        ("@code raises", "ZeroDivisionError"),
        ("@code warns", "divide by zero"),
        ("@code absent", "no cells named '# %% absent'"),
        ("@code firstlogit.curve.absent", "defines no function 'absent'"),
        ("@cod fine", "@cod is not one of"),
        ("```python\nprint(1)\n```", "use @code"),
        (r"$\frak{1}{2} \nope$", r"Undefined control sequence: \nope"),
        (r"Half is $\frac{1}{2} here.", "is a $ missing?"),
        ("![A chart.](figure:absent)", "no attribute 'absent'"),
        ("![](figure:forecast)", "no alt text"),
        ("[a page](absent.md)", "'absent.md'"),
        ("[a section](index.md#absent)", "no such anchor"),
    ],
)
def test_mistake_fails_the_build(checkout, markdown, cause):
    checkout.write("src/lessons/index/examples.py", EXAMPLES)
    checkout.write("docs/en/index.md", f"# Home\n\n{markdown}\n")
    result = checkout.build()
    assert result.returncode == 1
    assert "en/index.md" in result.stdout
    assert cause in result.stdout


def test_unknown_value_fails_the_build(checkout):
    checkout.write("docs/en/index.md", "# Home\n\nIt is {{ absent:.2f }}.\n")
    result = checkout.build()
    assert result.returncode == 1
    assert "docs/en/index.md: {{ absent:.2f }} failed: NameError" in result.stdout


def test_the_same_site_builds_without_the_mistake(checkout):
    checkout.write("src/lessons/index/examples.py", EXAMPLES)
    checkout.write("docs/en/index.md", "# Home\n\n@code fine\n")
    assert checkout.build().returncode == 0
    assert "<samp>42\n</samp>" in checkout.read("site/index.html")


def test_missing_node_is_said_in_a_line(checkout):
    checkout.write("docs/en/index.md", "# Home\n")
    checkout.env["PATH"] = os.fspath(checkout.root)
    result = checkout.build()
    assert result.returncode == 1
    assert "node is not on PATH: install Node.js 20 or later." in result.stdout
    assert "Traceback" not in result.stdout
