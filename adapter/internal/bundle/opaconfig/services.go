package opaconfig

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"sync"

	"github.com/open-policy-agent/opa/v1/logging"
	"github.com/open-policy-agent/opa/v1/plugins/rest"

	"github.com/regohook/regohook/adapter/internal/suggest"
)

type service struct {
	name, url string
	text      json.RawMessage
}

// parseServices takes both of OPA's forms: a mapping by name, and a list.
func (c *Config) parseServices() error {
	if !c.has("services") {
		return nil
	}
	var list []json.RawMessage
	if json.Unmarshal(c.sections["services"], &list) == nil {
		for i, text := range list {
			if err := c.addService("services."+strconv.Itoa(i), "", text); err != nil {
				return err
			}
		}
		return nil
	}
	var byName map[string]json.RawMessage
	if err := decodeStrictly("services", c.sections["services"], &byName); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		if err := c.addService("services."+name, name, byName[name]); err != nil {
			return err
		}
	}
	return nil
}

func (c *Config) addService(path, name string, text json.RawMessage) error {
	var parsed rest.Config
	if err := decodeStrictly(path, text, &parsed); err != nil {
		return err
	}
	if name == "" {
		name = parsed.Name
	}
	if parsed.Credentials.Plugin != nil {
		c.ignore(path, "credentials.plugin names a custom plugin, which only a custom build of OPA has")
	}
	c.services = append(c.services, service{name: name, url: parsed.URL, text: text})
	return nil
}

// CheckService fails for a service that the config does not define.
func (c Config) CheckService(name string) error {
	_, err := c.service(name)
	return err
}

// service finds a service by name. The first is the default one.
func (c Config) service(name string) (service, error) {
	var names []string
	for _, each := range c.services {
		if names = append(names, each.name); name != "" && each.name != name {
			continue
		}
		if each.url == "" {
			return each, fmt.Errorf("services.%s needs a url", each.name)
		}
		return each, nil
	}
	if len(c.services) == 0 {
		return service{}, errors.New("no service is defined: add one under `services`")
	}
	return service{}, fmt.Errorf("no service is named %q: %s", name, suggest.Hint(name, names))
}

// Client returns a new OPA client for a service, or for the default one when the name is empty.
func (c Config) Client(name string) (rest.Client, error) {
	found, err := c.service(name)
	if err != nil {
		return rest.Client{}, err
	}
	text, err := rewriteStrings(found.text, []string{"services", found.name}, c.fillIn)
	if err != nil {
		return rest.Client{}, err
	}
	signingKeys, err := c.signingKeys(text)
	if err != nil {
		return rest.Client{}, err
	}
	return rest.New(text, signingKeys, rest.Name(found.name), rest.Logger(logging.NewNoOpLogger()))
}

// Transport sends requests with a service's TLS settings, headers and credentials,
// for protocols that OPA's own client does not speak.
type Transport struct {
	// Base may be adjusted before the first request.
	Base *http.Transport

	headers map[string]string
	// Some of OPA's plugins renew their token without a lock of their own.
	pluginLock sync.Mutex
	plugin     rest.HTTPAuthPlugin
}

// NewTransport builds the transport of a client's service.
func NewTransport(client rest.Client) (*Transport, error) {
	plugin, err := client.Config().AuthPlugin(nil)
	if err != nil {
		return nil, err
	}
	configured, err := plugin.NewClient(*client.Config())
	if err != nil {
		return nil, err
	}
	base, ok := configured.Transport.(*http.Transport)
	if !ok {
		return nil, fmt.Errorf("the credentials of service %q cannot be used here", client.Service())
	}
	return &Transport{Base: base, plugin: plugin, headers: client.Config().Headers}, nil
}

// RoundTrip leaves alone a request that is already authorised, and one that follows a redirect to another host.
func (t *Transport) RoundTrip(request *http.Request) (*http.Response, error) {
	first := request
	for first.Response != nil {
		first = first.Response.Request
	}
	if request.Header.Get("Authorization") != "" || first.URL.Host != request.URL.Host || first.URL.Scheme != request.URL.Scheme {
		return t.Base.RoundTrip(request)
	}
	request = request.Clone(request.Context())
	for name, value := range t.headers {
		request.Header.Set(name, value)
	}
	t.pluginLock.Lock()
	err := t.plugin.Prepare(request)
	if t.pluginLock.Unlock(); err != nil {
		return nil, err
	}
	return t.Base.RoundTrip(request)
}
