// Joins the parts of the class's page: the review list, the table, the forms, and the bar that saves.
/* global sheet, counted, keyOf, keyedRows, tallyOf, adjustmentsFile, Draft, MarkForm, ClassTable, showFigures, element */
"use strict";

const byId = id => document.getElementById(id);

Draft.forgetOldSavedWork();
const students = sheet.students.map((student, number) =>
  ({...student, row: byId(`s${number}`), draft: new Draft(student), reviews: []}));
const reasons = [...document.querySelectorAll("#review .review")].map(box => {
  const {item} = box.dataset, heading = box.querySelector("b").textContent;
  const reviews = [...box.querySelectorAll("[data-student]")].map(line =>
    ({item, heading, line, text: line.lastElementChild.textContent, student: students[line.dataset.student]}));
  for (const review of reviews) review.student.reviews.push(review);
  return {box, heading, reviews};
});
const table = new ClassTable(students);
// The student who was opened or typed for last.
let current = null;

const needsHer = ({called, tally, openReviews}) =>
  called !== "" && tally.problems.size + tally.awaited.length + openReviews.length > 0;

function showStudent(student) {
  const rows = student.draft.rows;
  student.tally = tallyOf(student, rows);
  for (const {line, item} of student.reviews)
    line.hidden = student.tally.judgesTheProgram || Boolean(rows.get(keyOf(item, 0))?.marks);
  student.openReviews = student.reviews.filter(review => !review.line.hidden);
  table.show(student);
  student.form?.show();
}

function showReviewList() {
  let settled = 0;
  for (const {box, reviews} of reasons) {
    const open = reviews.filter(review => !review.line.hidden).length;
    box.hidden = open === 0;
    box.querySelector(".count").textContent = `(${open})`;
    settled += reviews.length - open;
  }
  byId("settled").textContent = (reasons.every(({box}) => box.hidden) ? "Nothing. " : "") +
    (settled ? `You have settled ${counted(settled, "item")}.` : "");
}

function showBar() {
  const needing = students.filter(needsHer).length, unsaved = students.filter(({draft}) => draft.isUnsaved).length;
  byId("needing").textContent = `${needing ? counted(needing, "student") : "No one"} still need${needing > 1 ? "" : "s"} you.`;
  byId("next-student").disabled = needing === 0;
  byId("state").className = unsaved ? "unsaved" : "soft";
  byId("state").textContent =
    unsaved ? `Unsaved work on ${counted(unsaved, "student")}${Draft.isKept ? "" : ", which this browser cannot keep"}.`
    : students.some(({draft}) => draft.isEdited) ? "Saved. Your marks count once you have marked the class again." : "";
  // The command names a file that is out of date now.
  if (unsaved) byId("after-saving").hidden = true;
}

function show(changed) {
  changed.forEach(showStudent);
  showReviewList();
  showFigures(students);
  showBar();
}

function addForm(student) {
  const desk = student.row.querySelector(".desk");
  if (desk.querySelector(".form")) return;
  if (student.called) student.form = new MarkForm(student, () => show([student]));
  desk.append(student.form?.element ?? element("p", {className: "form"},
    "--adjust cannot tell this name from another student's. Rename the submission, and mark the class again."));
}

function openRow(student) {
  if (student.row.hidden) table.find("");
  current = student;
  addForm(student);
  student.row.open = true;
  student.row.scrollIntoView();
}

function goToWork(student) {
  openRow(student);
  const box = student.form.boxToFill() ?? student.form.element.querySelector("input:enabled");
  box.closest("details").open = true;
  box.focus();
}

// It follows the table as she has sorted it, and prefers those whom she has found.
function goToNext() {
  const after = table.inOrder.indexOf(current) + 1;
  const needing = [...table.inOrder.slice(after), ...table.inOrder.slice(0, after)].filter(needsHer);
  const next = needing.find(({row}) => !row.hidden) ?? needing[0];
  if (!next) return byId("save").focus({preventScroll: true});
  if (current) current.row.open = false;
  goToWork(next);
}

