#!/usr/bin/env node
// CommonJS, like the bundle: starting Node's ES module loader would take longer than all of `hunch guess`.
require('../dist/hunch.js');
