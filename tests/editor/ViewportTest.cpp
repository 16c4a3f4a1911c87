#include "editor/viewport/DocumentRenderer.h"
#include "editor/widgets/Images.h"
#include "editor/workspace/DocumentLoader.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Window.h"

#include <QPainter>

namespace diorama {

/// Pixel tests of the renderer.
class ViewportTest : public QObject {
    Q_OBJECT

    /// A DocumentFixture that renders its document to an image.
    struct RenderFixture : DocumentFixture {
        std::optional<DocumentRenderer> documentRenderer;
        View view;
        QImage image;

        explicit RenderFixture(const std::string& nodes, const glm::vec3& eye = {0, 0, 10})
        {
            EditorCamera camera;
            camera.lookFrom(eye, {});
            createLevel(nodes).setCamera(camera);
            documentRenderer.emplace(getRenderer(), document());
        }

        RenderViewSettings createSettings()
        {
            return documentRenderer->renderScene().createSettings(createRenderView(document(), {400, 400}));
        }

        const QImage& draw(Shading shading = Shading::Shaded)
        {
            RenderViewSettings settings = createSettings();
            settings.shading = shading;
            settings.outlineWidth = 2;
            view = settings.view;
            image = documentRenderer->renderScene().draw(settings).value();
            return image;
        }

        glm::vec3 getColorAt(const glm::dvec3& point) const
        {
            const QColor color = image.pixelColor(toPoint(view.project(point).value()).toPoint());
            return {color.redF(), color.greenF(), color.blueF()};
        }
        bool isRed(const glm::dvec3& point) const
        {
            return getColorAt(point).r > 0.3F && getColorAt(point).r > 2 * getColorAt(point).g;
        }
    };

    static std::string createRedCube(const std::string& id, const std::string& transformMembers,
                                     const std::string& material = "'color':[1,0,0]")
    {
        return "{'id':'" + id + "'," + transformMembers + ",'components':[{'type':'mesh'," + material + "}]}";
    }

    static constexpr const char* noAmbientLight = "{'id':'night','components':[{'type':'environment','ambient':0}]},";

private slots:
    void drawNodesAtWorldTransform()
    {
        RenderFixture fixture{createRedCube("box", "'scale':[2,2,0.01]")};
        fixture.draw();
        QVERIFY(fixture.isRed({0, 0, 0}) && !fixture.isRed({3, 0, 0}));
        fixture.setProperty("box", "position.x", "3");
        fixture.draw();
        QVERIFY(!fixture.isRed({0, 0, 0}) && fixture.isRed({3.9, 0.9, 0}) && !fixture.isRed({4.1, 0, 0}));
        fixture.setProperty("box", "skew", "[45,0]");
        fixture.draw();
        QVERIFY(fixture.isRed({4.7, 0.9, 0}) && !fixture.isRed({2.5, 0.9, 0}) && fixture.isRed({1.3, -0.9, 0}));
        fixture.runOperation("remove", "'nodes':['box']");
        fixture.draw();
        QVERIFY(!fixture.isRed({3, 0, 0}));
    }

    void flipWindingOfMirroredMesh()
    {
        RenderFixture fixture{createRedCube("box", "'scale':[4,4,4]") + "," +
                              createRedCube("inside", "'scale':[3,3,3]", "'color':[0,1,0]")};
        fixture.draw();
        const glm::vec3 unmirroredColor = fixture.getColorAt({0, 0, 2});
        for (const char* scale : {"[-4,4,4]", "[4,4,-4]", "[-4,-4,4]"}) {
            fixture.setProperty("box", "scale", scale);
            fixture.draw();
            COMPARE_NEAR(fixture.getColorAt({0, 0, 2}), unmirroredColor, 0.01F);
        }
        QVERIFY(fixture.isRed({0, 0, 2}));
    }

