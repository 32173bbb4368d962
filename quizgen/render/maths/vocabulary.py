"""The LaTeX commands that a formula may use, besides the symbols in latex2mathml's table."""


def _commands(names: str) -> frozenset[str]:
    return frozenset(f"\\{name}" for name in names.split())


SHORTHANDS = {
    **{
        name: rf"\operatorname{{{name[1:]}}}"
        for name in _commands("Var Cov Cor Corr Bias tr diag sign logit")
    },
    **{name: rf"\mathbb{{{name[1:]}}}" for name in _commands("E N R Z")},
    r"\argmin": r"\operatorname*{arg\,min}",
    r"\argmax": r"\operatorname*{arg\,max}",
    r"\bm": r"\boldsymbol",
    r"\mathds": r"\mathbb",
    r"\mathbbm": r"\mathbb",
    r"\indep": r"\mathrel{\perp\!\!\!\perp}",
}
"""What statisticians define in their preambles. Exports spell them out, since MathJax lacks them."""

SYNONYMS = {
    r"\implies": r"\;\Longrightarrow\;",
    r"\impliedby": r"\;\Longleftarrow\;",
    r"\iff": r"\;\Longleftrightarrow\;",
    r"\bmod": r"\mathbin{\mathrm{mod}}",
    r"\mod": r"\quad\mathrm{mod}\;",
    r"\colon": r"\mathpunct{:}\,",
    r"\cfrac": r"\dfrac",
    r"\stackrel": r"\overset",
    r"\cr": r"\\",
    r"\newline": r"\\",
    r"\hfill": r"\quad",
    r"\lbrace": r"\{",
    r"\rbrace": r"\}",
    r"\intop": r"\int",
}

SYMBOLS = {
    **{f"\\{character}": character for character in "{}%$#&_"},
    **dict.fromkeys(_commands("dots ldots dotsc dotso"), "…"),
    **dict.fromkeys(_commands("cdots dotsb dotsm dotsi"), "⋯"),
    **dict.fromkeys(_commands("vert lvert rvert"), "|"),
    **dict.fromkeys(_commands("| Vert lVert rVert"), "‖"),
    r"\sim": "∼",
    r"\ast": "∗",
    r"\P": "¶",
    "-": "−",
    "*": "∗",
    "·": "⋅",
    "µ": "μ",
    r"\cdot": "⋅",
    r"\setminus": "∖",
    r"\backslash": "\\",
    r"\lt": "<",
    r"\gt": ">",
    r"\bullet": "∙",
    r"\square": "□",
    r"\Box": "□",
    r"\degree": "°",
    r"\emptyset": "∅",
    r"\varnothing": "∅",
    r"\perp": "⟂",
    r"\intercal": "⊺",
    r"\hbar": "ℏ",
}
"""Where that table is silent, or picks a character that TeX does not."""

FUNCTIONS = _commands(
    "arccos arcsin arctan arg cos cosh cot coth csc deg dim exp hom ker lg ln log sec sin sinh tan tanh"
)
FUNCTIONS_WITH_LIMITS = _commands("det gcd inf lim liminf limsup max min Pr sup")
RELATIONS = frozenset("=<>≤≥≠≈∼≃≅≡∝∈∉∋⊂⊃⊆⊇⊊→←↔⇒⇐⇔⟹⟸⟺⟶⟵↦∣∥⟂≪≫≔≁⩽⩾≲≳≺≻⪯⪰≜≢≮≯≰≱:")
BINARIES = frozenset("+−±∓×÷∪∩∖∧∨⊕⊗⊙∘⋅∗")
BIG_OPERATORS = "∑∏∐⋃⋂⋁⋀⨁⨂⨀⨄⨆"
INTEGRALS = "∫∬∭∮"
DELIMITERS = frozenset("()[]{}|‖/\\⟨⟩⌊⌋⌈⌉⟦⟧↑↓")

