package web_test

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/bootstrapd/bootstrapd/internal/testenv"
)

// patience is only ever used up by a test that fails.
const patience = 40 * time.Second

// project is a folder with documents, settings and a store, served by the real binary.
type project struct {
	t      *testing.T
	dir    string
	daemon *exec.Cmd
	// url is the one that review printed.
	url string
}

const settings = `quiet_period = "50ms"
[[source]]
name = "docs"
path = "docs"
[[export]]
path = "glossary.csv"
`

var subjects = []string{
	"wind turbine", "rotor blade", "pitch controller", "yaw drive", "gearbox bearing", "power curve",
	"tip speed ratio", "tower flange", "slip ring", "brake disc", "lightning receptor", "cable twist sensor",
}

func newProject(t *testing.T) *project {
	if runtime.GOOS == "windows" {
		t.Skip("the daemon is stopped by a signal")
	}
	p := &project{t: t, dir: t.TempDir()}
	p.write("config.toml", settings)
	for i, subject := range subjects {
		next := subjects[(i+1)%len(subjects)]
		p.write(fmt.Sprintf("docs/%02d.txt", i), fmt.Sprintf(
			"A %[1]s is a part that the engineer inspects. The %[1]s wears faster than the %[2]s.\n\n"+
				"Most %[1]ss are replaced after %[3]d years. Never lift the %[2]s with the %[1]s.\n", subject, next, i+2))
	}
	t.Cleanup(p.stop)
	return p
}

func (p *project) write(name, content string) string {
	p.t.Helper()
	path := filepath.Join(p.dir, name)
	must(p.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(p.t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func (p *project) read(name string) string {
	content, _ := os.ReadFile(filepath.Join(p.dir, name))
	return string(content)
}

func (p *project) command(args ...string) *exec.Cmd {
	cmd := exec.Command(testenv.Binary(p.t), args...)
	cmd.Dir = p.dir
	return cmd
}

func (p *project) run(args ...string) string {
	p.t.Helper()
	output, err := p.command(args...).CombinedOutput()
	if err != nil {
		p.t.Fatalf("bootstrapd %v: %v\n%s", args, err, output)
	}
	return string(output)
}

// serve starts the daemon by way of review. After the first time it is at the same address.
func (p *project) serve() {
	p.t.Helper()
	listen := "127.0.0.1:0"
	if p.url != "" {
		listen = strings.Split(p.url, "/")[2]
	}
	p.write("config.toml", fmt.Sprintf("listen = %q\n%s", listen, settings))
	p.run("run", "--once")
	p.daemon = p.command("review", "--no-browser")
	p.daemon.Stderr = p.t.Output()
	output, err := p.daemon.StdoutPipe()
	must(p.t, err)
	must(p.t, p.daemon.Start())
	line, err := bufio.NewReader(output).ReadString('\n')
	must(p.t, err)
	p.url = strings.TrimSpace(line)
}

func (p *project) stop() {
	if p.daemon != nil {
		must(p.t, p.daemon.Process.Signal(os.Interrupt))
		must(p.t, p.daemon.Wait())
		p.daemon = nil
	}
}

// await waits until a command prints something.
func (p *project) await(want string, args ...string) {
	p.t.Helper()
	eventually(p.t, want, func() string { return p.run(args...) })
}

func eventually(t *testing.T, want string, look func() string) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		got := look()
		if strings.Contains(got, want) {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %q in:\n%s", want, got)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startBrowser(t *testing.T) context.Context {
	if testing.Short() {
		t.Skip("drives a browser")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.StartTimeout(patience), chromedp.WindowSize(1280, 800),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Whatever the browser or the page may try, no name leads off this machine.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	browser, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	must(t, chromedp.Do(browser))
	return browser
}

// tab is one person's window, with cookies of its own.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// openTab signs in and gives a name. An exception or a breach of the content
// security policy fails the test.
func openTab(browser context.Context, t *testing.T, url, name string) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	messages, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range messages {
			// One test provokes this refusal. From the page it would be an exception too.
			provoked := strings.Contains(message.Text, "'TrustedHTML' assignment")
			if err == nil && message.Source != "network" && (message.IsException() || message.Type == chromedp.ConsoleError && !provoked) {
				t.Errorf("the page's console: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-drained
	})
	b := tab{t, ctx}
	b.do(chromedp.Navigate(url))
	b.await("dialog", "Who is reviewing?")
	b.submit(name)
	return b
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	must(b.t, chromedp.Do(ctx, actions...))
}

// press sends a key's character with its going down, as a keyboard does, so that
// a shortcut can keep it from being typed.
func (b tab) press(keys string) {
	b.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		if typed := events[1]; typed.Type == kb.KeyChar {
			events[0].Text = typed.Text
			events = slices.Delete(events, 1, 2)
		}
		for _, event := range events {
			_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, *event)
			must(b.t, err)
		}
	}
}

// submit types into the open form, presses Enter and waits for the form to go.
func (b tab) submit(text string) {
	b.t.Helper()
	b.await("dialog.form", "")
	b.press(text + "\r")
	b.awaitGone("dialog.form")
}

func (b tab) evaluate(format string, args ...string) string {
	b.t.Helper()
	quoted := make([]any, len(args))
	for i, arg := range args {
		literal, _ := json.Marshal(arg)
		quoted[i] = string(literal)
	}
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](fmt.Sprintf(format, quoted...)))
	must(b.t, err)
	return result
}

// text returns what is visible in the elements that a selector finds, a line each.
func (b tab) text(selector string) string {
	b.t.Helper()
	return b.evaluate(`[...document.querySelectorAll(%s)].filter((e) => e.checkVisibility()).map((e) => e.textContent + '\n').join('')`, selector)
}

// await waits for an element that holds some text, and returns all of its text.
func (b tab) await(selector, want string) string {
	b.t.Helper()
	var got string
	eventually(b.t, cmp.Or(want, "\n"), func() string {
		got = b.text(selector)
		return got
	})
	return strings.TrimSpace(got)
}

func (b tab) awaitGone(selector string) {
	b.t.Helper()
	eventually(b.t, "[]", func() string { return "[" + b.text(selector) + "]" })
}

// choose presses Enter on the topmost button that has a label.
func (b tab) choose(label string) {
	b.t.Helper()
	eventually(b.t, "true", func() string {
		return b.evaluate(`{
			const wanted = (e) => e.checkVisibility() && (e.ariaLabel ?? e.firstChild.textContent) === %s;
			const button = [...document.querySelectorAll('button')].findLast(wanted);
			button?.focus();
			String(document.activeElement === button);
		}`, label)
	})
	b.press("\r")
}
