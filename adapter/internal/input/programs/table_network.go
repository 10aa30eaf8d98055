package programs

const sshOptions = "-o=setting -F=read -i=list -c|-J|-l= "

// networkPrograms reach other machines. An identity file is "list": using a key does not reveal it.
var networkPrograms = []program{
	{names: "curl", operands: "url...",
		flags: "--url=url -o|--output|-D|--dump-header|-c|--cookie-jar|--trace|--trace-ascii|--stderr=write -O|--remote-name|--remote-name-all:saves --output-dir=savedir " +
			"-T|--upload-file|-K|--config=read -V:inert -E|--cert|--key|--cacert|--capath|--netrc-file=list " +
			"-d|-F|-H|-w|--data|--data-ascii|--data-binary|--data-raw|--data-urlencode|--json|--form|--header|--proxy-header|--url-query|--variable|--write-out=data " +
			"-A|-b|-C|-e|-m|-r|-u|-U|-x|-X|-y|-Y|-z|-Q|--user-agent|--cookie|--continue-at|--referer|--max-time|--range|--user|--proxy|--proxy-user|--noproxy|--request|" +
			"--connect-timeout|--connect-to|--resolve|--retry|--retry-delay|--retry-max-time|--max-redirs|--max-filesize|--limit-rate|--interface|--proto|--proto-redir|" +
			"--form-string|--oauth2-bearer|--aws-sigv4|--unix-socket|--socks5|--socks5-hostname|--ciphers|--tls-max|--mail-from|--mail-rcpt="},
	{names: "wget", operands: "url...", traits: Saves | abbreviates,
		flags: "-O|--output-document=save -P|--directory-prefix=savedir -o|-a|--output-file|--append-output|--save-cookies=write -V:inert " +
			"-i|--input-file|--post-file|--body-file|--load-cookies|--config=read --use-askpass=shell --spider|--quiet|--continue " +
			"-U|-t|-T|-w|-e|-l|-A|-R|-D|--user-agent|--header|--post-data|--body-data|--method|--user|--password|--tries|--timeout|--wait|--referer|--execute|--ca-certificate="},
	{names: "aria2c axel fetch lwp-download", flags: "-o|--out|--output=save -d|--dir=savedir -x|-s|-n=", operands: "url...", traits: Saves},
	{names: "http https xh xhs curlie", flags: "-o|--output=write -a|-A|--auth|--session= -d|--download:saves", operands: "url data...",
		subcommands: []program{{names: "GET POST PUT PATCH DELETE HEAD OPTIONS get post put patch delete", operands: "url data..."}, {names: "*", operands: "url data..."}}},
	{names: "lynx w3m links elinks", operands: "url...", traits: wholeFlags},
	{names: "websocat wscat", flags: "-c=url -H=", operands: "url..."},
	{names: "nc ncat netcat", flags: "-e|-c|--exec|--sh-exec=shell -p|-s|-w|-i|-q|-x|-X= -o=write", operands: "host", modes: []mode{{when: "-l --listen"}}},
	{names: "telnet ftp tftp lftp", flags: "-l|-u|-p|-e|-c=", operands: "host"},
	{names: "socat", operands: "socket...", traits: wholeFlags},
	{names: "ping ping6 traceroute dig nslookup host whois", flags: "-c|-i|-W|-w|-t|-p=", operands: "host"},
	{names: "mail mailx mutt sendmail", flags: "-s|-c|-b|-r= -a|-A=read"},

	{names: "ssh autossh mosh rsh", operands: "host words", traits: Remote | Secure | OpensShell,
		flags: sshOptions + "-p|-b|-B|-D|-e|-I|-L|-m|-O|-P|-Q|-R|-S|-w|-W= -E=write -G|-V:inert"},
	{names: "scp", flags: sshOptions + "-P|-X= -S=shell -r:recursive", operands: "read... target", traits: RemotePaths | Secure},
	{names: "sftp", flags: sshOptions + "-P|-B|-R= -b=read -S|-D=shell", operands: "host", traits: Secure},
	{names: "ssh-copy-id ssh-keyscan", flags: sshOptions + "-p|-t=", operands: "host", traits: Secure},
	{names: "rsync", operands: "read... target", traits: RemotePaths | Secure,
		flags: "-e|--rsh|--rsync-path=shell -r|-a|--recursive|--archive:recursive -n|--dry-run|--list-only:inert " +
			"--del|--delete|--delete-before|--delete-during|--delete-delay|--delete-after|--delete-excluded:prunes " +
			"--files-from|--exclude-from|--include-from=read --password-file=list --log-file=write " +
			"-f|-B|-T|--filter|--exclude|--include|--chmod|--chown|--bwlimit|--port|--timeout|--link-dest|--backup-dir|--suffix|--max-size|--min-size=",
		modes: []mode{{when: "--remove-source-files", operands: "move... target"}}},
	{names: "rclone", flags: "--config|--exclude|--include|--transfers= -n|--dry-run:inert", traits: RemotePaths | Recursive, subcommands: []program{
		{names: "copy copyto", operands: "read target"},
		{names: "sync", operands: "read target", traits: Prunes},
		{names: "move moveto", operands: "move target"},
		{names: "delete purge", operands: "delete"},
		{names: "cat", operands: "read"},
	}},
}
