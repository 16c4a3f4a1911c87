#include "model/assets/AssetSource.h"

#include "model/assets/BuiltinMeshes.h"

namespace diorama {

Result<AssetPtr> AssetSource::loadAsset(const AssetTypeId& type, const AssetRef& ref)
{
    if (&type != &meshAssets) return Error{TranslatableString::tr("there is no built-in asset \"%1\"").arg(ref.str())};
    for (const BuiltinMesh& builtin : builtinMeshes())
        if (builtin.ref == ref) return builtin.mesh;
    return Error{TranslatableString::tr("there is no built-in mesh \"%1\"").arg(ref.str())};
}

const std::shared_ptr<AssetSource>& AssetSource::builtins()
{
    static const auto source = std::make_shared<AssetSource>();
    return source;
}

} // namespace diorama
