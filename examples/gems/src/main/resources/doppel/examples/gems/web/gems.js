import { Client, keyOf } from "../../doppel.js";

const [WIDTH, HEIGHT, BORDER, RADIUS] = [800, 500, 40, 16];
const SPARKLE_MILLIS = 700;
const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const form = document.querySelector("form");

/** Predicts Player.step, and must agree with it. */
function step({ x, y }, { dx, dy }) {
  const stride = dx && dy ? 14 : 20;
  return { x: Math.max(0, Math.min(WIDTH, x + dx * stride)), y: Math.max(0, Math.min(HEIGHT, y + dy * stride)) };
}

function reset(world, seat) {
  const { x, y } = world.tables.players.ownedBy(seat);
  return { x, y };
}

// A key that is tapped between two commands counts too.
const held = new Set();
const tapped = new Set();
let pointer;
addEventListener("keydown", ({ code }) => [held, tapped].forEach((keys) => keys.add(code)));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
for (const type of ["pointerdown", "pointermove", "pointerup", "pointerleave"]) {
  canvas.addEventListener(type, ({ buttons, offsetX, offsetY }) => {
    const scale = (WIDTH + 2 * BORDER) / canvas.clientWidth;
    pointer = buttons && type !== "pointerleave" && { x: offsetX * scale - BORDER, y: offsetY * scale - BORDER };
  });
}

function input() {
  const down = (...codes) => codes.some((code) => held.has(code) || tapped.has(code));
  const keys = {
    dx: down("ArrowRight", "KeyD") - down("ArrowLeft", "KeyA"),
    dy: down("ArrowDown", "KeyS") - down("ArrowUp", "KeyW"),
  };
  tapped.clear();
  if (!pointer) return keys;
  const { x, y } = client.prediction.to;
  return { dx: Math.trunc((pointer.x - x) / RADIUS), dy: Math.trunc((pointer.y - y) / RADIUS) };
}

// Each tab is a player of its own, who keeps their name and so their score across a reload.
const query = new URLSearchParams(location.search);
const name = query.get("name") ?? (sessionStorage.name ??= `Miner ${Math.ceil(Math.random() * 9999)}`);
const key = await keyOf(name);
let sparkles = [];
export let client;

/** The server's first room may play another game. */
async function firstRoom() {
  const status = await fetch("../../status.json").then((response) => response.json()).catch(() => undefined);
  return status?.rooms.find(({ game }) => game === "gems")?.name ?? "";
}

const room = query.get("room") || (await firstRoom());

function join(password) {
  client = new Client({ game: "gems", room, name, key, password, input, predictor: { reset, step } });
  client.on("frame", showScores);
  client.on("event", (kind, taken) => {
    sparkles = [...sparkles.slice(-20), { ...taken, born: performance.now() }];
  });
  client.on("state", () => {
    form.hidden = !client.reason.includes("password");
    if (!form.hidden) form.elements.password.focus();
    document.querySelector("#status").textContent =
      client.reason || `You are ${name}. Move with the arrow keys, or hold the pointer down.`;
  });
}

const colourOf = ({ $slot }) => `hsl(${20 + $slot * 137.5} 85% 70%)`;

function present() {
  const { players, seats } = client.world.tables;
  return [...players].map((player) => ({ player, seat: seats.find(player.seat) })).filter(({ seat }) => seat?.present);
}

function showScores() {
  const ranked = present().sort((one, other) => other.player.score - one.player.score);
  document.querySelector("#scores").replaceChildren(...ranked.map(({ player, seat }) => {
    const [line, who, score] = ["li", "bdi", "b"].map((tag) => document.createElement(tag));
    who.textContent = seat.name;
    score.textContent = player.score;
    line.style.color = colourOf(player);
    line.append(who, score);
    return line;
  }));
}

/** One's own player is drawn where it is predicted to be, and others between the last two frames. */
function placeOf(player) {
  if (player.seat !== client.seat || !client.prediction) {
    return ["x", "y"].map((axis) => client.world.tables.players.smoothAt(player, axis, client.viewTic));
  }
  const { from, to, progress } = client.prediction;
  return ["x", "y"].map((axis) => from[axis] + (to[axis] - from[axis]) * progress);
}

function drawGem({ x, y, worth }) {
  const size = worth > 1 ? 14 : 10;
  const facets = [[[-1, -0.3], [0, 1], [1, -0.3]], [[-1, -0.3], [-0.5, -0.9], [0.5, -0.9], [1, -0.3]]];
  facets.forEach((corners, top) => {
    pen.fillStyle = `hsl(${worth > 1 ? 45 : 185} 90% ${top ? 80 : 55}%)`;
    pen.beginPath();
    corners.forEach(([across, down]) => pen.lineTo(x + across * size, y + down * size));
    pen.fill();
  });
}

function draw(now) {
  requestAnimationFrame(draw);
  if (!client.world) return;
  const scale = (canvas.clientWidth * devicePixelRatio) / (WIDTH + 2 * BORDER);
  Object.assign(canvas, { width: (WIDTH + 2 * BORDER) * scale, height: (HEIGHT + 2 * BORDER) * scale });
  pen.setTransform(scale, 0, 0, scale, BORDER * scale, BORDER * scale);
  Object.assign(pen, { font: "bold 14px system-ui, sans-serif", textAlign: "center", strokeStyle: "white", lineWidth: 3 });
  for (const gem of client.world.tables.gems) drawGem(gem);
  for (const { player, seat } of present()) {
    const [x, y] = placeOf(player);
    pen.fillStyle = colourOf(player);
    pen.beginPath();
    pen.arc(x, y, RADIUS, 0, 2 * Math.PI);
    pen.fill();
    if (player.seat === client.seat) pen.stroke();
    pen.fillText(seat.name, x, y - RADIUS - 7);
  }
  for (const { x, y, worth, born } of sparkles) {
    const age = (now - born) / SPARKLE_MILLIS;
    pen.fillStyle = `rgb(255 255 255 / ${1 - age})`;
    if (age < 1) pen.fillText(`+${worth}`, x, y - 40 * age);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  join(form.elements.password.value);
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
join("");
requestAnimationFrame(draw);
