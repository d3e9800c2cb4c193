/** One piece of an installation. Only what the project lacks becomes a step, so a run takes up where the last one stopped. */
export interface Step {
  readonly title: string;
  /** How long it takes, in uploads. */
  readonly weight?: number;
  run(): unknown;
}
