"""Words in figures: two languages side by side, and templates that Vega fills in."""

import json
import re
from dataclasses import dataclass

BLANK = re.compile(r"\{(.+?)(?::([\w.,~%+]+))?\}")


@dataclass(frozen=True)
class Translate:
    """`t("Profit", "利润")` picks the page's language. The Chinese may be left out."""

    language: str

    def __call__(self, english: str, chinese: str = "") -> str:
        return chinese if chinese and self.language == "zh" else english


def expression(template: str | dict[str, str]) -> str:
    """Turn "{datum.p:.0%} of films" into a Vega expression that writes it.

    A blank holds a Vega expression, then a d3 format, `sci`, `usd` or `美元`.
    A dict maps conditions to templates, and the first that holds is used.
    """
    if isinstance(template, dict):
        return "".join(f"({c}) ? {expression(t)} : " for c, t in template.items()) + "''"
    first, *rest = BLANK.split(template)
    parts = [json.dumps(first, ensure_ascii=False)]
    for value, style, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        parts += [_formatted(f"({value})", style), json.dumps(text, ensure_ascii=False)]
    return " + ".join(parts)


def _formatted(value: str, style: str | None) -> str:
    if style == "usd":
        return f"format({value} / 1e6, '$,.0f') + 'M'"
    if style == "美元":
        large = f"format({value} / 1e8, '.2~f') + ' 亿美元'"
        small = f"format({value} / 1e4, '.0f') + ' 万美元'"
        return f"({value} == 0 ? '0 美元' : abs({value}) >= 1e8 ? {large} : {small})"
    if style == "sci":
        return _scientific(value)
    return f"format({value}, '{style}')" if style else value


def _scientific(value: str) -> str:
    """Write 7.5e-9 as 7.5 × 10⁻⁹."""
    parts = f"split(format({value}, '.2~e'), 'e')"
    power = f"abs(toNumber({parts}[1]))"
    digits = " + ".join(
        f"({power} >= {place if place > 1 else 0} ? "
        f"'⁰¹²³⁴⁵⁶⁷⁸⁹'[floor({power} / {place}) % 10] : '')"
        for place in (100, 10, 1)
    )
    sign = f"(toNumber({parts}[1]) < 0 ? '⁻' : '')"
    return f"({value} == 0 ? '0' : {parts}[0] + ' × 10' + {sign} + {digits})"
