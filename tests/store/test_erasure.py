from random import Random

from quizgen.store.database import Database
from quizgen.store.erasure import erase_user
from quizgen.store.tables import served_questions


def test_no_copy_of_an_erased_id_is_left_in_a_busy_sqlite_file(tmp_path):
    """As an index grows, SQLite moves its entries between pages and leaves copies behind."""
    rng = Random(1)
    users = [1 << 60 | rng.getrandbits(60) for _ in range(200)]
    same = {"number": 1, "server_id": 5, "question_id": "q", "body": b"", "served_at": 0}
    rows = [same | {"sitting_id": sitting, "user_id": rng.choice(users)} for sitting in range(20_000)]

    def traces(of):
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        return sum(stored.count(user.to_bytes(8)) for user in of)

    with Database(f"sqlite:///{tmp_path / 'quizgen.db'}") as database:
        with database.writing() as connection:
            connection.execute(served_questions.insert(), rows)
        with database.writing() as connection:
            for user in users[:50]:
                erase_user(connection, user)
        assert not database.scrub(most_bytes=0)
        assert database.scrub()
        assert traces(users[:50]) == 0
        assert traces(users[50:51]) > 0
