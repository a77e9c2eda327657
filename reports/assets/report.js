// Draws the matrix, the accuracy table and a result's details. Text enters the page only as text
// nodes. Tables are drawn a page at a time, so their cost does not grow with the run.
"use strict";

/**
 * What reports/html_data.c writes.
 * @typedef {number} TextId  A place in Data.texts.
 * @typedef {{ulp: number|string, bound?: number|string|null, inputs?: number, source?: TextId,
 *            worst?: TextId, plot?: TextId}} Accuracy
 * @typedef {[attempt: number, kind: TextId, message: TextId, log: TextId]} Finding
 * @typedef {[bearing: TextId, origin: TextId, reason: TextId, issue?: TextId]} Rule
 * @typedef {{reason?: TextId, findings?: Finding[], rules?: Rule[], again?: TextId,
 *            intermittent?: boolean, seconds?: number, accuracy?: Accuracy}} Detail
 * @typedef {{name: TextId, about: TextId, caveat?: TextId, depth: string}} Target
 * @typedef {{targets: {head: Target, results: [number, string, Detail?][]}[], cases: string[],
 *            families: [name: TextId, sentence: TextId][], texts: string[]}} Data
 *
 * @typedef {{name: string, target: Target, verdict: string, detail: Detail}} Result
 * @typedef {{name: string, results: (Result|undefined)[], gravity: number}} Row
 * @typedef {{result: Result, accuracy: Accuracy, share: number}} Worst
 * @typedef {Record<string, string|number>} Attributes
 */

const MATRIX_ROWS = 25;
const ACCURACY_ROWS = 15;
/** The gravest first. */
const VERDICTS = ["error", "fail", "missing", "xpass", "flake", "xfail", "skip", "pass"];
const SURPRISES = VERDICTS.slice(0, 4);
/** @type {Record<string, string>} */
const MARKS = {error: "!", fail: "✗", missing: "?", xpass: "↑", flake: "~", xfail: "×", skip: "–",
               pass: "✓"};

/** @param {string} id */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const control = id => /** @type {HTMLInputElement} */ (byId(id));

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const targets = data.targets.map(target => target.head);
const dialog = /** @type {HTMLDialogElement} */ (byId("detail"));

/** @param {TextId|undefined} id */
const text = id => id === undefined ? "" : data.texts[id];
/** @param {number} count */
const grouped = count => count.toLocaleString("en");
/** @param {string} name */
const suiteOf = name => name.includes("/") ? name.slice(0, name.indexOf("/")) : "";
/** @param {string} verdict */
const verdictWord = verdict => verdict === "missing" ? "not run" : verdict;
/** @param {number|string|null|undefined} value  JSON has no infinity. */
const toNumber = value => value === "inf" ? Infinity : Number(value ?? NaN);

/** @param {number} ulp */
function formatUlp(ulp) {
  if (!Number.isFinite(ulp)) return ulp > 0 ? "∞" : "none";
  return ulp >= 1e5 ? ulp.toExponential(1).replace("+", "") : String(Number(ulp.toFixed(3)));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node|string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node|string)[]) => HTMLElement} */
const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
/** @type {(tag: string, attributes: Attributes, ...children: (Node|string)[]) => Element} */
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @returns {Row[]} The gravest first, and otherwise in the order of the plan. */
function buildRows() {
  /** @type {Row[]} */
  const rows = data.cases.map(name => ({name, results: [], gravity: VERDICTS.length}));
  data.targets.forEach(({head, results}, column) => {
    for (const [index, verdict, detail = {}] of results) {
      const row = rows[index];
      row.results[column] = {name: row.name, target: head, verdict, detail};
      // A skip is no reason to move a row.
      row.gravity = Math.min(row.gravity, VERDICTS.indexOf(verdict === "skip" ? "pass" : verdict));
    }
  });
  return rows.sort((a, b) => a.gravity - b.gravity);
}

const rows = buildRows();

