package deploy

import (
	"cmp"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/url"
	"strings"

	"github.com/regohook/regohook/adapter/internal/bundle/packaging"
	"github.com/regohook/regohook/adapter/internal/config"
)

// The names that an enrolment gives its entries in the config.
const (
	bundleName    = "org"
	bundleService = "policy"
	logService    = "logs"
)

// Enrolment is the part of a config that the command line can give.
type Enrolment struct {
	BundleURL, LogURL string
	// PublicKey is the path of the key that bundles are signed for; KeyScope the scope they must claim.
	PublicKey, KeyScope string
	Mode                config.Mode
}

// given reports whether there is anything to write.
func (e Enrolment) given() bool { return e != Enrolment{} }

func (e Enrolment) edits(file *configFile) error {
	if e.BundleURL != "" {
		origin, resource, err := splitURL("--bundle-url", e.BundleURL)
		if err != nil {
			return err
		}
		if resource == "" {
			return badRequestf("--bundle-url must name the bundle itself, as in %s/bundles/org.tar.gz", origin)
		}
		file.set(origin, "services", bundleService, "url")
		file.set(bundleService, "bundles", bundleName, "service")
		file.set(resource, "bundles", bundleName, "resource")
	}
	if e.PublicKey != "" {
		text, algorithm, err := readPublicKey(e.PublicKey)
		if err != nil {
			return fmt.Errorf("--public-key: %w", err)
		}
		file.set(algorithm, "keys", bundleName, "algorithm")
		file.set(text, "keys", bundleName, "key")
		file.set(bundleName, "bundles", bundleName, "signing", "keyid")
	}
	if e.KeyScope != "" {
		file.set(e.KeyScope, "bundles", bundleName, "signing", "scope")
	}
	if e.LogURL != "" {
		origin, resource, err := splitURL("--log-url", e.LogURL)
		if err != nil {
			return err
		}
		file.set(origin, "services", logService, "url")
		file.set(logService, "decision_logs", "service")
		file.set("/"+cmp.Or(resource, "logs"), "decision_logs", "resource")
		if !file.has("status") {
			file.set(logService, "status", "service")
		}
	}
	if e.Mode != "" {
		file.set(string(e.Mode), "regohook", "mode")
	}
	return e.checkWhole(file)
}

// checkWhole lets one flag change an earlier enrolment, and refuses half of a new one.
func (e Enrolment) checkWhole(file *configFile) error {
	switch {
	case e.BundleURL == "" && e.PublicKey == "" && e.KeyScope == "":
	case !file.has("bundles", bundleName, "service"):
		return badRequestf("the key has no bundle to verify: add --bundle-url")
	case !file.has("bundles", bundleName, "signing", "keyid") && !file.has("regohook", "allow_unsigned"):
		return badRequestf("a downloaded bundle must be signed: add --public-key, with the public half of the pair from `regohook keygen`")
	}
	return nil
}

func splitURL(flag, address string) (origin, resource string, err error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	switch {
	case err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https":
		return "", "", badRequestf("%s must be an https:// or http:// URL: for any other source, write a config and name it with --config", flag)
	case parsed.User != nil:
		return "", "", badRequestf("%s holds a password, which every user could read: give the service credentials in a config instead", flag)
	}
	return parsed.Scheme + "://" + parsed.Host, strings.TrimPrefix(parsed.RequestURI(), "/"), nil
}

// readPublicKey returns the key alone, whatever else the file holds, and its usual algorithm.
func readPublicKey(path string) (text, algorithm string, err error) {
	key, err := packaging.ReadPublicKey(path, "")
	if err != nil {
		return "", "", err
	}
	block, _ := pem.Decode([]byte(key.Key))
	// A staged install verifies no bundle, so nothing else would notice.
	if _, err := x509.ParsePKIXPublicKey(block.Bytes); err != nil && block.Type == "PUBLIC KEY" {
		return "", "", fmt.Errorf("the key in %s is damaged: copy it again", path)
	}
	return string(pem.EncodeToMemory(block)), key.Algorithm, nil
}
