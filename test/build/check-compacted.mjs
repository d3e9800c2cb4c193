// Prints the type errors of the code as it ships. A use of a member that was not renamed with it is one.
// It is a program of its own because TypeScript is slow in Jest's sandbox.
import path from 'node:path';
import ts from 'typescript';
import { compact, loadProgram } from '../../tools/compact/compact.mjs';

const program = loadProgram();
// Distinct names show a member that has lost its match; the names that ship show two that collide.
for (const distinct of [true, false]) {
  const sources = compact(program, { distinct, reshape: false });
  const host = ts.createCompilerHost(program.getCompilerOptions());
  host.getSourceFile = (name, options) => {
    const text = sources.get(path.resolve(name));
    return text === undefined ? program.getSourceFile(name) : ts.createSourceFile(name, text, options);
  };
  const compacted = ts.createProgram(program.getRootFileNames(), program.getCompilerOptions(), host);
  process.stdout.write(ts.formatDiagnostics(ts.getPreEmitDiagnostics(compacted), host));
}
