// Keeps a page in step with its feed, and sends what is tapped. It knows no game.

/** @typedef {{ then: string | null, label: string, command: string }} Pick */

/** Milliseconds of silence, which is several heartbeats, after which a stream is taken for dead. */
const SILENCE = 25_000;
/** Milliseconds after a tap in which another is taken for the second half of a double tap. */
const BOUNCE = 300;
const RETRIES = 4;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} selector @param {ParentNode} within */
const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
/** @param {number} time */
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

const view = byId("view");
const path = view?.dataset.path;
/** The HTML that each element came as, before it was typed in or ticked. @type {WeakMap<Element, string>} */
const sources = new WeakMap();
let deadline = 0;
let isSending = false;
let toastTimer = 0;
let silenceTimer = 0;
/** @type {EventSource | undefined} */
let stream;

// Drawing

/** @param {ParentNode} within */
const turnIn = (within) => all("[data-turn]", within)[0]?.dataset.turn;

/** @param {Element} element */
const sourceOf = (element) =>
  /** @type {Element} */ (element.matches("[data-group]") ? element.cloneNode() : element).outerHTML;

/** @param {Element} parent */
function remember(parent) {
  for (const child of parent.children) {
    sources.set(child, sourceOf(child));
    if (child.matches("[data-group]")) remember(child);
  }
}

