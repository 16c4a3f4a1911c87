#include "editor/tools/Tool.h"

#include <QLocale>

namespace diorama {

Hit ToolContext::castViewRay(const Ray& viewRay, const NodeFilter& filter) const
{
    const RenderContext context = view.context();
    return session.findViewedCanvas() ? castRay(viewRoot(), viewRay, filter)
                                      : castRay(scene(), viewRay, filter, &context);
}

QString Tool::hint(const ToolContext& context) const
{
    if (context.session.findViewedCanvas())
        return tr("Click: select  ·  Drag: box  ·  Middle or right: pan  ·  Wheel: zoom  ·  2: back to 3D");
    return tr("Click: select  ·  Drag: box  ·  Shift: add  ·  Ctrl: toggle  ·  Middle or Alt+drag: orbit, with Shift: "
              "pan  ·  Right: fly, or menu");
}

QString formatRounded(double number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(std::round(number * 1000) / 1000 + 0.0, 'g', 10);
}

} // namespace diorama
