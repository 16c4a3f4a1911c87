#include "editor/render/RenderScene.h"
#include "model/features/mesh/MeshComponent.h"
#include "model/scene/PropertyPath.h"
#include "model/scene/Traversal.h"
#include "tests/support/Window.h"

#include <random>

namespace diorama {

class ChangeTrackingTest : public QObject {
    Q_OBJECT

    static QImage drawScene(RenderScene& renderScene)
    {
        return renderScene.draw(renderScene.createSettings({{200, 200}, {.distance = 14}})).value();
    }

private slots:
    void drawWhatGameCodeChangesOnAnyNode()
    {
        Scene scene;
        scene.enableChangeTracking();
        RenderScene live{getRenderer(), scene};
        std::mt19937 random{3};
        std::size_t drawnInstanceCount = 0;
        const auto getCoordinate = [&] { return static_cast<float>(random() % 40) / 10 - 2; };
        for (int frame = 0; frame < 40; ++frame) {
            for (int edit = 0; edit < 4; ++edit) {
                std::vector<Node*> nodes;
                walk(scene.root(), [&](Node& node) { nodes.push_back(&node); });
                Node& node = *nodes[random() % nodes.size()];
                switch (node.parent() ? random() % 9 : 0) {
                case 0:
                case 1:
                case 2:
                    node.add(Node::create(
                                 {.transform = {.position = {getCoordinate(), getCoordinate(), getCoordinate()}}}))
                        ->addComponent(std::make_unique<MeshComponent>());
                    break;
                case 3: node.parent()->remove(&node); break;
                case 4: node.setPosition({getCoordinate(), 0, getCoordinate()}); break;
                case 5: node.setVisible(!node.visible()); break;
                case 6: std::ignore = node.reparent(*nodes[random() % nodes.size()]); break;
                case 7: node.component<MeshComponent>()->setEnabled(random() % 2 == 0); break;
                default: diorama::setProperty(node, "mesh.color", glm::vec4{random() % 2, random() % 2, 1, 1}).value();
                }
            }
            live.synchronizer().applyChanges(scene.consumeChanges());
            const QImage liveImage = drawScene(live);
            RenderScene rebuilt{getRenderer(), scene};
            QVERIFY2(liveImage == drawScene(rebuilt), std::to_string(frame).c_str());
            drawnInstanceCount += getRenderer().statistics().instances;
        }
        QCOMPARE_GT(drawnInstanceCount, 80U);
        QVERIFY(scene.consumeChanges().empty());
    }

    void runSystemsInPhaseOrder()
    {
        struct Recorder final : System {
            explicit Recorder(std::string& text) : log{text} {}
            void runPhase(Scene& /*scene*/, FramePhase phase, float /*seconds*/) override
            {
                log += "IFUAL"[std::to_underlying(phase)];
            }
            std::string& log;
        };
        Scene scene;
        std::string log;
        scene.addSystem(std::make_unique<Recorder>(log));
        scene.update(fixedStepSeconds * 2.5F);
        scene.update(fixedStepSeconds * 0.25F);
        scene.update(fixedStepSeconds * 0.5F);
        COMPARE_TEXT(log, "IFFUALIUALIFUAL");
    }
};

DIORAMA_TEST(ChangeTrackingTest)

} // namespace diorama

#include "ChangeTrackingTest.moc"
