import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.record import FalseRecord, UnreadableRecord, read_record, replay

GAMES_PLAYED = Path(__file__).with_name("conformance.jsonl").read_bytes().splitlines()
GOLF = json.loads(GAMES_PLAYED[0]) | {"players": ["Zoë", "李"]}
PALACE = min((json.loads(line) for line in GAMES_PLAYED if b'"palace"' in line), key=len)
TEXT = json.dumps(GOLF, indent=1, ensure_ascii=False)


def checked(found):
    return replay(read_record(found if isinstance(found, bytes) else json.dumps(found).encode()))


def without(found, *keys):
    return {key: value for key, value in found.items() if key not in keys}


def with_proof(**changes):
    return GOLF | {"proof": GOLF["proof"] | changes}


def with_move(number, move):
    return GOLF | {"moves": [*GOLF["moves"][: number - 1], move, *GOLF["moves"][number:]]}


def test_every_conformance_game_is_a_true_record_and_survives_being_written_again():
    for line in GAMES_PLAYED:
        record = read_record(line)
        assert read_record(record.to_json()) == record
    assert replay(record).over


def test_a_record_is_written_with_its_format_and_without_what_it_lacks():
    record = replace(read_record(TEXT.encode()), result=None, proof=None)
    assert json.loads(record.to_json()) == without(GOLF, "result", "proof", "legal")


def test_options_left_out_take_their_defaults():
    assert checked(without(GOLF, "options")).options.holes == 9


def test_a_reader_ignores_other_top_level_keys():
    assert checked(GOLF | {"comment": {"by": ["me"]}}).over


def test_an_unfinished_game_is_no_fault():
    assert not checked(without(GOLF, "result") | {"moves": GOLF["moves"][:5]}).over


def test_a_result_may_state_just_the_places():
    assert checked(GOLF | {"result": {"places": [2, 1]}}).over


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_record_reads_the_same_however_it_was_saved(encoding, newline):
    saved = f"\n {TEXT} \n\n".replace("\n", newline).encode(encoding)
    assert read_record(saved) == read_record(TEXT.encode())


FALSE = {
    "seed": (GOLF | {"seed": "0" * 64}, "the seed does not follow from the secret and salt"),
    "salt": (with_proof(salt="1"), "the seed does not follow from the secret and salt"),
    "secret": (with_proof(secret="0" * 64), "the commitment is not the SHA-256 of the secret"),
    "commitment": (with_proof(commitment="0" * 64), "the commitment is not the SHA-256"),
    "seed, no proof": (without(GOLF, "proof") | {"seed": "x"}, "The result is false"),
    "illegal": (with_move(3, [0, "replace 1"]), r"Move 3, .* You haven't drawn a card yet"),
    "out of turn": (with_move(3, [1, "draw stock"]), r"Move 3, .* It isn't your turn"),
    "no such seat": (with_move(1, [-1, "flip 1 2"]), r"Move 1, .* There is no seat -1"),
    "not notation": (with_move(1, [1, "flip 2 1"]), r"Move 1, .* is written `flip 1 2`"),
    "after the end": (with_move(299, [0, "draw stock"]), r"Move 299, .* The game is over"),
    "places": (GOLF | {"result": {"places": [1, 2]}}, r"places \[1, 2\], but .* give \[2, 1\]"),
    "true for 1": (GOLF | {"result": {"places": [2, True]}}, "states the places"),
    "totals": (GOLF | {"result": GOLF["result"] | {"totals": [68, 37]}}, "states the totals"),
    "holes": (GOLF | {"result": GOLF["result"] | {"holes": []}}, "states the holes"),
    "no such field": (PALACE | {"result": {"totals": [1, 2]}}, 'Palace has no "totals"'),
    "unfinished": (GOLF | {"moves": GOLF["moves"][:-1]}, "the moves do not finish the game"),
}


