PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
TOOLS := .venv/.tools
NODE_TOOLS := node_modules/.package-lock.json
INSTALL := $(BIN)/python -m pip install --quiet --only-binary :all: --constraint constraints.txt
BENCHMARKS := speed release spellbook pictures whole_game rulebook themes painting solver balance \
  characters preview studio limits translating

.PHONY: decks test lint bench docs pins

decks: $(READY)
	$(BIN)/cardgen build

test: $(TOOLS)
	$(BIN)/python -m tests.studio.driving
	$(BIN)/pytest -q -n auto

lint: $(TOOLS) $(NODE_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

# A missed target fails the run, but only after the other benchmarks have had their turn.
bench: $(TOOLS)
	@status=0; for name in $(BENCHMARKS); do \
	  $(BIN)/python -m tests.benchmarks.$$name || status=1; \
	done; exit $$status

docs: $(TOOLS)
	for script in docs/make/*.py; do PYTHONPATH=. $(BIN)/python $$script || exit 1; done

# Renews the tested versions. It does not install from the old ones, which may no longer resolve.
pins:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile --quiet pyproject.toml --all-extras --upgrade --only-binary :all: \
	  --python-version 3.11 --no-header --no-annotate --output-file constraints.txt

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	touch $@

$(TOOLS): $(READY)
	$(INSTALL) --editable ".[dev]"
	touch $@

# Node only checks the studio's JavaScript, which runs as it is written.
$(NODE_TOOLS): package-lock.json
	npm ci --silent
