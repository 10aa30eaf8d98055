// Package packaging makes signing keys, and packs a policy into a signed, standard OPA bundle.
package packaging

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/open-policy-agent/opa/v1/keys"

	"github.com/regohook/regohook/adapter/internal/bundle/fetch"
	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/usertext"
)

// DefaultAlgorithm is OPA's.
const DefaultAlgorithm = "RS256"

const (
	rsaBits     = 3072
	maxKeyBytes = 1 << 20
)

// Algorithms lists OPA's signature algorithms that have a public key.
func Algorithms() []string {
	return []string{"RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512"}
}

func curves() map[string]elliptic.Curve {
	return map[string]elliptic.Curve{"ES256": elliptic.P256(), "ES384": elliptic.P384(), "ES512": elliptic.P521()}
}

// WriteKeyPair makes a pair for one of Algorithms, and returns the public key. It overwrites neither file.
func WriteKeyPair(algorithm, privatePath, publicPath string) (string, error) {
	var key crypto.Signer
	var err error
	if curve, ok := curves()[algorithm]; ok {
		key, err = ecdsa.GenerateKey(curve, rand.Reader)
	} else {
		key, err = rsa.GenerateKey(rand.Reader, rsaBits)
	}
	if err != nil {
		return "", err
	}
	private, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return "", err
	}
	public, err := publicPEM(key)
	if err != nil {
		return "", err
	}
	if err := writeNew(privatePath, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}), 0o600); err != nil {
		return "", err
	}
	if err := writeNew(publicPath, []byte(public), 0o644); err != nil {
		return "", errors.Join(err, os.Remove(privatePath))
	}
	return public, nil
}

func publicPEM(key crypto.Signer) (string, error) {
	public, err := x509.MarshalPKIXPublicKey(key.Public())
	return string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: public})), err
}

func writeNew(path string, content []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and a key is never overwritten: choose another name", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// SigningKey is a private key, with the id and scope that its signatures carry.
type SigningKey struct {
	ID, Scope string

	private string
	public  keys.Config
}

// ReadSigningKey reads a PEM private key. Without an algorithm, the key's type decides.
func ReadSigningKey(path, algorithm string) (*SigningKey, error) {
	text, err := fetch.ReadFile(path, maxKeyBytes)
	if err != nil {
		return nil, fmt.Errorf("read the signing key: %w", err)
	}
	// The private key need not be the file's first block: openssl puts EC parameters before it.
	for block, rest := pem.Decode(usertext.Decode(text)); block != nil; block, rest = pem.Decode(rest) {
		private := string(pem.EncodeToMemory(block))
		parsed, err := bundle.NewSigningConfig(private, DefaultAlgorithm, "").GetPrivateKey()
		if signer, ok := parsed.(crypto.Signer); ok && err == nil {
			key := &SigningKey{private: private}
			if key.public.Algorithm, err = algorithmFor(signer.Public(), algorithm); err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			key.public.Key, err = publicPEM(signer)
			return key, err
		}
	}
	return nil, fmt.Errorf("%s is not an unencrypted PEM private key: `regohook keygen` makes one", path)
}

// Trust accepts what this key signs.
func (k *SigningKey) Trust() opaconfig.Trust {
	if k == nil {
		return opaconfig.Trust{Optional: true}
	}
	return opaconfig.Trust{Keys: map[string]*keys.Config{k.ID: &k.public}, Scope: k.Scope}
}

// ReadPublicKey reads a PEM public key or certificate. Without an algorithm, the key's type decides.
func ReadPublicKey(path, algorithm string) (*keys.Config, error) {
	key, err := opaconfig.PublicKey(keys.Config{Key: path}, func(path string) string { return path })
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	block, _ := pem.Decode([]byte(key.Key))
	public, err := x509.ParsePKIXPublicKey(block.Bytes)
	if err != nil {
		public = new(rsa.PublicKey) // OPA reads the other forms, and reports a bad one
		if certificate, err := x509.ParseCertificate(block.Bytes); err == nil {
			public = certificate.PublicKey
		}
	}
	key.Algorithm, err = algorithmFor(public, algorithm)
	return key, err
}

func algorithmFor(key crypto.PublicKey, chosen string) (string, error) {
	switch key := key.(type) {
	case *rsa.PublicKey:
		if chosen == "" {
			return DefaultAlgorithm, nil
		}
		if curves()[chosen] == nil {
			return chosen, nil
		}
	case *ecdsa.PublicKey:
		for algorithm, curve := range curves() {
			if curve == key.Curve && (chosen == "" || chosen == algorithm) {
				return algorithm, nil
			}
		}
	default:
		return "", errors.New("OPA signs with RSA and ECDSA keys only: `regohook keygen` makes one")
	}
	return "", fmt.Errorf("the key does not suit the algorithm %q: leave the algorithm out", chosen)
}
