package main

import (
	"context"
	"fmt"
	"os/user"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// signature is who makes a decision, and why.
type signature struct{ by, reason string }

func (s *signature) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.by, "by", "", "log `NAME` as who decided (default: your user name)")
	cmd.Flags().StringVar(&s.reason, "reason", "", "log `TEXT` as the reason")
}

func (s signature) name() string {
	if current, err := user.Current(); s.by == "" && err == nil {
		return current.Username
	}
	return s.by
}

// deciding makes cmd send the request that draft draws up from its arguments.
func (a *app) deciding(cmd *cobra.Command, draft func(args []string) glossary.Request) *cobra.Command {
	var signed signature
	signed.addTo(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request := draft(args)
		request.By, request.Reason = signed.name(), signed.reason
		return a.withWritingClient(cmd, func(ctx context.Context, client *api.Client) error {
			receipt, err := client.Decide(ctx, request)
			if err != nil {
				return err
			}
			for _, note := range receipt.Notes {
				teller(cmd)(note)
			}
			outcome := "That was so already; nothing was changed"
			if d := receipt.Decision; d != nil {
				outcome = strings.ToUpper(d.Summary[:1]) + d.Summary[1:]
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s.\n", terminal.Escape(outcome))
			return err
		})
	}
	return cmd
}

func targets(terms []string) []glossary.Target {
	named := make([]glossary.Target, len(terms))
	for i, term := range terms {
		named[i].Term = term
	}
	return named
}
