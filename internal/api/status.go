package api

import (
	"time"

	"github.com/bootstrapd/bootstrapd/internal/rank"
)

// Status is the state of a store and its daemon. Lists are never null.
type Status struct {
	Running bool `json:"running"`
	// Settled is set when the ranking reflects every change seen.
	Settled bool `json:"settled"`
	// Healthy is set when there are no Problems.
	Healthy  bool     `json:"healthy"`
	Activity Activity `json:"activity"`
	// Rebuilding is set from the loss of the index until it is whole and ranked again.
	Rebuilding bool `json:"rebuilding"`
	// Problems need a person. Notices are only worth knowing.
	Problems []Problem `json:"problems"`
	Notices  []Problem `json:"notices"`

	Version   string    `json:"version"`
	Store     string    `json:"store"`
	PID       int       `json:"pid,omitempty"`
	StartedAt time.Time `json:"started_at,omitzero"`
	// Listen is the address of the review page, if it is on.
	Listen string `json:"listen,omitempty"`

	// The counts are those of the last ranking.
	Documents      int           `json:"documents"`
	Words          int           `json:"words"`
	Candidates     int           `json:"candidates"`
	Terms          int           `json:"terms"`
	AwaitingReview int           `json:"awaiting_review"`
	Accepted       int           `json:"accepted"`
	Rejected       int           `json:"rejected"`
	Deprecated     int           `json:"deprecated"`
	RankedAt       time.Time     `json:"ranked_at,omitzero"`
	RankingSeconds float64       `json:"ranking_seconds"`
	Training       rank.Training `json:"training"`

	Backlog Backlog        `json:"backlog"`
	Sources []SourceStatus `json:"sources"`
	Skipped []Skip         `json:"skipped"`
	// UnknownTypes are the files that no reader takes, the commonest first.
	UnknownTypes []UnknownType  `json:"unknown_types"`
	Exports      []ExportStatus `json:"exports"`
	// LastBackup is when the automatic backups were last brought up to date.
	LastBackup time.Time `json:"last_backup,omitzero"`
}

// Activity is what the daemon is doing.
type Activity string

// The activities. A daemon that reads and ranks at once reports Reading.
const (
	Stopped  Activity = "stopped"
	Idle     Activity = "idle"
	Scanning Activity = "scanning"
	Reading  Activity = "reading"
	Ranking  Activity = "ranking"
	// Waiting means that a change has been seen, and the quiet period is not over.
	Waiting Activity = "waiting"
	// Paused means that nothing is written until the disk has room.
	Paused Activity = "paused"
)

// Problem is something amiss.
type Problem struct {
	Kind ProblemKind `json:"kind"`
	// Message says what is wrong and what to do. It may name paths.
	Message string `json:"message"`
}

// ProblemKind names a problem without telling anything confidential.
type ProblemKind string

// The kinds of problem and notice.
const (
	DiskFull         ProblemKind = "disk_full"
	SourceMissing    ProblemKind = "source_missing"
	FolderUnreadable ProblemKind = "folder_unreadable"
	StoreFailed      ProblemKind = "store_failed"
	RankingFailed    ProblemKind = "ranking_failed"
	ExportFailed     ProblemKind = "export_failed"
	BackupFailed     ProblemKind = "backup_failed"
	BadSettings      ProblemKind = "bad_settings"
	WatchDegraded    ProblemKind = "watch_degraded"
)

// Backlog is the files that have been seen and not yet read.
type Backlog struct {
	Files int   `json:"files"`
	Bytes int64 `json:"bytes"`
	// Seconds estimates the time left. It is 0 until there is a pace to go by.
	Seconds float64 `json:"seconds"`
}

// SourceStatus describes one watched folder.
type SourceStatus struct {
	Name string `json:"name"`
	Path string `json:"path"`
	// Files counts those that were read, identical copies included.
	Files int `json:"files"`
}

// Skip is a file that is not counted.
type Skip struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// UnknownType counts the files of one extension.
type UnknownType struct {
	Extension string `json:"extension"`
	Files     int    `json:"files"`
}

// ExportStatus describes one configured export.
type ExportStatus struct {
	Path   string `json:"path"`
	Format string `json:"format"`
	// Schedule is empty for an export that follows every ranking.
	Schedule    string    `json:"schedule"`
	LastSuccess time.Time `json:"last_success,omitzero"`
	// Next is the next run or retry.
	Next time.Time `json:"next,omitzero"`
	// Error is why the last attempt failed, if it did.
	Error string `json:"error,omitempty"`
}
