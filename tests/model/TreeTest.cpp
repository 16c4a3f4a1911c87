#include "model/features/light/LightComponent.h"
#include "model/features/mesh/MeshComponent.h"
#include "model/scene/Scene.h"
#include "tests/support/Test.h"

namespace diorama {

class TreeTest : public QObject {
    Q_OBJECT

    static Node::Ptr createNamedNode(const std::string& name) { return Node::create({.id = name, .name = name}); }
    static std::string getChildNames(const Node& parent)
    {
        std::string names;
        for (const Node& child : parent.children())
            names += child.name();
        return names;
    }

private slots:
    void reorderChildren()
    {
        Scene scene;
        for (const char* name : {"A", "B", "C", "D"})
            scene.add(createNamedNode(name));
        Node& root = scene.root();
        root.moveChild(scene.find("A"), 2);
        COMPARE_TEXT(getChildNames(root), "BCAD");
        root.swapChildren(scene.find("B"), scene.find("D"));
        COMPARE_TEXT(getChildNames(root), "DCAB");
        QVERIFY(scene.find("C")->reparent(root));
        COMPARE_TEXT(getChildNames(root), "DABC");
        root.removeAt(1);
        COMPARE_TEXT(getChildNames(root), "DBC");
        root.insert(createNamedNode("E"), 1);
        COMPARE_TEXT(getChildNames(root), "DEBC");
        root.removeAllChildren();
        QCOMPARE(scene.nodeCount(), 1U);
    }

    void keepDetachedSubtreeAlive()
    {
        Scene scene;
        Node* subtreeRoot = scene.add(createNamedNode("top"));
        Node* leaf = subtreeRoot->add(createNamedNode("leaf"));
        QCOMPARE(leaf->scene(), &scene);
        Node::Ptr detached = scene.root().detach(subtreeRoot);
        QVERIFY(!detached->parent() && !leaf->scene() && !scene.find("leaf"));
        QVERIFY(!scene.root().detach(leaf));
        scene.add(std::move(detached));
        QCOMPARE(scene.find("leaf"), leaf);
    }

    void rejectParentCycle()
    {
        Scene scene;
        Node* subtreeRoot = scene.add(createNamedNode("top"));
        Node* leaf = subtreeRoot->add(createNamedNode("leaf"));
        QVERIFY(!subtreeRoot->reparent(*leaf));
        QVERIFY(!subtreeRoot->reparent(*subtreeRoot));
        QCOMPARE(subtreeRoot->parent(), &scene.root());
        Node::Ptr detached = scene.root().detach(subtreeRoot);
        QVERIFY(!leaf->add(std::move(detached)));
        QCOMPARE(leaf->childCount(), 0U);
    }

    void queryNodesByNameAncestryAndRole()
    {
        Scene scene;
        Node* a = scene.add(Node::create({.name = "Box"}));
        Node* inner = a->add(Node::create({.name = "Box"}));
        Node* b = scene.add(Node::create({.name = "Box"}));
        b->addComponent(std::make_unique<MeshComponent>());
        QVERIFY(a->id() != b->id() && isValidId(a->id()));
        QCOMPARE(scene.root().findChildByName("Box"), a);
        QCOMPARE(a->findFirst("Box"), inner);
        QCOMPARE(a->findFirst("Box", IncludeSelf::Yes), a);
        QCOMPARE(scene.root().findAll("Box"), (std::vector{a, inner, b}));
        QVERIFY(a->isAncestorOf(inner) && !a->isAncestorOf(a) && !a->isAncestorOf(nullptr));
        QVERIFY(a->getPrimaryRole() == ComponentRole::Data && b->getPrimaryRole() == ComponentRole::Geometry);
        QVERIFY(b->isRenderable() && !a->isRenderable());
    }

    void excludeDisabledSubtreesFromQueries()
    {
        Scene scene;
        Node* subtreeRoot = scene.add(createNamedNode("top"));
        Node* lamp = subtreeRoot->add(createNamedNode("lamp"));
        lamp->addComponent(std::make_unique<LightComponent>());
        COMPARE_TEXT(lamp->addComponent(std::make_unique<LightComponent>())->id(), "light2");
        const auto countLights = [&] { return std::ranges::distance(scene.components<LightComponent>()); };
        subtreeRoot->setVisible(false);
        QCOMPARE(countLights(), 2);
        subtreeRoot->setEnabled(false);
        QVERIFY(lamp->enabled() && !lamp->enabledInHierarchy());
        QCOMPARE(countLights(), 0);
        subtreeRoot->setEnabled(true);
        QVERIFY(lamp->removeComponent("light"));
        QCOMPARE(countLights(), 1);
    }
};

DIORAMA_TEST(TreeTest)

} // namespace diorama

#include "TreeTest.moc"
