package forwarding

// Traefik normalises a path before any Middleware sees it, Go escapes the characters that a URL
// may not hold, and Traefik's proxy turns each `;` of a query into `&`. No option stops any of it.

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"regexp"
	"strings"
	"time"
)

var (
	// Go escapes these in a path, and in doing so decodes every other escape.
	hasForbidden = regexp.MustCompile("[^!-~]|[\"<>\\\\^`{|}]")
	maybeChanged = regexp.MustCompile(`^[^?]*%(?:2[02]|3[CE]|5[CE]|60|7[B-D]|[89A-F])|\?.*;`)
	origin       = regexp.MustCompile(`^[a-zA-Z]+://[^/]*`)
)

// Marks a request that is being routed again. Traefik has no other use for its Pattern.
const rerouted = "rerouted"

// target has what to put back in a request's target, once the Middlewares have done with it.
type target struct {
	query string
	// Pairs of an escape, and the character that the client sent in its place.
	unescaped []string
}

// isWholeURL is for a target that is not a path. Go also takes `http:admin`, which Traefik before
// 3.7.13 routes as `/` and passes on as `admin`.
func isWholeURL(target *url.URL) bool {
	return (target.Scheme == "http" || target.Scheme == "https") && target.Host != "" && target.User == nil
}

// sentPath returns the path as the client sent it, or else as Traefik has it.
//
// It reads the request that Go's own writer still has. The way to that is slow to find, and is the
// same for a router's requests in one version of HTTP.
func sentPath(x *exchange) string {
	request := x.request
	way, known := x.router.ways[request.ProtoMajor&3].Load().([][]int)
	if !known || request.Pattern == rerouted {
		way = findWay(x)
	}
	if len(way) == 0 {
		return withoutOrigin(request.RequestURI)
	}
	value := reflect.ValueOf(x.writer)
	for step, fields := range way {
		if step > 0 {
			value = value.Elem()
		}
		value = reflect.Indirect(value).FieldByIndex(fields)
	}
	path, _, _ := strings.Cut(value.String(), "?")
	if path == "" || path[0] != '/' {
		return withoutOrigin(path)
	}
	return path
}

func withoutOrigin(target string) string {
	path, _, _ := strings.Cut(target, "?")
	return origin.ReplaceAllString(path, "")
}

func findWay(x *exchange) [][]int {
	way := wayToTarget(x.writer)
	// A request that is routed again has more writers around it.
	if x.request.Pattern != rerouted {
		x.router.ways[x.request.ProtoMajor&3].Store(way)
	}
	return way
}

// wayToTarget lists the fields that lead from each writer to the next, and from the last to the
// target. Each writer keeps the next in its first field.
func wayToTarget(writer any) [][]int {
	value := reflect.Indirect(reflect.ValueOf(writer))
	way := [][]int{}
	fields := []int{}
	for depth := 0; depth < 32 && value.Kind() == reflect.Struct && value.NumField() > 0; depth++ {
		request, found := value.Type().FieldByName("req")
		if found && request.Type.String() == "*http.Request" {
			target, _ := request.Type.Elem().FieldByName("RequestURI")
			fields = append(fields, request.Index...)
			fields = append(fields, target.Index...)
			return append(way, fields)
		}
		value = value.Field(0)
		fields = append(fields, 0)
		if value.Kind() == reflect.Interface {
			value = value.Elem()
			way = append(way, fields)
			fields = []int{}
		}
		value = reflect.Indirect(value)
	}
	return [][]int{}
}

