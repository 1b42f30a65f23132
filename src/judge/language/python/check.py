"""Ends with a message if solution.py is not Python. It also finds what the judge's lacks and `ast.parse` lets through.

The arguments are its path for messages, the judge's x in Python 3.x, `standard` if the judge has no packages, and
`alone` if none of the user's other files will be there.
"""
import ast
import builtins
import importlib.util
import io
import sys
import tokenize
from typing import Dict, Iterator, Set, Tuple

# A line, what stands there, and the x of the Python 3.x that brought it.
Use = Tuple[int, str, int]

# What students use of the newer library. A name with no module is a method.
NAMES = {
    10: "int.bit_count itertools.pairwise typing.TypeAlias aiter anext .bit_count .total",
    11: "math.cbrt math.exp2 operator.call tomllib typing.Self",
    12: "itertools.batched math.sumprod",
    13: "copy.replace math.fma",
    14: "heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heappushpop_max heapq.heapreplace_max",
    15: "frozendict sentinel math.integer",
}
SINCE = {name: version for version, names in NAMES.items() for name in names.split()}
# These took more arguments later.
EXTENDED = [f"bisect.{name}{side}" for name in ("bisect", "insort") for side in ("", "_left", "_right")]
KNOWN = [*SINCE, *EXTENDED, "dataclasses.dataclass"]
# The keywords that Python 3.10 brought.
KEYWORDS = {"zip": {"strict"}, "bisect.": {"key"}, "dataclasses.": {"slots", "kw_only", "match_args"}}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)


class Names:
    """What the names of a program stand for, with no regard for their scopes."""

    def __init__(self, tree: ast.AST) -> None:
        self.imported: Dict[str, str] = {}
        self.starred = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.names[0].name == "*"]
        # The program's own names, each with the first line where it can be used.
        self.own: Dict[str, int] = {}
        for node in ast.walk(tree):
            if isinstance(node, IMPORTS):
                module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                self.imported.update((alias.asname or alias.name, module + alias.name) for alias in node.names)
            elif isinstance(node, (ast.ClassDef, *FUNCTIONS)):
                self.define(node.name, getattr(node, "end_lineno", 0) + 1)
            elif isinstance(node, ast.arg):
                self.define(node.arg, node.lineno)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.define(node.id, node.lineno)
            elif not isinstance(node, ast.alias) and (getattr(node, "name", None) or getattr(node, "rest", None)):
                # That of an `except`, of a pattern, or of a type parameter.
                self.define(getattr(node, "name", None) or node.rest, node.lineno)
        # The types that each variable is given.
        self.types: Dict[str, Set[str]] = {}
        values = {target: node.value for node in ast.walk(tree) if isinstance(node, ast.Assign) for target in node.targets}
        for node in ast.walk(tree):
            if isinstance(node, ast.arg) or isinstance(getattr(node, "ctx", None), ast.Store):
                name = getattr(node, "id", getattr(node, "arg", ""))
                self.types.setdefault(name, set()).add(self.type_of(values[node]) if node in values else "")

    def define(self, name: str, line: int) -> None:
        self.own[name] = min(line, self.own.get(name, line))

    def full(self, node: ast.AST) -> str:
        """Such as `math.lcm` or `zip`. It is empty for the program's own names."""
        if isinstance(node, ast.Attribute):
            return f"{self.full(node.value)}.{node.attr}"
        if not isinstance(node, ast.Name) or node.id in self.own:
            return ""
        starred = (f"{module}.{node.id}" for module in self.starred if f"{module}.{node.id}" in KNOWN)
        return self.imported.get(node.id) or next(starred, node.id)

    def type_of(self, node: ast.AST) -> str:
        """Such as `int`, for a literal, a call, or a variable that only gets those. It is empty where that is not known."""
        if isinstance(node, ast.Constant):
            return type(node.value).__name__
        if isinstance(node, ast.Call):
            return self.full(node.func)
        types = self.types.get(node.id, set()) if isinstance(node, ast.Name) else set()
        return min(types) if len(types) == 1 else ""


def newer_names(node: ast.AST, names: Names) -> Iterator[Use]:
    used = [] if names.full(node).startswith(".") else [names.full(node)]
    if isinstance(node, IMPORTS):
        module = getattr(node, "module", None)
        used = [module] + [f"{module}.{alias.name}" if module else alias.name for alias in node.names]
    if isinstance(node, ast.Call):
        function, keywords = names.full(node.func), [keyword.arg for keyword in node.keywords]
        if isinstance(node.func, ast.Attribute) and node.func.attr not in names.own:
            used.append(f".{node.func.attr}")
        if function.endswith((".to_bytes", ".from_bytes")) and len(node.args) < 2 and "byteorder" not in keywords:
            if node.func.attr not in names.own:
                yield node.lineno, f"`{node.func.attr}` with no `byteorder`", 11
        if any(function.startswith(start) and newer.intersection(keywords) for start, newer in KEYWORDS.items()):
            yield node.lineno, f"`{function}` with this keyword", 10
        if getattr(node.func, "attr", "") == "is_integer" and names.type_of(node.func.value) == "int":
            yield node.lineno, "`is_integer` of an integer", 12
    yield from ((node.lineno, f"`{name.lstrip('.')}`", SINCE[name]) for name in used if name in SINCE)


