package policy

import (
	"reflect"
	"testing"

	"github.com/regohook/regohook/rego"
)

func TestPackOutlinesAlikeFromTextAndTree(t *testing.T) {
	source, err := ReadFS("pack", rego.Pack())
	if err != nil {
		t.Fatal(err)
	}
	trees, err := source.Parse()
	if err != nil {
		t.Fatal(err)
	}
	for _, module := range source.Modules {
		fromText, textOK := outlineText(&module)
		fromTree, treeOK := outlineTree(&module, trees[module.Path])
		if !textOK || !treeOK || !reflect.DeepEqual(fromText, fromTree) {
			t.Errorf("%s must be formatted and free of `with`, reference heads and METADATA chains\ntext %v %v\ntree %v %v",
				module.Path, textOK, fromText.heads, treeOK, fromTree.heads)
		}
	}

	source.Formatted = true
	compiled, err := Compile(source, Options{OnDemand: true})
	if err != nil || compiled.turn == nil {
		t.Errorf("the pack was compiled whole, which makes every call slow: %v", err)
	}
}
