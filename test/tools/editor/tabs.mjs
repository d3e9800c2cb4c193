// The one browser that the suites share.
import { useDouble } from './support.mjs';

export const open = useDouble();
