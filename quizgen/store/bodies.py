"""A question as bytes for a table. Its images are kept once, however often it is served."""

from dataclasses import replace

from sqlalchemy import Connection, select

from quizgen.questions.codec import decode, encode
from quizgen.questions.model import Image, Question
from quizgen.store.engines import insert_new
from quizgen.store.tables import images


def pack(connection: Connection, question: Question) -> bytes:
    if question.images:
        kept = set(
            connection.scalars(
                select(images.c.name)
                .where(images.c.question_id == question.id)
                .where(images.c.name.in_([image.name for image in question.images]))
            )
        )
        for image in question.images:
            if image.name not in kept:
                row = {"question_id": question.id, "name": image.name, "data": image.data}
                connection.execute(insert_new(connection, images), row)
    return body_of(question)


def body_of(question: Question) -> bytes:
    """Without the data of its images, which `pack` stores."""
    return encode(replace(question, images=tuple(Image(image.name, b"") for image in question.images)))


def unpack(connection: Connection, body: bytes) -> Question:
    question: Question = decode(body, Question)
    if not question.images:
        return question
    names = [image.name for image in question.images]
    query = select(images).where(images.c.question_id == question.id, images.c.name.in_(names))
    data = {row.name: row.data for row in connection.execute(query)}
    return replace(question, images=tuple(Image(name, data[name]) for name in names))
