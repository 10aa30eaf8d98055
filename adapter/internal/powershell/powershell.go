// Package powershell rewrites plain PowerShell and cmd.exe as the bash that runs the same commands.
package powershell

// Translate rewrites PowerShell, and lists the parts that it could not read.
func Translate(text string) (script string, unread []string) { return "", []string{text} }

// TranslateCmd rewrites a cmd.exe command line.
func TranslateCmd(text string) (script string, unread []string) { return "", []string{text} }
