package web

import (
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

func metricsHandler(status func() api.Status) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		statusCollector(status),
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{})
}

// statusCollector reads the status at each scrape, so the two cannot disagree
// and an idle daemon does no work for metrics.
type statusCollector func() api.Status

// Describe sends nothing, because the exports change when settings are reloaded.
func (statusCollector) Describe(chan<- *prometheus.Desc) {}

func (c statusCollector) Collect(metrics chan<- prometheus.Metric) {
	gauge := func(name, help string, value float64, labels prometheus.Labels) {
		desc := prometheus.NewDesc("bootstrapd_"+name, help, nil, labels)
		metrics <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value)
	}
	status := c()
	gauge("healthy", "1 if nothing needs a person.", oneIf(status.Healthy), nil)
	gauge("settled", "1 if the ranking reflects every change seen.", oneIf(status.Settled), nil)
	gauge("documents", "Documents in the last ranking.", float64(status.Documents), nil)
	gauge("words", "Words in those documents.", float64(status.Words), nil)
	gauge("candidates", "Candidates in the last ranking.", float64(status.Candidates), nil)
	gauge("terms", "Entries in the glossary.", float64(status.Terms), nil)
	gauge("terms_awaiting_review", "Entries in the glossary that nobody has decided on.", float64(status.AwaitingReview), nil)
	gauge("backlog_files", "Files seen and not yet read.", float64(status.Backlog.Files), nil)
	gauge("backlog_bytes", "Size of the files seen and not yet read.", float64(status.Backlog.Bytes), nil)
	gauge("skipped_files", "Files that are not counted.", float64(len(status.Skipped)), nil)
	gauge("ranking_duration_seconds", "Time that the last ranking took.", status.RankingSeconds, nil)
	gauge("ranking_last_success_timestamp_seconds", "When the last ranking finished, or 0.", unixSeconds(status.RankedAt), nil)
	gauge("backup_last_success_timestamp_seconds", "When the last automatic backup was made, or 0.", unixSeconds(status.LastBackup), nil)
	for _, export := range status.Exports {
		labels := prometheus.Labels{"path": strings.ToValidUTF8(export.Path, "\ufffd"), "format": export.Format}
		gauge("export_last_success_timestamp_seconds", "When the export last succeeded, or 0.", unixSeconds(export.LastSuccess), labels)
		gauge("export_failing", "1 if the export's last attempt failed.", oneIf(export.Error != ""), labels)
	}
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

func unixSeconds(t time.Time) float64 {
	if t.IsZero() {
		return 0
	}
	return float64(t.Unix())
}