def newer_expressions(node: ast.AST, names: Names) -> Iterator[Use]:
    if isinstance(getattr(node, "op", None), ast.BitOr):
        sides = (node.left, node.right) if isinstance(node, ast.BinOp) else (node.target, node.value)
        if any(getattr(side, "value", 0) is None or names.full(side) in ("int", "str", "float") for side in sides):
            yield node.lineno, "`|` of types", 10
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Lt, ast.LtE, ast.Gt, ast.GtE)):
        if "collections.Counter" in map(names.type_of, (node.left, node.comparators[0])):
            yield node.lineno, "`<` or `>` of counters", 10


def evaluated(node: ast.AST, skips_annotations: bool, is_local: bool = False) -> Iterator[Tuple[ast.AST, bool]]:
    """Each node that a Python before 3.14 may evaluate, and whether it is in a function's body."""
    yield node, is_local
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns") and (skips_annotations or is_local and isinstance(node, ast.AnnAssign)):
            continue
        for child in value if isinstance(value, list) else [value]:
            # An import in a `try` has its own fallback.
            is_tried = isinstance(node, ast.Try) and field == "body" and isinstance(child, IMPORTS)
            if isinstance(child, ast.AST) and not is_tried:
                yield from evaluated(child, skips_annotations, is_local or isinstance(node, FUNCTIONS) and field == "body")


def early_annotations(node: ast.AST, is_local: bool, names: Names) -> Iterator[Use]:
    """The names in an annotation that are not defined yet. From 3.14 on, nothing evaluates them."""
    annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
    if not annotation or names.starred or is_local and isinstance(node, ast.AnnAssign):
        return
    for name in (part for part in ast.walk(annotation) if isinstance(part, ast.Name)):
        is_defined = name.id in names.own and (is_local or names.own[name.id] <= name.lineno)
        if not is_defined and name.id not in names.imported and not hasattr(builtins, name.id):
            yield name.lineno, f"an annotation with `{name.id}` before its definition", 14


def newer_tokens(text: str) -> Iterator[Use]:
    """What the braces of an f-string may hold from 3.12 on. Only there does `tokenize` look inside one."""
    quotes: "list[str]" = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_END":
            quotes.pop()
        # The text of an f-string stands inside the braces of those around it.
        around = quotes[:-1] if kind == "FSTRING_MIDDLE" else quotes
        breaks_line = kind == "NL" and any(len(quote) == 1 for quote in around)
        if around and (kind == "COMMENT" or breaks_line or any(mark in token.string for mark in around + ["\\"])):
            yield token.start[0], "an f-string with its own quote, a backslash or a line break in its braces", 12
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))


def newer_syntax(node: ast.AST, text: str) -> Iterator[Use]:
    """The places where a star could not stand before."""
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Tuple):
        has_star = any(isinstance(item, ast.Starred) for item in node.slice.elts)
        if has_star and not ast.get_source_segment(text, node.slice).startswith("("):
            yield node.lineno, "`*` in an index", 11
    if isinstance(getattr(node, "elt", None), ast.Starred) or isinstance(node, ast.DictComp) and node.value is None:
        yield node.lineno, "`*` in a comprehension", 15


def newer_uses(tree: ast.AST, text: str) -> Iterator[Use]:
    names = Names(tree)
    skips_annotations = names.imported.get("annotations") == "__future__.annotations"
    for node, is_local in evaluated(tree, skips_annotations):
        yield from newer_names(node, names)
        yield from newer_expressions(node, names)
        yield from newer_syntax(node, text)
        if not skips_annotations:
            yield from early_annotations(node, is_local, names)
    yield from newer_tokens(text)


def check(path: str, version: int) -> None:
    with open("solution.py", encoding="utf-8", newline="\n") as file:
        text = file.read()
    try:
        compile(text, path, "exec")
        if version > 99 or sys.version_info < (3, 8):
            return
        tree = ast.parse(text, path, feature_version=(3, version))
    except SyntaxError as error:
        sys.exit(f"{path}:{error.lineno}: {type(error).__name__}: {error.msg}\n{error.text or ''}")
    uses = sorted(use for use in set(newer_uses(tree, text)) if version < use[2])
    if uses:
        sys.exit("\n".join(f"{path}:{line}: error: {what} needs Python 3.{since}" for line, what, since in uses))


def check_imports(path: str, has_packages: bool, is_alone: bool) -> None:
    with open("solution.py", encoding="utf-8") as file:
        tree = ast.parse(file.read())
    for node in (node for node, _ in evaluated(tree, True) if isinstance(node, IMPORTS)):
        for name in [node.module or "."] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]:
            place = str(name != "." and importlib.util.find_spec(name.split(".")[0]) or "")
            if not has_packages and ("site-packages" in place or "dist-packages" in place):
                sys.exit(f"{path}:{node.lineno}: error: the judge has only the standard library, and no module `{name}`")
            if is_alone and not place and node in tree.body:
                advice = ". If the judge has it, install it here" if has_packages else ""
                sys.exit(f"{path}:{node.lineno}: error: there is no module `{name}`. If it is yours, put its code in this file{advice}")


# A long chain of operators is a deep tree.
sys.setrecursionlimit(10_000)
check(sys.argv[1], int(sys.argv[2]))
if any(sys.argv[3:]):
    check_imports(sys.argv[1], "standard" not in sys.argv[3:], "alone" in sys.argv[3:])
