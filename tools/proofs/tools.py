"""Runs Gappa and Sollya, and remembers their answers by the text of the script."""

import hashlib
import os
import re
import subprocess
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "target" / "proofs"

GAPPA = ("gappa", "-Eno-auto-dichotomy")
SOLLYA = ("sollya", "--warnonstderr")


class Unproven(Exception):
    """A step of a proof did not go through."""


def run(command: tuple[str, ...], script: str) -> str:
    """What the tool printed, warnings included. The script is kept beside it, for reading and for running again."""
    answer = WORK / command[0] / f"{_digest(f'{_version(command[0])}{command}{script}')}.answer"
    if not answer.exists():
        done = subprocess.run(command, input=script, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise Unproven(f"{command[0]} failed on\n{script}\n{done.stdout}{done.stderr}")
        answer.parent.mkdir(parents=True, exist_ok=True)
        answer.with_suffix(".script").write_text(script)
        # A run that is interrupted must not leave half an answer.
        draft = answer.with_suffix(f".{os.getpid()}")
        draft.write_text(done.stdout + done.stderr)
        draft.replace(answer)
    return answer.read_text()


def once(statement: str, proof: Callable[[], None]) -> None:
    """Runs the proof, unless this very package and these tools have proven the statement before."""
    verdict = WORK / "proven" / _digest(_prover() + statement)
    if not verdict.exists():
        proof()
        verdict.parent.mkdir(parents=True, exist_ok=True)
        verdict.touch()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


@cache
def _prover() -> str:
    sources = [path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("*.py"))]
    return _digest(repr([*sources, _version(GAPPA[0]), _version(SOLLYA[0])]))


@cache
def _version(tool: str) -> str:
    done = subprocess.run([tool, "--version"], stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    return (done.stdout + done.stderr).splitlines()[0]


DYADIC = r"-?\d+(?:b-?\d+)?"


def dyadic(value: Fraction) -> str:
    """The exact notation that both tools read: `3b-2` is 3/4."""
    if value.denominator.bit_count() != 1:
        raise ValueError(f"{value} has no finite binary form")
    return f"{value.numerator}b{1 - value.denominator.bit_length()}"


def parse_dyadic(text: str) -> Fraction:
    if not re.fullmatch(DYADIC, text):
        raise Unproven(f"expected a number, and got: {text}")
    digits, _, exponent = text.partition("b")
    return int(digits) * Fraction(2) ** int(exponent or 0)
