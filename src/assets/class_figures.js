// The class at a glance, from its students' tallies.
/* global items, sum, marksText */
/* exported element, showFigures */
"use strict";

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const oneDecimal = hundredths => (hundredths / 100).toFixed(1);

function histogram(totals, most) {
  const mostColumns = 21, tallestPixels = 90;
  const top = Math.floor(most / 100), marksPerColumn = Math.floor(top / mostColumns) + 1;
  const counts = Array(Math.floor(top / marksPerColumn) + 1).fill(0);
  for (const total of totals) ++counts[Math.floor(total / 100 / marksPerColumn)];
  return counts.map((count, column) => element("div", {}, count || "",
    element("i", {style: `height:${1 + tallestPixels * count / Math.max(1, ...counts)}px`}),
    element("span", {className: "soft"}, column * marksPerColumn)));
}

// A mark that is not given yet counts as 0, as it does in the total, so that the means add up.
function meanOf(item, tallies) {
  const mean = sum(tallies.map(tally => tally.shownMarks(item) ?? 0)) / tallies.length;
  return [
    element("div", {className: "line"}, element("span", {}, item.name, item.isBonus ? " (bonus)" : ""),
      element("span", {}, `${oneDecimal(mean)} of ${marksText(item.most)}`)),
    element("span", {className: "bar"}, element("i", {style: `width:${100 * mean / (item.most || 1)}%`}))];
}

function showFigures(students) {
  if (!students.length) return;
  const byId = id => document.getElementById(id);
  const tallies = students.map(student => student.tally);
  const totals = tallies.map(tally => tally.total).sort((one, other) => one - other);
  const parts = ["level", "byHand"].flatMap(kind => [...items.values()].filter(item => item.kind === kind));
  const most = Math.max(...tallies.map(tally => tally.most + sum(tally.awaited.map(item => item.most))));
  const awaited = tallies.filter(tally => tally.awaited.length).length;
  byId("mean").textContent = oneDecimal(sum(totals) / totals.length);
  byId("most").textContent = marksText(most) + (awaited ? ", so far" : "");
  byId("median").textContent = oneDecimal((totals[totals.length >> 1] + totals[(totals.length - 1) >> 1]) / 2);
  byId("full").textContent = tallies.filter(tally => tally.isFull).length;
  byId("bonus").hidden = !parts.some(item => item.isBonus);
  byId("awaited").textContent = awaited;
  byId("awaited").parentElement.hidden = !parts.some(item => item.kind === "byHand");
  byId("unmarked").textContent = students.filter(student => !student.isMarked).length;
  byId("histogram").replaceChildren(...histogram(totals, most));
  byId("means").replaceChildren(...parts.flatMap(item => meanOf(item, tallies)));
}
