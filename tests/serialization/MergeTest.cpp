#include "serialization/merge/Merge.h"
#include "editor/document/Transaction.h"
#include "editor/workspace/DocumentLoader.h"
#include "model/queries/SceneValidation.h"
#include "serialization/merge/Diff.h"
#include "serialization/scene/SceneReader.h"
#include "tests/support/Programs.h"
#include "tests/support/RandomEdits.h"

namespace diorama {

class MergeTest : public QObject {
    Q_OBJECT

    using Script = std::function<void(DocumentFixture&)>;

    static NodeTable parseTable(const std::string& text) { return NodeTable::parse(text, "a").value(); }
    static std::string mergeTexts(const std::string& base, const std::string& ours, const std::string& theirs)
    {
        return merge(parseTable(base), parseTable(ours), parseTable(theirs))->text().value();
    }

    /// Runs `edit`, returns the scene text, and undoes the edits.
    static std::string createBranchText(DocumentFixture& fixture, const Script& edit)
    {
        const int start = fixture.undoIndex();
        edit(fixture);
        const std::string text = toDoubleQuoted(fixture.getSceneText());
        fixture.document().undoStack().setIndex(start);
        return text;
    }

    /// Merges two branches of the level into its file, and reloads it. Returns the result of `diorama merge`.
    static ProcessResult mergeBranches(DocumentFixture& fixture, const Script& ours, const Script& theirs)
    {
        DocumentFixture::writeText("base", toDoubleQuoted(fixture.getSceneText()));
        DocumentFixture::writeText("theirs", createBranchText(fixture, theirs));
        DocumentFixture::writeText("level.scene.json", createBranchText(fixture, ours));
        const ProcessResult result = runDiorama({"merge", "base", "level.scene.json", "theirs"});
        reloadDocument(fixture.document()).value();
        return result;
    }

    static Script createOperationScript(const std::string& name, const std::string& arguments)
    {
        return [=](DocumentFixture& fixture) { fixture.runOperation(name, arguments); };
    }
    static Script createSetScript(const std::string& id, const std::string& property, const std::string& value)
    {
        return [=](DocumentFixture& fixture) { fixture.setProperty(id, property, value); };
    }

    static void createBaseLevel(DocumentFixture& fixture)
    {
        DocumentFixture::writeProject();
        DocumentFixture::writeNodes("lamp.prefab.json",
                                    createCubeJson("pole") +
                                        ",{'id':'bulb','parent':'pole','components':[{'type':'light'}]}");
        fixture.createLevel(createCubeJson("a") + "," + createCubeJson("b") + "," + createCubeJson("c") + "," +
                            createCubeJson("d") + "," + createCubeJson("kid", "'parent':'a'") +
                            ",{'id':'lamp','prefab':'lamp.prefab.json'}");
    }

    static Script createRandomScript(unsigned seed, int editCount)
    {
        return [=](DocumentFixture& fixture) {
            RandomEdits edits{fixture, seed};
            edits.disableUndoRedoAndApply();
            for (int step = 0; step < editCount; ++step)
                edits.applyRandomEdit(std::array{std::string{"lamp.prefab.json"}});
        };
    }

private slots:
    void mergeDisjointChanges()
    {
        DocumentFixture fixture;
        createBaseLevel(fixture);
        const auto createSideScript = [](const std::string& prefix, const Script& extraEdits) {
            return [=](DocumentFixture& editedFixture) {
                for (int i = 0; i < 10; ++i)
                    editedFixture.runOperation("add",
                                               "'node':{'id':'" + prefix + std::to_string(i) + "','parent':'b'}");
                extraEdits(editedFixture);
            };
        };
        const ProcessResult result = mergeBranches(
            fixture,
            createSideScript("o",
                             [](DocumentFixture& oursFixture) {
                                 oursFixture.setProperty("c", "name", "'renamed'");
                                 oursFixture.setProperty("a", "mesh.color", "[1,0,0]");
                                 oursFixture.setProperty("lamp/bulb", "light.intensity", "5");
                                 oursFixture.runOperation("add-component",
                                                          "'nodes':['a'],'component':{'type':'light'}");
                                 oursFixture.runOperation("reparent", "'nodes':['lamp'],'parent':'root','index':0");
                             }),
            createSideScript("t", [](DocumentFixture& theirsFixture) {
                theirsFixture.runOperation("reparent", "'nodes':['c'],'parent':'kid'");
                theirsFixture.setProperty("a", "mesh.metallic", "1");
                theirsFixture.setProperty("lamp/bulb", "light.range", "7");
                theirsFixture.runOperation("add-component", "'nodes':['a'],'component':{'type':'door','speed':3}");
                theirsFixture.runOperation("reparent", "'nodes':['a'],'parent':'root','index':2");
            }));
        COMPARE_TEXT(result.errors, "");
        COMPARE_TEXT(fixture.getChildIds("b"), "o0,o1,o2,o3,o4,o5,o6,o7,o8,o9,t0,t1,t2,t3,t4,t5,t6,t7,t8,t9");
        COMPARE_TEXT(fixture.getChildIds("root") + ' ' + fixture.getChildIds("kid") + ' ' +
                         fixture.getPropertyJson("c", "name"),
                     "lamp,b,d,a c 'renamed'");
        VERIFY_CONTAINS(fixture.getSceneText(),
                        "'color':[1,0,0],'metallic':1},{'type':'light'},{'type':'door','speed':3}]");
        VERIFY_CONTAINS(fixture.getSceneText(), "{'bulb':{'light.intensity':5,'light.range':7}}");
        COMPARE_TEXT(toDoubleQuoted(fixture.getSceneText()), DocumentFixture::readText("level.scene.json"));
    }

