package upload

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/regohook/regohook/adapter/internal/audit"
	"github.com/regohook/regohook/adapter/internal/bundle/store"
)

func newReport(identity audit.Identity, installed store.Report, log audit.State, uploads bool) audit.Status {
	ok := audit.PluginStatus{State: "OK"}
	made := audit.Status{Labels: identity.Labels, Bundles: map[string]audit.BundleStatus{}, Plugins: map[string]audit.PluginStatus{"status": ok}}
	made.Metrics.Regohook = audit.StatusMetrics{
		Time: time.Now().UTC(), Serials: map[string]int64{}, Log: identity.Log, LastDecision: log.LastDecision.UTC(),
		LastUpload: log.LastUpload.UTC(), Delivered: log.Delivered, Waiting: log.Waiting, Dropped: log.Dropped,
	}
	if uploads {
		made.Plugins["decision_logs"], made.DecisionLogs = ok, &audit.Failure{}
	}
	if log.UploadError != "" {
		made.DecisionLogs = &audit.Failure{Code: "decision_log_error", Message: log.UploadError}
	}

	for _, status := range installed.Bundles {
		made.Bundles[status.Name] = newBundleStatus(status)
		if status.Serial != nil && status.Problem == "" {
			made.Metrics.Regohook.Serials[status.Name] = *status.Serial
		}
		if status.Problem != "" || installed.Err != nil {
			made.Plugins["bundle"] = audit.PluginStatus{State: "NOT_READY"}
		} else if made.Plugins["bundle"].State == "" {
			made.Plugins["bundle"] = ok
		}
	}
	if installed.Discovery != nil {
		made.Discovery = new(newBundleStatus(*installed.Discovery))
	}
	return made
}

func newBundleStatus(status store.Status) audit.BundleStatus {
	made := audit.BundleStatus{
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
