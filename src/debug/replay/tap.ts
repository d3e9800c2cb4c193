import type { CameraRuntime } from '../../camera/camera-runtime.ts';

/**
 * Calls `listener` in each frame, once the camera has its target and its input and before any behaviour has seen them.
 * It wraps the pipeline so that a game without the overlay pays nothing. Returns the function that stops it.
 */
export function tapInput({ pipeline }: CameraRuntime, listener: () => void): () => void {
  const { run } = pipeline;
  let listening = true;
  const wrapper: typeof run = (pipeline.run = (stage) => {
    if (listening && stage === 'input') listener();
    run.call(pipeline, stage);
  });
  return () => {
    listening = false;
    if (pipeline.run === wrapper) pipeline.run = run;
  };
}
