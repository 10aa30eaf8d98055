// Package address reads URLs as leniently as the clients that fetch them.
//
// net/url refuses much that curl and browsers accept, and a refused URL would have no host to judge.
package address

import (
	"encoding/binary"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
)

// HasScheme reports whether text starts as in "https://".
func HasScheme(text string) bool {
	scheme, _, found := strings.Cut(text, "://")
	return found && scheme != "" && strings.Trim(strings.ToLower(scheme), "abcdefghijklmnopqrstuvwxyz0123456789+-.") == ""
}

// Parse splits an address, which has the given scheme unless it names its own.
// The result holds no user name or password.
func Parse(text, scheme string) facts.URL {
	rest := strings.TrimSpace(text)
	if HasScheme(rest) {
		scheme, rest, _ = strings.Cut(rest, "://")
		scheme = strings.ToLower(scheme)
	}
	if scheme != "file" {
		rest = strings.TrimLeft(rest, "/")
	}
	authority, tail := rest, ""
	if end := strings.IndexAny(rest, "/?#"); end >= 0 {
		authority, tail = rest[:end], rest[end:]
	}
	authority = authority[strings.LastIndexByte(authority, '@')+1:]
	path := tail
	if end := strings.IndexAny(tail, "?#"); end >= 0 {
		path = tail[:end]
	}
	return facts.URL{
		URL:     scheme + "://" + authority + tail,
		Scheme:  scheme,
		Host:    hostName(authority),
		Path:    unescape(path),
		Command: facts.NoCommand,
	}
}

// ParseWeb is Parse with a browser's repairs: tabs and line ends vanish, a backslash is a slash,
// and the slashes after http: are optional.
func ParseWeb(text string) facts.URL {
	text = strings.NewReplacer("\t", "", "\n", "", "\r", "", `\`, "/").Replace(strings.TrimSpace(text))
	if scheme, rest, _ := strings.Cut(text, ":"); strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https") {
		text = scheme + "://" + rest
	}
	return Parse(text, "https")
}

// WithoutCredentials drops the user name and password of a URL. Other text is left alone.
func WithoutCredentials(text string) string {
	if !HasScheme(text) {
		return text
	}
	return Parse(text, "").URL
}

func hostName(authority string) string {
	host, _, _ := strings.Cut(authority, ":")
	if bracketed, ok := strings.CutPrefix(authority, "["); ok {
		host, _, _ = strings.Cut(bracketed, "]")
	}
	host = strings.TrimSuffix(strings.ToLower(strings.Map(narrow, unescape(host))), ".")
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Unmap().String()
	}
	if ip, ok := numericHost(host); ok {
		return ip.String()
	}
	return host
}

// narrow maps the full-width letters and dots that clients accept in a host to ASCII.
func narrow(r rune) rune {
	switch {
	case r == '。' || r == '｡':
		return '.'
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	}
	return r
}

// numericHost reads the short, octal and hexadecimal spellings of an IPv4 address, such as 0x7f.1.
func numericHost(host string) (netip.Addr, bool) {
	parts := strings.SplitN(host, ".", 4)
	var total uint64
	for i, part := range parts {
		bits, shift := 8, 24-8*i
		if i == len(parts)-1 {
			bits, shift = 32-8*i, 0
		}
		number, err := strconv.ParseUint(part, 0, bits)
		if err != nil {
			return netip.Addr{}, false
		}
		total |= number << shift
	}
	return netip.AddrFromSlice(binary.BigEndian.AppendUint64(nil, total)[4:])
}

func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return strings.ToValidUTF8(plain, "\ufffd")
	}
	return text
}
