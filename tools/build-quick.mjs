// The one part of the build that the quick tests need.
import { buildKernel } from './build-kernel.mjs';

await buildKernel('src/fish/kernel.generated.js');
