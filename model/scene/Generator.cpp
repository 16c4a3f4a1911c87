#include "model/scene/Generator.h"

#include "model/core/Parallel.h"
#include "model/scene/Scene.h"
#include "model/scene/Traversal.h"

#include <atomic>
#include <chrono>
#include <thread>

namespace diorama {

struct Generator::Output {
    std::vector<std::string> inputKeys;
    std::vector<Result<MeshPtr>> meshes;
    std::chrono::duration<double> timePerRegion{0}; ///< when regions were last generated
};

struct Generator::Job {
    void generateRegions(bool isParallel, const std::stop_token& stopToken = {})
    {
        const auto start = std::chrono::steady_clock::now();
        const auto generateRegion = [&](std::size_t task) {
            if (!stopToken.stop_requested()) output.meshes[tasks[task].first] = catchError(tasks[task].second);
        };
        if (isParallel)
            runParallelFor(tasks.size(), generateRegion);
        else
            std::ranges::for_each(std::views::iota(0UZ, tasks.size()), generateRegion);
        if (!tasks.empty()) output.timePerRegion = (std::chrono::steady_clock::now() - start) / tasks.size();
        isFinished = true;
    }

    Output output;
    std::vector<std::pair<std::size_t, std::function<MeshPtr()>>> tasks; ///< with their indices in `output`
    std::atomic<bool> isFinished = false;
    std::jthread thread; ///< declared last, so that it is joined first
};

Generator::Generator() = default;

Generator::Generator(const Generator& other) : Renderable{other}, m_output{other.m_output} {}

Generator::~Generator() = default;

void Generator::invalidateOutput()
{
    m_isStale = true;
    invalidateBounds();
}

bool Generator::readsChangedNodes(const SceneChangeSet& changes) const
{
    const std::vector<const Node*> inputs = listInputNodes();
    if (inputs.empty() && !m_hasReadNodes) return false;
    if (changes.structure || changes.assets) return true;
    const std::unordered_set<const Node*> inputSet{std::from_range, inputs};
    const auto isInInput = [&](const Node* node) {
        return findAncestor(node, [&](const Node& ancestor) { return inputSet.contains(&ancestor); }) != nullptr;
    };
    const auto movesInput = [&](const Node* node) {
        return isInInput(node) || node == owner() || node->isAncestorOf(owner()) ||
               std::ranges::any_of(inputs, [&](const Node* input) { return node->isAncestorOf(input); });
    };
    return std::ranges::any_of(changes.nodes, isInInput) || std::ranges::any_of(changes.transformed, movesInput) ||
           std::ranges::any_of(changes.subtrees, movesInput);
}

void Generator::updateOutput(const std::function<void()>& onFinished) const
{
    constexpr std::chrono::milliseconds maxBlockingTime{4};
    if (m_job) {
        if (onFinished && !m_job->isFinished) return;
        m_isUnpropagated = true;
        m_job->thread.join();
        m_output = std::make_shared<Output>(std::move(std::exchange(m_job, nullptr)->output));
    }
    if (!m_isStale) return;

    auto job = std::make_unique<Job>();
    std::unordered_map<std::string_view, const Result<MeshPtr>*> cache;
    if (m_output) {
        for (const auto& [key, mesh] : std::views::zip(m_output->inputKeys, m_output->meshes))
            cache.emplace(key, &mesh);
        job->output.timePerRegion = m_output->timePerRegion;
    }
    for (Region& region : listRegions()) {
        const auto cached = cache.find(region.inputKey);
        if (cached == cache.end()) job->tasks.emplace_back(job->output.meshes.size(), std::move(region.generateMesh));
        job->output.meshes.push_back(cached == cache.end() ? Result<MeshPtr>{nullptr} : *cached->second);
        job->output.inputKeys.push_back(std::move(region.inputKey));
    }
    m_hasReadNodes = !listInputNodes().empty();
    if (m_output && job->output.inputKeys == m_output->inputKeys) {
        m_isStale = false;
        return;
    }
    if (onFinished && job->output.timePerRegion * job->tasks.size() > maxBlockingTime) {
        job->thread = std::jthread{[running = job.get(), onFinished](const std::stop_token& stopToken) {
            running->generateRegions(false, stopToken);
            if (!stopToken.stop_requested()) onFinished();
        }};
        m_job = std::move(job);
    } else {
        job->generateRegions(true);
        m_isUnpropagated = true;
        m_output = std::make_shared<Output>(std::move(job->output));
    }
    m_isStale = false;
}

const Generator::Output& Generator::output() const
{
    // With background generation, only Scene::consumeChanges replaces an output, so that views are notified of it.
    const Scene* scene = owner() ? owner()->scene() : nullptr;
    if (!m_output || !scene || !scene->generatesInBackground()) updateOutput({});
    return *m_output;
}

void Generator::collectDrawItems(DrawItemSink& sink) const
{
    for (const Result<MeshPtr>& mesh : output().meshes)
        if (mesh && mesh.value()) sink.addDrawItem({mesh.value(), {}, findMaterialOverrides()});
}

Result<> Generator::check() const
{
    for (const Result<MeshPtr>& mesh : output().meshes)
        if (!mesh) return mesh.error();
    return {};
}

} // namespace diorama
