package forwarding

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"strconv"
	"sync"
	"sync/atomic"
)

// The headers of an answer under 10 kB wait for its first bytes, which saves a packet.
const smallAnswerDigits = len("9999")

// How far a try has got with its latest connection. forward-auth makes one before the backend's.
const (
	unstarted = iota
	connecting
	sent
	answered
)

// router is what the requests of one of Traefik's routers share.
type router struct {
	next  http.Handler
	built context.Context
	// For the access log: see `described` and `sentPath`.
	route atomic.Value
	ways  [4]atomic.Value
}

// exchange is one request with its answer, and the writer of each try.
type exchange struct {
	// These are slow to make in the interpreter, so an exchange is kept for a later request.
	asWriter http.ResponseWriter
	trace    *httptrace.ClientTrace
	line     *line
	encoder  *json.Encoder

	router  *router
	writer  http.ResponseWriter
	request *http.Request
	// The latest try's copy of the request, since Middlewares change what they are given.
	attempt *http.Request
	address string
	stage   int
	header  http.Header
	status  int
	// The answer's Content-Length, if it is small.
	length string

	// Most requests need none of these.
	history   *history
	unusual   *target
	unread    *io.LimitedReader
	discarded bool
}

var (
	spare = &sync.Pool{New: func() any { return newExchange() }}
	// A route's steps find the exchange under this, in a request's context.
	exchangeKey = new(int)
)

func newExchange() *exchange {
	x := &exchange{line: &line{}}
	x.encoder = newEncoder()
	x.asWriter = x
	x.trace = &httptrace.ClientTrace{
		GetConn: func(address string) {
			x.address = address
			x.stage = connecting
		},
		GotConn:              func(info httptrace.GotConnInfo) { x.stage = sent },
		GotFirstResponseByte: func() { x.stage = answered },
	}
	return x
}

func exchangeOf(request *http.Request) *exchange {
	return request.Context().Value(exchangeKey).(*exchange)
}

// release keeps an exchange that has a history, unless a try has failed.
func release(x *exchange) {
	if x.history.failures == 0 && !x.history.tooLarge {
		x.history = nil
		x.unusual = nil
		x.unread = nil
		spare.Put(x)
	}
}

func (x *exchange) Header() http.Header {
	return x.header
}

// An interpreted writer cannot offer Flush, so WriteHeader and Write decide on that themselves.
func (x *exchange) WriteHeader(status int) {
	length := x.header["Content-Length"]
	if x.stage != answered || status < 200 || len(length) == 0 || len(length[0]) > smallAnswerDigits {
		writeOtherHeader(x, status)
		return
	}
	x.status = status
	x.length = length[0]
	x.writer.WriteHeader(status)
}

// writeOtherHeader starts an answer that is long, interim or Traefik's own.
func writeOtherHeader(x *exchange, status int) {
	x.length = ""
	if status >= 200 {
		x.status = status
		x.discarded = status >= clientLeft && (x.past().tooLarge || x.stage != answered && x.mayRepeat(status))
	}
	// Go's server sends its own 100 when the body is first read, which may already have happened.
	if x.discarded || status == http.StatusContinue {
		return
	}
	x.writer.WriteHeader(status)
	// gRPC's answer without a body must end in the frame that has its headers.
	if status >= 200 && len(x.header["Grpc-Status"]) == 0 {
		flush(x)
	}
}

func (x *exchange) Write(data []byte) (int, error) {
	if x.length == strconv.Itoa(len(data)) {
		return x.writer.Write(data)
	}
	return writePart(x, data)
}

func writePart(x *exchange, data []byte) (int, error) {
	if x.discarded {
		return len(data), nil
	}
	count, err := x.writer.Write(data)
	if x.history == nil || !x.history.compresses || !isUnfinishedGzip(x, data) {
		flush(x)
	}
	return count, err
}

// flush sends what a backend has sent so far. An answer of Traefik's own waits, and gets a length.
func flush(x *exchange) {
	if x.stage == answered {
		http.NewResponseController(x.writer).Flush()
	}
}

func (x *exchange) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	x.status = http.StatusSwitchingProtocols
	return http.NewResponseController(x.writer).Hijack()
}
