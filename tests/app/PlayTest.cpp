#include "app/window/PlayerWindow.h"
#include "editor/viewport/Player.h"
#include "tests/support/Programs.h"
#include "tests/support/Window.h"
#include <SDL2/SDL_gamecontroller.h>
#include <SDL2/SDL_joystick.h>

namespace diorama {

class PlayTest : public QObject {
    Q_OBJECT

    static constexpr const char* controllerScene =
        "{'id':'me','components':[{'type':'controller','speed':60},{'type':'camera'}]},"
        "{'id':'wall','position':[0,0,-5],'components':[{'type':'mesh','color':[0,0,0],'emissive':[1,0,0]}]}";

    static glm::vec3 getControllerPosition(Player& player) { return player.scene().find("me")->worldTransform()[3]; }
    static bool isCenterPixelRed(QWidget& player)
    {
        const QImage image = player.grab().toImage();
        const QColor color = image.pixelColor(image.rect().center());
        return color.red() > 150 && color.green() < 90;
    }

private slots:
    void playCopyWithoutModifyingDocument()
    {
        Window window{controllerScene};
        window.fixture.setProperty("wall", "name", "'Wall'");
        window.selectNodes({"wall"});
        const std::string before = window.fixture.getSceneText();
        window.pressKey(Qt::Key_F7);
        Player& player = *window.player();
        QVERIFY(player.isPaused() && isCenterPixelRed(player));

        QTest::keyPress(window.windowHandle(), Qt::Key_D);
        window.pressKey(Qt::Key_F7);
        window.pressKey(Qt::Key_F7);
        COMPARE_NEAR(getControllerPosition(player), (glm::vec3{2, 0, 0}));
        QVERIFY(!isCenterPixelRed(player));
        window.pressKey(Qt::Key_F6);
        QTRY_VERIFY(getControllerPosition(player).x > 3);
        QTest::keyRelease(window.windowHandle(), Qt::Key_D);
        window.pressKey(Qt::Key_Delete);
        window.triggerAction("save");
        VERIFY_CONTAINS(DocumentFixture::readText("level.scene.json"), R"({"id":"me","components")");
        VERIFY_CONTAINS(DocumentFixture::readText("level.scene.json"), R"("name":"Wall")");

        window.pressKey(Qt::Key_Escape);
        QTRY_VERIFY(!window.player());
        COMPARE_TEXT(window.fixture.getSceneText(), before);
        COMPARE_TEXT(window.fixture.getSelectedIds(), "wall");
        QCOMPARE(window.fixture.undoIndex(), 1);
        window.fixture.document().undoStack().undo();
        QVERIFY(window.fixture.getSceneText() != before);
    }

    void restartPlayerOnFileChange()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeNodes("a.scene.json", controllerScene);
        QCOMPARE(runDiorama({"export", "a.scene.json", "-o", "a.level"}).status, 0);
        PlayerWindow sceneWindow{getRenderer(), std::filesystem::absolute("a.scene.json")};
        PlayerWindow levelWindow{getRenderer(), std::filesystem::absolute("a.level")};
        sceneWindow.show();
        levelWindow.show();
        QVERIFY(isCenterPixelRed(sceneWindow.player()) && isCenterPixelRed(levelWindow.player()));
        DocumentFixture::writeNodes("a.scene.json", createCubeJson("other"));
        QTRY_VERIFY(sceneWindow.player().scene().find("other"));
        QVERIFY(!levelWindow.player().scene().find("other"));
        QCOMPARE(runDiorama({"export", "a.scene.json", "-o", "a.level"}).status, 0);
        QTRY_VERIFY(levelWindow.player().scene().find("other"));
    }

    void hotplugGamepadDuringPlay()
    {
        Window window{controllerScene};
        window.triggerAction("step");
        Player& player = *window.player();
        for (const int round : {1, 2}) {
            const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                        SDL_CONTROLLER_BUTTON_MAX, 0);
            QVERIFY(index >= 0);
            player.step();
            SDL_Joystick* joystick = SDL_JoystickOpen(index);
            SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
            player.step();
            COMPARE_NEAR(getControllerPosition(player), (glm::vec3{0, 0, -round}));
            SDL_JoystickClose(joystick);
            SDL_JoystickDetachVirtual(index);
            player.step();
            player.step();
            COMPARE_NEAR(getControllerPosition(player), (glm::vec3{0, 0, -round}));
        }
    }
};

DIORAMA_TEST(PlayTest)

} // namespace diorama

#include "PlayTest.moc"
