#include "model/scene/SceneChangeSet.h"

namespace diorama {

void SceneChangeSet::append(SceneChangeSet other)
{
    for (const auto list : {&SceneChangeSet::added, &SceneChangeSet::subtrees, &SceneChangeSet::transformed,
                            &SceneChangeSet::nodes, &SceneChangeSet::destroyed})
        (this->*list).insert((this->*list).end(), (other.*list).begin(), (other.*list).end());
    std::ranges::move(other.discarded, std::back_inserter(discarded));
    structure = structure || other.structure;
    values = values || other.values;
    renamed = renamed || other.renamed;
    assets = assets || other.assets;
}

} // namespace diorama
