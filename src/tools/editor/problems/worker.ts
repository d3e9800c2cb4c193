// Rehearses the scene as `fathom check` does. In a worker it has the project's own engine and no page to touch, and the Editor stays smooth.
import * as scripts from '../../../scripts.ts';
import type { Build } from '../../check/excuses.ts';
import { findMistakes } from '../../check/find-mistakes.ts';
import type { Problem, Question } from './problem.ts';

const scriptTitled = (title: string): string | undefined =>
  Object.values(scripts).find(({ definition }) => definition.title === title)?.scriptName;

let lastProject: Build = { config: {}, scenes: [] };

addEventListener('message', ({ data: { scene, project = lastProject } }: MessageEvent<Question>) => {
  lastProject = project;
  const problems: Problem[] = findMistakes(scene, project).map(
    ({ id, path, part, attribute, problem, fix }) => ({
      id,
      path,
      part,
      script: scriptTitled(part),
      attribute,
      problem,
      fix,
    }),
  );
  postMessage(problems);
});
