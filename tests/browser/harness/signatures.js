import assert from "node:assert/strict";

/** How many `parameters` and `results` each function type of a WebAssembly module has. */
export function signatures(module) {
  let at = 8;
  const number = () => {
    const byte = module[at++];
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * number();
  };
  const skipList = () => {
    const length = number();
    at += length;
    return length;
  };

  assert.equal(number(), 1, "the types are not the module's first section");
  const end = number() + at;
  const types = Array.from({ length: number() }, () => {
    assert.equal(module[at++], 0x60, "not a function's type");
    return { parameters: skipList(), results: skipList() };
  });
  assert.equal(at, end);
  return types;
}
