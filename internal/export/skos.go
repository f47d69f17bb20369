package export

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/entry"
)

// skosPrefixes names the concepts' namespace once, so that a publisher can put
// their own in its place.
const skosPrefixes = `@prefix : <urn:bootstrapd:glossary:> .
@prefix dcterms: <http://purl.org/dc/terms/> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
`

func writeSKOS(out *bytes.Buffer, entries []entry.Entry, options Options) error {
	fmt.Fprintf(out, "%s\n:concept-scheme a skos:ConceptScheme ;\n  dcterms:title %s .\n", skosPrefixes, literal(options.Title, "en"))
	for _, e := range entries {
		fmt.Fprintf(out, "\n:%s a skos:Concept ;\n", e.ID)
		state := func(predicate, object string) { fmt.Fprintf(out, "  %s %s ;\n", predicate, object) }
		stateLabels(e, state)
		stateNotes(e, state)
		stateLinks(e, state)
		out.WriteString("  skos:inScheme :concept-scheme .\n")
	}
	return nil
}

// stateLabels hides mere spellings, which a search should find and a reader need
// not see.
func stateLabels(e entry.Entry, state func(predicate, object string)) {
	state("skos:prefLabel", literal(e.Term, "en"))
	for _, variant := range distinctVariants(e) {
		if variant.Kind == entry.Spelling {
			state("skos:hiddenLabel", literal(variant.Text, "en"))
		} else {
			state("skos:altLabel", literal(variant.Text, "en"))
		}
	}
	translations, _ := splitFields(e)
	for _, t := range translations {
		state("skos:prefLabel", literal(t.Term, t.Language))
		for _, variant := range t.Variants {
			state("skos:altLabel", literal(variant, t.Language))
		}
		if t.Definition != "" {
			state("skos:definition", literal(t.Definition, t.Language))
		}
	}
}

func stateNotes(e entry.Entry, state func(predicate, object string)) {
	if definition := multiLine(e.Definition); definition != "" {
		state("skos:definition", literal(definition, "en"))
	} else if e.FoundDefinition != nil {
		state("skos:definition", literal(oneLine(e.FoundDefinition.Text), "en"))
		state("skos:editorialNote", literal("The definition was found in "+oneLine(e.FoundDefinition.Path)+".", "en"))
	}
	for _, context := range e.Contexts {
		state("skos:example", literal(oneLine(context.Text), "en"))
	}
	_, fields := splitFields(e)
	for _, field := range fields {
		state("skos:note", literal(field.Name+": "+field.Value, "en"))
	}
}

func stateLinks(e entry.Entry, state func(predicate, object string)) {
	for _, id := range e.MergedIDs {
		state("dcterms:replaces", ":"+id)
	}
	if e.Status == entry.Deprecated {
		state("owl:deprecated", "true")
	}
	if e.UseInstead != nil {
		state("skos:changeNote", literal("Use "+e.UseInstead.Term+" instead.", "en"))
		if e.UseInstead.ID != "" {
			state("dcterms:isReplacedBy", ":"+e.UseInstead.ID)
		}
	}
	for _, link := range e.Broader {
		state("skos:broader", ":"+link.ID)
	}
	for _, link := range e.Narrower {
		state("skos:narrower", ":"+link.ID)
	}
	if len(e.Broader) == 0 {
		state("skos:topConceptOf", ":concept-scheme")
	}
}

var turtleEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// literal takes text whose only control character is the line feed.
func literal(text, language string) string {
	return `"` + turtleEscaper.Replace(text) + `"@` + language
}
