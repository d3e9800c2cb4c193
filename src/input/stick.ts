export interface StickSettings {
  deadZone: number;
  responseCurve: number;
}

/** Few sticks reach 1 in every direction. */
const FULL_TILT = 0.97;

/**
 * Copies the four directions of a stick from `raw` to `out`, through a radial dead zone and the response curve.
 * Only the length changes, so a diagonal stays a diagonal, and the answer rises from 0 with no step.
 */
export function shapeStick(
  raw: Float64Array,
  stick: number,
  settings: StickSettings,
  out: Float64Array,
): void {
  const x = raw[stick + 1] - raw[stick];
  const y = raw[stick + 3] - raw[stick + 2];
  const tilt = Math.sqrt(x * x + y * y);
  const share = Math.min(1, (tilt - settings.deadZone) / (FULL_TILT - settings.deadZone));
  const gain = share > 0 ? share ** settings.responseCurve / tilt : 0;
  for (let i = stick; i < stick + 4; i++) out[i] = raw[i] * gain;
}
