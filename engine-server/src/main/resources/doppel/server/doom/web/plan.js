// The shapes of a Doom map, worked out once from its tables. Coordinates are in map units.
import { UNIT } from "../../doppel.js";

const SHADES = 8;

/** Joins a sector's edges end to end. Its holes come out as loops of their own. */
function outline(edges) {
  const path = new Path2D();
  const onward = new Map();
  for (const [from, to] of edges) onward.set(from, [...(onward.get(from) ?? []), to]);
  for (const [start, ends] of onward) {
    while (ends.length > 0) {
      path.moveTo(start.x / UNIT, start.y / UNIT);
      for (let at = ends.pop(); at && at !== start; at = onward.get(at)?.pop()) path.lineTo(at.x / UNIT, at.y / UNIT);
      path.closePath();
    }
  }
  return path;
}

export class Plan {
  walls = new Path2D();
  steps = new Path2D();
  /** The floors, in one path for each shade, from the lowest to the highest. */
  floors = Array.from({ length: SHADES }, () => new Path2D());
  /** The sectors that something can move, as their slot and outline. */
  movable = [];
  box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };

  constructor({ vertices, lines, sides, sectors }) {
    const edges = new Map([...sectors].map((sector) => [sector, []]));
    const worked = new Set();
    for (const line of lines) {
      const [from, to] = [vertices.at(line.from), vertices.at(line.to)];
      const [front, back] = [line.front, line.back].map((side) => sectors.at(sides.at(side)?.sector));
      if (front !== back) {
        edges.get(front)?.push([from, to]);
        edges.get(back)?.push([to, from]);
      }
      if (line.special) worked.add(back);
      if (!back) this.#trace(this.walls, from, to);
      else if (front.floor !== back.floor) this.#trace(this.steps, from, to);
    }

    const heights = [...new Set([...sectors].map(({ floor }) => floor))].sort((low, high) => low - high);
    for (const [sector, own] of edges) {
      const path = outline(own);
      this.floors[Math.floor((heights.indexOf(sector.floor) * SHADES) / heights.length)].addPath(path);
      if (sector.tag || worked.has(sector)) this.movable.push({ slot: sector.$slot, path });
    }
  }

  #trace(path, from, to) {
    const { box } = this;
    path.moveTo(from.x / UNIT, from.y / UNIT);
    path.lineTo(to.x / UNIT, to.y / UNIT);
    for (const { x, y } of [from, to]) {
      [box.left, box.right] = [Math.min(box.left, x / UNIT), Math.max(box.right, x / UNIT)];
      [box.bottom, box.top] = [Math.min(box.bottom, y / UNIT), Math.max(box.top, y / UNIT)];
    }
  }
}