/** Gives `parent` the children of `wanted`, keeping those that it has already. @param {Element} parent @param {Element} wanted */
function patch(parent, wanted) {
  const spare = [...parent.children];
  const children = [...wanted.children].map((child) => {
    const index = spare.findIndex((old) => sources.get(old) === sources.get(child));
    if (index < 0) return child;
    const [kept] = spare.splice(index, 1);
    if (kept.matches("[data-group]")) patch(kept, child);
    return kept;
  });
  for (const old of spare) old.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** @param {string} html */
function draw(html) {
  const frame = document.createElement("div");
  frame.innerHTML = html;
  remember(frame);
  const hadFocus = view.contains(document.activeElement);
  if (turnIn(frame) !== turnIn(view)) {
    for (const form of view.querySelectorAll("form")) form.reset();
    byId("toast").hidden = true;
    scrollTo(0, 0);
  }
  patch(view, frame);
  // Otherwise a keyboard would be sent back to the browser's own controls after each move.
  if (hadFocus && !view.contains(document.activeElement)) view.focus({ preventScroll: true });
  arrange();
  const said = all("[data-say]").map((element) => element.textContent).join(". ");
  if (byId("said").textContent !== said) byId("said").textContent = said;
}

/** Scrolls a long question to the gap that it asks about, once. @param {HTMLElement} passage */
function showGap(passage) {
  const [gap] = all(".warn", passage);
  if (gap) passage.scrollTop = gap.offsetTop - passage.clientHeight / 2;
  passage.dataset.isPlaced = "true";
}

/** Sizes boards, and shrinks a projector's text until all of it is on the screen. */
function arrange() {
  for (const { style, dataset } of all(".board")) {
    style.setProperty("--columns", dataset.columns ?? null);
    style.setProperty("--rows", dataset.rows ?? null);
  }
  const page = document.documentElement;
  for (let fit = 1; page.matches(".projector") && fit > 0.4; fit -= 0.05) {
    page.style.setProperty("--fit", String(fit));
    if (page.scrollHeight <= innerHeight) break;
  }
  all(".scrolls").filter((passage) => !passage.dataset.isPlaced).forEach(showGap);
}

/** @param {string | undefined} left Milliseconds, if there is a countdown. */
function setCountdown(left) {
  deadline = performance.now() + (Number(left) || 0);
  tick();
}

function tick() {
  const left = Math.max(0, deadline - performance.now());
  for (const countdown of all(".countdown")) {
    countdown.style.setProperty("--left", String(left / Number(countdown.dataset.limit)));
    countdown.classList.toggle("urgent", left <= 5000);
    countdown.children[0].textContent = String(Math.ceil(left / 1000));
  }
}

/** @param {string} text */
function toast(text) {
  Object.assign(byId("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (byId("toast").hidden = true), 4000);
}

// Listening

/** @param {number} delay */
function reconnectIn(delay) {
  clearTimeout(silenceTimer);
  silenceTimer = window.setTimeout(listen, delay);
}

function listen() {
  stream?.close();
  const source = (stream = new EventSource(`${path}/events`));
  reconnectIn(SILENCE);
  source.addEventListener("beat", () => reconnectIn(SILENCE));
  source.addEventListener("gone", () => location.reload());
  source.addEventListener("message", (/** @type {MessageEvent<string>} */ { data }) => {
    reconnectIn(SILENCE);
    byId("offline").hidden = true;
    const end = data.indexOf("\n");
    draw(data.slice(end + 1));
    setCountdown(data.slice(0, end));
  });
  source.addEventListener("error", async () => {
    source.close();
    byId("offline").hidden = false;
    reconnectIn(1000 + 1000 * Math.random());
    // A stream does not say why it failed. If this phone or this room is no more, a fresh page does.
    const reply = await fetch(`${path}/events`, { method: "HEAD" }).catch(() => undefined);
    if (reply?.status === 403 || reply?.status === 404) location.reload();
  });
}

// Sending

/** @param {Record<string, string>} fields @param {Element} control */
async function send(fields, control) {
  if (isSending) return;
  isSending = true;
  control.classList.add("sent");
  view.setAttribute("aria-busy", "true");
  // With its turn, a tap is safe to send again: it cannot count twice.
  const body = new URLSearchParams({ ...fields, turn: turnIn(view) ?? "" });
  const bounce = pause(BOUNCE);
  let reply;
  for (let attempt = 0; !reply && attempt < RETRIES; attempt += 1) {
    reply = await fetch(`${path}/act`, { method: "POST", body }).catch(() => pause(1000).then(() => undefined));
  }
  if (!reply?.ok) toast((await reply?.text().catch(() => "")) || "That did not reach the host. Try again.");
  await bounce;
  control.classList.remove("sent");
  view.removeAttribute("aria-busy");
  isSending = false;
}

/** @param {HTMLElement | undefined} cell @returns {Pick[]} */
const picksOf = (cell) => JSON.parse(cell?.dataset.picks ?? "[]");

/** @param {HTMLElement} cell */
function tapCell(cell) {
  const [lifted] = all(".cell[aria-pressed]");
  const arriving = picksOf(lifted).filter((pick) => pick.then === cell.dataset.at);
  const complete = arriving.length > 0 ? arriving : picksOf(cell).filter((pick) => pick.then === null);
  const onward = complete.length > 0 || cell === lifted ? [] : picksOf(cell);
  for (const other of all(".cell")) {
    const isTarget = onward.some((pick) => pick.then === other.dataset.at);
    other.classList.toggle("target", isTarget);
    other.tabIndex = isTarget || other.dataset.picks ? 0 : -1;
    other.removeAttribute("aria-pressed");
  }
  if (onward.length > 0) cell.setAttribute("aria-pressed", "true");
  all(".board .moves")[0]?.remove();
  if (complete.length === 1) void send({ command: complete[0].command }, cell);
  if (complete.length > 1) offer(complete, cell);
}

/** Asks which of several moves between the same cells is meant. @param {Pick[]} picks @param {Element} cell */
function offer(picks, cell) {
  const row = Object.assign(document.createElement("div"), { className: "moves" });
  for (const { label, command } of picks) {
    row.appendChild(Object.assign(document.createElement("button"), { textContent: label || command })).dataset.command = command;
  }
  cell.closest(".cells")?.append(row);
  all("button", row)[0].focus();
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.matches(".cell")) tapCell(button);
  else if (button?.dataset.command) void send({ command: button.dataset.command }, button);
}

/** Shows the moves that start with the word that was chosen. @param {Event} event */
function onChange({ target }) {
  const steps = target instanceof HTMLSelectElement && target.closest(".steps");
  if (steps) all("div.moves", steps).forEach((row, place) => (row.hidden = place !== target.selectedIndex));
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const ticked = all(":checked[data-key]", form).map((box) => box.dataset.key);
  if (form.matches(".several") && ticked.length === 0) return toast("Tick at least one answer.");
  const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  void send({ command: [form.dataset.command, ...ticked].join(" "), ...fields }, all("button", form)[0]);
}

/** A choice's key presses it, and the space bar presses the host's main button. @param {KeyboardEvent} event */
function onKey(event) {
  const ownUse = event.key === " " ? "input, select, button, summary" : "input:not([type=checkbox]), select";
  const isTaken = event.target instanceof Element && event.target.matches(ownUse);
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const control = all("[data-key]").find(({ dataset }) => dataset.key?.toLowerCase() === event.key.toLowerCase());
  if (control) event.preventDefault();
  control?.click();
}

if (path) {
  remember(view);
  arrange();
  setCountdown(view.dataset.left);
  setInterval(tick, 100);
  view.addEventListener("click", onClick);
  view.addEventListener("change", onChange);
  view.addEventListener("submit", onSubmit);
  addEventListener("keydown", onKey);
  addEventListener("resize", arrange);
  addEventListener("online", listen);
  // A phone that has slept may hold a stream that looks open and is not.
  document.addEventListener("visibilitychange", () => document.hidden || listen());
  listen();
} else {
  // A second tap on Join would drop the reply to the first, and the key in it.
  addEventListener("submit", (event) => {
    if (isSending) event.preventDefault();
    isSending = true;
    setTimeout(() => (isSending = false), 5000);
  });
}