    void renderDiffuseAlbedoAtPiLux()
    {
        RenderFixture fixture{noAmbientLight +
                              createRedCube("wall", "'scale':[9,9,1]", "'color':[0.5,0.25,0.75],'roughness':1") +
                              ",{'id':'sun','components':[{'type':'light','kind':'directional','intensity':3.1416}]}"};
        fixture.draw();
        COMPARE_NEAR(fixture.getColorAt({}), {0.5F, 0.25F, 0.75F}, 0.03F);
        fixture.setProperty("sun", "light.intensity", "1000");
        fixture.draw();
        QVERIFY(fixture.getColorAt({}).b > fixture.getColorAt({}).g);
        fixture.draw(Shading::Unlit);
        COMPARE_NEAR(fixture.getColorAt({}), {0.5F, 0.25F, 0.75F}, 0.005F);
        fixture.draw(Shading::Wireframe);
        QVERIFY(fixture.getColorAt({2, 0, 0.5}).b < 0.3F);
    }

    void drawTexturesMaterialFilesAndPlaceholders()
    {
        RenderFixture fixture{createRedCube("a", "'scale':[4,4,0.01]", "'material':'paint.material.json'")};
        fixture.draw(Shading::Unlit);
        COMPARE_NEAR(fixture.getColorAt({}), {1, 0, 1}, 0.01F);
        VERIFY_CONTAINS(fixture.describeDiagnostics(), "paint.material.json");

        QImage texture{64, 64, QImage::Format_RGB32};
        texture.fill(Qt::blue);
        QPainter{&texture}.fillRect(0, 0, 32, 32, Qt::red);
        writePng("quarter.png", texture).value();
        DocumentFixture::writeText("paint.material.json",
                                   toDoubleQuoted("{'format':'diorama-material','version':1,'texture':'quarter.png'}"));
        reloadChangedFiles(fixture.workspace());
        fixture.draw(Shading::Unlit);
        QVERIFY(fixture.isRed({-1, 1, 0}) && !fixture.isRed({1, 1, 0}) && !fixture.isRed({-1, -1, 0}));
        fixture.setProperty("a", "mesh.tiling", "[2,2]");
        fixture.draw(Shading::Unlit);
        QVERIFY(fixture.isRed({0.5, -0.5, 0}) && !fixture.isRed({-0.5, 0.5, 0}));
    }

    void sortBlendedInstancesBackToFront()
    {
        RenderFixture fixture{createRedCube("wall", "'position':[0,0,-3],'scale':[9,9,1]", "'color':[0,0,0]") + "," +
                              createRedCube("a", "'position':[0,0,2]", "'color':[1,0,0,0.5]") + "," +
                              createRedCube("b", "'position':[0,0,0]", "'color':[0,0,1,0.5]")};
        fixture.draw(Shading::Unlit);
        COMPARE_NEAR(fixture.getColorAt({}), {0.5F, 0, 0.25F}, 0.01F);
        fixture.setProperty("b", "position.z", "4");
        fixture.draw(Shading::Unlit);
        COMPARE_NEAR(fixture.getColorAt({}), {0.25F, 0, 0.5F}, 0.01F);
    }

    void updateSunShadowsAfterEdit()
    {
        RenderFixture fixture{
            noAmbientLight + createRedCube("wall", "'scale':[12,12,0.1]") + "," +
            createRedCube("box", "'position':[2,0,2]") +
            ",{'id':'sun','rotation':[0,45,0],'components':[{'type':'light','kind':'directional','intensity':4}]}"};
        fixture.draw();
        QVERIFY(!fixture.isRed({0, 0, 0}) && fixture.isRed({0, 3, 0}));
        fixture.setProperty("box", "position.y", "3");
        fixture.draw();
        QVERIFY(fixture.isRed({0, 0, 0}) && !fixture.isRed({0, 3, 0}));
    }

    void blockLampsWithThinWalls_data()
    {
        QTest::addColumn<QString>("lamp");
        QTest::newRow("point")
            << "'components':[{'type':'light','intensity':8,'range':12},{'type':'mesh','source':'builtin:sphere'}]";
        QTest::newRow("spot")
            << "'rotation':[0,-90,0],'components':[{'type':'light','kind':'spot','cone':150,'innerCone':140,'"
               "intensity':8,'range':12}]";
    }

