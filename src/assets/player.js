// Shows the frames of a Film (render/player_page.hpp). It knows no rule.
"use strict";

// `root` is the page, or the shadow root of one of its players. Gives the function that fits it to its room.
function startPlayer(root) {
  const byId = id => root.getElementById(id);
  const film = JSON.parse(byId("film").textContent);
  const last = film.captionOf.length - 1;
  const hasCode = film.captions.some(caption => caption.includes("\n"));
  const timed = [...root.querySelectorAll("[data-from]")];
  for (const path of Object.values(film.paths)) {
    let length = 0;
    path.ends = path.growth.map(more => length += more);
  }
  const stage = byId("stage"), picture = byId("picture"), box = picture.viewBox.baseVal;
  let step = 0, playing = false, zoom = film.startsZoomedIn ? Infinity : 0;

  // In pixels for a unit: the whole picture first, and last so near that a room's back row can read it.
  function scales() {
    const near = Math.max(18, Math.min(innerHeight / 30, innerWidth / 24)) / film.detail;
    const tallest = parseFloat(getComputedStyle(stage).maxHeight) - 1;
    const whole = Math.min(stage.offsetWidth / box.width, tallest / box.height, Math.max(1.3 * film.scale, 1.5 * near));
    const all = [whole];
    while (all.at(-1) * 4 < near && whole > 0) all.push(all.at(-1) * 3);
    return near > 1.15 * whole ? [...all, near] : all;
  }

  function resize() {
    const all = scales();
    picture.style.width = `${Math.floor(box.width * all[Math.min(zoom, all.length - 1)])}px`;
    byId("zoom").hidden = all.length === 1;
    byId("zoom").textContent = zoom < all.length - 1 ? "Zoom in" : "Show all";
    follow(0.5);
  }

  function zoomOn() {
    zoom = zoom < scales().length - 1 ? zoom + 1 : 0;
    resize();
  }

  // Scrolls just enough to keep that share of the stage between the actor and each edge.
  function follow(margin) {
    const scale = picture.getBoundingClientRect().width / box.width;
    const within = (scrolled, at, room) => Math.min(Math.max(scrolled, at - room * (1 - margin)), at - room * margin);
    stage.scrollTo(within(stage.scrollLeft, (film.poses[3 * step] - box.x) * scale, stage.clientWidth),
                   within(stage.scrollTop, (film.poses[3 * step + 1] - box.y) * scale, stage.clientHeight));
  }

  function show(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    for (const [id, path] of Object.entries(film.paths)) byId(id).setAttribute("d", path.data.slice(0, path.ends[step]));
    for (const shape of timed) shape.style.display = +shape.dataset.from <= step && step <= +shape.dataset.until ? "" : "none";
    const [x, y, turns] = film.poses.slice(3 * step, 3 * step + 3);
    byId("actor").setAttribute("transform", `translate(${x} ${y})rotate(${90 * turns})`);
    byId("player").classList.toggle("failing", film.failures.includes(step));
    byId("count").textContent = `Step ${step} of ${last}:`;
    const [caption, ...code] = film.captions[film.captionOf[step]].split("\n");
    byId("caption").textContent = caption;
    byId("code").textContent = code.join("\n") || (hasCode ? " " : "");
    byId("slider").value = step;
    follow(0.4);
  }

  function setPlaying(on) {
    playing = on && {};
    byId("play").textContent = on ? "Pause" : "Play";
    byId("rule").setAttribute("aria-live", on ? "off" : "polite");
    if (!on) return;
    if (step === last) show(0);
    const run = playing;
    let before = performance.now(), due = 0;
    requestAnimationFrame(function tick() {
      if (playing !== run) return;
      const now = performance.now();
      due += (now - before) / 1000 * byId("speed").value;
      before = now;
      const stop = film.failures.find(frame => frame > step) ?? last;
      if (due >= 1) show(Math.min(stop, step + Math.floor(due)));
      due %= 1;
      step === stop ? setPlaying(false) : requestAnimationFrame(tick);
    });
  }

  function jump(to) { setPlaying(false); show(to); }
  const toFailure = () => jump(film.failures.find(frame => frame > step) ?? film.failures[0] ?? step);

  for (let rate = 1; rate <= Math.max(16, last / 4); rate *= 4) {
    byId("speed").add(new Option(`${rate} steps/s`, rate));
    if (rate <= Math.max(4, last / 12)) byId("speed").value = rate;
  }
  byId("slider").max = last;
  byId("slider").oninput = event => jump(+event.target.value);
  byId("play").onclick = () => setPlaying(!playing);
  byId("back").onclick = () => jump(step - 1);
  byId("next").onclick = () => jump(step + 1);
  byId("reset").onclick = () => jump(0);
  byId("zoom").onclick = zoomOn;
  byId("failure")?.addEventListener("click", toFailure);
  for (const frame of film.failures)
    byId("track").prepend(Object.assign(document.createElement("i"), {style: `--at:${frame / last}`}));
  const actions = {arrowleft: () => jump(step - 1), arrowright: () => jump(step + 1), home: () => jump(0),
                   end: () => jump(last), " ": () => setPlaying(!playing), f: toFailure, z: zoomOn};
  // Enter presses a button, so Space can mean the same whichever was clicked last. It does that on its way up.
  for (const type of ["keydown", "keyup"]) {
    root.addEventListener(type, event => {
      const action = actions[event.key.toLowerCase()], opensTheList = event.key === " " && event.target.matches("select");
      if (!action || opensTheList || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (type === "keydown") action();
    });
  }
  addEventListener("resize", resize);
  show(0);
  return resize;
}

if (document.getElementById("film")) startPlayer(document)();

// A class's report may hold hundreds of players, so each is set up only when it is opened.
for (const box of document.querySelectorAll(".player")) {
  let root, resize;
  box.addEventListener("toggle", () => {
    if (!box.open) return;
    if (!root) {
      root = box.querySelector("div").attachShadow({mode: "open"});
      const style = document.querySelector("style").cloneNode(true);
      style.append(document.getElementById("player-style").textContent);
      root.append(style, box.querySelector("template").content);
      resize = startPlayer(root);
    }
    resize();
    root.getElementById("player").focus({preventScroll: true});
  });
}
