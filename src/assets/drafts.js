// What a tutor has typed, which the browser keeps until a later page has it from --adjust.
/* global sheet, items, keyedRows, isSettling */
/* exported Draft */
"use strict";

// One student's. It lies under the place of the download, her files and the exercise, so that no other class's
// page takes it for its own: a browser may give all pages on the disk one store.
class Draft {
  static isKept = true;
  static #opening = `mazewalk ${sheet.place.slice(0, 16)} `;

  #fromFile;
  // By key: {now, was}. `was` is the row as it was last saved.
  #edits = {};

  constructor(student) {
    this.label = student.label;
    this.storageKey = `${Draft.#opening}${student.work.slice(0, 16)} ${student.label}`;
    this.given = keyedRows(student.rows);
    this.#fromFile = JSON.stringify(student.rows);
    this.load();
  }

  static #same = (one, other) => one.marks === other.marks && one.reason === other.reason;
  static #unsavedOf = edits => Object.entries(edits).filter(([, {now, was}]) => !Draft.#same(now, was));

  // A browser may refuse its store, or find it full.
  static #withStore(action) {
    try {
      return action(localStorage);
    } catch {
      Draft.isKept = false;
    }
  }

  static #allStored() {
    const isOurs = ([key]) => key.startsWith("mazewalk ");
    return Draft.#withStore(store => Object.entries(store).filter(isOurs).map(([key, text]) => ({key, ...JSON.parse(text)}))) ?? [];
  }

  // Unsaved work on students of these names, from when their files or the exercise were different.
  static straysAmong(drafts) {
    const byLabel = new Map(drafts.map(draft => [draft.label, draft]));
    return Draft.#allStored().flatMap(({key, edits: stored}) => {
      const draft = key.startsWith(Draft.#opening) && byLabel.get(key.split(" ").slice(3).join(" "));
      const edits = draft && draft.storageKey !== key ? Draft.#unsavedOf(stored) : [];
      const discard = () => Draft.#withStore(store => store.removeItem(key));
      return edits.length ? [{draft, discard, take: () => draft.#take(edits)}] : [];
    });
  }

  // The store is small, and marks should not lie in it for good.
  static forgetOldSavedWork() {
    const days = 100, oldest = Date.now() - days * 24 * 3600 * 1000;
    for (const {key, time, edits} of Draft.#allStored())
      if (time < oldest && !Draft.#unsavedOf(edits).length) localStorage.removeItem(key);
  }

  load() {
    const {fromFile, edits = {}} = Draft.#withStore(store => JSON.parse(store.getItem(this.storageKey))) ?? {};
    this.#edits = edits;
    if (fromFile === this.#fromFile) return;
    // The file has been marked with since, or edited. It wins over all that was saved.
    this.#edits = {};
    for (const [key, {now}] of Draft.#unsavedOf(edits)) this.#set(key, now);
  }

  get rows() { return new Map([...this.given, ...Object.entries(this.#edits).map(([key, {now}]) => [key, now])]); }
  get isUnsaved() { return Draft.#unsavedOf(this.#edits).length > 0; }
  get isEdited() { return Object.entries(this.#edits).some(([key, {now}]) => !Draft.#same(now, this.#givenAt(key))); }

  // `change` has the item, and its marks or its reason.
  edit(key, change) {
    this.#set(key, {marks: "", reason: "", ...this.rows.get(key), ...change});
    this.#keep();
  }

  noteSaved() {
    if (!this.isUnsaved) return;
    for (const edit of Object.values(this.#edits)) edit.was = edit.now;
    this.#keep();
  }

  #givenAt(key) { return this.given.get(key) ?? {marks: "", reason: ""}; }
  #set(key, now) { this.#edits[key] = {now, was: this.#edits[key]?.was ?? this.#givenAt(key)}; }

  #take(edits) {
    // The exercise may have lost an item since.
    for (const [key, {now}] of edits)
      if (items.has(now.item) || now.item === "" || isSettling(now.item)) this.edit(key, now);
  }

  #keep() {
    const text = JSON.stringify({time: Date.now(), fromFile: this.#fromFile, edits: this.#edits});
    Draft.#withStore(store => store.setItem(this.storageKey, text));
  }
}