    void blockLampsWithThinWalls()
    {
        QFETCH(QString, lamp);
        RenderFixture fixture{
            noAmbientLight +
            createRedCube("floor", "'position':[0,0,-0.5],'scale':[20,20,1]", "'color':[1,0,0],'roughness':1") + ',' +
            createRedCube("wall", "'position':[0,0,1.5],'scale':[0.1,6,3]") + ",{'id':'lamp','position':[-2,0,1]," +
            lamp.toStdString() + "}," + createRedCube("far", "'position':[0,40,0]")};
        fixture.draw();
        for (int step = 0; step < 20; ++step) {
            QVERIFY(fixture.isRed({-1.2 + step * 0.04, 0.3, 0}));
            COMPARE_NEAR(fixture.getColorAt({0.15 + step * 0.1, 0.3, 0}), glm::vec3{0});
        }
        fixture.setProperty("far", "position.x", "1");
        fixture.draw();
        QCOMPARE(getRenderer().statistics().shadowPasses, 0U);
        for (const auto& [node, property] :
             {std::pair{"wall", "mesh.castShadows"}, {"lamp", "light.castShadows"}, {"wall", "visible"}}) {
            fixture.setProperty(node, property, "false");
            fixture.draw();
            QVERIFY(fixture.isRed({0.5, 0.3, 0}));
            fixture.runOperation("undo");
            fixture.draw();
            QVERIFY(!fixture.isRed({0.5, 0.3, 0}));
        }
    }

    void giveShadowsToTheLampsInView()
    {
        std::string nodes = noAmbientLight + createRedCube("floor", "'position':[0,0,-0.5],'scale':[2000,20,1]") + ',' +
                            createRedCube("wall", "'position':[0,0,1.5],'scale':[0.1,6,3]");
        for (int index = 0; index < 50; ++index)
            nodes += std::format(
                ",{{'id':'l{}','position':[{},0,1],'components':[{{'type':'light','intensity':{},'range':6}}]}}", index,
                index * 15 - 2, 8 + index);
        RenderFixture fixture{nodes};
        fixture.draw();
        QVERIFY(fixture.isRed({-0.5, 0, 0}) && !fixture.isRed({0.5, 0, 0}));
        QCOMPARE_LE(getRenderer().statistics().shadowPasses, 12U);
    }

    void castSunShadowsFarBeyondTheFocus()
    {
        RenderFixture fixture{
            noAmbientLight + createRedCube("floor", "'position':[0,-0.5,0],'scale':[600,1,600]") + ',' +
                createRedCube("roof", "'position':[0,20,-60],'scale':[20,1,40]") +
                ",{'id':'sun','rotation':[-90,0,0],'components':[{'type':'light','kind':'directional','intensity':3}]}",
            {0, 3, 10}};
        fixture.draw();
        QVERIFY(!fixture.isRed({0, 0, -60}) && fixture.isRed({20, 0, -60}) && fixture.isRed({0, 0, 4}));
    }

    void darkenCornersAndDrawGreyboxLines()
    {
        RenderFixture fixture{createRedCube("floor", "'position':[0,0,-0.5],'scale':[20,20,1]", "'color':[1,1,1]") +
                              ',' + createRedCube("block", "'position':[3,0,1],'scale':[2,8,2]") +
                              ",{'id':'sun','components':[{'type':'light','kind':'directional','intensity':0}]}"};
        fixture.draw();
        const float open = fixture.getColorAt({-2.5, 0.5, 0}).g;
        QCOMPARE_LT(fixture.getColorAt({1.93, 0.5, 0}).g, open - 0.03F);
        COMPARE_NEAR(fixture.getColorAt({-2, 0.5, 0}).g, open, 0.01F);
        fixture.draw(Shading::Greybox);
        QCOMPARE_LT(fixture.getColorAt({-2, 0.5, 0}).g, fixture.getColorAt({-2.5, 0.5, 0}).g - 0.03F);
    }

    void drawTheSameFarFromTheOrigin()
    {
        RenderFixture fixture{createRedCube("box", "'rotation':[20,30,0],'scale':[4,4,4]")};
        const QImage nearOrigin = fixture.draw();
        fixture.setProperty("box", "position.x", "100000");
        EditorCamera camera = fixture.document().viewState().camera.value();
        camera.target.x = 100'000;
        fixture.document().setCamera(camera);
        fixture.draw();
        int differenceCount = 0;
        for (int index = 0; index < 400 * 400; ++index)
            differenceCount += std::abs(qRed(nearOrigin.pixel(index % 400, index / 400)) -
                                        qRed(fixture.image.pixel(index % 400, index / 400))) > 8
                                   ? 1
                                   : 0;
        QCOMPARE_LT(differenceCount, 200);
    }

