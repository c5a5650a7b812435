"""The command line: runs recipes, then writes or checks their files."""

import argparse
import importlib
import pkgutil
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from recipes import families
from recipes.output import Output

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = Path("imf/src")


def destination(name: str) -> Path:
    family, *parts = name.split("_")
    return LIBRARY / family / "_".join([*parts, "coefficients.rs"])


def generate(name: str) -> str:
    out = Output(name)
    importlib.import_module(f"{families.__name__}.{name}").recipe(out)
    return out.text()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m recipes", description="Generate the library's coefficients.")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a file differs from its recipe")
    parser.add_argument("names", nargs="*", metavar="NAME", help="recipes to run (default: all)")
    arguments = parser.parse_args()

    known = sorted(module.name for module in pkgutil.iter_modules(families.__path__) if not module.name.startswith("_"))
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"no recipe named {', '.join(unknown)}; the recipes are {', '.join(known)}")

    names = arguments.names or known
    with ProcessPoolExecutor() as pool:
        files = dict(zip(map(destination, names), pool.map(generate, names), strict=True))

    problems = []
    for relative, text in files.items():
        path = ROOT / relative
        if path.exists() and path.read_bytes() == text.encode():
            continue  # Rewriting it would only make cargo rebuild.
        if arguments.check:
            problems.append(f"{relative} has drifted; run `./dev exec python -m recipes`")
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
            print(f"wrote {relative}")
    if arguments.check and not arguments.names:
        present = {path.relative_to(ROOT) for path in (ROOT / LIBRARY).glob("*/*coefficients.rs")}
        problems += [f"{path} has no recipe; delete it" for path in sorted(present - files.keys())]

    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
