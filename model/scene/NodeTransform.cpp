#include "model/math/Rotation.h"
#include "model/scene/ChildIndex.h"
#include "model/scene/Node.h"
#include "model/scene/ParallelTraversal.h"
#include "model/scene/Scene.h"
#include "model/scene/Traversal.h"

namespace diorama {
namespace {

template <class Matrix> Matrix extractTranslation(const Matrix& matrix)
{
    Matrix result{1};
    result[3] = matrix[3];
    return result;
}

/// A rotation with Z along `forward` and Y as close as possible to `up`.
glm::dmat3 createLookBasis(const glm::dvec3& forward, const glm::dvec3& up)
{
    const glm::dvec3 z = glm::normalize(forward);
    const glm::dvec3 x = glm::normalize(glm::cross(up, z));
    return {x, glm::cross(z, x), z};
}

template <class Vector> Vector roundDegrees(const Vector& radians)
{
    Vector result{};
    for (int i = 0; i < Vector::length(); ++i)
        result[i] = roundNoise(glm::degrees(double{radians[i]}), 2e-5);
    return result;
}

} // namespace

Node& Node::setTransform(const Transform& transform)
{
    m_transform = transform;
    invalidate(LocalStale | WorldStale);
    return *this;
}

template <class T> Node& Node::setPart(T Transform::* part, const T& value)
{
    m_transform.*part = value;
    return setTransform(m_transform);
}

Node& Node::setPosition(const glm::vec3& position) { return setPart(&Transform::position, position); }

Node& Node::setScale(const glm::vec3& scale) { return setPart(&Transform::scale, scale); }

Node& Node::setOrigin(const glm::vec3& origin) { return setPart(&Transform::origin, origin); }

Node& Node::setAngles(const glm::vec3& angles) { return setPart(&Transform::rotationDegrees, roundDegrees(angles)); }

Node& Node::setRotation(const glm::quat& rotation)
{
    const glm::dmat3 matrix = glm::mat3_cast(glm::normalize(glm::dquat{rotation}));
    return setPart(&Transform::rotationDegrees, computeNearestAngles(matrix, m_transform.rotationDegrees));
}

Node& Node::setIntrinsicAngles(const glm::vec3& angles)
{
    const glm::vec3 degrees = roundDegrees(angles);
    const glm::dmat3 matrix = createRotationMatrix({degrees.x, 0, 0}) * createRotationMatrix({0, degrees.y, degrees.z});
    return setPart(&Transform::rotationDegrees, computeNearestAngles(matrix, m_transform.rotationDegrees));
}

Node& Node::setAxisAngle(const glm::vec3& axis, float angle)
{
    return axis == glm::vec3{0} ? *this : setRotation(glm::angleAxis(angle, glm::normalize(axis)));
}

Node& Node::setSkew(const glm::vec4& angles)
{
    const glm::vec4 degrees = roundDegrees(angles);
    return isValidSkew(degrees) ? setPart(&Transform::skewDegrees, degrees) : *this;
}

Node& Node::setMatrix(const glm::mat4& local) { return setTransform(m_transform.withMatrix(local)); }

Node& Node::setInherit(Inherit inherit)
{
    m_inherit = inherit;
    invalidate(WorldStale);
    return *this;
}

Node& Node::setUp(const glm::vec3& up)
{
    m_up = up;
    return *this;
}

Node& Node::lookAt(const glm::vec3& target) { return setTransform(computeLookAtTransform(target)); }

Transform Node::computeLookAtTransform(const glm::vec3& target) const
{
    const glm::dmat4 space = computeParentSpace(m_parent);
    const glm::dvec3 toTarget = glm::dvec3{target} - glm::dvec3{space * glm::dvec4{m_transform.position, 1}};
    if (glm::length(toTarget) <= 1e-7 * glm::length(glm::dvec3{target}) || isSingular(space)) return m_transform;

    const bool backward = std::ranges::any_of(components(), [](const Component& candidate) {
        return candidate.type().role == ComponentRole::Camera || candidate.type().role == ComponentRole::Light;
    });
    const glm::dvec3 forward = glm::normalize(backward ? -toTarget : toTarget);
    glm::dvec3 up{m_up};
    if (glm::length(glm::cross(up, forward)) <= 1e-7 * glm::length(up))
        up = glm::cross(forward, std::abs(forward.x) < 0.9 ? glm::dvec3{1, 0, 0} : glm::dvec3{0, 1, 0});

    const glm::dmat3 toLocal = glm::inverse(glm::dmat3{space});
    const glm::dmat3 skew = createSkewMatrix(m_transform.skewDegrees);
    const glm::dvec3 signs{getSigns(m_transform.scale)};
    const glm::dmat3 rotation = createLookBasis(toLocal * forward, toLocal * up) *
                                glm::transpose(createLookBasis(skew[2] * signs.z, skew[1] * signs.y));
    Transform result = m_transform;
    result.rotationDegrees = computeNearestAngles(rotation, m_transform.rotationDegrees);
    return result;
}

Node& Node::setTransformAutoUpdate(bool on)
{
    setFrozen(!on, on ? std::nullopt : std::optional{glm::mat4x3{worldTransform()}});
    return *this;
}

std::optional<glm::mat4x3> Node::frozenWorld() const
{
    return m_frozenWorld ? std::optional{*m_frozenWorld} : std::nullopt;
}

void Node::setFrozen(bool frozen, const std::optional<glm::mat4x3>& world)
{
    m_frozen = frozen;
    m_frozenWorld = world ? std::make_unique<glm::mat4x3>(*world) : nullptr;
    invalidate(WorldStale);
}

inline glm::mat4 Node::composeWorldMatrix(const glm::mat4& parentWorld, const glm::mat4x3& local) const
{
    if (m_frozen && m_frozenWorld) [[unlikely]]
        return glm::mat4{*m_frozenWorld};
    if (m_inherit == Inherit::Position) [[unlikely]]
        return extractTranslation(parentWorld) * glm::mat4{local};
    const auto transformVector = [&](const glm::vec3& v) {
        return parentWorld[0] * v.x + parentWorld[1] * v.y + parentWorld[2] * v.z;
    };
    return {transformVector(local[0]), transformVector(local[1]), transformVector(local[2]),
            transformVector(local[3]) + parentWorld[3]};
}

glm::mat4 Node::worldTransform() const
{
    const Node* highestStale = nullptr;
    for (const Node* node = this; node; node = node->m_parent)
        if (node->m_stale & WorldStale) highestStale = node;
    if (!highestStale) return m_world;
    const auto recompute = [highestStale](const auto& self, const Node& node) -> glm::mat4 {
        glm::mat4 parentWorld{1};
        if (node.m_parent) parentWorld = &node == highestStale ? node.m_parent->m_world : self(self, *node.m_parent);
        return node.composeWorldMatrix(
            parentWorld, node.m_stale & LocalStale ? glm::mat4x3{glm::mat4{node.m_transform.matrix()}} : node.m_local);
    };
    return recompute(recompute, *this);
}

glm::dmat4 Node::exactWorldTransform(WorldMatrixCache* cache) const
{
    if (m_frozen && m_frozenWorld) return glm::mat4{*m_frozenWorld};
    if (cache)
        if (const auto found = cache->find(this); found != cache->end()) return found->second;
    const glm::dmat4 world = computeParentSpace(m_parent, cache) * m_transform.matrix();
    if (cache) cache->emplace(this, world);
    return world;
}

glm::dmat4 Node::computeParentSpace(const Node* parent, WorldMatrixCache* cache) const
{
    if (!parent) return glm::dmat4{1};
    const glm::dmat4 world = parent->exactWorldTransform(cache);
    return m_inherit == Inherit::Position ? extractTranslation(world) : world;
}

glm::quat Node::worldRotation() const
{
    glm::dmat3 linear{glm::mat3{worldTransform()}};
    if (glm::determinant(linear) < 0) linear[0] = -linear[0];
    const SingularValues parts = computeSingularValues(linear);
    return glm::quat{glm::quat_cast(parts.u * glm::transpose(parts.v))};
}

glm::vec3 Node::worldScale() const
{
    const glm::mat3 m{worldTransform()};
    return {glm::length(m[0]) * (glm::determinant(m) < 0 ? -1.0F : 1.0F), glm::length(m[1]), glm::length(m[2])};
}

bool Node::isAxisAligned() const
{
    const glm::mat3 m{worldTransform()};
    return std::ranges::all_of(std::array{m[0], m[1], m[2]}, [](const glm::vec3& axis) {
        const glm::vec3 size = glm::abs(axis);
        return size.x + size.y + size.z <= std::max({size.x, size.y, size.z}) * 1.000001F;
    });
}

void Node::invalidate(unsigned dirtyFlags)
{
    if (dirtyFlags != BoundsStale) markChanged(dirtyFlags & LocalBoundsStale ? PropertiesChanged : TransformChanged);
    for (Node* node = this; node; node = node->m_parent) {
        const bool wasStale = node->m_stale != 0;
        node->m_stale |= static_cast<std::uint8_t>(std::exchange(dirtyFlags, BoundsStale));
        if (wasStale) return;
        if (node->m_parent && node->m_parent->m_childIndex) node->m_parent->m_childIndex->markStale(*node);
    }
}

std::size_t Node::updateTransformHierarchy() const
{
    const Node* root = findAncestor(this, [](const Node& node) { return !node.m_parent; });
    return root->m_stale
               ? root->updateSubtree(glm::mat4{1}, false, SubtreeSizeEstimate{m_scene ? m_scene->nodeCount() : 0})
               : 0;
}

const BoundingBox& Node::worldBounds() const
{
    updateTransformHierarchy();
    return m_bounds;
}

std::size_t Node::updateSubtree(const glm::mat4& parentWorld, bool parentMoved, SubtreeSizeEstimate size) const
{
    // Components compute their bounds from assets, which is not thread-safe.
    const bool onlyMatrices = (m_stale & BoundsStale) == 0;
    const bool moved = parentMoved || (m_stale & WorldStale);
    if (m_stale & LocalStale) m_local = glm::mat4{m_transform.matrix()};
    if (m_stale & LocalBoundsStale) {
        m_localBounds = {};
        m_overlay = std::ranges::any_of(components(), &Component::isOverlay);
        for (const Component& component : components())
            m_localBounds.add(component.localBounds());
    }
    m_stale = 0;
    if (moved) m_world = composeWorldMatrix(parentWorld, m_local);
    if (m_frozen && !m_frozenWorld) m_frozenWorld = std::make_unique<glm::mat4x3>(m_world);
    m_bounds = m_localBounds.transformed(m_world);

    std::size_t visited = 1;
    if (m_childIndex && !moved) {
        m_childIndex->forEachStale([&](const Node& node) {
            visited += node.updateSubtree(m_world, false, size.estimatePerChild(*this));
            m_childIndex->update(node);
        });
    } else if (moved && onlyMatrices && size.shouldParallelize(*this)) {
        visited += updateChildrenInParallel();
    } else if (!m_children.empty()) {
        forEachChild([&, childSize = size.estimatePerChild(*this)](const Node& node) {
            if (moved || node.m_stale) visited += node.updateSubtree(m_world, moved, childSize);
            if (m_childIndex)
                m_childIndex->update(node);
            else
                m_bounds.add(node.boundsInParent());
        });
    }
    if (m_childIndex)
        m_bounds.add(m_childIndex->refitBounds());
    else if (m_children.size() >= ChildIndex::minChildCount)
        m_childIndex = std::make_unique<ChildIndex>(*this);
    return visited;
}

std::size_t Node::updateChildrenInParallel() const
{
    if (m_childIndex) m_childIndex->markAllChanged();
    std::size_t visited = 0;
    for (const std::size_t count :
         visitChildrenInParallel<std::size_t>(*this, [this](std::size_t& count, const Node& node) {
             count += node.updateSubtree(m_world, true, {});
             if (m_childIndex) m_childIndex->update(node);
         }))
        visited += count;
    if (!m_childIndex) forEachChild([this](const Node& node) { m_bounds.add(node.boundsInParent()); });
    return visited;
}

} // namespace diorama
