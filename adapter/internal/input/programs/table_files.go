package programs

const (
	recursiveFlags = "-r|-R|--recursive:recursive "
	copyFlags      = "-t|--target-directory=into -S|--suffix= --force --no-target-directory "
)

// filePrograms list, copy, pack and remove files.
var filePrograms = []program{
	{names: "ls dir vdir exa eza lsd", flags: "-I|-w|--ignore= -R|--recursive:recursive", operands: "list...", traits: Here},
	{names: "tree du ncdu dust", flags: "-L|-I|-P|-d|--max-depth|--exclude= -o=write", operands: "list...", traits: Recursive | Here},
	{names: "stat", flags: "-c|-f|--format|--printf=", operands: "list..."},
	{names: "file", flags: "-f|--files-from=read", operands: "list..."},
	{names: "realpath readlink df lsattr getfacl namei mountpoint", operands: "list..."},
	{names: "find gfind bfs", traits: Finds | wholeFlags},
	{names: "fd fdfind", flags: "-e|-t|-d|-E|-S|-j|--extension|--type|--max-depth|--exclude= -x|-X|--exec|--exec-batch=command",
		operands: "text list...", traits: Recursive | Feeds},

	{names: "rm grm srm", flags: recursiveFlags + "--force --dir --verbose --interactive --no-preserve-root --preserve-root --one-file-system",
		operands: "delete...", traits: abbreviates},
	{names: "rmdir unlink", operands: "delete..."},
	{names: "rimraf del-cli trash trash-put", operands: "delete...", traits: Recursive | packaged},
	{names: "shred wipe", flags: "-n|-s|--iterations|--size= --random-source=read", operands: "write...",
		modes: []mode{{when: "-u --remove", operands: "write+delete..."}}},
	{names: "truncate fallocate", flags: "-s|-l|-o|--size|--length|--offset= -r|--reference=list", operands: "write..."},
	{names: "touch", flags: "-d|-t|--date= -r|--reference=list", operands: "write..."},
	{names: "mkdir mkfifo", flags: "-m|--mode=", operands: "write..."},
	{names: "mknod", flags: "-m|--mode=", operands: "write"},
	{names: "cp gcp ditto", flags: copyFlags + "-r|-R|-a|--recursive|--archive:recursive", operands: "read... target", traits: abbreviates,
		modes: []mode{{when: "-t --target-directory", operands: "read..."}, {when: "-s --symbolic-link", operands: "link... target"}}},
	{names: "mv gmv", flags: copyFlags, operands: "move... target", traits: abbreviates,
		modes: []mode{{when: "-t --target-directory", operands: "move..."}}},
	{names: "install", flags: copyFlags + "-m|-o|-g|--mode|--owner|--group= --strip --strip-program=shell", operands: "read... target", traits: abbreviates,
		modes: []mode{{when: "-d --directory", operands: "write..."}, {when: "-t --target-directory", operands: "read..."}}},
	{names: "ln link", flags: copyFlags + "--symbolic", operands: "read... target", traits: abbreviates,
		modes: []mode{
			{when: "-s&-t --symbolic&--target-directory", operands: "link..."},
			{when: "-s --symbolic", operands: "link... target"},
			{when: "-t --target-directory", operands: "read..."},
		}},
	{names: "rename", operands: "text path..."},
	{names: "dd dcfldd", flags: "if=read of=write"},

	{names: "chmod", flags: "-R|--recursive:recursive --reference=list", operands: "text mode...", traits: abbreviates,
		modes: []mode{{when: "--reference -r -w -x -X -s -t", operands: "mode..."}}},
	{names: "chown chgrp chcon chflags", flags: "-R|--recursive:recursive --reference=list --from=", operands: "text mode...", traits: abbreviates,
		modes: []mode{{when: "--reference", operands: "mode..."}}},
	{names: "chattr", flags: "-R:recursive", operands: "text mode...", modes: []mode{{when: "-i -a", operands: "mode..."}}},
	{names: "setfacl", flags: "-R|--recursive:recursive -m|-x|--modify|--remove|--set= -M|-X=read --test:inert", operands: "mode..."},
	{names: "setcap", operands: "text mode..."},

	{names: "tar gtar bsdtar",
		flags: "-f|--file=read -C|--directory=dir -T|-X|--files-from|--exclude-from=read -b|-H|-N|--exclude|--strip-components|--transform|--owner|--group= " +
			"-F|-I|--info-script|--new-volume-script|--use-compress-program|--to-command|--rsh-command=shell " +
			"--checkpoint?text --checkpoint-action=setting --create --append --update --extract --list --remove-files",
		traits: bareFlags | abbreviates | Recursive,
		modes: []mode{
			{when: "--remove-files", flags: "-f|--file=write", operands: "read+delete..."},
			{when: "-c -r -u --create --append --update", flags: "-f|--file=write", operands: "read..."},
			{when: "-O --to-stdout"},
			{when: "-x --extract", flags: "-C|--directory=write"},
		}},
	{names: "zip", flags: recursiveFlags + "-P|-x|-i|-b= -TT|--unzip-command=shell", operands: "write read...",
		modes: []mode{{when: "-m --move", operands: "write read+delete..."}}},
	{names: "unzip", flags: "-d=write -P|-x=", operands: "read"},
	{names: "7z 7za 7zz rar", traits: wholeFlags | Recursive, operands: "read", subcommands: []program{{names: "a u", operands: "write read..."}}},
	{names: "gzip gunzip pigz bzip2 bunzip2 xz unxz lzma zstd unzstd lz4 brotli compress uncompress",
		flags: "-r|--recursive:recursive -S|-T= -o=write", operands: "read+write...", traits: Unpacks,
		modes: []mode{{when: "-c -t -l -k --stdout --test --list --keep", operands: "read..."}}},
	{names: "cpio", flags: "-F|-O=write -I=read -H=", operands: "path..."},

	{names: "openssl", traits: hasSubcommands | wholeFlags,
		flags: "-in|-inkey|-key|-kfile=read -out|-keyout=write -connect=host -k|-K|-iv|-pass|-passin|-passout|-subj|-days|-newkey="},
	{names: "gpg age", flags: "-o|--output=write -r|-u|--recipient|--passphrase|--homedir=", operands: "path..."},
	{names: "sops", operands: "path...", modes: []mode{{when: "-d --decrypt", operands: "read..."}}},
	{names: "ssh-keygen", flags: "-f=write -t|-b|-C|-N|-P|-R|-F|-E|-m=", modes: []mode{{when: "-l -y -e -F", flags: "-f=list"}}},
	{names: "ssh-add", flags: "-t|-E=", operands: "list..."},
}
