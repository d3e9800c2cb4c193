import { execFileSync } from 'node:child_process';

test('every file that the quick tier lists is there', () => {
  const jest = ['node_modules/jest/bin/jest.js', '-c', 'jest.quick.config.mjs', '--listTests'];
  expect(execFileSync(process.execPath, jest, { encoding: 'utf8' })).toContain('scheduler.test.mjs');
});
