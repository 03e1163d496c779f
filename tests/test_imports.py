import subprocess
import sys
from graphlib import TopologicalSorter

import grimp


def test_no_module_is_on_a_circle_of_imports():
    """import-linter compares siblings, and so misses a circle through a package's `__init__`."""
    graph = grimp.build_graph("hockey", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    order = [*TopologicalSorter(imports).static_order()]
    assert order.index("hockey.storage.files") < order.index("hockey.storage.store")


def test_the_screens_that_read_a_history_load_no_numpy():
    screens = "stats.screen", "practice.menu", "coach.habits", "season.sign_up"
    imports = ", ".join(f"hockey.ui.screens.{name}" for name in screens)
    code = f"import sys; sys.path[:0] = {sys.path!r}; import {imports}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "hockey.ui.screens.stats.screen" in loaded and "numpy._core" not in loaded
