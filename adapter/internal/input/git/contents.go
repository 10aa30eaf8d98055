package git

// CommittedText returns a file as HEAD has it, or "" if HEAD lacks it or cannot be read.
func (repo *Repository) CommittedText(abs string) string {
	name, inside := repo.Name(abs)
	committed, err := repo.inHead(name)
	if !inside || err != nil || committed.object == "" || committed.isDir {
		return ""
	}
	text, _ := repo.object(committed.object)
	return text
}

// IndexBytes returns the size of the index, which tells what Status would cost.
func (repo *Repository) IndexBytes() int64 {
	info, err := repo.reader.disk.Stat(repo.gitDir + "/index")
	if err != nil {
		return 0
	}
	return info.Size()
}
