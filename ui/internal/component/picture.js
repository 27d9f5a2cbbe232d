// Draws a chart of the page as a PNG.

/** The styles that a chart takes from the page's CSS, which a picture cannot see. */
const STYLES = [
  "fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "opacity", "visibility",
  "font-family", "font-size", "font-weight", "text-anchor",
];
const SCALE = 3, MARGIN = 20, LINE = 20;

/**
 * @param {string} id of an SVG element
 * @param {string} title one or more lines
 * @returns {Promise<Blob>}
 */
export async function chartPicture(id, title) {
  const chart = document.querySelector(`svg#${id}`);
  if (!chart) throw new Error("there is no chart yet");
  const { width, height } = chart.getBoundingClientRect();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(standalone(chart, width, height))}`;
  await image.decode();

  const lines = title.split("\n");
  const top = MARGIN + LINE * lines.length;
  const canvas = new OffscreenCanvas((width + 2 * MARGIN) * SCALE, (height + top + MARGIN) * SCALE);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the chart is too large for a picture");
  const page = getComputedStyle(document.body);
  pen.fillStyle = page.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SCALE, SCALE);
  pen.fillStyle = page.color;
  lines.forEach((line, i) => {
    pen.font = `${i ? "12px" : "600 14px"} ${page.fontFamily}`;
    pen.fillText(line, MARGIN, MARGIN + 8 + LINE * i, width);
  });
  pen.drawImage(image, MARGIN, top, width, height);
  return canvas.convertToBlob();
}

/**
 * @param {Element} chart
 * @param {number} width
 * @param {number} height
 */
function standalone(chart, width, height) {
  const copy = /** @type {SVGElement} */ (chart.cloneNode(true));
  const copies = /** @type {NodeListOf<SVGElement>} */ (copy.querySelectorAll("*"));
  chart.querySelectorAll("*").forEach((el, i) => {
    const style = getComputedStyle(el);
    for (const name of STYLES) copies[i]?.style.setProperty(name, style.getPropertyValue(name));
  });
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  return new XMLSerializer().serializeToString(copy);
}
