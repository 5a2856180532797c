// Doppel's client for browsers: one module with no dependencies, which reads any game's stream.
// docs/browser.md shows its use, and docs/protocol.md is its specification.
// @ts-nocheck

const PROTOCOL = 1;
const RELEASE = { major: 1, minor: 1 };
const GENERATION_BITS = 11;
const PASSWORD_ITERATIONS = 20000;
const MAX_BULK_BYTES = 256 << 20;

/** A length of one unit: lengths are 16.16 fixed point. */
export const UNIT = 65536;
/** In place of a seat: the game's rules, on the server. */
export const HOST = 0;
/** In place of a seat: every client, the sender too. */
export const ALL = -1;

// ---- Values ----

const EMPTY = new Uint8Array(0);
const utf8 = (string) => new TextEncoder().encode(string);
const textDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
const zigzag = (n) => ((n << 1) ^ (n >> 31)) >>> 0;
const unzigzag = (n) => (n >>> 1) ^ -(n & 1);
const slotOf = (reference) => reference >>> GENERATION_BITS;

function join(...parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

function reverseBits(n) {
  let reversed = 0;
  for (let bit = 0; bit < 32; bit++) reversed = (reversed << 1) | ((n >>> bit) & 1);
  return reversed;
}

export class Reader {
  #at = 0;

  constructor(source) {
    this.source = source;
  }

  get left() {
    return this.source.length - this.#at;
  }

  take(count) {
    if (count > this.left) throw new Error("a packet ends too soon");
    return this.source.subarray(this.#at, (this.#at += count));
  }

  octet() {
    if (this.left === 0) throw new Error("a packet ends too soon");
    return this.source[this.#at++];
  }

  /** Exact up to 2^53, which only hashes and masks pass. */
  unsigned() {
    for (let value = 0, scale = 1; scale < 2 ** 64; scale *= 128) {
      const octet = this.octet();
      value += (octet & 127) * scale;
      if (octet < 128) return value;
    }
    throw new Error("a number has more than 64 bits");
  }

  /** The positions of a mask's set bits, lowest first. */
  mask() {
    const bits = [];
    for (let first = 0, octet = 128; octet >= 128; first += 7) {
      octet = this.octet();
      for (let bit = 0; bit < 7; bit++) if (octet & (1 << bit)) bits.push(first + bit);
    }
    return bits;
  }
}

// A codec reads a value from a Reader, and writes one as bytes.
const map = (codec, decode, encode) => ({
  read: (from) => decode(codec.read(from)),
  write: (value) => codec.write(encode(value)),
});
const u = {
  read: (from) => from.unsigned(),
  write(value) {
    const octets = [];
    for (; value >= 128; value = Math.floor(value / 128)) octets.push((value % 128) + 128);
    return Uint8Array.of(...octets, value);
  },
};
const s = map(u, unzigzag, zigzag);
const bool = map(u, Boolean, Number);
const rest = { read: (from) => from.take(from.left), write: (value) => value };
const bytes = { read: (from) => from.take(from.unsigned()), write: (value) => join(u.write(value.length), value) };
const text = map(bytes, (value) => textDecoder.decode(value), utf8);
const word = map(u, (n) => n | 0, (n) => n >>> 0);
const choice = (...names) => map(u, (index) => names[index], (name) => names.indexOf(name));
const list = (item) => ({
  read(from) {
    const items = [];
    for (let left = from.unsigned(); left > 0; left--) items.push(item.read(from));
    return items;
  },
  write: (items) => join(u.write(items.length), ...items.map(item.write)),
});
const record = (parts) => ({
  read: (from) => Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, part.read(from)])),
  write: (value) => join(...Object.entries(parts).map(([name, part]) => part.write(value[name]))),
});

// A length's tag takes it to 34 bits, past the reach of JavaScript's shifts.
function decodeLength(tagged) {
  if (tagged % 2 === 0) return unzigzag(tagged / 2) << 16;
  return unzigzag(Math.floor(tagged / 4)) << (tagged % 4 === 1 ? 12 : 0);
}

