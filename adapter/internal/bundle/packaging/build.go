package packaging

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/regohook/regohook/adapter/internal/bundle/store"
	"github.com/regohook/regohook/adapter/internal/engine/policy"
)

// Options say how to stamp and sign a bundle. What they leave out comes from the policy's
// .manifest; failing that, the revision is a digest of the content and the serial is the time.
type Options struct {
	Revision string
	store.Stamp

	// Key is nil for an unsigned bundle.
	Key *SigningKey
}

// Build packs what a decision would load from the directory, so no tests and no fixtures.
func Build(dir string, options Options, now time.Time) ([]byte, error) {
	source, err := policy.ReadFS("", os.DirFS(dir))
	if err != nil {
		return nil, err
	}
	if len(source.Modules) == 0 && len(source.Data) == 0 {
		return nil, fmt.Errorf("%s holds no policy and no data", dir)
	}
	packed := bundle.Bundle{Manifest: source.Manifest, Data: map[string]any{}}
	maps.Copy(packed.Data, source.Data)
	for _, module := range source.Modules {
		// OPA would pass over a file whose extension is in capitals.
		name := "/" + strings.TrimSuffix(module.Path, path.Ext(module.Path)) + bundle.RegoExt
		packed.Modules = append(packed.Modules, bundle.ModuleFile{Path: name, URL: name, Raw: []byte(module.Text)})
	}
	if err := stamp(&packed, options, now); err != nil {
		return nil, err
	}
	if options.Key != nil {
		if err := options.Key.sign(&packed); err != nil {
			return nil, fmt.Errorf("sign: %w", err)
		}
	}
	var archive bytes.Buffer
	err = bundle.Write(&archive, packed)
	return archive.Bytes(), err
}

func stamp(packed *bundle.Bundle, options Options, now time.Time) error {
	manifest := &packed.Manifest
	given, err := store.ReadStamp(*manifest)
	if err != nil {
		return err
	}
	content, err := json.Marshal([]any{packed.Modules, packed.Data})
	if err != nil {
		return err
	}
	manifest.Revision = cmp.Or(options.Revision, manifest.Revision, fmt.Sprintf("%.6x", sha256.Sum256(content)))
	manifest.SetRegoVersion(packed.RegoVersion(ast.DefaultRegoVersion))
	if manifest.Metadata == nil {
		manifest.Metadata = map[string]any{}
	}
	manifest.Metadata[store.StampKey] = store.Stamp{
		Serial: cmp.Or(options.Serial, given.Serial, new(now.Unix())), Expires: cmp.Or(options.Expires, given.Expires),
	}
	return nil
}

func (k *SigningKey) sign(packed *bundle.Bundle) error {
	signing := bundle.NewSigningConfig(k.private, k.public.Algorithm, "")
	if k.Scope != "" {
		// OPA takes claims from a file only.
		claims, err := os.CreateTemp("", "regohook-claims-")
		if err != nil {
			return err
		}
		defer os.Remove(claims.Name())
		err = json.NewEncoder(claims).Encode(map[string]string{"scope": k.Scope, "keyid": k.ID})
		if err = errors.Join(err, claims.Close()); err != nil {
			return err
		}
		signing.ClaimsPath = claims.Name()
	}
	return packed.GenerateSignature(signing, k.ID, true)
}
