import * as rule from '../../../rules.ts';

/** How fast the fish `me` swims or flies, and how hard it works at it. Speeds are in cruising speeds. */
export const PACE = /* wgsl */ `
// Where it stands among its kind, from -1 to 1.
var<private> pace: f32;

fn forwardForce() -> f32 { return dot(urge + force, me.heading); }
// How fast the current comes at it from ahead.
fn opposing() -> f32 { return -dot(me.flow, me.heading) / school.speed; }
fn vigor() -> f32 { return mix(${rule.LIMP}, 1, me.health); }

// Its speed when nothing frightens it.
fn cruising() -> f32 {
  let keenness = (forwardForce() - school.roaming * ${rule.USUAL_URGE}) * ${rule.HURRY};
  let hurry = clamp(keenness, -${rule.LAZIEST}, ${rule.KEENEST} - blocked * ${rule.CAUTION});
  let own = pace * ${rule.PACE_VARIETY} + wave(me.wander) * ${rule.SURGE};
  return (1 + hurry + own) * (1 - lingering * school.idleness);
}

fn beat(share: f32) { me.beat = school.beatRate * (1 + pace * ${rule.BEAT_VARIETY}) * share * frame.dt; }

fn paceFish() {
  // In a brisk current a fish matches the water's speed, give or take what its flock asks of it.
  let slip = within(forwardForce() + wave(me.wander) * ${rule.HOLDING_SURGE}, ${rule.MOST_SLIP}) * ${rule.HOLDING_PACE};
  let held = clamp(slip + opposing(), ${rule.SCULLING}, ${rule.STAMINA});
  let wanted = (mix(cruising(), held, holdingIn(me.flow)) + me.fear * ${rule.DASH}) * vigor();
  let share = me.speed / school.speed;
  me.speed = ease(share, wanted, ${rule.SPEED_LAG}) * school.speed;
  let effort = saturate(share * ${rule.CRUISING_EFFORT} + (wanted - share) * ${rule.SPURT_EFFORT});
  me.effort = ease(me.effort, effort, ${rule.EFFORT_LAG});
  beat(min(mix(${rule.IDLE_BEAT}, 1, share), ${rule.DASH_BEAT}));
}

// A bird trades height for speed, flaps when it climbs, is slow or takes fright, and otherwise glides.
fn paceBird() {
  let rise = dot(me.heading, frame.up);
  let wanted = (cruising() - rise * ${rule.DIVE_GAIN} + me.fear * ${rule.BIRD_DASH}) * vigor();
  let slowest = clamp(opposing() + ${rule.HEADWAY}, ${rule.STALL}, ${rule.STAMINA});
  let share = ease(me.speed / school.speed, max(wanted, slowest), ${rule.BIRD_SPEED_LAG});
  me.speed = share * school.speed;
  let need = rise / ${rule.FULL_CLIMB} + max(${rule.SLOWEST_GLIDE} - share, 0) / ${rule.FULL_SHORTFALL};
  let flapping = saturate((need - 0.5) * ${rule.FLAP_EDGE}) * ${rule.FLAPPING};
  me.effort = ease(me.effort, mix(flapping, 1, me.fear), ${rule.FLAP_LAG});
  beat(1 + me.fear * ${rule.PANIC_FLAP});
}
`;
