package system_files_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_both_are_told if {
	result := decision with input as fixture.tool("Write", {"file_path": "/tmp/../etc/hosts"})
	result.deny == {"Policy forbids changing /etc/hosts. Keep configuration in the project."}
	result.warn == {"Claude tried to change /etc/hosts."}
}

test_left_alone[command] if {
	some command in ["cat /etc/hosts", "touch etc/hosts /etcetera"]
	count(decision.deny | decision.warn) == 0 with input as fixture.bash(command)
}
