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

const (
	// Marks a request that is being routed again. Traefik has no other use for its Pattern.
	rerouted = "rerouted"
	// In a list of fields: what a pointer or an interface holds.
	inside = -1
)

// target has what to put back in a request's target, once the Middlewares have done with it.
type target struct {
	query string
	// Pairs of an escape, and the character that the client sent in its place.
	unescaped []string
}

// sentPath returns the path as the client sent it, or else as Traefik has it.
//
// It reads the request that Go's own writer still has. The way to that is slow to find, and is the
// same for a router's requests in one version of HTTP.
func sentPath(x *exchange) string {
	request := x.request
	way, known := x.router.ways[request.ProtoMajor&3].Load().([]int)
	if !known || request.Pattern == rerouted {
		way = x.findWay()
	}
	target := request.RequestURI
	if len(way) > 0 {
		value := reflect.ValueOf(x.writer)
		for _, field := range way {
			if field == inside {
				value = value.Elem()
			} else {
				value = value.Field(field)
			}
		}
		target = value.String()
	}
	path, _, _ := strings.Cut(target, "?")
	if len(path) == 0 || path[0] != '/' {
		return withoutOrigin(path)
	}
	return path
}

func withoutOrigin(target string) string {
	return origin.ReplaceAllString(target, "")
}

func (x *exchange) findWay() []int {
	way := wayToTarget(x.writer)
	// A request that is routed again has more writers around it.
	if x.request.Pattern != rerouted {
		x.router.ways[x.request.ProtoMajor&3].Store(way)
	}
	return way
}

// wayToTarget lists the fields that lead there. Each writer keeps the next in its first field.
func wayToTarget(writer any) []int {
	value := reflect.ValueOf(writer)
	way := []int{}
	for len(way) < 32 {
		kind := value.Kind()
		if kind == reflect.Ptr || kind == reflect.Interface {
			value = value.Elem()
			way = append(way, inside)
			continue
		}
		if kind != reflect.Struct || value.NumField() == 0 {
			break
		}
		request, found := value.Type().FieldByName("req")
		if found && len(request.Index) == 1 && request.Type.String() == "*http.Request" {
			target, _ := request.Type.Elem().FieldByName("RequestURI")
			return append(way, request.Index[0], inside, target.Index[0])
		}
		value = value.Field(0)
		way = append(way, 0)
	}
	return []int{}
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

// restorer is a context. No step of ours can follow a route's rewrite: the nginx dialect can name
// none, and a pod of an earlier release would drop a route that did. But Traefik's metrics look
// for one key in the context, after the last Middleware and before the proxy.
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
		r.restore()
	}
	return r.parent.Value(key)
}

// restore uses Opaque, which Go sends as it is unless it starts with two slashes.
func (r *restorer) restore() {
	address := r.request.URL
	path := address.EscapedPath()
	if address.Opaque != "" || strings.HasPrefix(path, "//") {
		return
	}
	address.Opaque = strings.NewReplacer(r.target.unescaped...).Replace(path)
	if r.target.query != "" {
		address.Opaque += "?" + r.target.query
	}
	// The proxy would append the query of this one.
	r.request.RequestURI = path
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
