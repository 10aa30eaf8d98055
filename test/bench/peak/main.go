//go:build unix

// Command peak runs a program and writes its peak resident memory, in bytes, to a file.
//
// A child's peak starts at its parent's, so the parent has to be this small.
package main

import (
	"log"
	"os"
	"runtime"
	"strconv"
	"syscall"
)

func main() {
	report, argv := os.Args[1], os.Args[2:]
	process, err := os.StartProcess(argv[0], argv, &os.ProcAttr{Files: []*os.File{os.Stdin, os.Stdout, os.Stderr}})
	if err != nil {
		log.Fatal(err)
	}
	state, err := process.Wait()
	if err != nil {
		log.Fatal(err)
	}
	peak := int(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	if err := os.WriteFile(report, []byte(strconv.Itoa(peak)), 0o600); err != nil {
		log.Fatal(err)
	}
	os.Exit(state.ExitCode())
}
