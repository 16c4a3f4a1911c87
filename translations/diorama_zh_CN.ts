<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AssetEditor</name>
    <message>
        <source>Default</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>默认</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无</translation>
    </message>
    <message>
        <source>New Material…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>新建材质…</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>New Material</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>新建材质</translation>
    </message>
    <message>
        <source>material</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>材质</translation>
    </message>
    <message>
        <source>Which mesh?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择哪个网格体？</translation>
    </message>
</context>
<context>
    <name>AssignMaterialGesture</name>
    <message>
        <source>Release: assign to this mesh, or to the selection  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>松开：应用到此网格体或全部所选  ·  Esc：取消</translation>
    </message>
</context>
<context>
    <name>FileKinds</name>
    <message>
        <source>Scenes and prefabs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>场景和预制体</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体</translation>
    </message>
    <message>
        <source>Models</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>模型</translation>
    </message>
    <message>
        <source>glTF, or a level for the runtime</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>glTF 或运行时关卡</translation>
    </message>
    <message>
        <source>Prefabs and models</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体和模型</translation>
    </message>
    <message>
        <source>Images</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>图像</translation>
    </message>
    <message>
        <source>Materials</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>材质</translation>
    </message>
    <message>
        <source>All files</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>替换</translation>
    </message>
    <message>
        <source>Browse</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>浏览</translation>
    </message>
</context>
<context>
    <name>Gesture</name>
    <message>
        <source>Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Esc：取消</translation>
    </message>
