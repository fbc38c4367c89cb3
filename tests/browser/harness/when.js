// Options for the tests that do not always run.

/** For a test that uses WebRTC. */
export const CALLS = process.env.MANGALA_TEST_SANDBOX
  ? {}
  : { skip: "runs only inside tests/browser/sandbox.sh" };

/** For a test that is left to `cargo xtask test --all`. */
export const SLOW = process.env.MANGALA_TEST_ALL ? {} : { skip: "slow: cargo xtask test --all" };

export const SLOW_CALLS = { ...CALLS, ...SLOW };
