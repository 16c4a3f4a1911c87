import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

// Calls builders[type](object, component, byId) for each component of the level.
export async function loadLevel(bytes, builders) {
  const { scene } = await new GLTFLoader().parseAsync(bytes, '');
  const byId = new Map();
  scene.traverse((object) => object.userData.diorama && byId.set(object.userData.diorama.id, object));
  scene.updateMatrixWorld();
  for (const object of byId.values()) {
    const { visible = true, enabled = true } = object.userData.diorama;
    object.visible = visible && enabled;
    for (const component of object.userData.diorama.components) builders[component.type]?.(object, component, byId);
  }
  return { scene, byId };
}
