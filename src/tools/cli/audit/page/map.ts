// The map: a floor at a time, to drag and zoom, with a numbered pin for each finding.
import type { Triangles } from '../../../audit/level.ts';
import { MAP_CELL, type Replay } from '../../../audit/report.ts';
import type { PageData } from '../page-data.ts';
import { severityColour } from './colours.ts';
import { byId, make, markCurrent } from './dom.ts';
import { Field } from './field.ts';
import { findFloors, floorAt, type Floor } from './floors.ts';
import { drawOverlay, type Marks } from './overlay.ts';
import { spreadPins } from './pins.ts';
import { paintPlan } from './plan.ts';
import type { Window } from './section.ts';

/** Pixels that the floors' buttons and the legend take. */
const INSET = { top: 44, bottom: 72, side: 12 };
const SCALES = { least: 0.2, fitted: 40, most: 200 };
/** The plan is painted larger than it is shown, which smooths its edges, up to this many pixels. */
const MOST_PIXELS = 3e6;
const SETTLE_MS = 150;

export class LevelMap {
  private readonly box = byId('map');
  private readonly plan = byId<HTMLCanvasElement>('plan');
  private readonly overlay = byId<HTMLCanvasElement>('overlay');
  private readonly floors: Floor[];
  private readonly fields: Field[];
  private readonly tabs: HTMLElement[];
  private readonly pins: HTMLElement[];
  /** The floor of each finding, and of the start. */
  private readonly homes: number[];
  private readonly startFloor: number;
  private floor = 0;
  private chosen = -1;
  private playing: Pick<Marks, 'replay' | 'frame'> = { replay: null, frame: null };
  private shown: Window = { left: 0, top: 0, scale: 1, width: 1, height: 1 };
  private painted = this.shown;
  private stems: Marks['stems'] = [];
  private timer = 0;

  constructor(
    private readonly data: PageData,
    private readonly geometry: Triangles,
    choose: (finding: number) => void,
  ) {
    const { cells, start, findings } = data;
    this.floors = findFloors(
      cells.length > 0 ? cells : [{ position: start, swims: false, played: 0, suffered: 0 }],
    );
    this.fields = this.floors.map((it) => new Field(it));
    this.homes = findings.map(({ position }) => floorAt(this.floors, position));
    this.floor = this.startFloor = floorAt(this.floors, start);
    this.tabs = this.floors.map((_, index) => this.makeTab(index));
    this.pins = findings.map(({ severity, known, message }, index) => {
      const pin = make('button', known ? 'pin known' : 'pin', String(index + 1));
      pin.style.setProperty('--tint', severityColour(severity));
      pin.style.zIndex = String(findings.length - index);
      return Object.assign(pin, { title: message, onclick: () => choose(index) });
    });
    byId('floors').append(...this.tabs);
    byId('pins').append(...this.pins);
    this.listen(byId('pins'));
    this.fit();
    new ResizeObserver(() => this.fit()).observe(this.box);
  }

  choose(finding: number): void {
    this.chosen = finding;
    markCurrent(this.pins, finding);
    if (this.homes[finding] !== this.floor) this.showFloor(this.homes[finding]);
    const [x, , z] = this.data.findings[finding].position;
    const { left, top, scale, width, height } = this.shown;
    const [across, down] = [(x - left) * scale, (z - top) * scale];
    if (across < 0 || across > width || down < INSET.top || down > height - INSET.bottom) {
      this.move({ left: x - width / 2 / scale, top: z - height / 2 / scale });
    }
    this.drawMarks();
  }

  follow(replay: Replay | null, frame: number[] | null): void {
    this.playing = { replay, frame };
    this.drawMarks();
  }

  private makeTab(index: number): HTMLElement {
    const { swims, tiles } = this.floors[index];
    const number = this.floors.slice(0, index + 1).filter((it) => it.swims === swims).length;
    const soles = swims ? 0 : this.data.character.bottom;
    const heights = Float64Array.from(tiles, (it) => Math.round(it.height + soles) + 0).sort();
    // A few ledges do not name a floor.
    const outliers = swims ? 0 : heights.length >> 2;
    const height = [...new Set([heights[outliers], heights.at(-1 - outliers)])].join(' to ');
    const count = this.homes.filter((it) => it === index).length;
    const label = `${swims ? 'Water' : 'Floor'} ${number} · ${height} m`;
    const tab = make('button', '', label, count > 0 && make('b', '', String(count)));
    return Object.assign(tab, { onclick: () => this.showFloor(index) });
  }

  private showFloor(index: number): void {
    this.floor = index;
    this.fit();
  }

