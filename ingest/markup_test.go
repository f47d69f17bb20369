package ingest

import "testing"

var htmlExamples = []example{
	{"structure", "<title>Tab</title><h1>Tide mill</h1><p>A <em>sluice</em> <dfn>gate</dfn><p>Next<ul><li>pit wheel<li>stone nut</ul>",
		"# Tide mill\nA *sluice* «gate»\nNext\n- pit wheel\n- stone nut"},
	{"table and definitions", "<table><tr><td>cog<td>apple<tr><th>elm</table><dl><dt>head<dd>A height.</dl>", "| cog\n| apple\n| elm\n? head\n: A height."},
	{"code", "<p>Run <code>plan</code>.<pre>def a(): pass</pre><script>var b = '<p>c'</script><style>p {}</style>", "Run `plan`."},
	{"navigation", `<header>Site</header><nav>Home</nav><div class="sphinxsidebar"><div>Index</div></div><div role=navigation>Up</div>` +
		`<h2>Gate<a class=headerlink>¶</a></h2><footer>Legal</footer>`, "# Gate"},
	{"an article's own header", "<article><header><h1>Gate</h1></header></article>", "# Gate"},
	{"word split by tags", "<p>mill<span>stone</span> and wheel<wbr>shaft<br>turn", "millstone and wheelshaft turn"},
	{"references", "<p>caf&eacute; &amp; mill&nbsp;pond &#946; R&D &unknown;", "café & mill pond β R&D _"},
	{"formulas and deletions", "<p>Power <math><mi>rho</mi></math> is <del>low</del> high<span hidden>secret</span>", "Power _ is high_"},
}

var xmlExamples = []example{
	{"DocBook", `<?xml version="1.0"?><!DOCTYPE book [<!ENTITY mill "x">]><book><info><title>Tide mill</title><author>Ann</author></info>
		<para>A <firstterm>sluice<indexterm><primary>index</primary></indexterm> gate</firstterm> of &mill; runs <command>plan</command>,
		see <xref linkend="a"/>.</para><programlisting>int gate;</programlisting><itemizedlist><listitem><para>pit wheel</para></listitem></itemizedlist>
		<variablelist><varlistentry><term>head</term><listitem><para>A height.</para></listitem></varlistentry></variablelist></book>`,
		"# Tide mill\nA «sluice gate» of _ runs `plan`, see _.\n- pit wheel\n? head\n: A height."},
	{"DITA", `<task id="a"><title>Dressing</title><prolog><author>Ann Miller</author></prolog><taskbody><steps><step><cmd>Lift the
		<term>runner stone</term> with <keyword keyref="tool"/> care</cmd></step></steps><codeblock>lift now</codeblock>
		<p>Done<draft-comment>check this</draft-comment><ph status="deleted"> badly</ph>.</p></taskbody></task>`,
		"# Dressing\n- Lift the ‹runner stone› with _ care\nDone."},
	{"DITA glossary", "<glossentry><glossterm>head</glossterm><glossdef>A height.</glossdef></glossentry>", "? head\n: A height."},
	{"prefixes", `<d:para xmlns:d="x"><d:emphasis>Pit</d:emphasis> wheel</d:para>`, "*Pit* wheel"},
	{"unknown elements", "<memo><to>The miller</to><text>Shut the <part>sluice</part> gate.</text></memo>", "The miller\nShut the sluice gate."},
	{"data", "<project><groupId>org.mill</groupId><scope>test</scope></project>", ""},
}

var rstExamples = []example{
	{"structure", "=========\nTide mill\n=========\n\nA *sluice* **gate**\nshuts.\n\nParts\n-----\n* pit\n  wheel\n#. stone nut\n",
		"# Tide mill\nA *sluice gate* shuts.\n# Parts\n- pit wheel\n- stone nut"},
	{"literal blocks", "Run it::\n\n    plan week\n\n    plan day\n\nOr ::\n\n  plan\n\n- in a list::\n\n    plan\n\n  after\n\n>>> plan\nresult\n",
		"Run it:\nOr\n- in a list:\nafter"},
	{"directives without prose", ".. code-block:: c\n   :linenos:\n\n   int gate\n\n.. toctree::\n\n   gates\n\n.. a comment\n   goes on\n\n.. _label:\n.. |x| replace:: y\n\nProse.", "Prose."},
	{"directives with prose", ".. note:: Mind the\n   wheel.\n\n.. function:: lift(gate,\n      height)\n   :noindex:\n\n   Lift a gate.\n\n   :param gate: the sluice\n      gate\n\n.. versionadded:: 3.2\n   The hatch.\n",
		"Mind the wheel.\nLift a gate.\n- the sluice gate\nThe hatch."},
	{"definitions", "head : noun\n   A height.\n\n.. glossary::\n   :sorted:\n\n   pit wheel\n   pit gear\n      A gear.\n", "? head\n: A height.\n? pit wheel\n? pit gear\n: A gear."},
	{"roles", "A :term:`mill pond` or :term:`ponds <mill pond>`, :py:func:`~mill.lift`, ``a *b*``, :math:`x^2`, :ref:`label` and :ref:`the gate <label>`.",
		"A ‹mill pond› or ‹ponds›, `mill.lift`, `a *b*`, _, _ and the gate."},
	{"links", "The `mill pond <https://a.example>`_, `tail race`__ and gate_ [1]_ of |name|.\n\n.. [1] Of oak.", "The mill pond, tail race and gate of _.\nOf oak."},
	{"not markup", "Take 2 * 3 * 4 or a*b of mill\\ *stone*\\s, \\*c, *open.", "Take 2 * 3 * 4 or a*b of mill*stone*s, *c, *open."},
	{"grid table", "+-------+-------+\n| pit   | cast  |\n| wheel | iron  |\n+=======+=======+\n| cog   | apple |\n+-------+-------+\n", "| pit wheel\n| cast iron\n| cog\n| apple"},
	{"simple table", "========= =====\npit wheel cast\n          iron\n\ncog       apple\n========= =====\n\nAfter the table it goes on.", "| pit wheel\n| cast iron\n| cog\n| apple\nAfter the table it goes on."},
	{"list table", ".. list-table:: Parts\n   :widths: 1 2\n\n   * - cog\n     - apple\n", "# Parts\n- cog\n- apple"},
	{"options", "--week  Plan a\n        week.\n", "- Plan a week."},
}

var podExamples = []example{
	{"structure", "=head1 Tide mill\n\nA I<sluice> gateX<index>\nshuts.\n\n  code here\n\n=over\n\n=item *\n\npit wheel\n\n=item head\n\nA height.\n\n=back\n",
		"# Tide mill\nA *sluice* gate shuts.\npit wheel\n? head\n: A height."},
	{"codes", "Use C<< $a->b >> or B<C<c>> E<gt> cafE<eacute>, L<the gate|mill/gate> and L<mill>.", "Use `$a->b` or `c` > café, the gate and _."},
	{"other formats", "=begin html\n\n<p>markup</p>\n\n=end html\n\nProse.\n\n=cut\n\nsub code {}\n", "Prose."},
}

func TestHTML(t *testing.T) { checkExamples(t, "a.html", htmlExamples) }
func TestXML(t *testing.T)  { checkExamples(t, "a.xml", xmlExamples) }
func TestRST(t *testing.T)  { checkExamples(t, "a.rst", rstExamples) }
func TestPOD(t *testing.T)  { checkExamples(t, "a.pod", podExamples) }
