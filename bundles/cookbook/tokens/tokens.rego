package tokens

# GitHub tokens and AWS access key ids.
pattern := `gh[pousr]_[A-Za-z0-9]{36,}|AKIA[A-Z0-9]{16}`
