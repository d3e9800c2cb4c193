// What the compute shaders work on. A field with a slot means what that slot does in ../../layout.ts.
import { Fish, Limit, Outline, School, Threat, Viewer, World } from '../../layout.ts';
import { arrayOf, F32, struct, U32, VEC3, VEC4 } from './struct.ts';

/** Threads in a workgroup. At this size one row of workgroups covers the largest school. */
export const GROUP = 128;
/** Cells that one workgroup sums, and the most such blocks. */
export const SCAN_BLOCK = 4096;
export const PATH_POINTS = 256;
export const MOST_STRANGERS = 32;
export const MOST_SPHERES = 32;
/** Fish are asked for by index in runs of this many. */
export const RUN = 32;

/** What the passes may do with a fish. A new buffer is all zeros, so its fish are `Unborn`. */
export enum State {
  Unborn,
  Swimming,
  /** A solid may have landed on it. */
  Trapped,
  /** Its rider keeps it clear of the solids. */
  Ridden,
  /** It was left outside the volume, and swims home. */
  Stray,
}

/** 128 bytes: one cache line, and a million fit in the smallest buffer that WebGPU allows. */
export const FISH = struct('Fish', {
  position: [VEC3, Fish.X],
  speed: [F32, Fish.Speed],
  heading: [VEC3, Fish.HeadingX],
  presence: [F32, Fish.Presence],
  last: [VEC3, Fish.LastX],
  size: [F32, Fish.Size],
  lastHeading: [VEC3, Fish.LastHeadingX],
  health: [F32, Fish.Health],
  yawRate: [F32, Fish.YawRate],
  phase: [F32, Fish.Phase],
  beat: [F32, Fish.Beat],
  effort: [F32, Fish.Effort],
  pitchRate: [F32, Fish.PitchRate],
  wander: [F32, Fish.Wander],
  fear: [F32, Fish.Fear],
  state: U32,
  avoidance: VEC3,
  leeway: F32,
  flow: VEC3,
  shelter: F32,
});

/** Only shaders read these. */
export const FLOCK = struct('Flock', {
  position: VEC3,
  radius: F32,
  course: VEC3,
  swirl: F32,
  goal: VEC3,
  goalTime: F32,
  trim: VEC3,
  eddy: F32,
  /** 1 or -1: the way that it circles. 0 until it is spawned. */
  side: F32,
  /** 1 if it is to circle at its goal. */
  lingers: F32,
  /** 1 until its goal has been checked against the solids. */
  hasNewGoal: U32,
  lag: F32,
  along: F32,
  random: U32,
});

const OUTLINE = struct('Outline', {
  half: [VEC3, Outline.HalfX],
  cap: [F32, Outline.Cap],
  slope: [F32, Outline.Slope],
  shift: [F32, Outline.Shift],
  ceiling: [F32, Outline.Ceiling],
  bottom: [F32, Outline.Floor],
  poolHalfX: [F32, Outline.PoolHalfX],
  poolHalfZ: [F32, Outline.PoolHalfZ],
});

const THREAT = struct('Threat', {
  position: [VEC3, Threat.X],
  radius: [F32, Threat.Radius],
  ahead: [VEC3, Threat.AheadX],
  range: [F32, Threat.Range],
  strength: [F32, Threat.Strength],
});

export const SCHOOL = struct('School', {
  lod: [U32, School.Lod],
  form: [U32, School.Form],
  pool: [U32, School.Pool],
  /** Its middle's X and Z, then its axis's. */
  poolPlace: [VEC4, School.PoolX],
  current: [U32, School.Current],
  led: [U32, School.Led],
  fishLength: [F32, School.Length],
  sizeVariety: [F32, School.SizeVariety],
  speed: [F32, School.Speed],
  turnRate: [F32, School.TurnRate],
  turnLag: [F32, School.TurnLag],
  flies: [F32, School.Flies],
  maxRise: [F32, School.MaxRise],
  neighborRadius: [F32, School.NeighborRadius],
  personalSpace: [F32, School.PersonalSpace],
  beatRate: [F32, School.BeatRate],
  idleness: [F32, School.Idleness],
  foresight: [F32, School.Foresight],
  sight: [F32, School.Sight],
  separation: [F32, School.Separation],
  cohesion: [F32, School.Cohesion],
  alignment: [F32, School.Alignment],
  roaming: [F32, School.Roaming],
  swirl: [F32, School.Swirl],
  lee: [F32, School.Lee],
  flow: [VEC3, School.FlowX],
  center: [VEC3, School.CenterX],
  axes: [arrayOf(VEC3, 3, 3), School.Axes],
  wall: [OUTLINE, School.Wall],
  comfort: [OUTLINE, School.Comfort],
  range: [OUTLINE, School.Range],
  threatCount: [U32, School.ThreatCount],
  threats: [arrayOf(THREAT, Limit.Threats, Threat.SLOTS), School.Threats],
});

