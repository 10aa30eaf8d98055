package socket

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"syscall"
	"testing"
	"time"
)

// recording is a stream that reads back what was written to it.
type recording struct {
	io.Closer
	syscall.Conn
	*bytes.Buffer
}

func connOver(text []byte) (Conn, *bytes.Buffer) {
	buffer := bytes.NewBuffer(text)
	return Conn{Stream: recording{Buffer: buffer}}, buffer
}

func TestServiceOfAnotherVersionDeclines(t *testing.T) {
	err := Setup{Version: "v1.0.0"}.Serves(Setup{Version: "v1.1.0"})
	if err == nil || !strings.Contains(err.Error(), "another version") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyRootAndTheConfiguredAccountAreTrusted(t *testing.T) {
	for _, test := range []struct {
		uid     int
		account string
		trusted bool
	}{
		{0, "regohook", true},
		{4242, "4242", true},
		{4242, "424", false},
		{4242, "root", false},
		{4242, "no such account", false},
		{4242, "", false},
	} {
		if err := CheckAccount(test.uid, test.account); (err == nil) != test.trusted {
			t.Errorf("%+v: %v", test, err)
		}
	}
}

// FuzzReceive holds the readers to the protocol: what they accept is what its sender would write.
func FuzzReceive(f *testing.F) {
	conn, sent := connOver(nil)
	described := describedCommand(f)
	err := errors.Join(conn.sendRequest(Request{ForDecision, Setup{Version: "v"}, time.Unix(1, 0)}),
		conn.sendPayload(described.Payload), conn.sendDescription(Description{Facts: described.Facts}), conn.Report(Status{}))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(sent.Bytes(), uint8(7))
	f.Add([]byte("\xff\xff\xff\xff"), uint8(1))
	f.Add([]byte("\x00\x00\x00\x04\xff\xff\xff\xff"), uint8(1))
	f.Add([]byte("\x00\x00\x00\x05\x00\x00\x00\x00x"), uint8(1))
	f.Fuzz(func(t *testing.T, text []byte, count uint8) {
		conn, _ := connOver(text)
		_, _ = conn.ReceiveRequest()
		_, _ = conn.ReceivePayload()
		_, _ = conn.ReceiveDescription()
		_, _ = conn.receiveReply()

		conn, _ = connOver(text)
		fields, err := conn.receive(int(count))
		if err != nil {
			return
		}
		var texts []string
		for _, field := range fields {
			texts = append(texts, string(field))
		}
		if conn, again := connOver(nil); conn.send(texts...) != nil || !bytes.HasPrefix(text, again.Bytes()) {
			t.Errorf("%q was read as %q", text, texts)
		}
	})
}
