#include "editor/features/graphics2d/DrawBatchBuilder2D.h"

#include "model/features/graphics2d/BillboardComponent.h"
#include "model/scene/Traversal.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace diorama {

namespace {

/// Maps the unit square to the world region outside which the coverage of `mask` is 0.
glm::mat4 getRegion(const MaskComponent& mask)
{
    const Node* target = mask.target();
    const glm::mat4 space = (target ? target : mask.owner())->worldTransform();
    glm::vec4 area = mask.rectangle;
    if (target) {
        BoundingBox box;
        const glm::mat4 toLocal{computeRegularizedInverse(space)};
        walk(*target, [&](const Node& node) {
            for (const Component& component : node.components())
                box.add(component.localBounds().transformed(toLocal * node.cachedWorldTransform()));
        });
        area = box.empty() ? glm::vec4{0} : glm::vec4{glm::vec2{box.min}, glm::vec2{box.size()}};
    }
    return glm::scale(glm::translate(space, {area.x, area.y, 0}), {area.z, area.w, 1});
}

/// The cache key of a mask's coverage, relative to a region.
struct MaskSignature {
    glm::mat4 toRegion;
    std::string bytes{};
    std::vector<std::shared_ptr<const void>> sources{};

    template <class T> void append(const T& value)
    {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }

    void add(const Node& node, std::shared_ptr<const void> source)
    {
        const glm::mat4 relative = toRegion * node.cachedWorldTransform();
        for (const int column : {0, 1, 3})
            append(glm::round(glm::vec2{relative[column]} * (column == 3 ? 1e4F : 1e6F)) + 0.0F);
        append(reinterpret_cast<std::uintptr_t>(source.get()));
        sources.push_back(std::move(source));
    }

    void add(const MaskComponent& mask)
    {
        const Result<ImagePtr> image = mask.assets().loadOptionalImage(mask.texture);
        add(*mask.owner(), image ? image.value() : nullptr);
        append(mask.kind);
        append(mask.rectangle);
        const Node* target = mask.target();
        if (!target) return;
        walk(*target, [&](const Node& node) {
            if (&node != target && !node.isActiveAndVisible()) return false;
            for (const Component& component : node.components()) {
                if (const FlatComponent* drawable2D = component.enabled() ? FlatComponent::of(component) : nullptr)
                    add(node, drawable2D->mesh());
                if (const auto* inner = component.enabled() ? component.as<MaskComponent>() : nullptr) add(*inner);
            }
            return true;
        });
    }
};

void appendMeshToBatch(DrawBatch2D& batch, const Mesh2D& mesh, const glm::mat4& world)
{
    for (const Vertex2D& vertex : mesh.vertices)
        batch.vertices.push_back(
            {world[0] * vertex.position.x + world[1] * vertex.position.y + world[3], vertex.uv, vertex.color});
}

} // namespace

DrawBatch2D::Clip DrawBatchBuilder2D::bakeMasks(std::span<const MaskComponent* const> masks)
{
    const glm::mat4 region = getRegion(*masks.front());
    MaskSignature signature{computeRegularizedInverse(region)};
    for (const MaskComponent* mask : masks)
        signature.add(*mask);
    m_bakedMasks.insert(m_previousBakedMasks.extract(signature.bytes));
    BakedMask& result = m_bakedMasks[signature.bytes];
    if (result.image) return {signature.toRegion, result.image};

    constexpr int side = 384;
    std::vector<std::function<float(const glm::vec3&)>> samplers(masks.size());
    std::ranges::transform(masks, samplers.begin(), &MaskComponent::sampler);
    Image image{.size = {side, side}};
    for (int texel = 0; texel < side * side; ++texel) {
        const glm::vec2 unit = (glm::vec2{texel % side, side - 1 - texel / side} + 0.5F) / float{side};
        float alpha = 255;
        for (const auto& sampler : samplers)
            alpha *= sampler(region * glm::vec4{unit, 0, 1});
        image.alpha += static_cast<char>(std::lround(alpha));
    }
    result = {std::make_shared<Image>(std::move(image)), std::move(signature.sources)};
    return {signature.toRegion, result.image};
}

