"""The commands and their flags."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from typing import NoReturn

from minesweeper.engine.dealing import check_first_click, check_seed
from minesweeper.engine.levels import LEVELS, Level, named_level, sized_level, typed_number
from minesweeper.errors import UsageError, quoted
from minesweeper.play.records import Kind
from minesweeper.system.console import say
from minesweeper.version import VERSION

PROGRAM = "minesweeper"
COMMANDS = {
    "text": "play in the terminal, a line at a time",
    "times": "show the best times",
    "doctor": "check that the game can be played on this machine",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:1].upper()}{message[1:]}; see --help.")

    def _print_message(self, message: str, file: object = None) -> None:
        # argparse would drop --help and --version in a program with no streams.
        say(message.rstrip("\n"))


def parse(argv: list[str]) -> tuple[str, Namespace]:
    """Return the name of the command's module, and its options."""
    command = argv[0] if argv and argv[0] in COMMANDS else "window"
    parser = _window_parser() if command == "window" else _command_parser(command)
    parser.add_argument(
        "--data-dir", metavar="DIR", help="the folder for settings, times and games"
    )
    options, extra = parser.parse_known_args(argv if command == "window" else argv[1:])
    if extra:
        _refuse(parser, command, extra[0])
    if options.data_dir == "":
        raise UsageError("--data-dir needs the name of a folder; you gave an empty one.")
    if command in ("window", "text"):
        _check_board(options)
    return command, options


def chosen_kind(options: Namespace, otherwise: Kind) -> Kind:
    return Kind(options.level or otherwise.level, options.first_click or otherwise.first_click)


def _refuse(parser: _Parser, command: str, word: str) -> NoReturn:
    if word.lower() in LEVELS and command in ("window", "text"):
        raise UsageError(f"To choose that level, write '--level {word.lower()}'.")
    if command != "window" or word.startswith("-"):
        parser.error(f"there is no option {quoted(word)}")
    if word in COMMANDS:
        raise UsageError(f"Put the command first, as in '{word} --data-dir DIR'.")
    parser.error(f"there is no command {quoted(word)}")


def _window_parser() -> _Parser:
    commands = "\n".join(f"  {name:<10}{what}" for name, what in COMMANDS.items())
    # No abbreviations: each would become a promise that a later flag could break.
    parser = _Parser(
        prog=PROGRAM,
        usage="%(prog)s [options]\n       %(prog)s COMMAND [options]",
        description="The classic Minesweeper. With no command it opens the window.\n"
        "There F7 turns speech on or off, and F1 then reads out the keys.",
        epilog=f"commands, each with its own --help:\n{commands}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Minesweeper {VERSION}")
    _add_board(parser)
    parser.add_argument("--speak", action="store_true", help="turn speech on, as F7 does")
    parser.add_argument(
        "--touch", action="store_true", help="turn Touch mode on: a long press flags"
    )
    return parser


def _add_board(parser: _Parser) -> None:
    add = parser.add_argument
    add("--level", help="beginner, intermediate or expert")
    add("--size", metavar="WxH", help="columns x rows, each 2 to 1000; needs --mines")
    add("--mines", metavar="N", help="how many mines go with --size")
    add("--seed", metavar="N", help="deal the first game from this number; it sets no record")
    add(
        "--first-click",
        metavar="RULE",
        help="opening (always opens an area) or safe (never a mine, as in Windows)",
    )


def _command_parser(command: str) -> _Parser:
    description = COMMANDS[command].capitalize() + "."
    parser = _Parser(prog=f"{PROGRAM} {command}", description=description, allow_abbrev=False)
    if command == "text":
        _add_board(parser)
        parser.add_argument(
            "--speak",
            action="store_true",
            help="words in place of the grid, for your screen reader to speak",
        )
    if command == "times":
        parser.add_argument("--json", action="store_true", help="print a JSON list")
    return parser


def _check_board(options: Namespace) -> None:
    """Turn the board's flags from text into values. Those not given stay None."""
    try:
        options.level = _level(options)
        if options.seed is not None:
            options.seed = check_seed(typed_number(options.seed))
        if options.first_click is not None:
            options.first_click = check_first_click(options.first_click.lower())
    except ValueError as error:
        raise UsageError(str(error)) from error


def _level(options: Namespace) -> Level | None:
    if options.size is None and options.mines is None:
        return None if options.level is None else named_level(options.level)
    if options.level is not None:
        raise UsageError("Give either --level, or --size with --mines, but not both.")
    if options.size is None or options.mines is None:
        raise UsageError("--size and --mines go together, as in '--size 20x10 --mines 30'.")
    return sized_level(options.size, options.mines)
