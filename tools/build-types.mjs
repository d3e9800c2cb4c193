import ts from 'typescript';

/** A script's declaration spells its attributes out, but TypeScript leaves their comments behind in the other file. */
const withTooltips = (declarations) => (context) => {
  const visitor = (fields) =>
    function visit(node) {
      const script =
        ts.isVariableDeclaration(node) &&
        declarations.find((it) => node.name.text === `${it.className}_base`);
      const attribute = script ? script.attributes : ts.isPropertySignature(node) && fields?.[node.name.text];
      const visited = ts.visitEachChild(node, attribute ? visitor(attribute.fields) : visit, context);
      if (!attribute?.tooltip) return visited;
      return ts.addSyntheticLeadingComment(
        visited,
        ts.SyntaxKind.MultiLineCommentTrivia,
        `* ${attribute.tooltip} `,
        true,
      );
    };
  return visitor();
};

export function buildTypes(outDir, program, declarations) {
  // Checking is the job of `npm run typecheck`.
  const emitting = { noEmit: false, declaration: true, emitDeclarationOnly: true, noCheck: true, outDir };
  const options = { ...program.getCompilerOptions(), ...emitting };
  const host = { ...ts.createCompilerHost(options), getSourceFile: (name) => program.getSourceFile(name) };
  const { diagnostics } = ts
    .createProgram(program.getRootFileNames(), options, host)
    .emit(undefined, undefined, undefined, true, { afterDeclarations: [withTooltips(declarations)] });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, host));
}
