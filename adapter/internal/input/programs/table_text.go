package programs

const grepValues = "-A|-B|-C|-m|-e|--regexp|--after-context|--before-context|--context|--max-count= -f|--file=read "

// textPrograms read, filter and edit text.
var textPrograms = []program{
	{names: "echo printf true false : test [ [[ sleep seq yes pwd whoami id groups hostname uname uptime tty nproc " +
		"basename dirname expr tr which whereis type whatis apropos help info printenv locale getconf clear " +
		"export declare typeset local readonly let unset shift shopt alias unalias trap " +
		"cd pushd popd dirs exit return break continue wait jobs fg bg disown ulimit umask history getopts"},
	{names: "set", flags: "-o|+o=", operands: "params", traits: plusFlags},
	{names: "read", flags: "-a|-d|-i|-n|-N|-p|-t|-u="},
	{names: "mapfile readarray", flags: "-c|-C|-d|-n|-O|-s|-u="},
	{names: "date gdate", flags: "-d|-s|-v|--date|--set= -f|--file=read -r|--reference=list"},
	{names: "hash", flags: "-p="},
	{names: "mktemp", flags: "-p|--suffix= --tmpdir?text"},
	{names: "cat", operands: "read...", traits: Prints},
	{names: "tac nl rev fold fmt expand unexpand pr col column paste join comm cmp sum cksum b2sum md5 md5sum shasum " +
		"sha1sum sha224sum sha256sum sha384sum sha512sum zcat gzcat bzcat xzcat lzcat zstdcat lz4cat zless zmore " +
		"most pg glow tsort look pv dos2unix readelf objdump nm uuencode uudecode", operands: "read..."},
	{names: "head tail", flags: "-n|-c|-s|--lines|--bytes|--pid|--sleep-interval=", operands: "read...", traits: Filters},
	{names: "wc", flags: "--files0-from=read", operands: "list..."},
	{names: "less more", flags: "-p|-b|-h|-j|-P|-t|-x|-y|-z|--pattern= -k|-T|--lesskey-file=read -o|-O|--log-file=write", operands: "read..."},
	{names: "bat batcat", flags: "-l|-r|-H|--language|--line-range|--style|--theme= --pager=shell", operands: "read..."},
	{names: "cut", flags: "-b|-c|-d|-f|--bytes|--characters|--delimiter|--fields=", operands: "read..."},
	{names: "sort", flags: "-k|-t|-S|-T|--key|--field-separator= -o|--output=write --files0-from|--random-source=read --compress-program=shell",
		operands: "read...", traits: abbreviates | Filters},
	{names: "shuf", flags: "-n|-i= -o|--output=write", operands: "read...", modes: []mode{{when: "-e --echo"}}},
	{names: "uniq", flags: "-f|-s|-w=", operands: "read write", traits: Filters},
	{names: "split csplit", flags: "-a|-b|-C|-l|-n= --filter=shell", operands: "read"},
	{names: "strings od hexdump hd", flags: "-n|-t|-e|-A|-j|-N|-s=", operands: "read..."},
	{names: "xxd", flags: "-c|-g|-l|-s|-o|-n|-cols|-len|-seek=", operands: "read write", traits: wholeFlags},
	{names: "base64 base32 basenc", flags: "-w|-b|--wrap= -o|--output=write --input=read --decode", operands: "read...", traits: abbreviates},
	{names: "iconv", flags: "-f|-t= -o|--output=write", operands: "read..."},
	{names: "diff colordiff sdiff diff3 delta vimdiff", flags: "-U|-C|-x|-I|-L|-W|--exclude|--label= -r|--recursive:recursive --from-file|--to-file=read", operands: "read..."},
	{names: "patch", flags: "-p|-F= -i|--input=read -o|--output=write -d|--directory=dir --dry-run:inert", operands: "write read"},
	{names: "tee sponge", operands: "write...", traits: Tees},

	{names: "grep egrep fgrep ggrep zgrep bzgrep xzgrep ugrep pcregrep",
		flags:    grepValues + "--include=include -d|-D|--exclude|--exclude-dir|--label= -r|-R|--recursive|--dereference-recursive:recursive",
		operands: "text read...", traits: Searches | Filters, modes: []mode{{when: "-e -f --regexp --file", operands: "read..."}}},
	{names: "rg ag ack",
		flags:    grepValues + "-g|--glob|--iglob=include -t|-T|-j|-M|-r|-E|-d|-G|--type|--type-not|--type-add|--replace|--max-depth|--sort|--color|--max-columns= --pre=shell --files:here",
		operands: "text read...", traits: Recursive | Searches,
		modes: []mode{{when: "--files", operands: "list..."}, {when: "-e -f --regexp --file", operands: "read..."}}},
	{names: "sed gsed", flags: "-e|--expression=code -f|--file=script -i|-I|--in-place?suffix -l=", operands: "code read...", language: "sed", traits: abbreviates,
		modes: []mode{
			{when: "-e&-i -e&--in-place --expression&-i --expression&--in-place -f&-i -f&--in-place", operands: "write..."},
			{when: "-i -I --in-place", operands: "code write..."},
			{when: "-e -f --expression --file", operands: "read..."},
		}},
	{names: "awk gawk mawk nawk", flags: "-F|-v|-i|--field-separator|--assign|--include= -f|--file=script -e|--source=code", operands: "code read...", language: "awk",
		modes: []mode{{when: "-i --include", operands: "code write..."}, {when: "-f -e --file --source", operands: "read..."}}},
	{names: "jq gojq jaq", flags: "--arg|--argjson=, --slurpfile|--rawfile=,read --indent|-L= -f|--from-file=read", operands: "text read...",
		modes: []mode{{when: "--args --jsonargs"}, {when: "-f --from-file", operands: "read..."}}},
	{names: "yq", flags: "-o|-p|-I|--output-format|--input-format=", operands: "text path...", modes: []mode{{when: "-i --inplace --in-place", operands: "text write..."}}},
	{names: "sd", operands: "text text write..."},
	{names: "vi vim nvim ex nano pico emacs ed micro hx sudoedit", flags: "-c|--cmd|--eval= -u|-S=read", operands: "read+write..."},
	{names: "view code cursor subl open xdg-open", flags: "-a|-c=", operands: "path..."},
	{names: "man", flags: "-P|--pager=shell"},
}
