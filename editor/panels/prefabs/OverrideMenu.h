#pragma once

#include "editor/session/Session.h"
#include "model/prefab/OverrideList.h"

class QMenu;

namespace diorama {

/// Adds Revert, and an Apply for each prefab of the chain that can take any of the overrides; nothing if there are
/// none.
void addOverrideActions(QMenu& menu, Session& session, const std::vector<OverrideItem>& items);

} // namespace diorama
