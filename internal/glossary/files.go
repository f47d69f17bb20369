package glossary

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/glossary/decision"
	"github.com/bootstrapd/bootstrapd/internal/glossary/grouping"
	"github.com/bootstrapd/bootstrapd/internal/glossary/history"
	"github.com/bootstrapd/bootstrapd/internal/glossary/journal"
)

// The kinds of file, which are also their names in the glossary's folder. Only
// the ranking can be made again.
const (
	DecisionsFile = "decisions"
	historyFile   = "history"
	rankingFile   = "ranking"
	backupFile    = "backup"
)

// excerptMargin is how many candidates are stored beyond the glossary's last, to
// move up as entries are rejected.
const excerptMargin = 1000

type storedRanking struct {
	Basis   string          `json:"basis"`
	Excerpt json.RawMessage `json:"excerpt"`
}

func (k *Keeper) load(into *sources) error {
	if err := os.MkdirAll(k.dir, 0o700); err != nil {
		return err
	}
	log, decisions, err := journal.Open[*decision.Decision](filepath.Join(k.dir, DecisionsFile), DecisionsFile)
	if err != nil {
		return err
	}
	past, err := read[history.History](k.dir, historyFile)
	if errors.Is(err, fs.ErrNotExist) {
		if _, ranked := os.Stat(filepath.Join(k.dir, rankingFile)); ranked == nil {
			return fmt.Errorf("%s: %w: it is missing", filepath.Join(k.dir, historyFile), ErrDamaged)
		}
	} else if err != nil {
		return err
	}
	k.log, into.state, into.past = log, decision.Replay(decisions), newPast(past)
	if into.state.Last() < past.LastDecision {
		return fmt.Errorf("%s: %w: it ends before decision %d", filepath.Join(k.dir, DecisionsFile), ErrDamaged, past.LastDecision)
	}
	k.loadRanking(into)
	return nil
}

// loadRanking never fails: an excerpt that cannot be read is one that answers nothing.
func (k *Keeper) loadRanking(into *sources) {
	into.ranking, into.basis = grouping.Unknown(), ""
	stored, err := read[storedRanking](k.dir, rankingFile)
	if errors.Is(err, fs.ErrNotExist) {
		into.ranking = grouping.Empty()
	} else if excerpt, err := grouping.ReadExcerpt(stored.Excerpt); err == nil {
		into.ranking, into.basis = excerpt, stored.Basis
	}
}

func read[T any](dir, name string) (record T, err error) {
	path := filepath.Join(dir, name)
	data, err := os.ReadFile(path)
	if err != nil {
		return record, err
	}
	if record, err = journal.Decode[T](name, data); err != nil {
		return record, fmt.Errorf("%s: %w", path, err)
	}
	return record, nil
}

// save replaces a file, unless it holds the records already.
func save[T any](k *Keeper, name string, records ...T) error {
	data, err := journal.Encode(name, records...)
	if err != nil {
		return err
	}
	path := filepath.Join(k.dir, name)
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	if err := k.makeRoom(); err != nil {
		return err
	}
	_, err = export.WriteFile(path, data)
	return err
}

func (k *Keeper) makeRoom() error {
	if k.options.Room == nil {
		return nil
	}
	return k.options.Room()
}

func (k *Keeper) append(d *decision.Decision) error {
	switch {
	case k.closed:
		return errors.New("the store is closing")
	case k.dir == "":
		return nil
	}
	if err := k.makeRoom(); err != nil {
		return err
	}
	return k.log.Append(d)
}

// saveRanking stores the history, and what it takes to list the glossary.
func (k *Keeper) saveRanking(v *view, past history.History) error {
	if err := save(k, historyFile, past); err != nil {
		return err
	}
	leading := 0
	for _, it := range v.glossary() {
		if it.undecided() {
			leading = it.Rank
		}
	}
	leading += excerptMargin
	keys, unions := slices.Collect(v.state.Keys()), [][]index.Candidate{}
	for _, it := range v.decided() {
		unions = append(unions, v.members(it))
		if it.concept.UseInstead != "" {
			keys = append(keys, decision.Key(it.concept.UseInstead))
		}
	}
	for it := range v.ranked(0) {
		if it.Rank == 0 || it.Rank > leading {
			break
		}
		unions = append(unions, v.members(it))
	}
	slices.Sort(keys)
	excerpt, err := v.ranking.Excerpt(leading, keys, slices.DeleteFunc(unions, func(union []index.Candidate) bool { return len(union) < 2 }))
	if err != nil {
		return err
	}
	return save(k, rankingFile, storedRanking{v.basis, excerpt})
}

// backup is all that no rebuild can bring back.
type backup struct {
	Decisions []*decision.Decision `json:"decisions"`
	History   history.History      `json:"history"`
}

// Backup returns the decisions, IDs and history. Equal ones give equal bytes.
func (k *Keeper) Backup() ([]byte, error) {
	v := k.current.Load()
	return journal.Encode(backupFile, backup{v.state.Log(), v.past.History})
}

// CheckBackup says why Restore would refuse data, if it would.
func CheckBackup(data []byte) error {
	_, err := journal.Decode[backup](backupFile, data)
	return err
}

// Restore writes a backup into dir, which must hold no glossary.
func Restore(dir string, data []byte) error {
	saved, err := journal.Decode[backup](backupFile, data)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	k := &Keeper{dir: dir}
	if err := save(k, DecisionsFile, saved.Decisions...); err != nil {
		return err
	}
	return save(k, historyFile, saved.History)
}
