"""Write a table as CSV in which no name can be taken for a formula."""

from __future__ import annotations

import csv
import io
import re
from typing import Iterable, Sequence

# Where a name could be read as a formula, and so gets an apostrophe. That is wherever a cell could
# begin, since a spreadsheet may split at semicolons or spaces instead of commas.
_FORMULA = re.compile(r"(?:^|(?<=[\s;,\"]))(?=[-=+@\uff0b\uff0d\uff1d\uff20])")
# A spreadsheet would turn a name such as 007, 1e5, 3/4, Mar 3 or TRUE into a value.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ary|ch|il|e|y|ust|t|ber))?"
_FIGURES = r"[\d\s.,:/%$()e+-]*"
_VALUE = re.compile(rf"(?i)(?=.*\d){_FIGURES}(?:{_MONTH}{_FIGURES})?|true|false")


def as_text(name: str) -> str:
    """Return a player's name in a form that a spreadsheet keeps as text."""
    name = _FORMULA.sub("'", name)
    return f"'{name}" if _VALUE.fullmatch(name) else name


def table_text(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows(rows)
    return text.getvalue()


def encode(text: str) -> bytes:
    return text.encode("utf-8-sig")  # Without the BOM, Excel garbles accents.
