#pragma once

#include "editor/commands/ScriptRunner.h"
#include "editor/session/Session.h"
#include "tests/support/Test.h"

#include <QScopedValueRollback>
#include <QTemporaryDir>

namespace diorama {

/// A temporary working directory and one open document to run script operations on. JSON arguments and results use
/// single quotes. Functions throw on failure, except `runAndGetError`.
class DocumentFixture : private ScriptRunner::Host {
public:
    /// Creates a Session if `session` is null.
    explicit DocumentFixture(Session* session = nullptr);
    DocumentFixture(const DocumentFixture&) = delete;
    DocumentFixture& operator=(const DocumentFixture&) = delete;
    ~DocumentFixture() override;

    static void writeText(const Path& file, const std::string& text);
    static std::string readText(const Path& file) { return readFile(file).value(); }
    /// Writes a scene or prefab file with the root node `root`, followed by `nodes`.
    static void writeNodes(const Path& file, const std::string& nodes, const std::string& root = "{'id':'root'}");
    /// Writes a project with the type `door`, whose fields are `speed`, `opens`, `keys`, `open`, `label` and `sound`.
    static void writeProject();

    /// Writes and opens `level.scene.json`.
    Document& createLevel(const std::string& nodes);
    /// Opens `file` as the current document.
    Document& openLevel(const Path& file);

    /// Calls `work` with `other` as the fixture's session. The working directory does not change.
    void runWithSession(Session& other, const std::function<void()>& work)
    {
        const QScopedValueRollback scope{m_session, &other};
        work();
    }

    [[nodiscard]] Session& session() { return *m_session; }
    [[nodiscard]] Workspace& workspace() { return m_session->workspace(); }
    [[nodiscard]] Document& document() override { return *m_session->document(); }
    [[nodiscard]] const Scene& scene() { return document().scene(); }
    [[nodiscard]] int undoIndex() { return document().undoStack().index(); }

    /// `arguments` are the members after `op`. Returns the reply's nodes.
    NodeIds runOperation(const std::string& op, const std::string& arguments = {});
    /// Returns the operation's error message, or an empty string if it succeeds.
    std::string runAndGetError(const std::string& op, const std::string& arguments);
    void setProperty(const std::string& id, const std::string& property, const std::string& value);

    [[nodiscard]] const Node& getNode(const std::string& id) { return *scene().require(id).value(); }
    [[nodiscard]] bool hasNode(const std::string& id) { return bool{scene().require(id)}; }
    [[nodiscard]] glm::vec3 getWorldPoint(const std::string& id, const glm::vec3& point = {})
    {
        return getNode(id).worldTransform() * glm::vec4{point, 1};
    }
    [[nodiscard]] std::string getPropertyJson(const std::string& id, const std::string& property);
    /// The comma-separated ids of the children that are present.
    [[nodiscard]] std::string getChildIds(const std::string& id);
    [[nodiscard]] std::string getSelectedIds() { return join(document().selection().ids(), ","); }
    /// The text that saving would write.
    [[nodiscard]] std::string getSceneText();
    [[nodiscard]] std::string dumpScene() { return dumpDocument(document()); }
    [[nodiscard]] std::string describeDiagnostics();
    [[nodiscard]] static std::string dumpDocument(const Document& document);

private:
    QTemporaryDir m_directory;
    std::unique_ptr<Session> m_ownedSession;
    Session* m_session;
};

/// Returns the JSON of a node with a unit cube mesh and `extraMembers`.
std::string createCubeJson(const std::string& id, const std::string& extraMembers = {});

} // namespace diorama
