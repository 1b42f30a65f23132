"""Runs solution.py, which lies beside this file, under its user's own name.

launch.txt holds that name, and for a function its name, the case's file and the result's file.
"""
import os
import sys

HERE = os.path.dirname(__file__)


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


def launch() -> None:
    path, *call = read(os.path.join(HERE, "launch.txt")).split("\0")
    code = compile(read(os.path.join(HERE, "solution.py")), path, "exec")
    if sys.argv[1] == "compile":
        return
    # The user's folder comes last, so that a queue.py of theirs does not hide the library's.
    sys.path[:] = [folder for folder in sys.path if folder != HERE] + [os.path.dirname(path)]
    sys.argv[:3] = [path]
    module = type(sys)("solution" if call else "__main__")
    module.__file__ = path
    sys.modules[module.__name__] = module
    exec(code, vars(module))
    if call:
        import json

        name, case_file, result_file = call
        result = getattr(module, name)(*map(json.loads, read(case_file).split("\n")[:-1]))
        with open(result_file, "w", encoding="utf-8") as file:
            json.dump(plain(result), file)


def launch_on_thread(stack: int) -> None:
    """On Windows only a new thread can have a stack of a chosen size, and of less than 256 MB."""
    import threading

    failures: "list[BaseException]" = []

    def work() -> None:
        try:
            launch()
        except BaseException as failure:
            failures.append(failure)

    threading.stack_size(min(stack, 255 << 20))
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    if failures:
        raise failures[0]


sys.excepthook = show
# This keeps the launcher's own names alive once the solution has become `__main__`.
launcher = sys.modules["__main__"]
if sys.argv[1] == "run" and os.name == "nt":
    launch_on_thread(int(sys.argv[2]))
else:
    launch()
