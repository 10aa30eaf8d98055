# Programs that fill a directory with a new project.

create-*:
  flags:
    -f --force --overwrite: overwrites
    -t -e --template --example --name --preset --pm --package-manager --import-alias: text
  operands: scaffold

cookiecutter:
  flags:
    -f --overwrite-if-exists: overwrites
    -o --output-dir: scaffold
  operands: text

degit tiged giget:
  like: create-*
  traits: here
  operands: text scaffold

copier:
  subcommands:
    copy:
      like: create-*
      flags:
        -w: overwrites
        -d -r --data --vcs-ref: text
      operands: text scaffold

ng:
  traits: packaged
  subcommands:
    new n:
      like: create-*
      flags:
        --directory: scaffold
      operands: text

laravel:
  subcommands:
    new:
      like: create-*

nuxi sv:
  traits: packaged
  subcommands:
    init create:
      like: create-*
