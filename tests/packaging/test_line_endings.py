"""A clone with the line endings that Git chooses on Windows has the same bytes as any other."""

from pathlib import Path

from sitebuild.paths import ROOT
from sitebuild.shell import run


def test_only_gitattributes_keeps_a_windows_clone_intact(tmp_path: Path) -> None:
    origin, clone = tmp_path / "origin", tmp_path / "clone"

    def git(*arguments: str | Path) -> str:
        settings = ["core.autocrlf=true", "core.safecrlf=false", "commit.gpgsign=false", "user.name=a", "user.email=a"]
        return run("git", *(word for setting in settings for word in ("-c", setting)), *arguments)

    def changed() -> set[str]:
        return {name for name in names if (clone / name).read_bytes() != (ROOT / name).read_bytes()}

    # A repository of its own, so that it is the files as they are now that are tried, committed or not.
    git("init", "--bare", origin)
    git("--git-dir", origin, "--work-tree", ROOT, "add", "--all")
    git("--git-dir", origin, "--work-tree", ROOT, "commit", "--message", "Everything")
    git("clone", origin, clone)
    names = set(git("-C", clone, "ls-files", "-z").split("\0")) - {"", ".gitattributes"}
    assert {"js/boot.js", "icons/icon-192.png", "tests/solver/fixtures/wide.table"} <= names
    assert changed() == set()

    git("-C", clone, "rm", ".gitattributes")
    for name in names:
        (clone / name).unlink()
    git("-C", clone, "checkout", "--", ".")
    assert {"js/boot.js", ".ci/run"} <= changed()
