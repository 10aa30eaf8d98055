package config

import "encoding/json"

// Labels are the file's labels as a policy sees them. A ${VARIABLE} in one stays as it is written,
// since nothing from the environment may select a policy.
func (c Config) Labels() map[string]string {
	var labels map[string]string
	if text := c.OPA.JSON("labels"); text != nil {
		_ = json.Unmarshal(text, &labels) // a label that is not text is left empty
	}
	return labels
}
