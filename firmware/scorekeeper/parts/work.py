"""A long calculation, done a slice at a time between presses."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

OUT_OF_MEMORY = "the board ran out of RAM"


class Work:
    """Once it is `done` there is an `answer`, or else a `refusal` that says why not."""

    def __init__(self) -> None:
        self._question: object = None
        self._job: Iterator | None = None
        self.done = True
        self.answer: Any = None
        self.refusal = ""

    def ask(self, question: object, start: "Callable[[], Iterator]") -> None:
        """Starts again if the question has changed, so that an answer is never stale."""
        if question != self._question:
            self._question, self._job = question, start()
            self.done, self.answer, self.refusal = False, None, ""

    def stop(self) -> None:
        """Frees an unfinished job, which begins again when it is next asked for."""
        if not self.done:
            self._question = self._job = None

    def step(self) -> None:
        assert self._job
        try:
            self.answer = next(self._job)
        except ValueError as error:  # the odds have no answer
            self.refusal = str(error)
        except MemoryError:
            self.refusal = OUT_OF_MEMORY
        if self.answer is not None or self.refusal:
            self.done, self._job = True, None
