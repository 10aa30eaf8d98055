package canary_ring_test

import data.claude.fixture
import data.claude.pretooluse.decision

test_rings[name] if {
	some name, [labels, denied, shadowed] in {
		"canary": [{"ring": "canary"}, 1, 0],
		"stable": [{"ring": "stable"}, 0, 1],
		"unlabelled": [{}, 0, 1],
	}
	got := decision with input as fixture.call({"command": "kubectl apply -f app.yaml", "labels": labels})
	[count(got.deny), count(got.shadow)] == [denied, shadowed]
}
