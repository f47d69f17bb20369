package manpage

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/testenv"
)

func TestManShowsTheHelpAsWritten(t *testing.T) {
	root := &cobra.Command{Use: "tool", Short: "Do a job", Long: "It reads\n.hidden files and C:\\fB."}
	root.PersistentFlags().String("config", "a.toml", "read `FILE`")
	find := &cobra.Command{Use: "find PATH...", Short: "Find things", Example: `  tool find ~/a 'b-c' "**/*.md"`, Run: func(*cobra.Command, []string) {}}
	find.Flags().BoolP("all", "a", false, "find all")
	root.AddCommand(find)

	man := exec.Command(testenv.Program(t, "man"), "-l", "-")
	man.Stdin = strings.NewReader(Roff(root))
	shown, err := man.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, shown)
	}
	text := strings.Join(strings.Fields(string(shown)), " ")
	for _, want := range []string{
		"tool - do a job", `It reads .hidden files and C:\fB.`, "--config FILE read FILE (default a.toml)",
		`find PATH... Find things. -a, --all find all tool find ~/a 'b-c' "**/*.md"`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, shown)
		}
	}
}
