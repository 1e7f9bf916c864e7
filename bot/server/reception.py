"""Takes texts from the webhook to the database. Those that queue up meanwhile share a commit."""

import asyncio
import threading
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor

from bot.service.context import Service
from bot.service.intake import receive, received_together
from bot.sms.exchange import Incoming

POSTGRESQL_THREADS = 4  # each mostly waits for the server; on SQLite they would only wait for each other


class Reception:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._threads = ThreadPoolExecutor(1 if service.database.is_sqlite else POSTGRESQL_THREADS, "intake")
        self._waiting: deque[tuple[Incoming, Future[None]]] = deque()
        self._taking = threading.Lock()

    async def receive(self, incoming: Incoming) -> None:
        """When this returns the text is stored."""
        stored: Future[None] = Future()
        stored.set_running_or_notify_cancel()  # so it is stored even if Twilio hangs up
        self._waiting.append((incoming, stored))
        self._threads.submit(self._store_next)
        await asyncio.wrap_future(stored)

    def _store_next(self) -> None:
        with self._taking:
            count = min(len(self._waiting), self._service.database.patients_a_commit)
            batch = [self._waiting.popleft() for _ in range(count)]
        are_stored = count > 1 and received_together(self._service, [incoming for incoming, _ in batch])
        for incoming, stored in batch:
            try:
                if not are_stored:
                    receive(self._service, incoming)
            except Exception as error:
                stored.set_exception(error)
            else:
                stored.set_result(None)
