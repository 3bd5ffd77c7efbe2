// Sorts, finds and opens the students of a class's report.
"use strict";

const rows = document.getElementById("rows");
const students = [...rows.children];
const query = document.getElementById("find");
const heads = [...document.querySelectorAll("#sort button")];

const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const cellOf = (student, column) => student.firstElementChild.children[column].textContent;
const searchTexts = new Map(students.map(student =>
  [student, plain(`${cellOf(student, 0)} ${cellOf(student, heads.length)}`)]));

function filter() {
  const words = plain(query.value).split(/[\s,]+/).filter(Boolean);
  for (const student of students) student.hidden = !words.every(word => searchTexts.get(student).includes(word));
  const shown = students.filter(student => !student.hidden).length;
  document.getElementById("found").textContent = words.length ? `${shown} of ${students.length}` : "";
  document.getElementById("students").scrollIntoView();
}

function sortBy(column) {
  const order = heads[column].dataset.order === "1" ? -1 : 1;
  for (const head of heads) delete head.dataset.order;
  heads[column].dataset.order = order;
  const names = new Intl.Collator(undefined, {numeric: true});
  // A mark that is not given comes before 0.
  const markOf = student => /\d/.test(cellOf(student, column)) ? +cellOf(student, column) : -1;
  const compare = column === 0 ? (a, b) => names.compare(cellOf(a, 0), cellOf(b, 0)) : (a, b) => markOf(a) - markOf(b);
  for (const student of [...students].sort((a, b) => order * compare(a, b))) rows.append(student);
}

function reveal(hash) {
  const student = students.find(one => `#${one.id}` === hash);
  if (!student) return;
  if (student.hidden) {
    query.value = "";
    filter();
  }
  student.open = true;
  student.scrollIntoView();
}

query.addEventListener("input", filter);
heads.forEach((head, column) => head.addEventListener("click", () => sortBy(column)));
document.addEventListener("click", event => reveal(event.target.closest("a")?.hash));
reveal(location.hash);
