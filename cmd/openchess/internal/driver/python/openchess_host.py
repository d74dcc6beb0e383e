"""What every script of the driver shares: private streams, loading users' files, and complaints.

The first argument names the driver's modules to run, of which the last is the script.
Their texts are in the environment. The other arguments are the script's own.
A line of output that starts with "!" says why there is no answer, and is the last.
"""

from __future__ import annotations

import sys

# No file in the current folder may stand in for the modules that the driver imports.
sys.path = [folder for folder in sys.path if folder]

import _thread
import operator
import os
import types
from importlib.machinery import PathFinder, SourceFileLoader

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import NoReturn

# A call through functools.cache and a generator counts several times against the limit, so this
# leaves room for 5000 of them. Each takes well under the 4 KiB of stack that it gets.
RECURSION_LIMIT, STACK_BYTES = 30_000, 30_000 * 4096

ARGUMENTS = sys.argv[2:]
_TEXTS = {name: os.environ.pop(f"MODULE_{name.upper()}") for name in sys.argv[1].split()}
_LIBRARIES = list(sys.path)
_INPUT, _OUTPUT = os.dup(0), os.dup(1)
_modules: dict[str, types.ModuleType] = {}  # by absolute path
_folders: set[str] = set()  # of the user's files


class UnusableError(Exception):
    """Something that the driver cannot use. The message is a complaint, and needs no traceback."""


def questions() -> Iterator[bytes]:
    with open(_INPUT, "rb") as lines:
        yield from lines


def _write(descriptor: int, text: str) -> None:
    data = text.encode(errors="backslashreplace")
    while data:
        data = data[os.write(descriptor, data) :]


def say(line: str) -> None:
    """Write a line of output at once."""
    _write(_OUTPUT, line + "\n")


def give_up(complaint: str) -> NoReturn:
    """End with a complaint that completes the sentence "It ..."."""
    say(f"!{' '.join(complaint.split()):.500}")
    os._exit(1)


def report(what: str, error: BaseException) -> NoReturn:
    """Print the traceback without the driver's frames, and give up."""
    sys.path[:] = _LIBRARIES
    import traceback

    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_code.co_filename == "<string>":
        frames = frames.tb_next
    _write(2, "".join(traceback.format_exception(type(error), error, frames, limit=-20)))
    give_up(f"{what} {type(error).__name__}: {error}".rstrip(": "))


def load(path: str, *, afresh: bool = False) -> types.ModuleType:
    """Run a user's file as a module, which can import its neighbours. It runs only once, and again if afresh."""
    whole = os.path.abspath(path)
    if whole in _modules and not afresh:
        return _modules[whole]
    folder, name = os.path.dirname(whole), os.path.splitext(os.path.basename(whole))[0]
    known = sys.modules.get(name)
    is_imported = getattr(known, "__file__", None) == whole
    if known is not None and is_imported and not afresh:
        return known
    _folders.add(folder)
    if not is_imported and (known or name in sys.builtin_module_names or _in_libraries(name, whole)):
        name = "rules_" + os.fsencode(whole).hex()  # else it keeps its name, for the neighbours that import it
        sys.path[:] = [*(other for other in sys.path if other != folder), folder]  # so that it can import its namesake
    elif folder not in sys.path:
        sys.path.insert(0, folder)
    module = types.ModuleType(f"{name}_{len(sys.modules)}" if afresh else name)
    module.__file__ = whole
    sys.modules[module.__name__] = module  # dataclasses and pickle look it up there
    if not afresh:
        _modules[whole] = module
    sys.argv = [path]
    try:
        with open(whole, "rb") as source:
            exec(compile(source.read(), path, "exec", dont_inherit=True), vars(module))  # noqa: S102
    except BaseException as error:  # noqa: BLE001
        report(f"cannot be loaded: {path} raised", error)
    return module


def _in_libraries(name: str, path: str) -> bool:
    """Report whether the name can be imported from a library, and is not this very file."""
    found = PathFinder.find_spec(name, _LIBRARIES)
    return found is not None and found.origin != path


def function(path: str, name: str, *, afresh: bool = False) -> Callable[..., object]:
    found: object = getattr(load(path, afresh=afresh), name, None)
    if not callable(found):
        give_up(f"cannot be loaded: {path} has no function {name}")
    return found


def as_integer(value: object) -> int | None:
    """Accept a whole Fraction too, and the integers and truth values of NumPy and SymPy."""
    try:
        return operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        if getattr(value, "denominator", None) == 1:
            return operator.index(value.numerator)  # type: ignore[attr-defined]
        return {"true": 1, "false": 0}.get(str(value).lower())


def _cache_only_libraries() -> None:
    """Let imports leave bytecode in the libraries, which then load quickly, but not among the user's files."""
    store = SourceFileLoader.set_data
    libraries = tuple(os.path.join(folder, "") for folder in _LIBRARIES)

    def set_data(self: SourceFileLoader, path: str, data: bytes, *, _mode: int = 0o666) -> None:
        if self.path.startswith(libraries) and os.path.dirname(self.path) not in _folders:
            store(self, path, data, _mode=_mode)

    SourceFileLoader.set_data = set_data  # type: ignore[method-assign, assignment]


def _run_script() -> None:
    try:
        modules = list(_TEXTS)[:-1]
        for name, text in zip([*modules, "__main__"], _TEXTS.values()):
            sys.modules[name] = types.ModuleType(name)
            exec(text, vars(sys.modules[name]))  # noqa: S102
    except UnusableError as error:
        give_up(str(error))
    except BaseException as error:  # noqa: BLE001
        report("raised", error)
    os._exit(0)  # without waiting for any thread that a rule started


def _main() -> None:
    sys.modules["openchess_host"] = sys.modules[__name__]
    nothing = os.open(os.devnull, os.O_RDWR)  # what a rule reads or prints is none of the driver's
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    _cache_only_libraries()
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    sys.setrecursionlimit(RECURSION_LIMIT)
    _thread.stack_size(STACK_BYTES)  # only a new thread can have a larger stack
    _thread.start_new_thread(_run_script, ())
    forever = _thread.allocate_lock()
    while forever.acquire():
        pass


if __name__ == "__main__":
    _main()
