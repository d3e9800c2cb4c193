// One file, since each would bundle the double, start a browser and compile the engine in it again.
import './add.suite.mjs';
import './audit.suite.mjs';
import './companion.suite.mjs';
import './inspector.suite.mjs';
import './install.suite.mjs';
import './problems.suite.mjs';
import './tuning.suite.mjs';
import './viewport.suite.mjs';
