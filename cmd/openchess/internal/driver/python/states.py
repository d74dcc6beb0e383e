"""Answer questions about a user's start, step and accept. The argument is their file.

Each reply is some lines, and then "$".

arity                     For step and for accept, 1 if it takes the index, or else 0.
explore DEPTH STATES MOVES
                          Goes on numbering the states, breadth first, until all within DEPTH steps have a number, or
                          there are more than so many STATES or MOVES. "+*W" is a new state with the accepting weight W;
                          "T" or "T*W" is a move to state T, with the weight 1 or W; and ";" ends the moves of a state.
accept N T...             The accepting weight of each of these states after N steps.
walk FROM TO MODULUS STATES CALLS
                          For a step that takes the index: the counts FROM..TO. It stops early if one index has more
                          than so many STATES, or if step would be called more than CALLS times. "step I" says that
                          it is at work on the index I.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from time import monotonic

from openchess_host import (
    ARGUMENTS,
    as_integer,
    function,
    give_up,
    load,
    questions,
    report,
    say,
)

PATIENCE = 0.2  # seconds between signs of life

# The first states are asked several times, and after them one state in so many is asked twice.
FIRST_STATES, REPEATS = 32, 8

Moves = dict[object, int]


class Rule:
    """One of the user's functions, which may take the index after the state."""

    def __init__(self, name: str, call: Callable[..., object]) -> None:
        self.name, self.call = name, call
        positional = [p for p in inspect.signature(call).parameters.values() if p.kind <= p.POSITIONAL_OR_KEYWORD]
        self.takes_index = len(positional) > 1
        if self.takes_index and positional[1].default is not inspect.Parameter.empty:
            give_up(
                f"gives {name} a second parameter with a default; if that is the index, "
                f"remove the default, and otherwise write {name}({positional[0]}, *, {positional[1]})"
            )

    def shown(self, state: object, index: int) -> str:
        return f"{self.name}({state!r:.100}, {index})" if self.takes_index else f"{self.name}({state!r:.100})"

    def weight(self, value: object, state: object, index: int) -> int:
        integer = None if isinstance(value, str) else as_integer(value)
        if integer is None:
            give_up(f"gives the weight {value!r:.60} in {self.shown(state, index)}, which is no integer")
        return integer

    def accepting(self, state: object, index: int) -> int:
        try:
            value = self.call(state, index) if self.takes_index else self.call(state)
        except Exception as error:  # noqa: BLE001
            report(f"raised, in {self.shown(state, index)},", error)
        return self.weight(value, state, index)

    def moves(self, state: object, index: int) -> Moves:
        """Return the next states with their weights, none of which is 0."""
        try:
            after = self.call(state, index) if self.takes_index else self.call(state)
            if type(after) is not list:
                return self.weighted(after, state, index)
        except Exception as error:  # noqa: BLE001
            report(f"raised, in {self.shown(state, index)},", error)
        return self.tally(after, state, index)

    def weighted(self, after: object, state: object, index: int) -> Moves:
        if isinstance(after, Mapping):
            weights = {t: w if type(w) is int else self.weight(w, state, index) for t, w in after.items()}
            return {target: weight for target, weight in weights.items() if weight}
        if isinstance(after, (str, bytes)) or not isinstance(after, Iterable):
            give_up(f"returns {after!r:.60} from {self.shown(state, index)}; return a list of the next states, or []")
        return self.tally(list(after), state, index)

    def tally(self, after: list[object], state: object, index: int) -> Moves:
        moves: Moves = {}
        for target in after:
            try:
                moves[target] = moves.get(target, 0) + 1
            except TypeError:
                unhashable(target, f"from {self.shown(state, index)}")
        return moves

    def confirm(self, ask: Callable[[object, int], object], state: object, index: int, times: int) -> None:
        first = ask(state, index)
        for _ in range(times):
            if (again := ask(state, index)) != first:
                give_up(
                    f"gives {first!r:.100} for {self.shown(state, index)}, and then {again!r:.100}; "
                    "it must give equal answers each time"
                )


def unhashable(state: object, where: str) -> None:
    give_up(f"has the state {state!r:.100} {where}, which is not hashable; use tuples and frozensets")


