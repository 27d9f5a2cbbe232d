//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"grabbingcubes/cmd/internal/site"
)

// frameProbe lets a test look inside frames of another origin, with inside(frame, expression),
// and notes there any use of storage, service workers or history.
const frameProbe = `{
	addEventListener("message", async ({data, ports}) => {
		if (!data?.probe) return;
		try { ports[0].postMessage(await (0, eval)(data.probe)); } catch { ports[0].postMessage(null); }
	});
	window.inside = (el, probe) => new Promise((resolve) => {
		const frame = el.shadowRoot ? el.shadowRoot.querySelector("iframe") : el;
		const {port1, port2} = new MessageChannel();
		port1.onmessage = ({data}) => resolve(data);
		setTimeout(resolve, 1000, null);
		frame?.contentWindow.postMessage({probe}, "*", [port2]);
	});
	window.touched = [];
	for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
		Object.defineProperty(window, name, {get: () => void touched.push(name)});
	}
	for (const [owner, name] of [[ServiceWorkerContainer, "register"], [History, "pushState"], [History, "replaceState"]]) {
		owner.prototype[name] = async () => touched.push(name);
	}
}`

// openPost opens a blog post on an origin of its own. SITE/ in its body stands for the site.
func openPost(t *testing.T, body string, o options, middleware ...func(http.Handler) http.Handler) *tab {
	t.Helper()
	html := `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>
		<script defer src="SITE/embed.js"></script><body style="max-width:640px;margin:auto">` + body
	html = strings.ReplaceAll(html, "SITE/", serve(t, built, middleware...))
	o.script += frameProbe
	return open(t, serve(t, site.Files{"index.html": []byte(html)}), o)
}

// inside returns a script for the value of an expression in the frame of the element with an id.
func inside(id, expression string) string {
	return fmt.Sprintf("inside(document.getElementById(%q), %q)", id, expression)
}

// waitAsync waits until an expression, which may await, is truthy.
func (p *tab) waitAsync(condition string) {
	p.t.Helper()
	script := fmt.Sprintf(`(async () => {
		for (const end = Date.now() + %d; Date.now() < end; await new Promise((next) => setTimeout(next, 20))) {
			if (%s) return true;
		}
		return false;
	})()`, patience.Milliseconds()*9/10, condition)
	if !eval[bool](p, script) {
		p.fatalf("waited in vain for %s", condition)
	}
}

func (p *tab) waitInside(id, condition string) {
	p.t.Helper()
	p.waitAsync("await " + inside(id, "Boolean("+condition+")"))
}

// waitFitted waits until an element is as tall as the page in its frame.
func (p *tab) waitFitted(id string) {
	p.t.Helper()
	p.waitAsync(fmt.Sprintf("%s.offsetHeight === await %s", query("#"+id), inside(id, "Math.ceil(document.body.getBoundingClientRect().height)")))
}

// wantJSON compares the JSON of an expression, which may await.
func (p *tab) wantJSON(expression, want string) {
	p.t.Helper()
	if got := eval[string](p, "(async () => JSON.stringify("+expression+"))()"); got != want {
		p.t.Errorf("%s\n  is %s\nwant %s", expression, got, want)
	}
}

// wantRejection checks that a promise is rejected, with a text in its message.
func (p *tab) wantRejection(promise, text string) {
	p.t.Helper()
	if got := eval[string](p, promise+`.then(() => "it was fulfilled", (error) => error.message)`); !strings.Contains(got, text) {
		p.t.Errorf("%s: %s; want a rejection with %q", promise, got, text)
	}
}

const embedReady = `document.querySelector("html[data-state=ready] #pane[aria-busy=false]")`

func movesShown(n int) string {
	return fmt.Sprintf(`%s && document.querySelector("#moves").textContent === "%d"`, embedReady, n)
}
