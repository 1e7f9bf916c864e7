// Small comforts for forms. Every form also works without them.

const TOAST_MILLISECONDS = 6000;
const BUSY_MILLISECONDS = 8000; // a download never leaves the page
const TYPING_PAUSE_MILLISECONDS = 200;

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), BUSY_MILLISECONDS);
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-checks-all]")) return;
  for (const box of document.getElementsByName(target.dataset.checksAll)) box.checked = target.checked;
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-prints]")) print();
});

// The server counts segments, by the rule that it bills by.
for (const box of document.querySelectorAll("[data-counted-in]")) {
  const output = document.getElementById(box.dataset.countedIn);
  let timer;
  const count = async () => {
    const text = box.value;
    const body = new URLSearchParams({ csrf: box.form.elements.csrf.value, body: text });
    const response = await fetch("/segments", { method: "POST", body });
    if (response.ok && !response.redirected && text === box.value) output.textContent = await response.text();
  };
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(count, TYPING_PAUSE_MILLISECONDS);
  });
  if (box.value) count();
}

setTimeout(() => document.querySelector(".toast")?.remove(), TOAST_MILLISECONDS);
