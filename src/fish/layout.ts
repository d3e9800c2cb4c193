// The kernel's memory, described once: both TypeScript and AssemblyScript compile this file.
// Every slot is four bytes, and holds a float unless its comment says otherwise. Angles are radians.

/**
 * One fish. Fish are stored in blocks of four, in which each slot's four values lie side by side. What drawing reads
 * comes first, then what moving reads, so that neither fetches the rest from memory.
 */
export enum Fish {
  X,
  Y,
  Z,
  /** Unit length. */
  HeadingX,
  HeadingY,
  HeadingZ,
  /** The six slots above, one step earlier. */
  LastX,
  LastY,
  LastZ,
  LastHeadingX,
  LastHeadingY,
  LastHeadingZ,
  /** Per second, to the left. */
  YawRate,
  /** From 0, idling, to 1, dashing, and on to 2, biting. */
  Effort,
  /** From 0 to 1 through a tail beat, and how much of one the last step took. */
  Phase,
  Beat,
  /** Each from 0 to 1. A fish that was eaten swims on with no presence: unseen, and found by no search. */
  Health,
  Presence,
  /** Where it stands among its kind, from -1 to 1. */
  Size,
  Pace,
  Speed,
  /** Per second, upward. */
  PitchRate,
  /** Metres that it may travel before it must look for solids again. */
  Leeway,
  /** From 0 to 1. */
  Fear,
  /** What it eases toward, as it last decided. */
  WantedSpeed,
  WantedYawRate,
  WantedPitchRate,
  WantedEffort,
  /** The sum of the three flocking rules, as last sensed. These are written out of order, so they share a cache line. */
  FlockingX,
  FlockingY,
  FlockingZ,
  Flock,
  /** From 0 to 1 through its own slow cycle of hurrying and straying. */
  Wander,
  /** The way round the solids that it last saw. Its length, up to 1, is how pressing that is. */
  AvoidanceX,
  AvoidanceY,
  AvoidanceZ,
  /** Metres a second. Before its turn to steer, an uneven current as sampled here; after it, the flow that carries the fish. */
  FlowX,
  FlowY,
  FlowZ,
  /** From 0 to 1: how near a solid was downstream when it last looked. */
  Shelter,
  SLOTS,
}

/** A flock's roaming target. */
export enum Flock {
  X,
  Y,
  Z,
  /** The target's velocity, as a share of the cruising speed. */
  CourseX,
  CourseY,
  CourseZ,
  /** From -1 to 1: how much, and which way, the fish circle the target. */
  Swirl,
  /** Metres that the flock takes up round the target. */
  Radius,
  /** From 0 to 1 through the slow drift of the eddies that bend the flock. */
  Eddy,
  /** The point that the target makes for, from the volume's centre. */
  GoalX,
  GoalY,
  GoalZ,
  /** Seconds until the next goal, and the swirl to keep until then. */
  GoalTime,
  GoalSwirl,
  /** Seconds that it needs to come round, and its goal's metres along the school's path. */
  Lag,
  Along,
  /** An integer: the state of its random numbers. */
  Random,
  /** The force that keeps a bait ball's middle on the target. */
  TrimX,
  TrimY,
  TrimZ,
  /** An uneven current, as sampled at the target. */
  FlowX,
  FlowY,
  FlowZ,
  SLOTS,
}

/** What a school swims in. */
export enum Current {
  /** The fish's flows are stale, and nothing reads them. */
  None,
  /** The school's own flow holds for all its fish. */
  Even,
  Uneven,
}

/** What neighbours see of a fish, and where they expect it to be. These are sorted by grid cell in every round. */
export enum GridEntry {
  X,
  Y,
  Z,
  Flock,
  /** Weighted position plus weighted heading, so that one average gives both cohesion and alignment. */
  WeightedX,
  WeightedY,
  WeightedZ,
  /** An integer: the address of the fish. */
  Fish,
  SLOTS,
}

/** What the vertex shader gets of a fish. */
export enum Instance {
  X,
  Y,
  Z,
  /** The whole part is the effort, in 64ths; the fraction is the tail beat's phase. */
  Stroke,
  /** As long as the fish. */
  ForwardX,
  ForwardY,
  ForwardZ,
  /** How hard it turns left, from -1 to 1, plus four times its sickness in 32nds. */
  Turn,
  SLOTS,
}

export enum Form {
  Box,
  /** With no height, a sphere. */
  Capsule,
  /** With no slope, a cylinder. */
  Cone,
}

/** The outline of the water, where it cuts off a school's volume. */
export enum Pool {
  None,
  Square,
  Round,
}

/** A primitive in the volume's axes. The round ones stand along Y, and use `HalfX` as their radius at Y = 0. */
export enum Outline {
  HalfX,
  HalfY,
  HalfZ,
  /** What a capsule adds to `HalfY` at each end. */
  Cap,
  /** Radius lost for each metre up. */
  Slope,
  /** Where its middle is along Y. */
  Shift,
  /** The heights in the world at which the water cuts it off. */
  Ceiling,
  Floor,
  /** Half the size of what it leaves of a pool, along the pool's axes. A round one has the radius `PoolHalfX`. */
  PoolHalfX,
  PoolHalfZ,
  SLOTS,
}

