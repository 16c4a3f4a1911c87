#include "tests/support/Models.h"

#include "editor/widgets/Images.h"
#include "tests/support/DocumentFixture.h"
#include <QImage>

namespace diorama {

void writeTexture(const Path& file)
{
    QImage image{4, 4, QImage::Format_RGB32};
    image.fill(Qt::red);
    std::filesystem::create_directories(getRealPath(file).parent_path());
    QVERIFY(image.save(toQt(file), "png"));
}

void writeRiggedModel(const Path& file)
{
    QByteArray bytes;
    std::vector<std::string> accessors;
    const auto addAccessor = [&]<class T>(const std::vector<T>& numbers, std::size_t count, const std::string& type) {
        accessors.push_back("{'bufferView':0,'byteOffset':" + std::to_string(bytes.size()) +
                            ",'componentType':" + (sizeof(T) == 1 ? "5121" : "5126") +
                            ",'count':" + std::to_string(count) + ",'type':'" + type + "'}");
        bytes.append(reinterpret_cast<const char*>(numbers.data()), std::ssize(numbers) * qsizetype{sizeof(T)});
    };
    using Floats = std::vector<float>;
    addAccessor(Floats{0, 0, 0, 2, 0, 0, 0, 3, 0}, 3, "VEC3");
    addAccessor(Floats{0, 0, 1, 0, 0, 1}, 3, "VEC2");
    addAccessor(std::vector<char>{0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}, 3, "VEC4");
    addAccessor(Floats{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, 3, "VEC4");
    addAccessor(Floats{0, 0, 0, 2, 0, 0, 0, 0, 0}, 3, "VEC3");
    addAccessor(Floats{0, 1}, 2, "SCALAR");
    addAccessor(Floats{0, 1, 0, 0, 2, 0}, 2, "VEC3");
    addAccessor(Floats{1, 1, 1, 1, 1, 0, 0, 1}, 2, "VEC4");
    writeTexture(file.parent_path() / "coat.png");
    const std::string size = std::to_string(bytes.size());
    DocumentFixture::writeText(
        file,
        toDoubleQuoted(
            "{'asset':{'version':'2.0'},'extensionsUsed':['KHR_materials_clearcoat'],'extensionsRequired':['KHR_"
            "materials_clearcoat'],"
            "'extensions':{'KHR_materials_variants':{'variants':[{'name':'Night'}]}},'scenes':[{'nodes':[0,1],'extras'"
            ":{'act':2}}],"
            "'nodes':[{'name':'Body','mesh':0,'skin':0},{'name':'Hip','children':[2]},{'name':'Arm','translation':[0,"
            "1,0]}],'skins':[{'joints':[1,2]}],"
            "'meshes':[{'weights':[0.5],'extras':{'targetNames':['Wide']},'primitives':[{'attributes':{'POSITION':0,'"
            "TEXCOORD_0':1,'JOINTS_0':2,'WEIGHTS_0':3},'targets':[{'POSITION':4}],'material':0,"
            "'extensions':{'KHR_materials_variants':{'mappings':[{'material':1,'variants':[0]}]}}}]}],"
            "'materials':[{'extensions':{'KHR_materials_clearcoat':{'clearcoatFactor':1,'clearcoatTexture':{'index':0}"
            "}}},{'name':'Dark'}],'textures':[{'source':0}],'images':[{'uri':'coat.png'}],"
            "'animations':[{'name':'Wave','samplers':[{'input':5,'output':6},{'input':5,'output':5},{'input':5,'"
            "output':7}],'channels':[{'sampler':0,'target':{'node':2,'path':'translation'}},"
            "{'sampler':1,'target':{'node':0,'path':'weights'}},{'sampler':2,'target':{'path':'pointer','extensions':{"
            "'KHR_animation_pointer':{'pointer':'/materials/0/pbrMetallicRoughness/baseColorFactor'}}}}]}],"
            "'accessors':[" +
            join(accessors, ",") + "],'bufferViews':[{'buffer':0,'byteLength':" + size +
            "}],'buffers':[{'byteLength':" + size + ",'uri':'data:application/octet-stream;base64," +
            bytes.toBase64().toStdString() + "'}]}"));
}

} // namespace diorama
