package claude.premodelswitch.decision

deny contains "Policy does not allow a switch to Opus." if contains(input.to_model, "opus")
