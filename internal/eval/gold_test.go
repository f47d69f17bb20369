package eval

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bootstrapd/bootstrapd/internal/eval/score"
	"github.com/bootstrapd/bootstrapd/internal/importer"
)

func readGold(t *testing.T, name, content string) (score.Gold, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, []byte(content), 0o666))
	return ReadGold(path, importer.Options{})
}

func TestGoldListsAsPeopleSaveThem(t *testing.T) {
	want := score.NewGold([]string{"yaw drive", "1,2-diol"})
	for name, content := range map[string]string{
		"plain.txt":    "yaw drive\n1,2-diol",
		"windows.txt":  "\ufeffYaw Drives \r\n\r\n1,2-diol\r\nyaw drive\r\n",
		"bullets.md":   "# Terms\n\n- yaw drive\n- 1,2-diol\n",
		"statuses.csv": "Our terms;\n\nStatus;Term\naccepted;yaw drive\n;1,2-diol\nrejected;paper\n",
	} {
		if got, err := readGold(t, name, content); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

func TestGoldListWithoutTermsIsRefusedByName(t *testing.T) {
	for _, content := range []string{"", "term,status\npaper,rejected\n", "caf\xe9\n"} {
		if _, err := readGold(t, "gold.csv", content); err == nil || !strings.Contains(err.Error(), "gold.csv") {
			t.Errorf("%q: %v", content, err)
		}
	}
}