    void storeBothSidesUntilConflictIsResolved()
    {
        const std::vector<std::tuple<Script, Script, std::string>> cases{
            {createSetScript("a", "position", "[1,0,0]"), createSetScript("a", "position", "[2,0,0]"), "over position"},
            {createSetScript("lamp/bulb", "light.intensity", "2"), createSetScript("lamp/bulb", "light.intensity", "3"),
             "over overrides.bulb.light.intensity"},
            {createOperationScript("remove", "'nodes':['a']"), createSetScript("kid", "name", "'x'"),
             "ours: removed; theirs: changed \"kid\" (x)"},

            {createOperationScript("add", "'node':{'id':'new','parent':'kid'}"),
             createOperationScript("remove", "'nodes':['a']"), "theirs: removed"},
            {createOperationScript("remove-component", "'nodes':['a'],'component':'mesh'"),
             createSetScript("a", "mesh.metallic", "1"), "over mesh;"},
            {createOperationScript("remove", "'nodes':['lamp/bulb']"), createSetScript("lamp/bulb", "name", "'x'"),
             "over overrides.bulb;"},
            {createOperationScript("reparent", "'nodes':['a'],'parent':'b'"),
             createOperationScript("reparent", "'nodes':['b'],'parent':'a'"), "over its parent"},
            {createOperationScript("reparent", "'nodes':['d'],'parent':'b'"),
             createOperationScript("reparent", "'nodes':['d'],'parent':'c'"), "over its parent"},
            {createOperationScript("reparent", "'nodes':['lamp'],'parent':'root','index':0"),
             createOperationScript("reparent", "'nodes':['lamp'],'parent':'root','index':2"), "sibling order"},
        };
        for (const auto& [ours, theirs, expectedMessage] : cases) {
            DocumentFixture fixture;
            createBaseLevel(fixture);
            const std::map<std::string, std::string> sides{{"ours", createBranchText(fixture, ours)},
                                                           {"theirs", createBranchText(fixture, theirs)}};
            const ProcessResult result = mergeBranches(fixture, ours, theirs);
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.errors, expectedMessage);
            QCOMPARE(getConflicts(fixture.scene()).size(), 1U);
            VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'a.glb'"), "merge conflict");
            QCOMPARE(runDiorama({"check", "level.scene.json"}).status, 1);
            for (const auto& [side, text] : sides)
                COMPARE_TEXT(createBranchText(fixture, createOperationScript("resolve", "'keep':'" + side + "'")),
                             text);
        }
    }