FONTS = {
    **dict.fromkeys(_commands("mathrm mathup rm"), "normal"),
    **dict.fromkeys(_commands("mathbf bf"), "bold"),
    **dict.fromkeys(_commands("boldsymbol pmb"), "bold-italic"),
    **dict.fromkeys(_commands("mathit mathnormal it"), "italic"),
    **dict.fromkeys(_commands("mathbb Bbb"), "double-struck"),
    **dict.fromkeys(_commands("mathcal mathscr cal"), "script"),
    **dict.fromkeys(_commands("mathsf sf"), "sans-serif"),
    **dict.fromkeys(_commands("mathtt tt"), "monospace"),
    r"\mathfrak": "fraktur",
}
FONT_SWITCHES = _commands("rm bf it cal sf tt")
TEXT_FONTS = {
    **dict.fromkeys(_commands("text textrm textnormal textup textmd mbox hbox"), "normal"),
    **dict.fromkeys(_commands("textit emph textsl"), "italic"),
    r"\textbf": "bold",
    r"\textsf": "sans-serif",
    r"\texttt": "monospace",
}
TEXT_SYMBOLS = {
    **{f"\\{character}": character for character in "{}%$#&_ "},
    **dict.fromkeys(("~", r"\,", r"\;", r"\:", r"\quad", r"\qquad", r"\\"), " "),
    r"\dots": "…",
    r"\ldots": "…",
    r"\textbackslash": "\\",
    r"\ss": "ß",
    r"\!": "",
    r"\-": "",
}
TEXT_ACCENTS = {r"\'": "\u0301", r"\`": "\u0300", r"\^": "\u0302", r"\~": "\u0303", '\\"': "\u0308"}

ACCENTS = {
    r"\hat": "\u0302",
    r"\tilde": "\u0303",
    r"\bar": "\u0304",
    r"\dot": "\u0307",
    r"\ddot": "\u0308",
    r"\dddot": "\u20db",
    r"\check": "\u030c",
    r"\breve": "\u0306",
    r"\acute": "\u0301",
    r"\grave": "\u0300",
    r"\mathring": "\u030a",
    r"\vec": "\u20d7",
}
WIDE_ACCENTS = {
    r"\widehat": "\u0302",
    r"\widetilde": "\u0303",
    r"\overrightarrow": "\u20d7",
    r"\overleftarrow": "\u20d6",
}
ENCLOSURES = _commands("overline underline overbrace underbrace boxed cancel phantom vphantom")
CLASSES = {
    r"\mathrel": "relation",
    r"\mathbin": "binary",
    r"\mathord": "normal",
    r"\mathopen": "opening",
    r"\mathclose": "closing",
    r"\mathpunct": "punctuation",
    r"\mathop": "large",
}
SPACES = {
    **dict.fromkeys((r"\,", r"\thinspace"), 0.167),
    **dict.fromkeys((r"\:", r"\>", r"\medspace"), 0.222),
    **dict.fromkeys((r"\;", r"\thickspace"), 0.278),
    **dict.fromkeys((r"\ ", "~", r"\space"), 0.333),
    r"\!": -0.167,
    r"\enspace": 0.5,
    r"\quad": 1.0,
    r"\qquad": 2.0,
}
"""In ems."""
EMS_PER_UNIT = {
    "em": 1,
    "ex": 0.43,
    "pt": 0.1,
    "px": 0.075,
    "mm": 0.285,
    "cm": 2.85,
    "in": 7.23,
    "mu": 1 / 18,
}
BIG_SIZES = {r"\big": "1.2em", r"\Big": "1.8em", r"\bigg": "2.4em", r"\Bigg": "3em"}
COLOURS = frozenset(("black", "gray", "red", "green", "blue", "orange", "purple", "teal", "olive", "maroon"))

STRUCTURES = {
    **dict.fromkeys(_commands("frac dfrac tfrac overset underset"), 2),
    **dict.fromkeys(_commands("sqrt xrightarrow xleftarrow"), 1),
    **dict.fromkeys(_commands("displaystyle textstyle scriptstyle scriptscriptstyle"), 0),
    **dict.fromkeys(
        _commands("tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge"), 0
    ),
    "^": 1,
    "_": 1,
}
"""What latex2mathml lays out, and how many arguments each takes."""
BINOMIALS = {r"\binom": {}, r"\dbinom": {"displaystyle": "true"}, r"\tbinom": {"displaystyle": "false"}}
INFIX_FRACTIONS = {r"\over": "frac", r"\choose": "binom", r"\atop": "stacked"}
WITHOUT_EFFECT = _commands("nonumber notag mathstrut strut allowbreak nobreak")

MATRIX_FENCES = {"pmatrix": "()", "bmatrix": "[]", "Bmatrix": "{}", "vmatrix": "||", "Vmatrix": "‖‖"}
ENVIRONMENTS = {
    **dict.fromkeys(("matrix", "smallmatrix", *MATRIX_FENCES), "matrix"),
    **dict.fromkeys(("aligned", "align", "split", "alignat", "alignedat", "flalign"), "aligned"),
    **dict.fromkeys(("gathered", "gather", "equation", "multline", "displaymath"), "gathered"),
    **dict.fromkeys(("cases", "dcases"), "cases"),
    "eqnarray": "eqnarray",
    "array": "array",
}
