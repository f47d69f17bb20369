package daemon

import (
	"encoding/json"
	"os"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/export"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/rank"
	"github.com/bootstrapd/bootstrapd/internal/schedule"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

// state is what one run leaves for the next, and for status in between. Losing
// it costs one ranking, and the runs that were missed meanwhile.
type state struct {
	Ranking rankingRecord `json:"ranking"`
	// Settled says that the ranking reflected every change seen, and the
	// decisions up to the number Decision.
	Settled  bool   `json:"settled"`
	Decision uint64 `json:"decision"`
	// Rebuilding is set from the loss of the index until it is whole again. A
	// ranking of a part of it would only fill the history with noise.
	Rebuilding bool `json:"rebuilding,omitempty"`
	// Failure is why the index could not be used, if it could not.
	Failure string `json:"failure,omitempty"`

	Report intake.Report `json:"report"`
	// Exports is by path from the store, which stays as both move together.
	Exports map[string]exportRecord `json:"exports"`
	Backup  schedule.Record         `json:"backup,omitzero"`
}

// rankingRecord describes the last ranking.
type rankingRecord struct {
	Basis      string        `json:"basis"`
	At         time.Time     `json:"at,omitzero"`
	Seconds    float64       `json:"seconds"`
	Documents  int           `json:"documents"`
	Words      int           `json:"words"`
	Candidates int           `json:"candidates"`
	Training   rank.Training `json:"training"`
}

func loadState(folder store.Folder) state {
	var s state
	if content, err := os.ReadFile(folder.State()); err != nil || json.Unmarshal(content, &s) != nil {
		s = state{}
	}
	if s.Exports == nil {
		s.Exports = map[string]exportRecord{}
	}
	return s
}

// saveState writes the state unless the file holds just that. A failure is only
// logged, since whatever causes it will show as a problem of its own.
func (d *Daemon) saveState() {
	d.saving.Lock()
	defer d.saving.Unlock()
	var content []byte
	var err error
	d.locked(func() {
		if d.intake != nil {
			progress := d.intake.Progress()
			d.state.Settled = d.isSettled(progress)
			if d.served != nil {
				d.state.Report, d.state.Decision = d.intake.Report(), d.served.decision
			}
		}
		content, err = json.MarshalIndent(d.state, "", "\t")
	})
	if err == nil {
		_, err = export.WriteFile(d.folder.State(), content)
	}
	if err != nil {
		d.log.Warn("the status could not be saved", "error", err)
	}
}
