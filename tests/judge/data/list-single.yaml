---
rules:
  tests: a
  except: [a/1]
  kind: failed
  reason: z
...
