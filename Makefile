PYTHON ?= python$(shell cat .python-version)
VENV ?= .venv
PORT ?= 7860
BIN := $(VENV)/bin

# Each set of minutes has its own index, so that the fictional town never mixes with a real one.
ifdef MINUTES
SOURCE := "$(MINUTES)"
INDEX ?= indexes/minutes-$(shell $(PYTHON) -c 'import os, sys, zlib; print(zlib.crc32(os.fsencode(os.path.realpath(sys.argv[1]))))' "$(MINUTES)")
else
SOURCE := --sample
INDEX ?= indexes/sample
endif

.PHONY: run test bench

# Status 3 means that some files were skipped and the rest indexed.
run: $(VENV)/installed
	$(BIN)/qa-bot index $(SOURCE) --index "$(INDEX)" || test $$? = 3
	$(BIN)/qa-bot serve --index "$(INDEX)" --port $(PORT) --open

test: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/pytest

bench: $(VENV)/installed-dev
	$(BIN)/python -m benchmarks.speed $(or $(SOURCE:--sample=),qa_bot/sample)

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -e .
	touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -e ".[dev]"
	touch $@ $(VENV)/installed
