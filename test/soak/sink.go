package soak

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/open-policy-agent/opa/v1/plugins/logs"
)

// The states of a sink.
const (
	down = iota
	flaky
	healthy
)

type sink struct {
	url       string
	state     atomic.Int32
	failures  atomic.Int64
	requested chan struct{}

	mutex  sync.Mutex
	random *rand.Rand
	// arrivals lists the decision ids that came for each call.
	arrivals map[string][]string
	faults   []string
}

func newSink(t *testing.T) *sink {
	s := &sink{requested: make(chan struct{}), random: rand.New(rand.NewPCG(3, 4)), arrivals: map[string][]string{}}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *sink) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	select {
	case s.requested <- struct{}{}:
	default:
	}
	body, err := io.ReadAll(r.Body)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch state, luck := s.state.Load(), s.random.IntN(8); {
	case err != nil: // the uploader was killed
	case state == down, state == flaky && luck == 0:
		s.failures.Add(1)
		panic(http.ErrAbortHandler)
	case state == flaky && luck <= 3:
		if s.failures.Add(1); luck == 1 {
			s.keep(body) // kept, and yet not acknowledged
		}
		w.WriteHeader([]int{http.StatusInternalServerError, http.StatusTooManyRequests, http.StatusUnauthorized}[luck-1])
	default:
		s.keep(body)
	}
}

func (s *sink) keep(body []byte) {
	var events []logs.EventV1
	unpacked, err := gzip.NewReader(bytes.NewReader(body))
	if err == nil {
		body, err = io.ReadAll(unpacked)
	}
	if err == nil {
		err = json.Unmarshal(body, &events)
	}
	if err != nil || bytes.Contains(body, []byte(token)) {
		s.faults = append(s.faults, fmt.Sprintf("a batch is torn or holds the token: %v", err))
	}
	for _, event := range events {
		call := fmt.Sprint(event.Custom["tool_use_id"])
		s.arrivals[call] = append(s.arrivals[call], event.DecisionID)
		if event.Input == nil || event.Custom["tool"] == "Write" && !strings.Contains(fmt.Sprint(*event.Input), " bytes]") {
			s.faults = append(s.faults, "call "+call+" came without its input, or a Write without its size")
		}
	}
}

// check returns how many events came more than once.
func (s *sink) check(t *testing.T, decisions int) (repeated int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for number := 1; number <= decisions; number++ {
		if ids := s.arrivals[fmt.Sprint(number)]; len(ids) == 0 {
			s.faults = append(s.faults, fmt.Sprint("call ", number, " never arrived"))
		} else if len(ids) > 1 {
			repeated++
		}
	}
	if len(s.faults) > 0 {
		t.Errorf("%d faults, first: %s", len(s.faults), s.faults[0])
	}
	return repeated
}
