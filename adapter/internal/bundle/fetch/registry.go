package fetch

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/errcode"

	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
)

const (
	maxManifestBytes = 4 << 20
	// maxManifests bounds the search through image indexes.
	maxManifests = 16
)

// fromRegistry pulls as OPA does: the host is the service's, the bundle is the first gzipped
// layer, and that layer's digest serves as the ETag.
func (t transfer) fromRegistry(ctx context.Context) (_ Response, err error) {
	defer func() {
		if refusal, ok := errors.AsType[*errcode.ErrorResponse](err); ok {
			err = StatusError{refusal.StatusCode}
		} else if errors.Is(err, auth.ErrBasicCredentialNotFound) {
			err = StatusError{http.StatusUnauthorized}
		}
	}()
	repository, err := remote.NewRepository(t.Bundle.Resource)
	if err != nil {
		return Response{}, fmt.Errorf("the resource must be REGISTRY/REPOSITORY:TAG: %w", err)
	}
	address, err := url.Parse(t.client.Config().URL)
	if err != nil {
		return Response{}, err
	}
	transport, err := opaconfig.NewTransport(t.client)
	if err != nil {
		return Response{}, err
	}
	defer transport.Base.CloseIdleConnections()
	repository.Reference.Registry, repository.PlainHTTP = address.Host, address.Scheme == "http"
	repository.Client = &auth.Client{Client: &http.Client{Transport: transport}, Cache: auth.NewCache()}

	layer, err := t.findLayer(ctx, repository)
	if err != nil || layer.Digest.String() == t.ETag {
		return Response{ETag: t.ETag}, err
	}
	blob, err := repository.Fetch(ctx, layer)
	if err != nil {
		return Response{}, err
	}
	defer blob.Close()
	checked := content.NewVerifyReader(blob, layer)
	archive, err := t.read(checked, layer.Size)
	if err == nil {
		err = checked.Verify()
	}
	return Response{Archive: archive, ETag: layer.Digest.String()}, err
}

func (t transfer) findLayer(ctx context.Context, repository *remote.Repository) (ocispec.Descriptor, error) {
	ctx, cancel := context.WithTimeout(ctx, 3*t.patience)
	defer cancel()
	queue := []string{repository.Reference.ReferenceOrDefault()}
	for i := 0; i < len(queue) && i < maxManifests; i++ {
		found, err := fetchManifest(ctx, repository, queue[i])
		if err != nil {
			return ocispec.Descriptor{}, err
		}
		for _, layer := range found.Layers {
			if layer.MediaType == ocispec.MediaTypeImageLayerGzip {
				return layer, nil
			}
		}
		for _, inner := range found.Manifests {
			queue = append(queue, inner.Digest.String())
		}
	}
	return ocispec.Descriptor{}, fmt.Errorf("the image has no bundle: push the archive as a layer of type %s", ocispec.MediaTypeImageLayerGzip)
}

// manifest is an image's manifest, or an index of them.
type manifest struct{ Layers, Manifests []ocispec.Descriptor }

// fetchManifest asks by tag or digest, and so takes any content type: some registries say application/json.
func fetchManifest(ctx context.Context, repository *remote.Repository, reference string) (found manifest, _ error) {
	described, body, err := repository.FetchReference(ctx, reference)
	if err != nil {
		return found, err
	}
	defer body.Close()
	if described.Size > maxManifestBytes {
		return found, fmt.Errorf("the image's manifest is over the limit of %d MiB", maxManifestBytes>>20)
	}
	text, err := content.ReadAll(body, described)
	if err == nil {
		err = json.Unmarshal(text, &found)
	}
	if err != nil {
		return found, fmt.Errorf("read the image's manifest: %w", err)
	}
	return found, nil
}
