/** 0 within the dead zone, and from its edge an even rise to 1, so that slow movement stays possible. */
export function beyondDeadZone(travel: number, deadZone: number): number {
  return travel > deadZone ? Math.min((travel - deadZone) / (1 - deadZone), 1) : 0;
}

/** How far a stick is pushed each way. The dead zone is round, so it does not bend the direction towards an axis. */
export function pushStick(
  x: number,
  y: number,
  deadZone: number,
): [left: number, right: number, up: number, down: number] {
  const travel = Math.hypot(x, y);
  const push = beyondDeadZone(travel, deadZone);
  const along = (part: number): number => (push > 0 && part > 0 ? (part / travel) * push : 0);
  return [along(-x), along(x), along(-y), along(y)];
}
