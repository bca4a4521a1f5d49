"""Chooses the questions and students of an exam or a homework, and writes its folder."""

import re
import secrets
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...exercises.questions import Question, all_questions
from ..reading.course import Course
from . import folder, homework, moodle, papers
from .roster import Student, read_roster

MOST = 999
SEEDS = range(10**11, 10**12)  # too many for a student to try against their own paper
GUESSABLE = 10**9


class Format(NamedTuple):
    """What is written. `keys` is the file that holds the seed; `done` is said at the end."""

    files: Callable[[Sequence[papers.Paper], str, int, str], Mapping[str, str]]
    keys: str
    done: str
    kinds: str = "questions"  # the file that they are in, in a lesson's folder
    noun: str = "sınavı"  # follows the course's name in the default title


FORMATS = {
    "html": Format(
        papers.files,
        f"{papers.KEYS}.html",
        "{kinds} soruluk {count} kâğıt hazır: {out}\n"
        f"Yazdırmak için {papers.SHEETS}.html dosyasını aç. Anahtarları, {papers.ANSWERS} "
        "dosyasını ve tohumu öğrencilerle paylaşma.",
    ),
    "moodle": Format(
        moodle.files,
        moodle.BANK,
        "{kinds} soru, her biri {count} çeşidiyle hazır: {out}\n"
        f"{moodle.BANK} dosyasını soru bankasına Moodle XML biçiminde aktar. İçinde yanıtlar da "
        "var; öğrencilerle paylaşma.",
    ),
    "homework": Format(
        homework.files,
        homework.KEY,
        "{kinds} görevlik {count} ödev hazır: {out}\n"
        f"Her öğrenciye {homework.SHEETS} klasöründeki kendi defterini ver. {homework.KEY} "
        "dosyasını puanlamak için sakla; onu da tohumu da öğrencilerle paylaşma.",
        "homework",
        "ödevi",
    ),
}


def run(arguments: Namespace, course: Course) -> str:
    """What to tell the instructor. A `ValueError` says why nothing was written."""
    form, lessons = FORMATS[arguments.format], course.lesson_names
    title = f"{course.name} {form.noun}" if arguments.title is None else arguments.title
    kinds = all_questions(form.kinds)
    questions, skipped = choose(kinds, course, arguments.lessons, arguments.questions)
    if arguments.list:
        rows = [f"{lessons.index(q.lesson) + 1:2}. ders  {q.name:16} {q.title}" for q in questions]
        return "\n".join([*skipped, *rows])
    if arguments.out is None:
        raise ValueError("Dosyaların yazılacağı klasörü --out ile ver.")
    if arguments.class_list:
        students, notes = read_roster(arguments.class_list, arguments.sheet)
    elif arguments.sheet:
        raise ValueError("--sheet, sınıf listesinin sayfasını seçer. Listeyi --class-list ile ver.")
    elif arguments.count is not None:
        students, notes = [Student()] * min(arguments.count, MOST + 1), []
    else:
        raise ValueError("Kaç tane istediğini --count ile ya da sınıfı --class-list ile ver.")
    if not 1 <= len(students) <= MOST:
        raise ValueError(f"Öğrenci ya da çeşit sayısı 1 ile {MOST} arasında olmalı.")
    seed = secrets.choice(SEEDS) if arguments.seed is None else arguments.seed
    dealt = papers.deal(questions, students, seed)
    style = (course.docs / "assets/practice/question.css").read_text(encoding="utf-8")
    earlier = folder.earlier_seed(arguments.out / form.keys)
    folder.write(form.files(dealt, title, seed, style), arguments.out, arguments.force)
    return "\n".join(
        [
            *skipped,
            *notes,
            *_repeats(dealt),
            *_about_seed(seed, arguments.seed is None, earlier, form.keys),
            form.done.format(kinds=len(questions), count=len(dealt), out=arguments.out.resolve()),
        ]
    )


def _repeats(dealt: Sequence[papers.Paper]) -> Iterator[str]:
    for column in zip(*(paper.questions for paper in dealt), strict=True):
        if (count := len({variant.answers for _, variant in column})) < len(dealt):
            yield (
                f"{column[0][0].name} sorusunun yanıtları {count} kâğıda yetti; sonraki kâğıtlarda "
                "aynı yanıtlar yeniden çıkıyor."
            )


def _about_seed(seed: int, is_random: bool, earlier: int | None, keys: str) -> Iterator[str]:
    if is_random:
        yield f"Tohum rastgele seçildi; {keys} içinde. Aynı sayılar için onu --seed ile ver."
    elif abs(seed) < GUESSABLE:
        yield "Bu kadar kısa bir tohum tahmin edilebilir. --seed vermezsen rastgele seçilir."
    if earlier not in (None, seed):
        yield (
            "Sayılar eskilerinden farklı. Eski dosyaları dağıttıysan anahtarlarını "
            f"--seed {earlier} ile yeniden üretebilirsin."
        )


def choose(
    kinds: Mapping[str, Question], course: Course, covered: Sequence[str], named: Sequence[str]
) -> tuple[list[Question], list[str]]:
    """The covered lessons' questions and the named ones, in order, and what was skipped."""
    lessons, words, names = course.lesson_names, _words(covered), _words(named)
    every = {name: kind for name, kind in kinds.items() if kind.lesson in lessons}
    if unknown := [name for name in names if name not in kinds]:
        raise ValueError(f"{unknown[0]!r} adında bir soru yok. Sorular: {', '.join(every)}.")
    hidden = [word for word in words if word in course.hidden_names]
    wanted = {lesson for word in words if word not in hidden for lesson in _lessons(word, course)}
    skipped = [f"{word} dersi nav listesinde yok; soruları atlandı." for word in hidden] + [
        f"{name} sorusu atlandı: {kinds[name].lesson} dersi nav listesinde yok."
        for name in names
        if name not in every
    ]
    chosen = [
        q for q in every.values() if q.lesson in wanted or q.name in names or not (covered or named)
    ]
    if not chosen:
        nothing = "Seçilen derslerin sorusu yok. Soruları --list ile görebilirsin."
        raise ValueError("\n".join([*skipped, nothing]))
    return sorted(chosen, key=lambda question: lessons.index(question.lesson)), skipped


def _words(typed: Sequence[str]) -> list[str]:
    return re.findall(r"[^\s,;]+", re.sub(r"\s*(?:[-–]|\.{2,})\s*", "-", " ".join(typed)))


def _lessons(word: str, course: Course) -> Sequence[str]:
    """One lesson or a range of them, by number or by address."""
    lessons = course.lesson_names
    end = "|".join([r"\d+", *map(re.escape, lessons + course.hidden_names)])
    if found := re.fullmatch(rf"({end})\.?(?:-({end})\.?)?", word):
        ends = found[1], found[2] or found[1]
        for name in set(ends) & set(course.hidden_names):
            raise ValueError(f"{name} dersi nav listesinde yok. Aralığın ucuna başka bir ders yaz.")
        first, last = (lessons.index(each) + 1 if each in lessons else int(each) for each in ends)
        if 1 <= first <= last <= len(lessons):
            return lessons[first - 1 : last]
    raise ValueError(
        f"{word!r} bir ders değil. Dersleri 1 ile {len(lessons)} arasındaki numaralarıyla (1-5,8) "
        f"ya da adreslerindeki adlarıyla ({'..'.join(lessons[:3:2])}) yaz. Bir aralık, menüde "
        "önce gelen dersle başlar."
    )
