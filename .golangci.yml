version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    # Imports run one way: ingest, index, features, seeds, learner.
    depguard:
      rules:
        ingest:
          files: ["**/ingest/**", "!$test"]
          deny:
            - pkg: github.com/bootstrapd/bootstrapd/index
            - pkg: github.com/bootstrapd/bootstrapd/features
            - pkg: github.com/bootstrapd/bootstrapd/seeds
            - pkg: github.com/bootstrapd/bootstrapd/learner
        index:
          files: ["**/index/**", "!$test"]
          deny:
            - pkg: github.com/bootstrapd/bootstrapd/features
            - pkg: github.com/bootstrapd/bootstrapd/seeds
            - pkg: github.com/bootstrapd/bootstrapd/learner
        features:
          files: ["**/features/**", "!$test"]
          deny:
            - pkg: github.com/bootstrapd/bootstrapd/seeds
            - pkg: github.com/bootstrapd/bootstrapd/learner
        seeds:
          files: ["**/seeds/**", "!$test"]
          deny:
            - pkg: github.com/bootstrapd/bootstrapd/learner
        pure:
          files: ["**/features/**", "**/seeds/**", "**/learner/**", "!$test"]
          deny:
            - pkg: os
              desc: features, seeds and learner touch no files
            - pkg: time
              desc: features, seeds and learner read no clock
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
