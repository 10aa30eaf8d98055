# Test runners.

pytest py.test unittest tox nox nose2 nosetests behave rspec cucumber phpunit pest ctest gotestsum ginkgo bats:
  flags:
    --collect-only --co: inert
  effects: test

jest vitest mocha ava jasmine karma tap uvu:
  traits: packaged
  effects: test

playwright cypress:
  traits: packaged
  effects:
    test|run: test
