// A game with no graphics: it walks forward for a second, and says what has become of the level.

#include <diorama/Runtime.h>
#include <iostream>

using namespace diorama;

struct Door : ComponentOf<Door> { // "door" in diorama.project.json
    static const ComponentType& staticType()
    {
        static const ComponentType type = define("door", {field("speed", &Door::speed)});
        return type;
    }
    void onUpdate(float seconds) override
    {
        owner()->setPosition(owner()->transform().position + glm::vec3{0, speed * seconds, 0});
    }
    float speed = 0;
};

int main(int count, char** arguments)
{
    ComponentTypes types;
    types.add<Door>();
    const Result<Level> level = Level::load(count == 2 ? arguments[1] : "main.level", types);
    if (!level) return std::cerr << level.error().message() << '\n', 1;

    Scene& scene = level->scene();
    scene.send(KeyboardEvent{{}, Key{'W'}, true});
    for (int frame = 0; frame < 60; ++frame) {
        scene.update(1.0F / 60);
        scene.prepareRender({1280, 720});
    }

    for (const ControllerComponent& player : scene.components<ControllerComponent>()) {
        const glm::vec3 at = player.owner()->worldPosition();
        const Hit below = castRay(scene, {at + glm::vec3{1, 1, 0}, {0, -1, 0}});
        std::cout << "The player is at z " << std::lround(at.z) << ", on " << (below ? below.node->name() : "nothing")
                  << '\n';
    }
    for (const Door& door : scene.components<Door>())
        std::cout << door.owner()->name() << " is " << std::lround(door.owner()->worldPosition().y) << " m up\n";
    int drawables = 0;
    forEachDrawable(scene, [&](const Drawable&) { ++drawables; });
    std::cout << "There are " << drawables << " things to draw\n";
}
