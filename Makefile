PYTHON ?= python3
BIN := .venv/bin
# For `make site` and `make slides`. They reach a recipe through the environment, quotes and all.
export SOURCE :=
export TITLE :=
export OUT :=

.PHONY: lab test lint notebooks site slides benchmarks

# Opens a copy of the course, in cmwidget-course/, so that a learner's work changes no tracked file.
lab: .venv/course.installed
	$(BIN)/python -m cmwidget lab $(LAB_OPTIONS)

test: .venv/test.installed
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile --nbval --doctest-modules \
		--ignore tests/hosts --ignore cmwidget/_publish cmwidget tests notebooks

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Runs every notebook and stores its outputs, which the tests then compare against.
notebooks: .venv/test.installed
	$(BIN)/python scripts/refresh_notebooks.py

site: .venv/site.installed
	$(BIN)/python -m cmwidget site --out="$${OUT:-site}" --title="$$TITLE" $${SOURCE:+"$$SOURCE"}

slides: .venv/site.installed
	$(BIN)/python -m cmwidget slides --out="$${OUT:-slides}" $${SOURCE:+"$$SOURCE"}

# Each runs, even after one has missed a target.
benchmarks: .venv/dev.installed
	missed=0; for name in redraw building counting browser page practice homework site; do \
		$(BIN)/python -m benchmarks.$$name || missed=1; done; exit $$missed

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/%.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable ".[$*]"
	touch $@
