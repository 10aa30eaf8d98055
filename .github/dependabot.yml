version: 2
updates:
  - package-ecosystem: gomod
    directory: /
    schedule: {interval: weekly}
    groups:
      # OPA comes alone, with OPA_VERSION in the Makefile to be moved beside it.
      libraries:
        patterns: ["*"]
        exclude-patterns: [github.com/open-policy-agent/opa]
  - package-ecosystem: github-actions
    directory: /
    schedule: {interval: weekly}
    groups:
      actions:
        patterns: ["*"]
