import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { FEATURES, plugin } from './tools/lint-rules.mjs';

/** A file that touches an entity, the DOM or the GPU has one of these words in its name or a folder's. */
const MARKERS = ['runtime', 'entity', 'scene', 'anim', 'animation', 'ammo', 'gpu', 'dom', 'audio'];
const MARKED = `{,*-}{${MARKERS}}{,-*}`;
const UNMARKED = `Simulation files touch no entity, DOM or GPU. One that does has in its path: ${MARKERS.join(', ')}.`;

const MATHS_TYPES = [
  'Vec2',
  'Vec3',
  'Vec4',
  'Quat',
  'Mat3',
  'Mat4',
  'Color',
  'Curve',
  'BoundingBox',
  'Plane',
  'Ray',
];
const DOM_GLOBALS = Object.keys(globals.browser)
  .filter((name) => !(name in globals['shared-node-browser']))
  .concat('navigator', 'console', 'performance', 'globalThis');

export default tseslint.config(
  { ignores: ['dist', '.cache', 'test-output', '**/*.generated.js'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [tseslint.configs.recommended] },
  { files: ['**/*.{mjs,cjs,js}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.jsx'],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
    // Without a plugin for React, a component that is only used in a tag looks unused.
    rules: { 'no-unused-vars': ['error', { varsIgnorePattern: '^[A-Z]' }] },
  },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['{src,scripts}/**/*.ts'],
    plugins: { fathom: plugin },
    rules: {
      'fathom/import-direction': 'error',
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seed.' }],
    },
  },
  {
    files: ['{src,scripts}/**/*.ts'],
    ignores: ['src/core/engine-internals/**', 'src/fish/kernel/**'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { 'fathom/engine-privates': 'error' },
  },
  {
    files: [`src/{math,input,collision,${FEATURES}}/**/*.ts`],
    ignores: [`**/${MARKED}.ts`, `**/${MARKED}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'playcanvas', allowImportNames: MATHS_TYPES, message: UNMARKED },
      ],
      'no-restricted-globals': ['error', ...DOM_GLOBALS.map((name) => ({ name, message: UNMARKED }))],
    },
  },
);
