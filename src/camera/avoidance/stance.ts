/** A raised boom rises this much more, for each metre of its length and degree of lift, up to a share of the screen. */
const LEAD_PER_DEGREE = 0.004;
const LEAD_SHARE = 0.45;

/** The upward slant of a lifted boom. It puts the target low on screen, which shows the way ahead and not the wall. */
export function leadOf(
  { lift }: { readonly lift: number },
  { halfHeight }: { readonly halfHeight: number },
): number {
  return Math.min(Math.max(0, lift * LEAD_PER_DEGREE), halfHeight * LEAD_SHARE);
}

/** One way of holding the boom. */
export class Stance {
  /** As the orbit's. */
  lift = 0;
  /** How far it goes along the wall: first as the orbit's slant, and beyond that as degrees that the view swings. */
  slide = 0;
  slant = 0;
  swing = 0;
  /** What it costs in the view ahead, and in room that it lacks. */
  effort = 0;
  crush = 0;

  copy({ lift, slide, slant, swing, effort, crush }: Stance): void {
    this.lift = lift;
    this.slide = slide;
    this.slant = slant;
    this.swing = swing;
    this.effort = effort;
    this.crush = crush;
  }
}
