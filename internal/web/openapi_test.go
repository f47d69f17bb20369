package web_test

import (
	"fmt"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
)

const openAPIFile = "../../docs/openapi.yaml"

// openAPI is as much of the file as the tests look at.
type openAPI struct {
	// Paths holds operations by path and then by method.
	Paths      map[string]map[string]operation
	Components struct {
		Parameters map[string]parameter
		Schemas    map[string]schema
	}
}

type operation struct {
	Tags        []string
	Parameters  []parameter
	RequestBody body `yaml:"requestBody"`
	Responses   map[string]body
}

type body struct {
	Content map[string]struct {
		Schema  *schema
		Example any
	}
}

type parameter struct {
	Ref      string `yaml:"$ref"`
	Name     string
	Required bool
	Schema   schema
}

type schema struct {
	Ref                      string `yaml:"$ref"`
	Type, Format             string
	Enum, Examples, Required []string
	Items                    *schema
	AllOf                    []schema `yaml:"allOf"`
	Properties               map[string]schema
}

func readOpenAPI[T any](t *testing.T) T {
	t.Helper()
	content, err := os.ReadFile(openAPIFile)
	must(t, err)
	var file T
	must(t, yaml.Unmarshal(content, &file))
	return file
}

func (o openAPI) resolve(s schema) schema {
	if s.Ref != "" {
		return o.Components.Schemas[path.Base(s.Ref)]
	}
	return s
}

func TestOpenAPIHasEveryRouteAndNoOther(t *testing.T) {
	var described []string
	for path, operations := range readOpenAPI[openAPI](t).Paths {
		for method, operation := range operations {
			described = append(described, fmt.Sprint(strings.ToUpper(method), " ", path, " ", slices.Contains(operation.Tags, "socket")))
		}
	}
	served := []string{"GET /healthz false", "GET /metrics false"}
	for _, route := range api.Routes() {
		served = append(served, fmt.Sprint(route.Method, " ", api.Prefix, route.Path, " ", route.Local))
	}
	slices.Sort(described)
	slices.Sort(served)
	if !slices.Equal(described, served) {
		t.Errorf("described: %q\nserved:    %q", described, served)
	}
}

func TestOpenAPISchemasAreThoseOfTheTypes(t *testing.T) {
	file := readOpenAPI[openAPI](t)
	for _, value := range []any{
		api.Error{}, api.Status{}, api.Format{}, api.ExportResult{}, api.Verification{}, api.Invitation{},
		glossary.Page{}, glossary.Detail{}, glossary.UsePage{}, glossary.Request{}, glossary.Receipt{},
		glossary.EventPage{}, glossary.Changes{}, glossary.ImportReport{},
	} {
		goType := reflect.TypeOf(value)
		file.compare(t, goType.Name(), file.Components.Schemas[goType.Name()], goType)
	}
}

// compare holds a schema against what encoding/json makes of a type.
func (o openAPI) compare(t *testing.T, place string, s schema, goType reflect.Type) {
	s = o.resolve(s)
	if goType.Kind() == reflect.Pointer {
		goType = goType.Elem()
	}
	if want := jsonType(goType); s.Type != want {
		t.Errorf("%s is described as %q, and is %q", place, s.Type, want)
		return
	}
	switch s.Type {
	case "array":
		o.compare(t, place, *s.Items, goType.Elem())
	case "object":
		unmatched := maps.Clone(s.Properties)
		for field := range goType.Fields() {
			name, omission, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.Anonymous {
				o.compare(t, place, s.AllOf[0], field.Type)
			} else if field.IsExported() && name != "-" {
				o.compare(t, place+"."+name, s.Properties[name], field.Type)
				if required := omission == ""; slices.Contains(s.Required, name) != required {
					t.Errorf("%s.%s: required should be %t", place, name, required)
				}
				delete(unmatched, name)
			}
		}
		for name := range unmatched {
			t.Errorf("%s.%s is described, and does not exist", place, name)
		}
	}
}

func jsonType(goType reflect.Type) string {
	switch zero := reflect.Zero(goType); {
	case goType.Kind() == reflect.String, goType == reflect.TypeFor[time.Time]():
		return "string"
	case goType.Kind() == reflect.Bool:
		return "boolean"
	case goType.Kind() == reflect.Slice:
		return "array"
	case zero.CanInt(), zero.CanUint():
		return "integer"
	case zero.CanFloat():
		return "number"
	}
	return "object"
}
