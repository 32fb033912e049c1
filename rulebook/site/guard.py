"""A Markdown extension that stops any build in which the plugin did not run.

Zensical skips plugins that it does not know, and would report success on a site with no rules. It does load
extensions, so mkdocs.yml lists this one, and the plugin takes it off the list.
"""

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from rulebook.engine import RulebookError


class _Refusal(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        raise RulebookError(
            "The rules are missing from this site, because the rulebook plugin did not run. Zensical cannot run it. "
            "Build with MkDocs or ProperDocs, and keep rulebook under plugins in mkdocs.yml."
        )


class _Guard(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Refusal(md), "rulebook-guard", 1000)


makeExtension = _Guard
