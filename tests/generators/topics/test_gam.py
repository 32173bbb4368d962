from quizgen.generators.topics.gam import gam_terms


def test_the_cubic_spline_in_the_islr_chapter_7_lab_has_7_degrees_of_freedom():
    p = gam_terms.Params("df", terms=(("cubic", 3),))
    assert gam_terms.solve(p).key == gam_terms.fit(p) == 7


def test_two_such_splines_share_one_intercept():
    p = gam_terms.Params("df", terms=(("cubic", 3), ("cubic", 3)))
    assert gam_terms.solve(p).key == gam_terms.fit(p) == 13
