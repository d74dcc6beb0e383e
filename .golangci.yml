version: "2"

linters:
  enable:
    - copyloopvar
    - errorlint
    - exhaustive
    - gocognit
    - intrange
    - lll
    - misspell
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 30
    lll:
      line-length: 130
  exclusions:
    rules:
      # avo's instructions are meant to be imported this way, so that they read as assembly.
      - source: '\. "github.com/mmcloughlin/avo/'
        linters: [revive, staticcheck]

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [example.com/openchess.git]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
