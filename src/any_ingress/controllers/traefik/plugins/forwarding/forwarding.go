// Package forwarding runs on every request, after Traefik has chosen a router and before that
// router's Middlewares. It sets the forwarding headers (here and proxies.go), keeps the request's
// target as it was sent (target.go), tries again when a pod fails (retry.go) and writes the access
// log (log.go). A route may also name it as one of its steps (steps.go).
//
// Traefik interprets these files, so each statement is slow and each call is slower, a method's
// most of all. A call also allocates every value of the function, used or not. So the functions
// that all requests pass through are short, and leave rare work to others.
package forwarding

import (
	"context"
	"net/http"
	"net/http/httptrace"
	"os"
	"regexp"
	"strconv"
	"strings"
)

// Steps add these headers, and the proxy removes those that Connection names.
const internal = "X-Replaced-Path," + routeHeader + "," + canaryHeader

var (
	isHost     = pattern("HOST_PATTERN")
	maxHost    = number("MAX_HOST")
	forwarding = pattern("FORWARDING_HEADER_PATTERN")
	toHTTP2    = regexp.MustCompile(`(?i)(?:^|,)\s*h2c?\s*(?:,|$)`)
	// The first letters of the headers that examineHeader must see, and the usual ones that it need
	// not. Traefik has set those from the connection, and adds X-Forwarded-For last of all.
	suspect = [256]bool{'F': true, 'U': true, 'X': true}
	kept    = map[string]bool{
		"X-Real-Ip": true, "X-Forwarded-Proto": true, "X-Forwarded-Port": true, "X-Forwarded-Host": true,
		"User-Agent": true, "Upgrade-Insecure-Requests": true,
	}
	// Go collects garbage each time that its heap has doubled, which for a small one is many times a
	// second. These pages are never touched, and add their size to the garbage between collections.
	ballast  = make([]byte, 32<<20)
	identity = []string{"identity"}
)

// constant returns one of the rules that the charm gives to every proxy. They come from the
// environment, as Traefik would decode a Config again for each router on each change.
func constant(name string) string {
	value := os.Getenv(name)
	if value == "" {
		panic(name + " is not set")
	}
	return value
}

func pattern(name string) *regexp.Regexp {
	return regexp.MustCompile("(?i)" + constant(name))
}

func number(name string) int {
	value, err := strconv.Atoi(constant(name))
	if err != nil {
		panic(err)
	}
	return value
}

// Config is empty for the entry points. For a route's step, it has one of these.
type Config struct {
	RawPath     bool
	MaxBodySize int64
	Aliases     *Aliases
	BeforeGzip  bool
	AfterGzip   bool
	Answer      *Answer
	Retries     *Retries
	Split       *Split
	Describes   *Description
}

func CreateConfig() *Config {
	return &Config{}
}

func New(ctx context.Context, next http.Handler, config *Config, name string) (http.Handler, error) {
	if name != "forwarding@file" {
		return newStep(next, config)
	}
	own := &router{next: next, built: ctx}
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		x := spare.Get().(*exchange)
		// One at a time: in one statement with a call, the interpreter would drop some of them.
		x.router = own
		x.writer = writer
		x.request = request
		if logging {
			serveAndLog(x, request)
		} else {
			serve(x, request)
		}
		// After a failure, a connection might still call the trace.
		if x.history == nil {
			spare.Put(x)
		} else {
			release(x)
		}
	}), nil
}

// serve sets a request's headers, and passes it on.
func serve(x *exchange, request *http.Request) {
	header, host := request.Header, request.Host
	// HTTP/1.0 needs no Host, and load balancers' probes often send none.
	if behindProxies && !believeProxy(request) || len(host) > maxHost || host != "" && !isHost.MatchString(host) {
		refuse(x)
		return
	}
	if (request.URL.Scheme != "" || request.URL.Host != "") && !isWholeURL(request.URL) {
		refuse(x)
		return
	}
	if strings.ContainsAny(request.RequestURI, "%;") && !x.keepTarget() {
		return
	}

	delete(header, "X-Forwarded-Server")
	for name := range header {
		if suspect[name[0]] && !kept[name] {
			examineHeader(request, name)
		}
	}
	if accepted := header["Accept-Encoding"]; len(accepted) == 0 || accepted[0] == "" {
		askForIdentity(request)
	}
	header["Connection"] = append(header["Connection"], internal)

	ctx := httptrace.WithClientTrace(context.WithValue(request.Context(), exchangeKey, x), x.trace)
	x.header = x.writer.Header()
	x.stage = unstarted
	if request.ContentLength == 0 && x.unusual == nil {
		attempt := request.Clone(ctx)
		x.attempt = attempt
		x.router.next.ServeHTTP(x.asWriter, attempt)
		if !x.discarded {
			return
		}
	}
	keepTrying(ctx, x)
}

func refuse(x *exchange) {
	x.status = http.StatusBadRequest
	http.Error(x.writer, "Bad Request", http.StatusBadRequest)
}

func examineHeader(request *http.Request, name string) {
	if name == "Upgrade" {
		prepareUpgrade(request)
	} else if forwarding.MatchString(name) {
		delete(request.Header, name)
	}
}

// askForIdentity keeps Go from asking for gzip, and unpacking the answer.
func askForIdentity(request *http.Request) {
	if len(request.Header["Range"]) == 0 && request.Method != "HEAD" {
		request.Header["Accept-Encoding"] = identity
	}
}

func prepareUpgrade(request *http.Request) {
	header := request.Header
	// A backend that switched to HTTP/2 would get further requests past every route and guard.
	if toHTTP2.MatchString(header.Get("Upgrade")) {
		delete(header, "Upgrade")
	}
	// Traefik says ws or wss for a websocket.
	header.Set("X-Forwarded-Proto", "http")
	if request.TLS != nil {
		header.Set("X-Forwarded-Proto", "https")
	}
}
