package forwarding

import (
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strconv"
)

// Answer is the step that answers in place of a backend.
type Answer struct {
	Status int
	// In base64, since Traefik would take some texts for references to Secrets.
	Text string
	// For a redirect: Location is Replacement, with the groups that Pattern finds in the path.
	Pattern     string
	Replacement string
}

// Aliases is the step that removes the client's other spellings of the headers that a route sets.
type Aliases struct {
	// Pattern matches every spelling of Names.
	Pattern string
	Names   []string
}

func newStep(next http.Handler, config *Config) (http.Handler, error) {
	if config.RawPath {
		return withRawPath(next), nil
	}
	if config.MaxBodySize > 0 {
		return withBodyLimit(next, config.MaxBodySize), nil
	}
	if config.Aliases != nil {
		return withoutAliases(next, config.Aliases)
	}
	if config.BeforeGzip {
		return beforeGzip(next), nil
	}
	if config.AfterGzip {
		return afterGzip(next), nil
	}
	if config.Retries != nil {
		return withRetries(next, config.Retries), nil
	}
	if config.Split != nil {
		return withSplit(next, config.Split)
	}
	if config.Answer != nil {
		return answering(config.Answer)
	}
	if config.Describes != nil {
		descriptions.Store(config.Describes.Ingress, config.Describes.Route)
		return next, nil
	}
	return nil, errors.New("the settings name no step")
}

func withoutAliases(next http.Handler, aliases *Aliases) (http.Handler, error) {
	spellings, err := regexp.Compile("(?i)" + aliases.Pattern)
	if err != nil {
		return nil, err
	}
	own := map[string]bool{}
	for _, name := range aliases.Names {
		own[http.CanonicalHeaderKey(name)] = true
	}
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		for name := range request.Header {
			if spellings.MatchString(name) && !own[name] {
				delete(request.Header, name)
			}
		}
		next.ServeHTTP(writer, request)
	}), nil
}

func decoded(encoded string) (string, error) {
	data, err := base64.StdEncoding.DecodeString(encoded)
	return string(data), err
}

func answering(answer *Answer) (http.Handler, error) {
	text, err := decoded(answer.Text)
	if err != nil {
		return nil, err
	}
	pattern, err := regexp.Compile(answer.Pattern)
	if err != nil {
		return nil, err
	}
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		header := writer.Header()
		if answer.Replacement != "" {
			header.Set("Location", location(request, pattern, answer.Replacement))
		}
		if text != "" {
			header.Set("Content-Type", "text/plain; charset=utf-8")
			header.Set("X-Content-Type-Options", "nosniff")
		}
		header.Set("Content-Length", strconv.Itoa(len(text)))
		writer.WriteHeader(answer.Status)
		io.WriteString(writer, text)
	}), nil
}

func location(request *http.Request, pattern *regexp.Regexp, replacement string) string {
	path := request.URL.EscapedPath()
	address := string(pattern.ExpandString([]byte{}, replacement, path, pattern.FindStringSubmatchIndex(path)))
	if request.URL.RawQuery != "" {
		address += "?" + request.URL.RawQuery
	}
	return address
}
