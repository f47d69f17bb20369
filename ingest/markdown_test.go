package ingest

import (
	"strings"
	"testing"
)

var markdownExamples = []example{
	{"structure", "# Tide mill\nA *sluice* **gate**\nshuts.\n\n- pit wheel\n- stone nut\n", "# Tide mill\nA *sluice gate* shuts.\n- pit wheel\n- stone nut"},
	{"table", "| part | wood |\n|---|---|\n| cog | apple |\n", "| part\n| wood\n| cog\n| apple"},
	{"definitions", "head\n: A height of water.\n", "? head\n: A height of water."},
	{"code", "Run `millplan` now.\n\n```go\nfunc a() {}\n```\n\n    indented code\n\n- item\n\n    ~~~\n    more\n    ~~~\n", "Run `millplan` now.\n- item"},
	{"front matter", "---\ntitle: Secret words\n---\nProse.", "Prose."},
	{"rule that is no front matter", "---\nFirst words\n\n---\nProse.", "First words\nProse."},
	{"links", "A [mill pond](ponds.md 'title') and ![alt text](a.png) or <https://a.example>.\n\n[ref]: https://b.example", "A mill pond and _ or _."},
	{"word split by formatting", "The mill**stone**s are ~~not~~ dressed.", "The mill*stone*s are dressed."},
	{"html", "<div align=center>\n<b>Pit wheel</b>\n</div>\n\nA <kbd>key</kbd> <!-- hidden --> turns.", "*Pit wheel*\nA `key` turns."},
	{"formulas", "Power $P = \\rho g h$ rises.\n\n$$\nhead\n\n\\times flow\n$$\n\nIt costs $5 or $6 in `$a` and `$b`.", "Power _ rises.\nIt costs $5 or $6 in `$a` and `$b`."},
	{"templates", "# Gate {#gate-id}\nThe {{ site.name }} mill {% include a.html %} runs.\n\n{% highlight c %}\nint gate\n{% endhighlight %}\n", "# Gate\nThe _ mill _ runs."},
	{"admonitions", ":::tip Title\nRake the rack.\n:::\n\n> [!WARNING]\n> Mind the wheel.\n\n!!! note \"Title\"\n\n    Oil the shaft.\n\n```{note}\nShut the hatch.\n```\n", "Rake the rack.\nMind the wheel.\n- Oil the shaft.\nShut the hatch."},
	{"footnote", "The gate[^a] shuts.\n\n[^a]: Made of oak.", "The gate shuts.\nMade of oak."},
}

var mdxExamples = []example{
	{"modules", "import Tabs from '@theme/Tabs'\nexport const meta = {\n  title: 'Words',\n\n  more: 1,\n}\n\nWe\nimport grain.", "We import grain."},
	{"components", "<Tabs groupId=\"os\"\n  values={[{label: 'a > b'}]}>\n    <TabItem value=\"x\">\n\n        The **sluice gate** shuts.\n\n    </TabItem>\n</Tabs>", "The *sluice gate* shuts."},
	{"expressions", "The gate {props.name} shuts {/* a comment */} if a < b.", "The gate _ shuts _ if a < b."},
	{"indented fence", "<Step>\n      ```js\n      const gate = open\n      ```\n</Step>\nDone.", "_ Done."},
}

func TestMarkdown(t *testing.T) { checkExamples(t, "a.md", markdownExamples) }
func TestMDX(t *testing.T)      { checkExamples(t, "a.mdx", mdxExamples) }

func TestLongMarkdownKeepsItsBlocksAndLines(t *testing.T) {
	const count = 40_000
	blocks := mustRead(t, "a.md", strings.Repeat("The *gate* is shut.\n\n```\ncode\n\nmore\n```\n\n", count)).Blocks
	if last := blocks[len(blocks)-1]; len(blocks) != count || last.Position(0).Line != 8*(count-1)+1 {
		t.Errorf("%d blocks, the last at %+v", len(blocks), last.Position(0))
	}
}