    void resolveParentCycleConflictToEachSide()
    {
        const auto chainScripts = [](const Script& first, const Script& second) {
            return [=](DocumentFixture& fixture) {
                first(fixture);
                second(fixture);
            };
        };
        const auto createReparentScript = [](const std::string& node, const std::string& parent) {
            return createOperationScript("reparent", "'nodes':['" + node + "'],'parent':'" + parent + "'");
        };
        const std::vector<std::pair<Script, Script>> cases{
            {createOperationScript("remove", "'nodes':['far']"), createReparentScript("a", "far")},
            {chainScripts(createReparentScript("a", "b"), createOperationScript("remove", "'nodes':['far']")),
             createReparentScript("a", "far")},
            {createOperationScript("unpack", "'nodes':['lamp']"), createSetScript("lamp/bulb", "name", "'x'")},
            {createOperationScript("make-prefab", "'node':'a','file':'a.prefab.json'"),
             createSetScript("kid", "name", "'x'")},
            {createReparentScript("two/x", "two/y"), createReparentScript("two/y", "two/x")},
            {createOperationScript("remove-component", "'nodes':['lamp/bulb'],'component':'light'"),
             createSetScript("lamp/bulb", "light.range", "9")},
            {createSetScript("lamp/bulb", "position", "[1,2,3]"), createSetScript("lamp/bulb", "position.y", "9")},
            {createSetScript("grass", "instancedMesh.positions", "[[2,0,0]]"),
             createSetScript("grass", "instancedMesh.colors", "[[1,0,0],[1,1,1]]")},
        };
        const auto splitLines = [](const std::string& text) {
            QStringList lines = QString::fromStdString(text).replace("},\n", "}\n").split('\n');
            lines.sort();
            return lines;
        };
        for (std::size_t index = 0; index < 2 * cases.size(); ++index) {
            DocumentFixture fixture;
            DocumentFixture::writeNodes("two.prefab.json", createCubeJson("x") + "," + createCubeJson("y"));
            createBaseLevel(fixture);
            fixture.runOperation("add", "'node':{'id':'far','position':[9,0,0]}");
            fixture.runOperation("add", "'node':{'id':'two','prefab':'two.prefab.json'}");
            fixture.runOperation(
                "add", "'node':{'id':'grass','components':[{'type':'instancedMesh','positions':[[1,0,0],[2,0,0]]}]}");
            std::array sides{createBranchText(fixture, cases[index / 2].first),
                             createBranchText(fixture, cases[index / 2].second)};
            if (index % 2 == 1) std::swap(sides[0], sides[1]);
            const NodeTable conflicted =
                parseTable(mergeTexts(toDoubleQuoted(fixture.getSceneText()), sides[0], sides[1]));
            const Value* conflicts = findKey(conflicted.keys, conflictsKey);
            QVERIFY2(conflicts, std::to_string(index).c_str());
            std::vector<std::size_t> conflictIndices(conflicts->as<ValueList>().size());
            std::ranges::iota(conflictIndices, 0U);
            for (const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
                NodeTable resolved = conflicted;
                resolveConflicts(resolved, conflictIndices, side).value();
                QCOMPARE(splitLines(resolved.text().value()), splitLines(sides[side == MergeSide::Ours ? 0 : 1]));
            }
        }
    }

    void reportConflictingReorders()
    {
        const auto createSceneText = [](const std::string& order) {
            std::string nodes;
            for (const char id : order)
                nodes += ",{'id':'" + std::string{id} + "'}";
            return toDoubleQuoted("{'format':'diorama-scene','version':1,'nodes':[{'id':'root'}" + nodes + "]}");
        };
        for (const auto& sides : {std::array<std::string, 2>{"bac", "acb"}, {"acb", "bac"}}) {
            const NodeTable merged =
                parseTable(mergeTexts(createSceneText("abc"), createSceneText(sides[0]), createSceneText(sides[1])));
            QVERIFY(findKey(merged.keys, conflictsKey));
            for (const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
                NodeTable resolved = merged;
                resolveConflicts(resolved, std::array<std::size_t, 1>{0}, side).value();
                COMPARE_TEXT(resolved.text().value(),
                             parseTable(createSceneText(sides[side == MergeSide::Ours ? 0 : 1])).text().value());
            }
        }
    }

    void reportConflictForChildOfRemovedInheritedNode()
    {
        const Script removeScript = createOperationScript("remove", "'nodes':['lamp/bulb']");
        const Script addScript = createOperationScript("add", "'node':{'id':'moth','parent':'lamp/bulb'}");
        for (const bool oursAdds : {false, true}) {
            DocumentFixture fixture;
            createBaseLevel(fixture);
            QCOMPARE(
                mergeBranches(fixture, oursAdds ? addScript : removeScript, oursAdds ? removeScript : addScript).status,
                1);
            fixture.runOperation("resolve", oursAdds ? "'keep':'ours'" : "'keep':'theirs'");
            QVERIFY(fixture.scene().find("moth")->presentInHierarchy());
        }
    }

