import fc from "fast-check";

// One fixed seed, so that a property test fails on every run or on none.
fc.configureGlobal({ seed: 20261225 });