  private listen(surface: HTMLElement): void {
    surface.onpointerdown = ({ target, pointerId }) =>
      target === surface && surface.setPointerCapture(pointerId);
    surface.onpointermove = ({ pointerId, movementX, movementY }) => {
      const { left, top, scale } = this.shown;
      if (surface.hasPointerCapture(pointerId))
        this.move({ left: left - movementX / scale, top: top - movementY / scale });
    };
    surface.onwheel = (event) => {
      event.preventDefault();
      const { x, y } = this.box.getBoundingClientRect();
      this.zoom(2 ** (-event.deltaY / (event.deltaMode ? 10 : 300)), event.clientX - x, event.clientY - y);
    };
    byId('zoom-in').onclick = () => this.zoom(1.6);
    byId('zoom-out').onclick = () => this.zoom(1 / 1.6);
    byId('zoom-fit').onclick = () => this.fit();
  }

  private zoom(factor: number, x = this.shown.width / 2, y = this.shown.height / 2): void {
    const { left, top, scale: old } = this.shown;
    const scale = Math.max(SCALES.least, Math.min(SCALES.most, old * factor));
    this.move({ scale, left: left + x / old - x / scale, top: top + y / old - y / scale });
  }

  /** Shows the floor and its findings, some of which may be out of the player's reach. */
  private fit(): void {
    const { clientWidth: width, clientHeight: height } = this.box;
    const { left, top, columns, rows } = this.fields[this.floor];
    const places = this.data.findings
      .filter((_, index) => this.homes[index] === this.floor)
      .map((it) => it.position);
    const [[west, east], [north, south]] = [
      [left, columns, 0],
      [top, rows, 2],
    ].map(([from, count, axis]) => [
      Math.min(from, ...places.map((it) => it[axis] - MAP_CELL)),
      Math.max(from + count * MAP_CELL, ...places.map((it) => it[axis] + MAP_CELL)),
    ]);
    const room = Math.min(
      (width - 2 * INSET.side) / (east - west),
      (height - INSET.top - INSET.bottom) / (south - north),
    );
    const scale = Math.max(SCALES.least, Math.min(SCALES.fitted, room));
    const middle = (height + INSET.top - INSET.bottom) / 2;
    markCurrent(this.tabs, this.floor);
    this.move(
      {
        width,
        height,
        scale,
        left: (west + east - width / scale) / 2,
        top: (north + south) / 2 - middle / scale,
      },
      0,
    );
  }

  /** Painting takes a while, so until the hand rests the last picture is moved instead. */
  private move(change: Partial<Window>, wait = SETTLE_MS): void {
    const { left, top, scale } = (this.shown = { ...this.shown, ...change });
    const shift = `${(this.painted.left - left) * scale}px, ${(this.painted.top - top) * scale}px`;
    this.plan.style.transform = `translate(${shift}) scale(${scale / this.painted.scale})`;
    this.placePins();
    const metres = [500, 200, 100, 50, 20, 10, 5, 2, 1].find((it) => it * scale <= 100) ?? 0.5;
    Object.assign(byId('scale'), { textContent: `${metres} m` }).style.width = `${metres * scale}px`;
    this.drawMarks();
    this.box.setAttribute('aria-busy', 'true');
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.paint(), wait);
  }

  private placePins(): void {
    const { left, top, scale } = this.shown;
    const here = this.data.findings.flatMap((_, index) => (this.homes[index] === this.floor ? index : []));
    const spots = here
      .map((it) => this.data.findings[it].position)
      .map(([x, , z]) => [(x - left) * scale, (z - top) * scale]);
    this.pins.forEach((pin, index) => (pin.hidden = this.homes[index] !== this.floor));
    this.stems = spreadPins(spots).map(([x, y], index) => {
      Object.assign(this.pins[here[index]].style, { left: `${x}px`, top: `${y}px` });
      return [...spots[index], x, y];
    });
  }

  private paint(): void {
    const { shown, floor } = this;
    const ratio = Math.min(2, Math.sqrt(MOST_PIXELS / (shown.width * shown.height)));
    const [width, height] = [shown.width, shown.height].map((it) => Math.max(1, Math.round(it * ratio)));
    const window = { ...shown, width, height, scale: shown.scale * ratio };
    const image = paintPlan(
      window,
      this.geometry,
      this.fields[floor],
      this.floors[floor].swims,
      this.data.character,
    );
    Object.assign(this.plan, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
    this.plan.style.transform = '';
    this.painted = shown;
    this.box.setAttribute('aria-busy', 'false');
  }

  private drawMarks(): void {
    const [width, height] = [this.shown.width, this.shown.height].map((it) =>
      Math.round(it * devicePixelRatio),
    );
    const pen = Object.assign(this.overlay, { width, height }).getContext('2d') as CanvasRenderingContext2D;
    const isHere = this.homes[this.chosen] === this.floor;
    pen.scale(devicePixelRatio, devicePixelRatio);
    drawOverlay(pen, this.shown, {
      start: this.floor === this.startFloor ? this.data.start : null,
      finding: isHere ? this.data.findings[this.chosen] : null,
      replay: isHere ? this.playing.replay : null,
      frame: this.playing.frame,
      stems: this.stems,
    });
  }
}
