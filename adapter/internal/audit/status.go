package audit

import (
	"encoding/json"
	"time"
)

// Status is a status report, which is also a machine's heartbeat. It decodes into OPA's
// status.UpdateRequestV1, whose package would slow the start of every hook.
type Status struct {
	Labels       map[string]string       `json:"labels"`
	Bundles      map[string]BundleStatus `json:"bundles,omitempty"`
	Discovery    *BundleStatus           `json:"discovery,omitempty"`
	DecisionLogs *Failure                `json:"decision_logs,omitempty"`
	Plugins      map[string]PluginStatus `json:"plugins,omitempty"`
	Metrics      struct {
		Regohook StatusMetrics `json:"regohook"`
	} `json:"metrics"`
}

// StatusMetrics is what regohook adds to OPA's report.
type StatusMetrics struct {
	// Time is when the report was made, which OPA's format does not say.
	Time time.Time `json:"time,omitzero"`
	// Serials gives the serial of each bundle in force that has one.
	Serials map[string]int64 `json:"serials,omitempty"`
	// Log is as in Custom. The fields below are about that log.
	Log          string    `json:"log,omitempty"`
	LastDecision time.Time `json:"last_decision,omitzero"`
	LastUpload   time.Time `json:"last_upload,omitzero"`
	// Delivered is the sequence number up to which no event is waiting for upload.
	Delivered int `json:"delivered_sequence,omitempty"`
	Waiting   int `json:"decisions_waiting"`
	Dropped   int `json:"decisions_dropped"`
}

// Failure is OPA's form for what went wrong. It is empty when nothing did.
type Failure struct {
	Code     string      `json:"code,omitempty"`
	Message  string      `json:"message,omitempty"`
	HTTPCode json.Number `json:"http_code,omitempty"`
}

// BundleStatus is how one bundle stands.
type BundleStatus struct {
	Failure

	Name           string    `json:"name"`
	ActiveRevision string    `json:"active_revision,omitempty"`
	Type           string    `json:"type,omitempty"`
	Size           int64     `json:"size,omitempty"`
	Activated      time.Time `json:"last_successful_activation"`
	Downloaded     time.Time `json:"last_successful_download"`
	Contacted      time.Time `json:"last_successful_request"`
	Requested      time.Time `json:"last_request"`
}

// PluginStatus is OK or NOT_READY.
type PluginStatus struct {
	State string `json:"state"`
}
