const body = document.querySelector("tbody");
const headings = [...document.querySelector("thead").lastElementChild.children];
headings.forEach((heading, column) => {
  heading.addEventListener("click", () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    headings.forEach((other) => (other.ariaSort = null));
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    // A missing figure goes last in both directions.
    const key = (row) => sign * Number(row.cells[column].dataset.value ?? sign * Number.MAX_VALUE);
    const byName = (a, b) => sign * a.cells[0].textContent.localeCompare(b.cells[0].textContent);
    body.append(...[...body.rows].sort(column === 0 ? byName : (a, b) => key(a) - key(b)));
  });
});