std::vector<DrawBatch2D::Clip> DrawBatchBuilder2D::createClips(std::span<const MaskComponent* const> masks)
{
    std::vector<const MaskComponent*> active{masks.begin(), masks.end()};
    std::erase_if(active,
                  [](const MaskComponent* mask) { return mask->kind == MaskComponent::Kind::Node && !mask->target(); });
    std::vector<DrawBatch2D::Clip> clips;
    for (std::span remaining{active}; !remaining.empty(); remaining = remaining.subspan(1)) {
        const MaskComponent& mask = *remaining.front();
        if (clips.size() + 1 == DrawBatch2D::maxClipCount && remaining.size() > 1) {
            clips.push_back(bakeMasks(remaining)); // the masks beyond the shader's clip limit
            break;
        }
        const Result<ImagePtr> image =
            mask.assets().loadOptionalImage(mask.kind == MaskComponent::Kind::Texture ? mask.texture : AssetRef{});
        clips.push_back(mask.target() ? bakeMasks(remaining.first(1))
                                      : DrawBatch2D::Clip{computeRegularizedInverse(getRegion(mask)),
                                                          image ? image.value() : nullptr});
    }
    return clips;
}

void DrawBatchBuilder2D::collectBatches2D(const Scene& scene, const DisplayState& state, RenderViewSettings& settings)
{
    const View& view = settings.view;
    const Node* canvas = settings.canvas;
    m_previousBakedMasks = std::exchange(m_bakedMasks, {});
    const RenderContext context = view.context();
    const glm::mat4 worldToClip{view.projection * view.view};
    const NodeFilter isDrawn = [&](const Node& node) { return state.isDrawn(node); };

    // World-space items are drawn back to front, sorted per billboard and per canvas.
    struct Item {
        float depth;
        Drawable drawable;
        std::size_t masks; ///< an index into `chains`
    };
    std::vector<Item> items;
    std::vector<std::vector<const MaskComponent*>> chains{{}};
    const auto getDepth = [&](const Node& node) { return (context.view * node.cachedWorldTransform()[3]).z; };
    for (const Component* billboard :
         canvas ? std::span<const Component* const>{} : scene.allComponents(BillboardComponent::staticType())) {
        if (billboard->enabled() && !findAncestor(billboard->owner(), std::not_fn(isDrawn)))
            items.push_back({getDepth(*billboard->owner()), {billboard, nullptr, {}}, 0});
    }
    std::ranges::sort(items, {},
                      [](const Item& item) -> const NodeId& { return item.drawable.component->owner()->id(); });
    forEachDrawable2D(
        scene,
        [&](const Drawable& drawable) {
            if (canvas && (!drawable.canvas || drawable.canvas->owner() != canvas)) return;
            if (!canvas && !settings.drawsHud && drawable.canvas && drawable.canvas->isOverlay()) return;
            if (!std::ranges::equal(drawable.masks, chains.back()))
                chains.emplace_back(drawable.masks.begin(), drawable.masks.end());
            const bool onScreen = drawable.canvas && drawable.canvas->isOverlay();
            items.push_back({onScreen ? infinity : getDepth(drawable.canvas ? *drawable.canvas->owner() : scene.root()),
                             {drawable.component, drawable.canvas, {}},
                             chains.size() - 1});
        },
        isDrawn);
    std::ranges::stable_sort(items, {}, &Item::depth);

    std::vector<DrawBatch2D> batches;
    const Item* previous = nullptr;
    Mesh2D quad;
    for (const Item& item : items) {
        const Component& component = *item.drawable.component;
        const auto* billboard = component.as<BillboardComponent>();
        if (billboard) {
            const Result<ImagePtr> image = scene.assets().loadOptionalImage(billboard->texture);
            quad = {{}, image ? image.value() : nullptr};
            quad.addQuad({0, 0, 1, 1}, {0, 1, 1, 0}, image ? billboard->color : glm::vec4{1, 0, 1, 1});
        }
        const Mesh2D& mesh = billboard ? quad : *static_cast<const FlatComponent&>(component).mesh();
        const CanvasComponent* overlayCanvas = !canvas && item.depth == infinity ? item.drawable.canvas : nullptr;
        if (!previous || mesh.image != batches.back().image || item.masks != previous->masks ||
            (overlayCanvas && overlayCanvas != previous->drawable.canvas)) {
            const glm::mat4 toClip = overlayCanvas
                                         ? glm::ortho(0.0F, context.size.x, 0.0F, context.size.y, -1e6F, 1e6F) *
                                               overlayCanvas->worldToScreen(context.size)
                                         : worldToClip;
            batches.push_back({mesh.image, createClips(chains[item.masks]), toClip, !overlayCanvas && !canvas});
        }
        appendMeshToBatch(batches.back(), mesh,
                          billboard ? billboard->computeQuad(context) : component.owner()->cachedWorldTransform());
        previous = &item;
    }
    settings.batches2D.append_range(std::views::as_rvalue(batches));
}

} // namespace diorama
