"""Writes the page's types from `fivedice.protocol` and from the signatures of the operations.

It translates their source, since names and comments are gone from a type at run time. The types are global, like the
browser's own, so that no module of the page has to import them.
"""

import ast
import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from sitebuild.paths import ENGINE, PACKAGE, ROOT
from sitebuild.release import Release
from sitebuild.shell import BuildError

TARGET = ROOT / "js" / "protocol.d.ts"
_PLAIN = {"str": "string", "int": "number", "float": "number", "bool": "boolean", "object": "unknown"}
_PLAIN |= {"bytes": "Uint8Array"}
_OPTIONAL = ("NotRequired", "Omittable")
_ONLY_FOR_PYTHON = ("Annotated", "Trusted", "Unchecked", *_OPTIONAL)
_HEAD = "// Written by py/sitebuild/page_types.py from py/fivedice/protocol. Change the types there."
_DERIVED = """\
/** An operation's request, with its name. */
type RequestFor<Op extends keyof Operations> = { op: Op } & Operations[Op]["request"];

/** A move, less what the page adds to each. */
type MoveRequest = {
  [Op in MoveName]: { op: Op } & Omit<Operations[Op]["request"], keyof PlayRequest>;
}[MoveName];

/** A way to start a game, less the time. */
type Beginning = ({ op: "new" } & Setup) | ({ op: "rematch" } & Omit<RematchRequest, "now">);

type Ask<Options> = <Op extends keyof Operations>(
  request: RequestFor<Op>,
  options?: Options,
) => Promise<Operations[Op]["reply"]>;

/** In sw.js only. */
declare const RELEASE: OfflineRelease;

/** The build assembles WebAssembly text into the bytes of a module. */
declare module "*.wat" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
"""


class _Field(NamedTuple):
    name: str
    kind: ast.expr
    doc: str | None = None


def write(target: Path = TARGET) -> None:
    text = typescript()
    # An unchanged file keeps its date, and is never half written while another process reads it.
    if not target.exists() or target.read_text(encoding="utf-8") != text:
        target.write_text(text, encoding="utf-8", newline="\n")


def typescript(engine: Path = ENGINE) -> str:
    declared: dict[str, tuple[ast.ClassDef | ast.expr, str | None]] = {}
    for module in (*_modules(engine / "protocol"), _parsed(PACKAGE / "release.py")):
        for name, definition, doc in _declarations(module):
            if name in declared:
                raise BuildError(f"The protocol has two types called {name}.")
            declared[name] = definition, doc
    types = [f"{_comment(doc)}type {name} = {_definition(each)};" for name, (each, doc) in declared.items()]

    def is_move(name: str) -> bool:
        definition = declared[name][0] if name in declared else None
        bases = definition.bases if isinstance(definition, ast.ClassDef) else []
        return name == "PlayRequest" or any(is_move(_type(base)) for base in bases)

    operations = {
        node.name.removeprefix("op_"): node
        for module in _modules(engine / "api")
        for node in module.body
        if isinstance(node, ast.FunctionDef) and node.name.startswith("op_")
    }
    table = "".join(_operation(name, function) for name, function in operations.items())
    moves = (json.dumps(name) for name, function in operations.items() if is_move(_request(function)))
    types += [f"type Operations = {{\n{table}}};", f"type MoveName = {' | '.join(moves)};"]
    icons = re.findall(r'id="icon-(\w+)"', (ROOT / "index.html").read_text(encoding="utf-8"))
    types.append(f"type IconName = {' | '.join(map(json.dumps, icons))};")
    exports = "".join(f'  export const {name}: Release["{name}"];\n' for name in Release.__annotations__)
    types.append(f'declare module "*/release.js" {{\n{exports}}}')
    return "\n\n".join([_HEAD, *types, _DERIVED])


def _modules(package: Path) -> list[ast.Module]:
    return list(map(_parsed, sorted(package.glob("[a-z]*.py"))))


def _parsed(file: Path) -> ast.Module:
    return ast.parse(file.read_text(encoding="utf-8"))


def _declarations(module: ast.Module) -> Iterator[tuple[str, ast.ClassDef | ast.expr, str | None]]:
    """Its classes and plain aliases. The marks, which are annotated as `TypeAlias`, are no types of the page's."""
    for node, doc in _documented(module.body):
        match node:
            case ast.ClassDef(name):
                yield name, node, ast.get_docstring(node)
            case ast.Assign([ast.Name(name)], value) if not name.startswith("_"):
                yield name, value, doc


def _documented(body: Sequence[ast.stmt]) -> Iterator[tuple[ast.stmt, str | None]]:
    """Each statement, with the string that follows it."""
    for node, following in zip_longest(body, body[1:]):
        match following:
            case ast.Expr(ast.Constant(str(doc))):
                yield node, doc
            case _:
                yield node, None


def _definition(node: ast.ClassDef | ast.expr) -> str:
    match node:
        case ast.ClassDef():
            fields = [
                _Field(ast.unparse(each.target), each.annotation, doc)
                for each, doc in _documented(node.body)
                if isinstance(each, ast.AnnAssign)
            ]
            bases = [name for name in map(_type, node.bases) if name != "TypedDict"]
            all_optional = "total=False" in map(ast.unparse, node.keywords)
            return " & ".join([*bases, _object(fields, all_optional)] if fields else bases) or "object"
        case ast.Call(ast.Name("TypedDict"), [_, ast.Dict(keys, values)]):
            pairs = zip(filter(None, keys), values, strict=True)
            return _object([_Field(ast.literal_eval(key), value) for key, value in pairs], all_optional=False)
    return _type(node)


def _object(fields: list[_Field], all_optional: bool) -> str:
    lines = []
    for name, kind, doc in fields:
        optional = all_optional or (isinstance(kind, ast.Subscript) and ast.unparse(kind.value) in _OPTIONAL)
        lines.append(f"{_comment(doc)}{name}{'?' if optional else ''}: {_type(kind)};\n")
    return f"{{\n{textwrap.indent(''.join(lines), '  ')}}}"


def _operation(name: str, function: ast.FunctionDef) -> str:
    attached = json.dumps(any(parameter.arg == "attachment" for parameter in function.args.args))
    entry = f"{name}: {{ request: {_request(function)}; reply: {_type(function.returns)}; attachment: {attached} }};\n"
    return textwrap.indent(_comment(ast.get_docstring(function)) + entry, "  ")


def _request(function: ast.FunctionDef) -> str:
    return _type(function.args.args[0].annotation)


def _type(node: ast.expr | None) -> str:
    match node:
        case ast.Constant(None):
            return "null"
        case ast.Name(name) | ast.Constant(str(name)) | ast.Attribute(ast.Name("protocol"), name):
            return _PLAIN.get(name, name)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{_type(left)} | {_type(right)}"
        case ast.Subscript(ast.Name(name), inside):
            parts = inside.elts if isinstance(inside, ast.Tuple) else [inside]
            if name in _ONLY_FOR_PYTHON:
                return _type(parts[0])
            if name == "Literal":
                return " | ".join(json.dumps(ast.literal_eval(part)) for part in parts)
            if name in ("list", "Sequence"):
                return f"({item})[]" if " | " in (item := _type(inside)) else f"{item}[]"
            if name == "Mapping":
                return f"Record<{', '.join(map(_type, parts))}>"
            if name == "Partial":
                return f"Partial<{_type(inside)}>"
    raise BuildError(f"The page has no type for {ast.unparse(node) if node else 'a missing annotation'}.")


def _comment(doc: str | None) -> str:
    return f"/** {' '.join(doc.split())} */\n" if doc else ""


if __name__ == "__main__":
    write()