function encodeLength(length) {
  if (length % UNIT === 0) return zigzag(length >> 16) * 2;
  return length % (UNIT / 16) === 0 ? zigzag(length >> 12) * 4 + 1 : zigzag(length) * 4 + 3;
}

const add = (value, step) => (value + step) | 0;
const replace = (value, step) => step;

/** Each type of field, in the order of their numbers: its codec, its zero, and what a step does to it. */
export const FIELD_TYPES = {
  integer: { ...s, zero: 0, step: add },
  length: { ...map(u, decodeLength, encodeLength), zero: 0, step: add },
  angle: { ...map(word, reverseBits, reverseBits), zero: 0, step: add },
  flags: { ...word, zero: 0, step: (value, step) => value ^ step },
  reference: { ...word, zero: 0, step: replace },
  text: { ...text, zero: "", step: replace },
};

// ---- Packets ----

const layout = record({
  name: text,
  fields: list(record({
    name: text,
    type: choice(...Object.keys(FIELD_TYPES)),
    audience: choice("everyone", "owner", "server"),
    target: text,
  })),
  trajectories: list(record({ from: u, speed: u, start: u, to: u })),
  parts: list(u),
  owner: list(u),
  position: list(record({ x: u, y: u, near: word })),
  wakes: list(record({ speed: u, length: u, share: s })),
});
const schema = record({
  game: text,
  ticsPerSecond: u,
  tables: list(layout),
  events: list(layout),
  command: list(record({ name: text, min: s, max: s })),
});
const setting = record({
  map: text,
  mode: text,
  content: list(record({ name: text, size: u, sha256: bytes, base: bool })),
});
const command = record({ number: u, tic: u, lag: u, values: list(s) });
const cause = choice("ended", "denied", "versionMismatch", "noSuchRoom", "failed", "moved");

const PACKETS = [
  [1, "Hello", {
    magic: text, protocol: u, game: text, room: text, name: text, publicKey: bytes, spectator: bool, message: text,
    release: record({ major: u, minor: u }), capabilities: list(text),
  }],
  [2, "Challenge", { nonce: bytes, passwordSalt: bytes }],
  [3, "Proof", { signature: bytes, passwordProof: bytes }],
  [4, "Welcome", { schema }],
  [5, "Goodbye", { cause, reason: text }],
  [6, "Offer", { epoch: u, seat: word, setting }],
  [7, "Want", { epoch: u, originHash: u, sharedFields: list(u) }],
  [8, "Bulk", { lane: u, size: u, sha256: bytes }],
  [9, "Chunk", { lane: u, bytes: rest }],
  [10, "Snapshot", { fromOrigin: bool, deflated: rest }],
  [11, "Mark", { moment: record({ frame: u, tic: u, acknowledged: u, paused: bool }) }],
  [12, "RowBlock", { operations: rest }],
  [13, "Frame", { body: rest }],
  [14, "Input", { epoch: u, receivedBytes: word, heldMillis: u, commands: list(command) }],
  [15, "Say", { text }],
  [16, "Pings", { millis: list(u) }],
  [21, "Mail", { seat: s, topic: text, body: bytes }],
  [22, "SetValue", { key: text, value: text }],
].map(([code, type, parts]) => ({ code, type, body: record(parts) }));

/** A packet's fields, with its name as `type`: "Unknown" for one that this client has no use for. */
export function decodePacket(encoded) {
  const from = new Reader(encoded);
  const code = from.octet();
  const kind = PACKETS.find((known) => known.code === code);
  return kind ? { type: kind.type, ...kind.body.read(from) } : { type: "Unknown" };
}

export function encodePacket(packet) {
  const kind = PACKETS.find((known) => known.type === packet.type);
  return join([kind.code], kind.body.write(packet));
}

// ---- The world ----

const zeros = (layout) => Object.fromEntries(layout.fields.map(({ name, type }) => [name, FIELD_TYPES[type].zero]));

function readFields(from, layout, into, stepping = false) {
  const sent = [];
  for (const index of from.mask()) {
    const field = layout.fields[index];
    if (!field) throw new Error(`${layout.name} has no field ${index}`);
    const type = FIELD_TYPES[field.type];
    sent[index] = type.read(from);
    const wake = stepping && layout.wakes.find(({ speed, length }) => speed === index && length in sent);
    const base = wake ? wakeOf(sent[wake.length], wake.share) : into[field.name];
    into[field.name] = stepping ? type.step(base, sent[index]) : sent[index];
  }
  return into;
}

