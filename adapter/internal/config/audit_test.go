package config

import (
	"strings"
	"testing"
)

func TestMistakesInTheLogSettingsNameTheFix(t *testing.T) {
	for text, want := range map[string]string{
		"regohook: {log: {max_bytes: 100}}":                              "give at least 65536",
		"regohook: {log: {max_bytes: 100MB}}":                            "a whole number of bytes",
		"regohook: {log: {enabled: false, required: true}}":              "remove one or the other",
		"regohook: {log: {enabled: false}}\ndecision_logs: {service: a}": "remove one or the other",
		"decision_logs: {mask_decisions: /a}":                            `"mask_decision"`,
		"decision_logs: true":                                            "decision_logs must be keys and values",
		"decision_logs: {console: 'on'}":                                 "decision_logs.console must be true or false",
		"decision_logs: {reporting: {max_delay_seconds: 5m}}":            "decision_logs.reporting.max_delay_seconds must be a whole number",
		"decision_logs: {reporting: {min_delay_seconds: 5}}":             "max_delay_seconds must be set",
		"status: {servce: a}":                                            "status.servce",
	} {
		if _, err := Parse("/config.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
