package break_glass_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_the_finding_has_the_id_that_the_exception_names if {
	findings := decision.deny with input as fixture.bash("kubectl rollout restart deployment/shop")
	{finding.id | some finding in findings} == {"acme.cluster"}
}

test_looking_passes if decision.deny == set() with input as fixture.bash("kubectl get pods")
