//go:build unix

package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

const (
	maxLinks = 40
	// unmappedID stands for every account that a user namespace does not map, root included.
	unmappedID = 65534
)

// inspector checks that only an administrator can alter a path.
type inspector struct {
	// trustService accepts the service account as an owner, beside root.
	trustService bool

	serviceID string
	links     int
}

// path checks every step from the root to the path, as the kernel takes them.
func (i *inspector) path(path string) error {
	_, err := i.follow("/", path)
	return err
}

// tree is path for a folder and for all that it holds.
func (i *inspector) tree(path string) error {
	i.links = 0
	return i.descend("/", path, map[string]bool{})
}

func (i *inspector) descend(dir, name string, seen map[string]bool) error {
	path, err := i.follow(dir, name)
	if err != nil || path == "" || seen[path] {
		return err
	}
	seen[path] = true
	entries, _ := os.ReadDir(path) // what cannot be listed cannot be loaded either
	for _, entry := range entries {
		i.links = 0
		if err := i.descend(path, entry.Name(), seen); err != nil {
			return err
		}
	}
	return nil
}

// follow returns the real path of name in dir, or "" if there is nothing there that this user can reach.
func (i *inspector) follow(dir, name string) (string, error) {
	if filepath.IsAbs(name) {
		dir = "/"
	}
	// Anyone may add to a sticky folder, such as /tmp, but not replace what root has put there.
	var sticky error
	for steps := strings.Split(name, "/"); len(steps) > 0; steps = steps[1:] {
		next := filepath.Join(dir, steps[0])
		info, err := os.Lstat(next)
		if absent(err) || errors.Is(err, fs.ErrPermission) {
			return "", sticky
		}
		if err == nil {
			err = i.checkOwner(next, info)
		}
		if err != nil {
			return "", err
		}
		if info.Mode()&fs.ModeSymlink == 0 {
			if dir, sticky = next, checkMode(next, info); sticky != nil && info.Mode()&fs.ModeSticky == 0 {
				break
			}
			continue
		}
		target, err := os.Readlink(next)
		if i.links++; err != nil || i.links > maxLinks {
			return "", fmt.Errorf("cannot follow the link %s", next)
		}
		if filepath.IsAbs(target) {
			dir = "/"
		}
		steps = append(strings.Split("/"+target, "/"), steps[1:]...)
	}
	return dir, sticky
}

func (i *inspector) checkOwner(path string, info fs.FileInfo) error {
	owner := info.Sys().(*syscall.Stat_t).Uid
	if owner == 0 || i.trustService && i.isService(owner) || owner == unmappedID && inUserNamespace() {
		return nil
	}
	return fmt.Errorf("%s belongs to an ordinary user (uid %d), who could have altered it: "+
		"check what it holds, then run `sudo chown root` on it", path, owner)
}

func checkMode(path string, info fs.FileInfo) error {
	if mode := info.Mode().Perm(); mode&0o002 != 0 || mode&0o020 != 0 && info.Sys().(*syscall.Stat_t).Gid != 0 {
		return fmt.Errorf("%s can be written by ordinary users (mode %04o), who could have altered it: "+
			"check what it holds, then run `sudo chmod go-w` on it", path, mode)
	}
	return nil
}

func (i *inspector) isService(owner uint32) bool {
	if i.serviceID == "" {
		if account, err := user.Lookup(ServiceAccount()); err == nil {
			i.serviceID = account.Uid
		}
	}
	return i.serviceID == strconv.FormatUint(uint64(owner), 10)
}

func inUserNamespace() bool {
	mapping, err := os.ReadFile("/proc/self/uid_map")
	return err == nil && strings.Join(strings.Fields(string(mapping)), " ") != "0 0 4294967295"
}

// ownedByProcess goes by the nearest folder that exists, whose owner is the one to create the rest.
func ownedByProcess(path string) bool {
	info, err := os.Stat(path)
	if absent(err) && filepath.IsAbs(path) {
		return ownedByProcess(filepath.Dir(path))
	}
	return err == nil && int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid()
}

func becomeOwner(path string) error {
	info, err := os.Stat(path)
	if absent(err) || os.Geteuid() != 0 {
		return nil
	} else if err != nil {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return nil
	}
	return errors.Join(syscall.Setgroups(nil), syscall.Setgid(int(owner.Gid)), syscall.Setuid(int(owner.Uid)))
}
