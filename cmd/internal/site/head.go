package site

import (
	"fmt"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// completeHead adds the tags that only the builder can know to a page's head.
func completeHead(page, tags string) string {
	return strings.Replace(page, "</head>", tags+"</head>", 1)
}

var moduleTag = regexp.MustCompile(`<script type="module" src="([^"]+)"`)

var staticImport = regexp.MustCompile(`(?m)^(?:import |(?:import|export|\})[^"\n]* from )"\./([^"]+)";`)

// preloads has the browser fetch side by side the modules that imports would fetch in turn.
func preloads(page string, assets Files, folder string) string {
	var tags strings.Builder
	var modules []string
	for _, match := range moduleTag.FindAllStringSubmatch(page, -1) {
		modules = append(modules, strings.TrimPrefix(match[1], folder))
	}
	for i := 0; i < len(modules); i++ {
		for _, match := range staticImport.FindAllSubmatch(assets[modules[i]], -1) {
			if name := string(match[1]); !slices.Contains(modules, name) {
				modules = append(modules, name)
				fmt.Fprintf(&tags, `<link rel="modulepreload" href="%s%s">`, folder, name)
			}
		}
	}
	return tags.String()
}

// previewTags returns the Open Graph tags that depend on the site's address, which may be empty.
func previewTags(address, page string) string {
	tag := func(name string, content any) string {
		return fmt.Sprintf(`<meta property="og:%s" content="%s">`, name, html.EscapeString(fmt.Sprint(content)))
	}
	tags := tag("image", address+previewFile) + tag("image:width", previewWidth) + tag("image:height", previewHeight) +
		tag("image:alt", "A box of cubes, with the three lines through one cube picked out")
	if address != "" {
		tags += tag("url", address+strings.TrimSuffix(page, "index.html"))
	}
	return tags
}

// folderURL checks the site's address, if there is one, and ends it with a slash.
func folderURL(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" || strings.ContainsAny(address, "?#") {
		return "", fmt.Errorf("the site's address must be like https://example.org/cubes/, not %q", address)
	}
	return strings.TrimSuffix(u.String(), "/") + "/", nil
}
