"""Figures of the autoencoder lesson."""

from types import ModuleType

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon

from ...checks import Array
from ...publish.drawing import num, panel
from ...publish.palette import BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, RED
from ..convolution.figures import Sheet
from .live import network_plane

COLOURS = [BLUE, ORANGE, GREEN, PURPLE, RED, INK, GREEN, BLUE, MUTED, ORANGE]
SHOWN, IN_A_STRIP = 300, 7


def _strips(rows: dict[str, Array]) -> Axes:
    sheet = Sheet(IN_A_STRIP, len(rows), gap=0.55)
    sheet.axes.set_ylim(sheet.axes.get_ylim()[0] - 0.45, -0.51)
    for row, (name, images) in enumerate(rows.items()):
        sheet.row(row, images[:IN_A_STRIP].reshape(-1, 8, 8).clip(0, 1))
        sheet.axes.text(0, sheet.corner(row, 0)[1] - 0.12, name, fontsize=9)
    return sheet.axes


def _plane(title: str, codes: Array, digits: Array) -> Axes:
    axes = panel(title, "kodun ilk sayısı", "ikinci sayısı", height=3.3)
    for (x, y), digit in zip(codes[:SHOWN], digits[:SHOWN], strict=True):
        axes.text(x, y, digit, color=COLOURS[digit], ha="center", va="center", fontsize=7.5)
    axes.update_datalim(codes[:SHOWN])
    axes.margins(0.04)
    axes.locator_params(nbins=4)
    return axes


def hourglass(page: ModuleType) -> Axes:
    sheet, x = Sheet(5, 1, gap=0.45), page.X_val[page.y_val == 3][:1]
    sheet.image(0, 0, x.reshape(8, 8))
    sheet.image(0, 4, page.model.outputs(x).reshape(8, 8))
    for column, name in [(0, "64 sayı"), (2, "kod"), (4, "64 sayı")]:
        sheet.label(0, column, name)
    for wide, narrow, name in [(1.08, 2.36, "kodlayıcı"), (4.4, 3.12, "çözücü")]:
        corners = [(wide, 0), (narrow, 0.3), (narrow, 0.7), (wide, 1)]
        sheet.axes.add_artist(Polygon(corners, fc=PURPLE, alpha=0.18, lw=0))
        sheet.axes.text((wide + narrow) / 2, 0.5, name, ha="center", va="center", fontsize=9)
    code = "\n".join(num(c, ".1f") for c in page.encode(x)[0])
    sheet.axes.text(2.74, 0.5, code, ha="center", va="center", color=PURPLE, weight="bold")
    return sheet.axes


def shadow(page: ModuleType) -> Axes:
    axes = panel("", "$x[0]$", "$x[1]$", height=2.7)
    w, points = page.along, page.points
    axes.axline((0, 0), tuple(w), color=PURPLE, lw=1.2, ls="-")
    feet = np.outer(points @ w, w)
    for ends in zip(points, feet, strict=True):
        axes.plot(*np.transpose(ends), color=ORANGE, ls="-")
    axes.scatter(points[:, 0], points[:, 1], c=BLUE, zorder=3, label="örnek")
    axes.scatter(feet[:, 0], feet[:, 1], c=PURPLE, marker="s", s=18, zorder=3, label="geri kurulan")
    axes.set(aspect="equal", xlim=(-6, 6), ylim=(-6, 6))
    axes.legend(loc="lower right", handletextpad=0.1, borderaxespad=0.1)
    return axes


def rebuilt(page: ModuleType) -> Axes:
    X = page.X_val
    return _strips({"aslı": X, "PCA": page.pca(X, 2), "otokodlayıcı": page.model.outputs(X)})


def linear_plane(page: ModuleType) -> Axes:
    return _plane("PCA", page.pca_codes(page.X_val), page.y_val)


def codes(page: ModuleType) -> Axes:
    return _plane("Otokodlayıcı", page.encode(page.X_val), page.y_val)


def atlas(page: ModuleType) -> Axes:
    sheet, plane = Sheet(6, 6), network_plane(page.model)
    for row, column in np.ndindex(6, 6):
        sheet.image(row, column, plane.images((np.array([[column, row]]) + 0.5) / 6))
    return sheet.axes


def cleaned(page: ModuleType) -> Axes:
    rows = {"aslı": page.X_val, "gürültülü": page.noisy_val}
    return _strips(rows | {"temizlenen": page.cleaner.outputs(page.noisy_val)})


def odd(page: ModuleType) -> Axes:
    X = page.pile[page.suspects]
    return _strips({"en tuhaf görüntüler": X, "ağın geri kurduğu": page.eight.outputs(X)})
