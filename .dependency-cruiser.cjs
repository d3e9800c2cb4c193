// ESLint's rules for circles pass over imports of types, so `npm run lint` looks for circles with this.
module.exports = {
  forbidden: [{ name: 'no-circle', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    tsPreCompilationDeps: true,
    exclude: 'node_modules|\\.generated\\.',
    skipAnalysisNotInRules: true,
  },
};
