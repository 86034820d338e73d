#!/usr/bin/env node
import "../dist/host-sim/cli/main.js";
