"""Do whole jobs where the objects are, and send back only tallies and failures.

A job is a line of JSON, and its reply is lines of JSON and then "$". See jobs.go.
"""

from __future__ import annotations

import ast
import gc
import itertools
import json
import sys
import tokenize
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import compress, islice
from typing import Any

from openchess_families import Family, RepackError, Spec
from openchess_host import UnusableError, as_integer, function, give_up, questions, say
from openchess_values import as_json, key, record, shown, text

MEMORY_LIMIT = 3 << 30  # bytes, for the objects of one size
LINES_PER_TERM = 20  # what an answer costs, besides the lines that it runs


@cache
def apart(path: str, name: str, place: int) -> Callable[..., object]:
    """Return the function from a copy of its file that is kept for this place among a claim's rules."""
    return function(path, name, afresh=True)


def rules_of(job: Spec) -> list[Callable[..., object]]:
    """Give each rule its own copy of its file, so that none sees what another has cached.

    The objects of a listed family may be instances of the file's classes, so there is one copy for those.
    """
    rules = []
    for place, (path, name) in enumerate(job.get("rules", [])):
        rules.append(apart(path, name, place) if place > 0 and "kind" in job["family"] else function(path, name))
        say(".")  # since a file may be slow to load
    return rules


def obeyed(law: str, family: Family, rules: list[Callable[..., object]], chunk: list[Any]) -> list[Any]:
    """Return the first rule's answers, if every object obeys the law."""
    if not rules:
        return [1] * len(chunk)
    answers = (family.answers if law in ("same", "census") else family.integers)(rules[0], chunk)
    if law == "same":
        holds = all(family.answers(rule, chunk) == answers for rule in rules[1:])
    elif law == "implies":
        answers = list(map(bool, answers))
        holds = all(family.integers(rules[1], list(compress(chunk, answers))))
    elif law == "always":
        holds = all(answers)
    else:
        holds = law in ("sum", "census")
    if not holds:
        raise UnusableError("gave an answer that goes against the claim")
    return answers