const VIEWER = struct('Viewer', {
  position: [VEC3, Viewer.X],
  cosine: [F32, Viewer.Cosine],
  forward: [VEC3, Viewer.ForwardX],
  zoom: [F32, Viewer.Zoom],
});

export const WORLD = struct('World', {
  viewerCount: [U32, World.ViewerCount],
  viewers: [arrayOf(VIEWER, Limit.Viewers, Viewer.SLOTS), World.Viewers],
});

/** What the passes must know that the CPU kernel's records do not hold. */
export const FRAME = struct('Frame', {
  up: VEC3,
  /** Seconds in this step, which may stand for several. */
  dt: F32,
  count: U32,
  flockCount: U32,
  flockSize: U32,
  /** A power of two. */
  cellCount: U32,
  steps: U32,
  seed: U32,
  alpha: F32,
  health: F32,
  /** The radius of a full flock, and of the last one. */
  flockRadius: F32,
  lastFlockRadius: F32,
  /** Fish before this one are swimming already, so a new flock of theirs starts where they are. */
  kept: U32,
  /** 1 when every fish is to take `health`. */
  heals: U32,
  carried: VEC3,
  /** The radius of a fish, to solids. */
  girth: F32,
  openPoint: VEC3,
  /** 1 if the whole volume is inside a mesh, which is then a tank and not a rock. */
  enclosed: U32,
  /** The box round the solids that moved, and the furthest that any did. */
  disturbedLow: VEC3,
  disturbance: F32,
  disturbedHigh: VEC3,
  solidCount: U32,
  /** The first point of the grid of currents, the metres between its points, and how many there are. */
  flowOrigin: VEC3,
  flowSpacing: VEC3,
  flowSize: VEC3,
  leader: VEC3,
  /** 0 unless the flocks follow a path. */
  pathLength: F32,
  /** How many lists fish are sorted into for drawing, and 1 if those out of view are needed for their shadows. */
  listCount: U32,
  castsShadows: U32,
  /** Fish of other schools: where each is expected, and the room to leave it. */
  strangerCount: U32,
  strangers: arrayOf(VEC4, MOST_STRANGERS),
});

export enum Kind {
  /** No solid, but a box round those that follow it. */
  Branch,
  Box,
  Capsule,
  Cylinder,
  Cone,
  Mesh,
  Hull,
}

/** The solids near a school are a tree, listed in the order of a walk. */
export const SOLID = struct('Solid', {
  low: VEC3,
  kind: U32,
  high: VEC3,
  /** Where a walk goes on that misses this box. */
  next: U32,
  center: VEC3,
  /** Where a mesh's nodes and triangles start. */
  firstNode: U32,
  half: VEC3,
  firstTriangle: U32,
  axes: arrayOf(VEC3, 3),
  velocity: VEC3,
  spin: VEC3,
});

/** The fish that the CPU has asked about. A list follows: for each run of fish, the last report that is to hold it. */
export const ASKED = struct('Asked', {
  report: U32,
  /** How many fish the report has room for. */
  room: U32,
  sphereCount: U32,
  spheres: arrayOf(VEC4, MOST_SPHERES),
});

export const STRUCTS = [FISH, FLOCK, OUTLINE, THREAT, SCHOOL, VIEWER, WORLD, FRAME, SOLID, ASKED]
  .map((it) => it.wgsl)
  .join('');
