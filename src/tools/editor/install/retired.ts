/** Libraries of earlier versions. They import what this one lacks, which would stop a build. */
export const RETIRED = `
  camera-collision camera-following camera-gaits camera-limits camera-views diver-corrections diver-curve diver-moves
  diver-steering diver-stroke diver-view fish-flocking fish-look fish-model fish-motion fish-wildlife look-controls
  overlay-controls overlay-draw overlay-slider shot-framing swim-controls walk-controls walker-flight walker-jumping
  walker-motion walker-root-motion water-surface water-tide water-underwater water-waves`
  .trim()
  .split(/\s+/)
  .map((it) => `fathom-${it}.mjs`);
