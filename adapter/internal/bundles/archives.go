package bundles

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/regohook/regohook/adapter/internal/config"
)

// Archives lists the files of the installed set without reading them. They are named by their
// digests, so a resident process can tell from the list that another set is in force.
func Archives(settings config.Config) []string {
	folder, err := storeOf(settings)
	if err != nil || !settings.HasBundles() {
		return nil
	}
	current, _ := folder.readIndex() // Open reports why
	records := []record{current.Discovery}
	for _, name := range slices.Sorted(maps.Keys(current.Bundles)) {
		records = append(records, current.Bundles[name])
	}
	var paths []string
	for _, entry := range records {
		if entry.Digest != "" {
			paths = append(paths, folder.path(filepath.Base(entry.Digest)+archiveSuffix))
		}
	}
	return paths
}