    void previewTheSunAndTheSelectedCamera()
    {
        Window window{noAmbientLight + createRedCube("floor", "'scale':[8,0.1,8]") +
                      ",{'id':'lamp','position':[50,0,0],'components':[{'type':'light','range':1}]},{'id':'camera','"
                      "position':[90,0,5],'components':[{'type':'camera'}]}," +
                      createRedCube("sign", "'position':[90,0,0]", "'color':[0,0,1],'unlit':true")};
        QCOMPARE_GT(window.getColorAt({2, 0, 2}).red(), 150);
        window.triggerAction("previewSun");
        const int unlitRed = window.getColorAt({2, 0, 2}).red();
        window.triggerAction("previewSun");
        QCOMPARE_LT(unlitRed, 10);
        window.selectNodes({"camera"});
        const QImage image = window.viewport().grab().toImage();
        QCOMPARE(
            image.pixelColor(image.width() - 10 - image.width() / 8, image.height() - 10 - image.width() * 9 / 128),
            QColor{Qt::blue});
    }

    void editAndNavigateInEachView()
    {
        Window window{createRedCube("box", "'scale':[2,2,2]")};
        Viewport& perspective = window.viewport();
        const View perspectiveView = perspective.view();
        window.triggerAction("fourViews");
        window.present();
        const QList<Viewport*> views = window.findChildren<Viewport*>();
        QCOMPARE(views.size(), 4);
        window.clickMouse(views[2]->rect().center(), {}, views[2]);
        QCOMPARE(&window.viewport(), views[2]);
        QVERIFY(window.viewport().view().isOrthographic());
        COMPARE_TEXT(window.fixture.getSelectedIds(), "box");
        const QPointF handle = window.getHandlePosition({Handle::Kind::Free});
        window.dragMouse(handle, handle + window.projectToPixel({3, 0, 0}) - window.projectToPixel({0, 0, 0}));
        COMPARE_NEAR(window.fixture.getWorldPoint("box"), {3, 0, 0}, 0.1F);

        window.triggerAction("unlit");
        window.triggerAction("frame");
        QCOMPARE(window.getColorAt({3.5, 0.5, 1}), QColor{Qt::red});
        QVERIFY(window.session().getViewShading(0) == Shading::Shaded &&
                perspective.view().view == perspectiveView.view);
        window.triggerAction("oneView");
        QVERIFY(&window.viewport() == &perspective && window.session().settings().shading == Shading::Shaded);
    }

    void drawTheHudOnlyOnRequest()
    {
        Window window{"{'id':'hud','components':[{'type':'canvas'}]},{'id':'a','parent':'hud','position':[640,360,0],'"
                      "components':[{'type':'sprite','size':[300,300],'color':[1,0,0]}]}"};
        window.clickMouse(window.projectToPixel({0, 0, 0}));
        QVERIFY(window.getColorAt({0, 0, 0}) != Qt::red && window.fixture.getSelectedIds().empty());
        window.triggerAction("showHud");
        const QColor color = window.getColorAt({0, 0, 0});
        window.triggerAction("showHud");
        QCOMPARE(color, QColor{Qt::red});
    }

    void returnToABookmark()
    {
        Window window{""};
        const EditorCamera bookmarked = window.fixture.document().viewState().camera.value();
        window.triggerAction("setBookmark2");
        window.lookFrom({5, 1, 0});
        window.pressKey(Qt::Key_F2, Qt::ShiftModifier);
        QVERIFY(window.fixture.document().viewState().camera == bookmarked);
        window.fixture.document().viewState().store("a").value();
        QVERIFY(ViewState::load("a").bookmarks[1] == bookmarked);
    }

    void renderEachOfManyPointLights()
    {
        RenderFixture fixture{
            noAmbientLight + createRedCube("wall", "'scale':[60,60,0.01]", "'color':[1,0,0],'roughness':1") +
                ",{'id':'torch','position':[-14,-14,0.4],'components':[{'type':'light','range':0.9}]}",
            {0, 0, 28}};
        fixture.runOperation("array", "'nodes':['torch'],'kind':'grid','count':[15,15,1],'offset':[2,2,0]");
        fixture.draw();
        for (int i = 0; i < 225; ++i) {
            const glm::dvec3 litPoint{i % 15 * 2 - 14, i / 15 * 2 - 14, 0};
            QVERIFY(fixture.isRed(litPoint) && !fixture.isRed(litPoint + glm::dvec3{1, 1, 0}));
        }
        fixture.setProperty("torch", "position", "[1,1,0.4]");
        fixture.draw();
        QVERIFY(fixture.isRed({1, 1, 0}) && !fixture.isRed({-14, -14, 0}));
    }

