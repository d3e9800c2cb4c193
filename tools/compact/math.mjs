// esbuild writes these in place of the commonest calls of `Math`, so that a minifier can give each a letter.
const { abs, max, min } = Math;
export { abs as 'Math.abs', max as 'Math.max', min as 'Math.min' };
