"""The code on each page that says which variant it is. It is random, so it says nothing else."""

import re
import secrets

# No vowel, so no word or month; no digit, so no number or date; nothing that looks like a digit.
ALPHABET = "CDFHJKMNPRTWX"
LENGTH = 6


def new_codes(count: int) -> list[str]:
    """No code becomes another by one wrong letter, or by two letters swapped."""
    codes: set[str] = set()
    while len(codes) < count:
        body = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH - 1))
        codes.add(_check_letter(body) + body)
    return secrets.SystemRandom().sample(sorted(codes), count)


def tidied(typed: str) -> str:
    """A code or a variant's number without case, leading zeros, or spaces and hyphens among letters."""
    typed = typed.strip().upper()
    if number := re.fullmatch(r"0*(\d+)(?:[.,]0+)?", typed):
        return number[1]
    return re.sub(r"(?<=[A-Z])[\s-]+(?=[A-Z])", "", typed)


def is_well_formed(code: str) -> bool:
    return len(code) == LENGTH and set(code) <= set(ALPHABET) and code[0] == _check_letter(code[1:])


def _check_letter(body: str) -> str:
    # The alphabet's size is prime and each place has its own weight, the check letter's being 1.
    total = sum(weight * ALPHABET.index(letter) for weight, letter in enumerate(body, 2))
    return ALPHABET[-total % len(ALPHABET)]