    void renderSpotLightConeAndFog()
    {
        RenderFixture fixture{
            noAmbientLight + createRedCube("wall", "'scale':[12,12,0.01]") +
            ",{'id':'spot','position':[0,0,2],'components':[{'type':'light','kind':'spot','intensity':40,'"
            "innerCone':80}]}"};
        fixture.draw();
        QVERIFY(fixture.isRed({1.6, 0, 0}) && !fixture.isRed({2.2, 0, 0}));
        fixture.setProperty("night", "environment.fogColor", "[0,1,0]");
        fixture.setProperty("night", "environment.fogDensity", "1");
        fixture.draw();
        COMPARE_NEAR(fixture.getColorAt({}), {0, 1, 0}, 0.01F);
    }

    void outlineSelection()
    {
        RenderFixture fixture{"{'id':'top'}," + createRedCube("box", "'parent':'top','scale':[4,4,0.01]")};
        const QImage unselectedImage = fixture.draw();
        fixture.runOperation("select", "'nodes':['top']");
        fixture.draw();
        COMPARE_NEAR(fixture.getColorAt({2.02, 0, 0}), glm::vec3{255, 160, 50} / 255.0F, 0.02F);
        QCOMPARE(fixture.image.pixel(200, 200), unselectedImage.pixel(200, 200));
        fixture.runOperation("select", "'nodes':[]");
        QCOMPARE(fixture.draw(), unselectedImage);
    }

    void renderEditedAndReopenedSceneIdentically()
    {
        for (unsigned seed = 0; seed < 4; ++seed) {
            RenderFixture fixture{createCubeJson("a"), {4, 6, 12}};
            const std::vector<std::string> prefabs{"lamp.prefab.json"};
            DocumentFixture::writeNodes("lamp.prefab.json",
                                        createCubeJson("pole") + "," +
                                            createCubeJson("bulb", "'parent':'pole','position':[0,1,0]"));
            RandomEdits edits{fixture, seed};
            for (int round = 0; round < 5; ++round) {
                for (int step = 0; step < 25; ++step) {
                    edits.applyRandomEdit(prefabs);
                    if (step % 8 == 0) fixture.draw();
                }
                const QImage editedImage = fixture.draw();
                fixture.runOperation("save");
                Workspace workspace;
                Document& reopened = *openDocument(workspace, "level.scene.json").value();
                reopened.setViewState(fixture.document().viewState());
                reopened.select(fixture.document().selection());
                fixture.documentRenderer.emplace(getRenderer(), reopened);
                const QImage reopenedImage = fixture.draw();
                fixture.documentRenderer.emplace(getRenderer(), fixture.document());
                QCOMPARE(reopenedImage, editedImage);
            }
            QCOMPARE_GE(edits.changeCount(), 30);
        }
    }

    void visitOneNodePerEditAndBatchAcrossColors()
    {
        RenderFixture fixture{createCubeJson("a"), {0, 0, 400}};
        for (int i = 0; const NodeId& id : fixture.runOperation("array", "'nodes':['a'],'count':200,'offset':[1,0,0]"))
            fixture.setProperty(id, "mesh.color", "[1,0,0." + std::to_string(++i) + "]");
        const std::size_t before = fixture.documentRenderer->renderScene().synchronizer().visitedNodeCount();
        fixture.setProperty("a", "position.y", "1");
        QCOMPARE(fixture.documentRenderer->renderScene().synchronizer().visitedNodeCount() - before, 1U);
        fixture.draw();
        QCOMPARE(getRenderer().statistics().batches, 2U);
        QCOMPARE(getRenderer().statistics().instances, 200U);
    }

