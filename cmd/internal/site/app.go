package site

import (
	"bytes"
	"image"
	"image/png"
)

const (
	previewFile                 = "preview.png"
	previewWidth, previewHeight = 1200, 630
)

// The manifest has no id, so a copy of the site is known by its own start_url.
const manifest = `{
  "name": "Grabbing Cubes",
  "short_name": "Cubes",
  "description": "Take a cube and all others on its three lines. How many moves empty the box?",
  "lang": "en",
  "start_url": "./",
  "scope": "./",
  "display": "standalone",
  "background_color": "#faf9f6",
  "theme_color": "#faf9f6",
  "icons": [
    {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
    {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
    {"src": "icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"}
  ]
}
`

// appFiles returns what stands for the site on a home screen and in a link's preview.
func appFiles() (Files, error) {
	files := Files{"manifest.json": []byte(manifest)}
	for name, picture := range map[string]image.Image{
		"icon-192.png":      drawIcon(192, 0.46, transparent),
		"icon-512.png":      drawIcon(512, 0.46, transparent),
		"icon-maskable.png": drawIcon(512, 0.33, night), // a mask spares a radius of 0.4
		previewFile:         drawPreview(),
	} {
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			return nil, err
		}
		files[name] = file.Bytes()
	}
	return files, nil
}
