package grouping

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary/history"
	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// excerpt is the start of a ranking with some further candidates, and every
// candidate that one of those is linked to. A candidate's number is its index.
type excerpt struct {
	Candidates []excerpted `json:"candidates"`
	// Leading is how many of Candidates are the start of the ranking, and Beyond
	// the confidence of the one that came next.
	Leading int     `json:"leading"`
	Beyond  float32 `json:"beyond"`
	// Absent are keys that are known to be no candidate's.
	Absent []string `json:"absent"`
	// Unions counts the documents that hold any of several candidates.
	Unions map[string]int `json:"unions"`

	neverRanked bool
	numbers     map[string]index.Candidate
	miss        func()
}

type excerpted struct {
	Place
	Key           string            `json:"key"`
	FirstSeen     history.Day       `json:"first_seen,omitempty"`
	Forms         []index.Form      `json:"forms"`
	Documents     int               `json:"documents"`
	Parent        index.Candidate   `json:"parent,omitempty"`
	Link          entry.VariantKind `json:"link,omitempty"`
	Abbreviations []index.Candidate `json:"abbreviations,omitempty"`
	Expansions    []index.Candidate `json:"expansions,omitempty"`
}

// Empty returns the ranking of no documents.
func Empty() *Ranking { return (&excerpt{neverRanked: true}).open() }

// Unknown returns an excerpt that holds nothing, and so has Missed.
func Unknown() *Ranking {
	r := new(excerpt).open()
	r.miss()
	return r
}

// Excerpt encodes what it takes to answer for the first candidates of a whole
// ranking, for some keys, and for the documents of some unions of those.
// Equal rankings give equal bytes.
func (r *Ranking) Excerpt(leading int, keys []string, unions [][]index.Candidate) ([]byte, error) {
	leading = min(leading, len(r.Scored))
	e := excerpt{Leading: leading, Unions: map[string]int{}}
	if leading < len(r.Scored) {
		e.Beyond = r.Scored[leading].Confidence
	}
	var taken []index.Candidate
	numbers := map[index.Candidate]index.Candidate{}
	take := func(candidates ...index.Candidate) (renumbered []index.Candidate) {
		for _, c := range candidates {
			if _, ok := numbers[c]; !ok {
				numbers[c], taken = index.Candidate(len(taken)), append(taken, c)
			}
			renumbered = append(renumbered, numbers[c])
		}
		return renumbered
	}
	for _, scored := range r.Scored[:leading] {
		take(scored.Candidate)
	}
	for _, key := range keys {
		if c, ok := r.Find(key); ok {
			take(c)
		} else {
			e.Absent = append(e.Absent, key)
		}
	}
	for i := 0; i < len(taken); i++ { // taken grows
		c := taken[i]
		take(r.Group(c)...)
		one := excerpted{
			Place: r.Place(c), Key: r.Key(c), FirstSeen: r.FirstSeen(c), Forms: r.Forms(c), Documents: r.live.Catalog.DocumentFrequency(c),
			Abbreviations: take(r.abbreviations[c]...), Expansions: take(r.expansions[c]...),
		}
		if l, ok := r.links[c]; ok {
			one.Parent, one.Link = numbers[l.parent], l.kind
		}
		e.Candidates = append(e.Candidates, one)
	}
	for i, documents := range r.DocumentFrequencies(unions) {
		e.Unions[unionName(take(unions[i]...))] = documents
	}
	return json.Marshal(e)
}

func unionName(candidates []index.Candidate) string {
	return fmt.Sprint(slices.Sorted(slices.Values(candidates)))
}

// ReadExcerpt decodes what Excerpt encoded.
func ReadExcerpt(data []byte) (*Ranking, error) {
	e := new(excerpt)
	if err := json.Unmarshal(data, e); err != nil {
		return nil, err
	}
	return e.open(), nil
}

// absent is the number of a key that is known to be no candidate's.
const absent index.Candidate = -1

func (e *excerpt) open() *Ranking {
	r := newRanking(e, make([]rank.Scored, e.Leading))
	r.excerpt, e.miss, e.numbers = e, r.miss, make(map[string]index.Candidate, len(e.Candidates))
	for _, key := range e.Absent {
		e.numbers[key] = absent
	}
	for i, one := range e.Candidates {
		c := index.Candidate(i)
		e.numbers[one.Key] = c
		if i < e.Leading {
			r.Scored[i] = rank.Scored{Candidate: c, Confidence: one.Confidence}
		}
		if one.Link != "" {
			r.links[c] = link{one.Parent, one.Link}
		}
		r.abbreviations[c], r.expansions[c] = one.Abbreviations, one.Expansions
	}
	r.listMembers(len(e.Candidates))
	return r
}

func (e *excerpt) Key(c index.Candidate) string         { return e.Candidates[c].Key }
func (e *excerpt) Form(c index.Candidate) string        { return e.Candidates[c].Forms[0].Text }
func (e *excerpt) Forms(c index.Candidate) []index.Form { return slices.Clone(e.Candidates[c].Forms) }

func (e *excerpt) Find(key string) (index.Candidate, bool) {
	c, known := e.numbers[key]
	if !known {
		e.miss()
	}
	return c, known && c != absent
}

func (e *excerpt) Frequency(c index.Candidate) (frequency int) {
	for _, form := range e.Candidates[c].Forms {
		frequency += form.Frequency
	}
	return frequency
}

func (e *excerpt) DocumentFrequencies(groups [][]index.Candidate) []int {
	frequencies := make([]int, len(groups))
	for i, group := range groups {
		known := true
		if len(group) == 1 {
			frequencies[i] = e.Candidates[group[0]].Documents
		} else if len(group) > 1 {
			frequencies[i], known = e.Unions[unionName(group)]
		}
		if !known {
			e.miss()
		}
	}
	return frequencies
}
