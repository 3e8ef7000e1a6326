import { bits, finite, flag, notNegative, oneOf, positive, refuse, share, whole } from '../../checks/arguments.js';
import { type Blocked, RESPONSES } from '../../collision/body.js';
import type { Cell } from '../../map/grid.js';
import type { Light } from '../../map/light.js';
import type { Normal } from '../contact.js';
import { readHeights } from './heights.js';
import { copyIntent } from '../actor.js';
import { LARGEST, amount, bounded, positiveAmount } from '../magnitudes.js';
import { copyPlain } from '../plain-data.js';
import { copyStyle } from '../sprite.js';
import { count, eachOf, list, text, within } from './checks.js';
import {
  type SavedActor,
  type SavedContact,
  type SavedOccupant,
  type SavedSprite,
  type SavedTouch,
  type SignedZeros,
  asContact,
} from './model/format.js';
import { readMotion } from './motion.js';
import { showNegativeZeros } from './negative-zeros.js';

const SAVED_RESPONSES = [...RESPONSES, 'function'] as const;
/** Ticks add up, so a run can reach places and speeds that could not have been given. */
const LARGEST_REACHED = LARGEST * LARGEST;

/** The objects that a snapshot may name. */
type ObjectIndexes = ReadonlySet<number>;

/** A checked copy of an actor's state. */
export function readActor(saved: SavedActor, objects: ObjectIndexes): SavedActor {
  const { stepHeight, light } = saved;
  return signed(saved, {
    id: count('id', saved.id, 1),
    kind: text('kind', saved.kind),
    width: positiveAmount('width', saved.width),
    height: positiveAmount('height', saved.height),
    x: bounded('x', saved.x, LARGEST_REACHED),
    y: bounded('y', saved.y, LARGEST_REACHED),
    z: amount('z', saved.z, LARGEST_REACHED),
    vx: bounded('vx', saved.vx, LARGEST_REACHED),
    vy: bounded('vy', saved.vy, LARGEST_REACHED),
    ...readHeights(saved, LARGEST_REACHED),
    ...readMotion(saved),
    heading: bounded('heading', saved.heading, LARGEST_REACHED),
    previousX: bounded('previousX', saved.previousX, LARGEST_REACHED),
    previousY: bounded('previousY', saved.previousY, LARGEST_REACHED),
    previousHeading: bounded('previousHeading', saved.previousHeading, LARGEST_REACHED),
    footing: saved.footing === null ? null : notNegative('footing', saved.footing),
    blocked: within('blocked', saved.blocked, readBlocked),
    contacts: eachOf('contacts', saved.contacts, (contact) => readContact(contact, objects)),
    embedded: saved.embedded !== undefined && flag('embedded', saved.embedded),
    solid: flag('solid', saved.solid),
    sensor: flag('sensor', saved.sensor),
    pushable: flag('pushable', saved.pushable),
    kinematic: flag('kinematic', saved.kinematic),
    oneWay: flag('oneWay', saved.oneWay),
    layer: bits('layer', saved.layer),
    mask: bits('mask', saved.mask),
    response: oneOf('response', saved.response, SAVED_RESPONSES),
    wallResponse: oneOf('wallResponse', saved.wallResponse, RESPONSES),
    bounciness: share('bounciness', saved.bounciness),
    gravity: bounded('gravity', saved.gravity),
    maxSlope: amount('maxSlope', saved.maxSlope),
    cornerCorrection: amount('cornerCorrection', saved.cornerCorrection),
    stepHeight: stepHeight === undefined || stepHeight === null ? stepHeight : amount('stepHeight', stepHeight),
    colour: whole('colour', saved.colour, 0, 0xffffff),
    light: light === undefined ? light : within('light', light, readLight),
    sprite: saved.sprite === null ? null : within('sprite', saved.sprite, readSprite),
    intent: copyIntent(saved.intent),
    data: copyPlain('data', saved.data),
    memory: copyPlain('memory', saved.memory),
    hasBehaviour: flag('hasBehaviour', saved.hasBehaviour),
    behaviourChanges: count('behaviourChanges', saved.behaviourChanges),
  });
}

/** A checked copy of an open touch. */
export function readTouch(saved: SavedTouch, objects: ObjectIndexes): SavedTouch {
  return signed(saved, {
    actor: count('actor', saved.actor, 1),
    with: within('with', saved.with, (what) =>
      'normal' in what ? readContact(what, objects) : readOccupant(what, objects),
    ),
  });
}

function signed<Saved extends SignedZeros>({ negativeZeros }: Saved, copy: Saved): Saved {
  if (negativeZeros === undefined) return copy;
  for (const path of list('negativeZeros', negativeZeros)) {
    const isPath = Array.isArray(path) && path.every((key) => typeof key === 'string' || typeof key === 'number');
    if (!isPath) refuse('negativeZeros', 'a list of lists of keys', negativeZeros);
  }
  showNegativeZeros(copy, negativeZeros);
  return copy;
}

function readBlocked({ left, right, up, down }: Blocked): Blocked {
  return { left: flag('left', left), right: flag('right', right), up: flag('up', up), down: flag('down', down) };
}

function readLight({ colour, radius, strength }: Light): Light {
  return {
    colour: whole('colour', colour, 0, 0xffffff),
    radius: positive('radius', radius),
    strength: notNegative('strength', strength),
  };
}

function readSprite({ clip, startedAt, style }: SavedSprite): SavedSprite {
  const copy = { clip: clip === null ? null : text('clip', clip), startedAt: finite('startedAt', startedAt) };
  return style === undefined ? copy : { ...copy, style: within('style', style, copyStyle) ?? {} };
}

function readContact(saved: SavedContact, objects: ObjectIndexes): SavedContact {
  const normal = within('normal', saved.normal, readNormal);
  return asContact(readOccupant(saved, objects), normal, finite('time', saved.time));
}

function readOccupant({ actor, cell, object }: SavedOccupant, objects: ObjectIndexes): SavedOccupant {
  if (actor !== undefined) return { actor: count('actor', actor, 1) };
  if (cell !== undefined) return { cell: within('cell', cell, readCell) };
  if (object === undefined) return {};
  return objects.has(object) ? { object } : refuse('object', 'the index of an object of the map', object);
}

function readNormal({ x, y, z }: Normal): Normal {
  const level = { x: finite('x', x), y: finite('y', y) };
  return z === undefined ? level : { ...level, z: oneOf('z', z, [1, -1]) };
}

function readCell({ column, row }: Cell): Cell {
  return { column: count('column', column, Number.MIN_SAFE_INTEGER), row: count('row', row, Number.MIN_SAFE_INTEGER) };
}
