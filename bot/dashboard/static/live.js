// Keeps each [data-live] element up to date, without disturbing what the coach is doing in it.

const FOCUSABLE = "a, button, summary, input:not([type=hidden]), select, textarea";
const { here, refreshSeconds } = document.body.dataset;
const served = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.innerHTML]));
const title = document.title;

// The same control in the new markup, never merely the one in the same place: rows move.
function identity(control) {
  return [control.getAttribute("href"), control.form?.getAttribute("action"), control.name, control.textContent].join();
}

function replace(part, fresh) {
  const focused = part.contains(document.activeElement) && identity(document.activeElement);
  const { scrollTop } = part;
  served.set(part.id, fresh.innerHTML);
  for (const box of part.querySelectorAll("input[id]")) fresh.querySelector(`#${box.id}`)?.setAttribute("value", box.value);
  part.replaceChildren(...fresh.childNodes);
  part.scrollTop = scrollTop;
  if (focused) [...part.querySelectorAll(FOCUSABLE)].find((c) => identity(c) === focused)?.focus({ preventScroll: true });
}

async function refresh() {
  const response = await fetch(here, { headers: { "X-Refresh": "1" } });
  // Logged out, or no longer allowed: the patient's details must leave the screen.
  if (response.redirected || [403, 404].includes(response.status)) return location.replace(here);
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (fresh && fresh.innerHTML !== served.get(part.id) && !part.querySelector("details[open], #form-error")) replace(part, fresh);
  }
}

function showUrgentInTitle() {
  const urgent = document.getElementById("urgent-count").textContent.trim();
  document.title = urgent ? `(${urgent}) ${title}` : title;
}

async function keepRefreshing() {
  const notice = document.getElementById("offline");
  await refresh().then(() => (notice.hidden = true), () => (notice.hidden = false));
  showUrgentInTitle();
  setTimeout(keepRefreshing, refreshSeconds * 1000);
}

showUrgentInTitle();
setTimeout(keepRefreshing, refreshSeconds * 1000);
