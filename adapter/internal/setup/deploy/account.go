package deploy

import (
	"errors"
	"os/exec"
	"os/user"
	"strconv"

	"github.com/regohook/regohook/adapter/internal/config"
	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

// macOS keeps these ids for role accounts.
const firstRoleID, lastRoleID = 450, 499

// ensureAccount creates the service's account, which has no home and cannot log in.
func ensureAccount(machine platform.Machine, out Reporter) error {
	name := config.ServiceAccount()
	if _, err := user.Lookup(name); err == nil {
		return nil
	}
	command := exec.Command("useradd", "--system", "--user-group", "--no-create-home",
		"--home-dir", "/nonexistent", "--shell", "/usr/sbin/nologin", name)
	if machine.OS == platform.MacOS {
		id, err := freeRoleID()
		if err != nil {
			return err
		}
		command = exec.Command("/usr/sbin/sysadminctl", "-addUser", name, "-roleAccount", "-UID", id, "-shell", "/usr/bin/false")
	}
	if err := run(command); err != nil {
		return err
	}
	out.Step("created", "the account "+name)
	return nil
}

func freeRoleID() (string, error) {
	for id := firstRoleID; id <= lastRoleID; id++ {
		if _, err := user.LookupId(strconv.Itoa(id)); err != nil {
			return strconv.Itoa(id), nil
		}
	}
	return "", errors.New("no id is free for a role account: create " + config.ServiceAccount() + " by hand")
}
