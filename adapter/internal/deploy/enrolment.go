package deploy

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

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

// Given reports whether there is anything to write.
func (e Enrolment) Given() bool { return e != Enrolment{} }

func (e Enrolment) edits(file *configFile) error {
	if e.BundleURL != "" {
		origin, resource, err := splitURL("--bundle-url", e.BundleURL)
		if err != nil {
			return err
		}
		if resource == "" {
			return fmt.Errorf("--bundle-url must name the bundle itself, as in %s/bundles/org.tar.gz", origin)
		}
		file.set(origin, "services", bundleService, "url")
		file.set(bundleService, "bundles", bundleName, "service")
		file.set(resource, "bundles", bundleName, "resource")
	}
	if e.PublicKey != "" {
		text, algorithm, err := readPublicKey(e.PublicKey)
		if err != nil {
			return fmt.Errorf("--public-key %s: %w", e.PublicKey, err)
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
		return errors.New("the key has no bundle to verify: add --bundle-url")
	case !file.has("bundles", bundleName, "signing", "keyid") && !file.has("regohook", "allow_unsigned"):
		return errors.New("a downloaded bundle must be signed: add --public-key, with the public half of the pair from `regohook keygen`")
	}
	return nil
}

func splitURL(flag, address string) (origin, resource string, err error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	switch {
	case err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https":
		return "", "", fmt.Errorf("%s must be an https:// or http:// URL: for any other source, write a config and name it with --config", flag)
	case parsed.User != nil:
		return "", "", fmt.Errorf("%s holds a password, which every user could read: give the service credentials in a config instead", flag)
	}
	return parsed.Scheme + "://" + parsed.Host, strings.TrimPrefix(parsed.RequestURI(), "/"), nil
}

// readPublicKey returns the key alone, whatever else the file holds, and its usual algorithm.
func readPublicKey(path string) (text, algorithm string, err error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", "", err
	}
	block, _ := pem.Decode([]byte(strings.TrimPrefix(string(content), "\uFEFF")))
	if block == nil {
		return "", "", errors.New("not a PEM file: it must start with -----BEGIN PUBLIC KEY-----")
	}
	if strings.Contains(block.Type, "PRIVATE") {
		return "", "", errors.New("this is the private key, which must stay where bundles are signed: give the public one")
	}
	key, err := x509.ParsePKIXPublicKey(block.Bytes)
	if err != nil {
		return "", "", fmt.Errorf("it must start with -----BEGIN PUBLIC KEY-----: %w", err)
	}
	switch key := key.(type) {
	case *rsa.PublicKey:
		algorithm = "RS256"
	case *ecdsa.PublicKey:
		algorithm = map[int]string{256: "ES256", 384: "ES384", 521: "ES512"}[key.Params().BitSize]
	}
	if algorithm == "" {
		return "", "", errors.New("OPA verifies bundles with RSA and ECDSA keys only: make a pair with `regohook keygen`")
	}
	return string(pem.EncodeToMemory(block)), algorithm, nil
}
