"""Whether a sentence names the squares, pieces, moves and amounts of its fact, and no others."""

import re
from itertools import groupby

import oracle as o
from claims import claim_of, fields

SQUARE = r"[a-h][1-8]"
MOVE_OR_SQUARE = re.compile(rf"(?<![\w-])(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?{SQUARE}(?:=[QRBN])?)[+#]?")


def amount(count):
    return rf"\b(?:{count}|{o.NUMBERS[count]})\b" if count < len(o.NUMBERS) else rf"\b{count}\b"


def word(text):
    return rf"(?<![\w-]){re.escape(text)}(?![\w+#=-])"


def material(points, pieces):
    named = [(side, role) for side in ("won", "given") for role in pieces[side]] if pieces else []
    if pieces is None or len(set(named)) >= 4 and len(named) >= 5:
        return f"{amount(points)} points? of material"

    def items(roles):
        for role, alike in groupby(roles):
            count = len(list(alike))
            yield f"(?:a|the) {o.name_of(role)}" if count == 1 else f"{amount(count)} {o.name_of(role)}s"

    won, given = ["the exchange"] * pieces["exchange"] + [*items(pieces["won"])], [*items(pieces["given"])]
    listed = " for ".join("(?:, | and )".join(it) for it in (won, given) if it)
    return rf"{listed}(?=[.,]| from the trade| with )"


def patterns(name, value):
    """What a sentence must hold, for one field of its fact."""
    if isinstance(value, list):
        for item in value:
            yield from patterns(name, item)
    elif isinstance(value, dict) and "type" in value:
        yield from needed(value)
    elif isinstance(value, dict) and "san" in value:
        yield word(value["san"])
    elif isinstance(value, dict) and "role" in value:
        yield rf"\b{o.name_of(value['role'])} on {value['square']}\b"
    elif isinstance(value, dict):
        for inner in value.items():
            yield from patterns(*inner)
    elif name == "color" and value:
        yield o.SIDES[value]
    elif name in ("role", "given", "taken"):
        yield rf"\b{o.name_of(value)}"
    elif name in ("file", "open", "half"):
        yield rf"\b{value}-"
    elif type(value) is int:
        yield amount(value)
    elif isinstance(value, str) and re.fullmatch(SQUARE, value):
        yield word(value)


def needed(fact):
    claim, rest = claim_of(fact), dict(fact)
    yield claim.words(fields(fact)) if callable(claim.words) else claim.words
    if "points" in fact and "pieces" in fact:
        gain = material(rest.pop("points"), rest.pop("pieces"))
        yield "" if fact.get("outright") else gain
    if fact["type"] == "forces_mate" and fact["moves"] == 1:
        # The move's own sign says it all, and naming the mate is optional.
        del rest["by"]
    for name, value in rest.items():
        if name not in claim.unspoken:
            yield from patterns(name, value)


def strings(value):
    if isinstance(value, (dict, list)):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strings(inner)
    elif isinstance(value, str):
        yield value


def check_naming(text, fact, moves):
    """Raises unless `text` tells `fact`. Beside that, it may name only `moves`."""
    for pattern in needed(fact):
        assert re.search(pattern, text), f"it does not say /{pattern}/"
    in_name = MOVE_OR_SQUARE.findall(fact["book"]["name"]) if "book" in fact else []
    strangers = set(MOVE_OR_SQUARE.findall(text)) - {*strings(fact), *moves, *in_name}
    assert not strangers, f"its fact has no {strangers}"
