package git

import (
	"cmp"
	"errors"
	"maps"
	"slices"
)

// Stranded counts the commits of a revision that no branch, tag or remote branch would hold once
// the refs in gone, given by their full names, are deleted. The revisions in kept hold theirs too.
func (repo *Repository) Stranded(revision string, gone []string, kept ...string) (int, error) {
	tip, err := repo.resolve(revision)
	if err != nil {
		return 0, err
	}
	var holders []id
	for _, revision := range kept {
		c, err := repo.resolve(revision)
		if err != nil || c.name == tip.name {
			return 0, err
		}
		holders = append(holders, c.name)
	}
	refs, err := repo.refs("refs/heads", "refs/tags", "refs/remotes")
	if err != nil {
		return 0, err
	}
	for _, name := range gone {
		delete(refs, name)
	}
	return repo.countOnlyIn([]id{tip.name}, slices.AppendSeq(holders, maps.Values(refs)))
}

// unpushed counts the commits of HEAD, the branches and the stash that no remote branch holds.
func (repo *Repository) unpushed() (int, error) {
	local, err := repo.refs("refs/heads")
	remote, remoteErr := repo.refs("refs/remotes")
	if err = errors.Join(err, remoteErr); err != nil {
		return 0, err
	}
	tips := slices.AppendSeq([]id{repo.ref("HEAD"), repo.ref("refs/stash")}, maps.Values(local))
	return repo.countOnlyIn(slices.DeleteFunc(tips, func(tip id) bool { return tip == "" }), slices.Collect(maps.Values(remote)))
}

// countOnlyIn counts the commits that tips reach and holders do not. It walks back from both, the
// newest first, until only held commits are left. Wrong clocks can make the count too high, never too low.
func (repo *Repository) countOnlyIn(tips, holders []id) (int, error) {
	w := historyWalk{repo: repo, held: map[id]bool{}}
	for _, tip := range tips {
		if slices.Contains(holders, tip) {
			continue
		}
		if err := w.visit(tip, false); err != nil {
			return 0, err
		}
	}
	if len(w.queue) == 0 {
		return 0, nil
	}
	for _, holder := range holders {
		_ = w.visit(holder, true) // one that cannot be read holds nothing
	}
	for slices.ContainsFunc(w.queue, func(c queued) bool { return !w.held[c.name] }) {
		if repo.reader.Late() {
			return 0, errTooLong
		}
		newest := w.queue[len(w.queue)-1]
		w.queue = w.queue[:len(w.queue)-1]
		for _, parent := range newest.parents {
			_ = w.visit(parent, w.held[newest.name]) // a shallow clone lacks the oldest parents
		}
	}
	count := 0
	for _, held := range w.held {
		if !held {
			count++
		}
	}
	return count, nil
}

type historyWalk struct {
	repo *Repository
	// held has every commit that was seen, and says whether a holder reaches it.
	held map[id]bool
	// queue is in order of rank.
	queue []queued
}

type queued struct {
	commit
	// rank puts newer commits last, and held ones after others of the same second.
	rank int
}

func (w *historyWalk) visit(name id, held bool) error {
	if was, seen := w.held[name]; was || seen && !held {
		return nil
	}
	c, err := w.repo.commit(name)
	if err != nil {
		return err
	}
	next := queued{c, 2 * c.time}
	if w.held[c.name] = held; held {
		next.rank++
	}
	i, _ := slices.BinarySearchFunc(w.queue, next, func(a, b queued) int { return cmp.Compare(a.rank, b.rank) })
	w.queue = slices.Insert(w.queue, i, next)
	return nil
}
