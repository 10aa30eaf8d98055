package upload

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/bundle/store"
)

// report is a status report. It decodes into OPA's status.UpdateRequestV1, whose package
// would slow the start of every hook.
type report struct {
	Labels       map[string]string       `json:"labels"`
	Bundles      map[string]bundleStatus `json:"bundles,omitempty"`
	Discovery    *bundleStatus           `json:"discovery,omitempty"`
	DecisionLogs *failure                `json:"decision_logs,omitempty"`
	Plugins      map[string]pluginStatus `json:"plugins,omitempty"`
	Metrics      struct {
		Regohook logMetrics `json:"regohook"`
	} `json:"metrics"`
}

type logMetrics struct {
	LastDecision time.Time `json:"last_decision,omitzero"`
	LastUpload   time.Time `json:"last_upload,omitzero"`
	Waiting      int       `json:"decisions_waiting"`
	Dropped      int       `json:"decisions_dropped"`
}

type failure struct {
	Code     string      `json:"code,omitempty"`
	Message  string      `json:"message,omitempty"`
	HTTPCode json.Number `json:"http_code,omitempty"`
}

type bundleStatus struct {
	failure

	Name           string    `json:"name"`
	ActiveRevision string    `json:"active_revision,omitempty"`
	Type           string    `json:"type,omitempty"`
	Size           int64     `json:"size,omitempty"`
	Activated      time.Time `json:"last_successful_activation"`
	Downloaded     time.Time `json:"last_successful_download"`
	Contacted      time.Time `json:"last_successful_request"`
	Requested      time.Time `json:"last_request"`
}

type pluginStatus struct {
	State string `json:"state"`
}

func newReport(labels map[string]string, installed store.Report, log audit.State, uploads bool) report {
	made := report{Labels: labels, Bundles: map[string]bundleStatus{}, Plugins: map[string]pluginStatus{"status": {"OK"}}}
	made.Metrics.Regohook = logMetrics{log.LastDecision.UTC(), log.LastUpload.UTC(), log.Waiting, log.Dropped}
	if uploads {
		made.Plugins["decision_logs"], made.DecisionLogs = pluginStatus{"OK"}, &failure{}
	}
	if log.UploadError != "" {
		made.DecisionLogs = &failure{Code: "decision_log_error", Message: log.UploadError}
	}

	for _, status := range installed.Bundles {
		made.Bundles[status.Name] = newBundleStatus(status)
		if status.Problem != "" || installed.Err != nil {
			made.Plugins["bundle"] = pluginStatus{"NOT_READY"}
		} else if made.Plugins["bundle"].State == "" {
			made.Plugins["bundle"] = pluginStatus{"OK"}
		}
	}
	if installed.Discovery != nil {
		made.Discovery = new(newBundleStatus(*installed.Discovery))
	}
	return made
}

func newBundleStatus(status store.Status) bundleStatus {
	made := bundleStatus{
		Name: status.Name, Size: int64(status.Size), Activated: status.Activated,
		Downloaded: status.LastDownload, Contacted: status.LastContact, Requested: status.LastRequest,
	}
	if status.Problem == "" {
		made.ActiveRevision, made.Type = status.Revision, "snapshot"
	}
	if made.Message = cmp.Or(status.LastError, status.Problem); made.Message != "" {
		made.Code = "bundle_error"
	}
	if status.HTTPCode != 0 {
		made.HTTPCode = json.Number(strconv.Itoa(status.HTTPCode))
	}
	return made
}
