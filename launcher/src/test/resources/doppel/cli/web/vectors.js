// What the JavaScript client makes of each shared vector, in the vectors' own form.
import { BulkReceiver, FIELD_TYPES, Reader, World, decodePacket, encodePacket, provePassword } from "/doppel.js";

const vectors = await (await fetch("/vectors.json")).json();
const toHex = (bytes) => Array.from(bytes, (octet) => octet.toString(16).padStart(2, "0")).join("");
const fromHex = (hex) => Uint8Array.from(hex.match(/\w\w/g) ?? [], (pair) => parseInt(pair, 16));
const plain = (value) => JSON.parse(JSON.stringify(value, (_, part) => (part instanceof Uint8Array ? toHex(part) : part)));
const withoutZeros = (entries) => Object.fromEntries(entries.filter(([, value]) => value));

export const values = () => vectors.values.map(({ type, value, bytes }) => ({
  type,
  value: FIELD_TYPES[type].read(new Reader(fromHex(bytes))),
  bytes: toHex(FIELD_TYPES[type].write(value)),
}));

export const packets = () => vectors.packets.map(({ bytes }) => {
  const packet = decodePacket(fromHex(bytes));
  return { bytes: toHex(encodePacket(packet)), fields: plain(packet) };
});

export const welcome = () => toHex(encodePacket(decodePacket(fromHex(vectors.welcome))));

export async function stream() {
  const { schema } = decodePacket(fromHex(vectors.welcome));
  const [snapshot, ...frames] = vectors.stream.map(({ packet }) => decodePacket(fromHex(packet)));
  const world = await World.ofSnapshot(schema, snapshot.deflated);
  const rows = (table) => [...table].map((row) => withoutZeros([
    ["$reference", row.$reference],
    ...table.layout.fields.map(({ name }) => [name, table.valueAt(row, name, world.tic)]),
  ]));
  const describe = (events) => ({
    moment: { frame: world.frame, tic: world.tic, acknowledged: world.acknowledged, paused: world.paused },
    events: events.map(({ fields }) => withoutZeros(Object.entries(fields))),
    ships: rows(world.tables.ships),
    wide: rows(world.tables.wide),
  });
  return [describe([]), ...frames.map(({ body }) => describe(world.apply(body)))];
}

export const proofs = (subtle) => Promise.all(vectors.passwords.map(async ({ password, salt, nonce }) =>
  toHex(await provePassword(password, fromHex(salt), fromHex(nonce), subtle))));

/** Why a run of packets is refused. */
export function refusal(...packets) {
  const world = new World(decodePacket(fromHex(vectors.welcome)).schema);
  const bulk = new BulkReceiver();
  try {
    for (const packet of packets.map(fromHex).map(decodePacket)) {
      if (packet.type === "Frame") world.apply(packet.body);
      if (packet.type === "Bulk") bulk.begin(packet);
      if (packet.type === "Chunk") bulk.add(packet);
    }
    return "";
  } catch (error) {
    return error.message;
  }
}