def tally(job: Spec) -> None:
    """Group a part's objects by their answers."""
    family, rules, law = Family(job["family"]), rules_of(job), job["law"]
    is_check = law not in ("sum", "census")
    counts: Counter[Hashable] = Counter()
    members: defaultdict[Hashable, list[Any]] = defaultdict(list)
    left_out: list[Any] = []
    is_sampled = is_check and "kind" in job["family"]
    for chunk, outside in family.chunks():
        answers = obeyed(law, family, rules, chunk)
        counts.update(answers)
        if is_sampled:
            left_out += outside
            for answer, packed in zip(answers, chunk):
                members[answer].append(packed)

    def send(count: int, among: list[Any], **fields: object) -> None:
        sample = among[:: -1 - len(among) // 24][::-1]  # about as many as a guide keeps
        if count:
            say(json.dumps({"Count": count, "Members": list(family.copies(sample)), **fields}))

    inside = sum(counts.values())
    send(family.listed - inside, left_out, IsOutside=True)
    if law == "sum" and inside:  # as if one object had the whole sum
        send(1, [], Answer=text(sum(answer * count for answer, count in counts.items())))  # type: ignore[operator, misc]
        send(inside - 1, [], Answer="0")
        return
    groups = iter(counts.items())
    for answer, count in islice(groups, 64 if is_check else None):
        send(count, members[answer], Answer=text(answer))
    rest = dict(groups)  # far more than a check has classes for
    send(sum(rest.values()), sorted(members[answer][-1] for answer in rest if is_sampled), Answer="")


def objects(job: Spec) -> None:
    family = Family(job["family"], is_careful=True)
    for chunk, _ in family.chunks():
        for value in family.copies(chunk):
            say(record(value))


def images_of(job: Spec, over: Family) -> Iterator[tuple[Any, object]]:
    """Yield each packed object with its image, which the rule gives, or else the job."""
    if job.get("images"):
        given = Family(job["images"])
        images = iter(given.copies(job["images"]["lines"]))
        rule: Callable[..., object] = lambda _: next(images)
    else:
        rule = function(*job["rules"][0])
    for chunk, _ in over.chunks():
        for packed, value in zip(chunk, over.copies(chunk)):
            yield packed, rule(value)


def mismatch(image: object, onto: Family, targets: dict[Hashable, Any]) -> str:
    """Say so if the image is of another type than every target, as a list is among sets."""
    if not targets or type(key(image)) in map(type, targets):
        return ""
    (target,) = onto.copies(islice(targets.values(), 1))
    return f" (of type {type(image).__name__}, where the family has objects of type {type(target).__name__})"


def match(job: Spec) -> None:
    """Find whether a rule maps one family onto another, one to one. See the Go type Matching."""
    over, onto = Family(job["family"]), Family(job["onto"])
    targets: dict[Hashable, Any] = {}
    for chunk, _ in onto.chunks():
        if job.get("images", {}).get("argument") == "json":  # a program knows the targets only in that form
            targets.update(zip((key(json.loads(json.dumps(as_json(value)))) for value in onto.copies(chunk)), chunk))
        else:
            targets.update(zip(onto.keys(chunk), chunk))
    preimages: dict[Hashable, Any] = {}
    reply: Spec = {"Examples": [], "Targets": len(targets)}
    for packed, image in images_of(job, over):
        target = key(image)
        if target not in targets:  # it may still be equal to one; see _Unhashable
            target = next((other for other in targets if other == target), target)
        if target in targets and target not in preimages:
            if len(preimages) < 5:
                reply["Examples"].append({"Object": over.show(packed), "Image": shown(image)})
            preimages[target] = packed
            continue
        if image is None and target not in targets:
            raise UnusableError(f"returned None for {over.show(packed):.300}")
        pair = {"Object": over.show(packed), "Image": shown(image)}
        if target in targets:
            reply["Clash"] = [{**pair, "Object": over.show(preimages[target])}, pair]
        else:
            reply["Outside"] = {**pair, "Image": shown(image) + mismatch(image, onto, targets)}
        break
    else:
        reply["Missed"] = next((onto.show(packed) for target, packed in targets.items() if target not in preimages), None)
    say(json.dumps({**reply, "Objects": len(preimages), "Listed": [over.listed, onto.listed]}))


def compare(job: Spec) -> None:
    """Say for each rule which is the first that is the very same function."""
    rules = [function(*rule) for rule in job["rules"]]
    for rule in rules:
        say(str(rules.index(rule)))


def statements_of(path: str) -> dict[str, tuple[ast.stmt, str]]:
    """Return the statement that defines each name at the top of a file, with its text, without running the file."""
    try:
        with tokenize.open(path) as file:
            source = file.read()
        body = ast.parse(source).body
    except (OSError, SyntaxError, ValueError):
        return {}
    statements, lines = {}, source.split("\n")
    for statement in body:
        first, names = statement.lineno, []
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            first, names = min(node.lineno for node in [statement, *statement.decorator_list]), [statement.name]
        elif isinstance(statement, ast.Assign):
            names = list(map(ast.unparse, statement.targets))
        for name in names:
            statements[name] = statement, "\n".join(lines[first - 1 : statement.end_lineno])
    return statements


def define(job: Spec) -> None:
    """Give each function's docstring and source, followed by that of the helpers that no other has shown."""
    given = {(path, name) for path, name in job["rules"]}
    for path, name in job["rules"]:
        statements = statements_of(path)
        needed = [statements[name]] if name in statements else []
        for statement, _ in needed:
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and node.id in statements and (path, node.id) not in given:
                    given.add((path, node.id))
                    needed.append(statements[node.id])
        doc = ast.get_docstring(needed[0][0]) if needed and isinstance(needed[0][0], ast.FunctionDef) else None
        say(json.dumps({"Doc": " ".join((doc or "").split()), "Source": "\n\n".join(source for _, source in needed)}))


class Meter:
    """Counts the lines that Python runs, and not seconds, so that every machine gets as far."""

    def __init__(self, most: int) -> None:
        self.lines, self.most = 0, most

    def __call__(self, *_: object) -> Meter:
        self.lines += 1
        if self.lines >= self.most:
            give_up("has done enough")
        return self


def meter(job: Spec) -> None:
    """Count the lines that listing takes, and fail if there are too many of them before there are of the objects."""
    family, trace = job["family"], Meter(job["lines"])
    every, objects_left = function(*family["every"]), family["most"]
    for n in range(family["n"], job["last"] + 1):
        sys.settrace(trace)
        try:
            objects_left -= len(list(islice(every(n), objects_left)))  # type: ignore[call-overload]
        except Exception:  # noqa: BLE001
            return  # the check itself will report it
        sys.settrace(None)
        if objects_left == 0:
            return
        say(str(trace.lines))


def terms(job: Spec) -> None:
    """Give a function's terms from n on, until it has run too many lines."""
    rule, trace = function(*job["rules"][0]), Meter(job["lines"])
    for n in itertools.count(job["family"]["n"]):
        trace.lines += LINES_PER_TERM
        sys.settrace(trace)
        answer = rule(n)
        sys.settrace(None)
        if (term := as_integer(answer)) is None:
            give_up("gave no integer")
        say(f"{term:d}")


def limit_memory(is_limited: bool) -> None:
    if sys.platform != "win32":
        resource.setrlimit(resource.RLIMIT_DATA, _limited if is_limited else _unlimited)


if sys.platform != "win32":
    import resource

    _unlimited = resource.getrlimit(resource.RLIMIT_DATA)
    _limited = _unlimited if 0 <= _unlimited[0] < MEMORY_LIMIT else (MEMORY_LIMIT, _unlimited[1])


def do(job: Spec) -> None:
    works = (tally, objects, match, compare, define, meter, terms)
    work = next(work for work in works if work.__name__ == job["do"])
    limit_memory(work is match or "every" in job.get("family", {}))
    while True:
        try:
            return work(job)
        except RepackError:
            continue
        except MemoryError:
            break  # and so free the objects
    raise UnusableError(f"needs over {MEMORY_LIMIT >> 30} GiB for the objects of one size, which is the limit")


if __name__ == "__main__":
    gc.set_threshold(20_000)  # more than a chunk, whose objects then die before they are searched for cycles
    for question in questions():
        do(json.loads(question))
        say("$")
