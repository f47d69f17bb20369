package daemon

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/rank"
	"github.com/bootstrapd/bootstrapd/internal/version"
)

// A basis is a digest of all that a ranking is a function of: the program, the
// settings, the documents and the decisions. A stored ranking is current just
// when its basis is.

// documents is an index, or a catalog of it.
type documents interface {
	Fingerprint() string
	Files() []index.File
}

// corpusBasis covers all but the decisions. The paths are in it because
// contexts name them.
func corpusBasis(settings config.Ranking, referenceFingerprint string, docs documents) string {
	settings.Reference = referenceFingerprint // The folder may move.
	sum := sha256.New()
	fmt.Fprintf(sum, "%q %#v %s", version.Build(), settings, docs.Fingerprint())
	for _, file := range slices.SortedFunc(slices.Values(docs.Files()), func(a, b index.File) int { return cmp.Compare(a.Path, b.Path) }) {
		if file.Skipped == "" {
			sum.Write(append([]byte(file.Path), 0))
			sum.Write(file.Content[:])
		}
	}
	return hex.EncodeToString(sum.Sum(nil))
}

func rankingBasis(corpusBasis string, guidance rank.Guidance) string {
	return digest("%s %q", corpusBasis, guidance)
}

func digest(format string, args ...any) string {
	sum := sha256.Sum256(fmt.Appendf(nil, format, args...))
	return hex.EncodeToString(sum[:16])
}
