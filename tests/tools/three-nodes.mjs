// Usage: three-nodes FILE.glb
// Loads an export with the manual's loader, and prints each node as tests/pipeline/engines.py expects.

import { readFileSync } from 'node:fs';

import { loadLevel } from './three-level.mjs';

const built = new Map();
const builders = new Proxy({}, { get: () => (object, component) => built.set(object, [...(built.get(object) ?? []), component]) });
const { byId } = await loadLevel(new Uint8Array(readFileSync(process.argv[2])).buffer, builders);
for (const [id, object] of byId) {
  const node = {
    name: object.userData.name, world: object.matrixWorld.elements, visible: object.visible, id,
    components: built.get(object) ?? [],
  };
  console.log(`NODE ${JSON.stringify(node)}`);
}
