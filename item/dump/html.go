package dump

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A markup is the form of a whole text.
type markup int

const (
	plainText markup = iota

	// htmlExcerpt is text with some tags in it. Its own line ends count too.
	htmlExcerpt

	// htmlPage begins as an HTML file does.
	htmlPage
)

// markupOf is not misled by the stairs of a map or by a name in a chat, which look like opening tags.
func markupOf(text string) markup {
	tokens, first := html.NewTokenizer(strings.NewReader(text)), true
	for tokens.Next() != html.ErrorToken {
		switch t := tokens.Token(); {
		case first && (t.Type == html.DoctypeToken || t.DataAtom == atom.Html || t.DataAtom == atom.Head || t.DataAtom == atom.Body):
			return htmlPage
		case t.DataAtom == atom.Br, t.Type == html.EndTagToken && t.DataAtom != 0:
			return htmlExcerpt
		case t.Type == html.TextToken:
			first = first && strings.TrimSpace(t.Data) == ""
		}
	}
	return plainText
}

func endsRow(tag atom.Atom) bool {
	switch tag {
	case atom.Br, atom.Hr, atom.P, atom.Div, atom.Pre, atom.Blockquote, atom.Section, atom.Details, atom.Summary,
		atom.Ul, atom.Ol, atom.Li, atom.Dt, atom.Dd, atom.Table, atom.Caption, atom.Tr,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return true
	}
	return false
}

// A page gathers the rows that a browser would show.
type page struct {
	rows []row

	text  strings.Builder // of the row that is not finished
	start int             // the line of the source on which that row's first word is
	line  int

	preformatted, hidden bool
}

// htmlRows numbers each row by its line in the source.
func htmlRows(source string, m markup) []row {
	p, tokens := page{line: 1}, html.NewTokenizer(strings.NewReader(source))
	for tokens.Next() != html.ErrorToken {
		raw := string(tokens.Raw())
		switch t := tokens.Token(); {
		case t.Type == html.TextToken && !p.hidden:
			p.write(raw, m == htmlExcerpt || p.preformatted)
			continue
		case t.DataAtom == atom.Script, t.DataAtom == atom.Style, t.DataAtom == atom.Title:
			p.hidden = t.Type == html.StartTagToken
		case t.DataAtom == atom.Pre, t.DataAtom == atom.Textarea:
			p.preformatted = t.Type == html.StartTagToken
			p.endRow()
		case t.DataAtom == atom.Td, t.DataAtom == atom.Th:
			p.text.WriteString(" ")
		case endsRow(t.DataAtom):
			p.endRow()
		}
		p.line += strings.Count(raw, "\n")
	}
	// The tokenizer stops at a tag that is never closed, which is then text.
	p.write(string(tokens.Raw()), true)
	p.endRow()
	return p.rows
}

// write adds text from the source. A line end that does not end the row is a wide gap in it.
func (p *page) write(raw string, keepLines bool) {
	for line := range strings.Lines(raw) {
		text, ended := strings.CutSuffix(line, "\n")
		if p.start == 0 && strings.TrimSpace(text) != "" {
			p.start = p.line
		}
		p.text.WriteString(html.UnescapeString(text))
		if !ended {
			return
		}
		if p.line++; keepLines {
			p.endRow()
		} else {
			p.text.WriteString("  ")
		}
	}
}

func (p *page) endRow() {
	if p.start != 0 {
		p.rows = append(p.rows, row{strings.TrimSpace(p.text.String()), p.start})
	}
	p.text.Reset()
	p.start = 0
}
