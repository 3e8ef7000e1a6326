import { Controls } from '@tileprism/controls';
import { type Cell, World } from '@tileprism/core';
import type { Application } from 'pixi.js';
import wilds from '../../assets/wilds.tmj';
import { type Choice, offerViews } from '../page/choices.js';
import { byId, showText } from '../page/elements.js';
import { reserveKeys, showKeys } from '../page/keys.js';
import { beginPhase, showProgress } from '../page/loading.js';
import { say } from '../page/notice.js';
import { describePosition } from '../page/position.js';
import { Autosave } from './autosave.js';
import { BrushPanel } from './brush-panel.js';
import { CHART_KEYS, createChart } from './chart.js';
import { FLIGHT_KEYS, createFlight } from './flight.js';
import { offerLandPanel } from './land-panel.js';
import { Land } from './land.js';
import { showMarker } from './marker.js';
import { Pane } from './pane.js';
import { Stroke, cellAt } from './stroke.js';
import './terrain.css';
import markup from './terrain.html?raw';

const FIRST_SEED = 'prism';

const VIEWS: readonly [Choice, ...Choice[]] = [
  { id: 'both', label: 'Both', key: '1' },
  { id: '3d', label: '3D', key: '2' },
  { id: 'map', label: 'Map', key: '3' },
];

const BINDINGS = {
  up: ['KeyW', 'PadLeftStickUp'],
  down: ['KeyS', 'PadLeftStickDown'],
  lookUp: ['ArrowUp', 'PadRightStickUp'],
  lookDown: ['ArrowDown', 'PadRightStickDown'],
  sink: ['KeyC', 'PadEast'],
  use: ['Enter', 'PadRightTrigger'],
};

/** Opens the visitor's last terrain, or the island of the seed in the address. Returns what to tell the visitor. */
async function openFirstLand(land: Land, autosave: Autosave): Promise<string | undefined> {
  const seed = new URLSearchParams(location.search).get('seed');
  const isRestored = await autosave.restore();
  if (!isRestored) land.generate(seed ?? FIRST_SEED);
  land.history.clear();
  if (!isRestored) return undefined;
  if (seed === null || seed === land.seed) return 'This is the terrain as you left it. Generate makes a new one.';
  land.generate(seed);
  return "This is the link's island. Undo brings back the terrain that you left.";
}

/** An editor: one land, seen by a free camera and from above, and sculpted and painted in either. */
export async function start(app: Application, overlay: HTMLElement): Promise<void> {
  const land = await Land.create(await wilds.load({ onProgress: showProgress }));
  const autosave = new Autosave(land);
  const greeting = await openFirstLand(land, autosave);
  const world = new World(land.map);
  beginPhase('art');
  const [flight, chart] = await Promise.all([createFlight(app.renderer, world), createChart(app.renderer, world)]);
  app.stage.addChild(flight.view, chart.view);

  overlay.insertAdjacentHTML('beforeend', markup);
  showKeys(byId('flight-keys'), FLIGHT_KEYS);
  showKeys(byId('chart-keys'), CHART_KEYS);
  const brush = new BrushPanel();
  const afterStroke = offerLandPanel(land, autosave);
  if (greeting) say(greeting);
  const hasTool = (): boolean => brush.tool.apply !== undefined;
  const panes = [new Pane(byId('flight'), flight, hasTool), new Pane(byId('chart'), chart, hasTool)] as const;
  const controls = new Controls(byId('flight'), {
    bindings: BINDINGS,
    touch: { buttons: { sink: 'Down', jump: 'Up' } },
  });
  reserveKeys(controls.bindings);

  const layout = new ResizeObserver(() => {
    for (const pane of panes) pane.place();
    chart.keepZoom();
  });
  for (const { element } of panes) layout.observe(element);
  offerViews(VIEWS, VIEWS[0], ({ id }) => (byId('panes').dataset['view'] = id));
  // The stick lies on the 3D view, and steers that.
  byId('flight-slot').addEventListener('pointerdown', () => panes[0].focusByPointer(), { capture: true });

  let stroke: Stroke | undefined;

  /** Uses the tool wherever it is held down, and returns the cell under the brush. */
  function work(keyed: Pane | undefined, seconds: number): Cell | undefined {
    for (const pane of panes) {
      const aim = pane.pointers.read() ?? (pane === keyed ? (pane.aim ?? pane.middle) : undefined);
      if (!aim || !hasTool()) continue;
      stroke ??= new Stroke(land);
      stroke.hold(pane.pilot.view, aim, brush, seconds);
      if (stroke.cell) autosave.noteChange();
      return stroke.cell;
    }
    if (stroke) {
      stroke = undefined;
      land.history.endStep();
      afterStroke();
    }
    const aimed = panes.find(({ pointers }) => pointers.aim) ?? panes.find(({ aim }) => aim);
    return aimed?.aim && cellAt(aimed.pilot.view, aimed.aim);
  }

  function describe({ column, row }: Cell): string {
    const height = Math.round(land.map.elevationAt(column, row));
    return `${column}, ${row} · ${land.cover.groundAt(column, row) ?? 'bare'} · height ${height}`;
  }

  app.ticker.add(({ deltaMS }) => {
    const seconds = deltaMS / 1000;
    const input = controls.read();
    const focused = panes.find(({ element }) => element === document.activeElement);
    const steered = focused ?? panes[flight.view.screen.width > 0 ? 0 : 1];
    steered.pilot.steer(input, seconds);

    const cell = work(input.actions.use.held ? focused : undefined, seconds);
    flight.keepClear();
    world.advance(seconds);

    const { camera } = flight.view;
    for (const pane of panes) pane.showBrush(hasTool() ? cell : undefined, brush.radius);
    showMarker(chart.view, flight.view);
    showText(byId('flight-place'), `${describePosition(camera)} · height ${Math.round(camera.z)}`);
    showText(byId('spot'), cell ? describe(cell) : '');
  });
}
