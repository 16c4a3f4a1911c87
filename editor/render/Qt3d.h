#pragma once

#include <QMatrix4x4>
#include <QPointer>
#include <QVariant>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QParameter>
#include <glm/glm.hpp>
#include <memory>

namespace diorama {

namespace Core = Qt3DCore;
namespace Render = Qt3DRender;

/// Owns a Qt3D node that also has a parent, which may be destroyed first.
template <class T> class Owned {
public:
    explicit Owned(T* node) : m_node{node} {}
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() { delete m_node; }

    [[nodiscard]] T* get() const { return m_node; }
    T* operator->() const { return m_node; }

private:
    QPointer<T> m_node;
};

[[nodiscard]] inline QVariant toUniform(const glm::vec3& v) { return QVector3D{v.x, v.y, v.z}; }
[[nodiscard]] inline QVariant toUniform(const glm::vec4& v) { return QVector4D{v.x, v.y, v.z, v.w}; }
[[nodiscard]] inline QVariant toUniform(const glm::mat4& m) { return QMatrix4x4{&m[0].x}.transposed(); }
[[nodiscard]] inline QVariant toUniform(float number) { return number; }
[[nodiscard]] inline QVariant toUniform(Core::QNode* texture) { return QVariant::fromValue(texture); }

} // namespace diorama