// escapeForbidden returns a path that Go leaves alone, and the pairs that undo the change.
func escapeForbidden(path string) (string, []string) {
	var escaping, unescaping []string
	capitals := strings.ToUpper(path)
	// Over every byte that there is, since a path may be long.
	for code := 0x20; code <= 0xFF; code++ {
		character := string([]byte{byte(code)})
		if !strings.Contains(path, character) || !hasForbidden.MatchString(character) {
			continue
		}
		escape := fmt.Sprintf("%%%X", character)
		escaping = append(escaping, character, escape)
		// HTTP/2 can bring a space, which would break the first line of HTTP/1.1.
		if character != " " && !strings.Contains(capitals, escape) {
			unescaping = append(unescaping, escape, character)
		}
	}
	return strings.NewReplacer(escaping...).Replace(path), unescaping
}

func setPath(request *http.Request, escaped string) {
	decoded, err := url.PathUnescape(escaped)
	if err == nil {
		request.URL.Path, request.URL.RawPath = decoded, escaped
		request.RequestURI = request.URL.RequestURI()
	}
}

// keepTarget notes what Traefik would change in the target, if anything. It returns false if it
// has served the request.
func (x *exchange) keepTarget() bool {
	request := x.request
	if !maybeChanged.MatchString(request.RequestURI) {
		return true
	}
	_, query, _ := strings.Cut(request.RequestURI, "?")
	request.URL.RawQuery = query
	path := sentPath(x)
	if !hasForbidden.MatchString(path) {
		if strings.Contains(query, ";") {
			x.unusual = &target{query: query}
		}
		return true
	}

	escaped, unescaped := escapeForbidden(path)
	decoded, _ := url.PathUnescape(escaped)
	if escaped != (&url.URL{Path: decoded}).EscapedPath() && request.Pattern != rerouted {
		// The route was chosen, and its exclusions passed over, for another path than this one.
		again := request.Clone(request.Context())
		again.Pattern = rerouted
		x.status = loggedElsewhere
		setPath(again, escaped)
		request.Context().Value(http.ServerContextKey).(*http.Server).Handler.ServeHTTP(x.writer, again)
		return false
	}
	x.unusual = &target{query: query, unescaped: unescaped}
	return true
}

// restoredIn returns a copy of a request, whose target is put back just before it is sent.
func (t *target) restoredIn(ctx context.Context, request *http.Request) *http.Request {
	watcher := &restorer{parent: ctx, target: t}
	watcher.request = request.Clone(watcher)
	return watcher.request
}

// restorer is a context. No step of ours can follow a route's rewrite, since the nginx dialect can
// name none. But Traefik's metrics look for one key in the context, after the last Middleware and
// before the proxy.
type restorer struct {
	parent  context.Context
	target  *target
	request *http.Request
}

func (r *restorer) Deadline() (time.Time, bool) { return r.parent.Deadline() }
func (r *restorer) Done() <-chan struct{}       { return r.parent.Done() }
func (r *restorer) Err() error                  { return r.parent.Err() }

func (r *restorer) Value(key any) any {
	if fmt.Sprintf("%T", key) == "capture.key" {
		r.target.restore(r.request)
	}
	return r.parent.Value(key)
}

// restore uses Opaque, which Go sends as it is unless it starts with two slashes.
func (t *target) restore(request *http.Request) {
	address := request.URL
	path := address.EscapedPath()
	if address.Opaque != "" || strings.HasPrefix(path, "//") {
		return
	}
	address.Opaque = strings.NewReplacer(t.unescaped...).Replace(path)
	if t.query != "" {
		address.Opaque += "?" + t.query
	}
	// The proxy would append the query of this one.
	request.RequestURI = path
}

// restoreEarly is for a step after which the request is copied, out of the restorer's reach.
func restoreEarly(x *exchange, request *http.Request) {
	if x.unusual != nil {
		x.unusual.restore(request)
	}
}

// withRawPath is the last step of a route with `raw-path`.
func withRawPath(next http.Handler) http.Handler {
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		path := sentPath(exchangeOf(request))
		if hasForbidden.MatchString(path) {
			path, _ = escapeForbidden(path)
		}
		if strings.HasPrefix(path, "/") {
			setPath(request, path)
		}
		next.ServeHTTP(writer, request)
	})
}
