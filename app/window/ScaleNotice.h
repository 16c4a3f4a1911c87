#pragma once

#include "editor/document/Edits.h"
#include "serialization/io/Files.h"

#include <QFrame>
#include <set>

class QLabel;
class QPushButton;

namespace diorama {

class Document;
class Session;

/// Above the viewport after placing a model that is far larger or smaller than the scene: offers to fix its import
/// scale.
class ScaleNotice : public QFrame {
    Q_OBJECT

public:
    explicit ScaleNotice(Session& session);

signals:
    void importSettingsRequested(const diorama::Path& model);

private:
    /// `inverse` reverts a step, so it removes the nodes that were placed.
    void inspectStep(const Document& document, const Edits* inverse);

    QLabel* m_text;
    QPushButton* m_fixButton;
    Path m_model;
    float m_scale = 1;
    std::set<std::string> m_inspectedModels;
};

} // namespace diorama
