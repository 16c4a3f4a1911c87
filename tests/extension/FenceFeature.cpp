#include "tests/extension/FenceFeature.h"

#include "editor/commands/CommandDescriptor.h"
#include "editor/commands/NodeTemplate.h"
#include "editor/operations/PropertyOperations.h"
#include "editor/tools/Snapping.h"
#include "editor/tools/ToolDescriptor.h"
#include "model/scene/ModelRegistry.h"
#include "model/values/StructValues.h"
#include "serialization/level/AssetRegistry.h"

#include <format>
#include <thread>

namespace diorama {
namespace {

MeshPtr generatePost(const glm::vec3& base, float height, float thickness)
{
    ++FenceComponent::generatedRegionCount;
    std::this_thread::sleep_for(std::chrono::milliseconds{FenceComponent::regionDelayMs});
    if (height == 0) throw Error{std::string{"a post's height must not be 0"}};
    Primitive box = AssetSource::builtins()->load(meshAssets, AssetRef{"builtin:cube"}).value()->primitives.front();
    Vertices vertices = box.geometry->vertices();
    for (glm::vec3& position : vertices.positions)
        position = base + (position + glm::vec3{0, 0.5F, 0}) * glm::vec3{thickness, height, thickness};
    box.geometry = std::make_shared<Geometry>(std::move(vertices));
    return std::make_shared<Mesh>("Post", std::vector{box});
}

Result<EditBatch> createAddPostEdits(const CommandContext& context)
{
    return updateProperty(context.scene(), context.nodes(), "fence.posts", [&](Value posts) {
        posts.getIf<ValueList>()->emplace_back(
            ValueMap{{"position", context.arguments["position"]}, {"height", context.arguments["height"]}});
        return posts;
    });
}

const Property& getPostHeightSetting()
{
    static const Property setting =
        describeToolSetting("postHeight", TranslatableString::tr("Height"), TranslatableString::tr("Of a new post"),
                            {ValueKind::Float, 0.1, 10}, 3.0F);
    return setting;
}

class AddPostGesture final : public Gesture {
public:
    void move(const ToolContext& /*context*/) override {}
    void finish(const ToolContext& context) override
    {
        const ValueMap arguments{{"nodes", ValueList(1, context.session.activeNode()->id())},
                                 {"position", glm::vec3{glm::round(findSnapTarget(context).point)}},
                                 {"height", getPostHeightSetting().get(context.settings())}};
        CommandHost host;
        context.session.report(executeCommand(*findCommand("add-post").value(), arguments, context.document(), host));
    }
};

class FenceTool final : public Tool {
public:
    std::unique_ptr<Gesture> press(const ToolContext& context) override
    {
        const Node* node = context.session.activeNode();
        return node && node->component<FenceComponent>() ? std::make_unique<AddPostGesture>() : nullptr;
    }
};

} // namespace

const ComponentType& FenceComponent::staticType()
{
    static const ComponentType type = [] {
        const ValueType post = ValueType::createStruct(
            {{"position", {ValueKind::Vec3}, glm::vec3{0}}, {"height", {ValueKind::Float, 0}, 1.0F}});
        std::vector<Property> properties{
            describeInput("posts", TranslatableString::tr("Posts"), ValueType::createList(post),
                          &FenceComponent::m_posts),
            describeInput("ground", TranslatableString::tr("Ground"), {ValueKind::Reference},
                          &FenceComponent::m_ground),
            describeInput("style", TranslatableString::tr("Style"), {ValueKind::Asset}, &FenceComponent::m_style)};
        properties.append_range(materialAssetProperties());
        return defineBuiltin("fence", TranslatableString::tr("Fence"), std::move(properties), {.icon = "path"});
    }();
    return type;
}

std::vector<const Node*> FenceComponent::listInputNodes() const
{
    const Node* ground = owner() && owner()->scene() ? owner()->scene()->find(m_ground.id) : nullptr;
    return ground ? std::vector{ground} : std::vector<const Node*>{};
}

std::vector<Generator::Region> FenceComponent::listRegions() const
{
    const std::vector<const Node*> ground = listInputNodes();
    const glm::vec3 offset{0, ground.empty() ? 0 : ground.front()->exactWorldTransform()[3].y, 0};
    const auto style = assets().load(fenceStyleAssets, m_style);
    const float thickness = style ? *style.value() : 1;
    std::vector<Region> regions;
    for (const Value& post : m_posts) {
        const glm::vec3 base = findMember(post, "position")->as<glm::vec3>() + offset;
        const float height = findMember(post, "height")->as<float>();
        regions.push_back({std::format("{} {} {} {} {}", base.x, base.y, base.z, height, thickness),
                           [=] { return generatePost(base, height, thickness); }});
    }
    return regions;
}

void registerFenceModel() { getModelRegistry().addComponents<FenceComponent>(); }

void registerFenceSerialization()
{
    AssetRegistry::getInstance().addCodec(
        {.type = &fenceStyleAssets,
         .writeToLevel = [](LevelAssetWriter&, JsonWriter& out,
                            const AssetPtr& asset) { out.number(*static_cast<const float*>(asset.get())); },
         .readFromLevel = [](const LevelAssetReader&, Json value) { return std::make_shared<float>(value.floatOr(1)); },
         .fileSuffixes = {".style.txt"},
         .decodeFile =
             [](const std::string& bytes, const Path&) {
                 return std::make_shared<float>(
                     ValueType{ValueKind::Float}.accept(parseValue(bytes).value())->as<float>());
             }});
}

void registerFenceEditor()
{
    registerCommand(
        {.name = "add-post",
         .summary = TranslatableString::tr("Add a post to a fence"),
         .arguments = {createNodesArgument(),
                       allowArgument("position", {ValueKind::Vec3}, glm::vec3{0}, TranslatableString::tr("Position")),
                       allowArgument("height", {ValueKind::Float, 0, 10}, 1.0F, TranslatableString::tr("Height"))},
         .createEdits = createAddPostEdits,
         .menuEntries = {{.action = {"addPost", "Add a Post…"}, .section = "arrange/generate", .opensDialog = true}}});
    registerTool({{"toolFence", "Fence", "K", "path"},
                  90,
                  []() -> std::unique_ptr<Tool> { return std::make_unique<FenceTool>(); },
                  {getPostHeightSetting()}});
    registerNodeTemplate({{"createFence", "Fence"}, "create/geometry", addDefaultComponent<FenceComponent>});
}

} // namespace diorama
