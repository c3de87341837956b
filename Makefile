PYTHON ?= python3
BIN := .venv/bin
# For `make site` and `make slides`. They reach a recipe through the environment, quotes and all.
export SOURCE :=
export TITLE :=
export OUT :=

.PHONY: lab test lint notebooks site slides benchmarks

# Jupyter refuses to start as root, as in a container, unless told that it may.
# The settings show Markdown, and so the syllabus, rendered.
# Unlike a file name, default_url also gets into the address printed where no browser opens.
lab: .venv/course.installed
	$(BIN)/python -m jupyterlab --allow-root $(LAB_OPTIONS) --notebook-dir=notebooks \
		--LabApp.app_settings_dir=notebooks/.jupyterlab --LabApp.default_url=/lab/tree/README.md

test: .venv/test.installed
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile --nbval --doctest-modules \
		--ignore tests/hosts cmwidget tests notebooks

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Runs every notebook and stores its outputs, which the tests then compare against.
notebooks: .venv/test.installed
	$(BIN)/python scripts/refresh_notebooks.py

site: .venv/site.installed
	$(BIN)/python scripts/build_site.py "$${OUT:-site}" --source "$${SOURCE:-notebooks}" \
		$${TITLE:+--title "$$TITLE"}

slides: .venv/site.installed node_modules/.package-lock.json
	$(BIN)/python scripts/build_slides.py "$${OUT:-slides}" --source "$${SOURCE:-lecture}"

# Each runs, even after one has missed a target.
benchmarks: .venv/dev.installed
	missed=0; for name in redraw building counting browser page homework; do \
		$(BIN)/python -m benchmarks.$$name || missed=1; done; exit $$missed

node_modules/.package-lock.json: package-lock.json
	npm ci

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/%.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable ".[$*]"
	touch $@
