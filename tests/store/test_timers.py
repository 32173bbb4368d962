from dataclasses import replace

from quizgen.store.timers import Shards, Timer, due_timers, finish_timer, set_timer


def test_each_timer_is_due_in_exactly_the_process_that_has_its_server(connection):
    servers = [0, *(910000000000000000 + (n << 22) + n for n in range(8))]
    for subject, server in enumerate(servers):
        set_timer(connection, Timer("bell", subject, server, due=1))
    for ids in ([0], [1, 2]):
        found = {timer.server for timer in due_timers(connection, 1, Shards(3, ids), 100)}
        assert found == {server for server in servers if (server >> 22) % 3 in ids}


def test_a_timer_that_was_moved_while_firing_stays(connection):
    timer = Timer("bell", 1, 0, due=1)
    set_timer(connection, timer)
    set_timer(connection, moved := replace(timer, due=5, note="later"))
    finish_timer(connection, timer)
    assert due_timers(connection, 4, None, 100) == []
    assert due_timers(connection, 5, None, 100) == [moved]