    void rejectExportWithConflictedPrefab()
    {
        DocumentFixture fixture;
        DocumentFixture::writeText(
            "a.prefab.json", toDoubleQuoted("{'format':'diorama-scene','version':1,'conflicts':[{'node':'root','kind':"
                                            "'order'}],'nodes':[{'id':'root'}]}"));
        fixture.createLevel("{'id':'a','prefab':'a.prefab.json'}");
        VERIFY_CONTAINS(fixture.runAndGetError("export", "'file':'a.level'"),
                        "a.prefab.json has unresolved merge conflicts");
    }

    void mergeRandomBranchesToValidTree()
    {
        std::size_t conflictedMergeCount = 0;
        for (unsigned seed = getFirstSeed(); seed < getFirstSeed() + 60; ++seed) {
            DocumentFixture fixture;
            createBaseLevel(fixture);
            createRandomScript(seed * 3, 15)(fixture);
            const std::string base = toDoubleQuoted(fixture.getSceneText());
            const std::string ours = createBranchText(fixture, createRandomScript(seed * 3 + 1, 14));
            const std::string theirs = createBranchText(fixture, createRandomScript(seed * 3 + 2, 14));
            COMPARE_TEXT(mergeTexts(base, ours, base), ours);
            COMPARE_TEXT(mergeTexts(base, base, theirs), theirs);
            COMPARE_TEXT(mergeTexts(base, ours, ours), ours);
            QCOMPARE(diff(parseTable(base), parseTable(ours)).empty(), base == ours);

            // Reloading patches the open scene, so this also checks that a patch can produce any tree.
            DocumentFixture::writeText("level.scene.json", mergeTexts(base, ours, theirs));
            reloadDocument(fixture.document()).value();
            COMPARE_TEXT(fixture.dumpScene(),
                         DocumentFixture::dumpDocument(
                             *openDocument(*std::make_unique<Workspace>(), "level.scene.json").value()));
            conflictedMergeCount += getConflicts(fixture.scene()).empty() ? 0U : 1U;
            QVERIFY(
                !createBranchText(fixture, createOperationScript("resolve", "'keep':'ours'")).contains("conflicts"));
            COMPARE_TEXT(fixture.runAndGetError("resolve", "'keep':'theirs'"), "");
            QVERIFY(getConflicts(fixture.scene()).empty());
            fixture.document().undoStack().setIndex(0);
            COMPARE_TEXT(fixture.getChildIds("root"), "a,b,c,d,lamp");
        }
        QVERIFY(conflictedMergeCount > 10);
    }

    void keepRandomEditsInDisjointSubtrees()
    {
        for (unsigned seed = getFirstSeed(); seed < getFirstSeed() + 30; ++seed) {
            DocumentFixture fixture;
            createBaseLevel(fixture);
            const auto createSubtreeScript = [](const char* subtreeRoot, unsigned scriptSeed) {
                return [=](DocumentFixture& editedFixture) {
                    RandomEdits edits{editedFixture, scriptSeed};
                    edits.disableUndoRedoAndApply();
                    edits.restrictToSubtree(subtreeRoot);
                    for (int step = 0; step < 25; ++step)
                        edits.applyRandomEdit(std::array{std::string{"lamp.prefab.json"}});
                };
            };
            const std::string base = toDoubleQuoted(fixture.getSceneText());
            const std::string theirs = createBranchText(fixture, createSubtreeScript("b", seed * 2));
            const std::string ours = createBranchText(fixture, createSubtreeScript("a", seed * 2 + 1));
            const auto getDiffText = [](const std::string& from, const std::string& to) {
                std::string text;
                for (const Difference& difference : diff(parseTable(from), parseTable(to)))
                    text += difference.json() + '\n';
                return text;
            };
            const std::string merged = mergeTexts(base, ours, theirs);
            COMPARE_TEXT(getDiffText(ours, merged), getDiffText(base, theirs));
            COMPARE_TEXT(getDiffText(theirs, merged), getDiffText(base, ours));
        }
    }