    void cullOffscreenInstancesButKeepShadows()
    {
        RenderFixture fixture{
            noAmbientLight + createRedCube("wall", "'scale':[12,12,0.1]") + "," +
            createRedCube("box", "'position':[7,0,7]") +
            ",{'id':'sun','rotation':[0,45,0],'components':[{'type':'light','kind':'directional','intensity':4}]}"};
        fixture.runOperation("array", "'nodes':['box'],'count':100,'offset':[0,100,0]");
        const QImage firstImage = fixture.draw();
        QVERIFY(!fixture.isRed({0, 0, 0}) && fixture.isRed({0, 3, 0}));
        QCOMPARE(fixture.draw(), firstImage);
        QCOMPARE(getRenderer().statistics().instances, 1U);
        fixture.setProperty("box", "position", "[0,3,1]");
        fixture.setProperty("box", "mesh.color", "[0,1,0]");
        fixture.draw();
        QVERIFY(fixture.isRed({0, 0, 0}) && !fixture.isRed({0, 3, 1}));
    }

    void cullOnlySmallUnselectedInstancesInDraft()
    {
        RenderFixture fixture{createCubeJson("big", "'scale':[40,40,1]") + "," + createCubeJson("a"), {0, 0, 400}};
        const NodeIds copies =
            fixture.runOperation("array", "'nodes':['a'],'kind':'grid','count':[40,40,1],'offset':[3,3,0]");
        fixture.document().select({});
        const auto countDraftInstances = [&] {
            RenderViewSettings settings = fixture.createSettings();
            settings.quality = Quality::Draft;
            settings.cullThresholdPixels = 6;
            fixture.documentRenderer->renderScene().draw(settings).value();
            return getRenderer().statistics().instances;
        };
        fixture.draw();
        QCOMPARE(getRenderer().statistics().instances, 1601U);
        QVERIFY(countDraftInstances() > 20 && countDraftInstances() < 400);
        fixture.document().select(Selection{copies});
        QVERIFY(countDraftInstances() >= 1600);
    }

    void useLodForDistantMeshesWithoutVisibleChange()
    {
        const std::string sphereMembers = "'source':'builtin:sphere','color':[1,0,0]";
        RenderFixture fixture{createRedCube("near", "'position':[-1,0,8]", sphereMembers) + "," +
                              createRedCube("a", "'position':[0,0,-40]", sphereMembers)};
        const QImage fullDetailImage = fixture.draw(Shading::Unlit);
        const std::size_t trianglesPerSphere = getRenderer().statistics().triangles / 2;
        fixture.runOperation("array", "'nodes':['a'],'kind':'grid','count':[1,1,100],'offset':[0,0,-2]");
        fixture.document().select({});
        const QImage lodImage = fixture.draw(Shading::Unlit);
        QCOMPARE(getRenderer().statistics().instances, 101U);
        QVERIFY(getRenderer().statistics().triangles < 25 * trianglesPerSphere);
        int differentPixelCount = 0;
        for (int pixel = 0; pixel < 400 * 400; ++pixel)
            differentPixelCount += std::abs(qRed(fullDetailImage.pixel(pixel % 400, pixel / 400)) -
                                            qRed(lodImage.pixel(pixel % 400, pixel / 400))) > 128
                                       ? 1
                                       : 0;
        QCOMPARE(differentPixelCount, 0);
    }

    void freeRemovedBatchesAndKeepOthers()
    {
        RenderFixture fixture{createRedCube("box", "'scale':[2,2,2]") + "," +
                              createCubeJson("a", "'position':[3,0,0]")};
        const QImage before = fixture.draw();
        const std::size_t initialCount = getRenderer().countEntities();
        const NodeIds copies = fixture.runOperation("array", "'nodes':['a'],'count':400,'offset':[0,0,-1]");
        for (int i = 0; const NodeId& id : copies)
            fixture.setProperty(id, "mesh.roughness", "0." + std::to_string(++i) + "1");
        fixture.draw();
        std::ignore = RenderScene{getRenderer(), fixture.scene()}.draw(fixture.createSettings());
        QCOMPARE_GE(getRenderer().countEntities(), initialCount + 700);
        fixture.document().undoStack().setIndex(0);
        // The draw calls of the copies and of the destroyed RenderScene are freed incrementally.
        QCOMPARE(fixture.draw(), before);
        QTRY_VERIFY_WITH_TIMEOUT(getRenderer().countEntities() <= initialCount, 20'000);
        QCOMPARE(fixture.draw(), before);
    }
};

DIORAMA_TEST(ViewportTest)

} // namespace diorama

#include "ViewportTest.moc"
