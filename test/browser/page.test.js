// One process, so that the browser starts once.
import "./two-dots.js";
import "./kingdomino.js";
import "./reports.js";
import "./screens.js";