    void listNodesAndPropertiesInDiff()
    {
        DocumentFixture fixture;
        createBaseLevel(fixture);
        DocumentFixture::writeText("other", createBranchText(fixture, [](DocumentFixture& editedFixture) {
                                       editedFixture.runOperation("add",
                                                                  "'node':{'id':'new','name':'New','parent':'b'}");
                                       editedFixture.runOperation("remove", "'nodes':['d']");
                                       editedFixture.runOperation("reparent", "'nodes':['kid'],'parent':'c'");
                                       editedFixture.setProperty("c", "position.y", "2");
                                       editedFixture.setProperty("lamp/bulb", "light.intensity", "5");
                                   }));
        const ProcessResult result = runDiorama({"diff", "level.scene.json", "other"});
        QCOMPARE(result.status, 1);
        COMPARE_TEXT(
            result.output,
            toDoubleQuoted("+ 'New' (new) added under 'b' (b)\n~ 'c' (c) position: [0,0,0] → [0,2,0]\n> 'kid' (kid) "
                           "moved from 'a' (a) to 'c' (c)\n"
                           "~ lamp overrides.bulb.light.intensity: nothing → 5\n- 'd' (d) removed from root\n"));
        VERIFY_CONTAINS(
            runDiorama({"diff", "level.scene.json", "other", "--json"}).output,
            toDoubleQuoted(
                "{'change':'changed','id':'c','name':'c','property':'position','from':[0,0,0],'to':[0,2,0]}\n"));
        DocumentFixture::writeText(
            "pretty", QJsonDocument::fromJson(QByteArray::fromStdString(DocumentFixture::readText("other")))
                          .toJson()
                          .toStdString());
        QCOMPARE(runDiorama({"diff", "pretty", "other"}).status, 0);
    }

    void mergeAndDiffByNodeInGit()
    {
        DocumentFixture fixture;
        const auto runGit = [](const QString& line) {
            return runProgram("git",
                              QProcess::splitCommand("-c user.name=Test -c user.email=test@example.invalid " + line));
        };
        const QString scene = "levels/it's here.scene.json";
        const auto commitScript = [&](const std::string& script) {
            runDiorama({"edit", scene}, toDoubleQuoted(script));
            return runGit("add -A").status + runGit("commit -m step").status;
        };
        runGit("init -b main");
        QCOMPARE(runDiorama({"git-setup"}).status + runDiorama({"git-setup"}).status, 0);
        QCOMPARE(std::ranges::count(DocumentFixture::readText(".gitattributes"), '\n'), 2);
        DocumentFixture::writeNodes(toPath(scene), "{'id':'a','prefab':'../kit/a.prefab.json'},{'id':'b'}");
        QCOMPARE(commitScript("") + runGit("checkout -b other").status, 0);
        QCOMPARE(commitScript("{'op':'set','nodes':['a'],'property':'name','value':'A'}") +
                     runGit("checkout main").status,
                 0);
        QCOMPARE(commitScript("{'op':'reparent','nodes':['a'],'parent':'b'}"), 0);
        VERIFY_CONTAINS(runGit("diff main other").output, "moved from b to root");
        QCOMPARE(runGit("merge other -m merged").status, 0);
        VERIFY_CONTAINS(DocumentFixture::readText(toPath(scene)),
                        toDoubleQuoted("{'id':'a','parent':'b','prefab':'../kit/a.prefab.json','name':'A'}"));

        QCOMPARE(commitScript("{'op':'set','nodes':['b'],'property':'name','value':'ours'}") +
                     runGit("checkout other").status,
                 0);
        QCOMPARE(commitScript("{'op':'set','nodes':['b'],'property':'name','value':'theirs'}") +
                     runGit("checkout main").status,
                 0);
        const ProcessResult conflictResult = runGit("merge other");
        QCOMPARE(conflictResult.status, 1);
        VERIFY_CONTAINS(conflictResult.errors, "here.scene.json: node \"b\" (ours): conflict over name");
        QCOMPARE(commitScript("{'op':'resolve','keep':'theirs'}"), 0);
        VERIFY_CONTAINS(DocumentFixture::readText(toPath(scene)), toDoubleQuoted("{'id':'b','name':'theirs'}"));
    }

    void keepOursWhenTheirsFailsToParse()
    {
        const DocumentFixture fixture;
        DocumentFixture::writeNodes("ours", createCubeJson("a"));
        DocumentFixture::writeNodes("theirs", createCubeJson("b"));
        DocumentFixture::writeText("nothing", "");
        const std::string before = DocumentFixture::readText("ours");
        VERIFY_CONTAINS(runDiorama({"merge", "ours", "ours", "nothing"}).errors, "nothing: the text ends early");
        COMPARE_TEXT(DocumentFixture::readText("ours"), before);
        QCOMPARE(runDiorama({"merge", "nothing", "ours", "theirs", "-o", "out"}).status, 0);
        QCOMPARE(parseTable(DocumentFixture::readText("out")).rows.size(), 3U);
    }
};

DIORAMA_TEST(MergeTest)

} // namespace diorama

#include "MergeTest.moc"