</context>
<context>
    <name>ListEditor</name>
    <message>
        <source>Page </source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>页 </translation>
    </message>
    <message>
        <source>Add an item</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加一项</translation>
    </message>
    <message>
        <source>Items: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>项数：%L1</translation>
    </message>
    <message>
        <source>Remove this item</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移除此项</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Align to the Active Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>对齐到活动节点(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;istribute</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>分布(&amp;I)</translation>
    </message>
    <message>
        <source>Turn &amp;Right by 90°</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>右转 90°(&amp;R)</translation>
    </message>
    <message>
        <source>Turn &amp;Left by 90°</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>左转 90°(&amp;L)</translation>
    </message>
    <message>
        <source>Move onto the &amp;Grid</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移到网格上(&amp;G)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Prefab or &amp;Model…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体或模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Place a Prefab or a Model</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>放置预制体或模型</translation>
    </message>
    <message>
        <source>&amp;Empty Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>空节点(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;2D</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;2D</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste as C&amp;hildren</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>粘贴为子节点(&amp;H)</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重命名(&amp;M)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Select Parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择父节点</translation>
    </message>
    <message>
        <source>Select Children</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择子节点</translation>
    </message>
    <message>
        <source>F&amp;ilter the Outliner</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>筛选大纲(&amp;I)</translation>
    </message>
    <message>
        <source>Import as Editable Nodes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导入为可编辑节点</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正在导入 %1…</translation>
    </message>
    <message>
        <source>The model could not be imported.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无法导入该模型。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;the Selection…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导出所选(&amp;T)…</translation>
    </message>
    <message>
        <source>Export by &amp;Preset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>按预设导出(&amp;P)</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>新建场景(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>全部保存(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Import as Editable Nodes…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导入为可编辑节点(&amp;I)…</translation>
    </message>
    <message>
        <source>Compare &amp;with a File…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>与文件比较(&amp;W)…</translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>与文件比较</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>恢复未保存的工作(&amp;U)…</translation>
    </message>
    <message>
        <source>There is nothing to recover</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有可恢复的内容</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>Find a command or a node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>查找命令或节点</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>快捷键(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when Diorama is next started</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>语言将在下次启动 Diorama 时更改</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;About Diorama</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>关于 Diorama(&amp;A)</translation>
    </message>
    <message>
        <source>Diorama %1
A scene editor for game levels.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diorama %1
游戏关卡的场景编辑器。</translation>
    </message>
    <message>
        <source>Select Under the Cursor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择光标下的节点</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>创建(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>运行(&amp;L)</translation>
    </message>
    <message>
        <source>Pr&amp;oject</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>项目(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Play or Stop</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>运行或停止(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>暂停(&amp;A)</translation>
    </message>
    <message>
        <source>Step One &amp;Frame</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>前进一帧(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Make a Prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>创建预制体</translation>
    </message>
    <message>
        <source>Make a Variant</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>创建变体</translation>
    </message>
    <message>
        <source>%1 variant</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 变体</translation>
    </message>
    <message>
        <source>&amp;Make a Prefab…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>创建预制体(&amp;M)…</translation>
    </message>
    <message>
        <source>Make a &amp;Variant…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>创建变体(&amp;V)…</translation>
    </message>
    <message>
        <source>Replace &amp;with a Prefab…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>替换为预制体(&amp;W)…</translation>
    </message>
    <message>
        <source>Replace With</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>替换为</translation>
    </message>
    <message>
        <source>&amp;Edit in Place</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>就地编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open in a Tab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在标签页中打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Select All Instances</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择所有实例(&amp;S)</translation>
    </message>
    <message>
        <source>New Project</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>The project&apos;s &amp;directory. It can be new, or already contain your models.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>项目的文件夹(&amp;F)。可以是新文件夹，也可以已存有模型。</translation>
    </message>
    <message>
        <source>my-game</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>my-game</translation>
    </message>
    <message>
        <source>This scene has no project. Make %1 one?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>此场景不属于任何项目。要将 %1 设为项目吗？</translation>
    </message>
    <message>
        <source>Make a Project</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>创建项目</translation>
    </message>
    <message>
        <source>Looking for %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正在查找 %1…</translation>
    </message>
    <message>
        <source>Nothing uses %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有任何内容使用 %1</translation>
    </message>
    <message>
        <source>Uses of %1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 的引用数：%2</translation>
    </message>
    <message>
        <source>Updating the users of %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正在更新对 %1 的引用…</translation>
    </message>
    <message>
        <source>Files that now use %1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>现在使用 %1 的文件数：%2</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未作任何更改。</translation>
    </message>
    <message>
        <source>%1 is missing. Have every scene and prefab use %2 instead?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>找不到 %1。要让所有场景和预制体改用 %2 吗？</translation>
    </message>
    <message>
        <source>Use It</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>使用它</translation>
    </message>
    <message>
        <source>Choose Another…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择其他…</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Component Types…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>组件类型(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Run the Game</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>启动游戏(&amp;R)</translation>
    </message>
    <message>
        <source>Rename or Move</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重命名或移动</translation>
    </message>
    <message>
        <source>&amp;Local Axes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>局部坐标轴(&amp;L)</translation>
    </message>
    <message>
        <source>Move Parents &amp;without Their Children</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>只移动父节点，不带子节点(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Pivot</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>轴心(&amp;P)</translation>
    </message>
    <message>
        <source>At the &amp;Active Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>活动节点(&amp;A)</translation>
    </message>
    <message>
        <source>At the &amp;Centre</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>中心(&amp;C)</translation>
    </message>
    <message>
        <source>At &amp;Each Origin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>各自原点(&amp;E)</translation>
    </message>
    <message>
        <source>Snap to the &amp;Grid and to Steps</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>吸附到网格和步长(&amp;G)</translation>
    </message>
    <message>
        <source>Snap &amp;Vertex to Vertex</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>顶点吸附到顶点(&amp;V)</translation>
    </message>
    <message>
        <source>Snap onto Sur&amp;faces</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>吸附到表面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Frame the Selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>聚焦所选(&amp;F)</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>聚焦全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;2D View</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;2D 视图</translation>
    </message>
    <message>
        <source>Look Fr&amp;om</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>观察方向(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>顶部(&amp;T)</translation>
    </message>
    <message>
        <source>B&amp;ottom</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>底部(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>前方(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>后方(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>右侧(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>左侧(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Perspective or Orthographic</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>透视或正交(&amp;P)</translation>
    </message>
    <message>
        <source>Look Through the &amp;Camera</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>通过相机观察(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>隐藏或显示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>单独显示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Show All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>全部显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>锁定或解锁(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Unlock All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>全部解锁(&amp;U)</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>着色</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无光照</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>线框</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>Icons of Lights and Cameras</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>光源和相机图标</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>统计信息(&amp;T)</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>E&amp;xit Prefab Mode</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>退出预制体模式(&amp;X)</translation>
    </message>
    <message>
        <source>Project &amp;Settings…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>项目设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Align to &amp;Normal</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>对齐到法线(&amp;N)</translation>
    </message>
    <message>
        <source>Align with &amp;View</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>与视图对齐(&amp;V)</translation>
    </message>
    <message>
        <source>Import Settings of the &amp;Model…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>模型的导入设置(&amp;M)…</translation>
    </message>
    <message>
        <source>Go to Bookmark %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>转到书签 %1</translation>
    </message>
    <message>
        <source>Set Bookmark %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>设置书签 %1</translation>
    </message>
    <message>
        <source>Bookmark %1 is set</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已设置书签 %1</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>书签</translation>
    </message>
    <message>
        <source>Greybox</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>灰盒</translation>
    </message>
    <message>
        <source>Preview Sun</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预览太阳</translation>
    </message>
    <message>
        <source>Show</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>显示</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Layout</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>布局</translation>
    </message>
    <message>
        <source>One View</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>单视图</translation>
    </message>
    <message>
        <source>Two Views</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>双视图</translation>
    </message>
    <message>
        <source>Four Views</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>四视图</translation>
    </message>
    <message>
        <source>HUD</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>HUD</translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Ctrl: grid  ·  Shift: onto surfaces  ·  V: onto a vertex  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ctrl：网格  ·  Shift：吸附表面  ·  V：吸附顶点  ·  Esc：取消</translation>
    </message>
    <message>
        <source>%1 %2 m</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 %2 米</translation>
    </message>
</context>
<context>
    <name>NavigationGesture</name>
    <message>
        <source>W A S D: fly  ·  Q E: down and up  ·  Shift: faster  ·  Wheel: speed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>W A S D：飞行  ·  Q E：下降和上升  ·  Shift：加速  ·  滚轮：速度</translation>
    </message>
</context>
<context>
    <name>PlaceGesture</name>
    <message>
        <source>Release: place  ·  Ctrl: grid  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>松开：放置  ·  Ctrl：网格  ·  Esc：取消</translation>
    </message>
</context>
<context>
    <name>RectangleGesture</name>
    <message>
        <source>Ctrl: in steps  ·  Shift: keep the proportions  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ctrl：按步长  ·  Shift：保持比例  ·  Esc：取消</translation>
    </message>
    <message>
        <source>%1°</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>Inside: move  ·  Squares: resize  ·  Diamonds: skew  ·  Dot: rotate  ·  Ring: origin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>内部：移动  ·  方块：大小  ·  菱形：倾斜  ·  圆点：旋转  ·  圆环：原点</translation>
    </message>
</context>
<context>
    <name>ReferenceEditor</name>
    <message>
        <source>Pick a node in the viewport or the outliner</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在视口或大纲中拾取节点</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>查找节点</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>RotateGesture</name>
    <message>
        <source>%1°</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1°</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>%1 m
X %2   Y %3   Z %4</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 米
X %2   Y %3   Z %4</translation>
    </message>
    <message>
        <source>Drag: measure  ·  Ctrl: grid  ·  V: vertices</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>拖动：测量  ·  Ctrl：网格  ·  V：顶点</translation>
    </message>
    <message>
        <source>%1 m  ·  %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 米  ·  %2</translation>
    </message>
</context>
<context>
    <name>ScaleGesture</name>
    <message>
        <source>%1 ×%2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 ×%2</translation>
    </message>
</context>
<context>
    <name>ScatterBrush</name>
    <message>
        <source>Drag: paint the selected node, or fill its instanced mesh  ·  Shift: erase</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>拖动：散布所选节点，或填充其实例化网格体  ·  Shift：擦除</translation>
    </message>
    <message>
        <source>Select what to paint: an instance, any other node, or an instanced mesh</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请选择要散布的对象：实例、其他节点或实例化网格体</translation>
    </message>
</context>
<context>
    <name>SelectGesture</name>
    <message>
        <source>Selects nodes whose centre is in the box  ·  Shift: add  ·  Ctrl: toggle  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择中心在框内的所有节点  ·  Shift：加选  ·  Ctrl：反选  ·  Esc：取消</translation>
    </message>
</context>
<context>
    <name>ShapeGesture</name>
    <message>
        <source>%1 m</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 米</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Select a node with a collider or a helper shape</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请选择带有碰撞体或辅助形状的节点</translation>
    </message>
    <message>
        <source>Drag a dot: resize, or move a point  ·  A small dot adds a point  ·  Delete: remove the selected point  ·  Ctrl: grid</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>拖动圆点：调整大小或移动点  ·  小圆点可添加点  ·  Delete：移除所选点  ·  Ctrl：网格</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Click: select  ·  Drag: box  ·  Middle or right: pan  ·  Wheel: zoom  ·  2: back to 3D</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>单击：选择  ·  拖动：框选  ·  中键或右键：平移  ·  滚轮：缩放  ·  2：返回 3D</translation>
    </message>
    <message>
        <source>Click: select  ·  Drag: box  ·  Shift: add  ·  Ctrl: toggle  ·  Middle or Alt+drag: orbit, with Shift: pan  ·  Right: fly, or menu</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>单击：选择  ·  拖动：框选  ·  Shift：加选  ·  Ctrl：反选  ·  中键或 Alt+拖动：环绕，加 Shift：平移  ·  右键：飞行或菜单</translation>
    </message>
</context>
<context>
    <name>TransformGesture</name>
    <message>
        <source>Ctrl: in steps  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ctrl：按步长  ·  Esc：取消</translation>
    </message>
</context>
<context>
    <name>TransformTool</name>
    <message>
        <source>Drag a vertex of the selection onto another  ·  Alt: duplicate</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将所选的一个顶点拖到另一个顶点上  ·  Alt：创建副本</translation>
    </message>
    <message>
        <source>Drag: move  ·  Alt: duplicate  ·  Ctrl: grid  ·  Shift: onto surfaces  ·  V: by a vertex</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>拖动：移动  ·  Alt：创建副本  ·  Ctrl：网格  ·  Shift：吸附表面  ·  V：按顶点</translation>
    </message>
    <message>
        <source>Drag: transform  ·  Alt: duplicate  ·  Ctrl: in steps</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>拖动：变换  ·  Alt：创建副本  ·  Ctrl：按步长</translation>
    </message>
</context>
<context>
    <name>TranslatableString</name>
    <message>
        <source>--size takes a width and a height, such as 1280x720</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>--size 需要宽和高，例如 1280x720</translation>
    </message>
    <message>
        <source>has a side of %1 pixels, past the limit of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>边长为 %1 像素，超过上限 %2</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is already in use</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ID“%1”已被使用</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点</translation>
    </message>
    <message>
        <source>Scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>场景</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>On</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>关</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Default</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>默认</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>the prefab&apos;s node has no such property</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体的节点没有此属性</translation>
    </message>
    <message>
        <source>the compressed data is damaged, or is in a version that Diorama does not support</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>压缩数据已损坏，或其版本不受 Diorama 支持</translation>
    </message>
    <message>
        <source>a merge conflict marker (%1); resolve the conflict first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>发现合并冲突标记（%1）；请先解决冲突</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>这不是 UTF-8 文本；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>the text ends early; it is empty or cut off</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文本提前结束；内容为空或被截断</translation>
    </message>
    <message>
        <source>malformed JSON: a word needs quotes, a number must be finite, and there are no comments</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>JSON 格式错误：文字须加引号，数值须为有限值，且不能有注释</translation>
    </message>
    <message>
        <source>malformed JSON: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>JSON 格式错误：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid id; use 1 to 64 of A-Z, a-z, 0-9, _ and -</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”不是有效的 ID；请使用 1 至 64 个 A-Z、a-z、0-9、_ 或 -</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为以下之一：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be too large or too far away for 32-bit floats</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”将过大或过远，超出 32 位浮点数的范围</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot; is not installed, so &quot;%2&quot; is used</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未安装字体“%1”，改用“%2”</translation>
    </message>
    <message>
        <source>the file is truncated or damaged at byte %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文件在第 %1 字节处被截断或已损坏</translation>
    </message>
    <message>
        <source>expected an integer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>the index %1 is out of range</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>索引 %1 超出范围</translation>
    </message>
</context>
<context>
    <name>ViewOrientationGizmo</name>
    <message>
        <source>Orthographic</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正交</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>透视</translation>
    </message>
</context>
<context>
    <name>diorama::Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>diorama::AssetBrowser</name>
    <message>
        <source>Assets</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>资源</translation>
    </message>
    <message>
        <source>Search assets</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>搜索资源</translation>
    </message>
    <message>
        <source>Kind of asset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>资源类型</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Models</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>模型</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>场景</translation>
    </message>
    <message>
        <source>Materials</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>材质</translation>
    </message>
    <message>
        <source>Textures</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Show another directory; cancel for the scene&apos;s directory</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>显示其他文件夹；取消则回到场景的文件夹</translation>
    </message>
    <message>
        <source>Show Assets From</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>显示此处的资源</translation>
    </message>
    <message>
        <source>Save the scene, or choose a directory</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请保存场景或选择文件夹</translation>
    </message>
    <message>
        <source>Put on the Selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应用到所选</translation>
    </message>
    <message>
        <source>Place in the Scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>放入场景</translation>
    </message>
    <message>
        <source>Replace the Selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>替换所选</translation>
    </message>
    <message>
        <source>Open in a Tab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在标签页中打开</translation>
    </message>
    <message>
        <source>Find Usages</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>查找引用</translation>
    </message>
    <message>
        <source>Rename or Move…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重命名或移动…</translation>
    </message>
    <message>
        <source>Import Settings…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导入设置…</translation>
    </message>
</context>
<context>
    <name>diorama::Breadcrumb</name>
    <message>
        <source>Go back to here</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>返回此处</translation>
    </message>
    <message>
        <source>Changes apply to every instance, and are saved with the scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>更改会作用于所有实例，并随场景一起保存</translation>
    </message>
</context>
<context>
    <name>diorama::ComparePanel</name>
    <message>
        <source>Differences</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>差异</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Differences from %1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>与 %1 的差异数：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>diorama::ConflictsPanel</name>
    <message>
        <source>Conflicts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点</translation>
    </message>
    <message>
        <source>Ours, which is shown</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>我方（当前显示）</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>对方</translation>
    </message>
    <message>
        <source>Keep Ours</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保留我方</translation>
    </message>
    <message>
        <source>Keep Theirs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保留对方</translation>
    </message>
    <message>
        <source>For the selected conflicts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>作用于所选冲突</translation>
    </message>
    <message>
        <source>Select All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>全选</translation>
    </message>
    <message>
        <source>Conflict over</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>冲突内容</translation>
    </message>
</context>
<context>
    <name>diorama::Document</name>
    <message>
        <source>Untitled</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未命名</translation>
    </message>
    <message>
        <source>“%1” no longer applies and was dropped from the history: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”已不再适用，已从历史记录中移除：%2</translation>
    </message>
</context>
<context>
    <name>diorama::Exports</name>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The game ended with the status %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>游戏已退出，状态码为 %1</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正在导出 %1…</translation>
    </message>
    <message>
        <source>The scene could not be exported.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无法导出场景。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Export the Selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导出所选</translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导出</translation>
    </message>
    <message>
        <source>level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>关卡</translation>
    </message>
    <message>
        <source>The project in %1 starts its game with this program and these arguments:

%2

It can do all that you can. Run it only if you trust the project.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>位于 %1 的项目使用以下程序和参数启动游戏：

%2

它拥有与您相同的权限。请仅在信任该项目时运行。</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>信任并运行</translation>
    </message>
    <message>
        <source>Game output: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>游戏输出：%1</translation>
    </message>
    <message>
        <source>And %L1 more, which the Problems panel lists</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>另有 %L1 项，见“问题”面板</translation>
    </message>
    <message>
        <source>The export would lose or change data:</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导出会丢失或更改数据：</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>仍然导出</translation>
    </message>
    <message>
        <source>The export would include files from outside the project:

%1

Allow this project&apos;s exports to read these directories?

%2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导出将包含项目之外的文件：

%1

是否允许此项目的导出读取这些目录？

%2</translation>
    </message>
    <message>
        <source>Allow and Export</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>允许并导出</translation>
    </message>
</context>
<context>
    <name>diorama::ImportSettingsDialog</name>
    <message>
        <source>Import Settings of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 的导入设置</translation>
    </message>
    <message>
        <source>Replace materials</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>替换材质</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>diorama::Inspector</name>
    <message>
        <source>Add Component</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加组件</translation>
    </message>
    <message>
        <source>Edit the prefab in place</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>就地编辑预制体</translation>
    </message>
    <message>
        <source>Open the prefab in a tab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在标签页中打开预制体</translation>
    </message>
    <message>
        <source>Id: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ID：%1</translation>
    </message>
    <message>
        <source>Select a node to see its properties</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择节点以查看其属性</translation>
    </message>
    <message>
        <source>Inherited from %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>继承自 %1</translation>
    </message>
    <message>
        <source>An instance of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 的实例</translation>
    </message>
    <message>
        <source>Not part of this instance; see Overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不属于此实例；请参见“覆盖”</translation>
    </message>
    <message>
        <source>%L1 nodes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%L1 个节点</translation>
    </message>
    <message>
        <source>Edit the Project&apos;s Types…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>编辑项目的类型…</translation>
    </message>
</context>
<context>
    <name>diorama::InspectorModel</name>
    <message>
        <source>%1 (shared)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1（共享）</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>diorama::Journal</name>
    <message>
        <source>Your changes could not be recovered after a crash, so save often: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>崩溃后将无法恢复您的更改，请经常保存：%1</translation>
    </message>
</context>
<context>
    <name>diorama::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>图层</translation>
    </message>
    <message>
        <source>Put the Selection on a Layer…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将所选放入图层…</translation>
    </message>
    <message>
        <source>Click to select all on this layer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>单击以选择此图层上的全部节点</translation>
    </message>
    <message>
        <source>Choose a layer, or type a new name</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择图层或输入新名称</translation>
    </message>
    <message>
        <source>New layer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>新图层</translation>
    </message>
    <message>
        <source>No layer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无图层</translation>
    </message>
</context>
<context>
    <name>diorama::MainWindow</name>
    <message>
        <source>Diorama cannot start.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diorama 无法启动。</translation>
    </message>
    <message>
        <source>New scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>As opened</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>History</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Assets</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>资源</translation>
    </message>
    <message>
        <source>Problems</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>问题</translation>
    </message>
    <message>
        <source>Layers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>图层</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>问题（%L1）</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>比较</translation>
    </message>
    <message>
        <source>Playing a copy of the scene  ·  F6: pause  ·  F7: step  ·  Esc: stop</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正在运行场景的副本  ·  F6：暂停  ·  F7：单步  ·  Esc：停止</translation>
    </message>
    <message>
        <source>%1[*] – Diorama</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1[*] – Diorama</translation>
    </message>
</context>
<context>
    <name>diorama::NoticeBar</name>
    <message>
        <source>Merge</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>合并</translation>
    </message>
    <message>
        <source>Keep the changes of both. This can be undone</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保留双方的更改。此操作可撤销</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>采用文件</translation>
    </message>
    <message>
        <source>Discard your unsaved changes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>放弃您对它的更改</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Saving will ask again</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保存时会再次询问</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved changes to it.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 已在磁盘上更改，而您还有未保存的更改。</translation>
    </message>
</context>
<context>
    <name>diorama::Outliner</name>
    <message>
        <source>Filter by name, or type:light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>按名称或 type:light 筛选</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加节点</translation>
    </message>
</context>
<context>
    <name>diorama::OutlinerModel</name>
    <message>
        <source>Id: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ID：%1</translation>
    </message>
    <message>
        <source>An instance of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 的实例</translation>
    </message>
    <message>
        <source>No longer in the prefab; what was added to it is kept</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已不在预制体中；添加到其下的内容会保留</translation>
    </message>
    <message>
        <source>Removed from this instance; revert to bring it back</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已从此实例中移除；还原即可恢复</translation>
    </message>
    <message>
        <source>Inherited from a prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>继承自预制体</translation>
    </message>
    <message>
        <source>Added to this instance</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已添加到此实例</translation>
    </message>
    <message>
        <source>Has overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>含有覆盖</translation>
    </message>
</context>
<context>
    <name>diorama::OutlinerView</name>
    <message>
        <source>Outliner</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Hide or show in the editor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在编辑器中隐藏或显示</translation>
    </message>
    <message>
        <source>Lock against clicks and gizmos</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>锁定，使其不受点击和操纵器影响</translation>
    </message>
    <message>
        <source>Edit the prefab in place</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>就地编辑预制体</translation>
    </message>
</context>
<context>
    <name>diorama::OverridesPanel</name>
    <message>
        <source>Apply or Revert All…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>全部应用或还原…</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点</translation>
    </message>
    <message>
        <source>Override</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>In the prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体中</translation>
    </message>
    <message>
        <source>Here</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>此处</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>%1, an instance of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1，%2 的实例</translation>
    </message>
    <message>
        <source>Select an instance of a prefab, or a node in one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请选择预制体实例或其中的节点</translation>
    </message>
    <message>
        <source>Orphan: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>孤立项：%1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Revert</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>还原</translation>
    </message>
    <message>
        <source>Apply to…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应用到…</translation>
    </message>
    <message>
        <source>Retarget…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>更改目标…</translation>
    </message>
    <message>
        <source>Added component</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加的组件</translation>
    </message>
    <message>
        <source>Removed component</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移除的组件</translation>
    </message>
    <message>
        <source>Added node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加的节点</translation>
    </message>
    <message>
        <source>under %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>位于 %1 之下</translation>
    </message>
    <message>
        <source>Parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>父节点</translation>
    </message>
    <message>
        <source>Order of children</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>子节点顺序</translation>
    </message>
    <message>
        <source>Removed node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移除的节点</translation>
    </message>
</context>
<context>
    <name>diorama::PlayNotice</name>
    <message>
        <source>You have edited the scene. The edit is kept after Play, but the running copy does not show it.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>你已编辑场景。停止播放后编辑会保留，但正在运行的副本不会显示它。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>diorama::Player</name>
    <message>
        <source>The running scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正在运行的场景</translation>
    </message>
</context>
<context>
    <name>diorama::PlayerWindow</name>
    <message>
        <source>%1 – Diorama</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 – Diorama</translation>
    </message>
</context>
<context>
    <name>diorama::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>问题</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重新链接…</translation>
    </message>
    <message>
        <source>And %L1 more, which diorama check lists</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>另有 %L1 项，可用 diorama check 列出</translation>
    </message>
    <message>
        <source>No problems</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有问题</translation>
    </message>
</context>
<context>
    <name>diorama::ProjectDialog</name>
    <message>
        <source>Project %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>项目 %1</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>&amp;Components</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>组件(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export and Run</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导出与运行(&amp;E)</translation>
    </message>
    <message>
        <source>Export presets</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导出预设</translation>
    </message>
    <message>
        <source>Preset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预设</translation>
    </message>
    <message>
        <source>Selection only</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>仅所选</translation>
    </message>
    <message>
        <source>Add a &amp;Preset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加预设(&amp;P)</translation>
    </message>
    <message>
        <source>Preset %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预设 %1</translation>
    </message>
    <message>
        <source>The program, then each argument, one to a line. No shell reads them.
{export} stands for the exported file, {scene} for the scene and {project} for its directory.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>先写程序，再写各个参数，每行一个。不经过 shell。
{export} 代表导出的文件，{scene} 代表场景，{project} 代表项目文件夹。</translation>
    </message>
    <message>
        <source>The &amp;game&apos;s command</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>游戏命令(&amp;G)</translation>
    </message>
    <message>
        <source>Export &amp;first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>先导出(&amp;F)</translation>
    </message>
    <message>
        <source>Remove this preset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移除此预设</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不导出</translation>
    </message>
    <message>
        <source>Discard your changes to the project?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>要丢弃对项目的更改吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>File in the project; {name} and {path} are the scene&apos;s</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>项目中的文件；{name} 和 {path} 取自场景</translation>
    </message>
    <message>
        <source>Directories outside the project that exports may read, one to a line</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导出可读取的项目外目录，每行一个</translation>
    </message>
    <message>
        <source>&amp;Asset directories</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>资源目录(&amp;A)</translation>
    </message>
</context>
<context>
    <name>diorama::RecoveryDialog</name>
    <message>
        <source>Unsaved Work</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>File</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文件</translation>
    </message>
    <message>
        <source>Last change</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>最后更改</translation>
    </message>
    <message>
        <source>Directory</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 (has changed since; the two are merged)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1（此后已更改；两者将被合并）</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>丢弃(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>Permanently discard the checked entries?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>要永久丢弃勾选的工作吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Diorama ended before these changes were saved. Recovering opens them; your files stay as they are until you save.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>这些更改尚未保存，Diorama 就已退出。恢复会将其打开；在您保存之前，文件保持不变。</translation>
    </message>
    <message>
        <source>This could not be recovered. It is kept.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无法恢复此项。它仍被保留。</translation>
    </message>
</context>
<context>
    <name>diorama::ScaleNotice</name>
    <message>
        <source>Sets the import scale of the model, for every placement</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>设置模型的导入缩放，作用于每一处放置</translation>
    </message>
    <message>
        <source>Import Settings…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导入设置…</translation>
    </message>
    <message>
        <source>Keep Its Size</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保持其大小</translation>
    </message>
    <message>
        <source>%1 is far larger than the scene.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 比场景大得多。</translation>
    </message>
    <message>
        <source>%1 is far smaller than the scene.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 比场景小得多。</translation>
    </message>
    <message>
        <source>Scale by %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缩放 %1 倍</translation>
    </message>
</context>
<context>
    <name>diorama::SearchPopup</name>
    <message>
        <source>in %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>位于 %1</translation>
    </message>
</context>
<context>
    <name>diorama::SectionForm</name>
    <message>
        <source>More</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Collapse or expand</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>折叠或展开</translation>
    </message>
    <message>
        <source>Actions for %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1的操作</translation>
    </message>
    <message>
        <source>Overridden: revert or apply</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已覆盖：还原或应用</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>%1 (added)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1（已添加）</translation>
    </message>
    <message>
        <source>Reset to the Default</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Remove Component</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移除组件</translation>
    </message>
</context>
<context>
    <name>diorama::Session</name>
    <message>
        <source>Move the override to which node?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>要将覆盖移到哪个节点？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Revert</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>还原</translation>
    </message>
    <message>
        <source>Retarget…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>更改目标…</translation>
    </message>
    <message>
        <source>Apply to %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应用到 %1</translation>
    </message>
</context>
<context>
    <name>diorama::ShortcutDialog</name>
    <message>
        <source>Shortcuts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>Command</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>按键</translation>
    </message>
    <message>
        <source>New keys</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>新按键</translation>
    </message>
    <message>
        <source>Taken from “%1”</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已从“%1”移除</translation>
    </message>
    <message>
        <source>Choose a command, then press its new keys:</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择命令，然后按下新的按键：</translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无快捷键</translation>
    </message>
</context>
<context>
    <name>diorama::StartPage</name>
    <message>
        <source>Start</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>New scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>New project…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open a scene or a prefab…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>打开场景或预制体…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>示例</translation>
    </message>
    <message>
        <source>The example could not be copied.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无法复制示例。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>最近</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>The scenes that you open will be listed here.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>您打开过的场景会列在这里。</translation>
    </message>
</context>
<context>
    <name>diorama::Tabs</name>
    <message>
        <source>Opening %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>覆盖写入</translation>
    </message>
    <message>
        <source>Merge</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>合并</translation>
    </message>
    <message>
        <source>%1 changed on disk after it was read. Saving would overwrite that change.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 在读取后已在磁盘上更改。保存将覆盖该更改。</translation>
    </message>
    <message>
        <source>level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Save As</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>另存为</translation>
    </message>
    <message>
        <source>The scene could not be saved. It is still open, with all your changes.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无法保存场景。它仍处于打开状态，所有更改都还在。</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
</context>
<context>
    <name>diorama::ToolBar</name>
    <message>
        <source>Tools</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>工具</translation>
    </message>
    <message>
        <source>Active node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>活动节点</translation>
    </message>
    <message>
        <source>Centre</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>中心</translation>
    </message>
    <message>
        <source>Each origin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>各自原点</translation>
    </message>
    <message>
        <source>The pivot for rotating and scaling the selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>所选内容旋转和缩放的轴心</translation>
    </message>
</context>
<context>
    <name>diorama::TranslatableString</name>
    <message>
        <source>a file argument is missing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>必须指定文件</translation>
    </message>
    <message>
        <source>too many file arguments</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>指定的文件过多</translation>
    </message>
    <message>
        <source>there is no command or file &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有名为“%1”的命令或文件</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Usage: %1
See: diorama --help</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>用法：%1
参见：diorama --help</translation>
    </message>
    <message>
        <source>Open the editor. A script runs in its window; - reads standard input as it arrives.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>打开编辑器。脚本在其窗口中运行；- 表示持续读取标准输入。</translation>
    </message>
    <message>
        <source>Write a scene with only a root.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>写入一个只有根节点的场景。</translation>
    </message>
    <message>
        <source>Convert a model to editable nodes, with an asset file in the scene&apos;s directory.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将模型转换为可编辑节点，并在场景旁生成资源文件。</translation>
    </message>
    <message>
        <source>Run operations, by default from standard input, then save. Saves nothing if one fails.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>执行操作（默认来自标准输入）后保存。若有操作失败则不保存。</translation>
    </message>
    <message>
        <source>Print a JSON line for each node of a scene or a level, after N updates of 1/60 s.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在 N 次 1/60 秒的更新后，为场景或关卡的每个节点输出一行 JSON。</translation>
    </message>
    <message>
        <source>List what was added, removed, moved and changed. The status is 1 if anything was.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>列出添加、移除、移动和更改的内容。若有差异，状态码为 1。</translation>
    </message>
    <message>
        <source>Merge by node and property, by default into OURS. The status is 1 for conflicts.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>按节点和属性合并，默认写入 OURS。有冲突时状态码为 1。</translation>
    </message>
    <message>
        <source>Have a git repository merge and compare scenes with Diorama.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>让 git 仓库使用 Diorama 合并和比较场景。</translation>
    </message>
    <message>
        <source>List the recovery entries of unsaved changes after a crash, or write or discard one.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>列出因崩溃而未保存的工作，或写出、丢弃其中一项。</translation>
    </message>
    <message>
        <source>Print a JSON line for each node in the project that uses a file.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>为项目中使用某文件的每个节点输出一行 JSON。</translation>
    </message>
    <message>
        <source>Print a JSON Schema, with a project&apos;s components if one is named.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>输出 JSON Schema；若指定了项目，则包含其组件。</translation>
    </message>
    <message>
        <source>Run a scene or a level in a window, and again when it changes.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在窗口中运行场景或关卡，文件更改时重新运行。</translation>
    </message>
    <message>
        <source>Render a scene, fully framed unless --camera is set.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>绘制场景；未指定相机时显示整个场景。</translation>
    </message>
    <message>
        <source>Print this help, as a man page, or as a completion script for bash.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>输出此帮助，或输出为 man 手册页、bash 补全脚本。</translation>
    </message>
    <message>
        <source>there is no display to draw on; run this in a desktop session, or under xvfb-run. The other commands need none: see diorama --help</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有可用的显示；请在桌面会话中或通过 xvfb-run 运行。其他命令不需要显示：参见 diorama --help</translation>
    </message>
    <message>
        <source>Qt&apos;s offscreen platform is missing; install qt6-qpa-plugins</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缺少 Qt 的 offscreen 平台；请安装 qt6-qpa-plugins</translation>
    </message>
    <message>
        <source>a scene&apos;s name should end in .scene.json</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>场景文件名应以 .scene.json 结尾</translation>
    </message>
    <message>
        <source>already exists; pass --force to replace it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已存在；使用 --force 可替换</translation>
    </message>
    <message>
        <source>standard input</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>is not a file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不是文件</translation>
    </message>
    <message>
        <source>--frames must be a non-negative integer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>--frames 需要不小于 0 的整数</translation>
    </message>
    <message>
        <source>a preset names the file and the nodes itself</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预设已自行指定文件和节点</translation>
    </message>
    <message>
        <source>Diorama, a scene editor for game levels.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diorama，游戏关卡的场景编辑器。</translation>
    </message>
    <message>
        <source>Exit status: 0 for success, 1 for a refusal or a problem, 2 for bad usage.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>退出状态：0 表示成功，1 表示被拒绝或有问题，2 表示用法错误。</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为以下之一：%1</translation>
    </message>
    <message>
        <source>the text ends early; it is empty or cut off</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文本提前结束；内容为空或被截断</translation>
    </message>
    <message>
        <source>%1 was not written</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未写入 %1</translation>
    </message>
    <message>
        <source>open %1 in the editor to keep ours or theirs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请在编辑器中打开 %1，选择保留我方或对方</translation>
    </message>
    <message>
        <source>Git now merges and compares scenes by node here. Commit %1, and run this once in each clone.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>此处的 git 现在会按节点合并和比较场景。请提交 %1，并在每个克隆中运行一次此命令。</translation>
    </message>
    <message>
        <source>there is no unsaved work with this id</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有此 ID 对应的未保存工作</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has no camera</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点“%1”没有相机</translation>
    </message>
    <message>
        <source>has changed on disk since it was read, and was not overwritten</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>读取后已在磁盘上更改，因此未被覆盖</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>旋转 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>组</translation>
    </message>
    <message>
        <source>Move %1 to the view</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将 %1 移到当前视角</translation>
    </message>
    <message>
        <source>there is no example &quot;%1&quot;; expected one of: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有示例“%1”；应为以下之一：%2</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has changed since this step was made</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点“%1”在此步骤之后已更改</translation>
    </message>
    <message>
        <source>the tree would be deeper than the limit of %1 levels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>树的深度将超过 %1 层的上限</translation>
    </message>
    <message>
        <source>the scene would have more nodes than the limit of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>场景的节点数将超过上限 %1</translation>
    </message>
    <message>
        <source>does not exist, or is locked by another editor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已不存在，或被另一个编辑器占用</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有节点“%1”</translation>
    </message>
    <message>
        <source>a node would be unreachable from the root</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将有节点无法连到根节点</translation>
    </message>
    <message>
        <source>expected a list with at least the root node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为至少包含根节点的列表</translation>
    </message>
    <message>
        <source>a prefab cannot hold itself; this is a cycle: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体不能包含自身；这构成了循环：%1</translation>
    </message>
    <message>
        <source>prefabs are nested past the limit of %1 levels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>its prefabs expand to more nodes than the limit of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>其预制体展开后的节点数超过上限 %1</translation>
    </message>
    <message>
        <source>the tree is deeper than the limit of %1 levels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>树的深度超过 %1 层的上限</translation>
    </message>
    <message>
        <source>a prefab that this step changed has been closed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>此步骤更改过的预制体已被关闭</translation>
    </message>
    <message>
        <source>the change was cancelled</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>更改已取消</translation>
    </message>
    <message>
        <source>a linked model is read-only</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>链接的模型是只读的</translation>
    </message>
    <message>
        <source>a prefab&apos;s name should end in .prefab.json</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体文件名应以 .prefab.json 结尾</translation>
    </message>
    <message>
        <source>already exists</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已存在</translation>
    </message>
    <message>
        <source>is a material, not a scene; assign it to a mesh to edit it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>是材质而不是场景；将它应用到网格体上即可编辑</translation>
    </message>
    <message>
        <source>Reload</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>needs %1, which cannot be copied to %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>需要 %1，但无法将其放到 %2</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有此文件</translation>
    </message>
    <message>
        <source>is not named as the same kind of file as %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文件名表示的类型与 %1 不同</translation>
    </message>
    <message>
        <source>the model %1 names this file, and models are never changed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>模型 %1 引用了此文件，而模型不会被修改</translation>
    </message>
    <message>
        <source>Merge with the file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>与文件合并</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保留我方</translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保留对方</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>the scene has no file yet; name one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>场景还没有文件；请指定一个</translation>
    </message>
    <message>
        <source>a scene is saved as .scene.json; export it to get a model</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>场景保存为 .scene.json；要得到模型请导出</translation>
    </message>
    <message>
        <source>is open or is used by this scene, so it cannot be replaced</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已打开或正被此场景使用，因此无法替换</translation>
    </message>
    <message>
        <source>the preset exports the selection, and nothing is selected</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>该预设导出所选内容，但当前未选择任何节点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies outside the prefab, so the prefab cannot refer to it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”位于预制体之外，预制体无法引用它</translation>
    </message>
    <message>
        <source>is not a prefab that these overrides can be applied to</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不是可应用这些覆盖的预制体</translation>
    </message>
    <message>
        <source>Apply an override</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应用覆盖</translation>
    </message>
    <message>
        <source>Apply %1 overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应用 %1 项覆盖</translation>
    </message>
    <message>
        <source>an array&apos;s count must be at least 1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>阵列的数量至少为 1</translation>
    </message>
    <message>
        <source>Make an array of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>为 %1 创建阵列</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Paste</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to a prefab and cannot leave its instance; unpack the instance first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”属于预制体，不能移出其实例；请先解包实例</translation>
    </message>
    <message>
        <source>this cannot be done to the root, &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不能对根节点“%1”执行此操作</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of an instance of a prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”不属于任何预制体实例</translation>
    </message>
    <message>
        <source>Revert an override</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>还原覆盖</translation>
    </message>
    <message>
        <source>Revert %1 overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>还原 %1 项覆盖</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of the same instance</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”不属于同一个实例</translation>
    </message>
    <message>
        <source>this kind of override can only be discarded</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>此类覆盖只能丢弃</translation>
    </message>
    <message>
        <source>Retarget an override to %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将覆盖的目标改为 %1</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>放下 %1</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>对齐 %1</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>分布 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; draws nothing that a collider could fit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”没有可供碰撞体适配的可见内容</translation>
    </message>
    <message>
        <source>Fit the collider of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>适配 %1 的碰撞体</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes from a prefab; open that prefab, or unpack the instance around it first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”来自预制体；请打开该预制体，或先解包其所在的实例</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an instance of a prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”不是预制体的实例</translation>
    </message>
    <message>
        <source>unpacking would lose the orphan on &quot;%1&quot;; retarget or discard it first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>解包会丢失“%1”上的孤立项；请先更改其目标或将其丢弃</translation>
    </message>
    <message>
        <source>Make a prefab of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将 %1 制成预制体</translation>
    </message>
    <message>
        <source>Unpack %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>解包 %1</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将 %1 替换为 %2</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>设置 %2 的%1</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; already has a component &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点“%1”已有组件“%2”</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>向 %2 添加%1</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has no component &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点“%1”没有组件“%2”</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>从 %2 移除%1</translation>
    </message>
    <message>
        <source>Scatter %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>散布 %1</translation>
    </message>
    <message>
        <source>Erase from %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>从 %1 擦除</translation>
    </message>
    <message>
        <source>a direction cannot be zero</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>方向不能为零</translation>
    </message>
    <message>
        <source>expected a list of ids</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为 ID 列表</translation>
    </message>
    <message>
        <source>expected a list of %1 numbers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为包含 %1 个数的列表</translation>
    </message>
    <message>
        <source>expected a path</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为路径</translation>
    </message>
    <message>
        <source>this operation needs the window; run the script with: diorama FILE --script SCRIPT</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>此操作需要窗口；请这样运行脚本：diorama FILE --script SCRIPT</translation>
    </message>
    <message>
        <source>there is no operation &quot;%1&quot;; expected one of: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有操作“%1”；应为以下之一：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no argument &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”没有参数“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be moved in the world, because its parent has a scale of 0</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”的父节点缩放为 0，因此无法在世界中移动它</translation>
    </message>
    <message>
        <source>Aim %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>调整 %1 的朝向</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Reparent %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>更改 %1 的父节点</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>脱离 %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将 %1 编组</translation>
    </message>
    <message>
        <source>a linked model is read-only; override its nodes here, or unpack it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>链接的模型是只读的；请在此覆盖其节点，或将其解包</translation>
    </message>
    <message>
        <source>Assign %1 to %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将 %1 应用到 %2</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>调整 %1 的大小</translation>
    </message>
    <message>
        <source>Move the origin of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移动 %1 的原点</translation>
    </message>
    <message>
        <source>Skew %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>倾斜 %1</translation>
    </message>
    <message>
        <source>Change the shape of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>更改 %1 的形状</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>the graphics driver could not render an image of %1×%2 pixels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>显卡驱动无法绘制 %1×%2 像素的图像</translation>
    </message>
    <message>
        <source>drawing needs OpenGL 3.3, which this display does not offer; update the graphics driver, or install Mesa&apos;s software renderer (libgl1-mesa-dri)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>绘制需要 OpenGL 3.3，而此显示不支持；请更新显卡驱动，或安装 Mesa 软件渲染器（libgl1-mesa-dri）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number; try 1.5, 2*3 or +=1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”不是数字；可输入 1.5、2*3 或 +=1</translation>
    </message>
    <message>
        <source>the image file name must end in .png</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>图片文件名必须以 .png 结尾</translation>
    </message>
    <message>
        <source>there is no built-in mesh &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有内置网格体“%1”</translation>
    </message>
    <message>
        <source>Cube</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>球体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>Cone</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>圆锥</translation>
    </message>
    <message>
        <source>Plane</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>平面</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>胶囊体</translation>
    </message>
    <message>
        <source>Controller</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Speed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>速度</translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>转向速度</translation>
    </message>
    <message>
        <source>Mouse speed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>鼠标速度</translation>
    </message>
    <message>
        <source>Spin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>自转</translation>
    </message>
    <message>
        <source>Axis</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>轴</translation>
    </message>
    <message>
        <source>Tween</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>补间</translation>
    </message>
    <message>
        <source>Property</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>属性</translation>
    </message>
    <message>
        <source>From</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>起始值</translation>
    </message>
    <message>
        <source>To</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Duration</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>时长</translation>
    </message>
    <message>
        <source>Delay</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Ease</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Linear</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>线性</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>平滑</translation>
    </message>
    <message>
        <source>In</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缓入</translation>
    </message>
    <message>
        <source>Out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缓出</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重复</translation>
    </message>
    <message>
        <source>Once</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>一次</translation>
    </message>
    <message>
        <source>Loop</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>循环</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>往返</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, a vector or a colour</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”不是数字、向量或颜色</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>公告板</translation>
    </message>
    <message>
        <source>Texture</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Size</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>大小</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Colour</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Facing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>朝向</translation>
    </message>
    <message>
        <source>The screen</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>The eye</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>视点</translation>
    </message>
    <message>
        <source>The eye, upright</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>视点，保持直立</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>以像素为单位</translation>
    </message>
    <message>
        <source>Camera</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>相机</translation>
    </message>
    <message>
        <source>Projection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>投影</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>透视</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正交</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>视野</translation>
    </message>
    <message>
        <source>Height</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>高度</translation>
    </message>
    <message>
        <source>Near</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>近平面</translation>
    </message>
    <message>
        <source>Far</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>远平面</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>宽高比</translation>
    </message>
    <message>
        <source>Collider</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Shape</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>形状</translation>
    </message>
    <message>
        <source>Box</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>网格体</translation>
    </message>
    <message>
        <source>Centre</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>中心</translation>
    </message>
    <message>
        <source>Radius</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>启用</translation>
    </message>
    <message>
        <source>Environment</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>环境</translation>
    </message>
    <message>
        <source>Sky</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>天空</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>地平线</translation>
    </message>
    <message>
        <source>Ground</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>地面</translation>
    </message>
    <message>
        <source>Ambient light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>环境光</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Fog density</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>雾浓度</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>雾颜色</translation>
    </message>
    <message>
        <source>Positions</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>位置列表</translation>
    </message>
    <message>
        <source>Rotations</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>旋转列表</translation>
    </message>
    <message>
        <source>Scales</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缩放列表</translation>
    </message>
    <message>
        <source>Colours</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>颜色列表</translation>
    </message>
    <message>
        <source>Instanced mesh</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>实例化网格体</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>光源</translation>
    </message>
    <message>
        <source>Kind</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>类型</translation>
    </message>
    <message>
        <source>Directional</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>平行光</translation>
    </message>
    <message>
        <source>Point</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>点光源</translation>
    </message>
    <message>
        <source>Spot</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>聚光灯</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>Range</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>范围</translation>
    </message>
    <message>
        <source>Inner cone</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>内锥角</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>金属度</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Emission</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>自发光</translation>
    </message>
    <message>
        <source>Double-sided</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>双面</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无光照</translation>
    </message>
    <message>
        <source>Material</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>材质</translation>
    </message>
    <message>
        <source>Source</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>来源</translation>
    </message>
    <message>
        <source>Skin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>Joints</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>关节</translation>
    </message>
    <message>
        <source>Animations</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>动画</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Targets</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>目标</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>画布</translation>
    </message>
    <message>
        <source>Space</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>空间</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在屏幕上</translation>
    </message>
    <message>
        <source>In the world</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在世界中</translation>
    </message>
    <message>
        <source>Align</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Mask</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点</translation>
    </message>
    <message>
        <source>the mask of &quot;%1&quot; is inside the subtree that it clips to, which is a cycle</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”的遮罩是其裁剪依据的一部分，这构成了循环</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Corners</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Points</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Fill</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>填充</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>描边</translation>
    </message>
    <message>
        <source>Stroke width</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>描边宽度</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Region</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>区域</translation>
    </message>
    <message>
        <source>Text</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文本</translation>
    </message>
    <message>
        <source>Font</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>字体</translation>
    </message>
    <message>
        <source>Bold</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Left</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>右</translation>
    </message>
    <message>
        <source>the variant and its base both have a node with the id &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>变体及其基础预制体都有 ID 为“%1”的节点</translation>
    </message>
    <message>
        <source>the prefab has no such node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体没有此节点</translation>
    </message>
    <message>
        <source>the prefab&apos;s node has no such component</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预制体的节点没有此组件</translation>
    </message>
    <message>
        <source>it cannot be reparented to &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>它不能位于“%1”之下</translation>
    </message>
    <message>
        <source>its parent &quot;%1&quot; is no longer in the prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>其父节点“%1”已不在预制体中</translation>
    </message>
    <message>
        <source>the skew matrix would be singular; no angle may be 90°, and x and y may not add up to 90°</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>此倾斜会压扁节点；任何角度都不能是 90°，x 与 y 之和也不能是 90°</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>名称</translation>
    </message>
    <message>
        <source>Position</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Skew</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Origin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>原点</translation>
    </message>
    <message>
        <source>Up</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>上方向</translation>
    </message>
    <message>
        <source>Inherit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>继承</translation>
    </message>
    <message>
        <source>Whole transform</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>整个变换</translation>
    </message>
    <message>
        <source>Position only</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>仅位置</translation>
    </message>
    <message>
        <source>Auto update</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>自动更新</translation>
    </message>
    <message>
        <source>Frozen world matrix</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>冻结的世界矩阵</translation>
    </message>
    <message>
        <source>Visible</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>可见</translation>
    </message>
    <message>
        <source>Z index</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Z 顺序</translation>
    </message>
    <message>
        <source>Layer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>图层</translation>
    </message>
    <message>
        <source>Editor only</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>仅编辑器</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has no property &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点“%1”没有属性“%2”</translation>
    </message>
    <message>
        <source>%1 does not fit a 32-bit float</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 超出 32 位浮点数的范围</translation>
    </message>
    <message>
        <source>%1 is below the minimum of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 小于最小值 %2</translation>
    </message>
    <message>
        <source>%1 is above the maximum of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 大于最大值 %2</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为数字</translation>
    </message>
    <message>
        <source>expected an integer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>expected a colour such as [1, 0.5, 0] or &quot;#ff8000&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为颜色，例如 [1, 0.5, 0] 或 &quot;#ff8000&quot;</translation>
    </message>
    <message>
        <source>a colour&apos;s channels must be in the range 0 to 1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>颜色各通道的取值为 0 到 1</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>expected a string</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为字符串</translation>
    </message>
    <message>
        <source>expected a node&apos;s id or null</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为节点 ID 或 null</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为列表</translation>
    </message>
    <message>
        <source>expected a list of %1 to %2 numbers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为包含 %1 至 %2 个数的列表</translation>
    </message>
    <message>
        <source>a merge conflict is unresolved; keep ours or theirs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>有合并冲突尚未解决；请保留我方或对方</translation>
    </message>
    <message>
        <source>%1 has unresolved merge conflicts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 有尚未解决的合并冲突</translation>
    </message>
    <message>
        <source>the added node &quot;%1&quot; is an orphan: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加的节点“%1”已孤立：%2</translation>
    </message>
    <message>
        <source>the override of &quot;%1&quot; is an orphan: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”的覆盖已孤立：%2</translation>
    </message>
    <message>
        <source>in an enclosing prefab, %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在其外层预制体中，%1</translation>
    </message>
    <message>
        <source>the component type &quot;%1&quot; is unknown; the built-in one is &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>组件类型“%1”未知；内置类型是“%2”</translation>
    </message>
    <message>
        <source>node &quot;%1&quot;: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点“%1”：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the root, which cannot have a parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”是根节点，不能有父节点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be reparented to &quot;%2&quot;: that would create a cycle</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”不能位于“%2”之下：这会构成循环</translation>
    </message>
    <message>
        <source>the world transform cannot be kept under &quot;%1&quot;, whose transform is singular (a scale of 0)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”的变换是奇异的（缩放为 0），无法在其下保持世界变换</translation>
    </message>
    <message>
        <source>the world transform of &quot;%1&quot; cannot be kept, because its parent&apos;s is singular (a scale of 0)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”的父节点变换是奇异的（缩放为 0），无法保持其世界变换</translation>
    </message>
    <message>
        <source>the name of an export must end in .glb, .gltf or .level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导出文件名必须以 .glb、.gltf 或 .level 结尾</translation>
    </message>
    <message>
        <source>glTF cannot draw these components, so they are stored only in extras: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>glTF 无法绘制这些组件，它们只保存在 extras 中：%1</translation>
    </message>
    <message>
        <source>a skinned mesh that lacks its joints is written as it is posed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缺少关节的蒙皮网格体按当前姿势写入</translation>
    </message>
    <message>
        <source>the root is editor-only, so there is nothing to export</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>根节点仅用于编辑器，没有可导出的内容</translation>
    </message>
    <message>
        <source>has %1 meshes; name one after a #</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>含有 %1 个网格体；请在 # 之后指定一个</translation>
    </message>
    <message>
        <source>has no mesh &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有网格体“%1”</translation>
    </message>
    <message>
        <source>a texture is left out: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已略去一个纹理：%1</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>压缩数据已损坏</translation>
    </message>
    <message>
        <source>ends at byte %1, but the buffer view has only %2 bytes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>访问到缓冲区视图的第 %1 字节，但它只有 %2 字节</translation>
    </message>
    <message>
        <source>%1 is not a valid type here</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 在此处不是有效的类型</translation>
    </message>
    <message>
        <source>expected elements of %1 numbers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>每个元素应包含 %1 个数</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be less than %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 超出范围；必须小于 %2</translation>
    </message>
    <message>
        <source>contains a number that is not finite</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>含有非有限数值</translation>
    </message>
    <message>
        <source>expected a list of times and a list of values</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为时间列表和数值列表</translation>
    </message>
    <message>
        <source>the animation of what is not in the scene is left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已略去不在场景中的对象的动画</translation>
    </message>
    <message>
        <source>only glTF 2 can be read, and this is glTF %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>只能读取 glTF 2，而这是 glTF %1</translation>
    </message>
    <message>
        <source>the file cannot be decoded without %1, which Diorama does not support</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>解码此文件需要 %1，而 Diorama 不支持它</translation>
    </message>
    <message>
        <source>the file is truncated at byte %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文件在第 %1 字节处被截断</translation>
    </message>
    <message>
        <source>ends at byte %1, but the buffer has only %2 bytes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>访问到缓冲区的第 %1 字节，但它只有 %2 字节</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file; nothing is fetched from a network</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”不是文件；不会从网络获取任何内容</translation>
    </message>
    <message>
        <source>image %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>the vertex index %1 is out of range; there are %2 vertices</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>顶点索引 %1 超出范围；共有 %2 个顶点</translation>
    </message>
    <message>
        <source>has %1 elements, but there are %2 vertices</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>有 %1 个元素，但顶点有 %2 个</translation>
    </message>
    <message>
        <source>only the default scene is read</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>只读取了默认场景</translation>
    </message>
    <message>
        <source>the extension %1 is left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已略去扩展 %1</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is its own ancestor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点 %1 有两个父节点，或是其自身的祖先</translation>
    </message>
    <message>
        <source>node %1 is not in the scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点 %1 不在场景中</translation>
    </message>
    <message>
        <source>more nodes than the limit of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点数超过上限 %1</translation>
    </message>
    <message>
        <source>has a side of %1 pixels, past the limit of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>边长为 %1 像素，超过上限 %2</translation>
    </message>
    <message>
        <source>expected a .gltf, .glb, .obj or .fbx file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为 .gltf、.glb、.obj 或 .fbx 文件</translation>
    </message>
    <message>
        <source>a vertex refers to joint %1, but the joint count of its skin is %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>有顶点引用了关节 %1，而其蒙皮只有 %2 个关节</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside %2, and a model may not load files from there</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”位于 %2 之外，模型不得引用那里的文件</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>is larger than the limit of 2 GiB</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>超过 2 GiB 的上限</translation>
    </message>
    <message>
        <source>would be larger than the limit of 2 GiB</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将超过 2 GiB 的上限</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为对象</translation>
    </message>
    <message>
        <source>expected a non-negative integer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为不小于 0 的整数</translation>
    </message>
    <message>
        <source>value nesting exceeds the limit of %1 levels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>值的嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>this key appears twice</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>此键出现了两次</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the level; only prefabs that a component refers to are</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”不在关卡中；关卡只包含被组件引用的预制体</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”不在关卡中</translation>
    </message>
    <message>
        <source>the level is truncated or corrupt; export it again</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>关卡被截断或已损坏；请重新导出</translation>
    </message>
    <message>
        <source>is not a Diorama level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不是 Diorama 关卡</translation>
    </message>
    <message>
        <source>the file has version %1, and this Diorama reads up to version %2; update Diorama</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文件版本为 %1，而此 Diorama 最高只能读取版本 %2；请更新 Diorama</translation>
    </message>
    <message>
        <source>removed and changed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>一方移除、一方更改</translation>
    </message>
    <message>
        <source>its parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>其父节点</translation>
    </message>
    <message>
        <source>its sibling order</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>其在同级中的位置</translation>
    </message>
    <message>
        <source>the whole node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>整个节点</translation>
    </message>
    <message>
        <source>changed %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>更改了 %1</translation>
    </message>
    <message>
        <source>removed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已移除</translation>
    </message>
    <message>
        <source>after %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在 %1 之后</translation>
    </message>
    <message>
        <source>first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>最前</translation>
    </message>
    <message>
        <source>not set</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未设置</translation>
    </message>
    <message>
        <source>nothing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无</translation>
    </message>
    <message>
        <source>added under %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已添加到 %1 之下</translation>
    </message>
    <message>
        <source>removed from %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已从 %1 移除</translation>
    </message>
    <message>
        <source>moved among its siblings, from index %1 to %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在同级中从索引 %1 移到 %2</translation>
    </message>
    <message>
        <source>moved from %1 to %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>从 %1 移到 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the root in one of the files only</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”只在其中一个文件里是根节点</translation>
    </message>
    <message>
        <source>expected a file with &quot;format&quot;: &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为含有 &quot;format&quot;: &quot;%1&quot; 的文件</translation>
    </message>
    <message>
        <source>versions start at 1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>版本号从 1 开始</translation>
    </message>
    <message>
        <source>two components have the id &quot;%1&quot;; give one a unique &quot;id&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>两个组件的 ID 都是“%1”；请为其中一个另设 &quot;id&quot;</translation>
    </message>
    <message>
        <source>a component&apos;s type cannot be empty</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>组件的类型不能为空</translation>
    </message>
    <message>
        <source>a type&apos;s name is 1 to 64 of A-Z, a-z, 0-9, _ and -</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>类型名由 1 至 64 个 A-Z、a-z、0-9、_ 或 - 组成</translation>
    </message>
    <message>
        <source>the project has no export preset &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>项目没有导出预设“%1”</translation>
    </message>
    <message>
        <source>the first node is the root, which cannot have a parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>第一个节点是根节点，不能有父节点</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; is unreachable from the root: its parent &quot;%2&quot; is in or under a cycle</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点“%1”无法连到根节点：其父节点“%2”通向一个循环</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has the parent &quot;%2&quot;, which is not in the file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点“%1”的父节点“%2”不在文件中</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has the parent &quot;%2&quot;, but &quot;%3&quot; is not an instance</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点“%1”的父节点是“%2”，但“%3”不是实例</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ID“%1”被使用了两次</translation>
    </message>
    <message>
        <source>an enum needs at least one value</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>枚举至少需要一个值</translation>
    </message>
    <message>
        <source>expected the name of a field of the type %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为 %1 类型字段的名称</translation>
    </message>
    <message>
        <source>a field&apos;s name cannot be empty, contain a dot, or be type, id or enabled</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>字段名不能为空、不能含有点号，也不能是 type、id 或 enabled</translation>
    </message>
    <message>
        <source>has no project, so run this in a directory that contains it and all files that reference it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不属于任何项目，请在包含该文件及其所有使用者的文件夹中运行</translation>
    </message>
    <message>
        <source>is a symbolic link; move its target instead</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>是符号链接；请移动它指向的文件</translation>
    </message>
    <message>
        <source>resolve the merge conflicts first, or save in the scene&apos;s current directory</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请先解决合并冲突，或保存到场景所在的文件夹</translation>
    </message>
    <message>
        <source>under %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>位于 %1 之下</translation>
    </message>
    <message>
        <source>%1: node %2: conflict over %3; ours: %4; theirs: %5</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1：节点 %2：%3 存在冲突；我方：%4；对方：%5</translation>
    </message>
    <message>
        <source>has %1 values, which do not fit its %2 times</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>有 %1 个值，与其 %2 个时间点不匹配</translation>
    </message>
    <message>
        <source>it has no scene, so its nodes are left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>它不含场景，因此其节点被略去</translation>
    </message>
    <message>
        <source>List the errors and warnings of files, directories or projects. The status is 1 for errors.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>列出文件、目录或项目的错误和警告。有错误时状态为 1。</translation>
    </message>
    <message>
        <source>Write a .glb, .gltf or .level file. Refused while authored data would be lost, unless forced.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>写入 .glb、.gltf 或 .level 文件。若会丢失已创作的数据则拒绝，除非强制。</translation>
    </message>
    <message>
        <source>Move an asset or a directory, and update every file that uses it. If it has been moved already, only update them.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移动资源或目录，并更新使用它的每个文件。若已移动，则只更新这些文件。</translation>
    </message>
    <message>
        <source>another attributes file, such as .git/info/attributes, overrides &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>另一个属性文件（如 .git/info/attributes）覆盖了“%1”</translation>
    </message>
    <message>
        <source>no fonts are installed, so text cannot be drawn</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未安装任何字体，无法绘制文本</translation>
    </message>
    <message>
        <source>a project is moved as a whole, with a file manager</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>项目应使用文件管理器整体移动</translation>
    </message>
    <message>
        <source>a directory cannot be moved into itself</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>目录不能移入自身</translation>
    </message>
    <message>
        <source>is a symbolic link that the move would break</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>是符号链接，移动会使其失效</translation>
    </message>
    <message>
        <source>restore or relink the file, or choose another</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请恢复或重新链接该文件，或另选一个</translation>
    </message>
    <message>
        <source>in the spawnable %1, node &quot;%2&quot;: %3</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在可生成的 %1 中，节点“%2”：%3</translation>
    </message>
    <message>
        <source>%1 is outside the project</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 位于项目之外</translation>
    </message>
    <message>
        <source>copy it into the project, or add &quot;%1&quot; to assetDirectories in the project&apos;s settings</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请将其复制到项目中，或在项目设置的 assetDirectories 中添加“%1”</translation>
    </message>
    <message>
        <source>the preset &quot;%1&quot; exports both %2 and %3 to %4; use {path} in its file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预设“%1”将 %2 和 %3 都导出到 %4；请在其文件名中使用 {path}</translation>
    </message>
    <message>
        <source>the key is unknown; did you mean &quot;%1&quot;?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未知的键；是否应为“%1”？</translation>
    </message>
    <message>
        <source>--force exports the scene as it is</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>--force 按现状导出场景</translation>
    </message>
    <message>
        <source>is not a scene, so it is not replaced by one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不是场景，因此不会被场景替换</translation>
    </message>
    <message>
        <source>is not an earlier export, so it is not replaced; delete it first, or choose another name</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不是先前的导出结果，因此不会被替换；请先删除它，或另选名称</translation>
    </message>
    <message>
        <source>is used by %1, so it cannot be replaced</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正被 %1 使用，因此不能替换</translation>
    </message>
    <message>
        <source>no installed font has all the characters of &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有已安装的字体包含“%1”的全部字符</translation>
    </message>
    <message>
        <source>%1: the image data is damaged and cannot be decoded</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1：图像数据已损坏，无法解码</translation>
    </message>
    <message>
        <source>Discard orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>丢弃孤立项</translation>
    </message>
    <message>
        <source>retarget: node &quot;%1&quot; exists, so nothing on it is an orphan</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>retarget：节点“%1”存在，其上没有孤立项</translation>
    </message>
    <message>
        <source>retarget: the overrides of &quot;%1&quot; conflict with those of &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>retarget：“%1”的覆盖与“%2”的覆盖冲突</translation>
    </message>
    <message>
        <source>retarget: nothing refers to &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>retarget：没有任何内容引用“%1”</translation>
    </message>
    <message>
        <source>Retarget orphans to %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将孤立项的目标改为 %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1. To fix it, %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1。解决方法：%2</translation>
    </message>
    <message>
        <source>the world matrix overflows 32-bit floats</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>世界矩阵超出 32 位浮点数范围</translation>
    </message>
    <message>
        <source>reduce the position or the scale of this node or of its ancestors</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请减小此节点或其祖先的位置或缩放</translation>
    </message>
    <message>
        <source>several nodes of the model could be the former &quot;%1&quot;; &quot;%2&quot; is assumed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>模型中有多个节点可能是原来的“%1”；假定为“%2”</translation>
    </message>
    <message>
        <source>check the node, then save the scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请检查该节点，然后保存场景</translation>
    </message>
    <message>
        <source>set a valid value, change the field in the project, or discard the orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请设置有效值、在项目中更改该字段，或丢弃孤立项</translation>
    </message>
    <message>
        <source>retarget it to another node, or discard the orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请将其目标改为另一节点，或丢弃孤立项</translation>
    </message>
    <message>
        <source>the component type &quot;%1&quot; is not declared; did you mean &quot;%2&quot;?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>组件类型“%1”未声明；是否应为“%2”？</translation>
    </message>
    <message>
        <source>the component type &quot;%1&quot; is not declared; its values are exported unchanged</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>组件类型“%1”未声明；其值将原样导出</translation>
    </message>
    <message>
        <source>choose another node, retarget the reference, or discard the orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请另选节点、更改引用目标，或丢弃孤立项</translation>
    </message>
    <message>
        <source>%1: node &quot;%2&quot; is editor-only, so exports do not contain it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1：节点“%2”仅用于编辑器，导出中不包含它</translation>
    </message>
    <message>
        <source>turn off Editor Only for that node, or choose another node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请关闭该节点的“仅编辑器”，或另选节点</translation>
    </message>
    <message>
        <source>%1: node &quot;%2&quot; is not in the exported selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1：节点“%2”不在导出的选区中</translation>
    </message>
    <message>
        <source>set a valid value, or change the field in the project</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请设置有效值，或在项目中更改该字段</translation>
    </message>
    <message>
        <source>the value under the renamed key &quot;%2&quot; is ignored because &quot;%1&quot; is also set</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已重命名的键“%2”下的值被忽略，因为“%1”也已设置</translation>
    </message>
    <message>
        <source>set the value that is intended, then discard the orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请设置预期的值，然后丢弃孤立项</translation>
    </message>
    <message>
        <source>correct the key in the file, or discard the orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请在文件中更正该键，或丢弃孤立项</translation>
    </message>
    <message>
        <source>the key is unknown; its value is kept but has no effect</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>未知的键；其值会保留，但不起作用</translation>
    </message>
    <message>
        <source>hidden nodes require KHR_node_visibility in the loader; turn on Editor Only to leave them out instead</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>隐藏节点要求加载器支持 KHR_node_visibility；开启“仅编辑器”可改为不导出它们</translation>
    </message>
    <message>
        <source>instanced meshes require EXT_mesh_gpu_instancing in the loader</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>实例化网格要求加载器支持 EXT_mesh_gpu_instancing</translation>
    </message>
    <message>
        <source>the transaction log %1 belongs to another user</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>事务日志 %1 属于另一用户</translation>
    </message>
    <message>
        <source>Operations, one JSON object a line: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>操作（每行一个 JSON 对象）：%1</translation>
    </message>
    <message>
        <source>the argument &quot;%1&quot; is missing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缺少参数“%1”</translation>
    </message>
    <message>
        <source>Resolve merge conflicts to one side</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>按一方解决合并冲突</translation>
    </message>
    <message>
        <source>List the nodes whose names contain a text</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>列出名称包含某文本的节点</translation>
    </message>
    <message>
        <source>Find the nearest node along a ray</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>查找射线上最近的节点</translation>
    </message>
    <message>
        <source>Undo the last step</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>撤销上一步</translation>
    </message>
    <message>
        <source>Redo the last undone step</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>重做最近撤销的一步</translation>
    </message>
    <message>
        <source>Save the scene and its changed prefabs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保存场景及其已更改的预制体</translation>
    </message>
    <message>
        <source>Write a glTF or a level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>写出 glTF 或关卡</translation>
    </message>
    <message>
        <source>Set up the viewport of the window</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>设置窗口的视口</translation>
    </message>
    <message>
        <source>Save an image of the window</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保存窗口的图像</translation>
    </message>
    <message>
        <source>End the script</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>结束脚本</translation>
    </message>
    <message>
        <source>Add a node, written as in a scene file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加节点，写法与场景文件相同</translation>
    </message>
    <message>
        <source>Copy subtrees next to themselves</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在原处旁复制子树</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>Delete subtrees</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>删除子树</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select nodes; the last is the active one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择节点；最后一个为活动节点</translation>
    </message>
    <message>
        <source>Move nodes under a new parent at their centre</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将节点移到位于其中心的新父节点下</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>编组(&amp;G)</translation>
    </message>
    <message>
        <source>Move nodes to the root, keeping their world transforms</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将节点移到根节点下，保持世界变换</translation>
    </message>
    <message>
        <source>Detach &amp;from Parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>脱离父节点(&amp;F)</translation>
    </message>
    <message>
        <source>Move nodes under another parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将节点移到另一父节点下</translation>
    </message>
    <message>
        <source>Set a property, one axis of it, or a field of a struct</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>设置属性、属性的一个轴或结构体的字段</translation>
    </message>
    <message>
        <source>Add a component, written as in a scene file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加组件，写法与场景文件相同</translation>
    </message>
    <message>
        <source>Remove the component with an id</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移除指定 ID 的组件</translation>
    </message>
    <message>
        <source>Turn a subtree into a new prefab, and the node into its instance</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将子树转为新预制体，并将节点变为其实例</translation>
    </message>
    <message>
        <source>Write overrides into their prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将覆盖写入其预制体</translation>
    </message>
    <message>
        <source>&amp;Apply Overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应用覆盖(&amp;A)</translation>
    </message>
    <message>
        <source>Remove overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移除覆盖</translation>
    </message>
    <message>
        <source>&amp;Revert Overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>还原覆盖(&amp;R)</translation>
    </message>
    <message>
        <source>Turn instances into ordinary nodes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将实例转为普通节点</translation>
    </message>
    <message>
        <source>&amp;Unpack One Level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>解包一层(&amp;U)</translation>
    </message>
    <message>
        <source>Unpack &amp;Completely</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>完全解包(&amp;C)</translation>
    </message>
    <message>
        <source>Replace nodes with instances of a prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>用预制体的实例替换节点</translation>
    </message>
    <message>
        <source>Move the orphans of a missing node to another node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将缺失节点的孤立项移到另一节点</translation>
    </message>
    <message>
        <source>Delete overrides, references and values that have no effect</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>删除不起作用的覆盖、引用和值</translation>
    </message>
    <message>
        <source>&amp;Discard Orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>丢弃孤立项(&amp;D)</translation>
    </message>
    <message>
        <source>Align the bounds of nodes with those of the last one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>将节点的包围盒与最后一个节点对齐</translation>
    </message>
    <message>
        <source>Space nodes evenly between the outermost two</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在最外侧两个节点之间均匀分布节点</translation>
    </message>
    <message>
        <source>Align Min %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>对齐 %1 最小值</translation>
    </message>
    <message>
        <source>Align Centre %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>对齐 %1 中心</translation>
    </message>
    <message>
        <source>Align Max %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>对齐 %1 最大值</translation>
    </message>
    <message>
        <source>Distribute Along %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>沿 %1 分布</translation>
    </message>
    <message>
        <source>Row</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>直线</translation>
    </message>
    <message>
        <source>Grid</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>网格</translation>
    </message>
    <message>
        <source>Ring</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>环形</translation>
    </message>
    <message>
        <source>Copy nodes in a row, a grid or a ring</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>按行、网格或环形复制节点</translation>
    </message>
    <message>
        <source>Count</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>数量</translation>
    </message>
    <message>
        <source>Counts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>各轴数量</translation>
    </message>
    <message>
        <source>Offset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>跨度角</translation>
    </message>
    <message>
        <source>Make an Arra&amp;y…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>创建阵列(&amp;Y)…</translation>
    </message>
    <message>
        <source>Lower each subtree until it touches a surface</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>降低每个子树，直到接触表面</translation>
    </message>
    <message>
        <source>&amp;Drop to the Floor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>落到地面(&amp;D)</translation>
    </message>
    <message>
        <source>Translate nodes in world space</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在世界空间中平移节点</translation>
    </message>
    <message>
        <source>Rotate nodes to face a point or a node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>旋转节点以朝向某点或某节点</translation>
    </message>
    <message>
        <source>Ai&amp;m at the Active Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>朝向活动节点(&amp;M)</translation>
    </message>
    <message>
        <source>C&amp;amera</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>相机(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;ollider</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>碰撞体(&amp;O)</translation>
    </message>
    <message>
        <source>Fit each node&apos;s collider to what its subtree draws</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>使每个节点的碰撞体贴合其子树绘制的内容</translation>
    </message>
    <message>
        <source>&amp;Fit a Collider</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>适配碰撞体(&amp;F)</translation>
    </message>
    <message>
        <source>E&amp;nvironment</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>环境(&amp;N)</translation>
    </message>
    <message>
        <source>HUD</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>HUD</translation>
    </message>
    <message>
        <source>Rec&amp;tangle, for 2D</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>矩形，用于 2D(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Billboard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>公告板(&amp;B)</translation>
    </message>
    <message>
        <source>Canvas on the &amp;Screen</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>屏幕画布(&amp;S)</translation>
    </message>
    <message>
        <source>Canvas in the &amp;World</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>世界画布(&amp;W)</translation>
    </message>
    <message>
        <source>S&amp;prite</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>精灵(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;hape</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>形状(&amp;H)</translation>
    </message>
    <message>
        <source>must be greater than 0, got %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>必须大于 0，实际为 %1</translation>
    </message>
    <message>
        <source>Scatter copies of a node over surfaces, or fill its instanced mesh</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在表面上散布节点的副本，或填充其实例化网格</translation>
    </message>
    <message>
        <source>&amp;Instanced Mesh</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>实例化网格体(&amp;I)</translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>笔刷半径，单位为米</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>间距</translation>
    </message>
    <message>
        <source>The minimum distance between two, in metres</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>两者之间的最小距离（米）</translation>
    </message>
    <message>
        <source>Random Yaw</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>随机偏航</translation>
    </message>
    <message>
        <source>The range of the random yaw, in degrees</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>随机偏航的范围（度）</translation>
    </message>
    <message>
        <source>Scale Range</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缩放范围</translation>
    </message>
    <message>
        <source>The minimum random scale</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>最小随机缩放</translation>
    </message>
    <message>
        <source>to</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>至</translation>
    </message>
    <message>
        <source>The maximum random scale</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>最大随机缩放</translation>
    </message>
    <message>
        <source>Seed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed and strokes give the same result</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>相同的种子和笔画会得到相同的结果</translation>
    </message>
    <message>
        <source>Scatter &amp;Brush</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>散布笔刷(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Sun</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>太阳光(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Point Light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>点光源(&amp;P)</translation>
    </message>
    <message>
        <source>Spot &amp;Light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>聚光灯(&amp;L)</translation>
    </message>
    <message>
        <source>The grid&apos;s step, in metres</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>网格步长，单位为米</translation>
    </message>
    <message>
        <source>Angle</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>角度</translation>
    </message>
    <message>
        <source>The step for rotating, in degrees</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>旋转步长，单位为度</translation>
    </message>
    <message>
        <source>The step for scaling</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缩放步长</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>旋转(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>缩放(&amp;C)</translation>
    </message>
    <message>
        <source>Edit C&amp;olliders and Helper Shapes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>编辑碰撞体和辅助形状(&amp;O)</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>标尺(&amp;U)</translation>
    </message>
    <message>
        <source>there is no built-in asset &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有内置资源“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names both a built-in component type and one of the project&apos;s</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”同时是内置组件类型和项目组件类型的名称</translation>
    </message>
    <message>
        <source>rename the project&apos;s type, or remove the built-in components</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>请重命名项目的类型，或移除内置组件</translation>
    </message>
    <message>
        <source>types are nested deeper than the limit of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>类型的嵌套深度超过上限 %1</translation>
    </message>
    <message>
        <source>the name of a struct&apos;s field cannot be empty, contain a dot, or start with @ or $</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>结构体字段的名称不能为空、包含点号或以 @ 或 $ 开头</translation>
    </message>
    <message>
        <source>the project&apos;s type &quot;%1&quot; shadows the built-in one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>项目的类型“%1”遮蔽了内置类型</translation>
    </message>
    <message>
        <source>expected an object of material names and paths</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>应为由材质名称和路径组成的对象</translation>
    </message>
    <message>
        <source>Change the import settings of a model</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>更改模型的导入设置</translation>
    </message>
    <message>
        <source>Notes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>说明</translation>
    </message>
    <message>
        <source>Import Info</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导入信息</translation>
    </message>
    <message>
        <source>Model</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>模型</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>版权</translation>
    </message>
    <message>
        <source>Alpha mode</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alpha 模式</translation>
    </message>
    <message>
        <source>Auto</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不透明</translation>
    </message>
    <message>
        <source>Alpha clip</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alpha 裁剪</translation>
    </message>
    <message>
        <source>Alpha blend</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alpha 混合</translation>
    </message>
    <message>
        <source>Alpha cutoff</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alpha 阈值</translation>
    </message>
    <message>
        <source>Filter</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>数据不是有效的 base64</translation>
    </message>
    <message>
        <source>the animation of &quot;%1&quot; is left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”的动画已略去</translation>
    </message>
    <message>
        <source>area and volume lights become point lights</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>面光源和体积光源会变为点光源</translation>
    </message>
    <message>
        <source>all the levels of detail of a LOD group are shown; hide those that are not needed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>LOD 组的所有细节层级都会显示；请隐藏不需要的层级</translation>
    </message>
    <message>
        <source>a compressed array is damaged</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>一个压缩数组已损坏</translation>
    </message>
    <message>
        <source>the polygons of &quot;%1&quot; do not match its materials</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”的多边形与其材质不匹配</translation>
    </message>
    <message>
        <source>curves and free-form surfaces are left out; convert them to meshes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>曲线和自由曲面已略去；请将它们转换为网格</translation>
    </message>
    <message>
        <source>dual quaternion skinning becomes linear skinning</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>对偶四元数蒙皮会变为线性蒙皮</translation>
    </message>
    <message>
        <source>constraints are left out; bake them into the animation</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>约束已略去；请将它们烘焙到动画中</translation>
    </message>
    <message>
        <source>the animation &quot;%1&quot; is longer than the limit of %2 frames</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>动画“%1”超过了 %2 帧的上限</translation>
    </message>
    <message>
        <source>the children of &quot;%1&quot; are damaged</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”的子节点已损坏</translation>
    </message>
    <message>
        <source>the file needs glTF %1, and Diorama reads glTF 2.0</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>该文件需要 glTF %1，而 Diorama 读取的是 glTF 2.0</translation>
    </message>
    <message>
        <source>the instance attribute %1 is left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>实例属性 %1 已略去</translation>
    </message>
    <message>
        <source>the image data is damaged and cannot be decoded</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>图像数据已损坏，无法解码</translation>
    </message>
    <message>
        <source>is not a PNG, JPEG, WebP, TGA or BMP image</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>不是 PNG、JPEG、WebP、TGA 或 BMP 图像</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>As authored</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Z</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Z</translation>
    </message>
    <message>
        <source>X</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>X</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Bottom centre</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>底部中心</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无</translation>
    </message>
    <message>
        <source>the import settings replace the material &quot;%1&quot;, which the model does not have</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导入设置替换了材质“%1”，但模型中没有该材质</translation>
    </message>
    <message>
        <source>the import setting &quot;%1&quot; is unknown</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>导入设置“%1”未知</translation>
    </message>
    <message>
        <source>the index %1 is out of range</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>索引 %1 超出范围</translation>
    </message>
    <message>
        <source>has no vertices</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有顶点</translation>
    </message>
    <message>
        <source>no material library defines &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>没有材质库定义“%1”</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>这不是 UTF-8 文本；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>the map &quot;%1&quot; of the material &quot;%2&quot; is left out; glTF has nothing like it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>材质“%2”的贴图“%1”已略去；glTF 没有对应项</translation>
    </message>
    <message>
        <source>the bump map of the material &quot;%1&quot; is left out, as it has a normal map</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>材质“%1”已有法线贴图，因此略去其凹凸贴图</translation>
    </message>
    <message>
        <source>%1 shares an image with %2 in glTF, and so its UV set and transform</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在 glTF 中 %1 与 %2 共用一张图像，因此也共用其 UV 集和变换</translation>
    </message>
    <message>
        <source>%1 cannot be converted for glTF; save it as PNG</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 无法转换以用于 glTF；请将其保存为 PNG</translation>
    </message>
    <message>
        <source>is a Git LFS pointer, not the file itself; run &quot;git lfs pull&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>是 Git LFS 指针，而不是文件本身；请运行“git lfs pull”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no polygons, so its vertices and edges are left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”没有多边形，因此略去其顶点和边</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is its own ancestor, or is deeper than the limit of %2 levels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>“%1”是其自身的祖先，或深度超过了 %2 层的上限</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>环境光遮蔽</translation>
    </message>
    <message>
        <source>Cast shadows</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>投射阴影</translation>
    </message>
</context>
<context>
    <name>diorama::TypesPage</name>
    <message>
        <source>Component types</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>组件类型</translation>
    </message>
    <message>
        <source>Add a &amp;Type</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加类型(&amp;T)</translation>
    </message>
    <message>
        <source>Remove this type. Scenes keep their values</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移除此类型。场景会保留其数值</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Toolt&amp;ip</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>Colour</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Icon</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>图标</translation>
    </message>
    <message>
        <source>No icon</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无图标</translation>
    </message>
    <message>
        <source>Helper shape</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>辅助形状</translation>
    </message>
    <message>
        <source>No helper shape</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>无辅助形状</translation>
    </message>
    <message>
        <source>Box</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>球体</translation>
    </message>
    <message>
        <source>Path</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>路径</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>外观</translation>
    </message>
    <message>
        <source>Fields</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>字段</translation>
    </message>
    <message>
        <source>Field</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>字段</translation>
    </message>
    <message>
        <source>Type</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>类型</translation>
    </message>
    <message>
        <source>Default</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>默认</translation>
    </message>
    <message>
        <source>Choices</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>选项</translation>
    </message>
    <message>
        <source>Tooltip</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Add a &amp;Field</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>添加字段(&amp;F)</translation>
    </message>
    <message>
        <source>Number</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>数字</translation>
    </message>
    <message>
        <source>Text</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文本</translation>
    </message>
    <message>
        <source>2D vector</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>二维向量</translation>
    </message>
    <message>
        <source>3D vector</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>三维向量</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点</translation>
    </message>
    <message>
        <source>File</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>文件</translation>
    </message>
    <message>
        <source>List: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>列表：%1</translation>
    </message>
    <message>
        <source>Remove this field. Scenes keep their values</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>移除此字段。场景会保留其数值</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Camera</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>相机</translation>
    </message>
    <message>
        <source>Door</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>门</translation>
    </message>
    <message>
        <source>Eye</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Flag</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Heart</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>心形</translation>
    </message>
    <message>
        <source>Door key</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>光源</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>挂锁</translation>
    </message>
    <message>
        <source>Person</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>人物</translation>
    </message>
    <message>
        <source>Sound</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>声音</translation>
    </message>
    <message>
        <source>Star</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>星形</translation>
    </message>
    <message>
        <source>Target</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>目标</translation>
    </message>
    <message>
        <source>Min</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Max</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Bool</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>布尔</translation>
    </message>
    <message>
        <source>Integer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>整数</translation>
    </message>
    <message>
        <source>Enum</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>枚举</translation>
    </message>
</context>
<context>
    <name>diorama::Viewport</name>
    <message>
        <source>Viewport</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>视口</translation>
    </message>
    <message>
        <source>2D view of %1, at %L2%</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 的 2D 视图，%L2%</translation>
    </message>
    <message>
        <source>Looking through %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>正通过 %1 观察</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>单独显示</translation>
    </message>
    <message>
        <source>Nodes: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>节点：%L1</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>已选：%L1</translation>
    </message>
    <message>
        <source>Meshes: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>网格体：%L1</translation>
    </message>
    <message>
        <source>Triangles: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>三角形：%L1</translation>
    </message>
    <message>
        <source>Draw calls: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>绘制调用：%L1</translation>
    </message>
    <message>
        <source>Frame: %L1 ms</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>每帧：%L1 毫秒</translation>
    </message>
    <message>
        <source>Preview sun</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>预览太阳</translation>
    </message>
</context>
<context>
    <name>diorama::ViewportInput</name>
    <message>
        <source>Click a node, here or in the outliner · Ctrl: the part of a prefab · Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>在此处或大纲中单击节点 · Ctrl：预制体的部件 · Esc：取消</translation>
    </message>
</context>
</TS>
