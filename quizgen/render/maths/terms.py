"""Unicode's small and fancy letters, and when a piece of a one-line formula needs brackets."""

import re
import unicodedata

RAISED = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUW⊤⊺′∗∘†",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂᵀᵀ′*°†",
        strict=True,
    )
)
LOWERED = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
CLOSERS = dict(zip("([{⟨⌊⌈", ")]}⟩⌋⌉", strict=True))
_ALPHABETS = {"double-struck": "DOUBLE-STRUCK", "script": "SCRIPT"}


def is_enclosed(text: str) -> bool:
    if text[:1] not in CLOSERS:
        return False
    depth = 0
    for index, character in enumerate(text):
        depth += (character in CLOSERS) - (character in CLOSERS.values())
        if depth == 0:
            return index == len(text) - 1
    return False


def is_one_term(text: str, *, product: bool = False) -> bool:
    """Whether the text needs no brackets under a root or a fraction bar, or, as a `product`, over one."""
    scripts = "".join(RAISED.values()) + "".join(LOWERED.values())
    core = "".join(character for character in text if not unicodedata.combining(character))
    core = re.sub(f"[{scripts}]+" + ("" if product else r"(?=\(|$)"), "", core)
    call = re.match(r"[^\W\d_]*", core)
    return bool(
        re.fullmatch(
            r"[\w.!%∂]+" if product else r"(?:[0-9.]+|[^\W\d_]|[A-Z]{2,}|[A-Za-z]{4,}|∂\w|∞|\|\w\|)!?", core
        )
        or (call and is_enclosed(core[call.end() :]) and (product or call[0] in ("", "P")))
    )


def bracketed(text: str, *, product: bool = False) -> str:
    return text if is_one_term(text, product=product) else f"({text})"


def in_alphabet(letter: str, font: str) -> str:
    if font in _ALPHABETS and len(letter) == 1 and letter.isascii():
        name = unicodedata.name(letter).replace("LATIN ", "").replace("LETTER ", "")
        for prefix in ("MATHEMATICAL ", ""):  # ℝ and a few others were encoded before the rest.
            try:
                return unicodedata.lookup(f"{prefix}{_ALPHABETS[font]} {name}")
            except KeyError:
                continue
    return letter
