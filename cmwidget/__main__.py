"""Open the course on judging a binary classifier, copy it, or publish any notebooks."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path

from . import __version__
from ._publish import BuildError
from ._publish.colab import install_url
from ._publish.course import LECTURE, LESSONS, copy_course
from ._publish.words import WORDS

BUILDER = "site", ("bs4", "cmarkgfm", "ipykernel", "latex2mathml", "nbclient")
# For each command that needs one: the extra, and modules that it brings.
EXTRAS = {"lab": ("course", ("jupyterlab",)), "site": BUILDER, "slides": BUILDER}
LAB_FOLDER = "cmwidget-course"
URL_HELP = "start each notebook with a cell that installs cmwidget from this git+ or .whl address"


def _path(text: str) -> Path:
    return Path(text).expanduser().resolve()


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="cmwidget", description=__doc__)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, does: str) -> ArgumentParser:
        return commands.add_parser(name, help=does, description=does, allow_abbrev=False)

    lab = command("lab", "open the course in JupyterLab")
    lab.usage = "%(prog)s [folder] [JupyterLab's options, such as --no-browser]"
    lab.epilog = f"A new folder gets a copy of the lessons. The default folder is {LAB_FOLDER}."

    lessons = command("lessons", "copy the lessons and the lecture, to edit and hand out")
    lessons.add_argument("folder", type=_path, help="nothing in it is ever overwritten")
    lessons.add_argument("--language", choices=list(WORDS), help="default: both")
    lessons.add_argument("--colab", metavar="URL", type=install_url, help=URL_HELP)

    site = command("site", "build a folder of notebooks as web pages that work offline")
    site.add_argument(
        "source", nargs="?", type=_path, help="default: the course, with --fold-code --notebooks"
    )
    site.add_argument("--out", type=_path, default="site", help="default: %(default)s")
    site.add_argument("--title", help="default: the heading of its README, or else its name")
    site.add_argument("--fold-code", action="store_true", help="fold the code that makes a panel")
    site.add_argument("--notebooks", action="store_true", help="offer each notebook as a download")
    site.add_argument(
        "--colab", metavar="URL", type=install_url, help=f"as --notebooks, and {URL_HELP}"
    )

    slides = command("slides", "build a notebook, or a folder of them, as slides that work offline")
    slides.add_argument(
        "source", nargs="?", type=_path, default=LECTURE, help="default: the lecture"
    )
    slides.add_argument("--out", type=_path, default="slides", help="default: %(default)s")
    return parser


def _require_extra(command: str) -> None:
    extra, modules = EXTRAS.get(command, ("", ()))
    if not all(map(find_spec, modules)):
        sys.exit(f'cmwidget {command} needs the {extra} extra: pip install "cmwidget[{extra}]"')


def _write(options: Namespace) -> None:
    if options.command == "lessons":
        copy_course(options.folder, options.language, options.colab)
    elif options.command == "site":
        from ._publish.site import Choices, build_site

        shipped = options.source is None
        choices = Choices(
            title=options.title,
            fold_code=options.fold_code or shipped,
            downloads=options.notebooks or shipped or bool(options.colab),
            colab=options.colab,
        )
        build_site(options.source or LESSONS, options.out, choices)
    else:
        from ._publish.deck import build_slides

        build_slides(options.source, options.out)


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # on Windows, a pipe may not take a Korean name
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    options, others = parser.parse_known_args(arguments)
    if others and options.command != "lab":
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    _require_extra(options.command)
    try:
        if options.command == "lab":
            from ._publish.lab import open_lab

            open_lab(others, LAB_FOLDER)
        else:
            _write(options)
    except (BuildError, OSError) as error:
        sys.exit(f"{error}\nNothing was written.")
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
