"""The measurements behind docs/contributors/figures.md: `python -m tools.bench.NAME`."""
