package forwarding

// Traefik's own retry Middleware gives up on a request once it has been written, drops 1xx
// answers, and sends a sticky client back to the same pod. With a list of statuses it buffers
// every body, and repeats the backend's own errors.

import (
	"bufio"
	"context"
	"io"
	"math"
	"net"
	"net/http"
	"net/http/httptrace"
	"regexp"
	"strings"
	"sync"
	"time"
)

const (
	// Requests take turns among the pods, so each try may meet the same dead pod by chance.
	maxTries = 16
	// A request may be what made its pod fail.
	maxSends = 3
	// No try starts later than this.
	patience = 12 * time.Second
	// The headers of an answer under 10 kB wait for its first bytes, which saves a packet.
	smallAnswerDigits = len("9999")
)

// How far a try has got with its latest connection. forward-auth makes one before the backend's.
const (
	unstarted = iota
	connecting
	sent
	answered
)

var (
	idempotent = map[string]bool{
		"GET": true, "HEAD": true, "OPTIONS": true, "TRACE": true, "PUT": true, "DELETE": true,
	}
	// The name is a route's, and the value is Traefik's hash of a pod's URL.
	stickyCookie = regexp.MustCompile(`(?:^|; *)[a-z0-9-]+-[0-9a-f]{12}[a-z0-9-]*=[0-9a-f]{16}\b`)
)

// tries is the writer of every try of one request. It discards the errors that lead to another.
type tries struct {
	// These are slow to make in the interpreter, so they are kept for a later request.
	asWriter http.ResponseWriter
	trace    *httptrace.ClientTrace

	writer    http.ResponseWriter
	request   *http.Request
	unread    *io.LimitedReader
	started   time.Time
	failures  int
	sends     int
	stage     int
	discarded bool
	streaming bool
}

var spare sync.Pool

func newTries() *tries {
	t := &tries{}
	t.asWriter = t
	t.trace = &httptrace.ClientTrace{
		GetConn:              func(address string) { t.stage = connecting },
		GotConn:              func(info httptrace.GotConnInfo) { t.stage = sent },
		GotFirstResponseByte: func() { t.stage = answered },
	}
	return t
}

// serveWithRetries passes copies of a request on, since Middlewares change what they are given.
func serveWithRetries(next http.Handler, writer http.ResponseWriter, request *http.Request, unusual *target) {
	t, found := spare.Get().(*tries)
	if !found {
		t = newTries()
	}
	// One at a time: in one statement with a call, the interpreter would drop some of them.
	t.writer = writer
	t.request = request
	t.started = time.Now()
	if request.ContentLength != 0 {
		t.countBody()
	}
	ctx := httptrace.WithClientTrace(context.WithValue(request.Context(), writerKey, writer), t.trace)
	for {
		if unusual == nil {
			next.ServeHTTP(t.asWriter, request.Clone(ctx))
		} else {
			next.ServeHTTP(t.asWriter, unusual.restoredIn(ctx, request))
		}
		if !t.discarded {
			break
		}
		t.reset()
	}
	// After a failure, a connection might still call the trace.
	if t.streaming && t.failures == 0 {
		t.unread = nil
		t.stage = unstarted
		t.streaming = false
		spare.Put(t)
	}
}

// countBody also keeps a failed try from closing the body.
func (t *tries) countBody() {
	t.unread = &io.LimitedReader{R: t.request.Body, N: math.MaxInt64}
	t.request.Body = io.NopCloser(t.unread)
}

func (t *tries) reset() {
	header := t.writer.Header()
	for name := range header {
		delete(header, name)
	}
	header["Content-Type"] = nil // Or Go would guess one.
	if t.stage == connecting {
		cookies := t.request.Header["Cookie"]
		for i, line := range cookies {
			cookies[i] = strings.TrimLeft(stickyCookie.ReplaceAllString(line, ""), "; ")
		}
	}
	t.stage = unstarted
	t.discarded = false
}

// mayRepeat counts a try that got no answer, and says whether to make another.
func (t *tries) mayRepeat(status int) bool {
	t.failures++
	// Traefik gives 500 for what another connection seldom mends, such as a wrong certificate.
	if t.stage == sent || status == http.StatusInternalServerError {
		t.sends++
	}
	if t.stage == sent {
		if status == http.StatusGatewayTimeout || t.unread != nil || !idempotent[t.request.Method] {
			return false
		}
	} else if t.unread != nil && t.unread.N != math.MaxInt64 {
		return false // max-body-size has taken the body.
	}
	return t.failures < maxTries && t.sends < maxSends && time.Since(t.started) < patience
}

func (t *tries) Header() http.Header {
	return t.writer.Header()
}

// An interpreted writer cannot offer Flush, so WriteHeader and Write decide on that themselves.
func (t *tries) WriteHeader(status int) {
	if t.stage != answered {
		t.writeOwnHeader(status)
		return
	}
	// Go's server sends its own when the body is first read, which may already have happened.
	if status == http.StatusContinue {
		return
	}
	t.writer.WriteHeader(status)
	if status >= 200 {
		t.streaming = true
		length := t.writer.Header().Get("Content-Length")
		if length == "" || len(length) > smallAnswerDigits {
			t.flushHeader()
		}
	}
}

// writeOwnHeader starts an answer that comes from Traefik.
func (t *tries) writeOwnHeader(status int) {
	t.discarded = status >= 500 && t.stage != unstarted && t.mayRepeat(status)
	if !t.discarded {
		t.writer.WriteHeader(status)
	}
}

func (t *tries) flushHeader() {
	// gRPC's answer without a body must end in the frame that has its headers.
	if t.writer.Header().Get("Grpc-Status") == "" {
		http.NewResponseController(t.writer).Flush()
	}
}

func (t *tries) Write(data []byte) (int, error) {
	if t.discarded {
		return len(data), nil
	}
	count, err := t.writer.Write(data)
	if t.streaming {
		http.NewResponseController(t.writer).Flush()
	}
	return count, err
}

func (t *tries) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return http.NewResponseController(t.writer).Hijack()
}