function save() {
  const refused = students.find(({tally}) => tally.problems.size);
  if (refused) {
    goToWork(refused);
    byId("state").textContent = `Not saved: mend the mark for ${refused.label} first.`;
    return;
  }
  // A browser would rename a second file of one name, and the command would then read the first.
  const time = new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString();
  const name = `adjustments-${time.slice(0, 10)}-${time.slice(11, 22).replace(/\D/g, "")}.csv`;
  const text = adjustmentsFile([...students.map(({called, draft}) => ({called, rows: draft.rows})),
                                ...sheet.others.map(({called, rows}) => ({called, rows: keyedRows(rows)}))]);
  element("a", {download: name, href: URL.createObjectURL(new Blob([text], {type: "text/csv"}))}).click();
  for (const {draft} of students) draft.noteSaved();
  byId("command").textContent = `${sheet.command} --adjust ~/Downloads/${name}`;
  byId("after-saving").hidden = false;
  showBar();
}

function offerStrays() {
  const strays = Draft.straysAmong(students.map(student => student.draft));
  byId("strays").hidden = strays.length === 0;
  const names = strays.slice(0, 3).map(({draft}) => draft.label).join(", ") + (strays.length > 3 ? " and others" : "");
  byId("strays").firstElementChild.textContent =
    `Unsaved work on ${names} is not used here, since you typed it when their files or the exercise were different.`;
  const end = action => () => {
    strays.forEach(action);
    for (const stray of strays) stray.discard();
    byId("strays").hidden = true;
    show(students);
  };
  byId("take-strays").onclick = end(stray => stray.take());
  byId("drop-strays").onclick = end(() => {});
}

// The browser follows the link first, so that Back returns to where it was.
function followHash() {
  const student = students.find(({row}) => `#${row.id}` === location.hash);
  const reason = reasons.find(({box}) => `#find-${box.id}` === location.hash);
  if (student && (!student.row.open || student.row.hidden)) openRow(student);
  if (reason) table.find(reason.heading);
}

function onKey(event) {
  // No mark has a letter in it, so N is free there too.
  const {key, target} = event, isTyping = target.matches("textarea, select, input:not(.marks), [aria-invalid=true]");
  if (event.altKey || event.isComposing) return;
  const hasControl = event.ctrlKey || event.metaKey;
  if (key === "Enter" && target.matches(hasControl ? ".form *" : ".form input")) {
    const box = current.form.boxToFill(target);
    box ? box.focus() : goToNext();
  } else if (key.toLowerCase() === "n" && !isTyping && !hasControl) {
    goToNext();
  } else {
    return;
  }
  event.preventDefault();
}

for (const student of students) {
  student.row.addEventListener("toggle", () => {
    if (!student.row.open) return;
    current = student;
    addForm(student);
  });
  student.row.addEventListener("focusin", () => current = student);
}
for (const {box, reviews} of reasons) {
  box.querySelector("button").onclick = () => {
    const open = reviews.filter(({line, student}) => !line.hidden && student.called);
    for (const {student, item} of open) student.draft.edit(keyOf(item, 0), {item, marks: "ticked"});
    show(open.map(review => review.student));
  };
}
byId("next-student").onclick = goToNext;
byId("save").onclick = save;
byId("hide-command").onclick = () => byId("after-saving").hidden = true;
document.addEventListener("keydown", onKey);
document.addEventListener("click", ({target}) => target.closest("a")?.hash === location.hash && followHash());
addEventListener("hashchange", followHash);
// The same page may be open twice.
addEventListener("storage", ({key}) => {
  const changed = students.filter(({draft}) => draft.storageKey === key);
  for (const {draft} of changed) draft.load();
  if (changed.length) show(changed);
});
addEventListener("beforeunload", event => {
  if (!Draft.isKept && students.some(({draft}) => draft.isUnsaved)) event.preventDefault();
});

show(students);
offerStrays();
if (students.length === 1) {
  addForm(students[0]);
  students[0].row.open = true;
}
followHash();