/** @returns {Worst[]} One for each function, type and target. */
function buildWorst() {
  /** @type {Map<string, Worst>} */
  const worst = new Map();
  for (const row of rows) {
    const name = row.name.replace(/x\d+$/, "");
    row.results.forEach((result, column) => {
      const accuracy = result?.detail.accuracy;
      if (!result || !accuracy) return;
      const ulp = toNumber(accuracy.ulp), bound = toNumber(accuracy.bound);
      const share = !Number.isFinite(bound) ? -1 : ulp > 0 ? ulp / bound : 0;
      const known = worst.get(`${column} ${name}`);
      if (!known || ulp > toNumber(known.accuracy.ulp))
        worst.set(`${column} ${name}`, {result, accuracy, share});
    });
  }
  return [...worst.values()].sort((a, b) => b.share - a.share || 0);
}

const worstErrors = buildWorst();

/** @type {(from: number, to: number, leastStep: number) => number[]} A few round values between. */
function ticks(from, to, leastStep) {
  const rough = Math.max((to - from) / 6, leastStep), unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find(factor => factor * unit >= rough) ?? 10);
  const first = Math.ceil(from / step);
  return Array.from({length: Math.floor(to / step) - first + 1}, (_, i) => (first + i) * step);
}

/**
 * Error over the input's magnitude: dots inside the bound, crosses over it.
 * @param {Accuracy} accuracy
 * @param {boolean} large  With axes.
 */
function plot(accuracy, large) {
  const numbers = text(accuracy.plot).split(" ").map(toNumber);
  const xs = numbers.filter((_, i) => i % 2 === 0), ys = numbers.filter((_, i) => i % 2 === 1);
  if (!ys.length) return "";
  const [width, height, left, bottom, edge] = large ? [720, 240, 56, 40, 22] : [150, 30, 3, 3, 3];
  const bound = toNumber(accuracy.bound);
  const highest = Math.max(0.5, ...[bound, ...ys].filter(Number.isFinite));
  const logarithmic = highest > 64;
  // An infinite error is drawn a little above all others.
  const headroom = logarithmic ? Math.min(highest ** 1.2, Number.MAX_VALUE) : highest * 1.25;
  const ceiling = ys.includes(Infinity) ? headroom : highest;
  const scale = logarithmic ? Math.log1p : Number;
  const least = Math.min(...xs), span = Math.max(...xs) - least || 1;
  /** @param {number} value */
  const x = value => left + (value - least) / span * (width - left - edge);
  /** @param {number} value */
  const y = value =>
    height - bottom - scale(Math.min(value, ceiling)) / scale(ceiling) * (height - bottom - edge);
  /** @type {(value: number, kind: string) => Element} */
  const level = (value, kind) =>
    svg("line", {class: kind, x1: left, x2: width - edge, y1: y(value), y2: y(value)});
  /** @type {(words: string, at: number, baseline: number, anchor: string) => Element} */
  const label = (words, at, baseline, anchor) =>
    svg("text", {x: at, y: baseline, "text-anchor": anchor}, words);

  const picture = svg("svg", {
    viewBox: `0 0 ${width} ${height}`, role: "img", ...(large ? {class: "plot"} : {width, height}),
    "aria-label": `Error over input magnitude, at worst ${formatUlp(toNumber(accuracy.ulp))} ULP`});
  if (large) {
    const levels = logarithmic ? ticks(0, Math.log10(highest), 1).map(power => 10 ** power)
                               : ticks(0, highest, 0);
    for (const value of ceiling > highest ? [...levels, Infinity] : levels)
      picture.append(level(value, "grid"), label(formatUlp(value), left - 8, y(value) + 4, "end"));
    for (const power of ticks(least, least + span, 1))
      picture.append(label(String(power), x(power), height - bottom + 16, "middle"));
  }
  if (Number.isFinite(bound)) picture.append(level(bound, "bound"));
  const size = large ? 3 : 1.3;
  ys.forEach((error, i) => {
    const cx = x(xs[i]), cy = y(error), arm = 2 * size;
    picture.append(error > bound
      ? svg("path", {class: "over",
                     d: `M${cx - size} ${cy - size}l${arm} ${arm}m0 ${-arm}l${-arm} ${arm}`})
      : svg("circle", {class: "inside", cx, cy, r: size * 0.8}));
  });
  if (large)
    picture.append(
      label("log₂ of the input's magnitude", (left + width) / 2, height - 4, "middle"),
      label(`Worst error in ULP${logarithmic ? ", on a log scale" : ""}` +
            (Number.isFinite(bound) ? ". Dashed: the bound. Crosses are over it." : ""),
            left, 11, "start"));
  return picture;
}

