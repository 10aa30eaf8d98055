package spool

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"time"
)

const (
	progressFile    = "upload.json"
	progressVersion = 1
	deliveryLock    = "upload.lock"

	deliveryPatience = 30 * time.Second
)

// Progress is how far delivery has come.
type Progress struct {
	Version int    `json:"version"`
	Places  Places `json:"places"`
	// Delivered is when lines were last accepted, and Error why the last attempt failed.
	Delivered time.Time `json:"delivered,omitzero"`
	Error     string    `json:"error,omitempty"`
}

// Progress reads the saved progress. When that is missing or damaged everything is still
// to be delivered: a line may arrive twice, but is never skipped.
func (d Dir) Progress() Progress {
	var progress Progress
	text, err := os.ReadFile(d.path(progressFile))
	if err != nil || json.Unmarshal(text, &progress) != nil || progress.Version != progressVersion || progress.Places == nil {
		return Progress{Version: progressVersion, Places: Places{}}
	}
	maps.DeleteFunc(progress.Places, func(_ string, offset int64) bool { return offset < 0 })
	return progress
}

// LockDelivery waits until no other process delivers, and returns the function that ends this one's turn.
func (d Dir) LockDelivery(ctx context.Context) (unlock func(), err error) {
	if unlock, err = d.lock(ctx, deliveryLock, deliveryPatience); err != nil {
		return nil, fmt.Errorf("lock %s: %w", d.path(deliveryLock), err)
	}
	return unlock, nil
}

// Save stores the progress. The caller holds the delivery lock.
func (d Dir) Save(progress Progress) error {
	text, err := json.Marshal(progress)
	if err != nil {
		return err
	}
	return d.replace(progressFile, text)
}
