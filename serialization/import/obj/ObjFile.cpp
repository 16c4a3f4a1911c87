#include "serialization/import/obj/ObjFile.h"

#include "model/core/Progress.h"
#include "serialization/import/obj/WavefrontReader.h"

#include <algorithm>
#include <map>

namespace diorama {
namespace {

class ObjParser {
public:
    ObjParser(std::string_view text, const std::string& fileName) : m_reader{text, fileName} {}

    ObjFile parse()
    {
        std::size_t statementCount = 0;
        for (std::string_view keyword; !(keyword = m_reader.readKeyword()).empty(); readStatement(keyword))
            if (++statementCount % 65536 == 0) Progress::report(m_reader.getProgress());
        // A face may refer to a vertex that follows it.
        for (const auto& [counts, reader] : m_forwardReferences)
            if (counts.first > (counts.second == 0   ? m_file.positions.size()
                                : counts.second == 1 ? m_file.uvs.size()
                                                     : m_file.normals.size()))
                reader.fail(TranslatableString::tr("the index %1 is out of range").arg(counts.first));
        return std::move(m_file);
    }

private:
    void readStatement(std::string_view keyword)
    {
        if (keyword == "v") return readPosition();
        if (keyword == "vt") {
            const glm::vec3 uv = readOptionalVector();
            m_file.uvs.emplace_back(uv.x, 1 - uv.y);
        } else if (keyword == "vn") {
            m_file.normals.push_back(readOptionalVector());
        } else if (keyword == "f" || keyword == "l" || keyword == "p") {
            readElement(keyword.front());
        } else if (keyword == "s") {
            const std::string_view group = m_reader.readToken();
            m_smoothingGroup = group == "on" ? 1 : 0;
            std::from_chars(group.begin(), group.end(), m_smoothingGroup);
        } else if (keyword == "usemtl") {
            m_material = m_reader.readRest();
            m_part = nullptr;
        } else if (keyword == "o") {
            const std::string_view name = m_reader.readRest();
            if (!name.empty())
                selectObject(m_objectIndices.try_emplace(name, m_file.objects.size()).first->second, {name});
        } else if (keyword == "g") {
            const std::string_view name = m_reader.readRest();
            if (name == std::exchange(m_group, name)) return;
            m_objectIndices.try_emplace(name, m_file.objects.size());
            selectObject(m_file.objects.size(), {name, true});
        } else if (keyword == "mtllib") {
            m_file.libraries.push_back(m_reader.readRest());
        } else if (keyword == "curv" || keyword == "surf") {
            m_file.hasFreeFormGeometry = true;
        }
    }

    void readPosition()
    {
        glm::vec3& position = m_file.positions.emplace_back();
        for (int axis = 0; axis < 3; ++axis)
            position[axis] = m_reader.requireFiniteNumber();
        // One more number is a weight, which only curves use.
        const std::optional<float> red = m_reader.readNumber();
        const std::optional<float> green = red ? m_reader.readNumber() : std::nullopt;
        if (!green) return;
        const glm::vec3 color{*red, *green, m_reader.requireFiniteNumber()};
        m_file.colors.resize(m_file.positions.size(), glm::vec3{-1});
        if (std::isfinite(color.r + color.g)) m_file.colors.back() = glm::max(color, 0.0F);
    }

    /// Exporters write NaN for unused UVs and for the normals of degenerate faces.
    glm::vec3 readOptionalVector()
    {
        glm::vec3 vector{0};
        for (int axis = 0; axis < 3; ++axis)
            if (const std::optional<float> number = m_reader.readNumber(); number && std::isfinite(*number))
                vector[axis] = *number;
        return vector;
    }

    void selectObject(std::size_t index, ObjFile::Object object)
    {
        if (index == m_file.objects.size()) m_file.objects.push_back(std::move(object));
        m_objectIndex = index;
        m_part = nullptr;
    }

    /// Removes an index and the slash after it from `token`. `list` is 0 for positions, 1 for UVs and 2 for normals.
    std::uint32_t popIndex(std::string_view& token, int list, std::size_t count)
    {
        std::int64_t index = 0;
        const bool isOmitted = token.empty() || token.front() == '/';
        const char* end = isOmitted ? token.begin() : std::from_chars(token.begin(), token.end(), index).ptr;
        if ((end != token.end() && *end != '/') || (isOmitted && list == 0))
            m_reader.fail(TranslatableString::tr("expected an integer").str());
        token = {end == token.end() ? end : end + 1, token.end()};
        if (index == 0 && list > 0) return ObjFile::noIndex;
        const std::int64_t absolute = index < 0 ? static_cast<std::int64_t>(count) + index : index - 1;
        if (absolute < 0 || std::cmp_greater_equal(absolute, ObjFile::noIndex))
            m_reader.fail(TranslatableString::tr("the index %1 is out of range").arg(index));
        if (std::cmp_greater_equal(absolute, count))
            m_forwardReferences.try_emplace({static_cast<std::size_t>(index), list}, m_reader);
        return static_cast<std::uint32_t>(absolute);
    }

    void readElement(char keyword)
    {
        m_corners.clear();
        for (std::string_view token; !(token = m_reader.readToken()).empty();)
            m_corners.push_back({popIndex(token, 0, m_file.positions.size()), popIndex(token, 1, m_file.uvs.size()),
                                 popIndex(token, 2, m_file.normals.size())});
        if (m_corners.empty()) return;
        const std::size_t maxDimension = keyword == 'f' ? 2 : (keyword == 'l' ? 1 : 0);
        const auto topology = static_cast<Topology>(std::min(m_corners.size() - 1, maxDimension));
        if (m_file.objects.empty()) selectObject(0, {"defaultobject"});
        if (!m_part || m_part->topology != topology) {
            std::vector<ObjFile::Part>& parts = m_file.objects[m_objectIndex].parts;
            const auto found = std::ranges::find_if(parts, [&](const ObjFile::Part& part) {
                return part.material == m_material && part.topology == topology;
            });
            m_part = found == parts.end() ? &parts.emplace_back(m_material, topology) : &*found;
        }
        m_part->faces.push_back({static_cast<std::uint32_t>(m_corners.size()), m_smoothingGroup});
        m_part->corners.insert(m_part->corners.end(), m_corners.begin(), m_corners.end());
    }

    WavefrontReader m_reader;
    ObjFile m_file;
    std::map<std::string_view, std::size_t> m_objectIndices;
    std::map<std::pair<std::size_t, int>, WavefrontReader> m_forwardReferences; ///< by index and list, where first read
    std::vector<ObjFile::Corner> m_corners;
    std::size_t m_objectIndex = 0;
    ObjFile::Part* m_part = nullptr;
    std::string_view m_group;
    std::string_view m_material;
    std::uint32_t m_smoothingGroup = 0;
};

} // namespace

ObjFile ObjFile::parse(std::string_view text, const std::string& fileName) { return ObjParser{text, fileName}.parse(); }

} // namespace diorama
