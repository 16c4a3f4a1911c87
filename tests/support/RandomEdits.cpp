#include "tests/support/RandomEdits.h"

#include "model/scene/Traversal.h"

namespace diorama {

std::string RandomEdits::generateNodeId()
{
    NodeIds ids;
    walk(m_subtreeRoot.empty() ? m_fixture.scene().root() : m_fixture.getNode(m_subtreeRoot),
         [&](const Node& node) { ids.push_back(node.id()); });
    return "'" + ids[generateIndex(ids.size())] + "'";
}

std::string RandomEdits::generatePropertyAssignment()
{
    switch (generateIndex(9)) {
    case 0: return "'position','value':" + generateVector();
    case 1: return "'position.y','value':" + generateNumber();
    case 2: return "'rotation','value':[0," + std::to_string(generateIndex(8) * 45) + ",30]";
    case 3: return generateIndex(2) == 0 ? "'scale','value':[1,2,-1]" : "'scale.x','value':0.5";
    case 4: return "'name','value':'rock" + generateNumber() + "'";
    case 5: return generateIndex(2) == 0 ? "'visible','value':false" : "'visible','value':true";
    case 6: return "'light.intensity','value':" + generateNumber();
    case 7: return "'door.opens','value':" + generateNodeId();
    default: return "'mesh.color','value':[1,0,0." + std::to_string(generateIndex(9)) + "]";
    }
}

std::string RandomEdits::applyRandomEdit(std::span<const std::string> prefabs)
{
    const auto generateAddArguments = [&](const std::string& extraMembers) {
        return "'index':" + std::to_string(generateIndex(4)) + ",'node':{'id':'n" + std::to_string(m_seed) + "-" +
               std::to_string(++m_createdCount) + "','parent':" + generateNodeId() + "," + extraMembers + "}";
    };
    const std::array components{"light", "door", "mesh"};
    const bool isOverNodeLimit = m_fixture.scene().nodeCount() > 120;
    std::pair<std::string, std::string> operation;
    switch (isOverNodeLimit ? 2 : generateIndex(prefabs.empty() ? 15 : 21)) {
    case 0:
    case 1:
        operation = {"add", generateAddArguments("'name':'tree','position':" + generateVector() +
                                                 ",'components':[{'type':'mesh'},{'type':'door'}]")};
        break;
    case 2: operation = {"remove", generateNodesArgument()}; break;
    case 3: operation = {"duplicate", generateNodesArgument()}; break;
    case 4: operation = {generateIndex(2) == 0 ? "group" : "detach", generateNodesArgument()}; break;
    case 5:
    case 6:
        operation = {"reparent", generateNodesArgument() + ",'parent':" + generateNodeId() +
                                     ",'index':" + std::to_string(generateIndex(4))};
        break;
    case 7:
    case 8:
    case 9:
    case 10: operation = {"set", generateNodesArgument() + ",'property':" + generatePropertyAssignment()}; break;
    case 11:
        operation = {"add-component",
                     generateNodesArgument() + ",'component':{'type':'" + components[generateIndex(3)] + "'}"};
        break;
    case 12:
        operation = {"remove-component",
                     generateNodesArgument() + ",'component':'" + components[generateIndex(3)] + "'"};
        break;
    case 13: operation = {generateIndex(3) == 0 ? "redo" : "undo", ""}; break;
    case 14: operation = {"select", generateNodesArgument()}; break;
    case 15:
    case 16:
        operation = {"add", generateAddArguments("'prefab':'" + prefabs[generateIndex(prefabs.size())] + "'")};
        break;
    case 17: operation = {"revert", generateNodesArgument()}; break;
    case 18:
    case 19:
        operation = {"apply",
                     generateNodesArgument() +
                         (generateIndex(2) == 0 ? "" : ",'file':'" + prefabs[generateIndex(prefabs.size())] + "'")};
        break;
    default: operation = {"unpack", generateNodesArgument() + (generateIndex(2) == 0 ? "" : ",'all':true")};
    }
    if (m_makesPrefabs && generateIndex(10) == 0)
        operation = {"make-prefab",
                     "'node':" + generateNodeId() + ",'file':'p" + std::to_string(++m_createdCount) + ".prefab.json'"};
    const bool leavesSubtree =
        !m_subtreeRoot.empty() && operation.first != "add" &&
        (operation.first == "detach" ||
         operation.second.substr(0, operation.second.find(']')).contains("'" + m_subtreeRoot + "'"));
    if (leavesSubtree || (m_skipsUndoRedoAndApply &&
                          (operation.first == "undo" || operation.first == "redo" || operation.first == "apply")))
        return {};
    const std::string previousText = m_fixture.getSceneText();
    const std::string error = m_fixture.runAndGetError(operation.first, operation.second);
    m_changeCount += m_fixture.getSceneText() == previousText ? 0 : 1;
    return operation.first + ' ' + operation.second + " → " + error;
}

} // namespace diorama
