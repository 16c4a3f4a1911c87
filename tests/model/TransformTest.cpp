#include "model/features/camera/CameraComponent.h"
#include "model/features/instancing/InstancedMeshComponent.h"
#include "model/queries/RayCast.h"
#include "model/scene/Scene.h"
#include "model/scene/Traversal.h"
#include "tests/support/Test.h"

#include <random>

namespace diorama {

class TransformTest : public QObject {
    Q_OBJECT

    static Node* addNode(Node& parent, const Transform& transform, bool withCube = false)
    {
        Node* node = parent.add(Node::create({.transform = transform}));
        if (withCube) node->addComponent(std::make_unique<MeshComponent>());
        return node;
    }
    static glm::vec3 transformToWorld(const Node* node, const glm::vec3& point, float w = 1)
    {
        return node->worldTransform() * glm::vec4{point, w};
    }

    static Transform generateTransform(std::mt19937& random)
    {
        const auto generateVector = [&](float extent) {
            std::uniform_real_distribution<float> distribution{-extent, extent};
            return glm::vec3{distribution(random), distribution(random), distribution(random)};
        };
        const glm::vec3 scale = generateVector(1);
        return {generateVector(5),
                generateVector(180),
                scale + getSigns(scale) * 0.5F,
                {generateVector(30), 10},
                generateVector(1)};
    }

private slots:
    void inheritParentTransform()
    {
        Scene scene;
        COMPARE_NEAR(addNode(*addNode(scene.root(), {{100, 0, 0}}), {{20, 0, 0}})->worldPosition(), {120, 0, 0});
        Node* child = addNode(*addNode(scene.root(), {.rotationDegrees = {0, 90, 0}}), {{5, 0, 0}});
        COMPARE_NEAR(child->worldPosition(), {0, 0, -5});
        COMPARE_NEAR(child->setInherit(Inherit::Position).worldPosition(), {5, 0, 0});
        COMPARE_NEAR(addNode(*addNode(scene.root(), {.position = {100, 0, 0}, .origin = {10, 5, 0}}), {{20, 0, 0}})
                         ->worldPosition(),
                     {110, -5, 0});
    }

    void rotateAroundOrigin()
    {
        Scene scene;
        Node* node = addNode(scene.root(), {});
        node->setOrigin({1, 0, 0}).setAxisAngle({0, 2, 0}, glm::radians(90.0F));
        QVERIFY(glm::distance(transformToWorld(node, {2, 0, 0}), glm::vec3{0, 0, -1}) < 1e-6F);
        scene.root().setVisible(false);
        QVERIFY(node->visible() && !node->visibleInHierarchy());
    }

    void composeTransformInOrder()
    {
        Scene scene;
        COMPARE_NEAR(transformToWorld(addNode(scene.root(), {{1, 2, 3}, {0, 0, 90}, {2, 3, 4}}), {1, 1, 1}),
                     {-2, 4, 7});
        COMPARE_NEAR(transformToWorld(addNode(scene.root(), {.rotationDegrees = {-30, 90, 0}}), {0, 0, -1}),
                     {-0.8660F, -0.5F, 0});
        COMPARE_NEAR(
            transformToWorld(addNode(scene.root(), {.scale = {2, 3, 1}, .skewDegrees = {45, 0, 0, 0}}), {10, 10, 0}),
            {50, 30, 0});
        const Node* node = &addNode(scene.root(), {})->setIntrinsicAngles(glm::radians(glm::vec3{90, 90, 0}));
        COMPARE_NEAR(node->worldRotation(), glm::quat{0.5F, 0.5F, 0.5F, 0.5F});
        COMPARE_NEAR(transformToWorld(node, {1, 0, 0}), {0, 1, 0});
    }

    void computeWorldScaleAndRotationUnderSkew()
    {
        Scene scene;
        const Node* child = addNode(*addNode(scene.root(), {.scale = {2, 1, 1}}), {.rotationDegrees = {0, 0, 45}});
        COMPARE_NEAR(child->worldScale(), {1.5811F, 1.5811F, 1});
        COMPARE_NEAR(child->worldRotation(), glm::angleAxis(glm::radians(45.0F), glm::vec3{0, 0, 1}));
        QVERIFY(!child->isAxisAligned());
        QVERIFY(child->parent()->isAxisAligned());
    }

