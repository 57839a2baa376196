PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
BENCHMARKS := speed release spellbook pictures whole_game rulebook themes painting solver balance \
  characters preview limits

.PHONY: decks test lint bench docs

decks: $(READY)
	$(BIN)/cardgen build

test: $(READY)
	$(BIN)/python -m tests.studio.driving
	$(BIN)/pytest -q -n auto

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# A missed target fails the run, but only after the other benchmarks have had their turn.
bench: $(READY)
	@status=0; for name in $(BENCHMARKS); do \
	  $(BIN)/python -m tests.benchmarks.$$name || status=1; \
	done; exit $$status

docs: $(READY)
	for script in docs/make/*.py; do PYTHONPATH=. $(BIN)/python $$script || exit 1; done

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --only-binary :all: --editable ".[dev]"
	touch $@
