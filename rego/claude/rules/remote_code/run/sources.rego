package claude.rules.remote_code.run

# sources is the set of programs whose output this topic answers for, when it is run.
sources := _downloaders | _decoders

_downloaders := {
	"aria2c", "curl", "dig", "fetch", "ftp", "gsutil", "http", "https", "invoke-restmethod", "invoke-webrequest",
	"irm", "iwr", "lwp-request", "lynx", "nc", "ncat", "netcat", "new-object", "rsync", "scp", "sftp", "socat",
	"ssh", "start-bitstransfer", "telnet", "tftp", "wget", "wget2", "xh",
}

_decoders := {
	"base32", "base64", "basenc", "certutil", "openssl", "rev", "uudecode", "xxd",
}

_inline_download := concat("|", [
	`urlopen\(|requests\.get\(|httpx\.get\(|\bfetch\(|https?\.get\(`,
	`Net::HTTP|URI\.open|open-uri|LWP::|HTTP::Tiny|file_get_contents\(.https?:`,
])

_inline_decode := concat("|", [
	`(?i)b(16|32|64|85)decode|decode64|decode_base64|base64_decode|\batob\(|fromhex\(|unhexlify`,
	`codecs\.decode|zlib\.decompress|marshal\.loads|Buffer\.from\([^)]*(base64|hex)`,
])
