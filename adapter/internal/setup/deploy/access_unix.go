//go:build unix

package deploy

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

func checkAdministrator() error {
	if os.Geteuid() != 0 {
		return errors.New("the managed scope needs root: run this with sudo, or stage the files with --root DIR")
	}
	return nil
}

// CheckPublic fails if some user could not reach the file.
func CheckPublic(path string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	for need := fs.FileMode(0o004); path != filepath.Dir(path); path, need = filepath.Dir(path), 0o001 {
		if info, err := os.Stat(path); err == nil && info.Mode()&need == 0 {
			return fmt.Errorf("%s is closed to other users (mode %04o), whose hooks need it: "+
				"open it with `sudo chmod o+rX`, or install elsewhere", path, info.Mode().Perm())
		}
	}
	return nil
}

func isPublic(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().Perm() == 0o644
}

// giveState hands the state directory to an account, unless that has it already.
func giveState(dir, name string) error {
	account, err := user.Lookup(name)
	if err != nil {
		return err
	}
	uid, uidErr := strconv.Atoi(account.Uid)
	gid, gidErr := strconv.Atoi(account.Gid)
	info, err := os.Stat(dir)
	if err := errors.Join(uidErr, gidErr, err); err != nil || int(info.Sys().(*syscall.Stat_t).Uid) == uid {
		return err
	}
	if entries, _ := os.ReadDir(dir); len(entries) > 0 && !isState(dir) {
		return fmt.Errorf("%s holds other files, so it was not given to %s: set persistence_directory to a folder of its own", dir, name)
	}
	// Through a Root, so that no link that the last owner left leads out of the folder.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return fs.WalkDir(root.FS(), ".", func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, root.Lchown(path, uid, gid))
	})
}

func isState(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "bundles", "index.json"))
	return err == nil || filepath.Base(dir) == "regohook" || filepath.Base(filepath.Dir(dir)) == "regohook"
}
