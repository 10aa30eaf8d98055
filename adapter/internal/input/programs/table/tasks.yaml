# Task runners.

make gmake just task ninja:
  flags:
    -C --directory: dir
    -f --file --makefile: read
    -I -o -W: text
  operands: text
  effects:
    ... test|tests|check|test-*|test:*|test_*|e2e: test
    otherwise: run
