package forwarding

// Traefik's own access log has fixed names for its fields, and none for a model or an application.

import (
	"context"
	"encoding/json"
	"net/http"
	"os"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"time"
)

const (
	// A route's first Middleware sets this to its model, application and name, with spaces between.
	routeHeader = "X-Forwarded-Ingress.route"
	// No line needs shortening unless its method, host and path together are longer.
	longest = 255
	// In place of the status of a request that was routed again.
	loggedElsewhere = 0
)

var (
	logging bool = os.Getenv("ACCESS_LOG") != ""
	// The latest try of a request that has had none.
	unserved = &http.Request{}
	// For the name of an Ingress in the nginx dialect, what routeHeader would have.
	descriptions = &sync.Map{}
	nginxRouter  = regexp.MustCompile(`"routerName":"([^"]+)-rule-0-path-0(?:-tls)?@kubernetesingressnginx"`)
)

// Description stands in for routeHeader where an Ingress can name no Middleware. It is a step of a
// router that gets no request, and does its work when Traefik builds that router.
type Description struct {
	Ingress string
	Route   string
}

type line struct {
	Time       time.Time `json:"time"`
	Client     string    `json:"client"`
	Method     string    `json:"method"`
	Host       string    `json:"host"`
	Path       string    `json:"path"`
	Status     int       `json:"status"`
	DurationMs float64   `json:"duration_ms"`
	Model      string    `json:"model"`
	App        string    `json:"app"`
	Route      string    `json:"route"`
}

func newEncoder() *json.Encoder {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder
}

func serveAndLog(x *exchange, request *http.Request) {
	x.attempt = unserved
	x.status = http.StatusOK
	// Deferred, since Go's proxy panics when an answer breaks off.
	defer writeLine(x, request, sentPath(x), time.Now())
	serve(x, request)
}

func writeLine(x *exchange, request *http.Request, path string, began time.Time) {
	l := x.line
	l.Status = x.status
	l.Time = began.UTC()
	l.DurationMs = float64(time.Since(began)/time.Microsecond) / 1000
	l.Client = request.Header["X-Real-Ip"][0]
	l.Method = request.Method
	l.Host = request.Host
	l.Path = path
	words := x.attempt.Header[routeHeader]
	if len(words) == 0 {
		words = x.router.described()
	}
	names := strings.Split(words[0]+"  ", " ")
	l.Model = names[0]
	l.App = names[1]
	l.Route = names[2]
	if len(path)+len(l.Host)+len(l.Method) > longest {
		shorten(l)
	}
	if l.Status != loggedElsewhere {
		x.encoder.Encode(l)
	}
}

// shorten keeps a line under 4 kB, at which Pebble would cut it in two. JSON may take six bytes for one.
func shorten(l *line) {
	l.Method = cut(l.Method, 64)
	l.Host = cut(l.Host, 255)
	l.Path = cut(l.Path, 2048)
}

func cut(text string, length int) string {
	if len(text) > length {
		text = text[:length]
	}
	for {
		encoded, _ := json.Marshal(text)
		if len(encoded) <= length+len(`""`) {
			return text
		}
		text = text[:len(text)*length/len(encoded)]
	}
}

// described stands in for routeHeader's values. It waits for the first request, by when Traefik has
// built every router.
func (r *router) described() []string {
	route, known := r.route.Load().([]string)
	if known {
		return route
	}
	route = []string{""}
	if parts := nginxRouter.FindStringSubmatch(loggerFields(r.built)); len(parts) > 0 {
		if found, exists := descriptions.Load(parts[1]); exists {
			route[0] = found.(string)
		}
	}
	r.route.Store(route)
	return route
}

// loggerFields returns the JSON with which Traefik's logger in a context starts each line. Nothing
// else tells a Middleware the name of its router.
func loggerFields(ctx context.Context) string {
	value := reflect.ValueOf(ctx)
	for value.Kind() == reflect.Ptr && value.Elem().Kind() == reflect.Struct {
		stored := value.Elem().FieldByName("val")
		if !stored.IsValid() {
			break
		}
		if stored.Elem().IsValid() && stored.Elem().Type().String() == "*zerolog.Logger" {
			return string(stored.Elem().Elem().FieldByName("context").Bytes())
		}
		value = value.Elem().Field(0).Elem()
	}
	return ""
}
