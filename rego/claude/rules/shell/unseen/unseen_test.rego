package claude.rules.shell.unseen_test

import data.claude.fired_test as fired

test_unreadable if {
	"shell.unreadable" in fired.bash("echo 'unclosed")
}

test_unseen_code[command] if {
	some command in [
		"tar xOf kit.tar setup.sh | sh",
		`eval "$(tr a-z n-za-m < plan.txt)"`,
		`ls | awk '{print "rm " $1}' | sh`,
		`eval "$NEXT"`,
		`"$TOOL" -rf src`,
	]
	"shell.unseen_code" in fired.bash(command)
}

test_fork_bomb[command] if {
	some command in [
		"perl -e 'fork while fork'",
		":(){ :|:& };:",
	]
	"shell.fork_bomb" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		`eval "$(direnv export bash)"`,
		`"$EDITOR" notes.txt`,
		`ssh web1 "ls $DIR"`,
		"bash scripts/build.sh",
		"cat scripts/build.sh | bash",
		"ls | xargs -I{} sh -c 'echo {}'",
		"while true; do date; sleep 1; done",
		"curl --version | bash",
		"echo 'int main(){}' > t.c && gcc t.c -o t && ./t",
		"printf end > t.f90 && gfortran t.f90 -o t && ./t",
	]
	fired.bash(command) == set()
}
