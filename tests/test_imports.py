from graphlib import TopologicalSorter

import grimp


def test_no_module_is_on_a_circle_of_imports():
    """import-linter compares siblings, and so misses a circle through a package's `__init__`."""
    graph = grimp.build_graph("hockey", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    order = [*TopologicalSorter(imports).static_order()]
    assert order.index("hockey.storage.files") < order.index("hockey.storage.store")
