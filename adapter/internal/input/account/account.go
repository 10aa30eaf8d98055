// Package account asks the system who an account is. It never asks the environment, which the
// account's own settings can change.
package account

import (
	"context"
	"os"
	"os/exec"
	"os/user"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

// patience bounds the wait for a directory such as LDAP.
const patience = time.Second

// Account is a user of this machine. What has no name goes by its number.
type Account struct {
	// UID is -1 on Windows.
	UID        int
	Name, Home string
	Groups     []string
}

// Current is the account of this process, with the groups that the process has.
func Current() Account {
	if runtime.GOOS == "windows" {
		return onWindows()
	}
	groups, _ := os.Getgroups() // the primary group is still known
	return describe(os.Getuid(), append(groups, os.Getgid()))
}

// Of is another account, without its groups.
func Of(uid int) Account { return describe(uid, nil) }

func describe(uid int, groups []int) Account {
	const homeField = 5
	found := Account{UID: uid, Name: strconv.Itoa(uid)}
	if fields := lookUp("passwd", []int{uid})[uid]; len(fields) > homeField {
		found.Name, found.Home = fields[0], fields[homeField]
	}
	named := lookUp("group", groups)
	for _, gid := range groups {
		found.Groups = append(found.Groups, append(named[gid], strconv.Itoa(gid))[0])
	}
	slices.Sort(found.Groups)
	found.Groups = slices.Compact(found.Groups)
	return found
}

// lookUp returns the fields of the entries with these numbers, in the "passwd" or "group" database.
// Package os/user would do, but without cgo it knows only the files, and then falls back on $USER.
func lookUp(database string, numbers []int) map[int][]string {
	if runtime.GOOS == "darwin" {
		return onMacOS(database, numbers)
	}
	text, _ := os.ReadFile("/etc/" + database)
	entries := parse(text, numbers)
	arguments := []string{database}
	for _, number := range numbers {
		if entries[number] == nil {
			arguments = append(arguments, strconv.Itoa(number))
		}
	}
	if len(arguments) == 1 {
		return entries
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	getent := exec.CommandContext(ctx, "/usr/bin/getent", arguments...)
	getent.Env = []string{}
	more, _ := getent.Output() // it fails if one is unknown, and still prints the others
	return parse(slices.Concat(text, []byte("\n"), more), numbers)
}

func parse(text []byte, numbers []int) map[int][]string {
	entries := map[int][]string{}
	for line := range strings.Lines(string(text)) {
		fields := strings.Split(strings.TrimSpace(line), ":")
		if len(fields) < 3 || strings.HasPrefix(line, "#") {
			continue
		}
		if number, err := strconv.Atoi(fields[2]); err == nil && entries[number] == nil && slices.Contains(numbers, number) {
			entries[number] = fields
		}
	}
	return entries
}

// onMacOS goes through os/user, which there asks the system's directory even without cgo.
func onMacOS(database string, numbers []int) map[int][]string {
	entries := map[int][]string{}
	for _, number := range numbers {
		if database == "group" {
			if group, err := user.LookupGroupId(strconv.Itoa(number)); err == nil {
				entries[number] = []string{group.Name}
			}
		} else if found, err := user.LookupId(strconv.Itoa(number)); err == nil {
			entries[number] = []string{found.Username, "", found.Uid, found.Gid, found.Name, found.HomeDir}
		}
	}
	return entries
}

// onWindows reads the process's token.
func onWindows() Account {
	current, err := user.Current()
	if err != nil {
		return Account{UID: -1}
	}
	found := Account{UID: -1, Name: current.Username, Home: current.HomeDir}
	ids, _ := current.GroupIds()
	for _, id := range ids {
		if group, err := user.LookupGroupId(id); err == nil {
			id = group.Name
		}
		found.Groups = append(found.Groups, id)
	}
	return found
}
