"""Options that several commands share."""

import argparse

from hockey.engine.rules import RULES


def add_scores(parser: argparse.ArgumentParser, purpose: str = "") -> None:
    where = "the SCORES file, or a folder that holds one"
    parser.add_argument("--scores", metavar="PATH", help=purpose or where)


def add_rules(parser: argparse.ArgumentParser, purpose: str, default: str | None = None) -> None:
    parser.add_argument("--rules", type=str.lower, choices=RULES, default=default, help=purpose)


def positive(text: str) -> int:
    if not text.isdecimal() or len(text) > 18 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)
