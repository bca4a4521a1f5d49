"""Ödevin öğrencideki yarısı: fonksiyonu örnekte dener, sonuçları teslim dosyasına yazar.

Ödev defteri bu dosyayı içinde taşır; bu yüzden burada NumPy'dan başka paket kullanılmaz.
"""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from time import gmtime, strftime  # defterde `time` adını öğrenci de kullanabilir
from typing import Any

import numpy as np


class Homework:
    """Bir öğrencinin görevleri. İçinde verisi ve açık örnek vardır; yanıtları yoktur."""

    FORMAT, VERSION = "mlp-dersleri-teslim", 1

    def __init__(self, sheet: Mapping[str, Any]) -> None:
        self._sheet = sheet
        self._tasks = {task["name"]: task for task in sheet["tasks"]}

    def example(self, name: str) -> dict[str, Any]:
        """Görevin açık örneğindeki argümanlar."""
        return self._arguments(self._tasks[name]["example"])

    def check(self, name: str, function: Callable[..., Any]) -> None:
        """Fonksiyonu açık örnekte çalıştırır; her sonucun tutup tutmadığını yazar."""
        task = self._tasks[name]
        results = self._results(task, function, "example")
        for part in task["parts"]:
            key, expected = part["key"], np.array(part["expected"])
            obtained = results[key]
            if obtained is None:
                print(f"… {key}: henüz yazılmamış.")
            elif self._holds(part, obtained):
                print(f"✓ {key}: örnekte tuttu.")
            elif obtained.squeeze().shape != expected.squeeze().shape:
                print(f"✗ {key}: şekli {expected.shape} olmalı, ama {obtained.shape}.")
            else:
                print(f"✗ {key}: tutmadı.")
                with np.printoptions(precision=5, suppress=True):
                    print(f"Beklenen:\n{expected}\nSeninki:\n{obtained}")

    def save(self, functions: Mapping[str, Any]) -> None:
        """Her görevin fonksiyonunu senin verinle çalıştırır ve teslim dosyasını yazar."""
        results = {}
        for name, task in self._tasks.items():
            try:
                found = self._results(task, functions[name], "data")
                tried = self._results(task, functions[name], "example")
            except Exception as error:
                why = f"{type(error).__name__}: {error}" if name in functions else "tanımlanmamış."
                print(f"✗ {name} boş kaldı. {why}")
                continue
            results[name] = {key: self._plain(value) for key, value in found.items()}
            print(self._summary(task, tried, found))
        path = Path(f"teslim-{self._sheet['code']}-{self._sheet['id'][:4]}.json")
        if not any(value is not None for task in results.values() for value in task.values()):
            print("Hiçbir sonuç yok; dosya yazılmadı.")
            return
        saved = strftime("%Y-%m-%dT%H:%M:%SZ", gmtime())
        head = {"format": self.FORMAT, "version": self.VERSION, "id": self._sheet["id"]}
        path.write_text(json.dumps({**head, "saved": saved, "results": results}), encoding="utf-8")
        print(f"Teslim edeceğin dosya: {path}")

    @staticmethod
    def _arguments(data: Mapping[str, Any]) -> dict[str, Any]:
        """Her çağrı kendi kopyasını alır; yerinde değiştirilen bir dizi sonrakini bozmaz."""
        return {k: np.array(v) if isinstance(v, list) else v for k, v in data.items()}

    def _results(self, task: Mapping[str, Any], function: Any, data: str) -> dict[str, Any]:
        keys = [part["key"] for part in task["parts"]]
        returned = function(*self._arguments(task[data]).values())
        if not isinstance(returned, tuple | list) or len(returned) != len(keys):
            raise ValueError(f"Fonksiyon şu satırla bitmeli: return {', '.join(keys)}")
        results: dict[str, Any] = {}
        for key, value in zip(keys, returned, strict=True):
            try:
                results[key] = None if value is None or value is ... else np.array(value, float)
            except (TypeError, ValueError):
                raise ValueError(f"{key} bir sayı ya da sayı dizisi olmalı.") from None
        return results

    @staticmethod
    def _plain(value: Any) -> Any:
        """JSON'da NaN ve sonsuz yoktur. İstenenden kat kat büyük bir dizi de dosyayı şişirmesin."""
        if value is None or value.size > 500:
            return None
        return np.where(np.isfinite(value), value.round(7), np.array(None)).tolist()

    @staticmethod
    def _holds(part: Mapping[str, Any], obtained: Any) -> bool:
        a, b = np.squeeze(obtained), np.squeeze(part["expected"])
        return a.shape == b.shape and bool(np.abs(a - b).max() <= part["tolerance"])

    def _summary(self, task: Mapping[str, Any], tried: Any, found: Any) -> str:
        """Örnekte tutan bir fonksiyon, öğrencinin kendi verisinde yine de bozulabilir."""
        faults: dict[str, list[str]] = {}
        for part in task["parts"]:
            example, own = tried[part["key"]], found[part["key"]]
            if own is None:
                fault = "boş"
            elif example is None or not self._holds(part, example):
                fault = "örnekte tutmayan"
            elif not np.isfinite(own).all():
                fault = "senin verinde NaN ya da sonsuz çıkan"
            elif own.size > 1 and np.array_equal(own, example):
                fault = "argümanlardan değil, örneğin verisinden hesaplanan"
            else:
                continue
            faults.setdefault(fault, []).append(part["key"])
        if not faults:
            return f"✓ {task['name']}: bütün sonuçlar örnekte tutuyor."
        said = "; ".join(f"{fault}: {', '.join(keys)}" for fault, keys in faults.items())
        return f"✗ {task['name']}: {said}."
