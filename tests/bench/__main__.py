import argparse
import importlib
import multiprocessing
import sys
import tempfile
import time
import traceback
from pathlib import Path

from bench._bench import Bench, build_sites
from bench._report import DOC, Findings, budget_table, describe_setup, filled

SHARES = {
    "startup": 95,
    "play": 105,
    "throw": 35,
    "live": 90,
    "history": 35,
    "storage": 130,
    "sync": 25,
    "advice": 10,
    "winning": 45,
    "solver": 6,
    "reviews": 35,
    "solver_in_browser": 30,
    "large_sheets": 158,
    "live_faults": 10,
    "live_links": 10,
    "champions": 20,
    "computers": 10,
    "ranks": 20,
    "habits": 5,
}
"""The seconds that each part should take by default, on two idle cores. Its samples are counted to fit."""


def main() -> int:
    options, began = parse_arguments(), time.monotonic()
    setup = describe_setup()
    print(f"{setup}\n", flush=True)
    sections, results, failed = {}, {}, []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        build_sites(Path(folder))
        for name in options.parts or SHARES:
            print(f"## {name}\n", flush=True)
            part_began = time.monotonic()
            found = run_apart(name, Path(folder), options.length)
            if found is None:
                failed.append(name)
                found = Findings(["**This part failed.**"])
            sections[name] = "\n\n".join(found.blocks)
            results |= found.results
            print(f"{sections[name]}\n\n`{name}` took {time.monotonic() - part_began:.0f} s.\n", flush=True)
    minutes, is_whole = (time.monotonic() - began) / 60, not options.parts
    if is_whole and options.length == "default":
        results["duration"] = minutes
    command = "bench" if options.length == "default" else f"bench --{options.length}"
    outcome = f"`{command}` took {minutes:.1f} minutes." + (f" **Failed: {', '.join(failed)}.**" if failed else "")
    sections["budgets"] = f"{setup} {outcome}\n\n{budget_table(results, with_unmeasured=is_whole)}"
    print(f"## budgets\n\n{sections['budgets']}")
    if options.write:
        DOC.write_text(filled(DOC.read_text(encoding="utf-8"), sections), encoding="utf-8", newline="\n")
    return 1 if failed else 0


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python build.py bench")
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of {', '.join(SHARES)} (default: all)")
    lengths = parser.add_mutually_exclusive_group()
    for length, about in ("quick", "only show that the parts work"), ("long", "take more samples and cases"):
        lengths.add_argument(f"--{length}", dest="length", action="store_const", const=length, help=about)
    parser.add_argument("--write", action="store_true", help="put the results into docs/performance.md")
    parser.set_defaults(length="default")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(SHARES):
        parser.error(f"no such part: {', '.join(sorted(unknown))}; there are {', '.join(SHARES)}")
    if options.write and (options.parts or options.length == "quick"):
        parser.error("the doc holds one whole run, so --write takes neither --quick nor the names of parts")
    return options


def run_apart(name: str, folder: Path, length: str) -> Findings | None:
    """In a process of its own, so that no part leaves a page or a thread to slow the next, and a hang can be ended."""
    # Forked, so that it has the brokers' ports for which the sites were built.
    forking = multiprocessing.get_context("fork")
    receiver, sender = forking.Pipe(duplex=False)
    process = forking.Process(target=lambda: sender.send(run_part(name, folder, length)))
    process.start()
    sender.close()
    patience = 2 * 3600 if length == "long" else 2 * SHARES[name] + 120
    try:
        if receiver.poll(patience):
            return receiver.recv()
        print(f"{name} was stopped after {patience} s", file=sys.stderr)
    except EOFError:
        print(f"The process of {name} died", file=sys.stderr)
    finally:
        # Its browser and brokers end when their pipes close.
        process.kill()
        process.join()
    return None


def run_part(name: str, folder: Path, length: str) -> Findings | None:
    try:
        with Bench(folder, length) as bench:
            importlib.import_module(f"bench.{name}").run(bench)
    except Exception:
        traceback.print_exc()
        return None
    return bench.findings


if __name__ == "__main__":
    sys.exit(main())
