package git

import (
	"maps"
	"path"
	"slices"
	"strconv"
)

// maxIncomingTrees bounds the folders that are compared between HEAD and another commit.
const maxIncomingTrees = 32

// IgnoredInTheWay returns the ignored files that a checkout of a revision, or a merge of it, would
// replace. Git refuses to replace an untracked file, but takes an ignored one to be worthless.
// It looks only into the folders that differ from HEAD's, the shallowest first.
func (repo *Repository) IgnoredInTheWay(revision string, merges bool) (items []Item) {
	head, headErr := repo.resolve("HEAD")
	incoming, err := repo.resolve(revision)
	if headErr != nil || err != nil {
		return nil
	}
	type folder struct {
		name         string
		ours, theirs id
	}
	queue := []folder{{"", head.tree, incoming.tree}}
	for i := 0; i < len(queue) && i < maxIncomingTrees; i++ {
		ours, _ := repo.tree(queue[i].ours) // what cannot be read is not found
		theirs, _ := repo.tree(queue[i].theirs)
		for _, base := range slices.Sorted(maps.Keys(theirs)) {
			entry := theirs[base]
			if entry == ours[base] || !entry.isDir && ours[base].object != "" {
				continue
			}
			name := path.Join(queue[i].name, base)
			switch info, err := repo.reader.disk.Lstat(repo.abs(name)); {
			case err != nil:
			case entry.isDir && info.IsDir():
				queue = append(queue, folder{name, ours[base].object, entry.object})
			case info.Mode().IsRegular() && repo.Ignored(repo.abs(name), false) && !repo.hashesTo(repo.abs(name), entry.object) &&
				(!merges || repo.isNewSinceFork(revision, name, incoming.name, head.name)):
				items = append(items, Item{Path: repo.abs(name), State: Ignored, Root: repo.Root})
			}
		}
	}
	return items
}

// isNewSinceFork tells a file that a branch has added from one that HEAD has stopped tracking, which a merge leaves alone.
func (repo *Repository) isNewSinceFork(revision, name string, tip, head id) bool {
	own, err := repo.countOnlyIn([]id{tip}, []id{head})
	held, _ := repo.Holds(revision+"~"+strconv.Itoa(own), repo.abs(name))
	return err == nil && !held
}
