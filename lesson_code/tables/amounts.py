"""Bir sayı sütununun kararları: ondalık ayırıcı, birim ve sayı olmayan hücreler."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..checks import Array
from . import dates, numbers, words
from .numbers import MONEY, OTHER
from .plan import CATEGORY, Column, Plan, Wishes
from .questions import Question, ask
from .tally import Tally

MOST_STRANGERS = 50  # bir soruda tek tek sayılabilecek yazılar
SIZES = (
    {"aa:bb": 1, "aa:bb:cc": 60},
    {"k": 1, "bin": 1, "m": 1000, "mn": 1000, "milyon": 1000},
    {"mm": 1, "cm": 10, "m": 1000, "km": 10**6},
    {"g": 1, "gr": 1, "kg": 1000, "ton": 10**6},
)
# Bu yazımlar, yanlış yazılmış bir binlik olamaz: 0.412, 1234.567, 1.000.000, 1.250,5.
TELLING = re.compile(r"[.,]\d{3}")
BY_HAND = 'Doğru sayıyı biliyorsan "Boş say"ı seç ve koddaki None yerine onu yaz.'
TIMES = 'Çevirmek için "Boş say"ı seç ve koddaki None yerine çarpanı yaz.'
MARK_NAMES = {",": "virgül", ".": "nokta"}


@dataclass
class Findings:
    """Bir dosyanın sütunlarına bakarken birikenler. `like`, varsa ilk dosyanın planıdır."""

    wishes: Wishes
    remarks: list[Question]
    like: Plan | None = None
    questions: list[Question] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)  # sütunların ele verdiği ondalık ayırıcılar
    three_decimals: bool = False  # dosyada 0.412 gibi bir sayı var
    # İşareti belirsiz sütunlar: adı, ilk hücrenin yeri, işaret, sayıların hepsi yuvarlak mı.
    open: list[tuple[str, str, str, bool]] = field(default_factory=list)

    def settle(self) -> dict[str, str]:
        """Kendi hücreleri yetmeyen sütunların ondalık ayırıcısı, ötekilere bakılarak."""
        files, settled, unclear = min(self.marks) if len(self.marks) == 1 else None, {}, []
        for name, place, sign, is_round in self.open:
            # Motor hacminin 1.4 diye yazılması, 598.000 lirayı 598 lira yapmaz.
            if files and ((sign, files) != (".", ".") or (self.three_decimals and not is_round)):
                settled[name] = files
            elif self.like and self.like.decimal:
                settled[name] = self.like.decimal
            else:
                unclear.append((name, place, sign))
        if files and (guessed := [name for name, mark in settled.items() if mark == files]):
            text = (
                f"Şu sütunlarda ondalık ayırıcı, ötekilere bakılarak {MARK_NAMES[files]} sayıldı: "
                f"{words.some(guessed)}."
            )
            self.remarks.append(
                ask(
                    text,
                    (f"Hayır, {MARK_NAMES[OTHER[files]]}", self.marking(guessed, OTHER[files])),
                )
            )
        if unclear:
            names, (_, place, sign) = [name for name, _, _ in unclear], unclear[0]
            text = f"{place} iki türlü okunabilir: işaret binlikleri mi ayırıyor, ondalıkları mı?"
            text += f" Şu sütunlar da öyle: {words.some(names[1:])}." * (len(names) > 1)
            thousands, decimals = (self.marking(names, mark) for mark in (OTHER[sign], sign))
            self.questions.append(ask(text, ("Binlikleri", thousands), ("Ondalıkları", decimals)))
        return settled

    def marking(self, names: list[str], mark: str) -> dict[str, Any]:
        by_column = isinstance(self.wishes.decimal, dict)
        return {"decimal": dict.fromkeys(names, mark) if by_column else mark}

    def other_ways(self, column: Column, is_label: bool) -> list[tuple[str, dict[str, Any]]]:
        if self.like:
            return []
        if is_label:
            return [("Etiket bir sınıf", {"task": "sınıf"})]
        name = column.name
        return [("Kategori say", {"kinds": {name: CATEGORY}}), ("Sütunu çıkar", {"drop": [name]})]


def plan_amounts(column: Column, tally: Tally, found: Findings, is_label: bool = False) -> Column:
    """Sütunun kendi hücrelerinden çıkan kararlar. Kalan belirsizliği `Findings.settle` giderir."""
    _ask_about_words(column, tally, found, is_label)
    column = replace(column, decimal=_decimal(column, tally, found))
    return (
        _same_unit(column, tally, found)
        if found.like
        else _one_unit(column, tally, found, is_label)
    )


def _ask_about_words(column: Column, tally: Tally, found: Findings, is_label: bool) -> None:
    if not (odd := tally.strangers).any():
        return
    texts = list(tally.pick(odd))
    if len(texts) > MOST_STRANGERS and (found.like or column.name in found.wishes.kinds):
        text = f"{tally.place(odd)} ve sayı olmayan {len(texts) - 1} yazı daha boş sayıldı."
        return found.remarks.append(ask(text))
    text = f"{tally.place(odd)} bir sayı değil."
    if not math.isnan(dates.read(tally.values[odd.argmax()])):
        text += (
            " Türkçe Excel, 5.1 gibi sayıları tarihe çevirir; dosyanın Excel'de kaydedilmemiş aslı "
            "varsa onu ver."
        )
    elif len(texts) > 1:
        text += f" Şunlar da öyle: {words.some(texts[1:])}."
    blank = "Boş say", {"values": {column.name: dict.fromkeys(texts)}}
    found.questions.append(ask(text, blank, *found.other_ways(column, is_label), hint=BY_HAND))


def _decimal(column: Column, tally: Tally, found: Findings) -> dict[str, str]:
    """İki türlü okunabilen hücrelerdeki işaretten, sütunun ondalık ayırıcısına."""
    comma, dot, _ = tally.readings
    only = {",": np.isnan(dot) & ~np.isnan(comma), ".": np.isnan(comma) & ~np.isnan(dot)}
    votes = {
        mark: [text for text in tally.pick(which) if text[-1] != "." and ". " not in text]
        for mark, which in only.items()  # "2." ile "2. sınıf" bir şey ele vermez
    }
    sure = [mark for mark, texts in votes.items() if any(map(TELLING.search, texts))]
    voted = [mark for mark, texts in votes.items() if texts]
    found.three_decimals |= any(re.search(r"\b0\.\d{3}$", text) for text in votes["."])
    if not (doubtful := np.abs(comma - dot) > 0).any():
        found.marks.update(voted)
        if len(sure) != 1 or voted != sure:
            return dict(column.decimal)
        return {seen[0][0]: sure[0] for text in votes[sure[0]] for seen in TELLING.finditer(text)}
    texts = list(tally.pick(doubtful))
    sign = "," if "," in texts[0] else "."
    round_ones = sum(re.search(r"[.,]\d\d0", text) is not None for text in texts)
    mark = sure[0] if len(sure) == 1 and voted == sure else found.wishes.mark(column.name)
    if not mark and len(voted) == 1:
        # 14.50, yanlış yazılmış bir 14.500 olabilir. Sondaki sıfırları atan bir program ise
        # 14.5 yazar, ama 12.500 yazmaz.
        many, others = (tally.counts[which].sum() for which in (only[voted[0]], doubtful))
        if many >= others > 1 or (not round_ones and (many > 1 or others <= 3)):
            mark = voted[0]
    mark = mark or column.decimal.get(sign)

    def blanks(mark: str) -> dict[str, Any]:
        odd = dict.fromkeys(tally.pick(only[OTHER[mark]]))
        return {"values": {column.name: odd}} if odd else {}

    if mark:
        found.marks.update([mark] if mark in voted else [])
        if blanks(mark):
            text = f"{tally.place(only[OTHER[mark]])} öteki sayılardan başka türlü yazılmış."
            found.questions.append(ask(text, ("Boş say", blanks(mark)), hint=BY_HAND))
        return {sign: mark}
    if voted:
        odd = only[sign] if only[sign].any() else only[OTHER[sign]]
        text = f"{tally.place(doubtful)} iki türlü okunabilir: işaret binlikleri mi ayırıyor, "
        text += (
            f"ondalıkları mı? {tally.place(odd)} başka türlü yazılmış; uymayan hücre boş sayılır."
        )
        marks = {"Binlikleri": OTHER[sign], "Ondalıkları": sign}
        ways = ((what, found.marking([column.name], m) | blanks(m)) for what, m in marks.items())
        found.questions.append(ask(text, *ways))
    else:
        found.open.append((column.name, tally.place(doubtful), sign, round_ones == len(texts)))
    return {sign: ""}


def _units(column: Column, tally: Tally) -> Counter[str]:
    """Sütundaki birimler; okurun çarpanını verdikleri dışında."""
    units, is_number = tally.readings[2], ~np.isnan(tally.amounts)
    found: Counter[str] = Counter()
    for unit in set(units[is_number]) - {None, *column.units}:
        found[unit] = int(tally.counts[is_number & (units == unit)].sum())
    return found


def _with(unit: str, tally: Tally) -> Array:
    return (tally.readings[2] == unit) & ~np.isnan(tally.amounts)


def _conversion(name: str, unit: str, into: str) -> list[tuple[str, dict[str, Any]]]:
    """`unit` ile yazılmış sayıları `into` birimine çeviren yanıtlar."""
    times: dict[str, float] = {}
    if "" in (unit, into):
        times["Aynı birimdeler"] = 1
        if "%" in (unit, into):
            times["Birimsiz olanlar kesir (yarım = %50)"] = 100 if into else 0.01
    for sizes in SIZES:
        if unit in sizes and into in sizes:
            times[f"Hepsini {into} yap"] = sizes[unit] // sizes[into] or sizes[unit] / sizes[into]
    return [(label, {"units": {name: {unit: by}}}) for label, by in times.items()]


def _one_unit(column: Column, tally: Tally, found: Findings, is_label: bool) -> Column:
    units = _units(column, tally)
    if len(units) == 2 and "" in units and units.keys() & MONEY:
        del units[""]  # "45 TL" ile "50" yan yana olabilir; ama "900" ile "1,2M" olamaz
    first = {unit: tally.where(_with(unit, tally))[0] for unit in units}
    usual, *others = sorted(units, key=lambda unit: (-units[unit], first[unit])) or [""]
    for unit in others:
        most = f"birimi {usual}" if usual else "birimi yazılmamış"
        text = f"{tally.place(_with(unit, tally))} başka bir birimde: sütunun çoğunun {most}."
        blank = "Boş say", {"units": {column.name: {unit: None}}}
        ways = [*_conversion(column.name, unit, usual), blank, *found.other_ways(column, is_label)]
        found.questions.append(ask(text, *ways, hint=TIMES * (ways[0] is blank)))
    return replace(column, unit=usual)


def _same_unit(column: Column, tally: Tally, found: Findings) -> Column:
    """İkinci dosyada başka bir birim hep sorulur. Birim iki dosyadan yalnızca birinde yazılıysa
    sayıların büyüklüğüne bakılır.
    """
    for unit in sorted(_units(column, tally).keys() - {column.unit}):
        which = _with(unit, tally)
        comma, dot, _ = (reading[which] for reading in tally.readings)
        is_same = "" in (unit, column.unit) and not np.all(is_far(column, comma, dot))
        if column.unit == "%" and np.all(np.fmin(abs(comma), abs(dot)) <= 1):
            is_same = False  # yüzde biçimi silinen hücrede %50, 0,5 olur
        if is_same:
            continue
        now, then = (f"birimi {u}" if u else "birimi yazılmamış" for u in (unit, column.unit))
        text = f"{tally.place(which)} eğitimdekilere uymuyor: burada {now}, eğitimde {then}."
        ways = _conversion(column.name, unit, column.unit)
        blank = "Boş say", {"units": {column.name: {unit: None}}}
        found.questions.append(ask(text, *ways, blank, hint=TIMES * (not ways)))
    return column


def is_far(column: Column, *readings: Array) -> Array:
    """Hiçbir okunuşu alışılmış aralığa düşmeyen sayılar."""
    low, high = column.usual or (-math.inf, math.inf)
    inside = [(low <= numbers) & (numbers <= high) for numbers in readings]
    return ~np.any(inside, axis=0) & ~np.all(np.isnan(readings), axis=0)


def usual_range(known: Array) -> tuple[float, ...]:
    """Eğitimdeki aralığın iki yana genişletilmişi. Kabadır; hiçbir satırın değerini ele vermez."""
    known = known[~np.isnan(known)]
    if not len(known) or not 0 < (span := np.ptp(known)) < math.inf:
        return ()
    step = 10.0 ** math.floor(math.log10(span))
    low, high = math.floor((known.min() - span) / step), math.ceil((known.max() + span) / step)
    return low * step, high * step


def to_amounts(column: Column, tally: Tally) -> Array:
    """Planı uygular: her ayrı değerin sayısı. Boşlar ve okunamayanlar NaN olur."""
    comma, dot, units = tally.readings
    first, second = (dot, comma) if "." in column.decimal.values() else (comma, dot)
    found = np.where(np.isnan(first), second, first)
    for unit, times in column.units.items():
        found[units == numbers.unit_named(unit)] *= math.nan if times is None else times
    return found