const wakeOf = (step, share) => Number(BigInt.asIntN(32, (BigInt(step) * BigInt(share)) >> 16n));

/** Iterates over its rows. A row is an object of its fields, with its `$slot` and the `$reference` that points to it. */
export class Table {
  #rows = [];
  #zeros;
  #trajectories = new Map();
  /** For each row that has changed: the tic of that, and a copy from before it. */
  #history = new WeakMap();

  constructor(layout) {
    this.layout = layout;
    this.#zeros = zeros(layout);
    for (const { from, speed, start, to } of layout.trajectories) {
      const [name, ...course] = [from, speed, start, to].map((index) => layout.fields[index].name);
      this.#trajectories.set(name, course);
    }
  }

  *[Symbol.iterator]() {
    for (const row of this.#rows) if (row) yield row;
  }

  at(slot) {
    return this.#rows[slot];
  }

  /** The row that a reference points to, unless it is gone. */
  find(reference) {
    const row = this.#rows[slotOf(reference)];
    return row?.$reference === reference ? row : undefined;
  }

  /** The first row that belongs to a seat. */
  ownedBy(seat) {
    const owner = this.layout.fields[this.layout.owner[0]];
    return this.#rows.find((row) => owner && row?.[owner.name] === seat);
  }

  /** A field at a tic, which may be fractional, following its trajectory if it has one. */
  valueAt(row, name, tic) {
    const [speed, start, to] = this.#trajectories.get(name)?.map((field) => row[field]) ?? [0];
    if (speed === 0 || tic <= start) return row[name];
    return (speed > 0 ? Math.min : Math.max)(row[name] + speed * (tic - start), to);
  }

  /** As `valueAt`, but a number that was written slides to its new value during the tic before. For drawing. */
  smoothAt(row, name, tic) {
    const last = this.#history.get(row);
    if (!last || tic >= last.tic) return this.valueAt(row, name, tic);
    const earlier = this.valueAt(last.row, name, last.tic - 1);
    return earlier + (this.valueAt(row, name, last.tic) - earlier) * Math.max(0, tic - last.tic + 1);
  }

  write(slot, from, stepping, tic) {
    const row = this.#rows[slot];
    if (!row) throw new Error(`${this.layout.name} has no row ${slot}`);
    this.#history.set(row, { tic, row: { ...row } });
    readFields(from, this.layout, row, stepping);
  }

  retenant(slot, from) {
    const tenancy = from.unsigned();
    const identity = { $slot: slot, $reference: (slot << GENERATION_BITS) | (tenancy >> 1) };
    this.#rows[slot] = tenancy & 1 ? readFields(from, this.layout, { ...this.#zeros, ...identity }) : undefined;
  }
}

const [STEP, SET, TENANT] = [0, 1, 2];
const DELIVERIES = ["passing", "announced", "private", "predicted"];

/** What a client may see of a game: its `tables` by name, as of `frame` and `tic`. */
export class World {
  frame = 0;
  tic = 0;
  acknowledged = 0;
  paused = false;
  #tables;

