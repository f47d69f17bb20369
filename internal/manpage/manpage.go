// Package manpage writes the help of all commands as one manual page. Cobra's own
// generator makes a page for each command, and reads their help as Markdown.
package manpage

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Roff returns the page of a root command, in the macros of man(7).
func Roff(root *cobra.Command) string {
	var p page
	name := root.Name()
	fmt.Fprintf(&p, ".TH %s 1 \"\" %s\n.nh\n.ad l\n", strings.ToUpper(name), name)
	fmt.Fprintf(&p, ".SH NAME\n%s \\- %s\n", name, escape(strings.ToLower(root.Short[:1])+root.Short[1:]))
	fmt.Fprintf(&p, ".SH SYNOPSIS\n.B %s\n.I command\n.RI [ flags ]\n", name)
	p.WriteString(".SH DESCRIPTION\n")
	p.prose(root.Long)
	p.example(root.Example)
	p.WriteString(".SH OPTIONS\nEvery command takes these.\n")
	p.flags(root.PersistentFlags())
	p.WriteString(".SH COMMANDS\n")
	for _, cmd := range root.Commands() {
		if cmd.IsAvailableCommand() {
			p.command(cmd)
		}
	}
	p.WriteString(closing)
	return p.String()
}

const closing = `.SH FILES
.TP
.I ./config.toml
The settings, unless \fB\-\-config\fR names another file.
.TP
.I ./.bootstrapd
The store, unless the settings or \fB\-\-store\fR name another folder.
.TP
.IR /etc/bootstrapd/config.toml ", " /var/lib/bootstrapd
The settings and the data of the system service.
.TP
.I /usr/share/doc/bootstrapd
The manual.
`

type page struct{ strings.Builder }

func (p *page) command(cmd *cobra.Command) {
	fmt.Fprintf(p, ".SS %s\n", escape(cmd.Use))
	if cmd.Long == "" {
		p.prose(cmd.Short + ".")
	}
	p.prose(cmd.Long)
	p.flags(cmd.NonInheritedFlags())
	p.example(cmd.Example)
}

// prose fills paragraphs, except those that the help lays out by indenting.
func (p *page) prose(text string) {
	for paragraph := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		if strings.Contains("\n"+paragraph, "\n ") {
			p.example(paragraph)
		} else if paragraph != "" {
			fmt.Fprintf(p, ".PP\n%s\n", escape(paragraph))
		}
	}
}

func (p *page) example(text string) {
	if text != "" {
		fmt.Fprintf(p, ".PP\n.EX\n%s\n.EE\n", escape(text))
	}
}

func (p *page) flags(flags *pflag.FlagSet) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden || flag.Name == "help" {
			return
		}
		p.WriteString(".TP\n")
		if flag.Shorthand != "" {
			fmt.Fprintf(p, `\fB\-%s\fR, `, flag.Shorthand)
		}
		value, usage := pflag.UnquoteUsage(flag)
		switch flag.DefValue {
		case "", "0", "0s", "false", "[]":
		default:
			usage += " (default " + flag.DefValue + ")"
		}
		fmt.Fprintf(p, "\\fB%s\\fR \\fI%s\\fR\n%s\n", escape("--"+flag.Name), escape(value), escape(usage))
	})
}

// escaper keeps what a reader may paste into a shell from being typeset, and a
// line that starts with a dot from being a macro.
var escaper = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "`", `\(ga`, "~", `\(ti`, "^", `\(ha`, "\n.", "\n\\&.")

func escape(text string) string {
	return escaper.Replace("\n" + text)[1:]
}
