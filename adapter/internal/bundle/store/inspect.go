package store

import (
	"cmp"
	"context"
	"time"

	"github.com/regohook/regohook/adapter/internal/bundle/opaconfig"
	"github.com/regohook/regohook/adapter/internal/config"
)

// Report describes what is installed.
type Report struct {
	// Err is a fault in the config or the state, or says why sound bundles do not load together.
	Err error `json:"-"`
	// Notices name what the OPA configuration asks for and regohook does not do.
	Notices   []string `json:"notices,omitempty"`
	Discovery *Status  `json:"discovery,omitempty"`
	Bundles   []Status `json:"bundles"`
}

// Status describes one configured bundle.
type Status struct {
	Name     string `json:"name"`
	Source   string `json:"source"`
	Revision string `json:"revision"`
	// Key is the id of the key that verified it, or "" when it is unsigned or not installed.
	Key string `json:"key,omitempty"`
	Stamp
	History

	// Problem says why it is not in force, and Warning that it is stale or soon expires.
	Problem string `json:"problem,omitempty"`
	Warning string `json:"warning,omitempty"`
}

// Inspect verifies what is installed. It needs no lock, no network, no credentials and no right to write.
func Inspect(ctx context.Context, settings config.Config) Report {
	if !settings.HasBundles() {
		boot, err := opaconfig.Parse(settings)
		return Report{Err: err, Notices: boot.Notices, Bundles: []Status{}}
	}
	installed, err := read(ctx, settings)
	report := Report{Err: err, Notices: installed.effective.Notices, Bundles: []Status{}}
	if installed.discovery != nil {
		report.Discovery = new(installed.status(*installed.discovery))
	}
	for _, each := range installed.bundles {
		report.Bundles = append(report.Bundles, installed.status(each))
	}
	if err == nil && installed.problem() == nil {
		_, report.Err = compile(installed.PolicyOptions(nil), verifiedOf(installed.bundles))
	}
	return report
}

func (i Installed) status(m member) Status {
	freshness := i.freshnessOf(m, time.Now())
	status := Status{Name: m.spec.Name, Source: m.spec.Origin, History: m.record.History, Warning: freshness.Warning}
	if m.verified != nil {
		status.Revision, status.Key, status.Stamp = m.verified.Manifest.Revision, m.verified.Key, m.verified.Stamp
	}
	if err := cmp.Or(i.problemOf(m), freshness.Err); err != nil {
		status.Problem = err.Error()
	}
	return status
}
