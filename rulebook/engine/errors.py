"""The one error that bad input raises."""


class RulebookError(ValueError):
    """A question that cannot be answered as asked. The message says what would do.

    Attributes:
        about: The input at fault, if there is one. A form shows the message beside it.
        problem: The message without that name.
    """

    def __init__(self, problem: str, about: str | None = None) -> None:
        super().__init__(f"{about}: {problem}" if about else problem)
        self.problem = problem
        self.about = about
