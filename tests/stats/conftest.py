from tests.storage.conftest import any_machine, scores  # noqa: F401
