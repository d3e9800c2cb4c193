// Compiles the fish kernel twice from one source, with SIMD and without, and embeds both as base64.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const SOURCE = 'src/fish/kernel';
const RULES = 'src/fish/rules.ts';
const read = (file) => readFileSync(file, 'utf8');

async function compile(lanes) {
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  // `@inline` on a function is not TypeScript, and the linter could not read it.
  binaryen.setAlwaysInlineMaxSize(64);
  const simd = lanes === 'simd';
  const wrapper = asc.libraryFiles.vector;
  if (simd) asc.libraryFiles.vector = read(`${SOURCE}/operators.ts`);
  let binary;
  // Warning 112 is about passing vectors to JavaScript, which the kernel never does.
  const options = '--outFile kernel.wasm -O3 --noAssert --runtime stub --importMemory --disableWarning 112';
  const { error, stderr } = await asc.main(
    [`${SOURCE}/index.ts`, ...options.split(' '), simd ? '--enable' : '--disable', 'simd'],
    {
      readFile(name, folder) {
        const file = path.resolve(folder, name.replace(/(lanes|sieve)\.ts$/, `$1-${lanes}.ts`));
        if (file === path.resolve(RULES)) return read(file).replace(/^export const \w+/gm, '$&: f32');
        return existsSync(file) ? read(file) : null;
      },
      writeFile: (name, contents) => void (binary = contents),
    },
  );
  asc.libraryFiles.vector = wrapper;
  if (error) throw new Error(`The ${lanes} fish kernel does not compile:\n${stderr}`, { cause: error });
  return `export const ${lanes} = '${Buffer.from(binary).toString('base64')}';\n`;
}

export async function buildKernel(outfile) {
  const inputs = [
    ...readdirSync(SOURCE).map((file) => `${SOURCE}/${file}`),
    'src/fish/layout.ts',
    RULES,
    'tools/build-kernel.mjs',
    'node_modules/assemblyscript/package.json',
  ];
  const hash = createHash('sha1').update(inputs.map(read).join('\0')).digest('hex');
  const cached = `.cache/kernel/${hash}.js`;
  if (!existsSync(cached)) {
    const code = (await compile('simd')) + (await compile('scalar'));
    mkdirSync(path.dirname(cached), { recursive: true });
    writeFileSync(cached, code);
  }
  writeFileSync(outfile, read(cached));
}
