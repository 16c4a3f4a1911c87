// Times the runtime library on a level, with the system's allocator, and prints the medians as JSON.

#include <chrono>
#include <diorama/Runtime.h>
#include <iostream>

namespace {

template <class Unit> double measureMedian(const std::function<void()>& prepare, const std::function<void()>& work)
{
    std::array<double, 9> samples{};
    for (double& sample : samples) {
        prepare();
        const auto start = std::chrono::steady_clock::now();
        work();
        sample = std::chrono::duration<double, Unit>{std::chrono::steady_clock::now() - start}.count();
    }
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

} // namespace

int main(int argc, char** argv)
{
    using namespace diorama;
    if (argc != 2) return 2;
    Level level;
    const double loadMs = measureMedian<std::milli>([&] { level = {}; }, [&] { level = Level::load(argv[1]).value(); });
    Scene& scene = level.scene();
    const double idleFrameUs = measureMedian<std::micro>([] {},
                                                         [&] {
                                                             scene.update(1.0F / 60);
                                                             scene.prepareRender({1280, 720});
                                                         });
    std::size_t updatedNodeCount = 0;
    float x = 0;
    const double transformPassNs = measureMedian<std::nano>(
        [&] { scene.root().setPosition({++x, 0, 0}); }, [&] { updatedNodeCount = scene.updateTransformHierarchy(); });
    std::cout << R"({"load a level":)" << loadMs << R"(,"microseconds for an idle frame":)" << idleFrameUs
              << R"(,"nanoseconds a node for a transform pass":)"
              << transformPassNs / static_cast<double>(updatedNodeCount) << "}\n";
    return updatedNodeCount == scene.nodeCount() ? 0 : 1;
}
