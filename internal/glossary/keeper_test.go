package glossary

import (
	"runtime"
	"testing"
	"weak"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/glossary/history"
	"github.com/bootstrapd/bootstrapd/internal/rank"
	"github.com/bootstrapd/bootstrapd/internal/testenv/counted"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) *Keeper {
	t.Helper()
	keeper, err := Open(t.TempDir(), Options{})
	must(t, err)
	t.Cleanup(keeper.Close)
	return keeper
}

func publish(t *testing.T, keeper *Keeper, text string) weak.Pointer[rank.Ranking] {
	t.Helper()
	corpus, err := rank.Prepare(t.Context(), counted.Texts(t, index.Options{}, text), rank.Defaults())
	must(t, err)
	ranking, err := corpus.Rank(t.Context(), keeper.Guidance())
	must(t, err)
	must(t, keeper.Publish(t.Context(), ranking, text))
	return weak.Make(ranking)
}

func TestNoDecisionKeepsAnOldRankingAlive(t *testing.T) {
	const text = "The nacelle sits on the tower. The gearbox is in the nacelle."
	keeper, nacelle := open(t), []Target{{Term: "nacelle"}}
	for _, request := range []Request{
		{Action: decision.Accept, Targets: nacelle},
		{Action: decision.Define, Targets: nacelle, Definition: "The housing."},
		{Action: decision.Merge, Targets: []Target{{Term: "nacelle"}, {Term: "gearbox"}}},
		{Action: decision.Prefer, Targets: nacelle, Forms: []string{"pod"}},
		{Action: decision.Split, Targets: nacelle, Forms: []string{"gearbox"}},
		{Action: decision.Deprecate, Targets: nacelle, UseInstead: "tower"},
		{Action: decision.Undo},
	} {
		old := publish(t, keeper, text)
		_, err := keeper.Decide(t.Context(), request)
		must(t, err)
		publish(t, keeper, text)
		if runtime.GC(); old.Value() != nil {
			t.Errorf("%s keeps it", request.Action)
		}
	}
}

func TestOnlyIDsThatNothingNeedsAreForgotten(t *testing.T) {
	keeper := open(t)
	publish(t, keeper, "The nacelle sits on the tower.")
	hashed := func(key string) history.Known { return history.Known{ID: formatID(hashKey(key)), Key: key, Form: key} }
	kept := keeper.current.Load().withoutPassersBy(history.History{
		Known: []history.Known{hashed("gone"), hashed("nacelle"), hashed("left"), {ID: hashed("other").ID, Key: "renamed"}},
		Moves: []history.Move{{ID: hashed("left").ID}},
	}).Known
	if len(kept) != 3 || kept[0].Key != "nacelle" {
		t.Errorf("kept %+v", kept)
	}
}
