"""Texts that every surface must handle."""

from hypothesis import strategies as st

AS_TYPED = [
    '#panic("x")',
    "{{ 7*7 }}",
    "@everyone",
    "<@123>",
    "a_b_c",
    "//",
    "=1+1",
    "2*3*4",
    "2**3**4",
    "(a+b)*(c+d)*(e+f)",
    "____",
    "Both ____ and ____.",
    "__init__",
    "1.",
    "-1",
    "- 1",
    "> 5",
    "# of trees",
    "010",
    "<b>bold</b> &amp;",
    "models[0](x)",
    "$5 or $10",
    "--verbose ''a'' ,,",
    r"C:\data\new",
    '"]; #read("x") /* <label> @ref',
    'import "@preview/x:1.0.0"',
]

_PIECES = [
    *'ab1 \n\n*_`$\\#>-+|[]()!<:~"@=.',
    *(
        "**",
        "```",
        "$$",
        "- ",
        "1. ",
        "|-|-|\n",
        "|a|b|\n",
        "](",
        "](https://a.example)",
        "<https://a.example>",
        "    ",
    ),
    *("$x^2$", r"\(", r"\)", r"\[", r"\]", "everyone", "é", "//", "/*"),
]
markdownish = st.lists(st.sampled_from(_PIECES), max_size=20).map("".join)
