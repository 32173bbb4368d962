"""Random formulas, well formed or not, for the property tests."""

from hypothesis import strategies as st

from quizgen.render.maths import vocabulary as known

OTHERS = r"""\sum \int \log \limits \not \middle| \operatorname \substack \pmod \tag \hline \alpha
\color{red} \hspace{1cm} \def\a#1{#1#1} \a \label \big( \Big| \bigg. \sqrt[3] \nope"""
COMMANDS = sorted(
    {
        *known.SHORTHANDS,
        *known.SYNONYMS,
        *known.SYMBOLS,
        *known.FUNCTIONS_WITH_LIMITS,
        *known.FONTS,
        *known.TEXT_FONTS,
        *known.ACCENTS,
        *known.WIDE_ACCENTS,
        *known.ENCLOSURES,
        *known.CLASSES,
        *known.SPACES,
        *known.BIG_SIZES,
        *known.STRUCTURES,
        *known.BINOMIALS,
        *known.INFIX_FRACTIONS,
        *OTHERS.split(),
    }
)
CHARACTERS = [*"xyA12.,;:+-=<>()[]|/*!?'\"#$%&@~^_^_ `é中²≤", "\\\\", "\u0301", "\ue000", "\U000f0000"]
WRAPPERS = [
    ("{", "}"),
    ("{", "}"),
    ("_{", "}"),
    ("^{", "}"),
    (r"\left(", r"\right."),
    (r"\left\{", r"\right|"),
    (r"\text{", "}"),
    (r"\begin{array}{|l|c}", r"\end{array}"),
    *(
        (rf"\begin{{{name}}}", rf"\end{{{name}}}")
        for name in ("cases", "pmatrix", "aligned", "eqnarray", "gather")
    ),
]

formulas = st.recursive(
    st.sampled_from(CHARACTERS) | st.sampled_from(COMMANDS).map(lambda command: f"{command} "),
    lambda inner: (
        st.lists(inner, max_size=5).map("".join)
        | st.builds(lambda ends, inside: inside.join(ends), st.sampled_from(WRAPPERS), inner)
    ),
    max_leaves=15,
)
