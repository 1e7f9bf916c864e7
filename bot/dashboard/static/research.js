// Offers only the relations that fit the chosen link. The server checks them too.

const relation = document.querySelector("select[name=relation]");

function narrow() {
  const speaker = relation.form.querySelector("[name=link]:checked")?.dataset.speaker;
  const whose = speaker && (speaker === relation.dataset.speaker ? "own" : "other");
  for (const group of relation.querySelectorAll("optgroup")) {
    group.disabled = !["any", whose].includes(group.dataset.whose);
  }
  const fits = !relation.selectedOptions[0].parentElement.disabled;
  relation.setCustomValidity(fits ? "" : "Choose a relation that fits the message that it replies to.");
}

relation.form.addEventListener("change", narrow);
narrow();
