package production_by_ci_test

import data.claude.fixture
import data.claude.pretooluse.decision

_kubeconfig := {"~/.kube/config": "current-context: prod-eu"}

test_denied[command] if {
	some command in ["kubectl apply -f app.yaml", "vercel --prod", "ssh prod.acme.invalid ./restart.sh"]
	count(decision.deny) == 1 with input as fixture.call({"command": command, "files": _kubeconfig})
}

test_passes[command] if {
	some command in ["kubectl get pods", "kubectl config use-context dev && kubectl apply -f app.yaml"]
	count(decision.deny) == 0 with input as fixture.call({"command": command, "files": _kubeconfig})
}