  constructor(schema) {
    this.schema = schema;
    this.#tables = schema.tables.map((layout) => new Table(layout));
    this.tables = Object.fromEntries(this.#tables.map((table) => [table.layout.name, table]));
  }

  static async ofSnapshot(schema, deflated) {
    const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
    const from = new Reader(new Uint8Array(await new Response(inflated).arrayBuffer()));
    const world = new World(schema);
    while (from.left > 0) {
      const packet = decodePacket(bytes.read(from));
      if (packet.type === "Mark") Object.assign(world, packet.moment);
      if (packet.type === "RowBlock") world.#operate(new Reader(packet.operations));
    }
    return world;
  }

  /** Applies a frame's body, and returns its events. */
  apply(body) {
    const from = new Reader(body);
    const flags = from.octet();
    const optional = (bit, otherwise) => (flags & (1 << bit) ? word.read(from) : otherwise);
    const frames = optional(0, 1);
    const tics = optional(1, frames);
    this.frame += frames;
    this.tic += tics;
    this.acknowledged += optional(2, tics);
    this.paused = Boolean(flags & (1 << 3));
    const events = [];
    for (let left = optional(4, 0); left > 0; left--) events.push(this.#readEvent(from));
    this.#operate(from);
    return events;
  }

  #readEvent(from) {
    const head = from.unsigned();
    const layout = this.schema.events[head >>> 2];
    if (!layout) throw new Error(`there is no event ${head >>> 2}`);
    const seatSlot = head & 2 ? from.unsigned() : -1;
    const fields = readFields(from, layout, zeros(layout));
    return { name: layout.name, delivery: DELIVERIES[head & 3], seatSlot, fields };
  }

  #operate(from) {
    for (let table = this.#tables[0]; from.left > 0; ) {
      const head = from.unsigned();
      const [number, kind] = [head >>> 2, head & 3];
      if (kind === STEP || kind === SET) table.write(number, from, kind === STEP, this.tic);
      else if (kind === TENANT) table.retenant(number, from);
      else if (!(table = this.#tables[number])) throw new Error(`there is no table ${number}`);
    }
  }
}

// ---- Passwords and keys ----
// A page that came by plain http has no crypto.subtle, so SHA-256 (FIPS 180-4), HMAC and PBKDF2 are here too.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((n, index, all) =>
  all.slice(0, index).every((smaller) => n % smaller !== 0));
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const SHA_START = Int32Array.from(PRIMES.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime)));
const SHA_ROUNDS = Int32Array.from(PRIMES, (prime) => fractionBits(Math.cbrt(prime)));
const turn = (n, bits) => (n >>> bits) | (n << (32 - bits));

export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set(message);
  padded[message.length] = 0x80;
  view.setBigUint64(padded.length - 8, BigInt(message.length * 8));
  const state = SHA_START.slice();
  const schedule = new Int32Array(64);
  for (let block = 0; block < padded.length; block += 64) {
    let [a, b, c, d, e, f, g, h] = state;
    for (let round = 0; round < 64; round++) {
      if (round < 16) {
        schedule[round] = view.getInt32(block + 4 * round);
      } else {
        const far = schedule[round - 15], near = schedule[round - 2];
        schedule[round] = schedule[round - 16] + schedule[round - 7] +
          (turn(far, 7) ^ turn(far, 18) ^ (far >>> 3)) + (turn(near, 17) ^ turn(near, 19) ^ (near >>> 10));
      }
      const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) +
        SHA_ROUNDS[round] + schedule[round];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      h = g; g = f; f = e; e = (d + first) | 0;
      d = c; c = b; b = a; a = (first + second) | 0;
    }
    [a, b, c, d, e, f, g, h].forEach((value, index) => (state[index] += value));
  }
  state.forEach((value, index) => view.setInt32(4 * index, value));
  return padded.slice(0, 32);
}

function hmacWith(key) {
  const block = new Uint8Array(64);
  block.set(key.length > block.length ? sha256(key) : key);
  const [inner, outer] = [0x36, 0x5c].map((pad) => block.map((octet) => octet ^ pad));
  return (message) => sha256(join(outer, sha256(join(inner, message))));
}

function stretchByHand(password, salt) {
  const hmac = hmacWith(password);
  const secret = new Uint8Array(32);
  for (let link = join(salt, [0, 0, 0, 1]), done = 0; done < PASSWORD_ITERATIONS; done++) {
    link = hmac(link);
    link.forEach((octet, index) => (secret[index] ^= octet));
  }
  return secret;
}

/** Answers a challenge without sending the password. */
export async function provePassword(password, salt, nonce, subtle = globalThis.crypto?.subtle) {
  if (!subtle) return hmacWith(stretchByHand(utf8(password), salt))(nonce);
  const key = await subtle.importKey("raw", utf8(password), "PBKDF2", false, ["deriveBits"]);
  const recipe = { name: "PBKDF2", hash: "SHA-256", salt, iterations: PASSWORD_ITERATIONS };
  return hmacWith(new Uint8Array(await subtle.deriveBits(recipe, key, 256)))(nonce);
}

