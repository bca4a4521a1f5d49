"""What docs/assets/run/table.js shows of the reader's table, and how it changes their call."""

import ast
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from ....data import dataset_path
from ....tables import Table, Unclear, column_names
from ....tables.grid import Grid
from ....tables.plan import GROUP, KINDS, TASKS, UNUSED, Plan
from ....tables.questions import Keywords, literal, merged
from ....tables.values import shown

Json = dict[str, Any]
FIRST_ROWS, LEFT_OUT_ROWS, MOST_COLUMNS, WIDTH = 5, 4, 100, 60


def names(name: str, is_sample: bool) -> list[str]:
    return column_names(dataset_path(name) if is_sample else name)


def view(with_grid: bool) -> Json:
    """What the block that has just run left: its questions, or else the table and its guesses."""
    error, table = getattr(sys, "last_value", None), vars(sys.modules["__main__"]).get("table")
    if isinstance(error, Unclear):
        return {"questions": error.questions} | (_grid(*error.draft) if with_grid else {})
    if error or not with_grid or not isinstance(table, Table):
        return {}
    guesses = [remark for remark in table.grid.remarks if remark.answers]
    return {"guesses": guesses} | _grid(table.grid, table.plan)


def _grid(grid: Grid, plan: Plan) -> Json:
    columns = {column.name: column for column in plan.columns}
    heads = [
        {
            "name": name,
            "kind": columns[name].kind,
            "why": columns[name].why,
            "kinds": [*KINDS, GROUP, UNUSED],
        }
        if name in columns
        else {
            "name": name,
            "kind": TASKS[not plan.label.categories],
            "kinds": TASKS,
            "isLabel": True,
        }
        for name in grid.names[:MOST_COLUMNS]
    ]
    lines = sorted({*grid.lines[:FIRST_ROWS].tolist(), *grid.left_out[:LEFT_OUT_ROWS]})
    places = np.searchsorted(grid.every, [line for line in lines if line not in grid.aside])
    taken = [
        [cells[k] for k in places]
        for head in heads
        for cells in [grid.columns[str(head["name"])]()]
    ]
    examples = zip(*taken, strict=True)
    rows = [
        {
            "line": line,
            "cells": [
                shown(cell)[:WIDTH]
                for cell in (grid.aside.get(line) or next(examples))[: len(heads)]
            ],
            "isLeftOut": line in grid.left_out,
        }
        for line in lines
    ]
    return {"names": grid.names, "heads": heads, "rows": rows, "count": len(grid.lines)}


def answer(code: str, function: str, keywords: Keywords) -> str:
    """`code`, with an answer's keywords in its call of `function`."""
    return _rewritten(code, function, lambda given: merged(given, keywords))


def set_kind(code: str, name: str, kind: str) -> str:
    def change(given: Keywords) -> Keywords:
        if kind in TASKS:
            return given | {"task": kind}
        given = merged({"drop": [], "kinds": {}}, given, {"drop": []})
        given["drop"] = [other for other in given["drop"] if other != name]
        given["kinds"] = {other: k for other, k in given["kinds"].items() if other != name}
        if given.get("group") == name:
            del given["group"]
        wanted: dict[str, Keywords] = {UNUSED: {"drop": [name]}, GROUP: {"group": name}}
        return {
            k: v for k, v in merged(given, wanted.get(kind, {"kinds": {name: kind}})).items() if v
        }

    return _rewritten(code, "read_table", change)


def _rewritten(code: str, function: str, change: Callable[[Keywords], Keywords]) -> str:
    calls = [
        node
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == function
    ]
    if not calls:
        raise ValueError(f"Blokta {function} çağrısı yok. Bloğu sıfırla ya da argümanı elle yaz.")
    call, given, own = calls[0], {}, {}
    for keyword in call.keywords:
        try:
            given[keyword.arg or ""] = ast.literal_eval(keyword.value)
        except ValueError:  # the reader's own variable stays, unless the answer replaces it
            own[keyword.arg] = ast.get_source_segment(code, keyword) or ""
    changed = change(given)
    parts = [", ".join(ast.get_source_segment(code, node) or "" for node in call.args)]
    parts += [text for name, text in own.items() if name not in changed]
    parts += [f"{name}={literal(value)}" for name, value in changed.items()]
    inside = ", ".join(parts)
    inside = inside if len(inside) < 40 else "\n    " + ",\n    ".join(parts)
    old = ast.get_source_segment(code, call) or ""
    return code.replace(old, f"{ast.unparse(call.func)}({inside})", 1)