/** @param {Result} result  A pass says how far the target went. */
function verdictLabel({verdict, target}) {
  const shallow = verdict === "pass" && target.depth !== "execute";
  const word = shallow ? (target.depth === "load" ? "loads" : "builds") : verdictWord(verdict);
  return `${MARKS[verdict]} ${word}`;
}

/** @param {Accuracy} accuracy */
function accuracyDetails(accuracy) {
  const bound = toNumber(accuracy.bound);
  const pairs = [
    ["Worst error", `${formatUlp(toNumber(accuracy.ulp))} ULP`],
    ["At the input", text(accuracy.worst)],
    ["Bound", Number.isFinite(bound) ? `${formatUlp(bound)} ULP` : "none"],
    ["Source of the bound", text(accuracy.source) || "not recorded"],
    ["Inputs", accuracy.inputs ? grouped(accuracy.inputs) : ""]];
  const list = pairs.filter(([, value]) => value)
    .flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]);
  return [html("h3", {}, "Accuracy"), html("dl", {}, ...list), plot(accuracy, true)];
}

/** @param {Finding[]} findings  An attempt that only repeats an earlier one is left out. */
function findingDetails(findings) {
  const seen = new Set();
  return findings.flatMap(([attempt, kind, message, log]) => {
    if (seen.has(`${kind} ${message}`)) return [];
    seen.add(`${kind} ${message}`);
    const parts = [html("h3", {}, text(kind) + (attempt > 1 ? `, in attempt ${attempt}` : "")),
                   html("pre", {}, text(message))];
    if (text(log) && !seen.has(log))
      parts.push(html("h4", {}, "Log"), html("pre", {}, text(log)));
    seen.add(log);
    return parts;
  });
}

/** @param {Rule} rule */
function ruleDetails([bearing, origin, reason, issue]) {
  const link = /^https?:\/\//.test(text(issue))
    ? html("a", {href: text(issue), rel: "noreferrer"}, text(issue)) : text(issue);
  return html("p", {}, `${text(bearing)} `, html("code", {}, text(origin)), `: ${text(reason)} `,
              link);
}

/** @param {Result} result */
function showResult(result) {
  const {name, target, verdict, detail} = result;
  const close = html("button", {class: "plain"}, "Close");
  close.onclick = () => dialog.close();
  const time = detail.seconds === undefined ? "" : `; ${detail.seconds} s`;
  dialog.replaceChildren(
    close,
    html("h2", {id: "detail-title"},
         html("span", {class: `badge ${verdict}`}, verdictLabel(result)), " ", name),
    html("p", {class: "quiet"}, `on ${text(target.name)} (${text(target.about)})${time}`));
  const family = data.families.find(([id]) => `${name}/`.startsWith(`${text(id)}/`));
  if (family) dialog.append(html("p", {}, `What it checks: ${text(family[1])}`));
  if (verdict === "missing") dialog.append(html("p", {}, "It was planned, and has no result."));
  if (detail.reason !== undefined) dialog.append(html("pre", {}, text(detail.reason)));
  if (detail.intermittent) dialog.append(html("p", {}, "Intermittent: another attempt passed."));
  dialog.append(...findingDetails(detail.findings ?? []));
  if (detail.rules) dialog.append(html("h3", {}, "Rules"), ...detail.rules.map(ruleDetails));
  if (detail.again !== undefined)
    dialog.append(html("h3", {}, "Run it again"), html("pre", {}, text(detail.again)));
  if (detail.accuracy) dialog.append(...accuracyDetails(detail.accuracy));
  history.replaceState(null, "", "#" + new URLSearchParams({case: name, target: text(target.name)}));
  if (!dialog.open) dialog.showModal();
}

