// The form beside a student's work. A class may be large, so each is made only when its student is opened.
/* global items, keyOf, marksText */
/* exported MarkForm */
"use strict";

const copyOf = id => document.getElementById(id).content.firstElementChild.cloneNode(true);

class MarkForm {
  #student;
  #onEdit;
  #entries = [];

  // `onEdit` is called after each change to the student's draft.
  constructor(student, onEdit) {
    this.#student = student;
    this.#onEdit = onEdit;
    this.element = copyOf("form");
    const part = name => this.element.querySelector(name);
    for (const review of student.reviews) {
      const entry = this.#add("review-entry", review.item, 0, part(".reviews"));
      entry.querySelector(".item").textContent = review.heading;
      entry.querySelector(".text").textContent = review.text;
    }
    for (const item of items.values())
      for (const number of this.#rowNumbers(item.name))
        this.#describe(this.#add("mark-entry", item.name, number, part(item.kind === "byHand" ? ".by-hand" : ".changes")), item);
    for (const number of this.#rowNumbers(""))
      this.#add("comment-entry", "", number, part(".comments")).querySelector("textarea").ariaLabel = "comment";
    this.show();
    part(".changes").open = student.reviews.length > 0 || !part(".by-hand input") ||
      [...part(".changes").querySelectorAll("input")].some(input => input.value);
  }

  // The box that needs her first, or the next one after `from`.
  boxToFill(from) {
    const boxes = [...this.element.querySelectorAll(".by-hand .marks")];
    const isAwaited = box => this.#student.tally.awaited.some(item => item.name === box.name);
    return this.element.querySelector("[aria-invalid=true]") ??
      boxes.find(box => isAwaited(box) && (!from || from.compareDocumentPosition(box) & Node.DOCUMENT_POSITION_FOLLOWING));
  }

  show() {
    const {draft, tally} = this.#student, rows = draft.rows;
    for (const {key, entry} of this.#entries) {
      const {marks = "", reason = ""} = rows.get(key) ?? {}, given = draft.given.get(key);
      const put = (selector, property, value) => {
        const element = entry.querySelector(selector);
        if (element && element[property] !== value) element[property] = value;
      };
      put("[type=text].marks", "value", marks);
      put("[type=text].marks", "ariaInvalid", String(tally.problems.has(key)));
      put(".reason", "value", reason);
      put(".problem", "textContent", tally.problems.get(key) ?? "");
      put(".earlier", "textContent", given && (given.marks !== marks || given.reason !== reason)
        ? `Your file had: ${given.marks} ${given.reason}` : "");
      put("[type=checkbox]", "checked", marks !== "" || tally.judgesTheProgram);
      put("[type=checkbox]", "disabled", tally.judgesTheProgram);
      put(".why", "textContent", tally.judgesTheProgram ? " by your mark" : "");
    }
    this.element.querySelector(".total").textContent =
      `Total: ${marksText(tally.total)} of ${marksText(tally.most)}${tally.awaited.length ? ", so far" : ""}.`;
  }

  // Each of the item's rows gets an entry. The total may always have one change more.
  #rowNumbers(name) {
    const numbers = [...this.#student.draft.rows].filter(([, row]) => row.item === name).map(([key]) => parseInt(key));
    const last = Math.max(0, ...numbers), isFilled = this.#student.draft.rows.get(keyOf(name, last))?.marks;
    return Array(last + (items.get(name)?.kind === "total" && isFilled ? 2 : 1)).keys();
  }

  #add(template, item, number, parent) {
    const entry = parent.appendChild(copyOf(template)), key = keyOf(item, number);
    entry.addEventListener("input", ({target}) => {
      const value = target.type === "checkbox" ? (target.checked ? "ticked" : "") : target.value;
      this.#student.draft.edit(key, {item, [target.matches(".marks") ? "marks" : "reason"]: value});
      this.#onEdit();
    });
    this.#entries.push({key, entry});
    return entry;
  }

  #describe(entry, item) {
    const label = {total: "add to total", final: "set total to"}[item.kind] ?? item.name;
    const [marks, reason] = entry.querySelectorAll("input");
    entry.querySelector(".item").textContent = label;
    entry.querySelector(".range").textContent = item.kind === "total" ? "" : `of ${marksText(item.most)}`;
    marks.name = item.name;
    marks.ariaLabel = label;
    marks.placeholder = item.kind === "level" ? marksText(this.#student.earned[item.index]) : "";
    if (item.kind === "total") marks.title = "such as -1, +0.5 or -10%";
    reason.ariaLabel = `reason for ${label}`;
  }
}
