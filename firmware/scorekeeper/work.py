"""Long sums, done a slice at a time between presses."""

from fifty.odds import NoAnswerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from scorekeeper.app import App


class Work:
    """Starts again whenever `question()` changes, so an answer is never stale."""

    def __init__(
        self, app: "App", question: "Callable[[], object]", start: "Callable[[], Iterator]"
    ) -> None:
        self.app = app
        self._question = question
        self._start = start
        self._asked: object = None
        self._job: Iterator | None = None
        self._answer: Any = None

    def answer(self) -> "Any":
        """None while it is being worked out; a string if there is none, saying why."""
        question = self._question()
        if question != self._asked:
            self._asked, self._answer = question, None
            self._job = None if question is None else self._start()
        return self._answer

    def step(self) -> bool:
        """Says whether there was anything to do."""
        self.answer()
        if self._job is None:
            return False
        try:
            self._answer = next(self._job)
        except NoAnswerError as error:
            self._answer = str(error)
        except MemoryError:
            self._answer = "games last too long to work out here"
        if self._answer is not None:
            self._job = None
            self.app.screen.work_done()
            self.app.hardware.display.refresh()
        return True
