"""Where a frozen download starts. One program serves as both hockey and STATS, by its name."""

import multiprocessing
import sys
from pathlib import Path

from hockey.cli import main, stats_main

if __name__ == "__main__":
    # A match's worker is this program again, and goes no further than here.
    multiprocessing.freeze_support()
    sys.exit(stats_main() if Path(sys.argv[0]).stem.upper() == "STATS" else main())