function showLinkedResult() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const result = rows.find(row => row.name === wanted.get("case"))
    ?.results.find(one => one && text(one.target.name) === wanted.get("target"));
  if (result) showResult(result);
}

/** @param {Result} result */
function resultButton(result) {
  const label = verdictLabel(result);
  const button = html("button", {class: `badge ${result.verdict}`, tabindex: -1,
    "aria-label": `${label.slice(2)}: ${result.name} on ${text(result.target.name)}`}, label);
  button.onclick = () => showResult(result);
  return button;
}

/** @param {KeyboardEvent} event  A table is one stop for Tab; the arrows move inside it. */
function moveFocus(event) {
  /** @type {Record<string, [number, number]>} */
  const steps = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};
  const from = /** @type {HTMLElement} */ (event.target), step = steps[event.key];
  const table = from.closest("table");
  let row = from.closest("tr")?.rowIndex, column = from.closest("td")?.cellIndex;
  if (!step || !table || row === undefined || column === undefined) return;
  event.preventDefault();
  for (let cell; (cell = table.rows[row += step[0]]?.cells[column += step[1]]);) {
    const to = cell.querySelector("button");
    if (!to) continue;
    table.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    to.tabIndex = 0;
    to.focus();
    return;
  }
}

/**
 * @template Item
 * @param {{id: string, size: number, noun: string, empty: string, head: Node[], items: Item[],
 *          cells: (item: Item) => Node[]}} view
 */
function drawPages({id, size, noun, empty, head, items, cells}) {
  const table = byId(id), status = html("span", {role: "status"});
  const previous = html("button", {class: "plain"}, "Previous");
  const next = html("button", {class: "plain"}, "Next");
  let first = 0;
  /** @param {number} start */
  const draw = start => {
    if (start < 0 || (start > 0 && start >= items.length)) return;
    first = start;
    const shown = items.slice(first, first + size);
    table.replaceChildren(html("thead", {}, html("tr", {}, ...head)),
                          html("tbody", {}, ...shown.map(item => html("tr", {}, ...cells(item)))));
    table.hidden = !shown.length;
    table.querySelector("button")?.setAttribute("tabindex", "0");
    status.textContent = !shown.length ? empty
      : `${noun} ${grouped(first + 1)} to ${grouped(first + shown.length)} of ${grouped(items.length)}`;
    previous.setAttribute("aria-disabled", String(first === 0));
    next.setAttribute("aria-disabled", String(first + size >= items.length));
  };
  previous.onclick = () => draw(first - size);
  next.onclick = () => draw(first + size);
  table.onkeydown = moveFocus;
  byId(`${id}-pager`).replaceChildren(...(items.length > size ? [previous, next] : []), status);
  draw(0);
}

/** @type {(subject: string, pieces: string[]) => boolean} A glob's pieces, found in order. */
function hasInOrder(subject, pieces) {
  let at = 0;
  return pieces.every(piece => {
    const found = subject.indexOf(piece, at);
    at = found + piece.length;
    return found >= 0;
  });
}

/** @type {string[]|undefined} */
let lowerTexts;

/** @returns {(result: Result) => boolean} Whether the search, suite and target let it through. */
function currentFilter() {
  const suite = control("suite").value, target = targets[parseInt(control("target").value)];
  const query = control("search").value.trim().toLowerCase(), pieces = query.split("*");
  const hits = !query ? [] : (lowerTexts ??= data.texts.map(one => one.toLowerCase()))
    .map(one => hasInOrder(one, pieces));
  /** @param {Detail} detail */
  const mentions = ({reason, findings = [], rules = []}) =>
    [reason, ...findings.flatMap(finding => finding.slice(1)), ...rules.flat()]
      .some(id => id !== undefined && hits[id]);
  return result =>
    (!target || result.target === target) && (!suite || suiteOf(result.name) === suite) &&
    (!query || hasInOrder(result.name.toLowerCase(), pieces) || mentions(result.detail));
}

