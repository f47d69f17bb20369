package web_test

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

// call asks the daemon over TCP, and returns the status and the body.
func (p *project) call(token, method, route string, query url.Values, body []byte) (int, []byte) {
	p.t.Helper()
	base, _, _ := strings.Cut(p.url, "/?")
	request, err := http.NewRequestWithContext(p.t.Context(), strings.ToUpper(method), base+route+"?"+query.Encode(), bytes.NewReader(body))
	must(p.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	must(p.t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	must(p.t, err)
	return response.StatusCode, answer
}

func (p *project) token() string { return strings.TrimSpace(p.read(".bootstrapd/token")) }

// samples returns values that a parameter must take, and whether it must refuse a word.
func (o openAPI) samples(s schema) (values []string, typed bool) {
	switch s = o.resolve(s); {
	case s.Items != nil:
		return o.samples(*s.Items)
	case s.Enum != nil:
		return s.Enum, true
	case s.Format == "date-time":
		return []string{"2020-01-31T12:00:00Z"}, true
	case s.Type == "boolean":
		return []string{"true", "false"}, true
	case s.Type != "string":
		return []string{"0", "1"}, true
	case s.Examples != nil:
		return s.Examples, false
	}
	return []string{"word"}, false
}

func (b body) example(t *testing.T) []byte {
	if file, ok := b.Content["application/octet-stream"]; ok {
		return []byte(file.Example.(string))
	}
	encoded, err := json.Marshal(b.Content["application/json"].Example)
	must(t, err)
	return encoded
}

// answerChecker returns a function that validates an answer against a schema of the file.
func answerChecker(t *testing.T) func(t *testing.T, s *schema, answer []byte) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	must(t, compiler.AddResource("urn:openapi", readOpenAPI[any](t)))
	return func(t *testing.T, s *schema, answer []byte) {
		t.Helper()
		if s == nil {
			return
		}
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(answer))
		must(t, err)
		values := []any{value}
		if s.Items != nil {
			s, values = s.Items, value.([]any)
		}
		for _, value := range values {
			must(t, compiler.MustCompile("urn:openapi"+s.Ref).Validate(value))
		}
	}
}

// TestDaemonAnswersAsDescribed calls every operation of the OpenAPI file with
// each of its parameters in turn.
func TestDaemonAnswersAsDescribed(t *testing.T) {
	p := newProject(t)
	p.serve()
	file, check := readOpenAPI[openAPI](t), answerChecker(t)
	refusal := &schema{Ref: "#/components/schemas/Error"}
	for route, operations := range file.Paths {
		for method, operation := range operations {
			t.Run(method+" "+path.Base(route), func(t *testing.T) {
				expect := func(want int, token string, query url.Values) {
					t.Helper()
					status, answer := p.call(token, method, route, query, operation.RequestBody.example(t))
					switch {
					case status != want:
						t.Errorf("%s: got %d %s, want %d", query.Encode(), status, answer, want)
					case status == http.StatusOK:
						check(t, operation.Responses["200"].Content["application/json"].Schema, answer)
					default:
						check(t, refusal, answer)
					}
				}
				if route != "/healthz" {
					expect(http.StatusUnauthorized, "", nil)
				}
				if slices.Contains(operation.Tags, "socket") {
					expect(http.StatusNotFound, p.token(), nil)
					return
				}
				least := file.leastQuery(operation)
				expect(http.StatusOK, p.token(), least)
				for _, parameter := range file.parameters(operation) {
					query := maps.Clone(least)
					values, typed := file.samples(parameter.Schema)
					for _, value := range values {
						query.Set(parameter.Name, value)
						expect(http.StatusOK, p.token(), query)
					}
					if typed {
						query.Set(parameter.Name, "word")
						expect(http.StatusBadRequest, p.token(), query)
					}
				}
			})
		}
	}
}

func (o openAPI) parameters(of operation) []parameter {
	resolved := slices.Clone(of.Parameters)
	for i, parameter := range resolved {
		if parameter.Ref != "" {
			resolved[i] = o.Components.Parameters[path.Base(parameter.Ref)]
		}
	}
	return resolved
}

// leastQuery holds only the required parameters.
func (o openAPI) leastQuery(of operation) url.Values {
	query := url.Values{}
	for _, parameter := range o.parameters(of) {
		if parameter.Required {
			query.Set(parameter.Name, parameter.Schema.Examples[0])
		}
	}
	return query
}

func TestNoRouteOpensACallersPath(t *testing.T) {
	p := newProject(t)
	p.serve()
	private := p.write("private.txt", "quarterly merger\n")
	for _, route := range api.Routes() {
		for _, name := range []string{"file", "path", "term"} {
			query := url.Values{name: {private}}
			if _, answer := p.call(p.token(), route.Method, api.Prefix+route.Path, query, []byte("nacelle\n")); bytes.Contains(answer, []byte("merger")) {
				t.Errorf("%s?%s answers %s", route.Path, name, answer)
			}
		}
	}
	if got := p.run("terms", "--decided", "--format", "txt"); got != "nacelle\n" {
		t.Errorf("importing under that file's name brought in %q, want only the request's body", got)
	}
}
