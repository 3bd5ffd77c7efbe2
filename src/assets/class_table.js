// The table of students: its cells, and sorting and finding in it.
/* global sheet, items, marksText, element */
/* exported ClassTable */
"use strict";

class ClassTable {
  #students;
  #columns;
  #query = document.getElementById("find");

  constructor(students) {
    this.#students = this.inOrder = students;
    document.getElementById("rows").classList.toggle("large", students.length > 200);
    const ofItem = (item, heading) => ({heading, most: item.most, of: tally => tally.shownMarks(item)});
    this.#columns = [
      {heading: "total", of: tally => tally.total},
      ...sheet.levels.map(({name}) => ofItem(items.get(name), sheet.levels.length > 1 ? name.replace(/^Level /, "L") : "tests")),
      ...sheet.byHand.map(({name}) => ofItem(items.get(name), name)),
      // With this the row adds up.
      {heading: "change", isSigned: true, most: 0, of: tally => tally.change}];
    const widthOf = ({heading}) => `width:${Math.min(Math.max(heading.length + 1, 4.8), 16)}ch`;
    const cells = this.#columns.map(column => element("span", {style: widthOf(column)}));
    for (const student of students) student.row.querySelector(".cells").append(...cells.map(cell => cell.cloneNode()));

    const names = new Intl.Collator(undefined, {numeric: true});
    const byName = document.querySelector("#sort .name");
    byName.onclick = () => this.#sort(byName, (one, other) => names.compare(one.label, other.label));
    for (const column of this.#columns) {
      const head = element("button", {type: "button", style: widthOf(column)}, column.heading);
      // A mark that is not given comes before 0.
      head.onclick = () => this.#sort(head, (one, other) => (column.of(one.tally) ?? -1) - (column.of(other.tally) ?? -1));
      document.querySelector("#sort .cells").append(head);
    }
    this.#query.addEventListener("input", () => this.find(this.#query.value));
  }

  show(student) {
    const cells = student.row.querySelector(".cells").children;
    this.#columns.forEach((column, index) => {
      const marks = column.of(student.tally);
      const text = marks === undefined ? "\u2013" : !column.isSigned ? marksText(marks)
        : marks === 0 ? "" : (marks > 0 ? "+" : "") + marksText(marks);
      const look = index === 0 ? "" : marks < column.most ? "lost" : "soft";
      // The cell itself stays plain, since its width is counted in characters.
      cells[index].replaceChildren(element(look === "soft" ? "span" : "b", {className: look}, text));
    });
    student.row.querySelector(".flags").textContent = student.openReviews.map(review => `${review.heading}.`).join(" ");
  }

  find(text) {
    const plain = words => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const words = plain(text).split(/[\s,]+/).filter(Boolean);
    if (this.#query.value !== text) this.#query.value = text;
    for (const {row} of this.#students) {
      const [name, , remarks] = row.firstElementChild.children;
      const known = plain(`${name.textContent} ${remarks.textContent}`);
      row.hidden = !words.every(word => known.includes(word));
    }
    const shown = this.#students.filter(student => !student.row.hidden).length;
    document.getElementById("found").textContent = words.length ? `${shown} of ${this.#students.length}` : "";
    document.getElementById("students").classList.toggle("narrowed", words.length > 0);
    document.getElementById("students").scrollIntoView();
  }

  #sort(head, compare) {
    const order = head.dataset.order === "1" ? -1 : 1;
    for (const other of document.querySelectorAll("#sort button")) delete other.dataset.order;
    head.dataset.order = order;
    this.inOrder = [...this.#students].sort((one, other) => order * compare(one, other));
    document.getElementById("rows").append(...this.inOrder.map(student => student.row));
  }
}
