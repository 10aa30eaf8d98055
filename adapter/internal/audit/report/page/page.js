// Sorting and filtering. Everything else on the page shows without a script.
const words = new Intl.Collator(undefined, { numeric: true });

for (const section of document.querySelectorAll("section:has(table)")) {
  const body = section.querySelector("tbody");
  const headings = [...section.querySelectorAll("th")];

  headings.forEach((heading, column) => heading.addEventListener("click", () => {
    const numeric = "order" in body.rows[0].cells[column].dataset;
    // The first click puts the largest number, or the first name, on top.
    const ascending = heading.ariaSort ? heading.ariaSort === "descending" : !numeric;
    const compare = (a, b) => numeric ? a.dataset.order - b.dataset.order : words.compare(a.textContent, b.textContent);
    body.append(...[...body.rows].sort((a, b) => compare(a.cells[column], b.cells[column]) * (ascending ? 1 : -1)));
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.ariaSort = ascending ? "ascending" : "descending";
  }));

  const filter = section.querySelector("input");
  filter?.removeAttribute("hidden");
  filter?.addEventListener("input", () => {
    const wanted = filter.value.toLowerCase().split(/\s+/);
    for (const row of body.rows) {
      row.hidden = !wanted.every((word) => row.textContent.toLowerCase().includes(word));
    }
  });
}
