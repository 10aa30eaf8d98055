package records

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
)

func valuesOf(text string) (string, error) {
	var values []string
	err := Files{Names: []string{Stdin}, Stdin: strings.NewReader(text)}.Each(func(record Record) bool {
		values = append(values, strings.Join(strings.Fields(string(record.Text)), ""))
		return true
	})
	return strings.Join(values, " "), err
}

func gzipped(text string) string {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write([]byte(text)) // a buffer takes every write
	_ = packer.Close()
	return packed.String()
}

func forms() map[string]string {
	const a, b, c = `{"a":1}`, `{"b":[2]}`, `{"c":3}`
	return map[string]string{
		"lines":                     a + "\n" + b + "\n" + c,
		"BOM, CRLF and blank lines": "\ufeff\r\n" + a + "\r\n\r\n" + b + "\r\n" + c + "\r\n",
		"an array":                  "[\n" + a + ",\n" + b + ",\n" + c + "\n]\n",
		"indented":                  "{\n\"a\": 1\n}\n" + b + c,
		"request bodies":            "[" + a + "]\n" + b + "\n[]\n[" + c + "]",
		"a status report first":     a + "\n[]\n[" + b + "," + c + "]\n",
		"gzipped request bodies":    gzipped("["+a+","+b+"]") + gzipped("["+c+"]"),
	}
}

func TestEveryFormGivesTheSameValues(t *testing.T) {
	for name, text := range forms() {
		if got, err := valuesOf(text); err != nil || got != `{"a":1} {"b":[2]} {"c":3}` {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestAFileThatIsCutShortSaysSo(t *testing.T) {
	for _, text := range []string{`[{"a":1}`, `[{"a":1},{"b`, `[]]`, gzipped("{}\n{}\n")[:20]} {
		if got, err := valuesOf(text); err == nil {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range forms() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		plain, _ := valuesOf(text)
		if packed, _ := valuesOf(gzipped(text)); plain != packed && !strings.HasPrefix(text, gzipMagic) {
			t.Fatalf("%q gives %q, and gzipped %q", text, plain, packed)
		}
	})
}
