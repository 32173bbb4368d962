import pytest

from quizgen.bank.cues import cues
from tests.questions.examples import with_choices, written


@pytest.mark.parametrize(
    ("question", "cue"),
    [
        (with_choices(["the careful one"], ["p", "q", "r"]), "longest"),
        (with_choices(["p"], ["quite", "right", "sound"]), "shortest"),
        (with_choices(["p"], ["q", "r", "s"], shuffle="false"), "The key is A"),
        (written("truefalse", answer="true"), "100% of 12 true/false"),
        (
            with_choices(["it is so, yes"], ["it is always so", "it never is", "it is not"]),
            "'always' or 'never'",
        ),
        (with_choices(["it usually is"], ["it is certainly so", "no", "it is not"]), "hedge"),
    ],
)
def test_each_cue_is_reported(question, cue):
    (found,) = cues([question] * 12)
    assert cue in found
    assert cues([question] * 3) == []
