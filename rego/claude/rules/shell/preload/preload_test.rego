package claude.rules.shell.preload_test

import data.claude.fired_test as fired

test_preload[command] if {
	some command in [
		"LD_PRELOAD=/tmp/x.so ls",
		"env DYLD_INSERT_LIBRARIES=x.dylib ls",
		"export LD_PRELOAD=./x.so",
		"LD_PRELOAD=/usr/lib/../../tmp/libx.so ls",
		"BASH_ENV=/tmp/x bash -c ls",
	]
	"shell.preload" in fired.bash(command)
}

test_passes[command] if {
	some command in [
		"LD_LIBRARY_PATH=lib ./app",
		"LD_PRELOAD= ls",
		"LD_PRELOAD=/usr/lib/x86_64-linux-gnu/libjemalloc.so.2 ./app",
		"LD_PRELOAD=$(gcc -print-file-name=libasan.so) ./app",
		"echo LD_PRELOAD=/tmp/x.so",
	]
	fired.bash(command) == set()
}