@pytest.mark.parametrize(("found", "cause"), FALSE.values(), ids=FALSE)
def test_a_changed_record_fails_with_the_cause(found, cause):
    with pytest.raises(FalseRecord, match=cause):
        checked(found)


UNREADABLE = {
    "empty": (b" \n", "The file is empty"),
    "cut short": (TEXT.encode()[:300], r"not valid JSON.* line \d+, column \d+"),
    "curly quotes": ("{“format”: 1}".encode(), "Only straight double quotes"),
    "code fence": (f"```json\n{TEXT}\n```".encode(), "Remove the comment or code fence at line 1"),
    "spare comma": (b'{"format": 1, }', "comma"),
    "two records": (b"\n".join(GAMES_PLAYED[:2]), "one record, but there is more at line 2"),
    "Windows-1252": (TEXT.encode("cp1252", "replace"), "Save it as UTF-8"),
    "a list": (b"[]", "not a game record"),
    "over 5 MB": (TEXT.encode().ljust(5_000_001), "over 5 MB"),
    "absurdly deep": (b"[" * 4_000_000, "nested too deeply"),
    "deep in a spare key": (GOLF | {"x": json.loads("[" * 99 + "]" * 99)}, "nested too deeply"),
    "huge number": (b'{"format": ' + b"1" * 1_000_000 + b"}", "over 100 digits"),
    "key twice": (b'{"seed": "a", "seed": "b"}', 'The key "seed" is given twice'),
    "newer format": (GOLF | {"format": 2}, "unknown format 2"),
    "format true": (GOLF | {"format": True}, "unknown format true"),
    "no seed": (without(GOLF, "seed"), 'no "seed"'),
    "no such game": (GOLF | {"game": "poker"}, "There is no game 'poker'"),
    "bad option": (GOLF | {"options": {"holes": 19}}, "holes must be"),
    "one player": (GOLF | {"players": ["Ann"]}, "Golf takes 2 to 12 players"),
    "name not text": (GOLF | {"players": [1, 2]}, "name must be text in quotes, not 1"),
    "half a move": (with_move(2, [0]), "Move 2 must be a seat and a move"),
    "salt as a number": (with_proof(salt=12), '"salt" must be text in quotes'),
    "half a character": (with_proof(secret="\ud800"), "half a Unicode character"),
    "empty proof": (GOLF | {"proof": {}}, 'no "commitment"'),
}


@pytest.mark.parametrize(("found", "cause"), UNREADABLE.values(), ids=UNREADABLE)
def test_what_is_no_record_is_refused_with_the_cause(found, cause):
    with pytest.raises(UnreadableRecord, match=cause):
        checked(found)


fuzzed = settings(derandomize=True, database=None, deadline=None, max_examples=300)
SHORT = GOLF | {"moves": GOLF["moves"][:4], "options": {"holes": 1, "packs": 1, "jokers": False}}
SHORT = without(SHORT, "legal") | {"result": {"places": [1, 2]}}
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


def raises_only_its_own_errors(found):
    try:
        checked(found)
    except (UnreadableRecord, FalseRecord) as refused:
        assert str(refused).isprintable()


@fuzzed
@given(st.data())
def test_with_any_value_in_any_place_nothing_but_the_readers_own_errors_comes_out(data):
    nest = found = json.loads(json.dumps(SHORT))
    while True:
        key = data.draw(st.sampled_from(list(nest) if type(nest) is dict else range(len(nest))))
        if not isinstance(nest[key], dict | list) or data.draw(st.booleans()):
            break
        nest = nest[key]
    nest[key] = data.draw(ANY_JSON)
    raises_only_its_own_errors(found)


@fuzzed
@given(st.sampled_from(["utf-8", "utf-16"]), st.integers(0, 600), st.integers(0, 9), st.binary())
def test_with_any_bytes_in_any_place_nothing_but_the_readers_own_errors_comes_out(
    encoding, start, length, noise
):
    raw = json.dumps(SHORT).encode(encoding)
    raises_only_its_own_errors(raw[:start] + noise + raw[start + length :])
