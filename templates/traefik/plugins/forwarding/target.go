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
	pathIn       = regexp.MustCompile(`^(?:[a-zA-Z]+://[^/?]*)?(/[^?]*)`)
	// In a request's context, these hold the server's writer, and that it is being routed again.
	writerKey, reroutedKey = new(int), new(int)
)

// target has what to put back in a request's target, once the Middlewares have done with it.
type target struct {
	query string
	// Pairs of an escape, and the character that the client sent in its place.
	unescaped []string
}

// sentPath returns the path as the client sent it, or nothing. Only Go's own writer still has
// that request. Each writer around it keeps the next in its first field.
func sentPath(writer any) string {
	value := reflect.ValueOf(writer)
	for depth := 0; depth < 32; depth++ {
		kind := value.Kind()
		if kind == reflect.Ptr || kind == reflect.Interface {
			value = value.Elem()
			continue
		}
		if kind != reflect.Struct || value.NumField() == 0 {
			break
		}
		request := value.FieldByName("req")
		if request.IsValid() && request.Type().String() == "*http.Request" {
			parts := pathIn.FindStringSubmatch(request.Elem().FieldByName("RequestURI").String())
			if len(parts) == 0 {
				break
			}
			return parts[1]
		}
		value = value.Field(0)
	}
	return ""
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

// unusualTarget returns what Traefik would change in a target, if anything. It returns false if
// it has served the request.
func unusualTarget(writer http.ResponseWriter, request *http.Request) (*target, bool) {
	_, query, _ := strings.Cut(request.RequestURI, "?")
	request.URL.RawQuery = query
	path := sentPath(writer)
	if !hasForbidden.MatchString(path) {
		if strings.Contains(query, ";") {
			return &target{query: query}, true
		}
		return nil, true
	}

	escaped, unescaped := escapeForbidden(path)
	decoded, _ := url.PathUnescape(escaped)
	ctx := request.Context()
	if escaped != (&url.URL{Path: decoded}).EscapedPath() && ctx.Value(reroutedKey) == nil {
		// The route was chosen, and its exclusions passed over, for another path than this one.
		again := request.Clone(context.WithValue(ctx, reroutedKey, true))
		setPath(again, escaped)
		ctx.Value(http.ServerContextKey).(*http.Server).Handler.ServeHTTP(writer, again)
		return nil, false
	}
	return &target{query: query, unescaped: unescaped}, true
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
		path := sentPath(request.Context().Value(writerKey))
		if hasForbidden.MatchString(path) {
			path, _ = escapeForbidden(path)
		}
		if path != "" {
			setPath(request, path)
		}
		next.ServeHTTP(writer, request)
	})
}
