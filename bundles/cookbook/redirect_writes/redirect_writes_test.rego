package redirect_writes_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_redirected[path] if {
	some path, target in {
		"src/a.txt": "/home/dev/project/sandbox/src/a.txt",
		"sandbox/../a.txt": "/home/dev/project/sandbox/a.txt",
		"/etc/hosts": "/home/dev/project/sandbox/etc/hosts",
	}
	call := fixture.tool("Write", {"file_path": path, "content": "text"})
	decision.updatedInput == {"file_path": target, "content": "text"} with input as call
}

test_another_windows_drive if {
	call := fixture.call({"tool": "Write", "input": {"file_path": `D:\a.txt`}, "project": "C:/app"})
	decision.updatedInput == {"file_path": "C:/app/sandbox/D/a.txt"} with input as call
}

test_already_inside if {
	not decision.updatedInput with input as fixture.tool("Write", {"file_path": "sandbox/a.txt"})
}
