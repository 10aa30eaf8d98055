package powershell

import (
	"slices"
	"strconv"
	"strings"
)

// assignment reads the "= value" that may follow an expression.
func (t *translator) assignment(from string, left value) (string, bool) {
	t.skipSpace()
	operator, _, found := strings.Cut(t.rest[:min(len(t.rest), len("??="))], "=")
	if !found || operator != "" && !among(operator, "+ - * / % ??") {
		return "", false
	}
	t.rest = t.rest[len(operator)+1:]
	defer t.descend()()
	t.skipLines()
	right := t.statement()
	script, result := "", right
	if t.assigned.command != "" && t.assigned.command == right.command { // $a = $b = 1
		script, result = right.command+"\n", t.assigned
	}
	result.command = ""
	switch {
	case operator == "+":
		result = sum([]value{left, result})
	case operator != "":
		result = t.unknown(from, left, result)
	}
	if left.variable == "" && left.items != nil {
		script += t.distribute(from, left.items, result)
	} else {
		script += t.assign(from, left, result)
	}
	script = "{ " + script + "\n}"
	t.assigned = t.named(left.variable)
	t.assigned.command = script
	return script, true
}

// distribute gives each target of $a, $b = ... one item, and the last all that are left.
func (t *translator) distribute(from string, targets []value, right value) string {
	var script strings.Builder
	script.WriteString("items__=(" + right.words + ")")
	for i, target := range targets {
		item := word(`"${items__[` + strconv.Itoa(i) + `]}"`)
		if i == len(targets)-1 && len(right.items) > len(targets) {
			item = word(`"${items__[@]:` + strconv.Itoa(i) + `}"`)
		}
		script.WriteString("\n" + t.assign(from, target, item))
	}
	return script.String()
}

func (t *translator) assign(from string, left, right value) string {
	if left.variable == "" { // an element or a property, which is not followed
		return list(left, right).discarded()
	}
	if name, ok := strings.CutPrefix(left.variable, "env:"); ok {
		if name = strings.ToUpper(name); name == "TEMP" || name == "TMP" {
			name = "TMPDIR"
		}
		return t.site(from) + "export " + bashName(name) + "=" + right.text
	}
	if owner, key, ok := strings.Cut(left.variable, "."); ok {
		table, isLocal := t.locals[owner]
		if !isLocal {
			table = bashName(owner)
		}
		return t.setKey(table, key, right)
	}
	name := t.target(left)
	if t.lists[name] = right.items != nil; t.isOutermost() {
		delete(t.tables, name)
	}
	t.doubtKeys(name)
	if right.entries == nil {
		return name + "=(" + right.words + ")"
	}
	var script strings.Builder
	for _, entry := range right.entries {
		script.WriteString(t.setKey(name, entry.name, entry.value) + "\n")
	}
	return script.String() + name + `=("$` + strings.ToUpper(name) + `_")`
}

// setKey sets one key of a hash table. A switch is known to be on or off only if it is set just once.
func (t *translator) setKey(table, key string, to value) string {
	const maxKeys = 256
	name := table + "__" + bashName(strings.ToLower(key))
	entries := slices.Clone(t.tables[table])
	entry := argument{name: key, value: array(name), attached: true}
	if i := slices.IndexFunc(entries, func(e argument) bool { return strings.EqualFold(e.name, key) }); i >= 0 {
		entries[i] = entry
	} else if len(entries) < maxKeys {
		entry.literal, entry.constant = to.literal, t.isOutermost() && (to.isTrue() || to.isFalse())
		entries = append(entries, entry)
	}
	t.tables[table] = entries
	t.spend(len(name) + 16*len(entries))
	return name + "=(" + to.words + ")"
}

// isOutermost reports whether the assignment being read is outside any block, and so surely happens.
func (t *translator) isOutermost() bool { return t.depth <= 2 }

// doubtKeys forgets which of a table's values are constants.
func (n *names) doubtKeys(table string) {
	for i := range n.tables[table] {
		n.tables[table][i].constant = false
	}
}