/** A sphere that fish part around, stretched along the way that it is about to go. */
export enum Threat {
  X,
  Y,
  Z,
  AheadX,
  AheadY,
  AheadZ,
  Radius,
  /** Metres from its skin at which fish notice it. */
  Range,
  /** Up to 1. Below 0 it is a lure. */
  Strength,
  SLOTS,
}

export enum Limit {
  Threats = 16,
  Viewers = 8,
  /** Fish that one pass goes over at a time, so that they stay in the cache for the next. */
  Batch = 64,
  /** A knot much denser than the rest of its school is sampled down to this many entries. */
  Walk = 400,
  /** The most that such a sample can list, since it is taken in eights. */
  Near = 672,
}

export enum School {
  /** Integers: the address of the next school or 0, then counts. */
  Next,
  Count,
  FlockCount,
  FlockSize,
  /** Powers of two: the cells that there is room for, and that the grid now has. */
  CellCapacity,
  CellCount,
  /** How far apart the keys of two rows of cells are. */
  StrideY,
  StrideZ,
  Steps,
  Lod,
  Form,
  Pool,
  Current,
  ThreatCount,
  /** How many fish have used up their leeway. Their indices are at the start of `Keys`. */
  Overdue,
  /** Its goals are written from outside. */
  Led,
  /** Rounds of thinking so far, the steps in this one, and how many of those have had their turn. */
  Rounds,
  RoundSteps,
  Turn,
  /** Entries of the grid that this round has searched, and how many of those fish were small or unseen. */
  Searched,
  Distant,
  /** Its fish were put somewhere else, so what they sensed no longer holds. */
  Moved,
  /** How many instances each of its two lists holds, and whether the second is used. */
  NearCount,
  FarCount,
  HasFarModel,
  /** Integers: the addresses of its arrays. */
  Fish,
  Flocks,
  GridEntries,
  CoarsePlaces,
  Keys,
  Cells,
  Instances,
  FarInstances,

  Length,
  SizeVariety,
  Speed,
  TurnRate,
  /** Seconds in which a turn follows what is asked. */
  TurnLag,
  /** 1 for birds, 0 for fish. */
  Flies,
  /** The sine of the steepest climb or dive. */
  MaxRise,
  NeighborRadius,
  PersonalSpace,
  /** Tail beats in a second, when cruising. */
  BeatRate,
  Idleness,
  /** Of a full flock. */
  FlockRadius,
  /** Metres ahead at which a fish notices the volume's wall, and a solid. */
  Foresight,
  Sight,
  Separation,
  Cohesion,
  Alignment,
  Roaming,
  /** At 1 its flocks keep to one spot. */
  Swirl,
  /** Metres before the volume's wall in which a strong current slackens. */
  Lee,
  /** An even current, in metres a second. */
  FlowX,
  FlowY,
  FlowZ,

  /** Metres that a fish senses. It shrinks in a crowd. */
  Reach,
  /** The reach when the grid was sorted, which is the height and depth of a cell; and the box round the grid's entries. */
  CellSize,
  GridMin,
  GridMax = GridMin + 3,
  /** The box round its fish: where they are and were a step ago. */
  MinX = GridMax + 3,
  MinY,
  MinZ,
  MaxX,
  MaxY,
  MaxZ,

  /** The middle of its pool, and the direction of the pool's own X axis. */
  PoolX,
  PoolZ,
  PoolAxisX,
  PoolAxisZ,

  CenterX,
  CenterY,
  CenterZ,
  /** The volume's three unit axes. */
  Axes,
  /** Three outlines: what no fish leaves, what fish turn back into, and where targets roam. */
  Wall = Axes + 9,
  Comfort = Wall + Outline.SLOTS,
  Range = Comfort + Outline.SLOTS,
  Threats = Range + Outline.SLOTS,
  SLOTS = Threats + Limit.Threats * Threat.SLOTS,
}

/** A camera, as a cone. */
export enum Viewer {
  X,
  Y,
  Z,
  ForwardX,
  ForwardY,
  ForwardZ,
  /** Of the angle from the middle of the picture to a corner. */
  Cosine,
  /** The share of the picture's height that one metre fills from one metre away. */
  Zoom,
  SLOTS,
}

/** What all schools share. It lies at address 0. */
export enum World {
  /** Integers. */
  FirstSchool,
  SchoolCount,
  ViewerCount,
  /** How many steps this one thinks for: 1 as a rule, more under load, and 0 in the steps that it thought for. */
  Span,
  /** Written so that some reads are not dropped, and never read. */
  Preloaded,

  /** Seconds in a step. */
  Step,
  /** Where the drawn frame lies between the last two steps, from 0 to 1. */
  Alpha,
  UpX,
  UpY,
  UpZ,
  /** Arguments: the move for `carry`, the point for `nearest` and the middle of the box for `disturb`. */
  X,
  Y,
  Z,
  HalfX,
  HalfY,
  HalfZ,
  /** How far that box has moved, or how far to search. */
  Distance,
  Viewers,
  /** Working space for the kernel. */
  Scratch = (Viewers + Limit.Viewers * Viewer.SLOTS + 15) & ~15,
  SLOTS = Scratch + 1024 + Limit.Near * 5,
}
