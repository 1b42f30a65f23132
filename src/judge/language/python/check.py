"""Ends with a message if solution.py is not Python. The arguments are its path for messages, a judge's x in Python 3.x,
and `alone` if none of the user's other files will be there.

Where this interpreter is newer than the judge's, it also finds what the judge's lacks and `ast.parse` lets through.
"""
import ast
import builtins
import importlib.util
import io
import sys
import tokenize
from typing import Dict, Iterator, Tuple

# A line, what stands there, and the x of the Python 3.x that brought it.
Use = Tuple[int, str, int]

# What students use of the newer library. A name with no module is a method.
NAMES = {
    9: "math.lcm math.nextafter math.ulp functools.cache graphlib random.randbytes .removeprefix .removesuffix",
    10: "int.bit_count itertools.pairwise typing.TypeAlias .bit_count .total",
    11: "math.cbrt math.exp2 operator.call typing.Self",
    12: "itertools.batched math.sumprod",
    14: "heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heappushpop_max heapq.heapreplace_max",
}
SINCE = {name: version for version, names in NAMES.items() for name in names.split()}
# These took more arguments later.
EXTENDED = ["math.gcd"] + [f"bisect.{name}{side}" for name in ("bisect", "insort") for side in ("", "_left", "_right")]
GENERIC_TYPES = "list dict set frozenset tuple type collections.deque collections.defaultdict collections.Counter".split()
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def is_dict(node: ast.AST) -> bool:
    return isinstance(node, (ast.Dict, ast.DictComp)) or getattr(getattr(node, "func", None), "id", "") == "dict"


class Names:
    """What the names of a program stand for, with no regard for their scopes."""

    def __init__(self, tree: ast.AST) -> None:
        self.imported: Dict[str, str] = {}
        self.starred = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.names[0].name == "*"]
        # The program's own names, each with the first line where it can be used.
        self.own: Dict[str, int] = {}
        values = [(target, node.value) for node in ast.walk(tree) if isinstance(node, ast.Assign) for target in node.targets]
        kinds = {(target.id, is_dict(value)) for target, value in values if isinstance(target, ast.Name)}
        self.dicts = {name for name, kind in kinds if kind and (name, False) not in kinds}
        for node in ast.walk(tree):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                self.imported.update((alias.asname or alias.name, module + alias.name) for alias in node.names)
            elif isinstance(node, (ast.ClassDef, *FUNCTIONS)):
                self.define(node.name, getattr(node, "end_lineno", 0) + 1)
            elif isinstance(node, ast.arg):
                self.define(node.arg, node.lineno)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.define(node.id, node.lineno)

    def define(self, name: str, line: int) -> None:
        self.own[name] = min(line, self.own.get(name, line))

    def full(self, node: ast.AST) -> str:
        """Such as `math.lcm` or `zip`. It is empty for the program's own names."""
        if isinstance(node, ast.Attribute):
            return f"{self.full(node.value)}.{node.attr}"
        if not isinstance(node, ast.Name) or node.id in self.own:
            return ""
        starred = (f"{module}.{node.id}" for module in self.starred if f"{module}.{node.id}" in [*SINCE, *EXTENDED])
        return self.imported.get(node.id) or next(starred, node.id)


def newer_names(node: ast.AST, names: Names) -> Iterator[Use]:
    used = [names.full(node)]
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        module = getattr(node, "module", None)
        used = [module] + [f"{module}.{alias.name}" if module else alias.name for alias in node.names]
    if isinstance(node, ast.Call):
        function, keywords = names.full(node.func), [keyword.arg for keyword in node.keywords]
        if isinstance(node.func, ast.Attribute) and node.func.attr not in names.own:
            used.append(f".{node.func.attr}")
        if function.endswith((".to_bytes", ".from_bytes")) and len(node.args) < 2 and "byteorder" not in keywords:
            if node.func.attr not in names.own:
                yield node.lineno, f"`{node.func.attr}` with no `byteorder`", 11
        if function == "math.gcd" and (len(node.args) != 2 or any(isinstance(it, ast.Starred) for it in node.args)):
            yield node.lineno, "`gcd` of other than two numbers", 9
        if function == "zip" and "strict" in keywords or function.startswith("bisect.") and "key" in keywords:
            yield node.lineno, f"`{function}` with this keyword", 10
    yield from ((node.lineno, f"`{name.lstrip('.')}`", SINCE[name]) for name in used if name in SINCE)


def newer_expressions(node: ast.AST, names: Names) -> Iterator[Use]:
    if isinstance(node, ast.Subscript) and names.full(node.value) in GENERIC_TYPES:
        yield node.lineno, f"`{names.full(node.value)}[...]`", 9
    if isinstance(getattr(node, "op", None), ast.BitOr):
        sides = (node.left, node.right) if isinstance(node, ast.BinOp) else (node.target, node.value)
        if all(is_dict(side) or getattr(side, "id", "") in names.dicts for side in sides) or any(map(is_dict, sides)):
            yield node.lineno, "`|` of dictionaries", 9
        if any(getattr(side, "value", 0) is None or names.full(side) in ("int", "str", "float") for side in sides):
            yield node.lineno, "`|` of types", 10


def evaluated(node: ast.AST, skips_annotations: bool, is_local: bool = False) -> Iterator[Tuple[ast.AST, bool]]:
    """Each node that a Python before 3.14 may evaluate, and whether it is in a function's body."""
    yield node, is_local
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns") and (skips_annotations or is_local and isinstance(node, ast.AnnAssign)):
            continue
        for child in value if isinstance(value, list) else [value]:
            # An import in a `try` has its own fallback.
            is_tried = isinstance(node, ast.Try) and field == "body" and isinstance(child, (ast.Import, ast.ImportFrom))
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
    """What needed parentheses before."""
    def is_bare_star(part: ast.AST) -> bool:
        has_star = isinstance(part, ast.Tuple) and any(isinstance(item, ast.Starred) for item in part.elts)
        return has_star and not ast.get_source_segment(text, part).startswith("(")

    if isinstance(node, ast.Subscript) and is_bare_star(node.slice):
        yield node.lineno, "`*` in an index", 11
    if isinstance(node, ast.For) and is_bare_star(node.iter):
        yield node.lineno, "`*` after `in` without parentheses", 9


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
        if version >= sys.version_info.minor:
            return
        tree = ast.parse(text, path, feature_version=(3, version))
    except SyntaxError as error:
        sys.exit(f"{path}:{error.lineno}: {type(error).__name__}: {error.msg}\n{error.text or ''}")
    # A long chain of operators is a deep tree.
    sys.setrecursionlimit(10_000)
    uses = sorted(use for use in set(newer_uses(tree, text)) if version < use[2] <= sys.version_info.minor)
    if uses:
        sys.exit("\n".join(f"{path}:{line}: error: {what} needs Python 3.{since}" for line, what, since in uses))


def check_imports(path: str) -> None:
    advice = "If it is yours, put its code in this file. If the judge has it, install it here"
    with open("solution.py", encoding="utf-8") as file:
        statements = ast.parse(file.read()).body
    for node in (node for node in statements if isinstance(node, (ast.Import, ast.ImportFrom))):
        for name in [node.module or "."] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]:
            if name == "." or importlib.util.find_spec(name.split(".")[0]) is None:
                sys.exit(f"{path}:{node.lineno}: error: there is no module `{name}`. {advice}")


check(sys.argv[1], int(sys.argv[2]))
if sys.argv[3:] == ["alone"]:
    check_imports(sys.argv[1])
