const { createHash } = require('node:crypto');
const { transformSync, version } = require('esbuild');

module.exports = {
  getCacheKey: (source, path) =>
    createHash('sha1').update(`${version}\0${module.exports.process}\0${path}\0${source}`).digest('hex'),
  process: (source, path) =>
    transformSync(source, {
      loader: path.endsWith('.ts') ? 'ts' : 'js',
      format: 'cjs',
      target: 'es2022',
      supported: { 'dynamic-import': false },
      sourcemap: true,
      // For a file named .mjs, esbuild would take a late import's default export as Node takes CommonJS.
      sourcefile: path.replace(/(recast-navigation.*)\.mjs$/, '$1.js'),
    }),
};
