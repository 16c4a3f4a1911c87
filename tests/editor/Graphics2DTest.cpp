#include "editor/viewport/DocumentRenderer.h"
#include "model/queries/RayCast.h"
#include "tests/support/Window.h"

namespace diorama {

/// Pixel tests of 2D rendering and billboards, and tests of the rectangle tool.
class Graphics2DTest : public QObject {
    Q_OBJECT

    /// A 500×500 screen-space canvas with a black background.
    struct Hud {
        DocumentFixture fixture;
        QImage image;
        std::size_t drawCallCount = 0;

        void loadAndDraw(const std::string& nodes)
        {
            fixture.createLevel(
                "{'id':'hud','components':[{'type':'canvas','size':[500,500]}]},"
                "{'id':'back','parent':'hud','zIndex':-9,'components':[{'type':'shape','size':[2000,2000],'"
                "fill':[0,0,0]}]}," +
                nodes);
            draw();
        }
        void draw()
        {
            RenderScene renderScene{getRenderer(), fixture.scene()};
            image =
                renderScene.draw(renderScene.createSettings(createRenderView(fixture.document(), {500, 500}))).value();
            drawCallCount = getRenderer().statistics().batches;
        }
        [[nodiscard]] QColor getPixelColor(int x, int y) const { return image.pixelColor(x, 499 - y); }
        [[nodiscard]] std::string pickNodeId(int x, int y)
        {
            return std::string{overlayAt(fixture.scene(), {x, y}, {500, 500})->id()};
        }
    };

    static void writeImage(const QString& file, const QColor& topColor, const QColor& bottomColor)
    {
        QImage image{100, 50, QImage::Format_ARGB32};
        image.fill(bottomColor);
        for (int i = 0; i < 2500; ++i)
            image.setPixelColor(i % 100, i / 100, topColor);
        QVERIFY(image.save(file));
    }

private slots:
    void drawSpriteUprightAtImageSize()
    {
        Hud hud;
        writeImage("a.png", Qt::red, Qt::blue);
        hud.loadAndDraw(
            "{'id':'a','parent':'hud','skew':[45,0],'components':[{'type':'sprite','texture':'a.png','anchor':[0,"
            "0]}]}");
        QCOMPARE(hud.getPixelColor(120, 40), Qt::red);
        QCOMPARE(hud.getPixelColor(20, 10), Qt::blue);
        QCOMPARE(hud.getPixelColor(10, 40), Qt::black);
        QCOMPARE(hud.getPixelColor(120, 54), Qt::black);
    }

    void drawAndPickInZIndexOrder()
    {
        Hud hud;
        hud.loadAndDraw(
            "{'id':'a','parent':'hud','components':[{'type':'shape','fill':[1,0,0]}]},"
            "{'id':'b','parent':'hud','components':[{'type':'shape','kind':'ellipse','fill':[0,0,1],'stroke':[0,1,"
            "0],'strokeWidth':8}]}");
        QCOMPARE(hud.getPixelColor(10, 10), Qt::blue);
        QCOMPARE(hud.getPixelColor(35, 35), Qt::green);
        QCOMPARE(hud.getPixelColor(46, 46), Qt::red);
        COMPARE_TEXT(hud.pickNodeId(10, 10) + hud.pickNodeId(46, 46), "ba");
        hud.fixture.setProperty("a", "zIndex", "1");
        hud.draw();
        QCOMPARE(hud.getPixelColor(10, 10), Qt::red);
        COMPARE_TEXT(hud.pickNodeId(10, 10), "a");
    }

    void clipDrawingAndPickingToRectangleMask()
    {
        Hud hud;
        hud.loadAndDraw(
            "{'id':'m','parent':'hud','position':[100,50,0],'components':[{'type':'mask','rectangle':[0,0,400,300]}]},"
            "{'id':'a','parent':'m','components':[{'type':'shape','size':[2000,2000]}]}");
        QCOMPARE(hud.getPixelColor(450, 320), Qt::white);
        QCOMPARE(hud.getPixelColor(50, 20), Qt::black);
        COMPARE_TEXT(hud.pickNodeId(450, 320) + " " + hud.pickNodeId(50, 20), "a back");
    }

    void multiplyMasksAndRejectCycles()
    {
        Hud hud;
        writeImage("half.png", {0, 0, 0, 128}, {0, 0, 0, 0});
        hud.loadAndDraw(
            "{'id':'hole','parent':'hud','visible':false,'components':[{'type':'shape','kind':'ellipse','size':["
            "200,200],'fill':[1,1,1,0.5]}]},"
            "{'id':'m','parent':'hud','components':[{'type':'mask','kind':'texture','texture':'half.png'}]},"
            "{'id':'n','parent':'m','components':[{'type':'mask','kind':'node','node':'hole'}]},"
            "{'id':'a','parent':'n','components':[{'type':'shape','size':[2000,2000],'fill':[1,1,1,0.8]}]}");
        QVERIFY2(std::abs(hud.getPixelColor(20, 70).red() - 51) <= 1, qPrintable(hud.getPixelColor(20, 70).name()));
        QCOMPARE(hud.getPixelColor(20, 20), Qt::black);
        QCOMPARE(hud.getPixelColor(90, 90), Qt::black);
        COMPARE_TEXT(hud.pickNodeId(20, 70) + " " + hud.pickNodeId(20, 20) + " " + hud.pickNodeId(90, 90),
                     "a back back");
        VERIFY_CONTAINS(hud.fixture.runAndGetError("set", "'nodes':['n'],'property':'mask.node','value':'m'"), "cycle");
        COMPARE_TEXT(hud.fixture.getPropertyJson("n", "mask.node"), "'hole'");
    }

