{"version": 1, "rules": [
  {"tests": ["a", # first
             "b"], "kind": "link", "reason": "x"},
  &r {"tests": "c", "regex": ["d"], "when": {"runtime": ["pocl", "rocm"]}, "expect": "skip", "reason": "y"},
  *r
]}
