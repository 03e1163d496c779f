"""Links to real child processes, for tests that start their own relays."""

import sys
from collections import defaultdict
from unittest.mock import patch

from hockey import processes
from hockey.remote.link import Link
from tools.desktop import eventually


class Caller:
    """One child can hold both ends of a line. `setup` is run in it first."""

    def __init__(self, url, transit, haste=1, setup="pass"):
        program = f"from hockey.remote import lines, messages, wormholes\n{setup}\n"
        program += f"lines.serve({url!r}, {transit!r}, {haste})"
        with patch.object(processes, "command", lambda *_: [sys.executable, "-c", program]):
            self.link = Link(url, transit)
        self.heard = defaultdict(list)
        self.order, self.close = self.link.order, self.link.close

    def signals(self, line):
        """Those that `expect` has not passed."""
        for report in self.link.reports():
            self.heard[report.line].append(report)
        return [report.signal for report in self.heard[line]]

    def expect(self, line, signal):
        """The text of the next such report. Those before it are passed over."""
        eventually(lambda: signal in self.signals(line), signal)
        index = self.signals(line).index(signal)
        report, self.heard[line] = self.heard[line][index], self.heard[line][index + 1 :]
        return report.text
