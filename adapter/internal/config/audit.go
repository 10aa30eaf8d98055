package config

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/regohook/regohook/adapter/internal/suggest"
)

// The bounds of log.max_bytes.
const (
	defaultLogBytes = 256 << 20
	minLogBytes     = 64 << 10
)

// Audit is the part of the regohook section that governs the decision log.
type Audit struct {
	Log Log `yaml:"log"`
}

// Log configures the local decision log. The zero value is the default.
type Log struct {
	Enabled *bool `yaml:"enabled"`
	// Required refuses a call whose decision cannot be logged.
	Required bool `yaml:"required"`
	// Fsync waits for the disk before the answer is given.
	Fsync    bool       `yaml:"fsync"`
	MaxBytes *ByteCount `yaml:"max_bytes"`
	Detail   Detail     `yaml:"detail"`
}

// Detail is how much of an event is logged. Empty means DetailCalls.
type Detail string

// The details, from the least to the most.
const (
	DetailMetadata Detail = "metadata" // who, when, which tool and which rules
	DetailCalls    Detail = "calls"    // also commands and paths
	DetailFull     Detail = "full"     // also prompts, tool output and file contents
)

// Includes reports whether all that other logs is logged.
func (d Detail) Includes(other Detail) bool {
	return d == DetailFull || other == DetailMetadata || other == DetailCalls && d != DetailMetadata
}

// ByteCount is a size in bytes.
type ByteCount int64

// UnmarshalYAML refuses a unit, since MB means two things.
func (b *ByteCount) UnmarshalYAML(node *yaml.Node) error {
	count, err := strconv.ParseInt(node.Value, 0, 64)
	if err != nil {
		return fmt.Errorf("line %d: %q is not a size: give a whole number of bytes, such as 100000000", node.Line, node.Value)
	}
	*b = ByteCount(count)
	return nil
}

// On reports whether decisions are logged.
func (l Log) On() bool { return l.Enabled == nil || *l.Enabled }

// Cap is the size past which the oldest decisions are removed.
func (l Log) Cap() int64 {
	if l.MaxBytes == nil {
		return defaultLogBytes
	}
	return int64(*l.MaxBytes)
}

// Reports is true when the log or the status goes to a service, or discovery may say so.
func (c Config) Reports() bool {
	return c.Has("decision_logs") || c.Has("status") || c.Has("discovery")
}

func (c *Config) finishAudit() error {
	details := []string{string(DetailCalls), string(DetailMetadata), string(DetailFull)}
	switch detail := string(c.Log.Detail); {
	case detail != "" && !slices.Contains(details, detail):
		return fmt.Errorf("regohook.log.detail is %q: %s", detail, suggest.Hint(detail, details))
	case c.Log.Cap() < minLogBytes:
		return fmt.Errorf("regohook.log.max_bytes is %d: give at least %d", c.Log.Cap(), minLogBytes)
	case !c.Log.On() && (c.Log.Required || c.Has("decision_logs")):
		return errors.New("regohook.log.enabled is false, but regohook.log.required and decision_logs need the log: remove one or the other")
	}
	if _, err := ParseDecisionLogs(c.OPA.JSON("decision_logs")); err != nil {
		return err
	}
	_, err := ParseStatus(c.OPA.JSON("status"))
	return err
}
