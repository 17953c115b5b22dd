"""Turns a JSON report into lines of: function, ulp (-1 for the same bits), against the truth."""

import json
import re
import sys

for finding in json.load(sys.stdin)["findings"]:
    if finding["fixed"] and finding["check"] == "intrinsify-double-promotion":
        bound = re.search(r"(at most|within) (\d+) ulp", finding["message"])
        assert bound or finding["class"] == "exact", finding
        print(
            finding["line"] - 1, bound[2] if bound else -1, int("true result" in finding["message"])
        )
