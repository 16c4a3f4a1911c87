#include "editor/render/Shaders.h"

#include <QFile>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QFrontFace>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRasterMode>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace diorama {

namespace {

using States = std::vector<Render::QRenderState*>;

QByteArray readShaderSource(const QString& name)
{
    QFile file{":/shaders/" + name};
    file.open(QFile::ReadOnly);
    QByteArray source;
    for (const QByteArray& line : file.readAll().split('\n'))
        source += line.startsWith("#include") ? readShaderSource(line.split('"').at(1)) : line + '\n';
    return source;
}

/// Every pass sets the cull and depth states, since Qt3D defaults to culling and the Less depth function.
States createBaseStates(bool culled, bool mirrored, bool depthTested = true)
{
    auto* depth = new Render::QDepthTest;
    depth->setDepthFunction(depthTested ? Render::QDepthTest::LessOrEqual : Render::QDepthTest::Always);
    auto* cull = new Render::QCullFace;
    cull->setMode(culled ? Render::QCullFace::Back : Render::QCullFace::NoCulling);
    auto* front = new Render::QFrontFace;
    front->setDirection(mirrored ? Render::QFrontFace::ClockWise : Render::QFrontFace::CounterClockWise);
    return {depth, cull, front};
}

/// The target's alpha is 0 at selected pixels, so blending either preserves or clears it.
States addBlendStates(States states, bool selected)
{
    using Arguments = Render::QBlendEquationArguments;
    auto* arguments = new Arguments;
    arguments->setSourceRgb(Arguments::SourceAlpha);
    arguments->setDestinationRgb(Arguments::OneMinusSourceAlpha);
    arguments->setSourceAlpha(Arguments::Zero);
    arguments->setDestinationAlpha(selected ? Arguments::Zero : Arguments::One);
    states.insert(states.end(), {arguments, new Render::QBlendEquation, new Render::QNoDepthMask});
    return states;
}

States addDepthOffsetState(States states, float factor, float steps)
{
    auto* offset = new Render::QPolygonOffset;
    offset->setScaleFactor(factor);
    offset->setDepthSteps(steps);
    states.push_back(offset);
    return states;
}

QByteArray getShaderFeatures(const Batch& batch)
{
    const Material& material = batch.material();
    const Vertices& vertices = batch.geometry()->vertices();
    QByteArray defines;
    const auto define = [&](const char* name, bool isEnabled) {
        if (isEnabled) defines += "#define " + QByteArray{name} + '\n';
    };
    constexpr std::array maps{"BASE_COLOR_MAP", "METALLIC_ROUGHNESS_MAP", "NORMAL_MAP", "OCCLUSION_MAP",
                              "EMISSIVE_MAP"};
    for (std::size_t map = 0; map < maps.size(); ++map)
        define(maps[map], usesMap(batch, static_cast<Material::Map>(map)));

    define("TANGENTS", usesMap(batch, Material::NormalMap) && !vertices.tangents.empty());
    define("NORMALS", !vertices.normals.empty());
    define("VERTEX_COLORS", !vertices.colors.empty());
    define("MASKED", material.alphaMode == AlphaMode::Mask);
    define("BLENDED", batch.isBlended());
    define("UNLIT", material.unlit || (vertices.topology != Topology::Triangles && vertices.normals.empty()));
    return defines;
}

} // namespace

bool usesMap(const Batch& batch, Material::Map map)
{
    const Texture& texture = batch.material().maps[map];
    return texture.image && texture.texCoord < batch.geometry()->vertices().texCoords.size();
}

Shaders::Shaders(Core::QNode* parent) : m_parent{parent}, m_rasterMode{new Render::QRasterMode{parent}}
{
    for (int pass = 0; Render::QFilterKey*& key : m_keys) {
        key = new Render::QFilterKey{parent};
        key->setName("pass");
        key->setValue(pass++);
    }
}

Render::QShaderProgram* Shaders::getOrCreateProgram(const QString& name, const QByteArray& defines)
{
    Render::QShaderProgram*& program = m_programs[name.toUtf8() + defines];
    if (program) return program;
    const QByteArray preamble = "#version 330 core\n" + defines + readShaderSource("common.glsl");
    program = new Render::QShaderProgram{m_parent};
    program->setVertexShaderCode(preamble + readShaderSource(name + ".vert"));
    program->setFragmentShaderCode(preamble + readShaderSource(name + ".frag"));
    m_programsChanged = true;
    return program;
}