    void keepWorldOrLocalTransformOnReparent()
    {
        Scene scene;
        Node* parent = addNode(scene.root(), {{10, 0, 0}, {0, 90, 0}, {2, 2, 2}});
        Node* keepWorldNode = addNode(scene.root(), {{10, 0, -4}});
        QVERIFY(keepWorldNode->reparent(*parent, Keep::World));
        COMPARE_NEAR(keepWorldNode->transform(), {{2, 0, 0}, {0, -90, 0}, glm::vec3{0.5F}});
        Node* keepLocalNode = addNode(scene.root(), {{10, 0, -4}});
        QVERIFY(keepLocalNode->reparent(*parent));
        COMPARE_NEAR(keepLocalNode->worldPosition(), {2, 0, -20});

        Node* rotatedNode = addNode(scene.root(), {.rotationDegrees = {0, 0, 45}});
        QVERIFY(rotatedNode->reparent(*addNode(scene.root(), {.scale = {2, 1, 1}}), Keep::World));
        COMPARE_NEAR(transformToWorld(rotatedNode, {1, 1, 0}), {0, 1.4142F, 0});
        QVERIFY(!rotatedNode->reparent(*addNode(scene.root(), {.scale = {0, 1, 1}}), Keep::World));
    }

    void decomposeInvertibleMatrices()
    {
        std::mt19937 random{1};
        for (int round = 0; round < 500; ++round) {
            Scene scene;
            Node* node = addNode(*addNode(scene.root(), generateTransform(random)), generateTransform(random));
            const glm::mat4 world = node->worldTransform();
            COMPARE_NEAR(addNode(scene.root(), generateTransform(random))->setMatrix(world).worldTransform(), world,
                         1e-3F);
            QVERIFY(node->reparent(*addNode(scene.root(), generateTransform(random)), Keep::World));
            COMPARE_NEAR(node->worldTransform(), world, 2e-3F);
        }
    }

    void rejectDegenerateSkew()
    {
        Node node;
        node.setSkew(glm::radians(10.0F)).setSkew(glm::radians(45.0F)).setSkew(glm::radians(glm::vec4{90, 0, 0, 0}));
        COMPARE_NEAR(node.transform().skewDegrees, {10, 10, 0, 0});
    }

    void orientNodeWithLookAt()
    {
        Scene scene;
        Node* camera = addNode(scene.root(), {{0, 3, 4}});
        camera->addComponent(std::make_unique<CameraComponent>());
        COMPARE_NEAR(glm::mat3{camera->lookAt({}).worldTransform()}, {1, 0, 0, 0, 0.8F, -0.6F, 0, 0.6F, 0.8F});
        COMPARE_NEAR(
            transformToWorld(&addNode(*addNode(scene.root(), {.rotationDegrees = {0, 90, 0}}), {})->lookAt({0, 0, 5}),
                             {0, 0, 1}, 0),
            {0, 0, 1});
        COMPARE_NEAR(glm::mat3{addNode(scene.root(), {})->lookAt({0, 5, 0}).worldTransform()},
                     {1, 0, 0, 0, 0, -1, 0, 1, 0});
        const Transform before = camera->transform();
        QVERIFY(camera->lookAt({0, 3, 4}).transform() == before);
    }

    void keepWorldMatrixWithoutAutoUpdate()
    {
        Scene scene;
        Node* parent = addNode(scene.root(), {{1, 0, 0}});
        Node* frozen = addNode(*parent, {{0, 2, 0}});
        Node* child = addNode(*frozen, {{0, 0, 3}});
        frozen->setTransformAutoUpdate(false);
        parent->setPosition({10, 0, 0});
        COMPARE_NEAR(child->worldPosition(), {1, 2, 3});
        COMPARE_NEAR(child->setPosition({0, 0, 4}).worldPosition(), {1, 2, 4});
        frozen->setTransformAutoUpdate(true);
        COMPARE_NEAR(child->worldPosition(), {10, 2, 4});
    }

    void transformInstancesInNodeSpace()
    {
        Scene scene;
        Node* node = addNode(scene.root(), {{10, 0, 0}, {0, 90, 0}});
        auto* instanced = node->addComponent(std::make_unique<InstancedMeshComponent>());
        instanced->setInstances({TypedArray{std::vector<glm::vec3>{{2, 0, 0}, {6, 0, 0}}}});
        COMPARE_NEAR(transformToWorld(node, instanced->placements()[0].matrix * glm::vec4{1, 0, 0, 1}), {10, 0, -3});
        COMPARE_NEAR(node->worldBounds(), {{9.5F, -0.5F, -6.5F}, {10.5F, 0.5F, -1.5F}});
        COMPARE_NEAR(castRay(scene, {{10, 5, -6}, {0, -1, 0}}).distance, 4.5F);
        QVERIFY(!castRay(scene, {{10, 5, -4}, {0, -1, 0}}));
    }

