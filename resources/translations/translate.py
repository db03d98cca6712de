"""Brings the .ts files beside it up to date with the sources, and lists their faults.

lupdate reads the app and the QML. The core has no Qt and marks nothing, so its text and the rules
texts are found here, and handed to lupdate as one more source.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
# English needs only its plurals, and the core's patterns carry their own.
ENGLISH = "parlor_en.ts"

# What these say reaches only the tool, or is not text.
NOT_FOR_PLAYERS = {"new_game.cpp", "house_rules.cpp", "catalogue.cpp", "text.cpp", "cipher.cpp"}
# The core's own words that fill {word}. They follow {value} in number.
TERMS = "sip sips point points wide low post bar".split()
SUITS = "clubs diamonds hearts spades".split()
RANKS = "two three four five six seven eight nine ten jack queen king ace".split()

STRING = r'"(?:[^"\\\n]|\\.)*"'
STRINGS = rf"{STRING}(?:\s*{STRING})*"
NOT_TEXT = r"//.*|#\s*(?:include|pragma).*|'(?:[^'\\\n]|\\.)'|assert\([^;]*;"
# As app/text/rules_text.h describes it: a lesson's step, or conditions and a kind of line.
MARKUP = r"(?:>[^|]*\|?|(?:\?\S+ )*(?:# |!?\[[^]]*\])?)"
# A translation may ask for another form of a value.
SAME_VALUE = {"one rank": "rank", "ranks": "rank", "term": "word"}


class Message(NamedTuple):
    context: str
    source: str
    plural: bool = False


def joined(literals: str) -> str:
    return "".join(re.sub(r'\\(["\\])', r"\1", part[1:-1]) for part in re.findall(STRING, literals))


def reads_as_text(literal: str) -> bool:
    """Not a name, a list of settings, or a piece to be joined to something else."""
    if literal != literal.strip() or re.search(r"^[\w-]+=|^\)|^is |\($", literal):
        return False
    return re.search(r"^[A-Z][a-z]|^[A-Z]+!|\w \w|\{\w+[|}]", literal) is not None


def literals_in(code: str) -> Iterator[str]:
    for found in re.finditer(rf"{NOT_TEXT}|({STRINGS})", code):
        if found[1] and reads_as_text(text := joined(found[1])):
            yield text


def lines_in(rules: str) -> Iterator[str]:
    for line in rules.splitlines():
        if text := re.sub(f"^{MARKUP}", "", line).strip():
            yield text


def core_texts() -> Iterator[str]:
    for path in sorted(ROOT.glob("core/**/*")):
        for_players = path.name not in NOT_FOR_PLAYERS and path.parent.name != "tools"
        if path.suffix in (".h", ".cpp") and for_players:
            yield from literals_in(path.read_text("utf-8"))
    for path in sorted(ROOT.glob("app/**/*.cpp")):
        if "cli" not in path.relative_to(ROOT).parts:
            as_the_core = rf"(?:Text\{{|\.pattern =|\.cause =|phrase\()\s*({STRINGS})"
            literals = map(joined, re.findall(as_the_core, path.read_text("utf-8")))
            yield from filter(reads_as_text, literals)
    for path in sorted(ROOT.glob("resources/rules/*.txt")):
        yield from lines_in(path.read_text("utf-8"))


def unmarked_messages() -> Iterator[Message]:
    for text in core_texts():
        yield Message("Core", text, re.search(r"\{(count|value)[|}]", text) is not None)
    yield from (Message("Terms", term, plural=True) for term in TERMS)
    names = list(SUITS)
    for number, rank in enumerate(RANKS, 2):
        names += [rank, f"one {rank}", rank + ("es" if rank == "six" else "s")]
        for suit in SUITS:
            card = f"{number if number <= 10 else rank} of {suit}"
            names += [card, f"the {card}"]
    yield from (Message("Cards", name) for name in names)


def as_code(message: Message) -> str:
    source = re.sub(r'["\\]', r"\\\g<0>", message.source)
    return f'QT_TRANSLATE{"_N" * message.plural}_NOOP("{message.context}", "{source}");\n'


def lupdate(*arguments: str | Path) -> list[str]:
    """Returns its warnings, which are of text that the app would not find."""
    program = shutil.which("/usr/lib/qt6/bin/lupdate") or shutil.which("lupdate")
    if program is None:
        sys.exit("lupdate is missing: install Qt's Linguist tools.")
    options = "-silent -locations none -disable-heuristic similartext -extensions cpp,h,mm,qml -I ."
    command = [program, *options.split(), "app", "platform", "qml", *map(str, arguments)]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        sys.exit(run.stderr)
    return [line for line in run.stderr.splitlines() if line]


def placeholders(text: str) -> set[str]:
    names = re.findall(r"\{([^|}]*)", text) + re.findall(r"%(?:\d+|n)", text)
    return {SAME_VALUE.get(name, name) for name in names}


def faults_in(catalogue: str) -> Iterator[str]:
    for context in ElementTree.fromstring(catalogue).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            translation = message.findall("translation")[0]
            forms = [form.text or "" for form in list(translation) or [translation]]
            state = translation.get("type") or ("" if all(forms) else "empty")
            if not state and any(placeholders(form) != placeholders(source) for form in forms):
                state = "different placeholders"
            if state:
                yield f"{state}: {context.findtext('name')}: {source}"


def update(folder: Path, *options: str) -> list[str]:
    """Returns the faults that remain."""
    paths = sorted(folder.glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        unmarked = Path(scratch, "unmarked.cpp")
        unmarked.write_text("".join(map(as_code, dict.fromkeys(unmarked_messages()))), "utf-8")
        faults = lupdate(*options, unmarked, "-ts", *(p for p in paths if p.name != ENGLISH))
    lupdate(*options, "-pluralonly", "-ts", folder / ENGLISH)
    for path in paths:
        faults += [f"{path.name}: {fault}" for fault in faults_in(path.read_text("utf-8"))]
    return faults


def check() -> list[str]:
    """Updates only copies, in which obsolete messages stay to be found."""
    with tempfile.TemporaryDirectory() as scratch:
        for path in HERE.glob("*.ts"):
            shutil.copy(path, scratch)
        return update(Path(scratch))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        sys.exit("usage: ./dev translate")
    print("\n".join(update(HERE, "-no-obsolete")) or "The translations are complete.")
