import warnings

import pytest


@pytest.mark.parametrize("kind", [DeprecationWarning, PendingDeprecationWarning, FutureWarning])
@pytest.mark.parametrize("module", ["hockey", "hockey.storage.database", "tools.run", __name__])
def test_a_deprecated_call_of_ours_is_an_error(kind, module):
    with pytest.raises(kind):
        warnings.warn_explicit("This will stop working.", kind, "any.py", 1, module)
