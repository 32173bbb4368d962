"""A question's texts as HTML, with the picture files that go with them."""

from quizgen.errors import QuizgenError
from quizgen.questions.model import Image, Question
from quizgen.render.html import to_html


class WebPages:
    """Those of one export. A picture is converted once, however many texts show it."""

    def __init__(self, folder_url: str) -> None:
        self._folder_url = folder_url
        self.files: dict[str, bytes] = {}

    def html(self, question: Question, text: str) -> str:
        return self.html_and_files(question, text)[0]

    def html_and_files(self, question: Question, text: str) -> tuple[str, dict[str, bytes]]:
        images = {image.name: image for image in question.images}
        shown: dict[str, bytes] = {}

        def url(name: str) -> str:
            if name not in images:
                raise QuizgenError(f"its picture {name} is missing.")
            file_name = self._file_of(images[name])
            shown[file_name] = self.files[file_name]
            return self._folder_url + file_name

        try:
            return to_html(text, url), shown
        except QuizgenError as error:
            raise QuizgenError(f"Question {question.id}: {error}") from error

    def _file_of(self, image: Image) -> str:
        """An LMS may refuse to show SVG, which can carry scripts, and may not know WebP."""
        stem, _, suffix = image.name.rpartition(".")
        if suffix not in ("svg", "webp"):
            self.files[image.name] = image.data
            return image.name
        if (name := f"{stem}.png") not in self.files:
            from quizgen.render.picture import png_of

            self.files[name] = png_of(image)
        return name
