#include "model/queries/Diagnostic.h"

#include "model/core/TranslatableString.h"

namespace diorama {

std::string Diagnostic::describe() const
{
    const std::string text = node.empty() ? message : TranslatableString::tr("node \"%1\": %2").arg(node, message);
    return severity == Severity::Warning ? TranslatableString::tr("warning: %1").arg(text) : text;
}

std::string Diagnostic::describeWithRemedy() const
{
    return remedy.empty() ? describe() : TranslatableString::tr("%1. To fix it, %2").arg(describe(), remedy);
}

} // namespace diorama
