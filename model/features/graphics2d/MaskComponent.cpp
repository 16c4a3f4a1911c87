#include "model/features/graphics2d/MaskComponent.h"

#include "model/features/graphics2d/FlatComponent.h"
#include "model/scene/Scene.h"
#include "model/scene/Traversal.h"

namespace diorama {

namespace {

using AlphaSampler = std::function<float(const glm::vec3&)>;

const Node* findTargetNode(const MaskComponent& mask)
{
    const Scene* scene = mask.kind == MaskComponent::Kind::Node ? mask.owner()->scene() : nullptr;
    const Node* found = scene ? scene->find(mask.node.id) : nullptr;
    return found && found->presentInHierarchy() ? found : nullptr;
}

float sampleAlpha(const Image* image, const glm::vec2& uv)
{
    if (!image || image->alpha.empty()) return 1;
    const glm::ivec2 texel = glm::clamp(glm::ivec2{uv * glm::vec2{image->size}}, glm::ivec2{0}, image->size - 1);
    return static_cast<float>(static_cast<unsigned char>(
               image->alpha[static_cast<std::size_t>(texel.y) * static_cast<std::size_t>(image->size.x) +
                            static_cast<std::size_t>(texel.x)])) /
           255;
}

ComponentType withMaskTraits(ComponentType type)
{
    type.hasInvariant = true;
    type.changesImage = true;
    return type;
}

ImagePtr loadAlpha(const Component& component, const AssetRef& file)
{
    const Result<ImagePtr> image = file.empty() ? ImagePtr{} : component.assets().load(alphaAssets, file);
    return image ? image.value() : nullptr;
}

/// Samples the opacity of the 2D drawables in the subtree of `root`, with the masks in that subtree applied.
AlphaSampler createCoverageSampler(const Node& root)
{
    std::vector<AlphaSampler> layers;
    std::vector<AlphaSampler> masks;
    const glm::mat4 worldToLocal{computeRegularizedInverse(root.worldTransform())};
    for (const Component& component : root.components()) {
        if (!component.enabled()) continue;
        if (const auto* mask = component.as<MaskComponent>()) masks.push_back(mask->sampler());
        const FlatComponent* drawable = FlatComponent::of(component);
        if (!drawable) continue;
        layers.emplace_back([worldToLocal, mesh = drawable->mesh(),
                             image = drawable->texture().empty()
                                         ? drawable->mesh()->image
                                         : loadAlpha(*drawable, drawable->texture())](const glm::vec3& point) {
            float transmittance = 1;
            mesh->sample(worldToLocal * glm::vec4{point, 1}, [&](const Vertex2D& vertex) {
                transmittance *= 1 - vertex.color.a * sampleAlpha(image.get(), vertex.uv);
            });
            return 1 - transmittance;
        });
    }
    for (const Node& child : root.children())
        if (child.isActiveAndVisible()) layers.push_back(createCoverageSampler(child));
    return [layers, masks](const glm::vec3& point) {
        float alpha = 0;
        for (const AlphaSampler& layer : layers)
            alpha += (1 - alpha) * layer(point);
        for (const AlphaSampler& mask : masks)
            alpha *= mask(point);
        return alpha;
    };
}

} // namespace

const ComponentType& MaskComponent::staticType()
{
    using enum ValueKind;
    using M = MaskComponent;
    using Owner = const PropertyOwner&;
    static constexpr auto getKind = [](Owner owner) { return static_cast<const M&>(owner).kind; };
    static const ComponentType type = withMaskTraits(defineBuiltin(
        "mask", TranslatableString::tr("Mask"),
        {
            describe("kind", TranslatableString::tr("Kind"),
                     {.kind = Enum,
                      .choices = {{"rectangle", TranslatableString::tr("Rectangle")},
                                  {"texture", TranslatableString::tr("Texture")},
                                  {"node", TranslatableString::tr("Node")}}},
                     &M::kind),
            describe("rectangle", TranslatableString::tr("Rectangle"), {Vec4}, &M::rectangle)
                .withStep(1)
                .withRelevance([](Owner o) { return getKind(o) != Kind::Node; }),
            describe("texture", TranslatableString::tr("Texture"), {.kind = Asset, .assetKind = AssetKind::Image},
                     &M::texture)
                .withRelevance([](Owner o) { return getKind(o) == Kind::Texture; }),
            describe("node", TranslatableString::tr("Node"), {Reference}, &M::node).withRelevance([](Owner o) {
                return getKind(o) == Kind::Node;
            }),
        }));
    return type;
}

std::vector<const MaskComponent*> MaskComponent::collectMasks(const Node& node)
{
    std::vector<const MaskComponent*> masks;
    for (const Node* ancestor = &node; ancestor; ancestor = ancestor->parent()) {
        for (const MaskComponent& mask : ancestor->getComponents<MaskComponent>())
            if (mask.enabled()) masks.insert(masks.begin(), &mask);
    }
    return masks;
}

bool MaskComponent::isCyclic() const
{
    std::vector<const MaskComponent*> visited{this};
    bool hasCycle = false;
    for (std::size_t next = 0; next < visited.size() && !hasCycle; ++next) {
        const Node* root = findTargetNode(*visited[next]);
        if (!root) continue;
        walk(*root, [&](const Node& descendant) {
            for (const MaskComponent& mask : descendant.getComponents<MaskComponent>()) {
                hasCycle = hasCycle || &mask == this;
                if (std::ranges::find(visited, &mask) == visited.end()) visited.push_back(&mask);
            }
        });
    }
    return hasCycle;
}

const Node* MaskComponent::target() const { return isCyclic() ? nullptr : findTargetNode(*this); }

void MaskComponent::collectAssets(AssetCollector& collector) const
{
    if (kind == Kind::Texture) collector.addAsset(alphaAssets, texture);
    if (!target()) return;
    walk(*target(), [&](const Node& descendant) {
        for (const Component& component : descendant.components())
            if (const FlatComponent* drawable = FlatComponent::of(component))
                collector.addAsset(alphaAssets, drawable->texture());
    });
}

Result<> MaskComponent::checkInvariant() const
{
    if (isCyclic())
        return Error{
            TranslatableString::tr("the mask of \"%1\" is inside the subtree that it clips to, which is a cycle")
                .arg(owner()->id())};
    return {};
}

Result<> MaskComponent::check() const
{
    if (Result<> invariant = checkInvariant(); !invariant) return invariant;
    return catchError(
        [this] { std::ignore = assets().loadOptionalImage(kind == Kind::Texture ? texture : AssetRef{}).value(); });
}

std::function<float(const glm::vec3&)> MaskComponent::sampler() const
{
    if (kind == Kind::Node) return target() ? createCoverageSampler(*target()) : [](const glm::vec3&) { return 1.0F; };
    return [area = rectangle, worldToLocal = glm::mat4{computeRegularizedInverse(owner()->worldTransform())},
            image = loadAlpha(*this, kind == Kind::Texture ? texture : AssetRef{})](const glm::vec3& point) {
        const glm::vec2 unit =
            (glm::vec2{worldToLocal * glm::vec4{point, 1}} - glm::vec2{area}) / glm::vec2{area.z, area.w};
        return unit == glm::clamp(unit, 0.0F, 1.0F) ? sampleAlpha(image.get(), {unit.x, 1 - unit.y}) : 0;
    };
}

bool MaskComponent::isDrawingUnmasked(const Node& node, const glm::vec3& point)
{
    return std::ranges::all_of(collectMasks(node),
                               [&](const MaskComponent* mask) { return mask->sampler()(point) > 0; });
}

} // namespace diorama
