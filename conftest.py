"""Makes every Markdown file's examples a test, so that `pytest rulebook` runs the published ones."""

import pytest

from rulebook import Catalog
from rulebook.library.files import read_text
from rulebook.pages.examples import find_examples, run_examples


def pytest_collect_file(file_path, parent):
    return PageFile.from_parent(parent, path=file_path) if file_path.suffix == ".md" else None


class PageFile(pytest.File):
    def collect(self):
        examples = find_examples(read_text(self.path), self.path)
        if examples or self.path.with_suffix(".py").exists():
            yield PageExamples.from_parent(self, name="examples", examples=examples)


class PageExamples(pytest.Item):
    def __init__(self, *, examples, **options):
        super().__init__(**options)
        self.examples = examples

    def runtest(self):
        if not self.examples:
            pytest.fail(f"{self.path} has no example.", pytrace=False)
        outcomes, _ = run_examples(self.examples, Catalog(), {})
        if reports := [failure.report(self.path) for outcome in outcomes for failure in outcome.failures]:
            pytest.fail("\n\n".join(reports), pytrace=False)

    def reportinfo(self):
        return self.path, 0, self.path.name
