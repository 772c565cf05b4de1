import pytest

from any_ingress.documents import MAX_DEPTH, DocumentError, load_json, load_yaml

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 10)
)


def test_yaml_scalars_stay_as_typed():
    text = "a: no\nb: 010\nc: 1.10\nd: 2026-01-01\ne:\nf: ~\ng: =\n"
    typed = {"a": "no", "b": "010", "c": "1.10", "d": "2026-01-01", "e": None, "f": None, "g": "="}
    assert load_yaml(text, 1000) == typed


def test_yaml_mappings_know_their_lines_and_can_be_merged():
    _, second = load_yaml("- &base {port: 80}\n- <<: *base\n  name: web\n", 1000)
    assert second == {"port": "80", "name": "web"}
    assert (second.line, second.lines["name"]) == (2, 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", "line 3: key 'a' is repeated"),
        ("a: [1\nb: 2", "line 2: not YAML"),
        ("a: !!python/object:os.system x", "line 1: not YAML"),
        ("[a]: 1", "a key must be plain text"),
        ("&a [*a]", "alias 'a' has no finished anchor"),
        ("a: \x00", "not YAML"),
        ("a: \ud800", "not YAML"),
        ("a: 1\n---\nb: 2", "not YAML"),
        (BOMB, "values once aliases are expanded"),
        ("[" * 20 + "]" * 20, f"nested more than {MAX_DEPTH} deep"),
        ("[" * 5000, "nest"),
        ("x" * 10_001, "too large at 10001 bytes; the limit is 10000"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_bad_yaml_is_refused_with_its_cause(text, message):
    with pytest.raises(DocumentError, match=message):
        load_yaml(text, 10_000)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1, "a": 2}', "key 'a' is repeated"),
        ("{", "not JSON"),
        ("[" * 5000, "nested more than"),
        ("[" * 20 + "]" * 20, "nested more than"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_is_refused_with_its_cause(text, message):
    with pytest.raises(DocumentError, match=message):
        load_json(text, 10_000)
