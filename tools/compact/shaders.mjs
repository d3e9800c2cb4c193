// A minifier leaves strings alone, so the comments and layout of the templates that are tagged as WGSL are dropped here.
import ts from 'typescript';
import { nodesOf } from './syntax.mjs';

function squeeze(piece) {
  const original = piece.getText();
  const text = original
    .replace(/\/\/.*/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{}(),;:*]) ?/g, '$1');
  // The line breaks follow the piece, so that the code stays where source maps say that it is.
  const breaks = original.replace(/./g, '');
  return {
    start: piece.getStart(),
    end: piece.end,
    text: text.padEnd(original.length - breaks.length) + breaks,
  };
}

export const shaderEdits = (file) =>
  nodesOf(file)
    .filter((node) => ts.isTemplateLiteral(node) && node.getFullText().trimStart().startsWith('/* wgsl */'))
    .flatMap((node) => (node.head ? [node.head, ...node.templateSpans.map((it) => it.literal)] : node))
    .map(squeeze);
