import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

export default tseslint.config(
  { ignores: ['dist', '.cache', 'test-output', '**/*.generated.js'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [tseslint.configs.recommended] },
  { files: ['**/*.{mjs,cjs,js}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
);
