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
  operands: text scaffold

nuxi sv:
  traits: packaged
  subcommands:
    init create:
      like: create-*
