//go:build linux

package faults

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/entry"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
)

// ledger makes random decisions and remembers, apart from the store, what they must have left.
type ledger struct {
	random *rand.Rand
	sent   int
	// acknowledged has the reason, which is unique, of each decision that was logged.
	acknowledged []string
	// possible has the last acknowledged value and any sent since: a decision
	// that got no answer may or may not have been made.
	possible map[aspect][]string
}

// aspect is a term's definition or its status.
type aspect struct {
	term       string
	definition bool
}

func (l *ledger) decide(client *api.Client) error {
	l.sent++
	term := randomTerm(l.random)
	request := glossary.Request{Targets: []glossary.Target{{Term: term}}, Reason: fmt.Sprintf("request %d", l.sent)}
	about, value := aspect{term: term}, ""
	switch l.random.IntN(3) {
	case 0:
		request.Action, value = decision.Accept, string(entry.Accepted)
	case 1:
		request.Action, value = decision.Reject, string(entry.Rejected)
	default:
		about.definition, value = true, fmt.Sprintf("Definition number %d.", l.sent)
		request.Action, request.Definition = decision.Define, value
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	receipt, err := client.Decide(ctx, request)
	if err != nil {
		if before, ok := l.possible[about]; ok {
			l.possible[about] = append(before, value)
		}
		return err
	}
	l.possible[about] = []string{value}
	if receipt.Decision != nil {
		l.acknowledged = append(l.acknowledged, request.Reason)
	}
	return nil
}

// checkEntries holds the output of "terms --decided" against the ledger.
func (l *ledger) checkEntries(decided []entry.Entry) error {
	actual := map[aspect]string{}
	for _, e := range decided {
		for _, form := range e.Forms() {
			actual[aspect{form, false}], actual[aspect{form, true}] = string(e.Status), e.Definition
		}
	}
	for about, possible := range l.possible {
		if !slices.Contains(possible, actual[about]) {
			return fmt.Errorf("a decision on %q is lost: it has %q, not %q", about.term, actual[about], possible[0])
		}
	}
	return nil
}

// checkHistory looks for every acknowledged decision in the log, overruled ones too.
func (l *ledger) checkHistory(client *api.Client) error {
	logged := map[string]bool{}
	for offset, total := 0, 1; offset < total; {
		page, err := client.Decisions(context.Background(), offset, 1000)
		if err != nil {
			return err
		}
		for _, event := range page.Decisions {
			logged[event.Reason] = true
		}
		offset, total = offset+len(page.Decisions), page.Total
	}
	for _, reason := range l.acknowledged {
		if !logged[reason] {
			return fmt.Errorf("%s was acknowledged, and is not in the history", reason)
		}
	}
	return nil
}
