PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve build test builders engines lint bench mutate

serve: .venv/site  ## Build the site, and serve it on this machine.
	$(BIN)/mkdocs serve

build: .venv/site  ## Build the site into site/.
	$(BIN)/mkdocs build --strict

test: .venv/dev  ## Run the published examples and the tests.
	$(BIN)/pytest

builders: .venv/builders/ready  ## Install the other site builders, so that `make test` tries them too.

engines: .venv/engines  ## Try the site in Firefox and WebKit. docs/manual/code.md lists what that needs.
	xvfb-run --auto-servernum $(BIN)/pytest tests/engines/test_engines.py

lint: .venv/dev  ## Check style and types.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/dev  ## Measure speed against peers.
	$(BIN)/python -m benchmarks

mutate: .venv/dev  ## Measure which changes to a rule's code or words go unnoticed.
	$(BIN)/python -m benchmarks.mutate

.venv/builders/ready: pyproject.toml | .venv/dev
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --editable ".[materialx]" "zensical>=0.1.6,<0.2"
	touch $@

.venv/site .venv/dev .venv/engines: pyproject.toml
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[$(@F)]"
	touch $@
