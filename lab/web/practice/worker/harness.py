"""Runs a student's Python in Pyodide, as `python3 main.py` would.

A run leaves through os._exit. The worker then puts the interpreter's whole memory
back, so nothing here tidies up.
"""

import ast
import atexit
import importlib
import os
import signal
import sys
import threading
import traceback
import types
from typing import Any, NoReturn

program: types.CodeType


def run_thread_now(thread: threading.Thread) -> None:
    """There are no threads here. Students start one only to get a larger stack."""
    try:
        thread.run()
    except Exception:
        traceback.print_exc()


def prepare(stop_signal: int) -> None:
    def nothing(*_: Any, **__: Any) -> int:
        return 0

    signal.signal(stop_signal, lambda *_: os._exit(1))
    setattr(threading.Thread, "start", run_thread_now)
    setattr(threading.Thread, "join", nothing)
    setattr(threading, "stack_size", nothing)
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(setrlimit=nothing, getrlimit=lambda _: (-1, -1))
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    # The ways out to JavaScript.
    sys.meta_path[:] = [one for one in sys.meta_path if "Js" not in type(one).__name__]
    for name in list(sys.modules):
        if name.split(".")[0] in ("js", "pyodide", "pyodide_js"):
            del sys.modules[name]
    sys.setrecursionlimit(1000)


def open_streams() -> None:
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", newline="\n", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)


def check(name: str) -> None:
    """Returns only if the program compiles. It imports its modules once, for all the runs."""
    global program
    with open(name, "rb") as file:
        code = file.read()
    try:
        if b"coding" not in b"".join(code.splitlines()[:2]):
            code.decode()
        program = compile(code, name, "exec")
    except Exception as error:
        os.write(2, "".join(traceback.format_exception_only(error)).encode())
        os._exit(1)
    for node in ast.walk(ast.parse(code)):
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        modules += [node.module or ""] if isinstance(node, ast.ImportFrom) else []
        for module in set(modules) & sys.stdlib_module_names - {"antigravity", "this"}:
            try:
                importlib.import_module(module)
            except ImportError:
                pass  # the run will say so


def run() -> NoReturn:
    open_streams()
    sys.argv = [program.co_filename]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = program.co_filename
    status = 0
    try:
        exec(program, vars(main))
    except SystemExit as leaving:
        if isinstance(leaving.code, int | None):
            status = leaving.code or 0
        else:
            print(leaving.code, file=sys.stderr)
            status = 1
    except BaseException as error:
        frames = error.__traceback__
        traceback.print_exception(type(error), error, frames and frames.tb_next, limit=-20)
        status = 1
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        if not getattr(stream, "closed", True):
            stream.flush()
    vars(main).clear()  # which closes the files that it left open
    os._exit(status & 0xFF)
