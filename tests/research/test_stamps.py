from dataclasses import replace

import pytest

from bot.research.conversations import every_source, load
from bot.research.counts import added
from bot.research.labels import Kind
from bot.research.stamps import Counted
from bot.research.transcripts import label_patient, upload
from bot.service.delivery import record_report
from bot.service.turn import take_turn
from bot.sms.exchange import OPTED_OUT, Report
from bot.store.tables import messages


def everything(stored):
    counts = added()
    for text in stored.standing:
        labels = {kind: label for kind, label in text.labels.items() if kind is not Kind.ACTIVATION}
        counts["texts"][repr(replace(text, labels=labels))] += 1
    return counts


class Watcher:
    def __init__(self, service):
        self.service, self.counted = service, Counted()

    def look(self):
        """Checks the kept counts against a fresh reading, and returns the patients who were read again."""
        read = []

        def count(stored):
            read.append(stored.source.patient_id)
            return everything(stored)

        with self.service.reading() as tx:
            sources = every_source(tx.conn)
            self.counted = self.counted.brought_up_to_date(tx.conn, sources, count)
            assert self.counted.total == added(everything(load(tx.conn, source)) for source in sources)
        return read


@pytest.fixture
def watcher(clinic, ana):
    watcher = Watcher(clinic.service)
    assert watcher.look() == [ana.id]
    return watcher


def test_counts_follow_a_text_through_each_of_its_states(clinic, ana, watcher):
    assert watcher.look() == []
    clinic.receive(ana.phone, "make it 6000 steps")
    assert watcher.look() == [ana.id]
    take_turn(clinic.service, clinic.coach)
    assert watcher.look() == [ana.id]
    clinic.send()
    assert watcher.look() == [ana.id]
    with clinic.service.writing() as tx:
        record_report(tx, Report(ana.rows(messages)[-1].sid, "undelivered", OPTED_OUT))
    assert watcher.look() == [ana.id]


def test_counts_follow_labels_even_within_one_instant(clinic, people, ana, watcher, text):
    message_id = ana.rows(messages)[0].id
    for phase in ("gs.refining", "gi.refining"):
        ana.correct(people["cora"], message_id, phase=phase)
        assert watcher.look() == [ana.id]
    label_patient(clinic.service, people["cora"], ana.id)
    assert watcher.look() == [ana.id]
    for phase in ("gs.refining", "gi.refining"):
        upload(clinic.service, people["cora"], "made.csv", [text(0, phase=phase)])
        assert watcher.look() == [None]
