"""An answer laid out for reading, before it is put in any markup."""

from collections.abc import Sequence
from typing import NamedTuple

from rulebook.engine.working import Draft, Heading, Row
from rulebook.formats.markup import Markup


class Post(NamedTuple):
    title: str
    lines: Sequence[str]
    verdict: str
    notes: Sequence[str]
    draft: Draft | None = None

    @property
    def remarks(self) -> Sequence[str]:
        """What the writer of a draft should see, though it is not part of the post."""
        return [*self.lines, *self.notes] if self.draft else ()

    def short(self) -> "Post":
        """The result and its key sums: the first rolls against a target, or else the line that settles it."""
        tests = [line for line in self.lines if " vs " in line][:3]
        sums = [line for line in self.lines if " = " in line] or self.lines
        key = self.lines[:1] if any(isinstance(line, Row) for line in self.lines) else tests or sums[-1:]
        return self if self.draft else self._replace(lines=key, notes=())

    def render(self, markup: Markup) -> str:
        text = markup.line_end.join(self._marked_up(markup))
        return markup.colored.format(color=self.draft.color, text=text) if self.draft and self.draft.color else text

    def parts(self, markup: Markup) -> list[str]:
        """Rendered, and split between lines where one message cannot hold it all."""
        text, parts, end = self.render(markup), [], markup.line_end
        while markup.longest and len(text.encode("utf-16-le")) > 2 * markup.longest:
            fits = text.encode("utf-16-le")[: 2 * markup.longest].decode("utf-16-le", "ignore")
            part = fits.rpartition(end)[0] or fits.rpartition(" ")[0] or fits.rstrip("\\") or fits
            parts.append(part)
            text = text[len(part) :].lstrip()
        return [*parts, text]

    def _marked_up(self, markup: Markup) -> list[str]:
        first, *rest = self.draft.lines if self.draft else [self.title, *self.lines]
        rest += [] if self.draft else [Heading(f"Result: {self.verdict}"), *self.notes]
        return [
            markup.bold.format(markup.escape(line)) if isinstance(line, Heading) else markup.escape(line)
            for line in [Heading(first), *rest]
        ]
