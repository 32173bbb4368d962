import io
from concurrent.futures import ThreadPoolExecutor

import matplotlib
import PIL.Image
import PIL.ImageOps
import pytest

from quizgen.errors import QuizgenError
from quizgen.questions.images import image_of
from quizgen.render.figures import to_chart_png, to_svg
from quizgen.render.picture import png_of, to_png


def opened(png):
    return PIL.Image.open(io.BytesIO(png), formats=["PNG"])


def curve(axes):
    axes.plot([1, 2, 3], [4000, 1000, 9000], marker="o")
    axes.set(xlabel="Depth", ylabel="Error", title="Test error")


def photo(size):
    file = io.BytesIO()
    PIL.Image.new("RGB", size, "red").save(file, "JPEG")
    return image_of(file.getvalue())


def test_a_card_is_opaque_and_no_wider_than_a_phone():
    short, long = opened(to_png("$x$")), opened(to_png("Many words. " * 40))
    assert short.width < long.width <= 864
    assert short.convert("RGBA").getpixel((0, 0)) == (255, 255, 255, 255)


@pytest.mark.parametrize("size", [(3000, 1000), (1000, 3000)])
def test_a_big_image_is_scaled_to_fit_in_proportion(size):
    image = photo(size)
    card = opened(to_png(f"![]({image.name})", [image]))
    left, top, right, bottom = PIL.ImageOps.invert(card.convert("L")).getbbox()
    assert max(card.size) < 1000
    assert (right - left) / (bottom - top) == pytest.approx(size[0] / size[1], rel=0.02)


def test_a_card_too_tall_to_draw_is_refused():
    with pytest.raises(QuizgenError, match="too long"):
        to_png("line\n" * 400)


def test_any_image_becomes_a_png_of_sensible_size():
    assert opened(png_of(photo((40, 30)))).size == (40, 30)
    vast = image_of(b'<svg xmlns="http://www.w3.org/2000/svg" width="900000" height="9000"/>')
    assert opened(png_of(vast)).width == 2000


def test_a_figure_has_about_its_size_and_nothing_is_cut_off():
    figure = opened(png_of(to_svg(curve)))
    assert figure.width / 144 == pytest.approx(3.6, abs=0.3)
    left, top, right, bottom = PIL.ImageOps.invert(figure.convert("L")).getbbox()
    assert 0 < min(left, top, figure.width - right, figure.height - bottom) < 20


@pytest.mark.parametrize("draw", [lambda paint: to_svg(paint).data, to_chart_png])
def test_figures_are_the_same_bytes_in_any_thread_and_under_any_settings(draw):
    expected = draw(curve)
    with matplotlib.rc_context({"axes.facecolor": "black"}), ThreadPoolExecutor(3) as pool:
        assert set(pool.map(draw, [curve] * 3)) == {expected}
    assert b"matplotlib.org" not in expected
    assert b"Depth" not in expected
