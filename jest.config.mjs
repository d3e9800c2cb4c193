export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.mjs'],
  transform: { '\\.(ts|mjs|js)$': '<rootDir>/test/support/transform.cjs' },
  transformIgnorePatterns: [
    '/node_modules/(?!playcanvas/scripts/|sync-ammo/|property-graph/|meshoptimizer/|@?recast-navigation/)',
  ],
  moduleNameMapper: {
    '^playcanvas-fathom$': '<rootDir>/src/index.ts',
    // The demo's scripts import as an Editor project's do, and its tests run the built package.
    '^\\./fathom-api\\.mjs$': '<rootDir>/dist/index.mjs',
  },
  setupFilesAfterEnv: ['<rootDir>/test/support/setup.mjs'],
  // Globals are slow to reach from Jest's sandbox, and the simulation leans on this one.
  sandboxInjectedGlobals: ['Math'],
  maxWorkers: 2,
  testTimeout: 60_000,
};
