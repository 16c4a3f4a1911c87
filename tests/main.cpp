// Usage: diorama_tests CLASS [Qt Test's options and function names]

#include "editor/features/EditorFeatures.h"
#include "editor/render/Renderer.h"
#include "tests/support/Test.h"
#include "tests/support/Window.h"

#include <QApplication>
#include <QTemporaryDir>
#include <iostream>

int main(int argc, char** argv)
{
    using namespace diorama;
    const auto test = getTestClasses().find(argc > 1 ? argv[1] : "");
    if (test == getTestClasses().end()) {
        for (const auto& [name, factory] : getTestClasses())
            std::cerr << name << '\n';
        return 2;
    }
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    registerEditorFeatures();
    Renderer::prepare();
    int applicationArgc = 1;
    const QApplication application{applicationArgc, argv};
    QApplication::setOrganizationName("Diorama");
    const int status = QTest::qExec(test->second().get(), argc - 1, argv + 1);
    getRendererStorage().reset();
    return status;
}
