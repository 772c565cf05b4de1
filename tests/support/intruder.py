"""A client that a guard must keep out, which goes on asking while the test changes things."""

import collections
import contextlib
import threading

from tests.support import traffic


@contextlib.contextmanager
def kept_out(client, urls):
    """Fail if, during the block, a backend answers any request for these URLs.

    Yield the count of each status, or error, that the client has met so far.
    """
    seen, admitted, done = collections.Counter(), [], threading.Event()

    def ask():
        while not done.is_set():
            for url in urls:
                try:
                    answer = client.request(url)
                except traffic.FAILURES as error:
                    seen[type(error).__name__] += 1
                    continue
                seen[answer.status] += 1
                if b'"raw-headers"' in answer.body:
                    admitted.append(url)
                done.wait(0.002)
            done.wait(0.002)

    thread = threading.Thread(target=ask)
    thread.start()
    try:
        yield seen
    finally:
        done.set()
        thread.join()
    assert not admitted, f"{len(admitted)} of {seen.total()} requests got in: {set(admitted)}"
    assert seen[403], f"no request met a guard: {seen}"
