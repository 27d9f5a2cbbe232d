// The story's controls. Each only rewrites an embed's attributes, and the engine does the rest.

/** As in a link: a move is its cube's index, last axis fastest, in a fixed number of these digits. */
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Moves every cube of a game along each axis, round the torus.
 * @param {string} moves
 * @param {number[]} sides
 * @param {number[]} shifts
 */
function shiftMoves(moves, sides, shifts) {
  const volume = sides.reduce((product, side) => product * side);
  let width = 1;
  while (64 ** width < volume) width++;
  return moves.replace(new RegExp(`.{${width}}`, "g"), (move) => {
    const index = [...move].reduce((sum, digit) => sum * 64 + DIGITS.indexOf(digit), 0);
    let stride = volume;
    let shifted = 0;
    for (const [axis, side] of sides.entries()) {
      stride /= side;
      shifted += ((Math.floor(index / stride) + shifts[axis]) % side) * stride;
    }
    return Array.from(move, (_, place) => DIGITS[(shifted >> (6 * (width - 1 - place))) & 63]).join("");
  });
}

/**
 * Applies a form now, as the reader may have been quicker than this script, and whenever it changes.
 * @param {HTMLElement} form
 * @param {() => void} apply
 */
function follow(form, apply) {
  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  apply();
}

function wireTorus() {
  const [form, game] = [element("shifts"), element("shifted")];
  const moves = game.getAttribute("moves") ?? "";
  const sides = (game.getAttribute("box") ?? "").split("x").map(Number);
  follow(form, () => {
    const values = [...form.querySelectorAll("input")].map((input) => input.valueAsNumber);
    form.querySelectorAll(".value").forEach((label, i) => (label.textContent = String(values[i])));
    game.setAttribute("moves", shiftMoves(moves, sides, values));
    game.setAttribute("step", String(values.at(-1)));
  });
}

function wireVariations() {
  const [form, game] = [element("variants"), element("varied")];
  follow(form, () => {
    const choice = /** @type {HTMLInputElement} */ (form.querySelector(":checked"));
    game.setAttribute("box", choice.dataset.box ?? "");
    game.setAttribute("variant", choice.value);
  });
}

wireTorus();
wireVariations();

// Reading does not depend on this, and a browser may forbid it.
import("./offline.js")
  .then((offline) => offline.start())
  .catch((error) => console.info("This page will not work offline:", error));
