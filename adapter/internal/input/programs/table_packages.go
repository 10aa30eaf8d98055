package programs

const (
	npxFlags = "-p|-w|--package|--workspace|--registry|--cache= -c|--call=shell"
	uvFlags  = "-p|-w|--python|--with|--with-requirements|--with-editable|--from|--extra|--group|--package|--project|--index|--index-url|--env-file= --directory=dir"
)

// packagePrograms install packages, and run the programs in them.
var packagePrograms = []program{
	{names: "npx pnpx bunx", flags: npxFlags, operands: "command"},
	{names: "npm", flags: "-w|-C|--workspace|--prefix|--registry|--tag|--access|--otp|--loglevel|--userconfig=", subcommands: []program{
		{names: "exec x", flags: npxFlags, operands: "command"},
	}},
	{names: "pnpm yarn", flags: "-C|--dir|--cwd=dir -F|--filter|--registry|--tag|--access|--otp|--reporter=", subcommands: []program{
		{names: "exec dlx", flags: "-p|--package=", operands: "command", modes: []mode{{when: "-c --shell-mode", operands: "words"}}},
		{names: "run", operands: "tool"},
		{names: "workspace", operands: "text tool"},
		{names: "*", operands: "tool"},
	}},
	{names: "bun", flags: "-e|-p|--eval|--print=code --cwd=dir -F|--filter|--env-file=", language: "javascript", subcommands: []program{
		{names: "x", flags: "-p|--package=", operands: "command"},
		{names: "exec", operands: "shell"},
		{names: "run", operands: "tool"},
		{names: "*", operands: "tool"},
	}},
	{names: "corepack", subcommands: []program{{names: "enable disable prepare install use up pack"}, {names: "*", operands: "command"}}},
	{names: "uvx", flags: uvFlags, operands: "command"},
	{names: "uv", flags: uvFlags, subcommands: []program{
		{names: "run", operands: "command"},
		{names: "tool", subcommands: []program{{names: "run", operands: "command"}}},
	}},
	{names: "poetry pipenv pdm hatch rye pixi pipx", flags: "-C|--directory=dir -e|--spec|--python=", subcommands: []program{{names: "run", operands: "command"}}},
	{names: "conda mamba micromamba", flags: "-n|-p|-c|--name|--prefix|--channel= --cwd=dir", subcommands: []program{{names: "run", operands: "command"}}},
	{names: "bundle bundler composer", subcommands: []program{{names: "exec", operands: "command"}}},
	{names: "venv virtualenv", flags: "-p|--python|--prompt="},
	{names: "pip", flags: "-r|-c|--requirement|--constraint=read -i|--index-url|--extra-index-url=url -t|--target=write", operands: "path...", traits: hasSubcommands},
	{names: "gem twine flit pod nuget brew port snap flatpak winget choco scoop", operands: "path...", traits: hasSubcommands},
	{names: "apt apt-get aptitude dnf yum zypper apk", flags: "-o|-t|-c=", traits: hasSubcommands},
	{names: "lerna changeset vsce ovsx turbo nx jsr semantic-release", traits: hasSubcommands | packaged},
}
