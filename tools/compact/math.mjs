// esbuild writes these in place of the commonest calls of `Math`, so that a minifier can give each a letter.
const { abs, exp, max, min, sqrt } = Math;
export { abs as 'Math.abs', exp as 'Math.exp', max as 'Math.max', min as 'Math.min', sqrt as 'Math.sqrt' };
