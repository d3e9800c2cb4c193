// The numbers in the rules that fish swim by, for every kernel. Both TypeScript and AssemblyScript compile this file,
// so it holds only `export const NAME = number`. The kernel's build makes each a 32-bit float.

// Sensing.

/** The reach shrinks until the average fish has this many others in its runs, of which a fifth are in reach. */
export const CROWD = 140;
/**
 * Fish go by where they and their neighbours will be in this many seconds. It makes up for the time that
 * a turn takes to start, without which the middle of a large flock shivers.
 */
export const ANTICIPATION = 0.15;
/** Separation stops growing at this share of the squared personal space, so that it stays finite. */
export const CORE = 0.04;

// Steering.

export const FLATNESS = 0.55;
/** Waves in one radius of the flock. */
export const EDDY_GRAIN = 0.28;
export const EDDY_WEIGHT = 0.35;
export const WALL_WEIGHT = 6;
/** A fish that meets the wall slides along it, but a bird would hang in the air. */
export const BIRD_WALL_WEIGHT = 12;
export const FLIGHT_WEIGHT = 12;
export const AVOID_WEIGHT = 9;
/** The most that a current weighs. Less than a threat or a solid, so that a fish still turns from those. */
export const CURRENT_WEIGHT = 4;
/** Squared radii of the flock from its axis, within which circling fades. */
export const SWIRL_CORE = 0.05;
/** The target's pull at one radius of the flock, and what lingering adds. */
export const PULL = 0.3;
export const LINGERING_PULL = 0.25;
/** The most by which a fish's place along the course changes how much it follows that course. */
export const LEAD = 0.7;
/** How much more sharply a lure's pull starts than a threat's push. */
export const LURE_EDGE = 12;
/** Fear for each unit of alarm. */
export const FRIGHT = 1.5;
/** The shares of the other forces, and of flocking, that a solid in the way overrules. */
export const BLOCKED_STEERING = 0.9;
export const BLOCKED_FLOCKING = 0.6;

// Swimming.

/** The share of the turn rate that a sideways force of 1 asks for. */
export const EAGERNESS = 0.4;
/** A bird cannot stop to think again in a corner, so it holds this much harder to a turn that it has begun. */
export const BIRD_RESOLVE = 3;
/** Seconds in which fear fades. */
export const CALMING = 0.8;
/** Each second, the share of the way to the vertical by which a fish that is too steep levels out. */
export const LEVELLING = 1;
/** The sideways force of a fish's own straying, its cycles a second, and what its size adds to those. */
export const STRAYING = 0.15;
export const WANDER_RATE = 0.22;
export const WANDER_VARIETY = 0.07;
/** The share of a backward force that turns a fish round, and the seconds of its present turn that pick the side. */
export const ABOUT_TURN = 0.7;
export const LEAN = 0.5;
/** The force that levels a vertical fish. */
export const RIGHTING = 1.5;
/** The share of its turn rate at which it can pitch. */
export const PITCH_SHARE = 0.5;

// Pace. Speeds are in cruising speeds.

/** Seconds in which the speed and the effort follow what is asked. */
export const SPEED_LAG = 0.3;
export const BIRD_SPEED_LAG = 0.8;
export const EFFORT_LAG = 0.12;
/** What fear adds, and the share that is left with no health. */
export const DASH = 1.6;
export const LIMP = 0.45;
/** The slowest that a fish swims as it lets a current take it back. */
export const SCULLING = 0.15;
/** A bird flies no slower than this, and fear adds only so much. */
export const STALL = 0.7;
export const BIRD_DASH = 0.5;
/** What it makes good against a wind that would otherwise hold it still. */
export const HEADWAY = 0.5;
/** The speed that a vertical dive would add, and a vertical climb take. */
export const DIVE_GAIN = 0.6;
/** A bird flaps in full from this sine of a climb, and from this far under the slowest glide. */
export const FULL_CLIMB = 0.1;
export const SLOWEST_GLIDE = 0.86;
export const FULL_SHORTFALL = 0.06;
/** The effort of ordinary flapping, and the seconds in which it starts and stops. */
export const FLAPPING = 0.4;
export const FLAP_LAG = 0.2;
/** How sharply a bird goes from gliding to flapping, and what fear adds to its rate. */
export const FLAP_EDGE = 4;
export const PANIC_FLAP = 0.5;

