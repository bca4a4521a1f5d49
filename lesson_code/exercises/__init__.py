"""Alıştırmaları değerlendiren kod. Alıştırmaların kendileri `lesson_code.lessons` içindedir."""

import linecache
import sys

from ..checks import check_choice
from .finding import all_exercises
from .grader import grade_function, located
from .guard import guarded
from .imports import missing_import
from .model import Exercise, Verdict
from .paper import PaperExercise, grade_answers


def __getattr__(name: str) -> dict[str, Exercise | PaperExercise]:
    """`EXERCISES` ilk istendiğinde dolar, çünkü alıştırmaların dosyaları bu paketi içe aktarır."""
    if name == "EXERCISES":
        return all_exercises()
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def grade(name: str, answer: object) -> Verdict:
    """Bir yanıtı değerlendirir: bir fonksiyonu ya da kâğıt alıştırmasının yanıt sözlüğünü."""
    check_choice(name, all_exercises(), "Alıştırma")
    exercise = all_exercises()[name]
    if isinstance(exercise, PaperExercise):
        return grade_answers(exercise, answer)
    return guarded(lambda: _grade(exercise, answer))


def _grade(exercise: Exercise, answer: object) -> Verdict:
    if exercise.grade and callable(answer):
        return exercise.grade(exercise, answer)
    return grade_function(exercise, answer)


def grade_code(name: str, code: str) -> Verdict:
    """Tarayıcıda yazılan kodu kendi başına çalıştırır ve tanımladığı fonksiyonu değerlendirir.

    Tanımlar çalışırken çıkan hata, eksik bir `import` değilse çağırana ulaşır.
    """
    exercise = all_exercises().get(name)
    if not isinstance(exercise, Exercise):
        raise ValueError(f"{name!r} adında, kod yazılan bir alıştırma yok.")
    return guarded(lambda: _run(exercise, code), code)


def _run(exercise: Exercise, code: str) -> Verdict:
    filename = "<alıştırma>"
    # Python'un kendi `exit`i, çıkarken `sys.stdin`i de kapatır.
    namespace = {"__name__": "__main__", "exit": sys.exit, "quit": sys.exit}
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    try:
        exec(compile(code, filename, "exec"), namespace)
    except NameError as error:
        if missing_import(error) and (rejected := located(error, filename)):
            return Verdict(False, rejected.message, rejected.details)
        raise
    return _grade(exercise, namespace.get(exercise.function))


def check(name: str, answer: object) -> None:
    """`grade`in sonucunu yazdırır. Defterler bunu çağırır."""
    print(grade(name, answer))
