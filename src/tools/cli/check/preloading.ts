import type { Preloading } from '../../check/script-assets.ts';
import { oneLine } from '../output.ts';

export function describePreloading({ spare, absent }: Preloading): string[] {
  const note = (files: string[], advice: string) =>
    files.length > 0 ? [oneLine(`${advice}: ${files.join(', ')}.`)] : [];
  return [
    ...note(absent, 'A scene uses these, so tick their Preload unless your code loads them first'),
    ...note(
      spare,
      'For a smaller download, untick Preload on these, unless your code or templates add their scripts',
    ),
  ];
}
