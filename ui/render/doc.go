// Package render draws scenes with ebiten. It runs in a frame of its own, view.html, since
// ebiten takes over the document that it is in, and it builds only for the browser.
//
// It keeps nothing that the page cannot hand it again, so it can be thrown away at any time.
package render