    void drawTextWithinBounds()
    {
        Hud hud;
        hud.loadAndDraw(
            "{'id':'a','parent':'hud','position':[250,250,0],'components':[{'type':'text','text':'<b>Ωж שלום'}]}");
        const BoundingBox box = hud.fixture.getNode("a").worldBounds();
        int textPixelCount = 0;
        for (int i = 0; i < 500 * 500; ++i) {
            const int x = i % 500;
            const int y = i / 500;
            if (hud.getPixelColor(x, y).red() < 128) continue;
            QVERIFY(x >= box.min.x - 1 && x <= box.max.x && y >= box.min.y - 1 && y <= box.max.y);
            ++textPixelCount;
        }
        QVERIFY(textPixelCount > 400 && textPixelCount < box.size().x * box.size().y / 2);
        COMPARE_TEXT(hud.pickNodeId(250, 250), "a");
    }

    void batchSpritesWithSameTexture()
    {
        Hud hud;
        writeImage("a.png", Qt::red, Qt::red);
        std::string nodes = "{'id':'all','parent':'hud'}";
        for (int i = 0; i < 10000; ++i)
            nodes += ",{'id':'s" + std::to_string(i) + "','parent':'all','position':[" + std::to_string(i % 100 * 5) +
                     "," + std::to_string(i / 100 * 5) +
                     ",0],'components':[{'type':'sprite','texture':'a.png','size':[4,4],'anchor':[0,0]}]}";
        hud.loadAndDraw(nodes);
        QCOMPARE(hud.getPixelColor(497, 497), Qt::red);
        QCOMPARE(hud.getPixelColor(499, 499), Qt::black);
        QCOMPARE(hud.drawCallCount, 2); // the sprites and the background
    }

    void drawAndPickBillboardFacingCamera()
    {
        Window window{"{'id':'b','components':[{'type':'billboard','size':[4,4],'color':[1,0,0]}]}"};
        window.lookFrom({10, 0, 0});
        QCOMPARE(window.getColorAt({0, 1.5, 1.5}), Qt::red);
        QVERIFY(window.getColorAt({0, 1.5, 2.5}) != Qt::red);
        window.clickMouse(window.projectToPixel({0, 1.5, 1.5}));
        COMPARE_TEXT(window.fixture.getSelectedIds(), "b");
    }

    void moveResizeAndSkewWithRectangleTool()
    {
        Window window{"{'id':'hud','components':[{'type':'canvas'}]},{'id':'a','parent':'hud','position':[600,300,0],'"
                      "components':[{'type':'shape','size':[400,200],'fill':[1,0,0]}]}"};
        DocumentFixture& fixture = window.fixture;
        const std::string before = fixture.getSceneText();
        window.selectNodes({"hud"});
        window.pressKey(Qt::Key_2);
        window.pressKey(Qt::Key_U);
        QCOMPARE(window.getColorAt({500, 250, 0}), Qt::red);
        window.clickMouse(window.projectToPixel({500, 250, 0}));
        COMPARE_TEXT(fixture.getSelectedIds(), "a");
        const auto isNear = [](const glm::vec3& actual, const glm::vec3& expected) {
            return glm::distance(actual, expected) < 2;
        };

        window.dragMouse(window.projectToPixel({500, 250, 0}), window.projectToPixel({550, 280, 0}));
        QVERIFY(isNear(fixture.getWorldPoint("a"), {650, 330, 0}));
        window.dragMouse(window.projectToPixel({850, 430, 0}), window.projectToPixel({950, 480, 0}));
        QVERIFY(isNear(fixture.getNode("a").worldBounds().min, {450, 230, 0}) &&
                isNear(fixture.getNode("a").worldBounds().max, {950, 480, 0}));
        window.dragMouse(window.projectToPixel({700, 480, 0}) - QPointF{0, 20},
                         window.projectToPixel({760, 480, 0}) - QPointF{0, 20});
        QVERIFY(fixture.getNode("a").transform().skewDegrees.x > 10);
        QCOMPARE(fixture.undoIndex(), 3);
        fixture.document().undoStack().setIndex(0);
        COMPARE_TEXT(fixture.getSceneText(), before);

        window.dragMouse(window.projectToPixel({600, 300, 0}), window.projectToPixel({500, 260, 0}));
        QVERIFY(isNear(fixture.getNode("a").transform().origin, {-100, -40, 0}) &&
                isNear(fixture.getNode("a").worldBounds().min, {400, 200, 0}));
        window.dragMouse(window.projectToPixel({600, 400, 0}) - QPointF{0, 44}, window.projectToPixel({300, 260, 0}));
        QVERIFY(fixture.getWorldPoint("a", {100, 0, 0}).y - fixture.getWorldPoint("a").y > 50 &&
                isNear(fixture.getWorldPoint("a", {-100, -40, 0}), {500, 260, 0}));
    }
};

DIORAMA_TEST(Graphics2DTest)

} // namespace diorama

#include "Graphics2DTest.moc"
