#pragma once

#include "model/scene/Generator.h"

#include <atomic>

namespace diorama {

// A small feature that uses only the public extension points. docs/architecture.md describes it.

/// Generates a box for each post. The posts are offset by the world Y of the node `ground`, if that is set.
class FenceComponent final : public ComponentOf<FenceComponent, Generator> {
public:
    static const ComponentType& staticType();

    // For the tests.
    static inline std::atomic<int> generatedRegionCount = 0;
    static inline std::atomic<int> regionDelayMs = 0;

private:
    [[nodiscard]] std::vector<Region> listRegions() const override;
    [[nodiscard]] std::vector<const Node*> listInputNodes() const override;

    ValueList m_posts;
    NodeRef m_ground;
    AssetRef m_style;
};

/// A `*.style.txt` file contains the thickness of the posts.
inline constexpr AssetType<float> fenceStyleAssets{{"fenceStyles"}};

void registerFenceModel();
void registerFenceSerialization();
/// The command `add-post`, the tool `toolFence` and an entry of the Create menu.
void registerFenceEditor();

} // namespace diorama
