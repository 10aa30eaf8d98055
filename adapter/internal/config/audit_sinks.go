package config

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/regohook/regohook/adapter/internal/suggest"
)

// The defaults of decision_logs.reporting. OPA waits minutes between uploads, in which
// a busy service would fill the log.
const (
	defaultUploadBytes = 32 << 10
	defaultMinDelay    = 5
	defaultMaxDelay    = 10
)

// Sink is what OPA's decision_logs and status sections share.
type Sink struct {
	// Configured is false when the section is absent.
	Configured bool `json:"-"`
	// Service is empty for the first one.
	Service   string `json:"service"`
	Partition string `json:"partition_name"`
	Console   bool   `json:"console"`
	Plugin    string `json:"plugin"`
}

// Sends reports whether a service receives the section's reports. As in OPA, the first service
// stands in for a missing name unless the console is on.
func (s Sink) Sends() bool { return s.Service != "" || s.Configured && !s.Console && s.Plugin == "" }

// DecisionLogs is OPA's decision_logs section. OPA's own parser would bring in its server.
type DecisionLogs struct {
	Sink

	Resource  string `json:"resource"`
	Mask      string `json:"mask_decision"`
	Drop      string `json:"drop_decision"`
	Reporting struct {
		UploadBytes int    `json:"upload_size_limit_bytes"`
		MinDelay    uint32 `json:"min_delay_seconds"`
		MaxDelay    uint32 `json:"max_delay_seconds"`
	} `json:"reporting"`
}

// ParseDecisionLogs reads the section, which may be nil, and fills in its defaults.
func ParseDecisionLogs(section json.RawMessage) (DecisionLogs, error) {
	logs := DecisionLogs{Sink: Sink{Configured: isSet(section)}}
	members, err := sectionMembers("decision_logs", section, "service", "partition_name", "console", "plugin",
		"resource", "mask_decision", "drop_decision", "reporting", "request_context", "nd_builtin_cache")
	if err == nil {
		_, err = sectionMembers("decision_logs.reporting", members["reporting"], "upload_size_limit_bytes",
			"min_delay_seconds", "max_delay_seconds", "trigger",
			"buffer_type", "buffer_size_limit_bytes", "buffer_size_limit_events", "max_decisions_per_second")
	}
	if err == nil {
		err = decodeSink("decision_logs", section, &logs)
	}

	reporting := &logs.Reporting
	if err == nil && reporting.MaxDelay < reporting.MinDelay {
		err = errors.New("decision_logs.reporting.max_delay_seconds must be set, and no less than min_delay_seconds")
	}
	if reporting.MaxDelay == 0 {
		reporting.MinDelay, reporting.MaxDelay = defaultMinDelay, defaultMaxDelay
	}
	reporting.UploadBytes = cmp.Or(max(reporting.UploadBytes, 0), defaultUploadBytes)
	if logs.Resource = cmp.Or(logs.Resource, "/logs"); logs.Partition != "" {
		logs.Resource = "/logs/" + logs.Partition
	}
	logs.Mask, logs.Drop = cmp.Or(logs.Mask, "/system/log/mask"), cmp.Or(logs.Drop, "/system/log/drop")
	return logs, err
}

// Delays bounds the pause between two uploads.
func (d DecisionLogs) Delays() (shortest, longest time.Duration) {
	return time.Duration(max(d.Reporting.MinDelay, 1)) * time.Second, time.Duration(d.Reporting.MaxDelay) * time.Second
}

// ParseStatus reads OPA's status section, which may be nil.
func ParseStatus(section json.RawMessage) (Sink, error) {
	var status struct {
		Sink

		Prometheus bool `json:"prometheus"`
	}
	_, err := sectionMembers("status", section,
		"service", "partition_name", "console", "plugin", "prometheus", "prometheus_config", "trigger")
	if err == nil {
		err = decodeSink("status", section, &status)
	}
	status.Configured = isSet(section) && !status.Prometheus
	return status.Sink, err
}

func isSet(section json.RawMessage) bool {
	return len(section) > len("{}") && string(section) != "null"
}

// sectionMembers refuses an unknown key, since a misspelled mask_decision would leak.
func sectionMembers(name string, section json.RawMessage, known ...string) (map[string]json.RawMessage, error) {
	var members map[string]json.RawMessage
	if section != nil && json.Unmarshal(section, &members) != nil {
		return nil, fmt.Errorf("%s must be keys and values, such as `%s: ...`", name, known[0])
	}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if !slices.Contains(known, key) {
			return nil, fmt.Errorf("unknown key %q: %s", name+"."+key, suggest.Hint(key, known))
		}
	}
	return members, nil
}

func decodeSink[T any](name string, section json.RawMessage, into *T) error {
	if section == nil {
		return nil
	}
	err := json.Unmarshal(section, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		want := map[string]string{"bool": "true or false", "string": "text"}[wrong.Type.Name()]
		return fmt.Errorf("%s.%s must be %s", name, strings.TrimPrefix(wrong.Field, "Sink."), cmp.Or(want, "a whole number"))
	}
	return err
}