class Graph:
    """The states that have been met, for a step that does not take the index."""

    def __init__(self, start: object, step: Rule, accept: Rule) -> None:
        self.start, self.step, self.accept = start, step, accept
        self.states: list[object] = []
        self.numbers: dict[object, int] = {}
        self.expanded, self.moves = 0, 0
        self.depth, self.depth_end = 0, 1  # of the next state to expand, and the first state that is deeper

    def add(self, state: object, lines: list[str]) -> int:
        number = self.numbers[state] = len(self.states)
        self.states.append(state)
        if self.accept.takes_index:
            lines.append("+*0")
            return number
        if times := repeats(number):
            self.accept.confirm(self.accept.accepting, state, 0, times)
        lines.append(f"+*{self.accept.accepting(state, 0):d}")
        return number

    def explore(self, depth: int, most_states: int, most_moves: int) -> None:
        lines: list[str] = []
        states, numbers, due = self.states, self.numbers, monotonic() + PATIENCE
        if not states:
            self.add(self.start, lines)
        while self.expanded < len(states) <= most_states and self.moves <= most_moves and self.depth < depth:
            state = states[self.expanded]
            if times := repeats(self.expanded):
                self.step.confirm(self.step.moves, state, 0, times)
            moves = self.step.moves(state, 0)
            for target, weight in moves.items():
                if (number := numbers.get(target)) is None:
                    number = self.add(target, lines)
                lines.append(str(number) if weight == 1 else f"{number}*{weight}")
            lines.append(";")
            self.expanded += 1
            self.moves += len(moves)
            if self.expanded == self.depth_end:
                self.depth, self.depth_end = self.depth + 1, len(states)
            if monotonic() > due:
                say("\n".join(lines))
                lines, due = [], monotonic() + PATIENCE
        say("\n".join(lines))


def repeats(number: int) -> int:
    return REPEATS if number < FIRST_STATES else number % FIRST_STATES == 0


def weights(accept: Rule, states: Iterable[object], n: int) -> Iterable[int]:
    due = monotonic() + PATIENCE
    for number, state in enumerate(states):
        if number < REPEATS and n < FIRST_STATES:
            accept.confirm(accept.accepting, state, n, REPEATS)
        yield accept.accepting(state, n)
        if monotonic() > due:
            say(".")
            due = monotonic() + PATIENCE


class Walk:
    """The ways to reach each state, for a step that takes the index. No state's moves can be kept, so sending
    them to another process would cost more than the arithmetic does."""

    def __init__(self, start: object, step: Rule, modulus: int) -> None:
        self.step, self.modulus = step, modulus
        self.ways: Moves = {start: 1}
        self.n, self.calls = 0, 0

    def reach(self, n: int, last: int, most_states: int, most_calls: int) -> bool:
        """Go on to the index n, unless the way to the last is too long."""
        step, modulus, due = self.step, self.modulus, monotonic() + PATIENCE
        for i in range(self.n, n):
            ways = self.ways
            if self.calls + (last - i) * max(1, len(ways)) > most_calls:
                return False
            if times := repeats(i):
                for state in islice(ways, times):
                    step.confirm(step.moves, state, i, times)
            later: Moves = {}
            for state, count in ways.items():
                add_moves(later, step, state, i, count)
                if monotonic() > due:
                    if len(later) > most_states:
                        return False
                    say(f"step {i}")
                    due = monotonic() + PATIENCE
            if len(later) > most_states:
                return False
            if modulus and i % 8 == 0:  # the counts stay short, and most steps save a pass over them
                later = {state: count % modulus for state, count in later.items()}
            self.ways, self.n, self.calls = later, i + 1, self.calls + len(ways)
        return True


def add_moves(later: Moves, step: Rule, state: object, i: int, count: int) -> None:
    """Add count times step.moves(state, i) to later, with no table in between for a list or a dict."""
    try:
        after = step.call(state, i)
        if type(after) is list:
            for target in after:
                later[target] = later.get(target, 0) + count
            return
        for target, weight in (after if type(after) is dict else step.weighted(after, state, i)).items():
            if weight := weight if type(weight) is int else step.weight(weight, state, i):
                later[target] = later.get(target, 0) + count * weight
    except Exception:
        step.moves(state, i)  # which names the cause
        raise


def main(path: str) -> None:
    module = vars(load(path))
    if "start" not in module:
        give_up("has no start; add the first state, as in start = 0")
    start = module["start"]
    if inspect.isfunction(start):
        give_up("has a function start; make it the first state itself, as in start = 0")
    try:
        hash(start)
    except TypeError:
        unhashable(start, "as its start")
    step = Rule("step", function(path, "step"))
    accept = Rule("accept", function(path, "accept") if "accept" in module else lambda _: 1)
    graph, walk = Graph(start, step, accept), Walk(start, step, 0)
    for line in questions():
        question, *words = line.split()
        numbers = list(map(int, words))
        if question == b"arity":
            say(f"{step.takes_index:d}\n{accept.takes_index:d}")
        elif question == b"explore":
            graph.explore(*numbers)
        elif question == b"accept":
            say("\n".join(map("{:d}".format, weights(accept, (graph.states[t] for t in numbers[1:]), numbers[0]))))
        else:
            first, last, modulus, most_states, most_calls = numbers
            if walk.n > first or walk.modulus != modulus:
                walk = Walk(start, step, modulus)
            for n in range(first, last + 1):
                if not walk.reach(n, last, most_states, most_calls):
                    break
                total = sum(w * count for w, count in zip(weights(accept, walk.ways, n), walk.ways.values()))
                say(str(total % modulus if modulus else total))
        say("$")


if __name__ == "__main__":
    main(*ARGUMENTS)