Render::QRenderPass* Shaders::createPass(Pass pass, Render::QShaderProgram* shader, const States& states) const
{
    auto* renderPass = new Render::QRenderPass;
    renderPass->addFilterKey(getKey(pass));
    renderPass->setShaderProgram(shader);
    for (Render::QRenderState* state : states)
        renderPass->addRenderState(state);
    return renderPass;
}

Render::QEffect* Shaders::createEffect(const std::vector<Render::QRenderPass*>& passes) const
{
    auto* technique = new Render::QTechnique;
    Render::QGraphicsApiFilter& api = *technique->graphicsApiFilter();
    api.setApi(Render::QGraphicsApiFilter::OpenGL);
    api.setProfile(Render::QGraphicsApiFilter::CoreProfile);
    api.setMajorVersion(3);
    api.setMinorVersion(3);
    for (Render::QRenderPass* pass : passes)
        technique->addRenderPass(pass);
    auto* effect = new Render::QEffect;
    effect->addTechnique(technique);
    effect->setParent(m_parent);
    return effect;
}

Render::QEffect* Shaders::getMeshEffect(const Batch& batch)
{
    const QByteArray defines = getShaderFeatures(batch);
    const BatchKey& key = batch.key();
    const bool culled = !batch.material().doubleSided;
    Render::QEffect*& effect = m_effects[defines + (culled ? 'c' : '-') + (key.mirrored ? 'm' : '-') +
                                         (key.selectedTranslucent ? 's' : '-') + (key.castsShadows ? 'h' : '-')];
    if (effect) return effect;

    States states = createBaseStates(culled, key.mirrored);
    states.push_back(m_rasterMode);
    std::vector passes{createPass(Pass::Color, getOrCreateProgram("mesh", defines + m_frameDefines),
                                  batch.isBlended() ? addBlendStates(states, key.selectedTranslucent) : states)};
    m_meshPasses.emplace_back(passes.front(), defines);
    if (!batch.isBlended()) {
        const QByteArray maskDefines = batch.material().alphaMode == AlphaMode::Mask ? defines : QByteArray{};
        Render::QShaderProgram* program = getOrCreateProgram("mesh", maskDefines + "#define DEPTH_ONLY\n");
        passes.push_back(createPass(Pass::Depth, program, createBaseStates(culled, key.mirrored)));
        // Back faces do not block a local light, so that it shines out of the mesh of its own lamp.
        for (const Pass pass : {Pass::SunShadow, Pass::LightShadow})
            if (key.castsShadows)
                passes.push_back(createPass(
                    pass, program,
                    addDepthOffsetState(createBaseStates(culled && pass == Pass::LightShadow, key.mirrored), 1.5F, 2)));
    }
    return effect = createEffect(passes);
}

Render::QEffect* Shaders::getEffect2D(std::size_t clipCount, bool depthTested)
{
    const QByteArray defines = "#define CLIPS " + QByteArray::number(qulonglong{clipCount}) + '\n';
    Render::QEffect*& effect = m_effects[defines + (depthTested ? 'd' : '-')];
    // The depth offset keeps a 2D drawable visible on a coplanar surface.
    if (!effect)
        effect = createEffect({createPass(
            Pass::Color, getOrCreateProgram("graphics2d", defines),
            addDepthOffsetState(addBlendStates(createBaseStates(false, false, depthTested), false), -1, -4))});
    return effect;
}

Render::QEffect* Shaders::createSkyEffect()
{
    return createEffect({createPass(Pass::Color, getOrCreateProgram("sky", {}), createBaseStates(false, false))});
}

Render::QEffect* Shaders::createGridEffect()
{
    // The depth offset lets coplanar geometry occlude the grid.
    return createEffect(
        {createPass(Pass::Color, getOrCreateProgram("grid", {}),
                    addDepthOffsetState(addBlendStates(createBaseStates(false, false), false), 1, 16))});
}

void Shaders::setFrameFeatures(const QByteArray& defines, bool wireframe)
{
    m_rasterMode->setRasterMode(wireframe ? Render::QRasterMode::Lines : Render::QRasterMode::Fill);
    if (std::exchange(m_frameDefines, defines) == defines) return;
    for (const auto& [pass, materialDefines] : m_meshPasses)
        pass->setShaderProgram(getOrCreateProgram("mesh", materialDefines + defines));
}

} // namespace diorama