/**
 * The key that this browser keeps for a name, by which its player gets their seat back. It is undefined, for a guest,
 * where the browser has no Ed25519 or no storage, as on plain http away from localhost.
 */
export async function keyOf(name) {
  const item = `doppel.key.${name}`;
  try {
    const { subtle } = crypto;
    if (!localStorage.getItem(item)) {
      const pair = await subtle.generateKey("Ed25519", true, ["sign"]);
      const spki = [...new Uint8Array(await subtle.exportKey("spki", pair.publicKey))];
      localStorage.setItem(item, JSON.stringify({ spki, jwk: await subtle.exportKey("jwk", pair.privateKey) }));
    }
    const { spki, jwk } = JSON.parse(localStorage.getItem(item));
    const secret = await subtle.importKey("jwk", jwk, "Ed25519", false, ["sign"]);
    return {
      publicKey: Uint8Array.from(spki),
      sign: async (nonce) => new Uint8Array(await subtle.sign("Ed25519", secret, join(utf8("doppel login"), nonce))),
    };
  } catch (error) {
    console.info(`${name} plays as a guest: ${error.message}`);
    return undefined;
  }
}

// ---- Large packets ----

/** Puts together the packets that come in chunks. */
export class BulkReceiver {
  #lanes = new Map();

  begin({ lane, size, sha256: hash }) {
    if (size > MAX_BULK_BYTES) throw new Error(`a packet of ${size} bytes is too large`);
    this.#lanes.set(lane, { whole: new Uint8Array(size), filled: 0, hash });
  }

  /** The whole packet's bytes, if this chunk was its last. */
  add({ lane, bytes: chunk }) {
    const load = this.#lanes.get(lane);
    if (!load || load.filled + chunk.length > load.whole.length) throw new Error("a chunk belongs to no packet");
    load.whole.set(chunk, load.filled);
    load.filled += chunk.length;
    if (load.filled < load.whole.length) return undefined;
    this.#lanes.delete(lane);
    if (String(sha256(load.whole)) !== String(load.hash)) throw new Error("a packet was damaged on its way");
    return load.whole;
  }
}

const CHUNK_BYTES = 8 << 10;
const MAIL_BYTES_PER_MILLI = (64 << 10) / 1000;
const MAIL_COST_BYTES = 32;
const MAIL_BURST_MILLIS = 250;
const VALUE_MILLIS = 100;

/** Messages and values that wait, since the server drops a client that sends them too fast. */
class Outbox {
  #mail = [];
  #values = new Map();
  #mailDue = 0;
  #valueDue = 0;

  post(packet) {
    const whole = encodePacket(packet);
    if (whole.length <= CHUNK_BYTES) return void this.#mail.push(whole);
    this.#mail.push(encodePacket({ type: "Bulk", lane: 0, size: whole.length, sha256: sha256(whole) }));
    for (let at = 0; at < whole.length; at += CHUNK_BYTES) {
      this.#mail.push(encodePacket({ type: "Chunk", lane: 0, bytes: whole.subarray(at, at + CHUNK_BYTES) }));
    }
  }

  setValue(key, value) {
    this.#values.set(key, value);
  }

  *due(now) {
    if (this.#values.size > 0 && now >= this.#valueDue) {
      const [[key, value]] = this.#values;
      this.#values.delete(key);
      this.#valueDue = now + VALUE_MILLIS;
      yield encodePacket({ type: "SetValue", key, value });
    }
    this.#mailDue = Math.max(this.#mailDue, now - MAIL_BURST_MILLIS);
    while (this.#mail.length > 0 && this.#mailDue <= now) {
      this.#mailDue += (this.#mail[0].length + MAIL_COST_BYTES) / MAIL_BYTES_PER_MILLI;
      yield this.#mail.shift();
    }
  }
}

// ---- Commands and prediction ----

const LAG_STEPS_PER_TIC = 8;
const MARGIN_MILLIS = 60;
/** After a longer sleep the missed tics get no commands. */
const MAX_CATCH_UP_TICS = 3;
/** While the link stalls, the player stops too. */
const MAX_PENDING_SECONDS = 2;
/** How far the clock gives way to a frame that comes later than those before it. */
const CLOCK_GIVE = 0.05;

