package export

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// searchScript types each query, and reports the headings that are then visible.
const searchScript = `<script>
for (const query of ["ROTOR power", "eolienne", "wtg", "wind-turbines", "c++", "(", ""]) {
  const search = document.getElementById("term-search");
  search.value = query;
  search.dispatchEvent(new Event("input"));
  const shown = [...document.querySelectorAll("h3")].filter(heading => heading.checkVisibility());
  document.body.appendChild(document.createElement("output")).textContent =
    document.getElementById("term-count").textContent + ": " + shown.map(heading => heading.textContent);
}
</script>`

func TestChromiumSearchesThePage(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	page := save(t, folder, "glossary.html", append(render(t, "html", sample(), Options{}), searchScript...))
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync",
		"--user-data-dir=" + filepath.Join(folder, "profile"), "--dump-dom", "file://" + filepath.ToSlash(page),
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	const one = "1 of 5 terms: wind turbine"
	want := []string{
		one, one, one, one, "1 of 5 terms: C++", "0 of 5 terms: ",
		"5 terms: aerozorp generator,C++,flurbowheel,nacelle,turbine,wind turbine,WTG",
	}
	if got := outline(t, run(t, folder, 0, "chromium", args...))["output"]; !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
