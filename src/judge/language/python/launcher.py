"""Runs solution.py, which lies beside this file, under its user's own name.

launch.txt holds the path for messages, the one for `__file__`, and a word if it is to have no packages. For a
function, its name, the case's file and the result's file follow.
"""
import os
import sys

HERE = os.path.dirname(__file__)
# These calls stand below the solution, and must not count against its recursion limit.
OWN_FRAMES = 3


def read(path: str) -> str:
    with open(path, encoding="utf-8", newline="\n") as file:
        return file.read()


def plain(value: object) -> object:
    """The value with whole floats as integers, since Python holds the two equal."""
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def show(kind: type, error: BaseException, trace: object) -> None:
    """Prints an exception without this file's frames."""
    import traceback

    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)


def accept_cp949_modules() -> None:
    """Lets a module be imported that is CP949 and does not say so, as the solution itself may be."""
    loader = type(__loader__)
    compile_source = loader.source_to_code

    def compile_either(self: object, data: bytes, path: str, *more: object, **options: object) -> object:
        try:
            return compile_source(self, data, path, *more, **options)
        except (SyntaxError, UnicodeDecodeError):
            is_utf8 = data.decode("utf-8", "ignore").encode() == data
            return compile_source(self, data if is_utf8 else data.decode("cp949"), path, *more, **options)

    loader.source_to_code = compile_either


def launch() -> None:
    path, own_file, lacks_packages, *call = read(os.path.join(HERE, "launch.txt")).split("\0")
    text = read(os.path.join(HERE, "solution.py"))
    module = type(sys)("solution" if call else "__main__")
    module.__file__ = os.path.abspath(own_file)
    if lacks_packages:
        sys.path[:] = [folder for folder in sys.path if "site-packages" not in folder and "dist-packages" not in folder]
    # Its own folder comes last, so that a queue.py there does not hide the library's.
    sys.path[:] = [folder for folder in sys.path if folder != HERE] + [os.path.dirname(module.__file__)]
    sys.argv[:2] = [module.__file__]
    sys.modules[module.__name__] = module
    accept_cp949_modules()
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    exec(compile(text, path, "exec"), vars(module))
    if call and "GRIDKIT_INTERNAL_ONLY_LOAD" not in os.environ:
        import json

        name, case_file, result_file = call
        result = getattr(module, name)(*map(json.loads, read(case_file).split("\n")[:-1]))
        with open(result_file, "w", encoding="utf-8") as file:
            json.dump(plain(result), file)


def launch_on_thread(stack: int) -> None:
    """On Windows and macOS, only a new thread can have a stack of a chosen size. Windows needs it under 256 MB."""
    import signal
    import threading

    failures: "list[BaseException]" = []

    def work() -> None:
        try:
            launch()
        except BaseException as failure:
            failures.append(failure)

    # Only the main thread may set a handler, and no signal comes to a solution that is being judged.
    signal.signal = lambda number, handler: signal.getsignal(number)
    threading.stack_size(min(stack, 255 << 20))
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    if failures:
        raise failures[0]


sys.excepthook = show
# This keeps the launcher's own names alive once the solution has become `__main__`.
launcher = sys.modules["__main__"]
if sys.platform in ("win32", "darwin"):
    launch_on_thread(int(sys.argv[1]))
else:
    launch()