/** The speed for each unit of forward force beyond the usual, which is a share of the roaming force. */
export const HURRY = 0.2;
export const USUAL_URGE = 0.8;
/** The most that this adds and takes, and what a solid in the way takes from the former. */
export const KEENEST = 0.4;
export const LAZIEST = 0.55;
export const CAUTION = 0.7;
/** How much fish differ in speed, and how much each one's own comes and goes. */
export const PACE_VARIETY = 0.08;
export const SURGE = 0.1;
/** The latter as a force, on a fish that holds its place; and the most force that such a fish heeds. */
export const HOLDING_SURGE = 0.2;
export const MOST_SLIP = 2;
/** The effort of cruising, and of wanting to go faster by the cruising speed. */
export const CRUISING_EFFORT = 0.4;
export const SPURT_EFFORT = 1.5;
/** Shares of the cruising tail beat: at rest, at most, and by which fish differ. */
export const IDLE_BEAT = 0.3;
export const DASH_BEAT = 2;
export const BEAT_VARIETY = 0.06;

// Roaming.

/** A little slower than the fish, so that stragglers catch up. */
export const TRAVEL_PACE = 0.85;
/** Cycles of the eddies in the time that a fish takes to swim its flock's radius. */
export const EDDY_PACE = 0.04;
/** A current shifts a roaming flock's goals as far downstream as it flows in so many seconds. */
export const DRIFT_TIME = 12;
/** At most by this share of the way to the end of their range, or all flocks would gather there. */
export const FURTHEST_DRIFT = 0.7;
/** Cruising speeds of current that a target can stem. Less than the fish can, so that it stops among them in a lee. */
export const TARGET_STAMINA = 0.85;
/** Seconds for which a flock keeps a goal, besides the time to cross its range; and the share by which that varies. */
export const GOAL_TIME = 12;
export const GOAL_VARIETY = 0.4;
/** Radii of a flock that it swims while it comes round. */
export const FLOCK_LAG = 0.6;
/** The share of its pace that a target loses while its fish circle it. */
export const CIRCLING_BRAKE = 0.85;
/** A goal on a path hurries on while its flock is within this many lags of it, and otherwise creeps. */
export const PATH_LEAD = 1.2;
export const PATH_HURRY = 3;
export const PATH_CREEP = 0.3;

// Bait balls.

export const SMOOTHING = 0.25;
/** The force for an offset of one radius of the flock, and against a drift at the cruising speed. */
export const RECALL = 1.5;
export const BRAKE = 2;
/** So few fish can only circle together; from so many they can make a ball. */
export const FEW = 8;
export const MANY = 30;

// Currents. Speeds are in cruising speeds unless stated.

/** The level currents at which fish start to hold their place, facing upstream, and at which they wholly do. */
export const GENTLE = 0.12;
export const BRISK = 0.45;
/** How fast a fish that holds its place slips about over the ground. */
export const HOLDING_PACE = 0.3;
/** The fastest that a fish swims against a current. */
export const STAMINA = 1.6;
/** What is left of a stronger current at the very wall, and the share of a lee in which it drops to `STAMINA`. */
export const SLACK = 0.6;
export const LEE_EDGE = 0.2;
/** Slower fish are swept further into a lee, or all would stop in one plane. */
export const LEE_VARIETY = 0.38;
/** Birds cannot hold their place, so a lee leaves them this share of the wind that it would leave a fish. */
export const BIRDS_SLACK = 0.35;
/** Metres a second. Beyond this the sums could overflow. */
export const TORRENT = 1000;
/** How much more a rising current counts, over the sine of the steepest climb, which is taken as at least this. */
export const STEEP_FLOW = 2;
export const LEAST_RISE = 0.1;

// Level of detail.

/** Shares of the picture's height under which a fish senses in every second, fourth and eighth step. */
export const SMALL = 0.1;
export const SMALLER = 0.05;
export const SPECK = 0.02;
/** A fish that senses less often than in so many steps acts more gently, by the root, or its flock would shiver. */
export const FRESH_NEWS = 2;
/** What is left of `CROWD` in a school that is mostly hard to see. */
export const DISTANT_CROWD = 0.55;
/** Shares of the picture's height above which a fish is drawn in full: in view, and out of it. */
export const DETAILED = 0.02;
export const LOOMING = 0.15;

// Obstacle avoidance.

/** To solids, a fish is a sphere with this share of its length as the radius. */
export const GIRTH = 0.22;
/** A bird's sphere takes in most of its wings. */
export const BIRD_GIRTH = 0.8;
/** How far a fish looks for the nearest solid, in feeler lengths. */
export const RANGE = 2;
/** How far a fish swims between looks ahead, in feeler lengths. */
export const GLANCE = 0.35;
/** Radii of room that a fish likes between its skin and a solid. */
export const ELBOW_ROOM = 3;
/** Seconds by which it anticipates a solid that comes at it. */
export const WARNING = 0.8;
/** Feeler lengths of room that it adds when it heads straight at the solid, and the push when it has none left. */
export const CLOSING_ROOM = 0.5;
export const ELBOW_PUSH = 0.6;
/** How pressing a solid at the very tip of a feeler is. */
export const LEAST_URGENCY = 0.25;
/** How far off the surface a fish aims as it glances along it. */
export const GLANCE_LIFT = 0.25;
