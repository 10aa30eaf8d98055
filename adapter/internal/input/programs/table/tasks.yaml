# Task runners. What a task does is read from its file, by the readers in input/task.

ninja:
  flags:
    -C: dir
    -f: read
  operands: text
  effects:
    ... test|tests|check|test-*|test:*|test_*|e2e: test
    otherwise: run

make gmake:
  like: ninja
  flags:
    -C --directory: dir
    -f --file --makefile: read
    -E -I -o -W --eval --include-dir: text
    -O: attached text

just:
  like: ninja
  flags:
    -f --justfile: read
    -d -E -s --working-directory --show --shell --shell-arg --color --dotenv-path --dotenv-filename: text
    --set: text text
    -c --command: command
  operands: text params

task go-task:
  like: ninja
  flags:
    -d --dir: dir
    -t --taskfile: read
    -C -I -o --concurrency --interval --output: text
    -f: switch

npm-run-all npm-run-all2 run-s run-p:
  traits: packaged
  flags:
    --max-parallel --npm-path: text
  operands: text
  effects: run
