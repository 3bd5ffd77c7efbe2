// A person's marks as rows of the file that --adjust reads, and the totals that they make. The rules are those of
// gradebook/adjustments.cpp, and a test holds the two together. Marks are counted in hundredths.
/* exported sheet, items, sum, counted, marksText, keyOf, keyedRows, tallyOf, adjustmentsFile, isSettling */
"use strict";

const sheet = JSON.parse(document.getElementById("sheet").textContent);

const sum = numbers => numbers.reduce((all, number) => all + number, 0);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const marksText = hundredths => String(hundredths / 100);
const shareOf = (marks, percent) => Math.floor(marks * percent / 10000 + 0.5);

// What a row may give marks for, by name. The exercise's own names win.
const items = new Map();
for (const item of sheet.byHand) items.set(item.name, {...item, kind: "byHand"});
sheet.levels.forEach((level, index) => items.set(level.name, {...level, kind: "level", index}));
const mostOfAll = sum([...items.values()].map(item => item.most));
for (const name of ["total", "final"]) if (!items.has(name)) items.set(name, {name, kind: name, most: mostOfAll});

const isSettling = name => !items.has(name) && name.startsWith("settled: ");

// An item may have several rows, such as two changes to the total.
const keyOf = (item, number) => `${number} ${item}`;

// A row that settles a review item has no marks in the file. Here its marks say that it is ticked.
function keyedRows(rows) {
  const keyed = new Map();
  for (const row of rows) {
    let number = 0;
    while (keyed.has(keyOf(row.item, number))) ++number;
    keyed.set(keyOf(row.item, number), isSettling(row.item) ? {...row, marks: "ticked"} : row);
  }
  return keyed;
}

function numberIn(typed) {
  const match = /^([-+\u2212\u2013]?)\s*(\d+[.,]?\d*|[.,]\d+)\s*(%?)$/.exec(typed.trim());
  if (!match) return null;
  const size = Math.round(match[2].replace(",", ".") * 100 * (1 + 1e-12));
  return {value: /^\+?$/.test(match[1]) ? size : -size, isPercent: match[3] === "%"};
}

// Gives the marks of a row, or else what is wrong with them.
function readMarks(typed, item) {
  const number = numberIn(typed);
  if (!number) return {problem: "Give a number such as 1.5, or a percentage."};
  const marks = number.isPercent ? shareOf(item.most, number.value) : number.value;
  const least = item.kind === "total" ? -item.most : 0;
  if (marks < least || marks > item.most) return {problem: `Give from ${marksText(least)} to ${marksText(item.most)}.`};
  return {marks, percent: number.isPercent ? number.value : null};
}

// All that follows from a student's rows. A row with a problem counts for nothing.
function tallyOf(student, rows, problems = new Map()) {
  const given = new Map(), additions = [];
  for (const [key, row] of rows) {
    const item = items.get(row.item);
    if (!item || !row.marks.trim() || problems.has(key)) continue;
    const read = readMarks(row.marks, item);
    if (read.problem) problems.set(key, read.problem);
    else if (item.kind === "total") additions.push({key, ...read});
    else if (given.has(item)) problems.set(key, "This has a mark already; keep one of the two.");
    else given.set(item, {key, ...read});
  }
  const ofKind = kind => [...items.values()].filter(item => item.kind === kind);
  const levels = ofKind("level"), byHand = ofKind("byHand"), final = given.get(ofKind("final")[0]);
  const marksOf = item => given.get(item)?.marks ?? student.earned[item.index];
  const counts = item => given.has(item) || (item.kind === "level" ? item.hasTests : final !== undefined);

  const parts = [...levels, ...byHand].filter(counts);
  const earned = sum(parts.map(item => marksOf(item) ?? 0));
  const added = sum(additions.map(({marks, percent}) => percent === null ? marks : shareOf(earned, percent)));
  const total = final?.marks ?? Math.max(0, earned + added), most = sum(parts.map(item => item.most));
  if (total > most) {
    const culprit = final ?? additions.findLast(addition => addition.marks > 0 || addition.percent > 0);
    return tallyOf(student, rows, problems.set(culprit.key, `That would make ${marksText(total)} of ${marksText(most)}.`));
  }

  const awaited = byHand.filter(item => !counts(item));
  const needed = parts.filter(item => !item.isBonus);
  const isFull = final ? total >= sum(needed.map(item => item.most))
    : student.isMarked && added >= 0 && !awaited.length && needed.every(item => marksOf(item) === item.most);
  // A penalty, or a mark for the written questions, says nothing of the program.
  const judgesTheProgram = final !== undefined || levels.some(level => given.has(level)) ||
    additions.some(({marks, percent}) => percent === null && marks >= 0);
  const shownMarks = item => given.has(item) || (student.isMarked && item.hasTests) ? marksOf(item) : undefined;
  return {total, most, change: total - earned, awaited, isFull, judgesTheProgram, problems, shownMarks};
}

// `students` have `called` and `rows`, none of which has a problem.
function adjustmentsFile(students) {
  const quoted = text => /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  // A spreadsheet would run a formula. mazewalk takes the quote off again.
  const inert = text => quoted(/^'*[=+\-@]/.test(text) ? `'${text}` : text);
  // A bare number after the marks would look like their decimals.
  const reasonCell = text => /^'*\d+$/.test(text) ? `'${text}` : inert(text);
  const lines = ["student,item,marks,reason"];
  for (const {called, rows} of students) {
    for (const row of rows.values()) {
      const number = numberIn(row.marks), reason = row.reason.trim();
      if (isSettling(row.item) ? !row.marks : !number && !reason) continue;
      const marks = number ? marksText(number.value) + (number.isPercent ? "%" : "") : "";
      lines.push([inert(called), inert(row.item), marks, reasonCell(reason)].join(","));
    }
  }
  return `\uFEFF${lines.join("\r\n")}\r\n`;
}
