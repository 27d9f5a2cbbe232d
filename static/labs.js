// The list of labs has no program, and needs a script only to be stored for use offline.

// Reading does not depend on this, and a browser may forbid it.
import("./offline.js")
  .then((offline) => offline.start())
  .catch((error) => console.info("This page will not work offline:", error));