/** One world's commands: when each is due, and those that the server has yet to run, replayed over its state. */
class Steering {
  corrections = 0;
  #pending = [];
  #number = 0;
  #tic = 0;
  #issuedAt = 0;
  /** The tic of an arriving frame less the time, in tics. Undefined while the world stands still. */
  #offset;

  constructor(world, seat, { input, predictor }) {
    Object.assign(this, { world, seat, input, predictor, ticsPerMilli: world.schema.ticsPerSecond / 1000 });
  }

  frameArrived(now) {
    const offset = this.world.tic - now * this.ticsPerMilli;
    const known = this.#offset ?? offset;
    this.#offset = this.world.paused ? undefined : Math.max(offset, known + (offset - known) * CLOCK_GIVE);

    const confirmed = this.#pending.find(({ number }) => number === this.world.acknowledged);
    this.#pending = this.#pending.filter(({ number }) => number > this.world.acknowledged);
    this.guess = this.predictor?.reset(this.world, this.seat);
    if (confirmed?.guess && JSON.stringify(confirmed.guess) !== JSON.stringify(this.guess)) this.corrections++;
    this.#pending.forEach((pending) => this.#predict(pending));
  }

  #predict(pending) {
    this.earlierGuess = this.guess;
    pending.guess = this.guess &&= this.predictor.step(this.guess, pending.controls, this.world);
  }

  viewTic(now) {
    return Math.min(this.world.tic, now * this.ticsPerMilli + (this.#offset ?? Infinity) - 1);
  }

  progress(now) {
    return Math.min(1, (now - this.#issuedAt) * this.ticsPerMilli);
  }

  *due(now, roundTripMillis) {
    if (!this.input || this.#offset === undefined) return;
    const { command: ranges, ticsPerSecond } = this.world.schema;
    const aim = Math.floor((now + roundTripMillis + MARGIN_MILLIS) * this.ticsPerMilli + this.#offset);
    if (this.#number === 0 || aim - this.#tic > MAX_CATCH_UP_TICS) this.#tic = aim - 1;
    while (this.#tic < aim && this.#pending.length < MAX_PENDING_SECONDS * ticsPerSecond) {
      const wanted = this.input();
      const values = ranges.map(({ name, min, max }) => Math.max(min, Math.min(max, wanted[name] | 0)));
      const controls = Object.fromEntries(ranges.map(({ name }, index) => [name, values[index]]));
      const pending = { number: ++this.#number, tic: ++this.#tic, values, controls };
      pending.lag = Math.max(0, Math.round((pending.tic - this.viewTic(now)) * LAG_STEPS_PER_TIC));
      this.#issuedAt = now;
      this.#pending.push(pending);
      this.#predict(pending);
      yield pending;
    }
  }
}

// ---- The client ----

const UPDATE_MILLIS = 10;
const ACKNOWLEDGE_MILLIS = 80;
const ACKNOWLEDGE_BYTES = 4 << 10;
const SILENCE_MILLIS = 30000;

/** One player's, or spectator's, part in a room. It connects as it is made. */
export class Client {
  /** "connecting", "negotiating", "connected" (getting a world), "inPlay", or how it ended: see `isOver`. */
  state = "connecting";
  /** Why it is over, in words for the player. */
  reason = "";
  /** The reference to this client's own seat. */
  seat = 0;
  schema;
  setting;
  /** Undefined at first, and replaced at each new map or load. */
  world;

  #options;
  #socket;
  #timer;
  #listeners = new Map();
  #bulk = new BulkReceiver();
  #outbox = new Outbox();
  #steering;
  #offer;
  #epoch = 0;
  #pings = [];
  #active = new Map();
  #receivedBytes = 0;
  #receivedAt = performance.now();
  #acknowledgedBytes = 0;
  #acknowledgedAt = 0;

  constructor({ url = new URL("/play", location.href.replace(/^http/, "ws")), ...options } = {}) {
    this.#options = { game: "", room: "", name: "Player", password: "", spectator: false, message: "", ...options };
    this.#socket = new WebSocket(url);
    this.#socket.binaryType = "arraybuffer";
    // Inflating and signing take promises, and what comes meanwhile must keep its order.
    let work = Promise.resolve();
    const inOrder = (task) => {
      work = work.then(() => this.isOver || task()).catch((error) => this.#end("failed", error.message));
    };
    this.#socket.onopen = () => inOrder(() => this.#greet());
    this.#socket.onmessage = ({ data }) => inOrder(() => this.#receive(new Uint8Array(data)));
    this.#socket.onclose = () =>
      inOrder(() => this.#end("failed", this.schema ? "the connection was lost" : `cannot connect to ${url}`));
    this.#timer = setInterval(() => this.#update(), UPDATE_MILLIS);
    // A browser keeps a page that was left, socket and all, for its back button.
    addEventListener("pagehide", this.#leave);
  }

  #leave = () => this.close();

  /** Whether the state is "ended", "denied", "versionMismatch", "noSuchRoom", "failed" or "moved". */
  get isOver() {
    return !["connecting", "negotiating", "connected", "inPlay"].includes(this.state);
  }

  /** Listens for "state", "world", "frame", "event", "chat", "message", "joined", "left" or "value". */
  on(news, listener) {
    this.#listeners.set(news, [...(this.#listeners.get(news) ?? []), listener]);
    return this;
  }

  /** Everyone who has a seat, present or not. */
  get roster() {
    if (!this.world) return [];
    const { seats, values, gathering } = this.world.tables;
    const players = new Map([...seats].map((seat) => [seat.$reference, {
      id: seat.$reference,
      seat: seat.$slot,
      name: seat.name,
      ping: this.#pings[seat.$slot] ?? 0,
      active: Boolean(seat.present),
      spectator: Boolean(seat.spectator),
      host: seat.$reference === gathering.at(0)?.host,
      values: new Map(),
    }]));
    for (const { seat, key, value } of values) players.get(seat)?.values.set(key, value);
    return [...players.values()];
  }

  /** The fractional tic at which to draw others. */
  get viewTic() {
    return this.#steering?.viewTic(performance.now()) ?? 0;
  }

  /** The predictor's state before and after the newest command, and how far to draw between them, from 0 to 1. */
  get prediction() {
    const steering = this.#steering;
    if (!steering?.guess) return undefined;
    const { guess, earlierGuess, corrections } = steering;
    return { from: earlierGuess ?? guess, to: guess, progress: steering.progress(performance.now()), corrections };
  }

  say(line) {
    if (this.schema) this.#send({ type: "Say", text: line });
  }

  /** Sends text or a Uint8Array to a player's id, HOST or ALL. */
  send(to, topic, body) {
    this.#outbox.post({ type: "Mail", seat: to, topic, body: typeof body === "string" ? utf8(body) : body });
  }

  /** Sets one of this player's values for everyone to see. The empty text removes it. */
  setValue(key, value) {
    this.#outbox.setValue(key, String(value));
  }

  close() {
    if (this.schema) this.#send({ type: "Goodbye", cause: "ended", reason: "left" });
    this.#end("ended", "you left the game");
  }

  #tell(news, ...details) {
    for (const listener of this.#listeners.get(news) ?? []) {
      try {
        listener(...details);
      } catch (error) {
        reportError(error);
      }
    }
  }

  #enter(state) {
    if (state !== this.state && !this.isOver) this.#tell("state", (this.state = state));
  }

  #end(state, reason) {
    if (this.isOver) return;
    clearInterval(this.#timer);
    removeEventListener("pagehide", this.#leave);
    this.#socket.close();
    this.reason = reason;
    this.#enter(state);
  }

  #send(packet) {
    if (!this.isOver) this.#socket.send(encodePacket(packet));
  }

  #greet() {
    const publicKey = this.#options.key?.publicKey ?? EMPTY;
    const build = { magic: "doppel", protocol: PROTOCOL, release: RELEASE, capabilities: [] };
    this.#send({ ...this.#options, type: "Hello", ...build, publicKey });
  }

  async #receive(encoded) {
    this.#receivedAt = performance.now();
    if (this.schema) this.#receivedBytes += encoded.length;
    await this.#handle(decodePacket(encoded));
    // A tab in the background gets its timers seldom, but its packets on time.
    this.#update();
  }

  async #handle(packet) {
    switch (packet.type) {
      case "Challenge":
        return this.#prove(packet);
      case "Welcome":
        return void (this.schema = packet.schema);
      case "Goodbye":
        return this.#end(packet.cause ?? "failed", packet.reason);
      case "Offer":
        this.#offer = packet;
        this.#send({ type: "Want", epoch: packet.epoch, originHash: 0, sharedFields: [] });
        return this.#enter("connected");
      case "Bulk":
        return this.#bulk.begin(packet);
      case "Chunk": {
        const whole = this.#bulk.add(packet);
        return whole && this.#handle(decodePacket(whole));
      }
      case "Snapshot":
        return this.#begin(await World.ofSnapshot(this.schema, packet.deflated));
      case "Frame":
        return this.#apply(packet.body);
      case "Pings":
        return void (this.#pings = packet.millis);
      case "Mail": {
        const { seat: sender, topic, body } = packet;
        return this.#tell("message", { sender, topic, body, get text() { return textDecoder.decode(body); } });
      }
    }
  }

  async #prove({ nonce, passwordSalt }) {
    const { key, password } = this.#options;
    this.#enter("negotiating");
    this.#send({
      type: "Proof",
      signature: key ? await key.sign(nonce) : EMPTY,
      passwordProof: password && passwordSalt.length > 0 ? await provePassword(password, passwordSalt, nonce) : EMPTY,
    });
  }

  #begin(world) {
    this.world = world;
    ({ epoch: this.#epoch, seat: this.seat, setting: this.setting } = this.#offer);
    this.#steering = new Steering(world, this.seat, this.#options);
    this.#acknowledge([]);
    this.#tell("world", world);
  }

  #apply(body) {
    const events = this.world.apply(body);
    if (this.#offer.epoch === this.#epoch && this.world.tables.seats.find(this.seat)?.present) {
      this.#steering.frameArrived(this.#receivedAt);
      this.#enter("inPlay");
    }
    this.#compareRosters();
    for (const { name, delivery, seatSlot, fields } of events) {
      if (name === "chat") this.#tell("chat", fields);
      else if (delivery !== "predicted" || seatSlot !== slotOf(this.seat) || !this.#options.predictor) {
        this.#tell("event", name, fields);
      }
    }
    this.#tell("frame", this.world);
  }

  #compareRosters() {
    const before = this.#active;
    this.#active = new Map(this.roster.filter(({ active }) => active).map((player) => [player.id, player]));
    for (const player of before.values()) if (!this.#active.has(player.id)) this.#tell("left", player);
    for (const player of this.#active.values()) {
      if (!before.has(player.id)) this.#tell("joined", player);
      const old = before.get(player.id)?.values ?? new Map();
      for (const key of new Set([...old.keys(), ...player.values.keys()])) {
        const [was, is] = [old.get(key) ?? "", player.values.get(key) ?? ""];
        if (was !== is) this.#tell("value", player, key, was, is);
      }
    }
  }

  #update() {
    const now = performance.now();
    if (now - this.#receivedAt > SILENCE_MILLIS) this.#end("failed", "the server has stopped answering");
    if (!this.schema || this.isOver) return;
    const playing = this.state === "inPlay";
    const commands = playing ? [...this.#steering.due(now, this.#pings[slotOf(this.seat)] ?? 0)] : [];
    const owed = this.#receivedBytes - this.#acknowledgedBytes >= ACKNOWLEDGE_BYTES;
    if (commands.length > 0 || owed || now - this.#acknowledgedAt >= ACKNOWLEDGE_MILLIS) this.#acknowledge(commands);
    if (playing) for (const encoded of this.#outbox.due(now)) this.#socket.send(encoded);
  }

  #acknowledge(commands) {
    this.#acknowledgedBytes = this.#receivedBytes;
    this.#acknowledgedAt = performance.now();
    const heldMillis = Math.round(this.#acknowledgedAt - this.#receivedAt);
    this.#send({ type: "Input", epoch: this.#epoch, receivedBytes: this.#receivedBytes, heldMillis, commands });
  }
}