    void intersectRaysWithSkewedMesh()
    {
        Scene scene;
        Node* skewedNode = addNode(scene.root(), {.skewDegrees = {45, 0, 0, 0}}, true);
        COMPARE_NEAR(scene.root().worldBounds(), {{-1, -0.5F, -0.5F}, {1, 0.5F, 0.5F}});
        QVERIFY(!castRay(scene, {{-0.8F, 0.4F, 5}, {0, 0, -1}}));
        QCOMPARE(castRay(scene, {{0.8F, 0.4F, 5}, {0, 0, -1}}).node, skewedNode);
        COMPARE_NEAR(castRay(scene, {{5, 0, 0}, {-1, 0, 0}}).normal, {0.70711F, -0.70711F, 0});
        skewedNode->setVisible(false);
        QVERIFY(!castRay(scene, {{0, 0, 5}, {0, 0, -1}}));
    }

    void matchParallelAndSerialTransformPass()
    {
        for (const std::size_t fanOut : {10U, 20'000U}) {
            std::mt19937 random{1};
            Scene scene;
            std::vector<Node*> nodes{&scene.root()};
            for (std::size_t i = 0; i < 20'000; ++i)
                nodes.push_back(addNode(*nodes[i / fanOut], generateTransform(random), true));
            scene.updateTransformHierarchy();
            scene.root().setPosition({100, 0, 0});
            QCOMPARE(scene.updateTransformHierarchy(), nodes.size());
            const BoundingBox parallelBounds = scene.root().worldBounds();
            const glm::mat4 parallelTransform = nodes.back()->cachedWorldTransform();
            for (Node* node : nodes)
                node->setTransform(node->transform()); // forces a single-threaded pass
            QCOMPARE(scene.root().worldBounds(), parallelBounds);
            QCOMPARE(nodes.back()->cachedWorldTransform(), parallelTransform);
        }
    }

    void updateOnlyDirtyTransforms()
    {
        Scene scene;
        for (int i = 0; i < 10'000; ++i)
            addNode(scene.root(), {{i % 100 * 2, 0, i / 100 * 2}}, true);
        QCOMPARE(scene.updateTransformHierarchy(), 10'001U);
        QCOMPARE(scene.updateTransformHierarchy(), 0U);
        Node& moved = scene.root().child(1234).setPosition({-7, 0, 0});
        QVERIFY(moved.cachedWorldTransform() != moved.worldTransform());
        QCOMPARE(scene.updateTransformHierarchy(), 2U);
        const Hit hit = castRay(scene, {{-7, 9, 0}, {0, -1, 0}});
        QCOMPARE(hit.node, &moved);
        QVERIFY(hit.visited < 10);
    }

    void keepSpatialIndexValidUnderEdits()
    {
        std::mt19937 random{2};
        Scene scene;
        const auto generatePosition = [&] {
            return glm::vec3{random() % 30, static_cast<double>(random() % 1000) / 10, random() % 30};
        };
        for (int round = 0; round < 2000; ++round) {
            Node& root = scene.root();
            if (root.childCount() < 100 || round % 3 == 0)
                addNode(root, {generatePosition()}, true);
            else if (round % 3 == 1)
                root.removeAt(random() % root.childCount());
            else
                root.child(random() % root.childCount()).setPosition(generatePosition());
            const glm::vec3 rayOrigin = generatePosition() * glm::vec3{1, 0, 1} + glm::vec3{0, 200, 0};
            float expectedDistance = 999;
            for (const Node& child : root.children())
                if (child.transform().position.x == rayOrigin.x && child.transform().position.z == rayOrigin.z)
                    expectedDistance = std::min(expectedDistance, 199.5F - child.transform().position.y);
            COMPARE_NEAR(std::min(castRay(scene, {rayOrigin, {0, -1, 0}}).distance, 999.0F), expectedDistance, 1e-3F);
        }
    }
};

DIORAMA_TEST(TransformTest)

} // namespace diorama

#include "TransformTest.moc"