/** @param {Target} target */
const targetLabel = target =>
  [text(target.name), " ", html("span", {class: "quiet"}, text(target.caveat))];

/** @param {(result: Result) => boolean} passes */
function drawMatrix(passes) {
  const choice = control("verdict").value, only = control("target").value;
  const verdicts = !choice ? VERDICTS : choice === "surprises" ? SURPRISES : [choice];
  const columns = only ? [Number(only)] : [...targets.keys()];
  drawPages({
    id: "matrix", size: MATRIX_ROWS, noun: "Cases", empty: "No case matches.",
    head: [html("th", {}, "Case"), ...columns.map(i => html("th", {}, ...targetLabel(targets[i])))],
    items: rows.filter(row =>
      row.results.some(one => one && verdicts.includes(one.verdict) && passes(one))),
    cells: row => [
      html("th", {scope: "row", class: "name"}, row.name),
      ...columns.map(i => row.results[i]).map(result =>
        result ? html("td", {}, resultButton(result))
               : html("td", {class: "quiet"}, "not planned"))]});
}

/** @param {(result: Result) => boolean} passes */
function drawAccuracy(passes) {
  /** @param {string} words */
  const number = words => html("td", {class: "number"}, words);
  drawPages({
    id: "errors", size: ACCURACY_ROWS, noun: "Functions",
    empty: worstErrors.length ? "No function matches." : "No kernel's error was measured.",
    head: ["Worst case", "Target", "Result", "Worst, ULP", "Bound", "Of the bound",
           "Error by magnitude", "Source of the bound"]
      .map((title, i) => html("th", i >= 3 && i <= 5 ? {class: "number"} : {}, title)),
    items: worstErrors.filter(worst => passes(worst.result)),
    cells: ({result, accuracy, share}) => [
      html("th", {scope: "row", class: "name"}, result.name),
      html("td", {}, ...targetLabel(result.target)),
      html("td", {}, resultButton(result)),
      number(formatUlp(toNumber(accuracy.ulp))),
      number(formatUlp(toNumber(accuracy.bound))),
      share > 1 ? html("td", {class: "number"}, html("b", {}, "over"))
                : number(share < 0 ? "" : `${Math.floor(share * 100)}%`),
      html("td", {}, plot(accuracy, false)),
      html("td", {class: "quiet"}, text(accuracy.source) || "not recorded")]});
}

function drawTables() {
  const passes = currentFilter();
  drawMatrix(passes);
  drawAccuracy(passes);
}

/** @type {(id: string, all: string, choices: string[][]) => void} Choices are [value, label]. */
function offer(id, all, choices) {
  for (const [value, label] of [["", all], ...choices])
    byId(id).append(html("option", {value}, label));
}

function start() {
  const present = new Set(data.targets.flatMap(({results}) => results.map(result => result[1])));
  const suites = [...new Set(data.cases.map(suiteOf))].filter(Boolean);
  offer("verdict", "every verdict", [["surprises", "surprises"],
    ...VERDICTS.filter(one => present.has(one)).map(one => [one, verdictWord(one)])]);
  offer("suite", "all", suites.map(suite => [suite, suite]));
  offer("target", "all", targets.map((target, i) => [String(i), text(target.name)]));
  for (const id of ["search", "verdict", "suite", "target"]) byId(id).oninput = drawTables;
  document.onkeydown = event => {
    if (event.key !== "/" || dialog.open || event.target === byId("search")) return;
    event.preventDefault();
    byId("search").focus();
  };
  dialog.onclose = () => dialog.open || history.replaceState(null, "", "#");
  window.onhashchange = showLinkedResult;
  drawTables();
  showLinkedResult();
}

start();
