package programs

const nodeFlags = "-e|-p|-pe|--eval|--print=code -r|-C|--require|--import|--loader|--conditions|--env-file|--input-type|--tsconfig= -c|--check:inert"

var (
	inlineJavaScript = []mode{{when: "-e -p -pe --eval --print", operands: "params"}, {when: "--test", operands: "path..."}}
	// lineEditors are perl's and ruby's: -i edits the files, and -n or -p reads them.
	lineEditors = []mode{
		{when: "-e&-i -E&-i", operands: "write..."},
		{when: "-e&-n -e&-p -E&-n -E&-p", operands: "read..."},
		{when: "-e -E", operands: "path..."},
	}
)

// languagePrograms are shells, interpreters and build tools.
var languagePrograms = []program{
	{names: "sh bash rbash dash ash zsh ksh mksh pdksh posh yash hush csh tcsh fish", language: "shell", operands: "script params", traits: plusFlags,
		flags: "-o|+o|-O|+O= --rcfile|--init-file=script --command=shell -n|--no-execute:inert",
		modes: []mode{{when: "-c", operands: "shell params"}, {when: "-s", operands: "params"}}},
	{names: "python pypy py ipython", flags: "-c=code -m=command -W|-X= -V:inert", operands: "script params", language: "python",
		modes: []mode{{when: "-c", operands: "params"}}},
	{names: "node nodejs", flags: nodeFlags + " -v:inert", operands: "script params", language: "javascript", modes: inlineJavaScript},
	{names: "tsx ts-node zx", flags: nodeFlags, operands: "script params", language: "javascript", modes: inlineJavaScript, traits: packaged},
	{names: "deno", subcommands: []program{
		{names: "eval", operands: "code params", language: "javascript"},
		{names: "run", flags: "-c|--config=", operands: "script params", language: "javascript"},
	}},
	{names: "ruby jruby irb", flags: "-e=code -r|-I= -C=dir -i|-F|-W?text -c:inert", operands: "script params", language: "ruby", modes: lineEditors},
	{names: "perl", flags: "-e|-E=code -I= -i|-M|-m|-F|-C|-x?text", operands: "script params", language: "perl", modes: lineEditors},
	{names: "php", flags: "-r|-R|-B|-E=code -f=script -d|-c|-t= -S=:inert -l|-v|-m|-i:inert", operands: "script params", language: "php",
		modes: []mode{{when: "-r -R -f", operands: "params"}}},
	{names: "lua luajit", flags: "-e=code -l=", operands: "script params", language: "lua"},
	{names: "R Rscript", flags: "-e=code -f|--file=script", operands: "script params", language: "r"},
	{names: "julia", flags: "-e|-E|--eval=code", operands: "script params", language: "julia"},
	{names: "osascript", flags: "-e=code -l|-s=", operands: "script params", language: "applescript"},
	{names: "expect tclsh wish", flags: "-c=code -f=script", operands: "script params", language: "tcl"},

	{names: "make gmake just task ninja", flags: "-C|--directory=dir -f|--file|--makefile=read -I|-o|-W=", operands: "text"},
	{names: "go", flags: "-C=dir -o=write -run|-bench|-tags|-ldflags|-gcflags|-count|-timeout|-p= -exec|-toolexec=shell", operands: "path...", traits: hasSubcommands | wholeFlags},
	{names: "cargo", flags: "-p|-j|-F|-Z|--package|--features|--target|--bin|--manifest-path|--config|--registry|--token|--color=", traits: hasSubcommands | plusFlags | wholeFlags},
	{names: "dotnet swift mix flutter dart bazel", operands: "path...", traits: hasSubcommands},
	{names: "java javac mvn mvnw gradle gradlew xcodebuild ffmpeg", operands: "path...", traits: wholeFlags},
	{names: "gcc cc clang g++ c++ clang++ rustc", flags: "-o=write -I|-L|-D|-l|-x=", operands: "path...", traits: wholeFlags},
	{names: "claude", flags: "--model|--settings|--permission-mode|--setting-sources|--append-system-prompt|--system-prompt|--output-format|--mcp-config=", traits: hasSubcommands},
	{names: "regohook regohook-client", flags: "--config|--policy|--scope|--root|--tool|--input|--event=", traits: hasSubcommands},
}
