"""Okurun dosyasından iki sütun: iki sayı ve bir sınıf, ya da bir sayı ve bir miktar."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...checks import Array
from ...draw.scales import axis, short
from ...tables.learning import Scaler
from ...tables.order import copies_in
from ...tables.plan import NUMBER
from ...tables.questions import Keywords, Unclear, merged
from ...tables.reading import Table, read_table
from ...tables.splits import split_groups
from .data import Data, Json, Split

LEAST_ROWS, MOST_ROWS = 10, 1500


def read(path: str, label: str, columns: Sequence[str], keywords: Keywords) -> Table:
    """Öteki sütunlar, ondalık ayırıcı gibi şeylere kanıt olur; ama onlar için soru sorulmaz."""
    keywords = merged(keywords, {"kinds": dict.fromkeys(columns, NUMBER)})
    try:
        return read_table(path, label, **keywords)
    except Unclear as error:
        _, plan = error.draft
        others = [column.name for column in plan.columns if column.name not in columns]
    return read_table(path, label, **merged(keywords, {"drop": others}))


def from_table(table: Table, columns: Sequence[str]) -> Data:
    """Ağ standartlaştırılmış sayıları görür; eksenlerde dosyanın kendi birimleri yazar."""
    X = table.X[:, [table.features.index(name) for name in columns]]
    rng = np.random.default_rng(0)
    whole = np.flatnonzero(~np.isnan(X).any(axis=1))
    rows = rng.permutation(whole)[:MOST_ROWS]
    copies = copies_in(table)[rows]
    if (distinct := len(np.unique(copies))) < LEAST_ROWS:
        raise ValueError(
            f"Bu sütunları dolu {distinct} ayrı satır var; en az {LEAST_ROWS} gerekir."
        )
    X, y = X[rows], table.y[rows]
    train, held = split_groups(y, copies, 0.25, rng)

    shown = X if table.classes else np.column_stack([X, y])
    scaler = Scaler.of(shown[train])
    titles = [*columns, table.label]
    axes = [_scaled_axis(shown[:, i], titles[i], scaler.mean[i], scaler.std[i]) for i in (0, 1)]
    scaled = scaler.scale(shown)
    X, y = (scaled, y) if table.classes else (scaled[:, :1], scaled[:, 1])

    notes = [f"{len(train)} satır eğitimde, {len(held)} satır doğrulamada."]
    if distinct < len(rows):
        notes.append("Birbirinin kopyası olan satırlar aynı yanda.")
    if gaps := len(table.y) - len(whole):
        notes.append(f"Boş hücresi olan {gaps} satır alınmadı.")
    if len(whole) > MOST_ROWS:
        notes.append(f"Bunlar {len(whole)} satırın içinden rastgele seçildi.")
    if left_out := len(table.plan.left_out):
        notes.append(f"Etiketi olmayan ya da örnek sayılmayan {left_out} satır alınmadı.")
    if not table.classes:
        notes.append("Hata etiketin kendi birimiyle, kayıp standartlaştırılmış haliyle ölçülür.")
    classes = [short(name, 16) for name in table.classes]
    unit = 1 if classes else float(scaler.std[1])
    return Data((X[train], y[train], X[held], y[held]), classes, axes, " ".join(notes), unit)


def file_data(
    path: str, label: str, columns: Sequence[str], decimal: Any = "", **keywords: Any
) -> Split:
    """`X, y, X_val, y_val`: dosyanın bu sütunları, bölünmüş ve standartlaştırılmış.

    `columns`tan sonraki argümanlar `read_table`a gider.
    """
    table = read(path, label, columns, keywords | {"decimal": decimal or None})
    return from_table(table, columns).split


def _scaled_axis(values: Array, title: str, mean: float, std: float) -> Json:
    own = axis(values, title, margin=0.08)
    return own | {part: [(at - mean) / std for at in own[part]] for part in ("domain", "ticks")}
