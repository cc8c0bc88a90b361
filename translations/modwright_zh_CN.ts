<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>GizmoGesture</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>沿 %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>绕 %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Scale along %1</source>
        <translation>沿 %1 缩放</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>Point at the model</source>
        <translation>请指向模型</translation>
    </message>
    <message>
        <source>%1: %2°</source>
        <translation>%1：%2°</translation>
    </message>
    <message>
        <source>%1: × %2</source>
        <translation>%1：× %2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%2 %3</translation>
    </message>
    <message>
        <source>Click the model to drop it there · Esc cancels</source>
        <translation>单击模型即可放置到该处 · Esc 取消</translation>
    </message>
    <message>
        <source>Type a number, then Enter · Ctrl toggles snapping · Shift is finer · Esc cancels</source>
        <translation>输入数字后按 Enter · Ctrl 切换吸附 · Shift 微调 · Esc 取消</translation>
    </message>
    <message>
        <source>X, Y or Z picks an axis · %1</source>
        <translation>按 X、Y 或 Z 选择轴 · %1</translation>
    </message>
</context>
<context>
    <name>OverviewTools</name>
    <message>
        <source>&amp;Overview</source>
        <translation>总览(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Take over the marks from</source>
        <translation>沿用其他版本的标记(&amp;T)</translation>
    </message>
    <message>
        <source>Write a &amp;report…</source>
        <translation>生成报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Write a report with the changes &amp;since</source>
        <translation>生成含版本变化的报告(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Extract to edit…</source>
        <translation>解压以编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>This is an archive, so it is read-only.</source>
        <translation>这是压缩包，因此为只读。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Extract to edit…</source>
        <translation>解压以编辑…</translation>
    </message>
    <message>
        <source>Open the editor</source>
        <translation>打开编辑器</translation>
    </message>
    <message>
        <source>An &amp;archive…</source>
        <translation>压缩包(&amp;A)…</translation>
    </message>
    <message>
        <source>Choose the older version</source>
        <translation>选择旧版本</translation>
    </message>
    <message>
        <source>Archives (*.zip *.vl2)</source>
        <translation>压缩包 (*.zip *.vl2)</translation>
    </message>
    <message>
        <source>A &amp;folder…</source>
        <translation>文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>That version has no marks that this one lacks.</source>
        <translation>该版本没有此版本所缺的标记。</translation>
    </message>
    <message>
        <source>Marks taken over: %1. Those on assets that have changed since have lapsed.</source>
        <translation>已沿用的标记：%1。此后有更改的资产上的标记已失效。</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>The report would replace %1. Choose another name.</source>
        <translation>报告会替换 %1。请另选名称。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1, without pictures. %2</source>
        <translation>已写入 %1，不含图片。%2</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Extract into a new folder inside</source>
        <translation>选择位置，将在其中新建文件夹并解压</translation>
    </message>
    <message>
        <source>Extracted to %1, which is open now.</source>
        <translation>已解压到 %1，现已打开。</translation>
    </message>
    <message>
        <source>In a folder, the mod&apos;s waivers count.</source>
        <translation>在文件夹中，模组的豁免会生效。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>They were left out on request.</source>
        <translation>已按要求略去。</translation>
    </message>
    <message>
        <source>Drawing them needs OpenGL and modwright-studio, which is not installed.</source>
        <translation>绘制图片需要 OpenGL 和 modwright-studio，而后者未安装。</translation>
    </message>
    <message>
        <source>Drew %1 of %2</source>
        <translation>已绘制 %1 / %2</translation>
    </message>
    <message>
        <source>modwright-studio stopped while drawing them. Check that OpenGL works.</source>
        <translation>modwright-studio 在绘制时停止。请检查 OpenGL 是否正常。</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>the value itself. Types and ranges go under &quot;properties&quot;</source>
        <translation>值本身。类型和范围应写在 &quot;properties&quot; 下</translation>
    </message>
    <message>
        <source>%1 must be %2, so it is ignored.</source>
        <translation>%1 已被忽略，它必须是：%2。</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>兵模</translation>
    </message>
    <message>
        <source>The pawn definition&apos;s own GUID, which only the SDK&apos;s Asset Picker shows.</source>
        <translation>兵模定义自身的 GUID，只有 SDK 的 Asset Picker 会显示。</translation>
    </message>
    <message>
        <source>a list of schemas</source>
        <translation>Schema 列表</translation>
    </message>
</context>
<context>
    <name>mw::ActionDialog</name>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>mw::AssetsPanel</name>
    <message>
        <source>%1 of the game</source>
        <translation>游戏的%1</translation>
    </message>
    <message>
        <source>Search assets</source>
        <translation>搜索资产</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资产</translation>
    </message>
</context>
<context>
    <name>mw::Banners</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>mw::BaseBanner</name>
    <message>
        <source>Locate the game…</source>
        <translation>定位游戏…</translation>
    </message>
    <message>
        <source>This mod asks to be read over %1, which does not exist.</source>
        <translation>此模组要求叠加在 %1 之上读取，但它不存在。</translation>
    </message>
    <message>
        <source>Some names may belong to the game, so they were not checked.</source>
        <translation>部分名称可能属于游戏，因此未检查。</translation>
    </message>
    <message>
        <source>This mod asks to be read over %1, which is outside it.</source>
        <translation>此模组要求叠加在 %1 之上读取，而它位于模组外部。</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Choose the game&apos;s folder</source>
        <translation>选择游戏的文件夹</translation>
    </message>
</context>
<context>
    <name>mw::CardOverlay</name>
    <message>
        <source>Show or hide the figures</source>
        <translation>显示或隐藏数据</translation>
    </message>
</context>
<context>
    <name>mw::CodeView</name>
    <message>
        <source>Go to %1	F12</source>
        <translation>跳转到 %1	F12</translation>
    </message>
</context>
<context>
    <name>mw::CommandPalette</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Up, Down: choose · Enter: run · Escape: close</source>
        <translation>上、下：选择 · Enter：执行 · Esc：关闭</translation>
    </message>
</context>
<context>
    <name>mw::ComparePage</name>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比较已取消。</translation>
    </message>
    <message>
        <source>Old as a ghost</source>
        <translation>旧版显示为虚影</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Frame all</source>
        <translation>框显全部</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>其他文件</translation>
    </message>
    <message>
        <source>Findings gained</source>
        <translation>新增的问题</translation>
    </message>
    <message>
        <source>Findings lost</source>
        <translation>消失的问题</translation>
    </message>
    <message>
        <source>Choose the older version</source>
        <translation>选择旧版本</translation>
    </message>
    <message>
        <source>&amp;Compare with an older folder…</source>
        <translation>与旧版文件夹比较(&amp;C)…</translation>
    </message>
    <message>
        <source>Compare with an older &amp;zip or file…</source>
        <translation>与旧版 zip 或文件比较(&amp;Z)…</translation>
    </message>
    <message>
        <source>Archives and models (*.zip *.vl2 *.glb *.gltf);;All files (*)</source>
        <translation>压缩包和模型 (*.zip *.vl2 *.glb *.gltf);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Compare a&amp;gain</source>
        <translation>重新比较(&amp;G)</translation>
    </message>
    <message>
        <source>Check &amp;with other mods</source>
        <translation>与其他模组一起检查(&amp;W)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>mw::DiffDialog</name>
    <message>
        <source>Fix all</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>%1: %2
→ %3</source>
        <translation>%1：%2
→ %3</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>These fixes invent no value and touch nothing else. Together they are one step that you can undo, and nothing is written until you save.</source>
        <translation>这些修复不会臆造数值，也不会改动其他内容。它们合为一步，可以撤销，保存之前不会写入任何内容。</translation>
    </message>
</context>
<context>
    <name>mw::Draft</name>
    <message>
        <source>Discard unsaved changes</source>
        <translation>放弃未保存的更改</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>重新加载 %1</translation>
    </message>
    <message>
        <source>Take the version on disk</source>
        <translation>采用磁盘上的版本</translation>
    </message>
</context>
<context>
    <name>mw::FieldEditor</name>
    <message>
        <source>unset (%1)</source>
        <translation>未设置（%1）</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Pick %1</source>
        <translation>选取%1</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not written: it must be %1.</source>
        <translation>未写入，它必须是：%1。</translation>
    </message>
    <message>
        <source>Add a row to %1</source>
        <translation>向 %1 添加一行</translation>
    </message>
    <message>
        <source>add a row</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>移除此行</translation>
    </message>
</context>
<context>
    <name>mw::FieldsPanel</name>
    <message>
        <source>This asset has no fields. The Asset menu has what can be done with it.</source>
        <translation>此资产没有字段。可用的操作见“资产”菜单。</translation>
    </message>
    <message>
        <source>Select a node to see its custom properties.</source>
        <translation>选择一个节点以查看其自定义属性。</translation>
    </message>
    <message>
        <source>Unset %1</source>
        <translation>清除 %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
</context>
<context>
    <name>mw::FileCommands</name>
    <message>
        <source>&amp;Open a folder…</source>
        <translation>打开文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>A mod, a game, or a folder of models</source>
        <translation>模组、游戏或模型文件夹</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open a &amp;file…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>A model, a script, a spec or a zip</source>
        <translation>模型、脚本、规格或 zip</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Models, specs and archives (*.glb *.gltf *.json *.cs *.asset *.zip *.vl2);;All files (*)</source>
        <translation>模型、规格和压缩包 (*.glb *.gltf *.json *.cs *.asset *.zip *.vl2);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>Finished assets to turn over and change</source>
        <translation>可随意查看和修改的成品资产</translation>
    </message>
    <message>
        <source>A &amp;broken mod</source>
        <translation>有问题的模组(&amp;B)</translation>
    </message>
    <message>
        <source>Everyday mistakes to find and fix</source>
        <translation>查找并修复常见错误</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to these files?</source>
        <translation>要保存对这些文件的更改吗？</translation>
    </message>
    <message>
        <source>Cannot write the examples</source>
        <translation>无法写入示例</translation>
    </message>
    <message>
        <source>Choose the mod&apos;s folder, or an empty one</source>
        <translation>选择模组的文件夹或一个空文件夹</translation>
    </message>
</context>
<context>
    <name>mw::FormRow</name>
    <message>
        <source>Takes %1.</source>
        <translation>可取值：%1。</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认值：%1</translation>
    </message>
    <message>
        <source>Unset %1</source>
        <translation>清除 %1</translation>
    </message>
    <message>
        <source>Remove this value from the file</source>
        <translation>从文件中移除此值</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>必须是：%1。</translation>
    </message>
</context>
<context>
    <name>mw::GizmoTool</name>
    <message>
        <source>Drag to move this side; the opposite one stays where it is</source>
        <translation>拖动以移动这一侧；对侧保持不动</translation>
    </message>
    <message>
        <source>Drag to change the radius</source>
        <translation>拖动以更改半径</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>拖动以旋转</translation>
    </message>
    <message>
        <source>Drag to move</source>
        <translation>拖动以移动</translation>
    </message>
    <message>
        <source>This has no size to change</source>
        <translation>此项没有可更改的尺寸</translation>
    </message>
    <message>
        <source>G moves · R turns · S scales</source>
        <translation>G 移动 · R 旋转 · S 缩放</translation>
    </message>
    <message>
        <source>G moves · R turns</source>
        <translation>G 移动 · R 旋转</translation>
    </message>
</context>
<context>
    <name>mw::Inspector</name>
    <message>
        <source>Form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
</context>
<context>
    <name>mw::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>打开最近项目(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Locate the game…</source>
        <translation>定位游戏(&amp;L)…</translation>
    </message>
    <message>
        <source>For&amp;get the game</source>
        <translation>清除游戏位置(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard unsaved changes</source>
        <translation>放弃未保存的更改(&amp;D)</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Re&amp;name selected…</source>
        <translation>重命名所选项(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete selected</source>
        <translation>删除所选项(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Mirror selected</source>
        <translation>镜像所选项(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Fix all…</source>
        <translation>全部修复(&amp;F)…</translation>
    </message>
    <message>
        <source>Find an &amp;asset</source>
        <translation>查找资产(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>The asset&apos;s own tab</source>
        <translation>资产专属选项卡</translation>
    </message>
    <message>
        <source>Re&amp;arrange the panels</source>
        <translation>重新排列面板(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset the panels</source>
        <translation>重置面板(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Asset</source>
        <translation>资产(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next asset</source>
        <translation>下一个资产(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous asset</source>
        <translation>上一个资产(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>规则(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;About Modwright</source>
        <translation>关于 Modwright(&amp;A)</translation>
    </message>
    <message>
        <source>About Modwright</source>
        <translation>关于 Modwright</translation>
    </message>
    <message>
        <source>Modwright %1 checks, shows and fixes game mods.
It is free software under the MIT licence.</source>
        <translation>Modwright %1 用于检查、显示和修复游戏模组。
它是采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资产</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审阅(&amp;R)</translation>
    </message>
    <message>
        <source>Type a command, an asset or a field</source>
        <translation>输入命令、资产或字段</translation>
    </message>
    <message>
        <source>Type an asset or a field</source>
        <translation>输入资产或字段</translation>
    </message>
    <message>
        <source>&amp;Go to an asset or a field…</source>
        <translation>转到资产或字段(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Command palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Next panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>Ma&amp;nual…</source>
        <translation>手册(&amp;N)…</translation>
    </message>
</context>
<context>
    <name>mw::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>The manual is not installed: %1 is missing.</source>
        <translation>未安装手册：缺少 %1。</translation>
    </message>
</context>
<context>
    <name>mw::NodesPanel</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Add a property…</source>
        <translation>添加属性…</translation>
    </message>
    <message>
        <source>This asset has no nodes.</source>
        <translation>此资产没有节点。</translation>
    </message>
</context>
<context>
    <name>mw::PackDialog</name>
    <message>
        <source>And %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Pack in spite of the errors</source>
        <translation>忽略错误，仍然打包</translation>
    </message>
    <message>
        <source>Pack a release</source>
        <translation>打包发布</translation>
    </message>
    <message>
        <source>What the release holds and leaves out</source>
        <translation>发布包包含和略过的内容</translation>
    </message>
    <message>
        <source>The archive to write</source>
        <translation>要写入的压缩包</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>Archives (*.zip *.vl2)</source>
        <translation>压缩包 (*.zip *.vl2)</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>未写入任何内容</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>正在查看文件…</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>正在打包…</translation>
    </message>
    <message>
        <source>The archive is checked again before it is written.</source>
        <translation>压缩包写入前会再检查一次。</translation>
    </message>
    <message>
        <source>It cannot be packed</source>
        <translation>无法打包</translation>
    </message>
    <message>
        <source>Errors (%1)</source>
        <translation>错误（%1）</translation>
    </message>
    <message>
        <source>Left out (%1)</source>
        <translation>已略过（%1）</translation>
    </message>
    <message>
        <source>Credits (%1)</source>
        <translation>署名（%1）</translation>
    </message>
    <message>
        <source>Files (%1)</source>
        <translation>文件（%1）</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Ready to pack</source>
        <translation>可以打包</translation>
    </message>
    <message>
        <source>Errors stand in the way of this release</source>
        <translation>存在错误，无法发布</translation>
    </message>
    <message>
        <source>Pack and replace</source>
        <translation>打包并替换</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Save, pack and replace</source>
        <translation>保存、打包并替换</translation>
    </message>
    <message>
        <source>Save and pack</source>
        <translation>保存并打包</translation>
    </message>
    <message>
        <source>Export the findings</source>
        <translation>导出问题</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Export the &amp;findings</source>
        <translation>导出问题(&amp;F)</translation>
    </message>
    <message>
        <source>As a &amp;baseline…</source>
        <translation>导出为基线(&amp;B)…</translation>
    </message>
    <message>
        <source>As &amp;SARIF…</source>
        <translation>导出为 SARIF(&amp;S)…</translation>
    </message>
    <message>
        <source>As &amp;JUnit…</source>
        <translation>导出为 JUnit(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Pack a release…</source>
        <translation>打包发布(&amp;P)…</translation>
    </message>
    <message>
        <source>Other work is still running. Wait for it, or cancel it.</source>
        <translation>其他任务仍在运行。请等待其完成，或将其取消。</translation>
    </message>
</context>
<context>
    <name>mw::PairView</name>
    <message>
        <source>The old version</source>
        <translation>旧版本</translation>
    </message>
    <message>
        <source>The new version</source>
        <translation>新版本</translation>
    </message>
    <message>
        <source>Old: %1</source>
        <translation>旧：%1</translation>
    </message>
    <message>
        <source>New: %1, with what differs in %2 as a pink ghost</source>
        <translation>新：%1，%2 中的不同之处以粉色虚影显示</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新：%1</translation>
    </message>
</context>
<context>
    <name>mw::PreviewChoices</name>
    <message>
        <source>More preview choices</source>
        <translation>更多预览选项</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>mw::ProblemList</name>
    <message>
        <source>Show %1 more</source>
        <translation>再显示 %1 个</translation>
    </message>
    <message>
        <source>Edit the waiver…</source>
        <translation>编辑豁免…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Enter goes to a problem, and Space applies its fix.</source>
        <translation>按 Enter 跳转到问题，按空格键应用其修复。</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>mw::ProblemsPanel</name>
    <message>
        <source>Filter problems</source>
        <translation>筛选问题</translation>
    </message>
    <message>
        <source>Fix all…</source>
        <translation>全部修复…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>显示错误</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>显示警告</translation>
    </message>
    <message>
        <source>Show notes</source>
        <translation>显示提示</translation>
    </message>
    <message>
        <source>Show waived problems</source>
        <translation>显示已豁免的问题</translation>
    </message>
    <message>
        <source>Whose problems to list</source>
        <translation>列出哪些资产的问题</translation>
    </message>
    <message>
        <source>All assets</source>
        <translation>所有资产</translation>
    </message>
    <message>
        <source>This asset</source>
        <translation>此资产</translation>
    </message>
    <message>
        <source>Shows the changes first. Fixes that have to guess are left for you to apply one at a time.</source>
        <translation>先显示更改内容。需要推测的修复留给你逐个应用。</translation>
    </message>
    <message>
        <source>The filters hide every problem</source>
        <translation>所有问题都被筛选条件隐藏了</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>No problems, apart from waived ones</source>
        <translation>除已豁免的之外，没有问题</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>全部修复</translation>
    </message>
</context>
<context>
    <name>mw::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Search rules</source>
        <translation>搜索规则</translation>
    </message>
</context>
<context>
    <name>mw::Session</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>The files changed in the meantime, so nothing was done. Try again.</source>
        <translation>文件在此期间发生了更改，因此未执行任何操作。请重试。</translation>
    </message>
</context>
<context>
    <name>mw::SettingsDialog</name>
    <message>
        <source>Forget the game</source>
        <translation>忘记游戏</translation>
    </message>
    <message>
        <source>Clear the recent mods</source>
        <translation>清除最近的模组</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Remembered games</source>
        <translation>已记住的游戏</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>模组</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>A game is remembered for a mod once you locate it, in the File menu.</source>
        <translation>在“文件”菜单中指定游戏位置后，就会为该模组记住它。</translation>
    </message>
</context>
<context>
    <name>mw::SourcePanel</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>The text is over %1 MiB, which is too long to show here.</source>
        <translation>文本超过 %1 MiB，太长而无法在此显示。</translation>
    </message>
    <message>
        <source>The file is not text, or is too damaged to show.</source>
        <translation>文件不是文本，或损坏严重而无法显示。</translation>
    </message>
    <message>
        <source>The GLB&apos;s JSON, indented. Edits change only what you type.</source>
        <translation>GLB 的 JSON，已缩进。编辑只会更改你输入的部分。</translation>
    </message>
    <message>
        <source>This file belongs to the base game or an archive, so it cannot be typed in.</source>
        <translation>此文件属于游戏本体或压缩包，因此不能输入。</translation>
    </message>
    <message>
        <source>Typing in %1</source>
        <translation>在 %1 中输入</translation>
    </message>
</context>
<context>
    <name>mw::StackPage</name>
    <message>
        <source>Who overrides whom</source>
        <translation>覆盖关系</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Mods, in load order</source>
        <translation>模组（按加载顺序）</translation>
    </message>
    <message>
        <source>Load order</source>
        <translation>加载顺序</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add a mod</source>
        <translation>添加模组</translation>
    </message>
    <message>
        <source>Add archives…</source>
        <translation>添加压缩包…</translation>
    </message>
    <message>
        <source>Add mods</source>
        <translation>添加模组</translation>
    </message>
    <message>
        <source>Archives (*.zip *.vl2)</source>
        <translation>压缩包 (*.zip *.vl2)</translation>
    </message>
    <message>
        <source>Choose the game…</source>
        <translation>选择游戏…</translation>
    </message>
    <message>
        <source>Choose the game&apos;s folder</source>
        <translation>选择游戏的文件夹</translation>
    </message>
    <message>
        <source>Load earlier</source>
        <translation>提前加载</translation>
    </message>
    <message>
        <source>Load later</source>
        <translation>推后加载</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Each mod lies over those above it in this list. No game lies under them.</source>
        <translation>每个模组都会覆盖列表中排在它上方的模组。底层没有游戏本体。</translation>
    </message>
    <message>
        <source>Each mod lies over those above it in this list, and all over %1.</source>
        <translation>每个模组都会覆盖列表中排在它上方的模组，且全部叠加在 %1 之上。</translation>
    </message>
    <message>
        <source>Nothing was checked.</source>
        <translation>未检查任何内容。</translation>
    </message>
    <message>
        <source>the game (%1)</source>
        <translation>游戏（%1）</translation>
    </message>
    <message>
        <source>%1 overrides %2</source>
        <translation>%1 覆盖 %2</translation>
    </message>
    <message>
        <source>With the same bytes</source>
        <translation>内容完全相同</translation>
    </message>
    <message>
        <source>Nothing is overridden. Add the mods that players load with this one.</source>
        <translation>没有内容被覆盖。请添加玩家会与此模组一起加载的模组。</translation>
    </message>
    <message>
        <source>Nothing is overridden.</source>
        <translation>没有内容被覆盖。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>mw::Stage</name>
    <message>
        <source>Drag %1</source>
        <translation>拖动 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Shows no gizmo.</source>
        <translation>不显示操纵器。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag the selected socket or collider, or press G.</source>
        <translation>拖动所选的插槽或碰撞体，或按 G。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Drag a ring, or press R.</source>
        <translation>拖动圆环，或按 R。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Drag one face of the selected collider.</source>
        <translation>拖动所选碰撞体的一个面。</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>吸附到栅格</translation>
    </message>
    <message>
        <source>Holding Ctrl during a drag does the opposite.</source>
        <translation>拖动时按住 Ctrl 则效果相反。</translation>
    </message>
    <message>
        <source>Drop on a surface</source>
        <translation>放置到表面</translation>
    </message>
    <message>
        <source>The selection follows the surface under the pointer until you click.</source>
        <translation>所选项会跟随指针下的表面，直到你单击为止。</translation>
    </message>
    <message>
        <source>Frame all</source>
        <translation>框显全部</translation>
    </message>
</context>
<context>
    <name>mw::StatusLine</name>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The check was cancelled. Press F5 to run it again.</source>
        <translation>检查已取消。按 F5 可重新检查。</translation>
    </message>
    <message>
        <source>Nothing to save</source>
        <translation>没有需要保存的内容</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>已重新加载 %1</translation>
    </message>
</context>
<context>
    <name>mw::Text</name>
    <message>
        <source>There is no bike here.</source>
        <translation>这里没有悬浮摩托。</translation>
    </message>
    <message>
        <source>%1 was not built. %2</source>
        <translation>未构建 %1。%2</translation>
    </message>
    <message>
        <source>Built %1 of %2 bikes</source>
        <translation>已构建 %1 辆摩托，共 %2 辆</translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 已是最新</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Applied the spec to %1</source>
        <translation>已将规格应用到 %1</translation>
    </message>
    <message>
        <source>%1: the export lacks your edits to %2. &quot;modwright bike reapply&quot; puts them back, and &quot;modwright bike script&quot; makes them in Blender.</source>
        <translation>%1：导出结果缺少你对 %2 的编辑。&quot;modwright bike reapply&quot; 可将其恢复，&quot;modwright bike script&quot; 可在 Blender 中完成这些编辑。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No edits are remembered. They are kept from when the GLB of a bike with a .blend is saved until an export contains them.</source>
        <translation>没有记住的编辑。带 .blend 的摩托在保存 GLB 时会记住编辑，直到导出结果包含它们为止。</translation>
    </message>
    <message>
        <source>Edits are remembered for %1. Name one with --asset.</source>
        <translation>已记住 %1 的编辑。请用 --asset 指定其中一个。</translation>
    </message>
    <message>
        <source>%1 is absent or damaged. Export it again first.</source>
        <translation>%1 不存在或已损坏。请先重新导出。</translation>
    </message>
    <message>
        <source>The edits to %1 were left out: the export lacks those parts or their parents.</source>
        <translation>已略过对 %1 的编辑：导出结果缺少这些部件或其父级。</translation>
    </message>
    <message>
        <source>Forgot the edits to %1</source>
        <translation>已清除记住的 %1 的编辑</translation>
    </message>
    <message>
        <source>Export through Blender and apply the spec</source>
        <translation>通过 Blender 导出并应用规格</translation>
    </message>
    <message>
        <source>Exports bikes-src/&lt;id&gt;.blend where there is one, and otherwise takes the existing GLB. The GLB is replaced only if the result has no errors.</source>
        <translation>有 bikes-src/&lt;id&gt;.blend 时将其导出，否则使用现有的 GLB。仅当结果没有错误时才替换 GLB。</translation>
    </message>
    <message>
        <source>Only this bike</source>
        <translation>仅限这辆摩托</translation>
    </message>
    <message>
        <source>Apply the spec to the existing GLB, without Blender</source>
        <translation>不用 Blender，直接将规格应用到现有的 GLB</translation>
    </message>
    <message>
        <source>The Blender to run (the one in the settings, else the one on PATH)</source>
        <translation>要运行的 Blender（默认用设置中的，其次用 PATH 中的）</translation>
    </message>
    <message>
        <source>How long each export may take (%1)</source>
        <translation>每次导出的时限（%1）</translation>
    </message>
    <message>
        <source>The bike, unless only one has remembered edits</source>
        <translation>指定摩托；只有一辆有记住的编辑时可省略</translation>
    </message>
    <message>
        <source>Build bikes with Blender, and keep edits to their GLBs</source>
        <translation>用 Blender 构建摩托，并保留对其 GLB 的编辑</translation>
    </message>
    <message>
        <source>Put back the edits that an export dropped</source>
        <translation>恢复导出时丢失的编辑</translation>
    </message>
    <message>
        <source>Print the remembered edits as Python for Blender</source>
        <translation>将记住的编辑输出为 Blender 的 Python 脚本</translation>
    </message>
    <message>
        <source>Forget the remembered edits</source>
        <translation>清除记住的编辑</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Findings of the baseline that are gone: %1. --write-baseline drops them.</source>
        <translation>基线中已消失的问题：%1。--write-baseline 会将其移除。</translation>
    </message>
    <message>
        <source>Watching for changes. Ctrl+C stops.</source>
        <translation>正在监视更改。按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>Checked again at %1.</source>
        <translation>已于 %1 重新检查。</translation>
    </message>
    <message>
        <source>--watch cannot go with --write-baseline, which would accept each new fault.</source>
        <translation>--watch 不能与 --write-baseline 同用，否则每个新问题都会被接受。</translation>
    </message>
    <message>
        <source>The baseline %1 does not exist. --write-baseline makes one.</source>
        <translation>基线 %1 不存在。可用 --write-baseline 创建。</translation>
    </message>
    <message>
        <source>Report what is wrong with a mod</source>
        <translation>报告模组存在的问题</translation>
    </message>
    <message>
        <source>Exits with 1 if there is an error. Examples:
  modwright check my-mod --strict
  modwright check my-mod --baseline baseline.json --format sarif &gt; check.sarif</source>
        <translation>有错误时退出码为 1。示例：
  modwright check my-mod --strict
  modwright check my-mod --baseline baseline.json --format sarif &gt; check.sarif</translation>
    </message>
    <message>
        <source>Folders, archives or files; each lies over those before it</source>
        <translation>文件夹、压缩包或文件；后面的覆盖前面的</translation>
    </message>
    <message>
        <source>Fail on warnings too</source>
        <translation>有警告也视为失败</translation>
    </message>
    <message>
        <source>Let the waivers inside an archive count</source>
        <translation>让压缩包内的豁免生效</translation>
    </message>
    <message>
        <source>Report only what this file does not accept</source>
        <translation>只报告此文件未接受的问题</translation>
    </message>
    <message>
        <source>Accept today&apos;s findings, and write them to this file</source>
        <translation>接受当前的问题，并写入此文件</translation>
    </message>
    <message>
        <source>Assets to check at once (one for each core)</source>
        <translation>同时检查的资产数（每个核心一个）</translation>
    </message>
    <message>
        <source>Check again whenever a file changes</source>
        <translation>文件一有更改就重新检查</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>位置参数</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>显示此帮助信息并退出</translation>
    </message>
    <message>
        <source>A subcommand is required.</source>
        <translation>需要指定子命令。</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>需要指定 %1。</translation>
    </message>
    <message>
        <source>This was not expected: %1.</source>
        <translation>多余的参数：%1。</translation>
    </message>
    <message>
        <source>%1 must be a number of 0 or more, not %2.</source>
        <translation>%1 必须是不小于 0 的数字，不能是 %2。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %3 to %4, not %2.</source>
        <translation>%1 必须是 %3 到 %4 的整数，不能是 %2。</translation>
    </message>
    <message>
        <source>%1 must be one of %3, not %2.</source>
        <translation>%1 必须是 %3 之一，不能是 %2。</translation>
    </message>
    <message>
        <source>%1 must be a number, not %2.</source>
        <translation>%1 必须是数字，不能是 %2。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 只能指定一次。</translation>
    </message>
    <message>
        <source>Checks, shows and fixes game mods. With no command, it opens the window.</source>
        <translation>检查、显示并修复游戏模组。不带命令时打开窗口。</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>显示版本并退出</translation>
    </message>
    <message>
        <source>Exit status: 0 done and clean; 1 errors found, or the request was refused; 2 wrong usage, or
PATH cannot be opened. &quot;modwright COMMAND --help&quot; explains a command.</source>
        <translation>退出码：0 完成且无错误；1 发现错误或请求被拒绝；2 用法错误或
无法打开 PATH。&quot;modwright COMMAND --help&quot; 可查看命令的说明。</translation>
    </message>
    <message>
        <source>The language to use; all but English are machine-translated</source>
        <translation>使用的语言；除英语外均为机器翻译</translation>
    </message>
    <message>
        <source>%1 Add --help to see the usage.</source>
        <translation>%1加上 --help 可查看用法。</translation>
    </message>
    <message>
        <source>How to print the result (text)</source>
        <translation>结果的输出格式（text）</translation>
    </message>
    <message>
        <source>There are no dart parts here. Give the game&apos;s as --base.</source>
        <translation>这里没有飞镖部件。请用 --base 指定游戏的部件。</translation>
    </message>
    <message>
        <source>%1 cannot be read. &quot;modwright check&quot; says why.</source>
        <translation>无法读取 %1。&quot;modwright check&quot; 会说明原因。</translation>
    </message>
    <message>
        <source>%1 is no choice of a build, as barrel.material=brass is.</source>
        <translation>%1 不是形如 barrel.material=brass 的配置选项。</translation>
    </message>
    <message>
        <source>A flight is never stretched, so it keeps its own length.</source>
        <translation>镖翼不会被拉伸，因此保持自身长度。</translation>
    </message>
    <message>
        <source>%1 %2: from %3 to %4 mm, %5 g of %6, %7 triangles</source>
        <translation>%1 %2：从 %3 到 %4 mm，%5 g %6，%7 个三角形</translation>
    </message>
    <message>
        <source>(generated)</source>
        <translation>（自动生成）</translation>
    </message>
    <message>
        <source>%1 mm and %2 g, balanced %3 mm from the tip</source>
        <translation>长 %1 mm，重 %2 g，重心距尖端 %3 mm</translation>
    </message>
    <message>
        <source>The %1 is generated: %2.</source>
        <translation>%1 是自动生成的：%2。</translation>
    </message>
    <message>
        <source>The %1&apos;s mesh is not closed, so its mass is an estimate.</source>
        <translation>%1 的网格不封闭，因此质量为估算值。</translation>
    </message>
    <message>
        <source>The flight is moulded, and keeps its own shaft.</source>
        <translation>镖翼为一体成型，保留自带的镖杆。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>%1 wins. %2</source>
        <translation>%1 胜出。%2</translation>
    </message>
    <message>
        <source>  %1: %2</source>
        <translation>  %1：%2</translation>
    </message>
    <message>
        <source>No part suits the look, so the game draws a generated one.</source>
        <translation>没有部件符合该外观，因此游戏会绘制自动生成的部件。</translation>
    </message>
    <message>
        <source>Put a dart together as the game does, and weigh it</source>
        <translation>按游戏的方式组装飞镖并称重</translation>
    </message>
    <message>
        <source>Lengths are in millimetres, and default to the records&apos;. A slot that is left out gets the part that the usual look picks. Example:
  modwright dart assemble my-mod --base game --barrel acme.dartpart.barrel.meteor@48 -o dart.glb</source>
        <translation>长度以毫米为单位，默认取记录中的值。未指定的槽位使用常规外观选中的部件。示例：
  modwright dart assemble my-mod --base game --barrel acme.dartpart.barrel.meteor@48 -o dart.glb</translation>
    </message>
    <message>
        <source>Start from this saved dart</source>
        <translation>以这支已保存的飞镖为起点</translation>
    </message>
    <message>
        <source>A field of a saved dart, such as barrel.material=brass. May be repeated</source>
        <translation>已保存飞镖的字段，如 barrel.material=brass。可重复指定</translation>
    </message>
    <message>
        <source>Low takes the light versions (high)</source>
        <translation>low 使用轻量版（high）</translation>
    </message>
    <message>
        <source>Also write the dart as one GLB, in metres</source>
        <translation>同时将飞镖写为单个 GLB，以米为单位</translation>
    </message>
    <message>
        <source>Say which part the game picks for a look, and why the others lose</source>
        <translation>说明游戏会为某个外观选择哪个部件，以及其他部件落选的原因</translation>
    </message>
    <message>
        <source>Example:
  modwright dart match my-mod --kind barrel --length 50 --look &apos;{&quot;profile&quot;: &quot;torpedo&quot;, &quot;grip&quot;: 0.6}&apos;</source>
        <translation>示例：
  modwright dart match my-mod --kind barrel --length 50 --look &apos;{&quot;profile&quot;: &quot;torpedo&quot;, &quot;grip&quot;: 0.6}&apos;</translation>
    </message>
    <message>
        <source>point, barrel, stem or flight</source>
        <translation>point、barrel、stem 或 flight</translation>
    </message>
    <message>
        <source>The length that the look asks for</source>
        <translation>外观要求的长度</translation>
    </message>
    <message>
        <source>The look, as an object</source>
        <translation>外观，以对象表示</translation>
    </message>
    <message>
        <source>Assemble darts, and see which parts the game picks</source>
        <translation>组装飞镖，查看游戏会选择哪些部件</translation>
    </message>
    <message>
        <source>Say what changed between two versions of a mod</source>
        <translation>说明模组两个版本之间的变化</translation>
    </message>
    <message>
        <source>Reformatting and reordering are no change. Example:
  modwright diff last-week.zip my-mod</source>
        <translation>格式和顺序的调整不算变化。示例：
  modwright diff last-week.zip my-mod</translation>
    </message>
    <message>
        <source>A folder, a zip or vl2, or one file</source>
        <translation>文件夹、zip、vl2 或单个文件</translation>
    </message>
    <message>
        <source>The same, or another of these</source>
        <translation>同上，类型可以不同</translation>
    </message>
    <message>
        <source>Count the waivers inside an archive</source>
        <translation>让压缩包内的豁免生效</translation>
    </message>
    <message>
        <source>Exit with 1 if anything changed</source>
        <translation>有任何变化时退出码为 1</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>无需更改</translation>
    </message>
    <message>
        <source>Would write %1</source>
        <translation>将写入 %1</translation>
    </message>
    <message>
        <source>%1 has no action %2. Leave ACTION out to list them.</source>
        <translation>%1 没有操作 %2。省略 ACTION 可列出所有操作。</translation>
    </message>
    <message>
        <source>Run one of the actions in the window&apos;s Asset menu</source>
        <translation>运行窗口“资产”菜单中的一项操作</translation>
    </message>
    <message>
        <source>Examples:
  modwright do couch.glb make-bike id=couch
  modwright do couch.glb rescale height=0.85 --dry-run
  modwright do my-mod --asset bike:falcon add-socket slot=flag position=0,0.5,-1</source>
        <translation>示例：
  modwright do couch.glb make-bike id=couch
  modwright do couch.glb rescale height=0.85 --dry-run
  modwright do my-mod --asset bike:falcon add-socket slot=flag position=0,0.5,-1</translation>
    </message>
    <message>
        <source>The asset, unless PATH has only one</source>
        <translation>指定资产；PATH 中只有一个时可省略</translation>
    </message>
    <message>
        <source>Leave it out to list the asset&apos;s actions</source>
        <translation>省略则列出该资产的操作</translation>
    </message>
    <message>
        <source>The action&apos;s arguments</source>
        <translation>操作的参数</translation>
    </message>
    <message>
        <source>Say what would change, and change nothing</source>
        <translation>只说明会有哪些更改，不实际更改</translation>
    </message>
    <message>
        <source>Such as datablock:DiscExplosion, unless PATH has only one asset</source>
        <translation>如 datablock:DiscExplosion；PATH 中只有一个资产时可省略</translation>
    </message>
    <message>
        <source>%1 is no Tribes 2 effect.</source>
        <translation>%1 不是 Tribes 2 特效。</translation>
    </message>
    <message>
        <source>And %1 more; --format json lists them all.</source>
        <translation>另有 %1 个；--format json 可全部列出。</translation>
    </message>
    <message>
        <source>--seed must be a whole number.</source>
        <translation>--seed 必须是整数。</translation>
    </message>
    <message>
        <source>The game does not create %1, so nothing plays. &quot;modwright check&quot; says why.</source>
        <translation>游戏不会创建 %1，因此没有可播放的内容。&quot;modwright check&quot; 会说明原因。</translation>
    </message>
    <message>
        <source>Print every particle of an effect at one moment</source>
        <translation>输出特效在某一时刻的所有粒子</translation>
    </message>
    <message>
        <source>Positions are in the engine&apos;s frame: metres, with +Z up. An emitter alone sits at the origin and points along +Z. Example:
  modwright effect simulate my-mod --asset datablock:Blast --time 0.5 --format json</source>
        <translation>位置采用引擎坐标系：单位为米，+Z 朝上。单独的发射器位于原点，指向 +Z。示例：
  modwright effect simulate my-mod --asset datablock:Blast --time 0.5 --format json</translation>
    </message>
    <message>
        <source>Since the effect started</source>
        <translation>从特效开始时算起</translation>
    </message>
    <message>
        <source>The same seed always gives the same particles (1)</source>
        <translation>相同的种子总是产生相同的粒子（1）</translation>
    </message>
    <message>
        <source>Use the script&apos;s values, not those that survive the network</source>
        <translation>使用脚本中的值，而非经网络传输后的值</translation>
    </message>
    <message>
        <source>What lies at a height of 0 (water for a splash, else ground)</source>
        <translation>高度 0 处的表面（水花为 water，其他为 ground）</translation>
    </message>
    <message>
        <source>The mission&apos;s windVelocity (none; most stock missions have 1,0,0)</source>
        <translation>任务的 windVelocity（默认无风；多数原版任务为 1,0,0）</translation>
    </message>
    <message>
        <source>Write an effect and all that it needs as one script, in load order</source>
        <translation>将特效及其所有依赖按加载顺序写为一个脚本</translation>
    </message>
    <message>
        <source>A new file; without it, the script is printed</source>
        <translation>新文件；不指定则直接输出脚本</translation>
    </message>
    <message>
        <source>Also write the datablocks that the base game has</source>
        <translation>同时写入游戏本体已有的数据块</translation>
    </message>
    <message>
        <source>Simulate and export Tribes 2 effects</source>
        <translation>模拟和导出 Tribes 2 特效</translation>
    </message>
    <message>
        <source>There is no archive %1.</source>
        <translation>压缩包 %1 不存在。</translation>
    </message>
    <message>
        <source>Files extracted to %1: %2</source>
        <translation>已解压到 %1 的文件数：%2</translation>
    </message>
    <message>
        <source>Unpack a zip or vl2, to edit it</source>
        <translation>解压 zip 或 vl2 以便编辑</translation>
    </message>
    <message>
        <source>Example:
  modwright extract my-mod.zip -o my-mod</source>
        <translation>示例：
  modwright extract my-mod.zip -o my-mod</translation>
    </message>
    <message>
        <source>A zip or vl2</source>
        <translation>zip 或 vl2 文件</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新文件夹或空文件夹</translation>
    </message>
    <message>
        <source>Would fix %1. Errors left: %2. Warnings left: %3.</source>
        <translation>将修复 %1 项。剩余错误：%2。剩余警告：%3。</translation>
    </message>
    <message>
        <source>Fixed %1. Errors left: %2. Warnings left: %3.</source>
        <translation>已修复 %1 项。剩余错误：%2。剩余警告：%3。</translation>
    </message>
    <message>
        <source>Fixes that have to guess were left out (%1). See them with --suggested --dry-run.</source>
        <translation>已略过需要推测的修复（%1）。可用 --suggested --dry-run 查看。</translation>
    </message>
    <message>
        <source>Apply the safe fixes</source>
        <translation>应用安全的修复</translation>
    </message>
    <message>
        <source>A safe fix invents no value and deletes no file. Exits with 1 if errors are left.</source>
        <translation>安全的修复不会臆造数值，也不会删除文件。仍有错误时退出码为 1。</translation>
    </message>
    <message>
        <source>Only this asset&apos;s findings</source>
        <translation>仅限此资产的问题</translation>
    </message>
    <message>
        <source>Only this rule&apos;s findings. May be repeated</source>
        <translation>仅限此规则的问题。可重复指定</translation>
    </message>
    <message>
        <source>Print a diff and change nothing</source>
        <translation>只输出差异，不作更改</translation>
    </message>
    <message>
        <source>Also apply fixes that guess, such as where a missing socket goes</source>
        <translation>同时应用需要推测的修复，例如缺失插槽的位置</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 不是文件。</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .glb.</source>
        <translation>输出文件名必须以 .glb 结尾。</translation>
    </message>
    <message>
        <source>The output would replace the original. Give it another name.</source>
        <translation>输出会替换原文件。请另取一个名称。</translation>
    </message>
    <message>
        <source>Convert a model to a plain GLB</source>
        <translation>将模型转换为普通 GLB</translation>
    </message>
    <message>
        <source>The result is in metres with +Y up, and has its textures inside it. Example:
  modwright import drone.fbx -o models/drone.glb --triangles 3000</source>
        <translation>结果以米为单位，+Y 朝上，并内嵌纹理。示例：
  modwright import drone.fbx -o models/drone.glb --triangles 3000</translation>
    </message>
    <message>
        <source>A glTF, GLB, FBX, OBJ, DAE, STL or PLY file</source>
        <translation>glTF、GLB、FBX、OBJ、DAE、STL 或 PLY 文件</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>Multiplies the size, after the file&apos;s own unit</source>
        <translation>按文件自身单位换算后，再将尺寸乘以此值</translation>
    </message>
    <message>
        <source>The file&apos;s up axis, where it is unstated or wrong</source>
        <translation>文件的向上轴，用于未声明或声明有误的情况</translation>
    </message>
    <message>
        <source>Reduce to at most this many</source>
        <translation>精简到不超过此数量</translation>
    </message>
    <message>
        <source>There is no asset here.</source>
        <translation>这里没有资产。</translation>
    </message>
    <message>
        <source>List assets with their fields and facts</source>
        <translation>列出资产及其字段和信息</translation>
    </message>
    <message>
        <source>The fields&apos; names are those that &quot;modwright set&quot; takes.</source>
        <translation>字段名与 &quot;modwright set&quot; 所用的相同。</translation>
    </message>
    <message>
        <source>Only this asset, such as bike:falcon</source>
        <translation>仅限此资产，如 bike:falcon</translation>
    </message>
    <message>
        <source>Only the models of this pack</source>
        <translation>仅限此素材包的模型</translation>
    </message>
    <message>
        <source>Only the models of this kind</source>
        <translation>仅限此类别的模型</translation>
    </message>
    <message>
        <source>No more than this many</source>
        <translation>不超过此数量</translation>
    </message>
    <message>
        <source>No models</source>
        <translation>没有模型</translation>
    </message>
    <message>
        <source>There is no pack %1. The packs are %2.</source>
        <translation>没有素材包 %1。现有素材包：%2。</translation>
    </message>
    <message>
        <source>%1 matches, but has no row. %2</source>
        <translation>%1 匹配，但没有目录行。%2</translation>
    </message>
    <message>
        <source>%1 is not the file in its receipt.</source>
        <translation>%1 与其来源凭据中的文件不符。</translation>
    </message>
    <message>
        <source>%1 has no row. %2</source>
        <translation>%1 没有目录行。%2</translation>
    </message>
    <message>
        <source>%1 [%2]</source>
        <translation>%1 [%2]</translation>
    </message>
    <message>
        <source>Find, keep and use the models of an art library</source>
        <translation>查找、管理和使用素材库中的模型</translation>
    </message>
    <message>
        <source>List every model with its real size, and verify every hash</source>
        <translation>列出所有模型及其实际尺寸，并校验所有哈希值</translation>
    </message>
    <message>
        <source>A size that starts with ~ is typical, not declared.</source>
        <translation>以 ~ 开头的尺寸是典型值，而非声明值。</translation>
    </message>
    <message>
        <source>Find models by name, id, tags and description, best first</source>
        <translation>按名称、ID、标签和描述查找模型，最匹配的在前</translation>
    </message>
    <message>
        <source>A model must have them all; a typo is forgiven</source>
        <translation>模型必须匹配所有词；容许一处拼写错误</translation>
    </message>
    <message>
        <source>Give one model&apos;s row</source>
        <translation>给出某个模型的目录行</translation>
    </message>
    <message>
        <source>%1 is one of the library&apos;s own files. Choose another name.</source>
        <translation>%1 是素材库自身的文件。请另选名称。</translation>
    </message>
    <message>
        <source>%1 is not from this library.</source>
        <translation>%1 不是来自此素材库。</translation>
    </message>
    <message>
        <source>There is nothing to credit, so no file was written.</source>
        <translation>没有需要署名的内容，因此未写入文件。</translation>
    </message>
    <message>
        <source>An export is a GLB, so %1 must end in .glb.</source>
        <translation>导出格式为 GLB，因此 %1 必须以 .glb 结尾。</translation>
    </message>
    <message>
        <source>There is no starter %1. Leave STARTER out to list them.</source>
        <translation>没有起始模板 %1。省略 STARTER 可列出所有模板。</translation>
    </message>
    <message>
        <source>Write the attribution for a library, or for a mod&apos;s models from it</source>
        <translation>为素材库或模组取自素材库的模型生成署名</translation>
    </message>
    <message>
        <source>Credit only the models that this mod has</source>
        <translation>只为此模组包含的模型署名</translation>
    </message>
    <message>
        <source>Write the text to a file</source>
        <translation>将文本写入文件</translation>
    </message>
    <message>
        <source>Write an item as a plain GLB at its real size, with its credit</source>
        <translation>将条目按实际尺寸写为普通 GLB，并附上署名</translation>
    </message>
    <message>
        <source>The GLB to write</source>
        <translation>要写入的 GLB</translation>
    </message>
    <message>
        <source>Export an item into a mod, and start an asset from it</source>
        <translation>将条目导出到模组，并据此新建资产</translation>
    </message>
    <message>
        <source>Example:
  modwright library use art village/hand-cart my-mod make-bike id=cart</source>
        <translation>示例：
  modwright library use art village/hand-cart my-mod make-bike id=cart</translation>
    </message>
    <message>
        <source>The mod&apos;s folder; made if it is missing</source>
        <translation>模组的文件夹；不存在则创建</translation>
    </message>
    <message>
        <source>Leave it out to list the starters</source>
        <translation>省略则列出起始模板</translation>
    </message>
    <message>
        <source>The starter&apos;s arguments</source>
        <translation>起始模板的参数</translation>
    </message>
    <message>
        <source>Where the model goes in the mod (models/&lt;item&gt;.glb)</source>
        <translation>模型在模组中的位置（models/&lt;item&gt;.glb）</translation>
    </message>
    <message>
        <source>%1 holds no library: there is no packs/&lt;pack&gt;/PROVENANCE.json.</source>
        <translation>%1 中没有素材库：找不到 packs/&lt;pack&gt;/PROVENANCE.json。</translation>
    </message>
    <message>
        <source>%1 holds several libraries. Name one of %2.</source>
        <translation>%1 中有多个素材库。请从 %2 中指定一个。</translation>
    </message>
    <message>
        <source>%1: %2: %3 [%4]</source>
        <translation>%1：%2：%3 [%4]</translation>
    </message>
    <message>
        <source>The item, as &lt;pack&gt;/&lt;item&gt;</source>
        <translation>条目，格式为 &lt;pack&gt;/&lt;item&gt;</translation>
    </message>
    <message>
        <source>%1 is not a folder. Name the library first, and then what to add.</source>
        <translation>%1 不是文件夹。请先指定素材库，再指定要添加的内容。</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>已添加 %1</translation>
    </message>
    <message>
        <source>Orphaned: %1</source>
        <translation>已孤立：%1</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>已过期：%1</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>The library has errors, so its catalog would be wrong. Nothing was written.</source>
        <translation>素材库有错误，生成的目录会不正确。未写入任何内容。</translation>
    </message>
    <message>
        <source>%1 was not written by Modwright, so it was left alone. Move it away to have it generated.</source>
        <translation>%1 不是由 Modwright 写入的，因此未作改动。将其移走即可重新生成。</translation>
    </message>
    <message>
        <source>No file of %1 differs from its receipt.</source>
        <translation>%1 的所有文件都与来源凭据一致。</translation>
    </message>
    <message>
        <source>Add files, a folder or a zip to a new or existing pack</source>
        <translation>将文件、文件夹或 zip 添加到新的或现有的素材包</translation>
    </message>
    <message>
        <source>FBX, OBJ, DAE, STL and PLY are converted to GLB. Example:
  modwright library add art interiors.zip --pack interiors --creator Quaternius \
      --license CC0-1.0 --kind furniture --metres-per-unit 0.54</source>
        <translation>FBX、OBJ、DAE、STL 和 PLY 会转换为 GLB。示例：
  modwright library add art interiors.zip --pack interiors --creator Quaternius \
      --license CC0-1.0 --kind furniture --metres-per-unit 0.54</translation>
    </message>
    <message>
        <source>The library&apos;s folder; made if it is missing</source>
        <translation>素材库的文件夹；不存在则创建</translation>
    </message>
    <message>
        <source>Model files, folders or zips</source>
        <translation>模型文件、文件夹或 zip</translation>
    </message>
    <message>
        <source>%1 It is %2.</source>
        <translation>%1取值为 %2。</translation>
    </message>
    <message>
        <source>Change an item&apos;s id, also where it is reused</source>
        <translation>更改条目的 ID，复用处一并更改</translation>
    </message>
    <message>
        <source>The new id, without the pack&apos;s</source>
        <translation>新 ID，不含素材包的 ID</translation>
    </message>
    <message>
        <source>Put another file in an item&apos;s place</source>
        <translation>用另一个文件替换条目</translation>
    </message>
    <message>
        <source>The new model</source>
        <translation>新模型</translation>
    </message>
    <message>
        <source>Of the new file</source>
        <translation>新文件的许可证</translation>
    </message>
    <message>
        <source>Who made it, unless it is an adaptation of the old model</source>
        <translation>作者；若改编自旧模型则可省略</translation>
    </message>
    <message>
        <source>The download that it came in</source>
        <translation>它所在的下载包</translation>
    </message>
    <message>
        <source>Remove an item and its files</source>
        <translation>移除条目及其文件</translation>
    </message>
    <message>
        <source>Remove only its entry</source>
        <translation>只移除其登记项</translation>
    </message>
    <message>
        <source>Record the hash of one item&apos;s changed file</source>
        <translation>记录某个条目已更改文件的哈希值</translation>
    </message>
    <message>
        <source>What was changed</source>
        <translation>更改的内容</translation>
    </message>
    <message>
        <source>Write catalog.js and the URL modules, and remove orphaned ones</source>
        <translation>写入 catalog.js 和 URL 模块，并移除孤立的模块</translation>
    </message>
    <message>
        <source>Write nothing, and fail if any is out of date</source>
        <translation>不写入任何内容，有过期文件则失败</translation>
    </message>
    <message>
        <source>Whether text is coloured (auto: on a terminal, unless NO_COLOR is set)</source>
        <translation>文本是否着色（auto：在终端中着色，除非设置了 NO_COLOR）</translation>
    </message>
    <message>
        <source>Marks taken over: %1</source>
        <translation>已沿用的标记：%1</translation>
    </message>
    <message>
        <source>Mark an asset as approved or needing work</source>
        <translation>将资产标记为已通过或需修改</translation>
    </message>
    <message>
        <source>Marks are kept in your own data folder, and lapse when their asset changes. Examples:
  modwright mark mod-1.1.zip --asset bike:falcon --as needs-work --comment &quot;Seat too low&quot;
  modwright mark mod-1.2.zip --from mod-1.1.zip</source>
        <translation>标记保存在你自己的数据文件夹中，资产更改后即失效。示例：
  modwright mark mod-1.1.zip --asset bike:falcon --as needs-work --comment &quot;座位太低&quot;
  modwright mark mod-1.2.zip --from mod-1.1.zip</translation>
    </message>
    <message>
        <source>The mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>What the author should know</source>
        <translation>需要告知作者的内容</translation>
    </message>
    <message>
        <source>Take over the marks made on another folder or archive</source>
        <translation>沿用在另一个文件夹或压缩包上所做的标记</translation>
    </message>
    <message>
        <source>Give either --as or --from.</source>
        <translation>请指定 --as 或 --from 其中之一。</translation>
    </message>
    <message>
        <source>The folder to write into; made if it is missing</source>
        <translation>要写入的文件夹；不存在则创建</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>已更改 %1</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>已创建 %1</translation>
    </message>
    <message>
        <source>Write the examples, or a valid starter asset</source>
        <translation>生成示例或有效的起始资产</translation>
    </message>
    <message>
        <source>Write the example mods, one folder for each kit</source>
        <translation>生成示例模组，每个套件一个文件夹</translation>
    </message>
    <message>
        <source>Write mods with deliberate mistakes instead</source>
        <translation>改为生成故意带有错误的模组</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Open a mod in the window</source>
        <translation>在窗口中打开模组</translation>
    </message>
    <message>
        <source>Say whether a mod can ship, with its marks, budgets and unused files</source>
        <translation>说明模组能否发布，并列出其标记、预算和未使用的文件</translation>
    </message>
    <message>
        <source>Exits with 1 if there is an error. Example:
  modwright overview my-mod.zip</source>
        <translation>有错误时退出码为 1。示例：
  modwright overview my-mod.zip</translation>
    </message>
    <message>
        <source>Left out %1: %2</source>
        <translation>已略过 %1：%2</translation>
    </message>
    <message>
        <source>Credits are in %1</source>
        <translation>署名位于 %1</translation>
    </message>
    <message>
        <source>Nothing was written, since there are errors. --force packs all the same.</source>
        <translation>存在错误，未写入任何内容。--force 可强制打包。</translation>
    </message>
    <message>
        <source>Wrote %1 (%2), with files: %3</source>
        <translation>已写入 %1（%2），文件数：%3</translation>
    </message>
    <message>
        <source>Would write %1 (%2 unpacked), with files: %3</source>
        <translation>将写入 %1（解压后 %2），文件数：%3</translation>
    </message>
    <message>
        <source>Packing and checking: %1 of %2</source>
        <translation>正在打包并检查：%1 / %2</translation>
    </message>
    <message>
        <source>Write the zip or vl2 of a release</source>
        <translation>生成用于发布的 zip 或 vl2</translation>
    </message>
    <message>
        <source>Entries are dated by SOURCE_DATE_EPOCH, or else by the newest file. Example:
  modwright pack my-mod -o dist/my-mod-1.2.zip</source>
        <translation>包内文件的日期取自 SOURCE_DATE_EPOCH，否则取最新文件的日期。示例：
  modwright pack my-mod -o dist/my-mod-1.2.zip</translation>
    </message>
    <message>
        <source>The zip or vl2 to write</source>
        <translation>要写入的 zip 或 vl2</translation>
    </message>
    <message>
        <source>Write it even if there are errors</source>
        <translation>即使有错误也写入</translation>
    </message>
    <message>
        <source>Only list what would be left out</source>
        <translation>只列出将被略过的内容</translation>
    </message>
    <message>
        <source>Checking: %1 of %2 assets</source>
        <translation>正在检查：%1 / %2 个资产</translation>
    </message>
    <message>
        <source>Give a Unity GUID in both of its forms</source>
        <translation>给出 Unity GUID 的两种形式</translation>
    </message>
    <message>
        <source>32 hex digits, or four integers as a,b,c,d</source>
        <translation>32 位十六进制数，或形如 a,b,c,d 的四个整数</translation>
    </message>
    <message>
        <source>Count the waves and projectiles of one attack</source>
        <translation>计算一次攻击的波次和投射物数量</translation>
    </message>
    <message>
        <source>Defenders that the attack kills</source>
        <translation>此次攻击杀死的防守者数量</translation>
    </message>
    <message>
        <source>Pawns in the attacking squad</source>
        <translation>进攻小队中的兵模数量</translation>
    </message>
    <message>
        <source>--kills must be a whole number of at least 0, and --pawns one of at least 1.</source>
        <translation>--kills 必须是不小于 0 的整数，--pawns 必须是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Waves: %1</source>
        <translation>波次：%1</translation>
    </message>
    <message>
        <source>Projectiles: %1</source>
        <translation>投射物：%1</translation>
    </message>
    <message>
        <source>There is no *.munition.json recipe here.</source>
        <translation>这里没有 *.munition.json 配方。</translation>
    </message>
    <message>
        <source>%1: %2 [%3]</source>
        <translation>%1：%2 [%3]</translation>
    </message>
    <message>
        <source>Wrote %1, with %2 triangles.</source>
        <translation>已写入 %1，含 %2 个三角形。</translation>
    </message>
    <message>
        <source>Write the reduced model, and the values for the game&apos;s Projectile Lab</source>
        <translation>写出精简后的模型，以及供游戏 Projectile Lab 使用的数值</translation>
    </message>
    <message>
        <source>The bake itself needs the game&apos;s Unity SDK.</source>
        <translation>烘焙本身需要游戏的 Unity SDK。</translation>
    </message>
    <message>
        <source>A *.munition.json file, or a mod</source>
        <translation>*.munition.json 文件或模组</translation>
    </message>
    <message>
        <source>The folder to write into</source>
        <translation>要写入的文件夹</translation>
    </message>
    <message>
        <source>The munition, where RECIPE is a mod with several</source>
        <translation>指定弹药，用于 RECIPE 是含多种弹药的模组时</translation>
    </message>
    <message>
        <source>No projectile</source>
        <translation>无投射物</translation>
    </message>
    <message>
        <source>Prepare and wire Humankind munitions</source>
        <translation>准备并关联 Humankind 弹药</translation>
    </message>
    <message>
        <source>List each projectile with the pawns that fire it</source>
        <translation>列出每种投射物及发射它的兵模</translation>
    </message>
    <message>
        <source>List the known donors and their verdicts</source>
        <translation>列出已知的供体及其结论</translation>
    </message>
    <message>
        <source>There is no view %1. The choices are %2.</source>
        <translation>没有视图 %1。可选：%2。</translation>
    </message>
    <message>
        <source>modwright-studio stopped before the picture was written.</source>
        <translation>modwright-studio 在写入图片前已停止。</translation>
    </message>
    <message>
        <source>Draw an asset to a PNG or JPEG, with or without a display</source>
        <translation>将资产绘制为 PNG 或 JPEG，有无显示器均可</translation>
    </message>
    <message>
        <source>Example:
  modwright render my-mod --asset bike:falcon -o falcon.png --preview look=ai1</source>
        <translation>示例：
  modwright render my-mod --asset bike:falcon -o falcon.png --preview look=ai1</translation>
    </message>
    <message>
        <source>A JPEG if it ends in .jpg. Missing folders are made</source>
        <translation>以 .jpg 结尾则为 JPEG。会创建缺失的文件夹</translation>
    </message>
    <message>
        <source>In pixels (1280x720, or the view&apos;s own size)</source>
        <translation>以像素为单位（1280x720，或视图自身的尺寸）</translation>
    </message>
    <message>
        <source>front, side, top or iso (the default), or one of the asset&apos;s own: a bike has chase, viewer and thumbnail</source>
        <translation>front、side、top 或 iso（默认），或资产自带的视图：摩托有 chase、viewer 和 thumbnail</translation>
    </message>
    <message>
        <source>The moment to draw, for an asset that moves (one that shows it well)</source>
        <translation>要绘制的时刻，用于动态资产（默认取展示效果好的时刻）</translation>
    </message>
    <message>
        <source>Leave out sockets, colliders, labels and the grid</source>
        <translation>不绘制插槽、碰撞体、标签和栅格</translation>
    </message>
    <message>
        <source>A choice from the viewport&apos;s toolbar. May be repeated</source>
        <translation>视口工具栏中的选项。可重复指定</translation>
    </message>
    <message>
        <source>Put an asset, or the model at a path, on a socket. May be repeated</source>
        <translation>将资产或某路径下的模型放到插槽上。可重复指定</translation>
    </message>
    <message>
        <source>The background (dark)</source>
        <translation>背景（dark）</translation>
    </message>
    <message>
        <source>--size must be like 1280x720, with sides from 1 to %1.</source>
        <translation>--size 必须形如 1280x720，边长为 1 到 %1。</translation>
    </message>
    <message>
        <source>The report has no pictures. %1</source>
        <translation>报告中没有图片。%1</translation>
    </message>
    <message>
        <source>Write a review as one HTML page, to send or print</source>
        <translation>将审阅结果写为单个 HTML 页面，便于发送或打印</translation>
    </message>
    <message>
        <source>Writes the page, then exits with 1 if the mod has an error. Example:
  modwright report mod-1.2.zip -o review.html --against mod-1.1.zip</source>
        <translation>写入页面；若模组有错误，退出码为 1。示例：
  modwright report mod-1.2.zip -o review.html --against mod-1.1.zip</translation>
    </message>
    <message>
        <source>Missing folders are made</source>
        <translation>会创建缺失的文件夹</translation>
    </message>
    <message>
        <source>Add what changed since this version</source>
        <translation>附上自该版本以来的变化</translation>
    </message>
    <message>
        <source>Leave the pictures out</source>
        <translation>不包含图片</translation>
    </message>
    <message>
        <source>The report would replace %1. Give -o another name.</source>
        <translation>报告会替换 %1。请为 -o 指定其他名称。</translation>
    </message>
    <message>
        <source>List the rules, or explain one</source>
        <translation>列出规则，或解释某条规则</translation>
    </message>
    <message>
        <source>A rule, such as bike.socket-missing</source>
        <translation>规则，如 bike.socket-missing</translation>
    </message>
    <message>
        <source>%1 cannot be set. %2: %3</source>
        <translation>无法设置 %1。%2：%3</translation>
    </message>
    <message>
        <source>Change fields in place, and no other byte</source>
        <translation>就地更改字段，不改动其他任何字节</translation>
    </message>
    <message>
        <source>Either every value is set, or none. An empty value unsets an optional field. Example:
  modwright set my-mod --asset bike:falcon physics.massKg=130 sockets.seat=0,0.1,-0.2</source>
        <translation>所有值要么全部设置，要么都不设置。空值会清除可选字段。示例：
  modwright set my-mod --asset bike:falcon physics.massKg=130 sockets.seat=0,0.1,-0.2</translation>
    </message>
    <message>
        <source>&quot;modwright info&quot; lists the fields</source>
        <translation>&quot;modwright info&quot; 可列出字段</translation>
    </message>
    <message>
        <source>This needs modwright-studio, which is not installed. Install that package, or build with MODWRIGHT_STUDIO on.</source>
        <translation>此功能需要 modwright-studio，但它未安装。请安装该软件包，或开启 MODWRIGHT_STUDIO 后构建。</translation>
    </message>
    <message>
        <source>The game under the mod; read, never written. May be repeated</source>
        <translation>模组所基于的游戏；只读，绝不写入。可重复指定</translation>
    </message>
    <message>
        <source>A contract for the models, or a shipped one: %1. May be repeated</source>
        <translation>模型的规约，或内置规约：%1。可重复指定</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>已删除 %1</translation>
    </message>
    <message>
        <source>%1 is not of the form NAME=VALUE.</source>
        <translation>%1 不符合 NAME=VALUE 格式。</translation>
    </message>
    <message>
        <source>No waivers</source>
        <translation>没有豁免</translation>
    </message>
    <message>
        <source>List, add or remove the waivers in modwright.json</source>
        <translation>列出、添加或移除 modwright.json 中的豁免</translation>
    </message>
    <message>
        <source>With no options, it lists them. Examples:
  modwright waive my-mod --rule bike.seat-ignored --asset bike:kite --reason &quot;No rider&quot;
  modwright waive my-mod --path drafts --reason &quot;Not finished&quot;</source>
        <translation>不带选项时列出豁免。示例：
  modwright waive my-mod --rule bike.seat-ignored --asset bike:kite --reason &quot;没有骑手&quot;
  modwright waive my-mod --path drafts --reason &quot;尚未完成&quot;</translation>
    </message>
    <message>
        <source>Only this rule</source>
        <translation>仅限此规则</translation>
    </message>
    <message>
        <source>Only this file, folder or pattern, from the mod&apos;s root</source>
        <translation>仅限此文件、文件夹或模式，相对于模组根目录</translation>
    </message>
    <message>
        <source>Only this asset</source>
        <translation>仅限此资产</translation>
    </message>
    <message>
        <source>What its findings become (off)</source>
        <translation>其问题改为何种级别（off）</translation>
    </message>
    <message>
        <source>Why, for whoever reviews the mod</source>
        <translation>理由，供模组审阅者参考</translation>
    </message>
    <message>
        <source>Remove the waiver with this rule, path and asset</source>
        <translation>移除具有此规则、路径和资产的豁免</translation>
    </message>
    <message>
        <source>There is no display to open the window on. &quot;modwright check&quot; and &quot;modwright render&quot; need none.</source>
        <translation>没有可用于打开窗口的显示器。&quot;modwright check&quot; 和 &quot;modwright render&quot; 不需要显示器。</translation>
    </message>
    <message>
        <source>This asset has no preview choices.</source>
        <translation>此资产没有预览选项。</translation>
    </message>
    <message>
        <source>There is no preview %1. The choices are %2.</source>
        <translation>没有预览 %1。可选：%2。</translation>
    </message>
    <message>
        <source>The motion lasts %1 s, so the picture shows its end. %2</source>
        <translation>动作持续 %1 s，因此图片显示的是结束时的状态。%2</translation>
    </message>
    <message>
        <source>There is nothing to draw. %1</source>
        <translation>没有可绘制的内容。%1</translation>
    </message>
    <message>
        <source>above %1 and at most %2</source>
        <translation>大于 %1 且不超过 %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>介于 %1 到 %2</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>of at least %1</source>
        <translation>不小于 %1</translation>
    </message>
    <message>
        <source>a number %1</source>
        <translation>数字（%1）</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>three numbers %1, as x,y,z</source>
        <translation>三个数字（%1），格式为 x,y,z</translation>
    </message>
    <message>
        <source>three numbers, as x,y,z</source>
        <translation>三个数字，格式为 x,y,z</translation>
    </message>
    <message>
        <source>a colour written as #RRGGBB</source>
        <translation>格式为 #RRGGBB 的颜色</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a list of names, with commas between them</source>
        <translation>以逗号分隔的名称列表</translation>
    </message>
    <message>
        <source>a JSON object, such as {&quot;key&quot;: &quot;value&quot;}</source>
        <translation>JSON 对象，如 {&quot;key&quot;: &quot;value&quot;}</translation>
    </message>
    <message>
        <source>the path of a file</source>
        <translation>文件路径</translation>
    </message>
    <message>
        <source>the path of a folder</source>
        <translation>文件夹路径</translation>
    </message>
    <message>
        <source>text of at least one character</source>
        <translation>至少含一个字符的文本</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be %3.</source>
        <translation>%1 不能是 %2，必须是：%3。</translation>
    </message>
    <message>
        <source>Rename it to %1</source>
        <translation>重命名为 %1</translation>
    </message>
    <message>
        <source>No material in use is named %1, and %2 needs one.</source>
        <translation>使用中的材质没有名为 %1 的，而%2 需要它。</translation>
    </message>
    <message>
        <source>No animation is named %1, and %2 needs one.</source>
        <translation>没有名为 %1 的动画，而%2 需要它。</translation>
    </message>
    <message>
        <source>Add one, or rename one that is there.</source>
        <translation>请添加一个，或重命名现有的。</translation>
    </message>
    <message>
        <source>%1 One is named %2.</source>
        <translation>%1有一个名为 %2。</translation>
    </message>
    <message>
        <source>Spell it exactly as the contract does.</source>
        <translation>请严格按规约中的写法拼写。</translation>
    </message>
    <message>
        <source>A material is named %2, which %1 does not allow.</source>
        <translation>有材质名为 %2，而%1 不允许此名称。</translation>
    </message>
    <message>
        <source>An animation is named %2, which %1 does not allow.</source>
        <translation>有动画名为 %2，而%1 不允许此名称。</translation>
    </message>
    <message>
        <source>It allows %1.</source>
        <translation>允许的有 %1。</translation>
    </message>
    <message>
        <source>The model&apos;s size is %1 m, and %2 wants it %3.</source>
        <translation>模型尺寸为 %1 m，而%2 要求%3。</translation>
    </message>
    <message>
        <source>%1 lies far from the rest. Delete it if it is a leftover.</source>
        <translation>%1 远离其余部分。如果是残留物，请删除。</translation>
    </message>
    <message>
        <source>It would fit if scaled by %1, so its units are probably wrong. Use the repair &quot;rescale factor=%1&quot;.</source>
        <translation>缩放 %1 倍即可符合，因此很可能是单位有误。请使用修复 &quot;rescale factor=%1&quot;。</translation>
    </message>
    <message>
        <source>It would fit with Y and Z swapped. Tick +Y Up in Blender&apos;s exporter, or use the repair z-up-to-y-up.</source>
        <translation>交换 Y 和 Z 即可符合。请在 Blender 导出器中勾选 +Y Up，或使用修复 z-up-to-y-up。</translation>
    </message>
    <message>
        <source>It would fit if turned by a quarter: its front belongs at +Z.</source>
        <translation>旋转 90° 即可符合：正面应朝向 +Z。</translation>
    </message>
    <message>
        <source>The nearest width, height and length that fit are %1.</source>
        <translation>符合要求且最接近的宽、高、长为 %1。</translation>
    </message>
    <message>
        <source>The model runs from %1 to %2, so it must move by %3 to have its origin where %4 wants it.</source>
        <translation>模型范围从 %1 到 %2，需移动 %3，原点才会位于%4 要求的位置。</translation>
    </message>
    <message>
        <source>In Blender, move all objects together. Its Z is glTF&apos;s Y. Or use the repair move-origin.</source>
        <translation>请在 Blender 中一起移动所有物体。Blender 的 Z 即 glTF 的 Y。也可使用修复 move-origin。</translation>
    </message>
    <message>
        <source>Move the model</source>
        <translation>移动模型</translation>
    </message>
    <message>
        <source>Only PNG and JPEG images were counted against the %1 of %2.</source>
        <translation>只有 PNG 和 JPEG 图像计入了%2 的 %1。</translation>
    </message>
    <message>
        <source>%1 bytes (%2)</source>
        <translation>%1 字节（%2）</translation>
    </message>
    <message>
        <source>%1: %2, and %3 allows %4 (budget.%5).</source>
        <translation>%1：%2，而%3 允许 %4（budget.%5）。</translation>
    </message>
    <message>
        <source>The model has %1, and %2 forbids %3.</source>
        <translation>模型含有 %1，而%2 禁止 %3。</translation>
    </message>
    <message>
        <source>%1 See %2.</source>
        <translation>%1参见 %2。</translation>
    </message>
    <message>
        <source>%1 See %2 and %3 more.</source>
        <translation>%1参见 %2 及另外 %3 处。</translation>
    </message>
    <message>
        <source>Write it as a plain GLB</source>
        <translation>写为普通 GLB</translation>
    </message>
    <message>
        <source>The meshes could not be decoded, so what %1 says of their size and number was not checked.</source>
        <translation>无法解码网格，因此未检查%1 对其尺寸和数量的要求。</translation>
    </message>
    <message>
        <source>the contract %1</source>
        <translation>规约 %1</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1，至多 %2</translation>
    </message>
    <message>
        <source>%1, with no fraction</source>
        <translation>%1，不带小数</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Decimate it, or use &quot;modwright import --triangles&quot;.</source>
        <translation>请减面，或使用 &quot;modwright import --triangles&quot;。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Decimate it. Sharp edges and uv seams split vertices too.</source>
        <translation>请减面。锐边和 UV 接缝也会拆分顶点。</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Join the objects that share a material.</source>
        <translation>请合并使用同一材质的物体。</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Merge materials, with one texture for their colours.</source>
        <translation>请合并材质，用一张纹理存放它们的颜色。</translation>
    </message>
    <message>
        <source>Joints in a skin</source>
        <translation>单个蒙皮的关节数</translation>
    </message>
    <message>
        <source>Export only the deforming bones.</source>
        <translation>请只导出形变骨骼。</translation>
    </message>
    <message>
        <source>Texture side</source>
        <translation>纹理边长</translation>
    </message>
    <message>
        <source>Scale the image down, and export again.</source>
        <translation>请缩小图像后重新导出。</translation>
    </message>
    <message>
        <source>Texture RAM</source>
        <translation>纹理内存</translation>
    </message>
    <message>
        <source>Halving an image&apos;s sides saves three quarters of its memory.</source>
        <translation>图像边长减半可节省四分之三的内存。</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>文件大小</translation>
    </message>
    <message>
        <source>Make its textures smaller, or save them as JPEG.</source>
        <translation>请缩小纹理，或将其保存为 JPEG。</translation>
    </message>
    <message>
        <source>A contract cannot be understood</source>
        <translation>无法理解规约</translation>
    </message>
    <message>
        <source>The clause with the fault is left out, so models are not held to it. The others still count.</source>
        <translation>有错的条款会被略过，不用于约束模型。其他条款仍然有效。</translation>
    </message>
    <message>
        <source>A contract has a key that means nothing</source>
        <translation>规约含有无意义的键</translation>
    </message>
    <message>
        <source>A slip for a known key is an error, since its clause is lost. Any other is a warning, and keys that start with $ or x- are your own.</source>
        <translation>已知键拼错属于错误，因为其条款会失效。其他情况为警告；以 $ 或 x- 开头的键可自行使用。</translation>
    </message>
    <message>
        <source>A contract covers no model</source>
        <translation>规约未涵盖任何模型</translation>
    </message>
    <message>
        <source>Its &quot;files&quot; count from the mod&apos;s root, and letter case matters.</source>
        <translation>其 &quot;files&quot; 相对于模组根目录，且区分大小写。</translation>
    </message>
    <message>
        <source>A clause could not be checked</source>
        <translation>无法检查某个条款</translation>
    </message>
    <message>
        <source>It needs meshes or images that Modwright cannot decode.</source>
        <translation>它需要的网格或图像是 Modwright 无法解码的。</translation>
    </message>
    <message>
        <source>The export has no custom properties</source>
        <translation>导出结果没有自定义属性</translation>
    </message>
    <message>
        <source>Nodes have the names that the contract suggests, but none has a custom property. Blender leaves those out unless Include &gt; Custom Properties is ticked.</source>
        <translation>节点使用了规约建议的名称，但都没有自定义属性。除非勾选 Include &gt; Custom Properties，否则 Blender 不会导出它们。</translation>
    </message>
    <message>
        <source>Too few nodes of a kind</source>
        <translation>某类节点过少</translation>
    </message>
    <message>
        <source>The default scene has fewer than the clause&apos;s &quot;min&quot;. A node with a slip in its name or tags is pointed out.</source>
        <translation>默认场景中的数量少于条款的 &quot;min&quot;。名称或标签有笔误的节点会被指出。</translation>
    </message>
    <message>
        <source>Too many nodes of a kind</source>
        <translation>某类节点过多</translation>
    </message>
    <message>
        <source>The default scene has more than the clause&apos;s &quot;max&quot;. A duplicate keeps the custom properties of its original.</source>
        <translation>默认场景中的数量多于条款的 &quot;max&quot;。副本会保留原件的自定义属性。</translation>
    </message>
    <message>
        <source>A node is under the wrong parent</source>
        <translation>节点的父级不对</translation>
    </message>
    <message>
        <source>&quot;parent&quot; lists what may be directly above it, and &quot;under&quot; what must be somewhere above it.</source>
        <translation>&quot;parent&quot; 列出允许的直接父级，&quot;under&quot; 列出必须存在的某级祖先。</translation>
    </message>
    <message>
        <source>A node&apos;s mesh is not what is wanted</source>
        <translation>节点的网格不符合要求</translation>
    </message>
    <message>
        <source>It has one where an empty is wanted, or lacks one, or the mesh is not the closed, convex, box-shaped or round solid that the game takes it for.</source>
        <translation>应为空物体却带有网格，或缺少网格，或网格不是游戏所认定的封闭、凸、盒状或圆形实体。</translation>
    </message>
    <message>
        <source>A node is named after no mesh</source>
        <translation>节点名称没有对应的网格</translation>
    </message>
    <message>
        <source>The game pairs the two by name, as Unreal does with UCX_Chair_00 and Chair.</source>
        <translation>游戏按名称将两者配对，就像 Unreal 配对 UCX_Chair_00 和 Chair 那样。</translation>
    </message>
    <message>
        <source>A node&apos;s name is almost a special one</source>
        <translation>节点名称与特殊名称相近</translation>
    </message>
    <message>
        <source>But for letter case or two swapped letters, a clause would give it a role.</source>
        <translation>若不是大小写不同或两个字母颠倒，某个条款就会赋予它角色。</translation>
    </message>
    <message>
        <source>A node is out of place</source>
        <translation>节点位置不当</translation>
    </message>
    <message>
        <source>It lies outside the box that the clause&apos;s &quot;position&quot; gives, in the scene&apos;s space.</source>
        <translation>它位于条款的 &quot;position&quot; 给出的范围框（场景空间）之外。</translation>
    </message>
    <message>
        <source>A custom property is absent or wrong</source>
        <translation>自定义属性缺失或有误</translation>
    </message>
    <message>
        <source>The contract gives its type, and perhaps a range, a pattern or a list of values.</source>
        <translation>规约规定了它的类型，可能还有范围、模式或取值列表。</translation>
    </message>
    <message>
        <source>A collider has no usable shape or size</source>
        <translation>碰撞体没有可用的形状或尺寸</translation>
    </message>
    <message>
        <source>Its shape must be box, sphere, cylinder or capsule, and its sizes positive numbers.</source>
        <translation>形状必须是 box、sphere、cylinder 或 capsule，尺寸必须为正数。</translation>
    </message>
    <message>
        <source>A material is absent or not allowed</source>
        <translation>材质缺失或不被允许</translation>
    </message>
    <message>
        <source>Games find the materials that they recolour or replace by name.</source>
        <translation>游戏按名称查找要换色或替换的材质。</translation>
    </message>
    <message>
        <source>An animation is absent or not allowed</source>
        <translation>动画缺失或不被允许</translation>
    </message>
    <message>
        <source>Games find the clips that they play by name.</source>
        <translation>游戏按名称查找要播放的动画片段。</translation>
    </message>
    <message>
        <source>The model is too large or too small</source>
        <translation>模型过大或过小</translation>
    </message>
    <message>
        <source>The size is that of the box around all that is drawn, in metres along X, Y (up) and Z.</source>
        <translation>尺寸指所有绘制内容的包围盒沿 X、Y（上）、Z 的大小，单位为米。</translation>
    </message>
    <message>
        <source>The origin is in the wrong place</source>
        <translation>原点位置不对</translation>
    </message>
    <message>
        <source>Games put a model&apos;s origin on the ground or in a hand, so it floats or sinks by this much.</source>
        <translation>游戏会把模型原点放在地面或手中，因此模型会按此偏差悬空或下陷。</translation>
    </message>
    <message>
        <source>The model is over a budget</source>
        <translation>模型超出预算</translation>
    </message>
    <message>
        <source>Triangles, vertices, draw calls and materials count what is drawn, without colliders.</source>
        <translation>三角形、顶点、绘制调用和材质只统计绘制的内容，不含碰撞体。</translation>
    </message>
    <message>
        <source>The model has a feature that is forbidden</source>
        <translation>模型含有被禁止的特性</translation>
    </message>
    <message>
        <source>It is valid glTF, but the contract says that the game cannot use it.</source>
        <translation>它是有效的 glTF，但规约指出游戏无法使用。</translation>
    </message>
    <message>
        <source>A mesh is mirrored by a negative scale</source>
        <translation>网格因负缩放而镜像</translation>
    </message>
    <message>
        <source>glTF has loaders turn its faces round, but those that merge or bake meshes often draw it inside out.</source>
        <translation>glTF 要求加载器翻转其面，但会合并或烘焙网格的加载器常将其绘制得内外颠倒。</translation>
    </message>
    <message>
        <source>A mesh&apos;s scale was not applied</source>
        <translation>网格的缩放未应用</translation>
    </message>
    <message>
        <source>Whatever a game attaches to it inherits the scale. A change of units, such as 100 or 0.01, is not noted, and neither is the scale that compression adds.</source>
        <translation>游戏附加到它上面的任何东西都会继承该缩放。100 或 0.01 之类的单位换算不会提示，压缩带来的缩放也不会。</translation>
    </message>
    <message>
        <source>A mesh has no normals</source>
        <translation>网格没有法线</translation>
    </message>
    <message>
        <source>Viewers shade it flat, and some games draw it black. Flat and unlit meshes are not noted.</source>
        <translation>查看器会对其平直着色，有些游戏会将其绘制成黑色。平面网格和无光照网格不会提示。</translation>
    </message>
    <message>
        <source>A mesh faces inward</source>
        <translation>网格朝内</translation>
    </message>
    <message>
        <source>It is closed and its faces point into it, or its normals point out of the faces&apos; backs.</source>
        <translation>网格封闭且面朝向内部，或法线从面的背面指出。</translation>
    </message>
    <message>
        <source>A mesh lies far from the rest</source>
        <translation>网格远离其余部分</translation>
    </message>
    <message>
        <source>It is more than ten times their size away, which spoils framing, culling and automatic colliders.</source>
        <translation>距离超过其余部分尺寸的十倍，会影响取景、剔除和自动碰撞体。</translation>
    </message>
    <message>
        <source>Textures take much memory</source>
        <translation>纹理占用内存过多</translation>
    </message>
    <message>
        <source>One is over 4096 pixels on a side, or together they take over 256 MiB as RGBA with mipmaps, however small their files are.</source>
        <translation>某张纹理边长超过 4096 像素，或按带 mipmap 的 RGBA 计算总计超过 256 MiB，无论文件有多小。</translation>
    </message>
    <message>
        <source>The model takes many draw calls</source>
        <translation>模型的绘制调用过多</translation>
    </message>
    <message>
        <source>Each material of each object takes one, and there are more than 200.</source>
        <translation>每个物体的每种材质各需一次，总数超过了 200。</translation>
    </message>
    <message>
        <source>Export it again without compression, and run no optimiser on it.</source>
        <translation>请不压缩重新导出，也不要对其运行优化器。</translation>
    </message>
    <message>
        <source>Export it again with its images as PNG or JPEG.</source>
        <translation>请以 PNG 或 JPEG 图像重新导出。</translation>
    </message>
    <message>
        <source>Leave them out of the export.</source>
        <translation>导出时请排除它们。</translation>
    </message>
    <message>
        <source>In Blender, use Object &gt; Apply &gt; Scale; or here, the repair apply-transforms.</source>
        <translation>在 Blender 中使用 Object &gt; Apply &gt; Scale，或在此使用修复 apply-transforms。</translation>
    </message>
    <message>
        <source>Draco compression</source>
        <translation>Draco 压缩</translation>
    </message>
    <message>
        <source>meshopt compression</source>
        <translation>meshopt 压缩</translation>
    </message>
    <message>
        <source>quantised meshes</source>
        <translation>量化网格</translation>
    </message>
    <message>
        <source>KTX2 textures</source>
        <translation>KTX2 纹理</translation>
    </message>
    <message>
        <source>WebP textures</source>
        <translation>WebP 纹理</translation>
    </message>
    <message>
        <source>GPU instancing</source>
        <translation>GPU 实例化</translation>
    </message>
    <message>
        <source>Untick GPU Instances in the exporter.</source>
        <translation>请在导出器中取消勾选 GPU Instances。</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>skins</source>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>buffers or images in other files</source>
        <translation>位于其他文件中的缓冲区或图像</translation>
    </message>
    <message>
        <source>Export it as glTF Binary.</source>
        <translation>请导出为 glTF Binary。</translation>
    </message>
    <message>
        <source>blended materials</source>
        <translation>混合材质</translation>
    </message>
    <message>
        <source>Make them opaque, or clip their alpha.</source>
        <translation>请改为不透明，或使用 Alpha 裁剪。</translation>
    </message>
    <message>
        <source>double-sided materials</source>
        <translation>双面材质</translation>
    </message>
    <message>
        <source>In Blender, tick the material&apos;s Backface Culling.</source>
        <translation>在 Blender 中勾选材质的 Backface Culling。</translation>
    </message>
    <message>
        <source>textures whose sides are not powers of two</source>
        <translation>边长不是 2 的幂的纹理</translation>
    </message>
    <message>
        <source>Resize them to 256, 512, 1024 or the like.</source>
        <translation>请将尺寸调整为 256、512、1024 等。</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>变形目标</translation>
    </message>
    <message>
        <source>In Blender&apos;s exporter, untick Shape Keys.</source>
        <translation>在 Blender 导出器中取消勾选 Shape Keys。</translation>
    </message>
    <message>
        <source>vertex colours</source>
        <translation>顶点色</translation>
    </message>
    <message>
        <source>sparse accessors</source>
        <translation>稀疏访问器</translation>
    </message>
    <message>
        <source>points, lines or strips</source>
        <translation>点、线或条带</translation>
    </message>
    <message>
        <source>Delete loose edges and points, and export again.</source>
        <translation>请删除松散的边和点后重新导出。</translation>
    </message>
    <message>
        <source>meshes without normals</source>
        <translation>没有法线的网格</translation>
    </message>
    <message>
        <source>In Blender&apos;s exporter, tick Mesh &gt; Normals; or here, use the repair add-normals.</source>
        <translation>在 Blender 导出器中勾选 Mesh &gt; Normals，或在此使用修复 add-normals。</translation>
    </message>
    <message>
        <source>meshes without uvs</source>
        <translation>没有 UV 的网格</translation>
    </message>
    <message>
        <source>Unwrap it, and tick Mesh &gt; UVs in Blender&apos;s exporter.</source>
        <translation>请展开 UV，并在 Blender 导出器中勾选 Mesh &gt; UVs。</translation>
    </message>
    <message>
        <source>meshes that face inward</source>
        <translation>朝内的网格</translation>
    </message>
    <message>
        <source>In Blender, use Mesh &gt; Normals &gt; Recalculate Outside.</source>
        <translation>在 Blender 中使用 Mesh &gt; Normals &gt; Recalculate Outside。</translation>
    </message>
    <message>
        <source>meshes with a negative scale</source>
        <translation>带负缩放的网格</translation>
    </message>
    <message>
        <source>In Blender, use Object &gt; Apply &gt; Scale, and then recalculate its normals.</source>
        <translation>在 Blender 中使用 Object &gt; Apply &gt; Scale，然后重新计算法线。</translation>
    </message>
    <message>
        <source>meshes whose scale is not applied</source>
        <translation>未应用缩放的网格</translation>
    </message>
    <message>
        <source>meshes far from the rest</source>
        <translation>远离其余部分的网格</translation>
    </message>
    <message>
        <source>Delete it, or export only what is selected.</source>
        <translation>请删除它，或只导出选中项。</translation>
    </message>
    <message>
        <source>the extension %1</source>
        <translation>扩展 %1</translation>
    </message>
    <message>
        <source>Export it again without that.</source>
        <translation>请去掉该项后重新导出。</translation>
    </message>
    <message>
        <source>Godot makes the collision shape from the node&apos;s mesh. Empties give shapes only in Collada files.</source>
        <translation>Godot 根据节点的网格生成碰撞形状。空物体只有在 Collada 文件中才能生成形状。</translation>
    </message>
    <message>
        <source>-col and -convcol work only on mesh objects.</source>
        <translation>-col 和 -convcol 只对网格物体有效。</translation>
    </message>
    <message>
        <source>A convex shape fills every hollow. Use -col where the collision must follow the mesh.</source>
        <translation>凸形状会填满所有凹处。碰撞须贴合网格时请使用 -col。</translation>
    </message>
    <message>
        <source>Godot replaces this node&apos;s mesh with a navigation mesh or an occluder, so it needs one.</source>
        <translation>Godot 会将此节点的网格替换为导航网格或遮挡体，因此它必须有网格。</translation>
    </message>
    <message>
        <source>Godot&apos;s manual gives -occ and -rigid for mesh nodes.</source>
        <translation>按 Godot 手册，-occ 和 -rigid 用于网格节点。</translation>
    </message>
    <message>
        <source>Godot&apos;s manual gives -vehicle and -wheel for mesh nodes. If no vehicle is meant, rename it.</source>
        <translation>按 Godot 手册，-vehicle 和 -wheel 用于网格节点。如果它不是载具，请重命名。</translation>
    </message>
    <message>
        <source>Without it, the game calls the prop &quot;unknown&quot;.</source>
        <translation>没有它，游戏会将该道具称为 &quot;unknown&quot;。</translation>
    </message>
    <message>
        <source>With any other value, the prop stays static.</source>
        <translation>取其他任何值时，道具都保持静态。</translation>
    </message>
    <message>
        <source>Physics uses only a prop&apos;s first collider.</source>
        <translation>物理系统只使用道具的第一个碰撞体。</translation>
    </message>
    <message>
        <source>The prop loader reads no sockets.</source>
        <translation>道具加载器不读取插槽。</translation>
    </message>
    <message>
        <source>UBX_ takes an undeformed box mesh. Name any other convex mesh UCX_.</source>
        <translation>UBX_ 要求未变形的长方体网格。其他凸网格请用 UCX_ 命名。</translation>
    </message>
    <message>
        <source>UCX_ takes a closed convex mesh. Build a hollow or bent shape from UCX_Name_00, UCX_Name_01 and so on.</source>
        <translation>UCX_ 要求封闭的凸网格。中空或弯曲的形状请用 UCX_Name_00、UCX_Name_01 等多块拼成。</translation>
    </message>
    <message>
        <source>USP_ takes an undeformed sphere mesh; 8 segments are enough.</source>
        <translation>USP_ 要求未变形的球体网格；8 段即可。</translation>
    </message>
    <message>
        <source>UCP_ takes a cylinder mesh capped with hemispheres; 8 segments are enough.</source>
        <translation>UCP_ 要求两端为半球的圆柱网格；8 段即可。</translation>
    </message>
    <message>
        <source>%1 has %2 where %3 is wanted.</source>
        <translation>%1 有 %2，但应为 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 = %3.</source>
        <translation>%1 有 %2 = %3。</translation>
    </message>
    <message>
        <source>%1 has its %2 on its mesh data, not on the object.</source>
        <translation>%1 的 %2 在网格数据上，而不在物体上。</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 没有 %2。</translation>
    </message>
    <message>
        <source>Two are named %1.</source>
        <translation>有两个名为 %1。</translation>
    </message>
    <message>
        <source>One is named %1.</source>
        <translation>有一个名为 %1。</translation>
    </message>
    <message>
        <source>Spell it as the contract does, or ignore this if it is an ordinary node.</source>
        <translation>请按规约中的写法拼写；如果它只是普通节点，可忽略此项。</translation>
    </message>
    <message>
        <source>%1 has no role under %2. Did you mean %3?</source>
        <translation>%1 在%2 中没有角色。是否应为 %3？</translation>
    </message>
    <message>
        <source>The export has no custom properties, and %1 looks for them on %2.</source>
        <translation>导出结果没有自定义属性，而%1 要在 %2 上查找它们。</translation>
    </message>
    <message>
        <source>In Blender&apos;s glTF export, tick Include &gt; Custom Properties and export again.</source>
        <translation>在 Blender 的 glTF 导出中勾选 Include &gt; Custom Properties，然后重新导出。</translation>
    </message>
    <message>
        <source>Tag nodes by name</source>
        <translation>按名称为节点加标签</translation>
    </message>
    <message>
        <source>There is no node %1, and %2 needs one.</source>
        <translation>没有节点%1，而%2 需要一个。</translation>
    </message>
    <message>
        <source>The model has %1 of the %2 nodes %3 that %4 needs.</source>
        <translation>%4 需要 %2 个节点%3，而模型只有 %1 个。</translation>
    </message>
    <message>
        <source>The model lacks %1, which %2 needs.</source>
        <translation>模型缺少%2 所需的 %1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Spell names and custom properties exactly as the contract does.</source>
        <translation>请严格按规约中的写法拼写名称和自定义属性。</translation>
    </message>
    <message>
        <source>Correct its tags</source>
        <translation>更正其标签</translation>
    </message>
    <message>
        <source>Add an object with such a name. If there is one, include it in the export.</source>
        <translation>请添加一个这样命名的物体。如果已有，请将其包含在导出中。</translation>
    </message>
    <message>
        <source>Add an empty with these custom properties, and tick Include &gt; Custom Properties in Blender&apos;s exporter.</source>
        <translation>请添加带有这些自定义属性的空物体，并在 Blender 导出器中勾选 Include &gt; Custom Properties。</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1 is a node %2, and %3 allows none.</source>
        <translation>%1 属于节点%2，而%3 不允许有此类节点。</translation>
    </message>
    <message>
        <source>With %1 there are %2 nodes %3, and %4 allows %5.</source>
        <translation>算上 %1 共有 %2 个节点%3，而%4 只允许 %5 个。</translation>
    </message>
    <message>
        <source>Delete it, or give it another name or other custom properties.</source>
        <translation>请删除它，或改用其他名称或自定义属性。</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>at the top of the scene</source>
        <translation>位于场景顶层</translation>
    </message>
    <message>
        <source>directly under a node %1</source>
        <translation>直接位于某个节点%1之下</translation>
    </message>
    <message>
        <source>under a node %1</source>
        <translation>位于某个节点%1之下</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 is under %2, and %3 wants it %4.</source>
        <translation>%1 位于 %2 之下，而%3 要求它%4。</translation>
    </message>
    <message>
        <source>%1 has no parent, and %2 wants it %3.</source>
        <translation>%1 没有父级，而%2 要求它%3。</translation>
    </message>
    <message>
        <source>In Blender, change its parent with Ctrl+P &gt; Object (Keep Transform).</source>
        <translation>在 Blender 中用 Ctrl+P &gt; Object (Keep Transform) 更改其父级。</translation>
    </message>
    <message>
        <source>Move it there</source>
        <translation>移到该处</translation>
    </message>
    <message>
        <source>%1 has a mesh, and %2 wants an empty there.</source>
        <translation>%1 带有网格，而%2 要求此处为空物体。</translation>
    </message>
    <message>
        <source>%1 is an empty, and %2 wants a mesh there.</source>
        <translation>%1 是空物体，而%2 要求此处为网格。</translation>
    </message>
    <message>
        <source>Give its name or custom properties to an object of the right type.</source>
        <translation>请将其名称或自定义属性赋给类型正确的物体。</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>封闭体</translation>
    </message>
    <message>
        <source>closed and convex</source>
        <translation>封闭凸体</translation>
    </message>
    <message>
        <source>a rectangular box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>a sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>The mesh of %1 is not %2, as %3 wants it.</source>
        <translation>%1 的网格不是%3 所要求的%2。</translation>
    </message>
    <message>
        <source>Fill its holes, and build a hollow or bent shape from several pieces.</source>
        <translation>请填补孔洞；中空或弯曲的形状请用多块拼成。</translation>
    </message>
    <message>
        <source>%1 is not named after a mesh, so %2 cannot pair it with one.</source>
        <translation>%1 未按某个网格命名，因此%2 无法为其配对。</translation>
    </message>
    <message>
        <source>Call it %1.</source>
        <translation>请命名为 %1。</translation>
    </message>
    <message>
        <source>Name it after %1</source>
        <translation>按 %1 命名</translation>
    </message>
    <message>
        <source>%1 is at %2, and %3 wants it %4.</source>
        <translation>%1 位于 %2，而%3 要求%4。</translation>
    </message>
    <message>
        <source>Positions are in metres, with +Y up and +Z forward.</source>
        <translation>位置以米为单位，+Y 朝上，+Z 朝前。</translation>
    </message>
    <message>
        <source>Move it inside</source>
        <translation>移入范围内</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>设为 %1</translation>
    </message>
    <message>
        <source>%1 has %2 = %3, and %4 wants %5.</source>
        <translation>%1 的 %2 = %3，而%4 要求：%5。</translation>
    </message>
    <message>
        <source>%1 has no %2, and %3 wants %4.</source>
        <translation>%1 没有 %2，而%3 要求：%4。</translation>
    </message>
    <message>
        <source>It has %1. Spell it %2.</source>
        <translation>它有 %1。请拼写为 %2。</translation>
    </message>
    <message>
        <source>In Blender, set it under Object &gt; Custom Properties.</source>
        <translation>在 Blender 的 Object &gt; Custom Properties 下设置。</translation>
    </message>
    <message>
        <source>three positive numbers</source>
        <translation>三个正数</translation>
    </message>
    <message>
        <source>a positive number</source>
        <translation>正数</translation>
    </message>
    <message>
        <source>%1 is scaled to nothing, so it has no size.</source>
        <translation>%1 被缩放为零，因此没有尺寸。</translation>
    </message>
    <message>
        <source>Sizes are in metres, and in glTF&apos;s axes: width, height, length.</source>
        <translation>尺寸以米为单位，按 glTF 的轴向排列：宽、高、长。</translation>
    </message>
    <message>
        <source>Fit it to the hull</source>
        <translation>适配到主体</translation>
    </message>
    <message>
        <source>%1 is mirrored by a negative scale, so some games draw it inside out.</source>
        <translation>%1 因负缩放而镜像，有些游戏会将其绘制得内外颠倒。</translation>
    </message>
    <message>
        <source>%1 has a scale of %2 that was not applied to its mesh.</source>
        <translation>%1 的缩放 %2 未应用到其网格。</translation>
    </message>
    <message>
        <source>%1 has no normals, so it is shaded flat or not at all.</source>
        <translation>%1 没有法线，因此会平直着色或完全不着色。</translation>
    </message>
    <message>
        <source>%1 has inverted normals or faces, so it is lit or seen from inside.</source>
        <translation>%1 的法线或面是反的，因此受光或可见的是其内侧。</translation>
    </message>
    <message>
        <source>%1 lies at %3, far from the rest of the model.</source>
        <translation>%1 位于 %3，远离模型的其余部分。</translation>
    </message>
    <message>
        <source>%1 It is one of %2 such meshes.</source>
        <translation>%1这样的网格共有 %2 个。</translation>
    </message>
    <message>
        <source>The textures take %1 once loaded. The largest is %2 × %3 pixels and takes %4.</source>
        <translation>纹理加载后占用 %1。最大的一张为 %2 × %3 像素，占用 %4。</translation>
    </message>
    <message>
        <source>The model takes %1 draw calls, one for each material of each object.</source>
        <translation>模型需要 %1 次绘制调用，每个物体的每种材质各一次。</translation>
    </message>
    <message>
        <source>a number, or an object with &quot;max&quot;</source>
        <translation>数字，或带有 &quot;max&quot; 的对象</translation>
    </message>
    <message>
        <source>No known extension is named %1. Did you mean %2?</source>
        <translation>没有名为 %1 的已知扩展。是否应为 %2？</translation>
    </message>
    <message>
        <source>Modwright knows no extension named %1.</source>
        <translation>Modwright 不认识名为 %1 的扩展。</translation>
    </message>
    <message>
        <source>Only an extension of exactly this name is forbidden.</source>
        <translation>只有名称与此完全一致的扩展才会被禁止。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>a feature, or an object with &quot;feature&quot;</source>
        <translation>某个特性，或带有 &quot;feature&quot; 的对象</translation>
    </message>
    <message>
        <source>The contract is larger than the limit of %1.</source>
        <translation>规约大小超过了上限 %1。</translation>
    </message>
    <message>
        <source>Use name patterns for nodes that are alike.</source>
        <translation>相似的节点请使用名称模式。</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Modwright reads only format %3.</source>
        <translation>%1 的格式为 %2，而此版本的 Modwright 只能读取格式 %3。</translation>
    </message>
    <message>
        <source>Update Modwright.</source>
        <translation>请更新 Modwright。</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be %3.</source>
        <translation>%1 为 %2，但必须是：%3。</translation>
    </message>
    <message>
        <source>The contract</source>
        <translation>规约</translation>
    </message>
    <message>
        <source>Until it is corrected, no model is held to this.</source>
        <translation>更正之前，此项不会用于约束任何模型。</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1 means nothing here. Did you mean %2?</source>
        <translation>%1 在此处没有意义。是否应为 %2？</translation>
    </message>
    <message>
        <source>%1 means nothing here, so it is ignored.</source>
        <translation>%1 在此处没有意义，已被忽略。</translation>
    </message>
    <message>
        <source>The keys here are %1.</source>
        <translation>此处可用的键有 %1。</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a number of at least %1</source>
        <translation>不小于 %1 的数字</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1是否应为 %2？</translation>
    </message>
    <message>
        <source>three numbers, for X, Y and Z</source>
        <translation>三个数字，分别对应 X、Y 和 Z</translation>
    </message>
    <message>
        <source>at least &quot;min&quot; on each axis</source>
        <translation>每个轴上都不小于 &quot;min&quot;</translation>
    </message>
    <message>
        <source>%1 is no number, so it can have no range.</source>
        <translation>%1 不是数字，因此不能有范围。</translation>
    </message>
    <message>
        <source>text that matches %1</source>
        <translation>匹配 %1 的文本</translation>
    </message>
    <message>
        <source>a regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>written as &quot;min&quot;: 1</source>
        <translation>&quot;min&quot;: 1 这种写法</translation>
    </message>
    <message>
        <source>Write &quot;min&quot;: 1</source>
        <translation>写入 &quot;min&quot;: 1</translation>
    </message>
    <message>
        <source>This clause has neither &quot;name&quot; nor &quot;extras&quot;, so it does not say which nodes it is about.</source>
        <translation>此条款既没有 &quot;name&quot; 也没有 &quot;extras&quot;，因此未说明针对哪些节点。</translation>
    </message>
    <message>
        <source>&quot;namedAfterMesh&quot; needs a &quot;name&quot; with a star, which stands for the mesh&apos;s name.</source>
        <translation>&quot;namedAfterMesh&quot; 需要带星号的 &quot;name&quot;，星号代表网格的名称。</translation>
    </message>
    <message>
        <source>A clause takes &quot;parent&quot; or &quot;under&quot;, not both.</source>
        <translation>条款只能使用 &quot;parent&quot; 或 &quot;under&quot;，不能同时使用。</translation>
    </message>
    <message>
        <source>a list of clauses</source>
        <translation>条款列表</translation>
    </message>
    <message>
        <source>a list of at most %1 clauses</source>
        <translation>最多含 %1 个条款的列表</translation>
    </message>
    <message>
        <source>an id that no other clause has</source>
        <translation>不与其他条款重复的 ID</translation>
    </message>
    <message>
        <source>Size limit</source>
        <translation>尺寸限制</translation>
    </message>
    <message>
        <source>at least %1 × %2 × %3 m</source>
        <translation>至少 %1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>at most %1 × %2 × %3 m</source>
        <translation>至多 %1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>Properties of %1</source>
        <translation>%1 的属性</translation>
    </message>
    <message>
        <source>%1 &gt; %2</source>
        <translation>%1 &gt; %2</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Contract: %1</source>
        <translation>规约：%1</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>The file is called %1. Spell it exactly so.</source>
        <translation>文件名为 %1。请严格按此拼写。</translation>
    </message>
    <message>
        <source>Put the file there, or export again with everything embedded.</source>
        <translation>请将文件放到该处，或嵌入所有内容后重新导出。</translation>
    </message>
    <message>
        <source>%1 is a link to somewhere outside the mod, so it was not read.</source>
        <translation>%1 是指向模组外部的链接，因此未读取。</translation>
    </message>
    <message>
        <source>Replace the link with a copy of the file.</source>
        <translation>请用文件副本替换该链接。</translation>
    </message>
    <message>
        <source>%1 has %2 MiB, past the limit of %3 MiB.</source>
        <translation>%1 有 %2 MiB，超过了 %3 MiB 的上限。</translation>
    </message>
    <message>
        <source>Split it or make it smaller.</source>
        <translation>请拆分或缩小它。</translation>
    </message>
    <message>
        <source>Check its permissions, or get a fresh copy.</source>
        <translation>请检查其权限，或重新获取一份。</translation>
    </message>
    <message>
        <source>There is nothing to check</source>
        <translation>没有可检查的内容</translation>
    </message>
    <message>
        <source>The path holds no model, spec or other asset that Modwright knows. This is an error so that a mistyped path cannot pass in CI.</source>
        <translation>该路径下没有 Modwright 能识别的模型、规格或其他资产。此项定为错误，以免写错的路径在 CI 中通过。</translation>
    </message>
    <message>
        <source>A file that is referred to does not exist</source>
        <translation>引用的文件不存在</translation>
    </message>
    <message>
        <source>Letter case counts, as it does on Linux and on web servers, so a name that only works on Windows is reported with the file that was meant.</source>
        <translation>与 Linux 和 Web 服务器一样区分大小写，因此只在 Windows 上有效的名称会被报告，并指出本应引用的文件。</translation>
    </message>
    <message>
        <source>A path or link leads outside the mod</source>
        <translation>路径或链接指向模组外部</translation>
    </message>
    <message>
        <source>Players get only what is inside the mod. Modwright never reads past its root.</source>
        <translation>玩家只会得到模组内的内容。Modwright 绝不读取其根目录之外的内容。</translation>
    </message>
    <message>
        <source>A file cannot be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>The system or the archive refused to give the file&apos;s bytes.</source>
        <translation>系统或压缩包拒绝提供该文件的内容。</translation>
    </message>
    <message>
        <source>A file is past the size limit</source>
        <translation>文件超过大小上限</translation>
    </message>
    <message>
        <source>Modwright reads files of up to 1 GiB.</source>
        <translation>Modwright 最大可读取 1 GiB 的文件。</translation>
    </message>
    <message>
        <source>A Git LFS pointer stands in for the file</source>
        <translation>文件实为 Git LFS 指针</translation>
    </message>
    <message>
        <source>The checkout holds a few lines of text that name the real file, which was never downloaded.</source>
        <translation>检出的只是几行指向真实文件的文本，真实文件从未下载。</translation>
    </message>
    <message>
        <source>A merge was left unfinished</source>
        <translation>合并未完成</translation>
    </message>
    <message>
        <source>Git wrote both versions into the file, between lines of &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</source>
        <translation>Git 将两个版本都写进了文件，夹在 &lt;&lt;&lt;&lt;&lt;&lt;&lt;、======= 和 &gt;&gt;&gt;&gt;&gt;&gt;&gt; 行之间。</translation>
    </message>
    <message>
        <source>A binary file had its line endings converted</source>
        <translation>二进制文件的换行符被转换</translation>
    </message>
    <message>
        <source>Git or an FTP program took it for text, and added or removed bytes all through it.</source>
        <translation>Git 或 FTP 程序把它当成了文本，在整个文件中增删了字节。</translation>
    </message>
    <message>
        <source>Two names differ only by letter case</source>
        <translation>两个名称仅大小写不同</translation>
    </message>
    <message>
        <source>Windows and macOS take them for one name, so players there get only one of the two.</source>
        <translation>Windows 和 macOS 会视其为同一名称，这些系统上的玩家只能得到其中一个。</translation>
    </message>
    <message>
        <source>Windows forbids a file&apos;s name</source>
        <translation>Windows 禁止使用该文件名</translation>
    </message>
    <message>
        <source>There the file cannot be unpacked or checked out. Windows forbids some punctuation, a dot or space at the end, and device names such as CON and AUX.</source>
        <translation>该文件在 Windows 上无法解压或检出。Windows 禁止某些标点、结尾的点或空格，以及 CON、AUX 等设备名。</translation>
    </message>
    <message>
        <source>An archive holds the same name twice</source>
        <translation>压缩包中有重名文件</translation>
    </message>
    <message>
        <source>Unpacking leaves the last one, which is the one that is checked. A game that reads the archive in place may take the first.</source>
        <translation>解压后留下的是最后一个，检查的也是它。直接读取压缩包的游戏可能会使用第一个。</translation>
    </message>
    <message>
        <source>A Modwright file is from a newer version</source>
        <translation>Modwright 文件来自更新的版本</translation>
    </message>
    <message>
        <source>Its settings could be misread, so they are refused.</source>
        <translation>其中的设置可能被误读，因此不予采用。</translation>
    </message>
    <message>
        <source>The base game that the mod names was not read</source>
        <translation>未读取模组指定的游戏本体</translation>
    </message>
    <message>
        <source>A mod cannot make Modwright read outside its root. A base that lies there is used only once you name or confirm it.</source>
        <translation>模组不能让 Modwright 读取其根目录之外的内容。位于外部的游戏本体须经你指定或确认后才会使用。</translation>
    </message>
    <message>
        <source>A waiver cannot be understood</source>
        <translation>无法理解豁免</translation>
    </message>
    <message>
        <source>An entry of rules, ignore or waivers in modwright.json has an unknown rule, severity or key, and so has no effect.</source>
        <translation>modwright.json 的 rules、ignore 或 waivers 中有一项含有未知的规则、严重级别或键，因此不起作用。</translation>
    </message>
    <message>
        <source>A waiver gives no reason</source>
        <translation>豁免未给出理由</translation>
    </message>
    <message>
        <source>It still counts, but nobody can tell whether it should. The short forms, which have no room for a reason, get only a note.</source>
        <translation>它仍然生效，但没人能判断是否合理。简写形式无处填写理由，因此只给出提示。</translation>
    </message>
    <message>
        <source>A waiver covers nothing</source>
        <translation>豁免未涵盖任何问题</translation>
    </message>
    <message>
        <source>The fault was mended, or its file was renamed.</source>
        <translation>问题已修复，或其文件已重命名。</translation>
    </message>
    <message>
        <source>%1 is damaged: its line endings were converted, as if it were text.</source>
        <translation>%1 已损坏：它被当作文本转换了换行符。</translation>
    </message>
    <message>
        <source>Add &quot;*.%1 binary&quot; to .gitattributes, and commit a fresh copy.</source>
        <translation>请在 .gitattributes 中添加 &quot;*.%1 binary&quot;，并重新提交一份完好的文件。</translation>
    </message>
    <message>
        <source>Undo the conversion</source>
        <translation>撤销转换</translation>
    </message>
    <message>
        <source>%1 is a Git LFS pointer, not the real file.</source>
        <translation>%1 是 Git LFS 指针，不是真实文件。</translation>
    </message>
    <message>
        <source>Install Git LFS and run &quot;git lfs pull&quot;.</source>
        <translation>请安装 Git LFS 并运行 &quot;git lfs pull&quot;。</translation>
    </message>
    <message>
        <source>%1 holds the conflict markers of an unfinished merge.</source>
        <translation>%1 含有未完成合并的冲突标记。</translation>
    </message>
    <message>
        <source>Keep one side of each conflict, and delete the lines of &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</source>
        <translation>每处冲突保留一方，并删除 &lt;&lt;&lt;&lt;&lt;&lt;&lt;、======= 和 &gt;&gt;&gt;&gt;&gt;&gt;&gt; 行。</translation>
    </message>
    <message>
        <source>it holds a control character</source>
        <translation>它含有控制字符</translation>
    </message>
    <message>
        <source>it holds the character %1</source>
        <translation>它含有字符 %1</translation>
    </message>
    <message>
        <source>it ends in a dot or a space</source>
        <translation>它以点或空格结尾</translation>
    </message>
    <message>
        <source>%1 is the name of a device</source>
        <translation>%1 是设备名</translation>
    </message>
    <message>
        <source>Windows forbids the name %1, since %2.</source>
        <translation>Windows 禁止使用名称 %1，原因：%2。</translation>
    </message>
    <message>
        <source>Rename it, here and wherever it is referred to.</source>
        <translation>请重命名，并更新所有引用处。</translation>
    </message>
    <message>
        <source>%1 and %2 are one name on Windows or macOS, where one replaces the other.</source>
        <translation>%1 和 %2 在 Windows 或 macOS 上是同一名称，会互相覆盖。</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>请重命名或移除其中一个。</translation>
    </message>
    <message>
        <source>The archive holds %1 more than once. The last one was checked.</source>
        <translation>压缩包中有多个 %1。检查的是最后一个。</translation>
    </message>
    <message>
        <source>Make the archive afresh instead of adding to it.</source>
        <translation>请重新创建压缩包，不要向其中追加。</translation>
    </message>
    <message>
        <source>a link on the way to it is broken</source>
        <translation>其路径上有失效的链接</translation>
    </message>
    <message>
        <source>it leads outside the mod</source>
        <translation>它指向模组外部</translation>
    </message>
    <message>
        <source>it was deleted after it was read</source>
        <translation>它在读取后被删除了</translation>
    </message>
    <message>
        <source>a file of that name is already there</source>
        <translation>已存在同名文件</translation>
    </message>
    <message>
        <source>another program changed it after it was read</source>
        <translation>它在读取后被其他程序更改了</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2. Nothing was changed.</source>
        <translation>无法保存 %1：%2。未作任何更改。</translation>
    </message>
    <message>
        <source>it cannot be deleted</source>
        <translation>无法删除它</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2. These were saved before it: %3.</source>
        <translation>无法保存 %1：%2。在它之前已保存：%3。</translation>
    </message>
    <message>
        <source>The file is %1, with its accents stored in another way. Only macOS takes the two for one name.</source>
        <translation>文件名为 %1，其重音符号的存储方式不同。只有 macOS 会将两者视为同一名称。</translation>
    </message>
    <message>
        <source>The file is %1. Spell it exactly so.</source>
        <translation>文件名为 %1。请严格按此拼写。</translation>
    </message>
    <message>
        <source>Correct the path</source>
        <translation>更正路径</translation>
    </message>
    <message>
        <source>%1 is a Git LFS pointer, not the archive. Run &quot;git lfs pull&quot;.</source>
        <translation>%1 是 Git LFS 指针，不是压缩包。请运行 &quot;git lfs pull&quot;。</translation>
    </message>
    <message>
        <source>%1 cannot be opened as an archive: it is no zip, or was cut short. Get a fresh copy.</source>
        <translation>无法将 %1 作为压缩包打开：它不是 zip，或已被截断。请重新获取一份。</translation>
    </message>
    <message>
        <source>%1 cannot be opened as an archive: %2.</source>
        <translation>无法将 %1 作为压缩包打开：%2。</translation>
    </message>
    <message>
        <source>%1 is refused: %2.</source>
        <translation>已拒绝 %1：%2。</translation>
    </message>
    <message>
        <source>it has %1 entries, past the limit of %2</source>
        <translation>它有 %1 个条目，超过了上限 %2</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 GiB</source>
        <translation>解压后超过了 %1 GiB 的上限</translation>
    </message>
    <message>
        <source>its entry %1 leads outside the archive</source>
        <translation>其条目 %1 指向压缩包外部</translation>
    </message>
    <message>
        <source>its folders are nested past the limit of %1 levels</source>
        <translation>其文件夹嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>it is encrypted. Unpack it with its password, and open the folder</source>
        <translation>它已加密。请用密码解压后打开文件夹</translation>
    </message>
    <message>
        <source>its entry %1 is compressed by method %2, which few programs read. Pack it again with Deflate</source>
        <translation>其条目 %1 使用压缩方法 %2，很少有程序能读取。请用 Deflate 重新打包</translation>
    </message>
    <message>
        <source>The archive cannot be made: %1.</source>
        <translation>无法创建压缩包：%1。</translation>
    </message>
    <message>
        <source>Packing was cancelled.</source>
        <translation>打包已取消。</translation>
    </message>
    <message>
        <source>%1 changed while it was being packed.</source>
        <translation>%1 在打包过程中发生了更改。</translation>
    </message>
    <message>
        <source>Accessor %1 has %2 elements and no data, past the limit of %3.</source>
        <translation>访问器 %1 有 %2 个元素却没有数据，超过了上限 %3。</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Clip %1</source>
        <translation>片段 %1</translation>
    </message>
    <message>
        <source>it has one key, and a spline needs at least two.</source>
        <translation>它只有一个关键帧，而样条至少需要两个。</translation>
    </message>
    <message>
        <source>it animates the shape keys of node %1, which has none.</source>
        <translation>它为节点 %1 的形态键设置了动画，但该节点没有形态键。</translation>
    </message>
    <message>
        <source>Export again with Shape Keys turned on, or remove the track.</source>
        <translation>请开启 Shape Keys 后重新导出，或移除该轨道。</translation>
    </message>
    <message>
        <source>it moves node %1, which is placed by a matrix, so a game may leave it still.</source>
        <translation>它要移动节点 %1，但该节点由矩阵定位，游戏可能会让其保持不动。</translation>
    </message>
    <message>
        <source>it moves node %1, whose skinned mesh follows only its joints.</source>
        <translation>它要移动节点 %1，但该节点的蒙皮网格只跟随关节。</translation>
    </message>
    <message>
        <source>Animate the armature or its root bone instead.</source>
        <translation>请改为给骨架或其根骨骼设置动画。</translation>
    </message>
    <message>
        <source>&quot;pointer&quot; needs KHR_animation_pointer, which the file does not declare.</source>
        <translation>&quot;pointer&quot; 需要 KHR_animation_pointer，但文件未声明。</translation>
    </message>
    <message>
        <source>it is %1, but it must be a JSON pointer such as &quot;/nodes/0/scale&quot;.</source>
        <translation>其值为 %1，但必须是形如 &quot;/nodes/0/scale&quot; 的 JSON 指针。</translation>
    </message>
    <message>
        <source>a track that has a pointer must not also name a node.</source>
        <translation>带指针的轨道不能同时指定节点。</translation>
    </message>
    <message>
        <source>a track that has a pointer must have the path &quot;pointer&quot;.</source>
        <translation>带指针的轨道，其路径必须是 &quot;pointer&quot;。</translation>
    </message>
    <message>
        <source>its %1 keys need %2 values, but there are %3.</source>
        <translation>其 %1 个关键帧需要 %2 个值，但实际有 %3 个。</translation>
    </message>
    <message>
        <source>an earlier track already animates %1 of node %2, so one of them is lost.</source>
        <translation>前面已有轨道为节点 %2 的 %1 设置了动画，其中一条会失效。</translation>
    </message>
    <message>
        <source>it must be either perspective or orthographic, and not both.</source>
        <translation>它必须是透视或正交之一，不能两者皆是。</translation>
    </message>
    <message>
        <source>its view starts at %1 and ends at %2, so it sees nothing.</source>
        <translation>其视野从 %1 开始，到 %2 结束，因此什么也看不到。</translation>
    </message>
    <message>
        <source>%1 radians is half a turn or more. It may have been given in degrees.</source>
        <translation>%1 弧度已达到或超过半圈。可能误用了角度值。</translation>
    </message>
    <message>
        <source>it is 0, so the camera sees nothing.</source>
        <translation>其值为 0，因此相机什么也看不到。</translation>
    </message>
    <message>
        <source>it is negative, so the picture is mirrored.</source>
        <translation>其值为负，因此画面会镜像。</translation>
    </message>
    <message>
        <source>the inner cone, of %1 radians, must be narrower than the outer one, of %2.</source>
        <translation>内锥（%1 弧度）必须比外锥（%2 弧度）窄。</translation>
    </message>
    <message>
        <source>Give the spot light a Blend above 0.</source>
        <translation>请将聚光灯的 Blend 设为大于 0。</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>normalised bytes</source>
        <translation>归一化字节</translation>
    </message>
    <message>
        <source>unsigned bytes</source>
        <translation>无符号字节</translation>
    </message>
    <message>
        <source>normalised unsigned bytes</source>
        <translation>归一化无符号字节</translation>
    </message>
    <message>
        <source>shorts</source>
        <translation>短整数</translation>
    </message>
    <message>
        <source>normalised shorts</source>
        <translation>归一化短整数</translation>
    </message>
    <message>
        <source>unsigned shorts</source>
        <translation>无符号短整数</translation>
    </message>
    <message>
        <source>normalised unsigned shorts</source>
        <translation>归一化无符号短整数</translation>
    </message>
    <message>
        <source>unsigned integers</source>
        <translation>无符号整数</translation>
    </message>
    <message>
        <source>floats</source>
        <translation>浮点数</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>of an unknown type</source>
        <translation>未知类型</translation>
    </message>
    <message>
        <source>%1, marked as normalised</source>
        <translation>%1，标记为归一化</translation>
    </message>
    <message>
        <source>it is %1, but it must be a version such as &quot;2.0&quot;.</source>
        <translation>其值为 %1，但必须是形如 &quot;2.0&quot; 的版本号。</translation>
    </message>
    <message>
        <source>it is glTF %1, and games load only version 2.</source>
        <translation>它是 glTF %1，而游戏只加载版本 2。</translation>
    </message>
    <message>
        <source>it is glTF %1, and was checked as 2.0.</source>
        <translation>它是 glTF %1，已按 2.0 检查。</translation>
    </message>
    <message>
        <source>it asks for a loader of version %1, which is newer than the file itself.</source>
        <translation>它要求版本为 %1 的加载器，比文件本身的版本还新。</translation>
    </message>
    <message>
        <source>%1 is not spelled as an extension&apos;s name is.</source>
        <translation>%1 不符合扩展名称的写法。</translation>
    </message>
    <message>
        <source>Use a prefix in capitals, then words joined by &quot;_&quot;, as in KHR_materials_unlit.</source>
        <translation>请使用大写前缀，后接以 &quot;_&quot; 连接的单词，如 KHR_materials_unlit。</translation>
    </message>
    <message>
        <source>%1 is listed as optional, but a game without it cannot draw the meshes.</source>
        <translation>%1 被列为可选，但不支持它的游戏无法绘制这些网格。</translation>
    </message>
    <message>
        <source>Add its name to &quot;extensionsRequired&quot;.</source>
        <translation>请将其名称添加到 &quot;extensionsRequired&quot;。</translation>
    </message>
    <message>
        <source>%1 is required but not declared as used.</source>
        <translation>%1 被列为必需，却未声明使用。</translation>
    </message>
    <message>
        <source>Add its name to &quot;extensionsUsed&quot;, or remove it here.</source>
        <translation>请将其名称添加到 &quot;extensionsUsed&quot;，或从此处移除。</translation>
    </message>
    <message>
        <source>The file requires the extension %1, which is neither checked nor drawn here.</source>
        <translation>文件需要扩展 %1，这里既不检查也不绘制它。</translation>
    </message>
    <message>
        <source>The file requires the extension %1, which is checked but not drawn here.</source>
        <translation>文件需要扩展 %1，这里会检查但不绘制它。</translation>
    </message>
    <message>
        <source>Make sure that the game supports it.</source>
        <translation>请确认游戏支持它。</translation>
    </message>
    <message>
        <source>it is %1, but it must be image/png or image/jpeg.</source>
        <translation>其值为 %1，但必须是 image/png 或 image/jpeg。</translation>
    </message>
    <message>
        <source>Image %1 is damaged from its first bytes.</source>
        <translation>图像 %1 从开头几个字节起就已损坏。</translation>
    </message>
    <message>
        <source>it says %1, but the image is %2.</source>
        <translation>它声明为 %1，但图像实为 %2。</translation>
    </message>
    <message>
        <source>The file may have been renamed and not converted. Save it again, and export again.</source>
        <translation>文件可能只改了名而未转换。请重新保存后再导出。</translation>
    </message>
    <message>
        <source>PNG or JPEG</source>
        <translation>PNG 或 JPEG</translation>
    </message>
    <message>
        <source>Save the image again as PNG or JPEG, and export the model again.</source>
        <translation>请将图像重新保存为 PNG 或 JPEG，再重新导出模型。</translation>
    </message>
    <message>
        <source>The image at %1 is neither PNG nor JPEG, so a game may not draw it.</source>
        <translation>%1 处的图像既不是 PNG 也不是 JPEG，游戏可能无法绘制。</translation>
    </message>
    <message>
        <source>its data is marked as %1, but it is %2.</source>
        <translation>其数据标记为 %1，但实为 %2。</translation>
    </message>
    <message>
        <source>it is cut short.</source>
        <translation>它已被截断。</translation>
    </message>
    <message>
        <source>its header is damaged, or its colours are neither RGB nor grey.</source>
        <translation>其文件头已损坏，或颜色既非 RGB 也非灰度。</translation>
    </message>
    <message>
        <source>it is WebP, but the file does not declare EXT_texture_webp.</source>
        <translation>它是 WebP，但文件未声明 EXT_texture_webp。</translation>
    </message>
    <message>
        <source>it has a colour profile, pixels that are not square, or animation, which games ignore.</source>
        <translation>它带有颜色配置文件、非方形像素或动画，游戏会忽略这些。</translation>
    </message>
    <message>
        <source>If it looks different in the game, save it again as plain sRGB.</source>
        <translation>如果在游戏中看起来不同，请重新保存为普通 sRGB。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Image %1 is %2 × %3 pixels, past the limit of %4 on a side.</source>
        <translation>图像 %1 为 %2 × %3 像素，超过了边长上限 %4。</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>请缩小它。</translation>
    </message>
    <message>
        <source>its image is given as %1, but it must be %2.</source>
        <translation>其图像被指定为 %1，但必须是 %2。</translation>
    </message>
    <message>
        <source>it ends at byte %1 of a buffer that has %2.</source>
        <translation>它结束于第 %1 字节，而缓冲区只有 %2 字节。</translation>
    </message>
    <message>
        <source>it is %1, but it must be a multiple of 4.</source>
        <translation>其值为 %1，但必须是 4 的倍数。</translation>
    </message>
    <message>
        <source>it is %1, but the whole view has %2 bytes.</source>
        <translation>其值为 %1，但整个视图只有 %2 字节。</translation>
    </message>
    <message>
        <source>the view holds indices, and only vertices may have a stride.</source>
        <translation>该视图存放的是索引，而只有顶点才能有步长。</translation>
    </message>
    <message>
        <source>it is %1, but the view&apos;s own stride is %2.</source>
        <translation>其值为 %1，但视图自身的步长为 %2。</translation>
    </message>
    <message>
        <source>the compression is listed as optional, but there is no plain copy of the data.</source>
        <translation>压缩被列为可选，但没有未压缩的数据副本。</translation>
    </message>
    <message>
        <source>only bytes and shorts can be normalised.</source>
        <translation>只有字节和短整数可以归一化。</translation>
    </message>
    <message>
        <source>it is %1, but matrices start on a multiple of 4.</source>
        <translation>其值为 %1，但矩阵须从 4 的倍数处开始。</translation>
    </message>
    <message>
        <source>%1 numbers</source>
        <translation>%1 个数字</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>有限数值</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整数</translation>
    </message>
    <message>
        <source>it is %1, but it must be a multiple of %2.</source>
        <translation>其值为 %1，但必须是 %2 的倍数。</translation>
    </message>
    <message>
        <source>it starts at byte %1 of its buffer, which is no multiple of %2.</source>
        <translation>它始于缓冲区的第 %1 字节，这不是 %2 的倍数。</translation>
    </message>
    <message>
        <source>it ends at byte %1 of a buffer view that has %2.</source>
        <translation>它结束于第 %1 字节，而缓冲区视图只有 %2 字节。</translation>
    </message>
    <message>
        <source>it has elements of %1 bytes, but they are only %2 bytes apart.</source>
        <translation>其元素长 %1 字节，但间隔只有 %2 字节。</translation>
    </message>
    <message>
        <source>it replaces %1 elements of %2.</source>
        <translation>它要替换 %1 个元素，而总共只有 %2 个。</translation>
    </message>
    <message>
        <source>it is %1, but measuring the data gives %2.</source>
        <translation>其值为 %1，但实测数据得到 %2。</translation>
    </message>
    <message>
        <source>the data reaches %1, past this limit of %2, so a game that trusts the limit will misjudge its size.</source>
        <translation>数据达到 %1，超出了此界限 %2，信任该界限的游戏会误判其尺寸。</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>bind matrices</source>
        <translation>绑定矩阵</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>the times of keys</source>
        <translation>关键帧时间</translation>
    </message>
    <message>
        <source>the values of keys</source>
        <translation>关键帧值</translation>
    </message>
    <message>
        <source>animation or sparse data</source>
        <translation>动画或稀疏数据</translation>
    </message>
    <message>
        <source>it must have either &quot;uri&quot; or &quot;bufferView&quot;, and not both.</source>
        <translation>它必须有 &quot;uri&quot; 或 &quot;bufferView&quot; 之一，不能同时有。</translation>
    </message>
    <message>
        <source>it takes %2 from buffer view %1, which is meant for %3.</source>
        <translation>它从缓冲区视图 %1 读取%2，但该视图是用于%3的。</translation>
    </message>
    <message>
        <source>it takes %2 from accessor %1, which is already used for %3.</source>
        <translation>它从访问器 %1 读取%2，但该访问器已用于%3。</translation>
    </message>
    <message>
        <source>its data is %1, but it must be %2.</source>
        <translation>其数据为 %1，但必须是 %2。</translation>
    </message>
    <message>
        <source>its buffer view has a &quot;byteStride&quot;, which only vertices may have.</source>
        <translation>其缓冲区视图带有 &quot;byteStride&quot;，而只有顶点才能有此项。</translation>
    </message>
    <message>
        <source>its accessor lacks &quot;min&quot; or &quot;max&quot;, from which games learn how far it reaches.</source>
        <translation>其访问器缺少 &quot;min&quot; 或 &quot;max&quot;，游戏要靠它们得知其范围。</translation>
    </message>
    <message>
        <source>it replaces the usual shading, so the material&apos;s other extensions may do nothing.</source>
        <translation>它取代了常规着色，因此材质的其他扩展可能不起作用。</translation>
    </message>
    <message>
        <source>Keep one kind of shading in the material.</source>
        <translation>请在材质中只保留一种着色方式。</translation>
    </message>
    <message>
        <source>dispersion does nothing in a material that has no volume.</source>
        <translation>色散在没有体积的材质中不起作用。</translation>
    </message>
    <message>
        <source>a volume does nothing in a material that lets no light through.</source>
        <translation>体积在不透光的材质中不起作用。</translation>
    </message>
    <message>
        <source>Give the material some transmission, or remove its volume.</source>
        <translation>请为材质设置一些透射，或移除其体积。</translation>
    </message>
    <message>
        <source>a volume has an inside and an outside, but the material is double-sided.</source>
        <translation>体积有内外之分，但该材质是双面的。</translation>
    </message>
    <message>
        <source>Turn on Backface Culling for the material.</source>
        <translation>请为材质开启 Backface Culling。</translation>
    </message>
    <message>
        <source>it does nothing, since the alpha mode is not MASK.</source>
        <translation>Alpha 模式不是 MASK，因此它不起作用。</translation>
    </message>
    <message>
        <source>For a cut-out, set the material to Alpha Clip. Otherwise remove the value.</source>
        <translation>如需镂空，请将材质设为 Alpha Clip；否则请移除该值。</translation>
    </message>
    <message>
        <source>the emission&apos;s colour is black, so nothing glows at any strength.</source>
        <translation>自发光颜色为黑色，无论强度多大都不会发光。</translation>
    </message>
    <message>
        <source>Give the emission a colour.</source>
        <translation>请为自发光设置颜色。</translation>
    </message>
    <message>
        <source>it has another UV map than the normal map, but both share one set of tangents.</source>
        <translation>它与法线贴图使用不同的 UV 贴图，但两者共用一组切线。</translation>
    </message>
    <message>
        <source>Use the same UV map for both.</source>
        <translation>请让两者使用同一 UV 贴图。</translation>
    </message>
    <message>
        <source>it has %1 shape keys, but the mesh&apos;s first part has %2.</source>
        <translation>它有 %1 个形态键，但网格的第一部分有 %2 个。</translation>
    </message>
    <message>
        <source>there are %1 weights for %2 shape keys.</source>
        <translation>有 %1 个权重，却有 %2 个形态键。</translation>
    </message>
    <message>
        <source>it has no positions, so it is not drawn.</source>
        <translation>它没有位置数据，因此不会绘制。</translation>
    </message>
    <message>
        <source>there are tangents but no normals, so games ignore them.</source>
        <translation>有切线却没有法线，因此游戏会忽略切线。</translation>
    </message>
    <message>
        <source>it has %1 values for %2 vertices.</source>
        <translation>它有 %1 个值，却有 %2 个顶点。</translation>
    </message>
    <message>
        <source>glTF has no such attribute here, so games ignore it.</source>
        <translation>glTF 在此处没有该属性，游戏会忽略它。</translation>
    </message>
    <message>
        <source>Start the name of an attribute of your own with &quot;_&quot;.</source>
        <translation>自定义属性的名称请以 &quot;_&quot; 开头。</translation>
    </message>
    <message>
        <source>it holds 32-bit integers, which vertices may not.</source>
        <translation>它含有 32 位整数，而顶点不允许使用。</translation>
    </message>
    <message>
        <source>Store the attribute as floats.</source>
        <translation>请将该属性存为浮点数。</translation>
    </message>
    <message>
        <source>its values do not each start on a multiple of 4 bytes, as graphics cards need.</source>
        <translation>其各个值并非都从 4 字节的倍数处开始，而显卡要求如此。</translation>
    </message>
    <message>
        <source>it shares buffer view %1 with other vertex data, so that view needs a &quot;byteStride&quot;.</source>
        <translation>它与其他顶点数据共用缓冲区视图 %1，因此该视图需要 &quot;byteStride&quot;。</translation>
    </message>
    <message>
        <source>it has %1%2 but not every set from 0 up to that.</source>
        <translation>它有 %1%2，但从 0 到该编号的各组并不齐全。</translation>
    </message>
    <message>
        <source>it has %1 usable sets of joints but %2 of weights.</source>
        <translation>它有 %1 组可用的关节，却有 %2 组权重。</translation>
    </message>
    <message>
        <source>%1 points do not make whole lines, so the rest are not drawn.</source>
        <translation>%1 个点无法恰好组成完整的线，多余的不会绘制。</translation>
    </message>
    <message>
        <source>%1 corners do not make whole triangles, so the rest are not drawn.</source>
        <translation>%1 个角点无法恰好组成完整的三角形，多余的不会绘制。</translation>
    </message>
    <message>
        <source>a shape key changes an attribute that the mesh does not have.</source>
        <translation>某个形态键更改了网格没有的属性。</translation>
    </message>
    <message>
        <source>a shape key has %1 values for %2 vertices.</source>
        <translation>某个形态键有 %1 个值，而顶点有 %2 个。</translation>
    </message>
    <message>
        <source>the material&apos;s textures need the UV map TEXCOORD_%1, which the mesh lacks.</source>
        <translation>材质的纹理需要 UV 贴图 TEXCOORD_%1，但网格没有。</translation>
    </message>
    <message>
        <source>Unwrap the mesh, and export again with UVs turned on.</source>
        <translation>请展开网格的 UV，并开启 UVs 后重新导出。</translation>
    </message>
    <message>
        <source>the material needs tangents, but the mesh has none, and there is no normal map to work them out from.</source>
        <translation>材质需要切线，但网格没有，也没有可用来推算切线的法线贴图。</translation>
    </message>
    <message>
        <source>it has a normal map but no tangents, so its shading may differ a little from game to game.</source>
        <translation>它有法线贴图却没有切线，因此在不同游戏中的着色可能略有差异。</translation>
    </message>
    <message>
        <source>variant %1 is given a material more than once.</source>
        <translation>变体 %1 被多次指定材质。</translation>
    </message>
    <message>
        <source>Draco holds only triangles and triangle strips.</source>
        <translation>Draco 只能存放三角形和三角形条带。</translation>
    </message>
    <message>
        <source>the mesh does not declare this attribute, so games ignore it.</source>
        <translation>网格未声明此属性，游戏会忽略它。</translation>
    </message>
    <message>
        <source>it lists node %1, which is already a child of node %2.</source>
        <translation>它列出了节点 %1，但该节点已是节点 %2 的子级。</translation>
    </message>
    <message>
        <source>it is its own ancestor.</source>
        <translation>它是自己的祖先。</translation>
    </message>
    <message>
        <source>it has a skin, but its mesh has no joints and weights.</source>
        <translation>它有蒙皮，但其网格没有关节和权重。</translation>
    </message>
    <message>
        <source>Paint weights on the mesh, or remove its Armature modifier.</source>
        <translation>请为网格绘制权重，或移除其 Armature 修改器。</translation>
    </message>
    <message>
        <source>its mesh has joints and weights, but there is no skin, so it will not bend.</source>
        <translation>其网格有关节和权重，但没有蒙皮，因此不会弯曲。</translation>
    </message>
    <message>
        <source>it has %1 values for %2 copies.</source>
        <translation>它有 %1 个值，却有 %2 个副本。</translation>
    </message>
    <message>
        <source>the joints do not all lie under one node.</source>
        <translation>各关节并非都位于同一节点之下。</translation>
    </message>
    <message>
        <source>Put all the bones under one root bone or armature.</source>
        <translation>请将所有骨骼放到同一根骨骼或骨架之下。</translation>
    </message>
    <message>
        <source>it names node %1 as the root, but not every joint lies under that. Most games do not read it.</source>
        <translation>它指定节点 %1 为根，但并非所有关节都在其下。多数游戏不读取此项。</translation>
    </message>
    <message>
        <source>Put all the bones under one root bone, or remove &quot;skeleton&quot;.</source>
        <translation>请将所有骨骼放到同一根骨骼之下，或移除 &quot;skeleton&quot;。</translation>
    </message>
    <message>
        <source>there are %1 bind matrices for %2 joints.</source>
        <translation>有 %1 个绑定矩阵，却有 %2 个关节。</translation>
    </message>
    <message>
        <source>it is in a scene that its joints are not in.</source>
        <translation>它所在的场景不包含其关节。</translation>
    </message>
    <message>
        <source>To move or scale a skinned mesh, move or scale its armature.</source>
        <translation>要移动或缩放蒙皮网格，请移动或缩放其骨架。</translation>
    </message>
    <message>
        <source>its mesh follows only its joints, so its own transform does nothing.</source>
        <translation>其网格只跟随关节，因此自身的变换不起作用。</translation>
    </message>
    <message>
        <source>its mesh follows only its joints, and not the parents above it.</source>
        <translation>其网格只跟随关节，不跟随上层父级。</translation>
    </message>
    <message>
        <source>%1 (%2 in all, from vertex %3).</source>
        <translation>%1（共 %2 处，从顶点 %3 起）。</translation>
    </message>
    <message>
        <source>joints are named that are not among the skin&apos;s %1</source>
        <translation>引用的关节不在蒙皮的 %1 个关节之中</translation>
    </message>
    <message>
        <source>vertices name a joint twice</source>
        <translation>顶点重复引用了同一关节</translation>
    </message>
    <message>
        <source>weights are negative</source>
        <translation>权重为负</translation>
    </message>
    <message>
        <source>the usable weights of vertices do not add up to 1, so those may drift as the mesh bends</source>
        <translation>顶点的可用权重之和不为 1，网格弯曲时这些顶点可能漂移</translation>
    </message>
    <message>
        <source>joints are named with no weight, which only makes the file compress less well</source>
        <translation>引用的关节没有权重，这只会降低文件的压缩效果</translation>
    </message>
    <message>
        <source>bind matrices do not end in the row 0, 0, 0, 1 (%1 in all, from joint %2).</source>
        <translation>绑定矩阵的最后一行不是 0, 0, 0, 1（共 %1 处，从关节 %2 起）。</translation>
    </message>
    <message>
        <source>Apply the armature&apos;s transforms, and export again.</source>
        <translation>请应用骨架的变换后重新导出。</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>%1 and less than %2</source>
        <translation>%1 且小于 %2</translation>
    </message>
    <message>
        <source>%1 and at most %2</source>
        <translation>%1 且不超过 %2</translation>
    </message>
    <message>
        <source>it is empty, but it must hold something.</source>
        <translation>它是空的，但必须有内容。</translation>
    </message>
    <message>
        <source>it is empty, and strict loaders want it left out instead.</source>
        <translation>它是空的，严格的加载器要求直接省略它。</translation>
    </message>
    <message>
        <source>glTF has no such property here, so games ignore it.</source>
        <translation>glTF 在此处没有该属性，游戏会忽略它。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否应为 %1？</translation>
    </message>
    <message>
        <source>the file does not declare this extension, so a game may ignore it.</source>
        <translation>文件未声明此扩展，游戏可能会忽略它。</translation>
    </message>
    <message>
        <source>Add its name to &quot;extensionsUsed&quot;.</source>
        <translation>请将其名称添加到 &quot;extensionsUsed&quot;。</translation>
    </message>
    <message>
        <source>this extension has no meaning here, so games ignore it.</source>
        <translation>此扩展在此处没有意义，游戏会忽略它。</translation>
    </message>
    <message>
        <source>Move it to the kind of object that it extends, or remove it.</source>
        <translation>请将其移到它所扩展的那类对象上，或将其移除。</translation>
    </message>
    <message>
        <source>it needs &quot;%1&quot; beside it, which is missing.</source>
        <translation>它需要同时有 &quot;%1&quot;，但该项缺失。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, and glTF requires it.</source>
        <translation>缺少 &quot;%1&quot;，而 glTF 要求必须有。</translation>
    </message>
    <message>
        <source>%1 is more than a game&apos;s 32-bit numbers can hold.</source>
        <translation>%1 超出了游戏的 32 位数值范围。</translation>
    </message>
    <message>
        <source>a whole number from 0</source>
        <translation>不小于 0 的整数</translation>
    </message>
    <message>
        <source>it refers to one of the &quot;%1&quot;, but the file has no %2 to list them.</source>
        <translation>它引用了 &quot;%1&quot; 中的一项，但文件中没有用于列出它们的 %2。</translation>
    </message>
    <message>
        <source>%1 is in the list twice.</source>
        <translation>%1 在列表中出现了两次。</translation>
    </message>
    <message>
        <source>its last row is not 0, 0, 0, 1. It may have been written row by row.</source>
        <translation>其最后一行不是 0, 0, 0, 1。可能是按行写入的。</translation>
    </message>
    <message>
        <source>Write the matrix column by column, or export again.</source>
        <translation>请按列写入矩阵，或重新导出。</translation>
    </message>
    <message>
        <source>it flattens the node, so games cannot tell which way it is turned.</source>
        <translation>它将节点压扁，游戏无法判断其朝向。</translation>
    </message>
    <message>
        <source>Give it a scale other than 0 on every axis, and export again.</source>
        <translation>请将每个轴的缩放都设为非 0，然后重新导出。</translation>
    </message>
    <message>
        <source>it shears the node, which games lose when they split it into position, rotation and scale.</source>
        <translation>它使节点产生切变，游戏将其分解为位置、旋转和缩放时会丢失切变。</translation>
    </message>
    <message>
        <source>its scale is so large that the Khronos validator takes its rounding for shear.</source>
        <translation>其缩放过大，Khronos 验证器会把舍入误差当成切变。</translation>
    </message>
    <message>
        <source>its length is %1 and not 1, so it distorts as well as turns.</source>
        <translation>其长度为 %1 而不是 1，因此旋转时还会变形。</translation>
    </message>
    <message>
        <source>the node also has a translation, rotation or scale, and games differ on which counts.</source>
        <translation>节点同时还有平移、旋转或缩放，以哪个为准因游戏而异。</translation>
    </message>
    <message>
        <source>Keep either the matrix or the others.</source>
        <translation>请只保留矩阵或其他几项。</translation>
    </message>
    <message>
        <source>it is too large to be split into position, rotation and scale.</source>
        <translation>它过大，无法分解为位置、旋转和缩放。</translation>
    </message>
    <message>
        <source>element %1 is not a finite number.</source>
        <translation>元素 %1 不是有限数值。</translation>
    </message>
    <message>
        <source>In Blender, run Mesh &gt; Clean Up &gt; Degenerate Dissolve and export again.</source>
        <translation>在 Blender 中运行 Mesh &gt; Clean Up &gt; Degenerate Dissolve，然后重新导出。</translation>
    </message>
    <message>
        <source>rotations are not of length 1, so they distort as well as turn (%1 in all, from key %2).</source>
        <translation>旋转的长度不为 1，因此旋转时还会变形（共 %1 处，从关键帧 %2 起）。</translation>
    </message>
    <message>
        <source>it replaces element %1 after element %2, but the numbers must rise.</source>
        <translation>它在元素 %2 之后替换元素 %1，但编号必须递增。</translation>
    </message>
    <message>
        <source>it replaces element %1, but there are only %2.</source>
        <translation>它要替换元素 %1，但总共只有 %2 个。</translation>
    </message>
    <message>
        <source>it names vertex %1, but there are only %2.</source>
        <translation>它引用了顶点 %1，但总共只有 %2 个。</translation>
    </message>
    <message>
        <source>it holds %1, which graphics cards take as a break and not as a vertex.</source>
        <translation>它含有 %1，显卡会将其视为中断符而不是顶点。</translation>
    </message>
    <message>
        <source>Split the mesh, or export it with wider indices.</source>
        <translation>请拆分网格，或使用更宽的索引导出。</translation>
    </message>
    <message>
        <source>it is %1, but the Draco data holds %2.</source>
        <translation>其值为 %1，但 Draco 数据中为 %2。</translation>
    </message>
    <message>
        <source>directions are not of length 1, so the light falls wrongly there (%1 in all, from vertex %2).</source>
        <translation>方向的长度不为 1，因此这些位置的光照会出错（共 %1 处，从顶点 %2 起）。</translation>
    </message>
    <message>
        <source>In Blender, use Mesh &gt; Clean Up &gt; Degenerate Dissolve, then Mesh &gt; Normals &gt; Reset Vectors, and export again.</source>
        <translation>在 Blender 中依次使用 Mesh &gt; Clean Up &gt; Degenerate Dissolve 和 Mesh &gt; Normals &gt; Reset Vectors，然后重新导出。</translation>
    </message>
    <message>
        <source>tangents end in neither 1 nor -1, so normal maps are bent there (%1 in all, from vertex %2).</source>
        <translation>切线的最后一个分量既不是 1 也不是 -1，因此这些位置的法线贴图会扭曲（共 %1 处，从顶点 %2 起）。</translation>
    </message>
    <message>
        <source>a vertex colour has the value %1, outside 0 to 1.</source>
        <translation>某个顶点色的值为 %1，超出了 0 到 1 的范围。</translation>
    </message>
    <message>
        <source>Clamp the colours, or store them as bytes.</source>
        <translation>请钳制颜色值，或将其存为字节。</translation>
    </message>
    <message>
        <source>a key is at %1 s, before the clip starts.</source>
        <translation>有关键帧位于 %1 s，早于片段的起点。</translation>
    </message>
    <message>
        <source>Move the keys so that the first is on frame 0, and export again.</source>
        <translation>请移动关键帧，使第一个位于第 0 帧，然后重新导出。</translation>
    </message>
    <message>
        <source>a key at %1 s follows one at %2 s, but the times must rise.</source>
        <translation>%1 s 的关键帧排在 %2 s 的之后，但时间必须递增。</translation>
    </message>
    <message>
        <source>The clip cannot be played: %1 has no node, or keys that do not fit together.</source>
        <translation>无法播放该片段：%1 没有节点，或关键帧互不匹配。</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is an FBX file, though its name ends in .glb</source>
        <translation>虽然名称以 .glb 结尾，但它是 FBX 文件</translation>
    </message>
    <message>
        <source>it does not start as a GLB does</source>
        <translation>其开头不符合 GLB 格式</translation>
    </message>
    <message>
        <source>it ends inside its header</source>
        <translation>它在文件头中途结束</translation>
    </message>
    <message>
        <source>it has version %1, not 2</source>
        <translation>其版本是 %1，而不是 2</translation>
    </message>
    <message>
        <source>it declares a length of %1 bytes</source>
        <translation>它声明的长度为 %1 字节</translation>
    </message>
    <message>
        <source>it has %1 bytes, but declares %2</source>
        <translation>它有 %1 字节，却声明为 %2 字节</translation>
    </message>
    <message>
        <source>%1 bytes follow its end</source>
        <translation>其结尾之后还有 %1 字节</translation>
    </message>
    <message>
        <source>it is cut short, at %1 of %2 bytes</source>
        <translation>它已被截断，只有 %1 字节，应为 %2 字节</translation>
    </message>
    <message>
        <source>it ends inside a chunk</source>
        <translation>它在某个块的中途结束</translation>
    </message>
    <message>
        <source>a chunk is not padded to a multiple of 4 bytes</source>
        <translation>某个块未填充到 4 字节的倍数</translation>
    </message>
    <message>
        <source>a chunk reaches past the length that the file declares</source>
        <translation>某个块超出了文件声明的长度</translation>
    </message>
    <message>
        <source>its first chunk is not JSON</source>
        <translation>其第一个块不是 JSON</translation>
    </message>
    <message>
        <source>its JSON is empty</source>
        <translation>其 JSON 为空</translation>
    </message>
    <message>
        <source>it has two chunks of one kind</source>
        <translation>它有两个同类的块</translation>
    </message>
    <message>
        <source>nothing describes the data that it holds</source>
        <translation>其中的数据没有任何描述</translation>
    </message>
    <message>
        <source>its binary chunk does not directly follow its JSON</source>
        <translation>其二进制块没有紧跟在 JSON 之后</translation>
    </message>
    <message>
        <source>it has a chunk of an unknown kind, which games skip</source>
        <translation>它含有未知类型的块，游戏会跳过</translation>
    </message>
    <message>
        <source>The model cannot be loaded: %1.</source>
        <translation>无法加载模型：%1。</translation>
    </message>
    <message>
        <source>The GLB is not packed as usual: %1.</source>
        <translation>GLB 的打包方式不合常规：%1。</translation>
    </message>
    <message>
        <source>Export it again as glTF Binary (.glb), or get a fresh copy.</source>
        <translation>请重新导出为 glTF Binary (.glb)，或重新获取一份。</translation>
    </message>
    <message>
        <source>it is a GLB, but a game that goes by its name will read it as text.</source>
        <translation>它是 GLB，但按文件名判断的游戏会将其当作文本读取。</translation>
    </message>
    <message>
        <source>Rename it to end in .glb.</source>
        <translation>请将其重命名为以 .glb 结尾。</translation>
    </message>
    <message>
        <source>its text starts with a byte order mark, which glTF forbids.</source>
        <translation>其文本以字节顺序标记（BOM）开头，而 glTF 禁止如此。</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without a byte order mark.</source>
        <translation>请保存为不带 BOM 的 UTF-8。</translation>
    </message>
    <message>
        <source>The file is JSON, but not a glTF model.</source>
        <translation>该文件是 JSON，但不是 glTF 模型。</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>The Draco data of %1 is damaged.</source>
        <translation>%1 的 Draco 数据已损坏。</translation>
    </message>
    <message>
        <source>This system&apos;s Draco is too old for %1, so it was neither checked nor drawn.</source>
        <translation>本系统的 Draco 版本过旧，无法处理 %1，因此未检查也未绘制。</translation>
    </message>
    <message>
        <source>Export without compression, or build Modwright with a newer Draco.</source>
        <translation>请不压缩导出，或使用更新的 Draco 构建 Modwright。</translation>
    </message>
    <message>
        <source>%1 cannot be edited: %2.</source>
        <translation>无法编辑 %1：%2。</translation>
    </message>
    <message>
        <source>it belongs to the base game</source>
        <translation>它属于游戏本体</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>The GLB is cut short or is not a GLB</source>
        <translation>GLB 被截断或不是 GLB</translation>
    </message>
    <message>
        <source>Its header or chunk lengths do not match its bytes. A download or export that was interrupted is the usual cause.</source>
        <translation>其文件头或块长度与实际字节不符。通常是下载或导出中断所致。</translation>
    </message>
    <message>
        <source>The file is not glTF 2</source>
        <translation>文件不是 glTF 2</translation>
    </message>
    <message>
        <source>Games load glTF 2.x only; version 1 is a different format.</source>
        <translation>游戏只加载 glTF 2.x；版本 1 是另一种格式。</translation>
    </message>
    <message>
        <source>A property is missing, mistyped or out of range</source>
        <translation>属性缺失、类型错误或超出范围</translation>
    </message>
    <message>
        <source>The glTF specification fixes each property&apos;s type and range.</source>
        <translation>glTF 规范规定了每个属性的类型和范围。</translation>
    </message>
    <message>
        <source>A property is not part of glTF</source>
        <translation>属性不属于 glTF</translation>
    </message>
    <message>
        <source>Games ignore it. It is a slip of the keyboard, or data that belongs under extras.</source>
        <translation>游戏会忽略它。它可能是笔误，或是应放在 extras 下的数据。</translation>
    </message>
    <message>
        <source>An extension is undeclared or out of place</source>
        <translation>扩展未声明或位置不对</translation>
    </message>
    <message>
        <source>A file lists each extension that it uses, and again each that it cannot be drawn without.</source>
        <translation>文件须列出用到的每个扩展，并另行列出绘制时必需的扩展。</translation>
    </message>
    <message>
        <source>An index refers to something that does not exist</source>
        <translation>索引指向不存在的对象</translation>
    </message>
    <message>
        <source>Nodes, meshes, materials and data refer to one another by their place in a list.</source>
        <translation>节点、网格、材质和数据通过各自在列表中的位置相互引用。</translation>
    </message>
    <message>
        <source>The nodes do not form a tree</source>
        <translation>节点未构成树</translation>
    </message>
    <message>
        <source>A node has one parent at most, is not its own ancestor, and a scene lists only nodes that have no parent.</source>
        <translation>节点最多有一个父级，不能是自己的祖先，且场景只能列出没有父级的节点。</translation>
    </message>
    <message>
        <source>A node&apos;s transform is not a plain one</source>
        <translation>节点的变换不是常规变换</translation>
    </message>
    <message>
        <source>A node has either a matrix without shear, or a translation, a rotation of length 1 and a scale.</source>
        <translation>节点要么使用不含切变的矩阵，要么使用平移、长度为 1 的旋转和缩放。</translation>
    </message>
    <message>
        <source>Binary data is missing or too short</source>
        <translation>二进制数据缺失或过短</translation>
    </message>
    <message>
        <source>A buffer must hold as many bytes as it declares, and each view must lie inside it.</source>
        <translation>缓冲区必须含有所声明的字节数，且每个视图都必须位于其内。</translation>
    </message>
    <message>
        <source>An accessor reaches past its data or holds bad values</source>
        <translation>访问器越界或含有无效值</translation>
    </message>
    <message>
        <source>Its elements must lie inside its buffer view and be finite numbers.</source>
        <translation>其元素必须位于缓冲区视图之内，且为有限数值。</translation>
    </message>
    <message>
        <source>An accessor&apos;s limits are missing or do not match its data</source>
        <translation>访问器的界限缺失或与数据不符</translation>
    </message>
    <message>
        <source>Games take a mesh&apos;s size and a clip&apos;s length from min and max, and hide a mesh whose box is off the screen. A small difference is a warning. Compressed data need only lie inside them.</source>
        <translation>游戏根据 min 和 max 得知网格尺寸和片段时长，并隐藏包围盒在屏幕外的网格。差异较小时为警告。压缩数据只需位于界限之内。</translation>
    </message>
    <message>
        <source>A mesh&apos;s attributes or indices do not fit together</source>
        <translation>网格的属性或索引互不匹配</translation>
    </message>
    <message>
        <source>All attributes need the right format and the same count, and each index must name a vertex.</source>
        <translation>所有属性都须格式正确且数量相同，每个索引都须指向一个顶点。</translation>
    </message>
    <message>
        <source>Normals or tangents are faulty or missing</source>
        <translation>法线或切线有误或缺失</translation>
    </message>
    <message>
        <source>Each must have a length of 1, or the surface is lit wrongly. Normal maps need tangents.</source>
        <translation>长度都必须为 1，否则表面光照会出错。法线贴图需要切线。</translation>
    </message>
    <message>
        <source>A skin does not fit its mesh</source>
        <translation>蒙皮与其网格不匹配</translation>
    </message>
    <message>
        <source>Each joint that a vertex names must exist and have a bind matrix.</source>
        <translation>顶点引用的每个关节都必须存在，并具有绑定矩阵。</translation>
    </message>
    <message>
        <source>A vertex&apos;s skin weights are faulty</source>
        <translation>顶点的蒙皮权重有误</translation>
    </message>
    <message>
        <source>They must add up to 1, none may be negative, and each must name a different joint.</source>
        <translation>权重之和必须为 1，不能为负，且须分别对应不同的关节。</translation>
    </message>
    <message>
        <source>An animation&apos;s keys or targets are faulty</source>
        <translation>动画的关键帧或目标有误</translation>
    </message>
    <message>
        <source>Times must rise from 0, each needs its values, and each track needs a target of its own.</source>
        <translation>时间必须从 0 起递增，每个时间都须有对应的值，每条轨道都须有独立的目标。</translation>
    </message>
    <message>
        <source>A camera or light has impossible settings</source>
        <translation>相机或灯光的设置不可能成立</translation>
    </message>
    <message>
        <source>A camera&apos;s view must have a size and a depth, and a spot light&apos;s inner cone must lie inside its outer one.</source>
        <translation>相机视野必须有大小和深度，聚光灯的内锥必须位于外锥之内。</translation>
    </message>
    <message>
        <source>Part of a material cannot take effect</source>
        <translation>材质的某部分无法生效</translation>
    </message>
    <message>
        <source>It depends on a UV map or on another setting that is not there.</source>
        <translation>它依赖的 UV 贴图或其他设置不存在。</translation>
    </message>
    <message>
        <source>Compressed data cannot be decoded</source>
        <translation>无法解码压缩数据</translation>
    </message>
    <message>
        <source>The meshopt or Draco stream is damaged or does not match its description.</source>
        <translation>meshopt 或 Draco 数据流已损坏，或与其描述不符。</translation>
    </message>
    <message>
        <source>An image is damaged or of an unknown format</source>
        <translation>图像已损坏或格式未知</translation>
    </message>
    <message>
        <source>Core glTF allows PNG and JPEG. Another format is a warning unless an extension declares it.</source>
        <translation>glTF 核心规范允许 PNG 和 JPEG。其他格式除非由扩展声明，否则会给出警告。</translation>
    </message>
    <message>
        <source>The model is past a limit</source>
        <translation>模型超出上限</translation>
    </message>
    <message>
        <source>Modwright decodes up to 2 GiB for one model, places up to a million meshes with 500 million vertices between them, and reads images of up to 16,384 pixels on a side.</source>
        <translation>Modwright 对单个模型最多解码 2 GiB，最多放置 100 万个网格、共 5 亿个顶点，可读取的图像边长最大为 16,384 像素。</translation>
    </message>
    <message>
        <source>This system&apos;s decoder is too old for the file</source>
        <translation>本系统的解码器版本过旧，无法处理该文件</translation>
    </message>
    <message>
        <source>The file may be sound, but its meshes were neither checked nor drawn. Newer meshopt data needs meshoptimizer 1.0.</source>
        <translation>文件可能完好，但其网格未经检查也未绘制。较新的 meshopt 数据需要 meshoptimizer 1.0。</translation>
    </message>
    <message>
        <source>Part of the file could not be checked</source>
        <translation>文件的部分内容无法检查</translation>
    </message>
    <message>
        <source>It needs an extension that Modwright does not know, or data at a network address. Nothing is ever fetched.</source>
        <translation>它需要 Modwright 不认识的扩展，或位于网络地址的数据。Modwright 从不联网获取内容。</translation>
    </message>
    <message>
        <source>The file has no scene</source>
        <translation>文件没有场景</translation>
    </message>
    <message>
        <source>That is valid for a library of parts, but a game that loads the scene draws nothing.</source>
        <translation>对部件库而言这是有效的，但加载场景的游戏不会绘制任何内容。</translation>
    </message>
    <message>
        <source>The importer stopped while it read %1, so the file is probably damaged. Export it again, as glTF if you can.</source>
        <translation>导入器在读取 %1 时停止，文件很可能已损坏。请重新导出，尽量使用 glTF 格式。</translation>
    </message>
    <message>
        <source>%1 was not imported within %2 seconds. Convert it with &quot;modwright import&quot;.</source>
        <translation>%1 未能在 %2 秒内导入。请用 &quot;modwright import&quot; 转换。</translation>
    </message>
    <message>
        <source>not stated, so taken as metres</source>
        <translation>未声明，按米处理</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>格式：%1</translation>
    </message>
    <message>
        <source>Units: %1</source>
        <translation>单位：%1</translation>
    </message>
    <message>
        <source>Up axis: %1</source>
        <translation>向上轴：%1</translation>
    </message>
    <message>
        <source>Up axis: not stated</source>
        <translation>向上轴：未声明</translation>
    </message>
    <message>
        <source>Size: %1 × %2 × %3 m</source>
        <translation>尺寸：%1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>三角形：%1</translation>
    </message>
    <message>
        <source>Triangles: %1, reduced from %2</source>
        <translation>三角形：%1，精简前为 %2</translation>
    </message>
    <message>
        <source>Texture not found: %1</source>
        <translation>找不到纹理：%1</translation>
    </message>
    <message>
        <source>its data cannot be read, so it cannot be drawn.</source>
        <translation>无法读取其数据，因此无法绘制。</translation>
    </message>
    <message>
        <source>Node %1 is too large or too far away to be measured.</source>
        <translation>节点 %1 过大或过远，无法测量。</translation>
    </message>
    <message>
        <source>Check its position and scale, and those of its parents.</source>
        <translation>请检查它及其父级的位置和缩放。</translation>
    </message>
    <message>
        <source>The model places more than the limit of %1 meshes or %2 vertices.</source>
        <translation>模型放置的内容超过了 %1 个网格或 %2 个顶点的上限。</translation>
    </message>
    <message>
        <source>Reduce or split it.</source>
        <translation>请精简或拆分它。</translation>
    </message>
    <message>
        <source>The file has no scene, so there is nothing to draw.</source>
        <translation>文件没有场景，因此没有可绘制的内容。</translation>
    </message>
    <message>
        <source>If it is meant to be a model, export it again with its objects included.</source>
        <translation>如果它应当是模型，请包含其物体后重新导出。</translation>
    </message>
    <message>
        <source>the images before it take all the memory allowed</source>
        <translation>排在它前面的图像已用完允许的内存</translation>
    </message>
    <message>
        <source>Image %1 is not drawn: %2.</source>
        <translation>未绘制图像 %1：%2。</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m · 1 triangle</source>
        <translation>%1 × %2 × %3 m · 1 个三角形</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m · %4 triangles</source>
        <translation>%1 × %2 × %3 m · %4 个三角形</translation>
    </message>
    <message>
        <source>There are no meshes to draw.</source>
        <translation>没有可绘制的网格。</translation>
    </message>
    <message>
        <source>%1 cannot be placed, because its parent is scaled to nothing.</source>
        <translation>无法放置 %1，因为其父级被缩放为零。</translation>
    </message>
    <message>
        <source>%1 cannot be placed there: it is too far away.</source>
        <translation>无法将 %1 放在该处：距离太远。</translation>
    </message>
    <message>
        <source>%1 cannot be put under itself.</source>
        <translation>不能将 %1 放到其自身之下。</translation>
    </message>
    <message>
        <source>%1 cannot keep its pose there: it is turned against an uneven scale. Apply the scale in Blender first.</source>
        <translation>%1 在该处无法保持姿态：它相对于非均匀缩放有旋转。请先在 Blender 中应用缩放。</translation>
    </message>
    <message>
        <source>%1 cannot be deleted, because a skin or an animation uses it.</source>
        <translation>无法删除 %1，因为有蒙皮或动画在使用它。</translation>
    </message>
    <message>
        <source>Its nodes are nested past the limit of %1 levels.</source>
        <translation>其节点嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 million vertices.</source>
        <translation>其顶点数超过了 %1 百万的上限。</translation>
    </message>
    <message>
        <source>Its meshes cannot be read.</source>
        <translation>无法读取其网格。</translation>
    </message>
    <message>
        <source>Export it as glTF 2.0.</source>
        <translation>请导出为 glTF 2.0。</translation>
    </message>
    <message>
        <source>Correct the value, or export the model again.</source>
        <translation>请更正该值，或重新导出模型。</translation>
    </message>
    <message>
        <source>Move data of your own under &quot;extras&quot;.</source>
        <translation>请将自己的数据移到 &quot;extras&quot; 下。</translation>
    </message>
    <message>
        <source>Correct the number, which counts from 0, or export the model again.</source>
        <translation>请更正编号（从 0 开始计），或重新导出模型。</translation>
    </message>
    <message>
        <source>Give each object one parent at most, and export again.</source>
        <translation>请让每个物体最多只有一个父级，然后重新导出。</translation>
    </message>
    <message>
        <source>In Blender, use Object &gt; Apply &gt; All Transforms and export again.</source>
        <translation>在 Blender 中使用 Object &gt; Apply &gt; All Transforms，然后重新导出。</translation>
    </message>
    <message>
        <source>Import the model and export it again, which measures it anew.</source>
        <translation>请导入模型后再导出，以重新测量。</translation>
    </message>
    <message>
        <source>Export again with Normals and Tangents turned on.</source>
        <translation>请开启 Normals 和 Tangents 后重新导出。</translation>
    </message>
    <message>
        <source>Export the mesh together with its whole armature, with Skinning turned on.</source>
        <translation>请开启 Skinning，将网格连同整个骨架一起导出。</translation>
    </message>
    <message>
        <source>In Blender&apos;s Weight Paint mode, use Weights &gt; Clean, then Limit Total and Normalize All, and export again.</source>
        <translation>在 Blender 的 Weight Paint 模式中，依次使用 Weights &gt; Clean、Limit Total 和 Normalize All，然后重新导出。</translation>
    </message>
    <message>
        <source>Bake the animation, or export it again with sampling turned on.</source>
        <translation>请烘焙动画，或开启采样后重新导出。</translation>
    </message>
    <message>
        <source>Correct its settings, or export without cameras and lights.</source>
        <translation>请更正其设置，或导出时不包含相机和灯光。</translation>
    </message>
    <message>
        <source>Correct the material, and export again.</source>
        <translation>请更正材质后重新导出。</translation>
    </message>
    <message>
        <source>Accessor %1</source>
        <translation>访问器 %1</translation>
    </message>
    <message>
        <source>Animation %1</source>
        <translation>动画 %1</translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation>缓冲区 %1</translation>
    </message>
    <message>
        <source>Buffer view %1</source>
        <translation>缓冲区视图 %1</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>相机 %1</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>Material %1</source>
        <translation>材质 %1</translation>
    </message>
    <message>
        <source>Mesh %1</source>
        <translation>网格 %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>Sampler %1</source>
        <translation>采样器 %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>场景 %1</translation>
    </message>
    <message>
        <source>Skin %1</source>
        <translation>蒙皮 %1</translation>
    </message>
    <message>
        <source>Texture %1</source>
        <translation>纹理 %1</translation>
    </message>
    <message>
        <source>%1 of mesh %2</source>
        <translation>网格 %2 的 %1</translation>
    </message>
    <message>
        <source>%1 of animation %2</source>
        <translation>动画 %2 的 %1</translation>
    </message>
    <message>
        <source>it is %1, but it must be %2.</source>
        <translation>其值为 %1，但必须是：%2。</translation>
    </message>
    <message>
        <source>it refers to number %1 of &quot;%2&quot;, but there are none.</source>
        <translation>它引用了 &quot;%2&quot; 的第 %1 号，但该列表为空。</translation>
    </message>
    <message>
        <source>it refers to number %1 of &quot;%2&quot;, but those end at number %3.</source>
        <translation>它引用了 &quot;%2&quot; 的第 %1 号，但该列表只到第 %3 号。</translation>
    </message>
    <message>
        <source>The file has more than %1 findings of the kind %2; the rest are not listed.</source>
        <translation>文件中 %2 类的问题超过 %1 个，其余未列出。</translation>
    </message>
    <message>
        <source>Mend those that are listed, and check again.</source>
        <translation>请先修复已列出的问题，再重新检查。</translation>
    </message>
    <message>
        <source>Export the model again. If the fault stays, the exporter or a tool after it is to blame.</source>
        <translation>请重新导出模型。如果问题依旧，则是导出器或后续工具所致。</translation>
    </message>
    <message>
        <source>The model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>The model (%1): %2</source>
        <translation>模型（%1）：%2</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>the meshopt data is damaged.</source>
        <translation>meshopt 数据已损坏。</translation>
    </message>
    <message>
        <source>the meshopt data is damaged, in %1 views in all.</source>
        <translation>meshopt 数据已损坏，共涉及 %1 个视图。</translation>
    </message>
    <message>
        <source>Get a fresh copy, or compress the original again.</source>
        <translation>请重新获取一份，或重新压缩原文件。</translation>
    </message>
    <message>
        <source>The model unpacks to more than the limit of %1 GiB.</source>
        <translation>模型解压后超过了 %1 GiB 的上限。</translation>
    </message>
    <message>
        <source>the data embedded here is not a valid data: address in base64.</source>
        <translation>此处嵌入的数据不是有效的 base64 data: 地址。</translation>
    </message>
    <message>
        <source>it is embedded as text, which takes a third more room than a GLB needs.</source>
        <translation>它以文本形式嵌入，比 GLB 所需的空间多三分之一。</translation>
    </message>
    <message>
        <source>Export again as glTF Binary (.glb).</source>
        <translation>请重新导出为 glTF Binary (.glb)。</translation>
    </message>
    <message>
        <source>%1 is neither a path nor an address.</source>
        <translation>%1 既不是路径也不是地址。</translation>
    </message>
    <message>
        <source>Give the file&apos;s path from the model&apos;s folder, with no colon in it.</source>
        <translation>请给出相对于模型文件夹的路径，且不含冒号。</translation>
    </message>
    <message>
        <source>%1 is a network address, so it was not read.</source>
        <translation>%1 是网络地址，因此未读取。</translation>
    </message>
    <message>
        <source>Ship the file with the model, or embed it.</source>
        <translation>请将文件随模型一起发布，或将其嵌入。</translation>
    </message>
    <message>
        <source>%1 lies outside the mod, so players will not have it.</source>
        <translation>%1 位于模组外部，玩家不会得到它。</translation>
    </message>
    <message>
        <source>Move the file into the mod and use a relative path, or embed it.</source>
        <translation>请将文件移入模组并使用相对路径，或将其嵌入。</translation>
    </message>
    <message>
        <source>its data is marked as %1, and not as application/octet-stream.</source>
        <translation>其数据标记为 %1，而不是 application/octet-stream。</translation>
    </message>
    <message>
        <source>it names no file, and the GLB has no binary chunk.</source>
        <translation>它未指定文件，且 GLB 没有二进制块。</translation>
    </message>
    <message>
        <source>the GLB holds %1 bytes more than it uses.</source>
        <translation>GLB 中有 %1 字节未被使用。</translation>
    </message>
    <message>
        <source>it names no file, so it has no data.</source>
        <translation>它未指定文件，因此没有数据。</translation>
    </message>
    <message>
        <source>it declares %1 bytes, but has only %2.</source>
        <translation>它声明有 %1 字节，但实际只有 %2 字节。</translation>
    </message>
    <message>
        <source>The data may be cut short, or left from an older export. Export the model again.</source>
        <translation>数据可能被截断，或是旧导出的残留。请重新导出模型。</translation>
    </message>
    <message>
        <source>This system&apos;s meshoptimizer %1 is too old for this file&apos;s compression, so its meshes were neither checked nor drawn.</source>
        <translation>本系统的 meshoptimizer %1 版本过旧，不支持此文件的压缩方式，因此其网格未经检查也未绘制。</translation>
    </message>
    <message>
        <source>Compress it with EXT_meshopt_compression (gltfpack -c), or build Modwright with meshoptimizer 1.0 or later.</source>
        <translation>请用 EXT_meshopt_compression 压缩（gltfpack -c），或使用 meshoptimizer 1.0 及以上版本构建 Modwright。</translation>
    </message>
    <message>
        <source>%1 has attributes of different lengths.</source>
        <translation>%1 的各属性长度不一致。</translation>
    </message>
    <message>
        <source>The keys of %1 cannot be read.</source>
        <translation>无法读取 %1 的关键帧。</translation>
    </message>
    <message>
        <source>Its data cannot be read.</source>
        <translation>无法读取其数据。</translation>
    </message>
    <message>
        <source>The result would have an error: %1</source>
        <translation>结果会出现错误：%1</translation>
    </message>
    <message>
        <source>%1 has the extension %2, which may depend on the data that would change.</source>
        <translation>%1 带有扩展 %2，它可能依赖将被更改的数据。</translation>
    </message>
    <message>
        <source>The result would be past the limit of %1 MiB.</source>
        <translation>结果会超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Buffer %1 has extras, which merging the buffers would lose.</source>
        <translation>缓冲区 %1 带有 extras，合并缓冲区会使其丢失。</translation>
    </message>
    <message>
        <source>The data of buffer view %1 cannot be read.</source>
        <translation>无法读取缓冲区视图 %1 的数据。</translation>
    </message>
    <message>
        <source>Size in metres</source>
        <translation>尺寸（米）</translation>
    </message>
    <message>
        <source>Middle of its base</source>
        <translation>底面中心</translation>
    </message>
    <message>
        <source>Triangles without normals</source>
        <translation>没有法线的三角形</translation>
    </message>
    <message>
        <source>Nodes with a transform</source>
        <translation>带变换的节点</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Linked files</source>
        <translation>链接的文件</translation>
    </message>
    <message>
        <source>Bytes, with linked files</source>
        <translation>字节数（含链接的文件）</translation>
    </message>
    <message>
        <source>Unknown extensions, left as they are</source>
        <translation>未知扩展（保持原样）</translation>
    </message>
    <message>
        <source>The instances of %1 would be skewed by the scale above them.</source>
        <translation>%1 的实例会因上层的缩放而歪斜。</translation>
    </message>
    <message>
        <source>%1 cannot be read from within the mod.</source>
        <translation>无法从模组内部读取 %1。</translation>
    </message>
    <message>
        <source>The texture %1 is left out: %2.</source>
        <translation>已略过纹理 %1：%2。</translation>
    </message>
    <message>
        <source>glTF takes only PNG and JPEG</source>
        <translation>glTF 只接受 PNG 和 JPEG</translation>
    </message>
    <message>
        <source>glTF has no place for a separate %1 map</source>
        <translation>glTF 不支持单独的 %1 贴图</translation>
    </message>
    <message>
        <source>The mesh %1 has a value that is not a number.</source>
        <translation>网格 %1 含有非数字的值。</translation>
    </message>
    <message>
        <source>The node %1 has a transform that is not a number.</source>
        <translation>节点 %1 的变换含有非数字的值。</translation>
    </message>
    <message>
        <source>It is damaged, or of a version that assimp cannot read: %1</source>
        <translation>文件已损坏，或其版本是 assimp 无法读取的：%1</translation>
    </message>
    <message>
        <source>The material file %1 was not found, so colours and textures are missing.</source>
        <translation>找不到材质文件 %1，因此缺少颜色和纹理。</translation>
    </message>
    <message>
        <source>Skins and animations are left out; the rest pose is kept.</source>
        <translation>已略过蒙皮和动画，保留静置姿态。</translation>
    </message>
    <message>
        <source>Skins and animations are left out; the stored pose is kept.</source>
        <translation>已略过蒙皮和动画，保留存储的姿态。</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>无法读取。</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>它不存在。</translation>
    </message>
    <message>
        <source>Only glTF, GLB, FBX, OBJ, DAE, STL and PLY files can be; export it as one.</source>
        <translation>只能导入 glTF、GLB、FBX、OBJ、DAE、STL 和 PLY 文件；请导出为其中一种。</translation>
    </message>
    <message>
        <source>It is past the limit of %1 MiB.</source>
        <translation>它超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Its parts cannot be reduced to %1 triangles; join or delete small ones.</source>
        <translation>其各部分无法精简到 %1 个三角形；请合并或删除细小的部分。</translation>
    </message>
    <message>
        <source>It is too large to be measured.</source>
        <translation>它过大，无法测量。</translation>
    </message>
    <message>
        <source>It holds no mesh.</source>
        <translation>其中没有网格。</translation>
    </message>
    <message>
        <source>The scale must be a number above 0.</source>
        <translation>缩放必须是大于 0 的数字。</translation>
    </message>
    <message>
        <source>%1 cannot be imported. %2</source>
        <translation>无法导入 %1。%2</translation>
    </message>
    <message>
        <source>%1 is not an object, so %2 cannot be put into it</source>
        <translation>%1 不是对象，因此无法放入 %2</translation>
    </message>
    <message>
        <source>the edit lies past the end of the text</source>
        <translation>编辑位置超出了文本末尾</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>没有 %1</translation>
    </message>
    <message>
        <source>it is not valid JSON</source>
        <translation>它不是有效的 JSON</translation>
    </message>
    <message>
        <source>The key %1 is repeated, and only its last value counts.</source>
        <translation>键 %1 重复，只有最后一个值有效。</translation>
    </message>
    <message>
        <source>Remove the one that you do not want.</source>
        <translation>请移除不需要的那个。</translation>
    </message>
    <message>
        <source>Remove the copy</source>
        <translation>移除重复项</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Restore it, or delete it.</source>
        <translation>请恢复或删除它。</translation>
    </message>
    <message>
        <source>The file holds only zero bytes, as happens when a computer stops during a save.</source>
        <translation>文件中只有零字节，通常是保存时电脑停机所致。</translation>
    </message>
    <message>
        <source>Restore it.</source>
        <translation>请恢复它。</translation>
    </message>
    <message>
        <source>The file is UTF-16 without a byte order mark, which no JSON reader takes.</source>
        <translation>文件是不带字节顺序标记的 UTF-16，任何 JSON 读取器都不接受。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>请保存为 UTF-8。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>Correct it here. The rest of the file is checked once it can be read.</source>
        <translation>请在此更正。文件可以读取后才会检查其余部分。</translation>
    </message>
    <message>
        <source>The file is past a limit: %1.</source>
        <translation>文件超出上限：%1。</translation>
    </message>
    <message>
        <source>Flatten it or split it.</source>
        <translation>请减少嵌套或拆分文件。</translation>
    </message>
    <message>
        <source>JSON has no comments, so other programs refuse this file.</source>
        <translation>JSON 不支持注释，其他程序会拒绝此文件。</translation>
    </message>
    <message>
        <source>Remove the comment, or keep its words under a key such as &quot;notes&quot;.</source>
        <translation>请移除注释，或将其内容放到 &quot;notes&quot; 之类的键下。</translation>
    </message>
    <message>
        <source>Remove the comment</source>
        <translation>移除注释</translation>
    </message>
    <message>
        <source>A comma follows the last item, so other programs refuse this file.</source>
        <translation>最后一项之后有逗号，其他程序会拒绝此文件。</translation>
    </message>
    <message>
        <source>Remove the comma.</source>
        <translation>请移除该逗号。</translation>
    </message>
    <message>
        <source>Remove the comma</source>
        <translation>移除逗号</translation>
    </message>
    <message>
        <source>A comma is missing after this value, so other programs refuse this file.</source>
        <translation>此值之后缺少逗号，其他程序会拒绝此文件。</translation>
    </message>
    <message>
        <source>Add the comma.</source>
        <translation>请添加逗号。</translation>
    </message>
    <message>
        <source>Add the comma</source>
        <translation>添加逗号</translation>
    </message>
    <message>
        <source>This number has a comma in it, so other programs refuse this file.</source>
        <translation>此数字中含有逗号，其他程序会拒绝此文件。</translation>
    </message>
    <message>
        <source>Write fractions with a point, and thousands with no separator.</source>
        <translation>小数请用小数点，且不要使用千位分隔符。</translation>
    </message>
    <message>
        <source>Use a point</source>
        <translation>改用小数点</translation>
    </message>
    <message>
        <source>This text is in curly or single quotes, so other programs refuse this file.</source>
        <translation>此文本使用了弯引号或单引号，其他程序会拒绝此文件。</translation>
    </message>
    <message>
        <source>Use straight double quotes throughout, and a plain text editor.</source>
        <translation>请全部使用半角直双引号，并使用纯文本编辑器。</translation>
    </message>
    <message>
        <source>Straighten the quotes</source>
        <translation>改为直引号</translation>
    </message>
    <message>
        <source>A no-break or invisible space stands here, so other programs refuse this file.</source>
        <translation>此处有不换行空格或不可见空格，其他程序会拒绝此文件。</translation>
    </message>
    <message>
        <source>Use ordinary spaces throughout.</source>
        <translation>请全部使用普通空格。</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>改用普通空格</translation>
    </message>
    <message>
        <source>This text is not UTF-8, so its accented letters will be garbled.</source>
        <translation>此文本不是 UTF-8，其中的非 ASCII 字符会变成乱码。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, which some JSON readers refuse.</source>
        <translation>文件以字节顺序标记（BOM）开头，有些 JSON 读取器不接受。</translation>
    </message>
    <message>
        <source>The file is UTF-16 or UTF-32, which many JSON readers refuse.</source>
        <translation>文件是 UTF-16 或 UTF-32，许多 JSON 读取器不接受。</translation>
    </message>
    <message>
        <source>If the game or its build does not take it, save it as UTF-8 without a mark.</source>
        <translation>如果游戏或其构建流程不接受，请保存为不带 BOM 的 UTF-8。</translation>
    </message>
    <message>
        <source>Save as plain UTF-8</source>
        <translation>保存为普通 UTF-8</translation>
    </message>
    <message>
        <source>%1 is in quotes, which makes it text. A number is wanted here.</source>
        <translation>%1 带有引号，因此是文本。此处应为数字。</translation>
    </message>
    <message>
        <source>Write %1 without the quotes.</source>
        <translation>请去掉引号，写为 %1。</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>移除引号</translation>
    </message>
    <message>
        <source>The file is not JSON</source>
        <translation>文件不是 JSON</translation>
    </message>
    <message>
        <source>Reading stopped at this place, so nothing else in the file was checked.</source>
        <translation>读取在此处停止，因此未检查文件的其他内容。</translation>
    </message>
    <message>
        <source>The JSON is past a limit</source>
        <translation>JSON 超出上限</translation>
    </message>
    <message>
        <source>Modwright reads up to 256 levels of nesting and 20 million values.</source>
        <translation>Modwright 最多读取 256 层嵌套和 2000 万个值。</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON 不支持注释</translation>
    </message>
    <message>
        <source>Editors show them, but games and build scripts refuse the whole file.</source>
        <translation>编辑器能显示注释，但游戏和构建脚本会拒绝整个文件。</translation>
    </message>
    <message>
        <source>A comma follows the last item</source>
        <translation>最后一项之后有逗号</translation>
    </message>
    <message>
        <source>JavaScript allows it; JSON does not.</source>
        <translation>JavaScript 允许这样写，JSON 不允许。</translation>
    </message>
    <message>
        <source>A comma is missing between two members</source>
        <translation>两个成员之间缺少逗号</translation>
    </message>
    <message>
        <source>Usually a line was added after what had been the last one.</source>
        <translation>通常是在原来的最后一行之后又加了一行。</translation>
    </message>
    <message>
        <source>A number has a comma in it</source>
        <translation>数字中含有逗号</translation>
    </message>
    <message>
        <source>JSON writes fractions with a point, and thousands with no separator.</source>
        <translation>JSON 用小数点表示小数，且不使用千位分隔符。</translation>
    </message>
    <message>
        <source>Text is in curly or single quotes</source>
        <translation>文本使用了弯引号或单引号</translation>
    </message>
    <message>
        <source>Word processors and chat programs curl quotes. JSON takes only straight double ones.</source>
        <translation>文字处理和聊天软件会把引号变弯。JSON 只接受半角直双引号。</translation>
    </message>
    <message>
        <source>A space is not an ordinary one</source>
        <translation>空格不是普通空格</translation>
    </message>
    <message>
        <source>Text copied from a web page brings no-break and zero-width spaces, which JSON refuses.</source>
        <translation>从网页复制的文本会带入不换行空格和零宽空格，JSON 不接受它们。</translation>
    </message>
    <message>
        <source>A number is in quotes</source>
        <translation>数字带有引号</translation>
    </message>
    <message>
        <source>That makes it text, where a number is wanted.</source>
        <translation>这使它成了文本，而此处应为数字。</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark</source>
        <translation>文件以字节顺序标记开头</translation>
    </message>
    <message>
        <source>Modwright reads it like any other and keeps the mark, but a game or its build may not.</source>
        <translation>Modwright 会照常读取并保留该标记，但游戏或其构建流程未必如此。</translation>
    </message>
    <message>
        <source>An object has the same key twice</source>
        <translation>对象中有重复的键</translation>
    </message>
    <message>
        <source>The last one wins, so changing an earlier one has no effect.</source>
        <translation>以最后一个为准，因此更改前面的不起作用。</translation>
    </message>
    <message>
        <source>Text is not UTF-8</source>
        <translation>文本不是 UTF-8</translation>
    </message>
    <message>
        <source>The file was saved in an old code page, so its accented letters will be garbled.</source>
        <translation>文件以旧式代码页保存，其中的非 ASCII 字符会变成乱码。</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>文件结尾</translation>
    </message>
    <message>
        <source>the file ends where %1 should come</source>
        <translation>此处应为%1，文件却已结束</translation>
    </message>
    <message>
        <source>it holds the conflict markers of an unfinished merge</source>
        <translation>它含有未完成合并的冲突标记</translation>
    </message>
    <message>
        <source>a zero byte stands where %1 should come</source>
        <translation>此处应为%1，却出现了零字节</translation>
    </message>
    <message>
        <source>%1 stands where %2 should come</source>
        <translation>此处应为%2，却出现了 %1</translation>
    </message>
    <message>
        <source>a comment is never closed</source>
        <translation>有注释未闭合</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>其嵌套超过了 %1 层</translation>
    </message>
    <message>
        <source>it has more than %1 values</source>
        <translation>其中的值超过了 %1 个</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>逗号或 %1</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>带双引号的键</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>冒号</translation>
    </message>
    <message>
        <source>text is missing its closing quote</source>
        <translation>文本缺少右引号</translation>
    </message>
    <message>
        <source>text holds a raw tab or control character</source>
        <translation>文本含有未转义的制表符或控制字符</translation>
    </message>
    <message>
        <source>a backslash in text must be doubled</source>
        <translation>文本中的反斜杠必须写两个</translation>
    </message>
    <message>
        <source>a digit</source>
        <translation>一位数字</translation>
    </message>
    <message>
        <source>a number may not start with a zero</source>
        <translation>数字不能以零开头</translation>
    </message>
    <message>
        <source>Player in a race</source>
        <translation>比赛中的玩家</translation>
    </message>
    <message>
        <source>AI rider %1</source>
        <translation>AI 骑手 %1</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵车</translation>
    </message>
    <message>
        <source>A role renames the material, so that the spec&apos;s colours reach it.</source>
        <translation>指定角色会重命名材质，使规格中的颜色能应用到它。</translation>
    </message>
    <message>
        <source>livery and fin take the livery colour, chassis and fork the metal colour, and glow the glow colour.</source>
        <translation>livery 和 fin 使用涂装色，chassis 和 fork 使用金属色，glow 使用发光色。</translation>
    </message>
    <message>
        <source>Bike</source>
        <translation>摩托</translation>
    </message>
    <message>
        <source>There is no spec, so these are the root&apos;s custom properties.</source>
        <translation>没有规格，因此这些是根节点的自定义属性。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Shown in the game&apos;s viewer only. They do not change handling, which comes from variants.ts.</source>
        <translation>仅显示在游戏的查看器中，不影响操控；操控由 variants.ts 决定。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Applied by the batch build. A race overrides the livery and glow colours with its own tints.</source>
        <translation>由批量构建应用。比赛中会用自己的色调覆盖涂装色和发光色。</translation>
    </message>
    <message>
        <source>The rider&apos;s origin. The game ignores it above y = 0.4.</source>
        <translation>骑手的原点。高于 y = 0.4 时游戏会忽略它。</translation>
    </message>
    <message>
        <source>Required, but never read: the chase camera is fixed.</source>
        <translation>必须有，但从不读取：追尾相机是固定的。</translation>
    </message>
    <message>
        <source>A trail starts here. The game&apos;s left is -X.</source>
        <translation>拖尾从这里开始。游戏中的左侧是 -X。</translation>
    </message>
    <message>
        <source>A trail starts here. The game&apos;s right is +X.</source>
        <translation>拖尾从这里开始。游戏中的右侧是 +X。</translation>
    </message>
    <message>
        <source>Starts the trail only if there are no thruster sockets.</source>
        <translation>仅在没有推进器插槽时作为拖尾起点。</translation>
    </message>
    <message>
        <source>Metres from the root, with +Y up and the nose at +Z. The game requires nose_cam but never reads it.</source>
        <translation>相对于根节点，单位为米，+Y 朝上，车头朝 +Z。游戏要求有 nose_cam，但从不读取。</translation>
    </message>
    <message>
        <source>Required, but physics ignores it: every bike collides as the same capsule, 0.9 m wide and 2.1 m long.</source>
        <translation>必须有，但物理系统会忽略它：所有摩托都按同一个宽 0.9 m、长 2.1 m 的胶囊体碰撞。</translation>
    </message>
    <message>
        <source>Apply the spec to the model</source>
        <translation>将规格应用到模型</translation>
    </message>
    <message>
        <source>Writes the spec&apos;s stats and colours into the GLB, as the game&apos;s batch build does.</source>
        <translation>像游戏的批量构建那样，将规格中的性能数值和颜色写入 GLB。</translation>
    </message>
    <message>
        <source>Bikes</source>
        <translation>悬浮摩托</translation>
    </message>
    <message>
        <source>The game does not draw the parts shown in see-through red.</source>
        <translation>游戏不会绘制以半透明红色显示的部件。</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>包围盒</translation>
    </message>
    <message>
        <source>Forward arrow</source>
        <translation>前向箭头</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>Hover height</source>
        <translation>悬浮高度</translation>
    </message>
    <message>
        <source>hovers at %1 m</source>
        <translation>悬浮于 %1 m</translation>
    </message>
    <message>
        <source>A race tints _livery and _glow materials and paints everything matte.</source>
        <translation>比赛会为 _livery 和 _glow 材质染色，并将一切绘制为哑光。</translation>
    </message>
    <message>
        <source>A race takes the livery from variants.ts, makes the glow orange and paints everything matte.</source>
        <translation>比赛从 variants.ts 取涂装，将发光设为橙色，并将一切绘制为哑光。</translation>
    </message>
    <message>
        <source>As the file is now. The batch build will apply the spec&apos;s stats and colours.</source>
        <translation>文件当前的样子。批量构建会应用规格中的性能数值和颜色。</translation>
    </message>
    <message>
        <source>The GLB itself differs until a build, or Asset &gt; Apply the spec to the model.</source>
        <translation>在构建或执行“资产 &gt; 将规格应用到模型”之前，GLB 本身与此不同。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>After the build</source>
        <translation>构建后</translation>
    </message>
    <message>
        <source>As exported</source>
        <translation>导出原样</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>展台</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检视</translation>
    </message>
    <message>
        <source>With a rider</source>
        <translation>带骑手</translation>
    </message>
    <message>
        <source>Line-up</source>
        <translation>并排展示</translation>
    </message>
    <message>
        <source>%1 has not been built yet. Export the bike from Blender, and it appears here.</source>
        <translation>%1 尚未构建。从 Blender 导出摩托后，它就会显示在这里。</translation>
    </message>
    <message>
        <source>The game finds the root, the sockets and the collider by their custom properties, and Blender leaves those out unless Include &gt; Custom Properties is ticked.</source>
        <translation>游戏通过自定义属性查找根节点、插槽和碰撞体；除非勾选 Include &gt; Custom Properties，否则 Blender 不会导出这些属性。</translation>
    </message>
    <message>
        <source>Tags are on the mesh data, not on the object</source>
        <translation>标签在网格数据上，而不在物体上</translation>
    </message>
    <message>
        <source>Blender has a Custom Properties panel in both the Object and the Data tab. The export checks count only those of the object.</source>
        <translation>Blender 的 Object 和 Data 选项卡中都有 Custom Properties 面板。导出检查只认物体上的属性。</translation>
    </message>
    <message>
        <source>No node is the bike&apos;s root</source>
        <translation>没有节点是摩托的根节点</translation>
    </message>
    <message>
        <source>The game cannot load a bike without a node whose kind is &quot;bike&quot;.</source>
        <translation>没有 kind 为 &quot;bike&quot; 的节点，游戏就无法加载摩托。</translation>
    </message>
    <message>
        <source>More than one node is a root</source>
        <translation>有多个根节点</translation>
    </message>
    <message>
        <source>The export checks demand exactly one; the loader would draw only the last.</source>
        <translation>导出检查要求恰好一个；加载器只会绘制最后一个。</translation>
    </message>
    <message>
        <source>The root is not named bike_root</source>
        <translation>根节点未命名为 bike_root</translation>
    </message>
    <message>
        <source>The loader ignores the name, but the batch build needs it. That build runs for each spec, so for a bike with no spec this is a warning.</source>
        <translation>加载器不看名称，但批量构建需要它。批量构建针对每个规格运行，因此对没有规格的摩托而言这是警告。</translation>
    </message>
    <message>
        <source>The root&apos;s bike_id is absent or is another bike&apos;s</source>
        <translation>根节点的 bike_id 缺失或属于另一辆摩托</translation>
    </message>
    <message>
        <source>It is usually left over from Save As. The add-on refuses a stale id; the batch build overwrites it.</source>
        <translation>这通常是 Save As 遗留的。插件会拒绝过时的 ID；批量构建则会覆盖它。</translation>
    </message>
    <message>
        <source>A stat on the root is not a usable number</source>
        <translation>根节点上的性能数值不是可用的数字</translation>
    </message>
    <message>
        <source>The game reads mass_kg, top_speed_mps and hover_height as 0 unless they are numbers.</source>
        <translation>mass_kg、top_speed_mps 和 hover_height 若不是数字，游戏会读为 0。</translation>
    </message>
    <message>
        <source>A part is not under the root</source>
        <translation>部件不在根节点之下</translation>
    </message>
    <message>
        <source>The game draws only what is under the root, and nothing tells you so.</source>
        <translation>游戏只绘制根节点之下的内容，且不会有任何提示。</translation>
    </message>
    <message>
        <source>One of the five sockets is missing</source>
        <translation>缺少五个插槽之一</translation>
    </message>
    <message>
        <source>The export checks demand the slots seat, nose_cam, fx_thruster_l, fx_thruster_r and fx_exhaust, spelled exactly so. A near miss is named.</source>
        <translation>导出检查要求有 seat、nose_cam、fx_thruster_l、fx_thruster_r 和 fx_exhaust 这些槽位，拼写须完全一致。相近的拼写会被指出。</translation>
    </message>
    <message>
        <source>Two sockets have the same slot</source>
        <translation>两个插槽的槽位相同</translation>
    </message>
    <message>
        <source>The export checks refuse a repeat of one of the five slots. For any other slot the last socket wins, which is a warning.</source>
        <translation>导出检查不允许这五个槽位重复。其他槽位重复时以最后一个插槽为准，属于警告。</translation>
    </message>
    <message>
        <source>A socket has no slot</source>
        <translation>插槽没有槽位</translation>
    </message>
    <message>
        <source>The game finds sockets by slot, so it cannot use this one.</source>
        <translation>游戏按槽位查找插槽，因此无法使用这个插槽。</translation>
    </message>
    <message>
        <source>Geometry is under a socket or collider</source>
        <translation>几何体位于插槽或碰撞体之下</translation>
    </message>
    <message>
        <source>The game hides sockets and colliders with everything under them. Put the socket under the mesh instead. A collider that is itself a mesh is only a note.</source>
        <translation>游戏会隐藏插槽、碰撞体及其下的所有内容。请改为将插槽放到网格之下。碰撞体本身是网格时只给出提示。</translation>
    </message>
    <message>
        <source>The bike does not face +Z</source>
        <translation>摩托未朝向 +Z</translation>
    </message>
    <message>
        <source>The game drives a bike towards +Z with +Y up; in Blender the nose points along -Y. The direction is judged from the thrusters, the hull and nose_cam, which must agree.</source>
        <translation>游戏中摩托朝 +Z 行驶，+Y 朝上；在 Blender 中车头应指向 -Y。朝向根据推进器、车身和 nose_cam 判断，三者须一致。</translation>
    </message>
    <message>
        <source>The left and right thrusters are swapped</source>
        <translation>左右推进器颠倒</translation>
    </message>
    <message>
        <source>The game calls +X right, so fx_thruster_l belongs at -X. Seen from behind the bike, that is on the screen&apos;s right.</source>
        <translation>游戏以 +X 为右，因此 fx_thruster_l 应位于 -X。从车后看，它在屏幕右侧。</translation>
    </message>
    <message>
        <source>The seat is too high for the game to use</source>
        <translation>座位过高，游戏无法使用</translation>
    </message>
    <message>
        <source>The game ignores a seat more than 0.4 m above the root. Its own bikes have theirs from -0.24 to 0.25 m.</source>
        <translation>游戏会忽略高出根节点 0.4 m 以上的座位。游戏自带摩托的座位在 -0.24 到 0.25 m 之间。</translation>
    </message>
    <message>
        <source>There is no collider</source>
        <translation>没有碰撞体</translation>
    </message>
    <message>
        <source>The export checks demand at least one node whose kind is &quot;collider&quot;.</source>
        <translation>导出检查要求至少有一个 kind 为 &quot;collider&quot; 的节点。</translation>
    </message>
    <message>
        <source>A collider&apos;s shape is unknown</source>
        <translation>碰撞体的形状未知</translation>
    </message>
    <message>
        <source>The loader takes box, sphere, cylinder and capsule, in lower case, and silently drops anything else.</source>
        <translation>加载器只接受小写的 box、sphere、cylinder 和 capsule，其他一律静默丢弃。</translation>
    </message>
    <message>
        <source>A collider&apos;s size is absent or not positive</source>
        <translation>碰撞体的尺寸缺失或不是正数</translation>
    </message>
    <message>
        <source>A box needs half_extents with three positive numbers, a sphere a radius, and a cylinder or capsule a radius and a height.</source>
        <translation>box 需要含三个正数的 half_extents，sphere 需要 radius，cylinder 或 capsule 需要 radius 和 height。</translation>
    </message>
    <message>
        <source>A collider is not directly under the root</source>
        <translation>碰撞体不是根节点的直接子级</translation>
    </message>
    <message>
        <source>The loader reads a collider&apos;s own position and ignores its parents&apos;.</source>
        <translation>加载器只读取碰撞体自身的位置，忽略其父级的位置。</translation>
    </message>
    <message>
        <source>Half extents are in Blender&apos;s axis order</source>
        <translation>半尺寸采用了 Blender 的轴顺序</translation>
    </message>
    <message>
        <source>Custom properties are not converted on export, so Blender&apos;s x, y, z must be typed as x, z, y.</source>
        <translation>自定义属性在导出时不会转换，因此 Blender 的 x、y、z 须按 x、z、y 填写。</translation>
    </message>
    <message>
        <source>Half extents differ from the empty&apos;s scale</source>
        <translation>半尺寸与空物体的缩放不一致</translation>
    </message>
    <message>
        <source>Rescaling the empty changes what Blender shows, but not the half_extents that the game reads.</source>
        <translation>缩放空物体会改变 Blender 中的显示，但不会改变游戏读取的 half_extents。</translation>
    </message>
    <message>
        <source>The colliders are far from the hull&apos;s size or place</source>
        <translation>碰撞体与车身的尺寸或位置相差过大</translation>
    </message>
    <message>
        <source>Together they should cover at least half of the hull&apos;s length, and 0.3 m or a quarter of its width and height, and reach past it by no more than 0.3 m and half its size.</source>
        <translation>它们合起来应至少覆盖车身长度的一半，以及宽和高的四分之一或 0.3 m，且超出车身的部分不多于 0.3 m 和车身尺寸的一半。</translation>
    </message>
    <message>
        <source>The model uses compression that the game cannot read</source>
        <translation>模型使用了游戏无法读取的压缩</translation>
    </message>
    <message>
        <source>The game has no Draco, meshopt or KTX2 decoder. Where the file also holds plain data, this is a warning.</source>
        <translation>游戏没有 Draco、meshopt 或 KTX2 解码器。若文件同时含有未压缩数据，则为警告。</translation>
    </message>
    <message>
        <source>A spec value has the wrong type, range or form</source>
        <translation>规格值的类型、范围或格式有误</translation>
    </message>
    <message>
        <source>The game&apos;s schema refuses the spec, so the bike drops out of the build.</source>
        <translation>游戏的 Schema 会拒绝该规格，摩托因此不会被构建。</translation>
    </message>
    <message>
        <source>The spec lacks its id or its displayName</source>
        <translation>规格缺少 id 或 displayName</translation>
    </message>
    <message>
        <source>Both the guide and the game&apos;s schema demand them.</source>
        <translation>指南和游戏的 Schema 都要求这两项。</translation>
    </message>
    <message>
        <source>The spec lacks a block or a field</source>
        <translation>规格缺少某个块或字段</translation>
    </message>
    <message>
        <source>The guide calls physics and appearance optional, but the game&apos;s schema demands both, whole, and its batch build refuses a spec without them.</source>
        <translation>指南称 physics 和 appearance 为可选，但游戏的 Schema 要求两者都完整，批量构建也会拒绝缺少它们的规格。</translation>
    </message>
    <message>
        <source>A block has a key that the game does not know</source>
        <translation>块中含有游戏不认识的键</translation>
    </message>
    <message>
        <source>The game&apos;s schema allows further keys at the top of a spec, but not inside physics or appearance.</source>
        <translation>游戏的 Schema 允许规格顶层有额外的键，但 physics 或 appearance 内不允许。</translation>
    </message>
    <message>
        <source>The spec does not name the game&apos;s schema</source>
        <translation>规格未指定游戏的 Schema</translation>
    </message>
    <message>
        <source>The batch build validates each spec against the file that its $schema names, and refuses one without.</source>
        <translation>批量构建按 $schema 指定的文件验证每个规格，未指定则拒绝。</translation>
    </message>
    <message>
        <source>The spec has a legacy block</source>
        <translation>规格含有旧版的块</translation>
    </message>
    <message>
        <source>The build accepts and ignores geometry and rider; both now come from the model.</source>
        <translation>构建会接受但忽略 geometry 和 rider；两者现在都取自模型。</translation>
    </message>
    <message>
        <source>The spec&apos;s id differs from its file name</source>
        <translation>规格的 ID 与文件名不一致</translation>
    </message>
    <message>
        <source>The id, not the file name, selects the .blend and names the GLB.</source>
        <translation>选择 .blend 和命名 GLB 依据的是 ID，而不是文件名。</translation>
    </message>
    <message>
        <source>The id has an underscore</source>
        <translation>ID 含有下划线</translation>
    </message>
    <message>
        <source>The spec allows one, but the Blender add-on does not. An id with _livery or _glow in it also gets every material tinted in a race.</source>
        <translation>规格允许下划线，但 Blender 插件不允许。ID 中含有 _livery 或 _glow 时，所有材质在比赛中还会被染色。</translation>
    </message>
    <message>
        <source>The spec&apos;s stats differ from the model&apos;s</source>
        <translation>规格的性能数值与模型的不一致</translation>
    </message>
    <message>
        <source>The game&apos;s viewer shows the model&apos;s until the batch build copies the spec&apos;s into it. A stat that the model lacks altogether is a note.</source>
        <translation>在批量构建将规格的数值复制到模型之前，游戏的查看器显示的是模型的数值。模型完全缺少某项数值时只给出提示。</translation>
    </message>
    <message>
        <source>A material just misses its conventional name</source>
        <translation>材质名称与约定名称略有出入</translation>
    </message>
    <message>
        <source>The build recolours only materials named exactly mat_bike_&lt;id&gt;_&lt;role&gt;, and skips others without a message.</source>
        <translation>构建只为名称恰为 mat_bike_&lt;id&gt;_&lt;role&gt; 的材质换色，其他的会静默跳过。</translation>
    </message>
    <message>
        <source>No material will receive an appearance colour</source>
        <translation>某个外观颜色没有对应的材质</translation>
    </message>
    <message>
        <source>liveryColor goes to the roles livery and fin, metalColor to chassis and fork, and glowColor to glow.</source>
        <translation>liveryColor 用于角色 livery 和 fin，metalColor 用于 chassis 和 fork，glowColor 用于 glow。</translation>
    </message>
    <message>
        <source>The spec&apos;s GLB has not been built</source>
        <translation>规格的 GLB 尚未构建</translation>
    </message>
    <message>
        <source>GLBs are often kept out of version control, so only the spec was checked.</source>
        <translation>GLB 常常不纳入版本控制，因此只检查了规格。</translation>
    </message>
    <message>
        <source>The model is not where the game looks for it</source>
        <translation>模型不在游戏查找的位置</translation>
    </message>
    <message>
        <source>The game loads public/assets/bikes/&lt;id&gt;.glb.</source>
        <translation>游戏加载的是 public/assets/bikes/&lt;id&gt;.glb。</translation>
    </message>
    <message>
        <source>A bike in the game&apos;s folder has no spec</source>
        <translation>游戏文件夹中的摩托没有规格</translation>
    </message>
    <message>
        <source>Without one, the batch build leaves it out of the manifest and so out of the viewer.</source>
        <translation>没有规格，批量构建就不会将其写入清单，查看器中也就不会出现。</translation>
    </message>
    <message>
        <source>%1 It said:
%2</source>
        <translation>%1其输出：
%2</translation>
    </message>
    <message>
        <source>Opening the .blend</source>
        <translation>正在打开 .blend</translation>
    </message>
    <message>
        <source>The build was cancelled.</source>
        <translation>构建已取消。</translation>
    </message>
    <message>
        <source>Blender was stopped at the time limit of %1 s.</source>
        <translation>Blender 达到 %1 s 的时限，已被终止。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Blender was not found on PATH. Install it, or name it with --blender or with Choose Blender in the window. --spec-only needs no Blender.</source>
        <translation>在 PATH 中找不到 Blender。请安装它，或通过 --blender 或窗口中的“选择 Blender”指定。--spec-only 不需要 Blender。</translation>
    </message>
    <message>
        <source>The settings name %1 as Blender, but that is not a program. Use --blender, or Choose Blender in the window.</source>
        <translation>设置中指定的 Blender 为 %1，但它不是程序。请使用 --blender，或窗口中的“选择 Blender”。</translation>
    </message>
    <message>
        <source>%1 was named as Blender, but it is not a program.</source>
        <translation>指定的 Blender 为 %1，但它不是程序。</translation>
    </message>
    <message>
        <source>Nothing can be written in the temporary folder %1.</source>
        <translation>无法写入临时文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Blender crashed.</source>
        <translation>Blender 崩溃了。</translation>
    </message>
    <message>
        <source>Blender failed with status %1.</source>
        <translation>Blender 运行失败，退出码为 %1。</translation>
    </message>
    <message>
        <source>Blender ended without writing a GLB.</source>
        <translation>Blender 已结束，但未写入 GLB。</translation>
    </message>
    <message>
        <source>Blender cannot open %1 inside an archive. Extract the archive first.</source>
        <translation>Blender 无法打开压缩包内的 %1。请先解压。</translation>
    </message>
    <message>
        <source>Its spec has errors.</source>
        <translation>其规格有错误。</translation>
    </message>
    <message>
        <source>There is no %1 to apply the spec to.</source>
        <translation>没有可应用规格的 %1。</translation>
    </message>
    <message>
        <source>There is neither %1 to export nor %2 to apply the spec to.</source>
        <translation>既没有可导出的 %1，也没有可应用规格的 %2。</translation>
    </message>
    <message>
        <source>Applying the spec and checking the result</source>
        <translation>正在应用规格并检查结果</translation>
    </message>
    <message>
        <source>The result has errors, so the GLB was left as it was.</source>
        <translation>结果有错误，因此 GLB 保持原样。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has format %2, from a newer Modwright. This one reads format %3.</source>
        <translation>%1 的格式为 %2，来自更新版本的 Modwright。此版本只能读取格式 %3。</translation>
    </message>
    <message>
        <source>%1 cannot be deleted: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>The next export of %1 would overwrite edits to %2.</source>
        <translation>下次导出 %1 时会覆盖对 %2 的编辑。</translation>
    </message>
    <message>
        <source>%1 They could not be remembered: %2</source>
        <translation>%1无法记住这些编辑：%2</translation>
    </message>
    <message>
        <source>%1 They are remembered: &quot;modwright bike script&quot; makes them in Blender, and &quot;modwright bike reapply&quot; puts them back after an export.</source>
        <translation>%1已记住这些编辑：&quot;modwright bike script&quot; 可在 Blender 中完成它们，&quot;modwright bike reapply&quot; 可在导出后将其恢复。</translation>
    </message>
    <message>
        <source>%1 was saved after this GLB was written, so the game may show an older bike.</source>
        <translation>%1 的保存时间晚于此 GLB，游戏中显示的可能是旧版摩托。</translation>
    </message>
    <message>
        <source>In Blender, click Hoverbike &gt; Export Bike to Game, or run &quot;modwright bike build&quot;.</source>
        <translation>在 Blender 中点击 Hoverbike &gt; Export Bike to Game，或运行 &quot;modwright bike build&quot;。</translation>
    </message>
    <message>
        <source>The GLB is older than its .blend</source>
        <translation>GLB 比其 .blend 旧</translation>
    </message>
    <message>
        <source>The game loads the GLB, so it shows nothing that was done in Blender since the last export. This is judged by the files&apos; dates, with ten seconds of slack.</source>
        <translation>游戏加载的是 GLB，因此上次导出后在 Blender 中所做的更改都不会显示。此项依据文件日期判断，容差为十秒。</translation>
    </message>
    <message>
        <source>In Blender, an empty under bike_root needs the custom properties kind = collider, shape = box and half_extents = [width, height, length], each halved.</source>
        <translation>在 Blender 中，bike_root 下需要一个空物体，其自定义属性为 kind = collider、shape = box 和 half_extents = [宽, 高, 长]（各取一半）。</translation>
    </message>
    <message>
        <source>No node has kind &quot;collider&quot;, not even %1, so the export is rejected.</source>
        <translation>没有节点的 kind 为 &quot;collider&quot;，%1 也不是，因此导出会被拒绝。</translation>
    </message>
    <message>
        <source>Tag it</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>No node has kind &quot;collider&quot;, so the export is rejected.</source>
        <translation>没有节点的 kind 为 &quot;collider&quot;，因此导出会被拒绝。</translation>
    </message>
    <message>
        <source>Add one around the hull</source>
        <translation>围绕主体添加一个</translation>
    </message>
    <message>
        <source>%1 has shape %2, so the game drops it without a message.</source>
        <translation>%1 的 shape 为 %2，游戏会静默丢弃它。</translation>
    </message>
    <message>
        <source>%1 has no shape, so the game drops it without a message.</source>
        <translation>%1 没有 shape，游戏会静默丢弃它。</translation>
    </message>
    <message>
        <source>In Blender, set its custom property shape to box, sphere, cylinder or capsule, in lower case.</source>
        <translation>在 Blender 中将其自定义属性 shape 设为小写的 box、sphere、cylinder 或 capsule。</translation>
    </message>
    <message>
        <source>%1 has %2 = %3, but the game needs %4 there.</source>
        <translation>%1 的 %2 = %3，但游戏在此需要%4。</translation>
    </message>
    <message>
        <source>%1 has no %2, and the game needs %3 there.</source>
        <translation>%1 没有 %2，而游戏在此需要%3。</translation>
    </message>
    <message>
        <source>In Blender, make half_extents a Float Array of half the width, height and length.</source>
        <translation>在 Blender 中将 half_extents 设为 Float Array，取宽、高、长的一半。</translation>
    </message>
    <message>
        <source>In Blender, make %1 a Float, in metres.</source>
        <translation>在 Blender 中将 %1 设为 Float，单位为米。</translation>
    </message>
    <message>
        <source>Use the empty&apos;s scale</source>
        <translation>使用空物体的缩放</translation>
    </message>
    <message>
        <source>%1 has half_extents %2 in Blender&apos;s axis order, so its height and length are swapped in the game. They should be %3.</source>
        <translation>%1 的 half_extents %2 采用了 Blender 的轴顺序，因此在游戏中高和长会对调。应为 %3。</translation>
    </message>
    <message>
        <source>In Blender, type the empty&apos;s scale into half_extents as X, Z, Y.</source>
        <translation>在 Blender 中，按 X、Z、Y 的顺序将空物体的缩放填入 half_extents。</translation>
    </message>
    <message>
        <source>Swap the axes</source>
        <translation>交换轴</translation>
    </message>
    <message>
        <source>%1 is scaled to %2, but the game reads its half_extents, which are %3.</source>
        <translation>%1 被缩放到 %2，但游戏读取的是其 half_extents，即 %3。</translation>
    </message>
    <message>
        <source>In Blender, type the empty&apos;s scale into half_extents as X, Z, Y, or scale it back.</source>
        <translation>在 Blender 中，按 X、Z、Y 的顺序将空物体的缩放填入 half_extents，或将缩放改回去。</translation>
    </message>
    <message>
        <source>Scale the empty to match</source>
        <translation>缩放空物体以匹配</translation>
    </message>
    <message>
        <source>The collider is %1 m around %2, but the hull is %3 m around %4.</source>
        <translation>碰撞体尺寸为 %1 m，中心在 %2；而车身尺寸为 %3 m，中心在 %4。</translation>
    </message>
    <message>
        <source>In Blender, move and scale the empty around the hull, and update its size properties. half_extents are half the size, not the whole.</source>
        <translation>在 Blender 中移动并缩放空物体以包住车身，并更新其尺寸属性。half_extents 是尺寸的一半，而非全长。</translation>
    </message>
    <message>
        <source>%1 is above the root, so the game does not draw it.</source>
        <translation>%1 位于根节点之上，游戏不会绘制它。</translation>
    </message>
    <message>
        <source>In Blender, clear bike_root&apos;s parent with Alt+P, and parent the mesh to bike_root.</source>
        <translation>在 Blender 中用 Alt+P 清除 bike_root 的父级，再将网格的父级设为 bike_root。</translation>
    </message>
    <message>
        <source>%1 is not under the root, so it does not move with the bike.</source>
        <translation>%1 不在根节点之下，因此不会随摩托移动。</translation>
    </message>
    <message>
        <source>%1 is not under the root, so the game does not draw it.</source>
        <translation>%1 不在根节点之下，游戏不会绘制它。</translation>
    </message>
    <message>
        <source>In Blender, parent it to bike_root with Ctrl+P &gt; Object (Keep Transform), or hide it if it is not part of the bike.</source>
        <translation>在 Blender 中用 Ctrl+P &gt; Object (Keep Transform) 将其父级设为 bike_root；如果它不属于摩托，请将其隐藏。</translation>
    </message>
    <message>
        <source>Put it under the root</source>
        <translation>放到根节点之下</translation>
    </message>
    <message>
        <source>%1 is a mesh with kind %2, so the game hides it.</source>
        <translation>%1 是 kind 为 %2 的网格，游戏会隐藏它。</translation>
    </message>
    <message>
        <source>If it should be seen, move the tags in Blender to an empty of their own.</source>
        <translation>如果它应当可见，请在 Blender 中将标签移到单独的空物体上。</translation>
    </message>
    <message>
        <source>Split off the mesh</source>
        <translation>分离出网格</translation>
    </message>
    <message>
        <source>%1 is under %2, which the game hides with everything below it.</source>
        <translation>%1 位于 %2 之下，而游戏会隐藏后者及其下的所有内容。</translation>
    </message>
    <message>
        <source>In Blender, parent the mesh to bike_root with Ctrl+P &gt; Object (Keep Transform). To move the two together, put the socket under the mesh.</source>
        <translation>在 Blender 中用 Ctrl+P &gt; Object (Keep Transform) 将网格的父级设为 bike_root。若要两者一起移动，请将插槽放到网格之下。</translation>
    </message>
    <message>
        <source>Move it out</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>%1 is under %2, whose position and rotation the game leaves out when it places the collider.</source>
        <translation>%1 位于 %2 之下，而游戏放置碰撞体时会忽略后者的位置和旋转。</translation>
    </message>
    <message>
        <source>In Blender, parent it to bike_root with Ctrl+P &gt; Object (Keep Transform).</source>
        <translation>在 Blender 中用 Ctrl+P &gt; Object (Keep Transform) 将其父级设为 bike_root。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The build recolours only materials named %1, so it skips %2.</source>
        <translation>构建只为名为 %1 的材质换色，因此会跳过 %2。</translation>
    </message>
    <message>
        <source>In Blender, rename them. Save As and duplicating both leave the old name behind.</source>
        <translation>请在 Blender 中重命名它们。Save As 和复制都会留下旧名称。</translation>
    </message>
    <message>
        <source>%1 has not been built, so only the spec was checked.</source>
        <translation>%1 尚未构建，因此只检查了规格。</translation>
    </message>
    <message>
        <source>Export its .blend there, with the game&apos;s Blender add-on or, once it is in bikes-src, with &quot;modwright bike build&quot;.</source>
        <translation>请用游戏的 Blender 插件将其 .blend 导出到该处；放入 bikes-src 后也可用 &quot;modwright bike build&quot;。</translation>
    </message>
    <message>
        <source>The model is %1, but the game loads %2.</source>
        <translation>模型是 %1，但游戏加载的是 %2。</translation>
    </message>
    <message>
        <source>Move it there, or export it there.</source>
        <translation>请将其移动或导出到该处。</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>There is no %1, so the batch build leaves this bike out of the manifest.</source>
        <translation>没有 %1，因此批量构建不会将这辆摩托写入清单。</translation>
    </message>
    <message>
        <source>The Blender add-on writes one at its first export.</source>
        <translation>Blender 插件会在首次导出时生成一份。</translation>
    </message>
    <message>
        <source>Write a starter spec</source>
        <translation>生成起始规格</translation>
    </message>
    <message>
        <source>%1 is %2, but the model has no %3, so the game&apos;s viewer shows 0 until the batch build runs.</source>
        <translation>%1 为 %2，但模型没有 %3，因此在运行批量构建之前，游戏的查看器会显示 0。</translation>
    </message>
    <message>
        <source>%1 is %2, but the model has %3, which the game&apos;s viewer shows until the batch build runs.</source>
        <translation>%1 为 %2，但模型中是 %3；在运行批量构建之前，游戏的查看器会显示后者。</translation>
    </message>
    <message>
        <source>Run &quot;modwright bike build&quot;, or set the root&apos;s custom property %1 in Blender.</source>
        <translation>请运行 &quot;modwright bike build&quot;，或在 Blender 中设置根节点的自定义属性 %1。</translation>
    </message>
    <message>
        <source>Copy it to the model</source>
        <translation>复制到模型</translation>
    </message>
    <message>
        <source>No material will receive %1, so that part of the spec has no effect.</source>
        <translation>没有材质会使用 %1，因此规格的这一部分不起作用。</translation>
    </message>
    <message>
        <source>In Blender, name a material %1; or give one a role under Materials in the form.</source>
        <translation>在 Blender 中将某个材质命名为 %1，或在表单的“材质”下为某个材质指定角色。</translation>
    </message>
    <message>
        <source>Turn it to face +Z</source>
        <translation>转为朝向 +Z</translation>
    </message>
    <message>
        <source>The nose points along -Y, not +Z: the export is Z-up, so the bike stands on its nose in the game.</source>
        <translation>车头指向 -Y 而不是 +Z：导出时 Z 轴朝上，因此摩托在游戏中会车头朝下立着。</translation>
    </message>
    <message>
        <source>In Blender&apos;s glTF export, tick Transform &gt; +Y Up and export again.</source>
        <translation>在 Blender 的 glTF 导出中勾选 Transform &gt; +Y Up，然后重新导出。</translation>
    </message>
    <message>
        <source>The nose points along %1, not +Z, so the bike drives backwards in the game.</source>
        <translation>车头指向 %1 而不是 +Z，因此摩托在游戏中会倒着行驶。</translation>
    </message>
    <message>
        <source>The nose points along %1, not +Z, so the bike does not face the way it drives.</source>
        <translation>车头指向 %1 而不是 +Z，因此摩托的朝向与行驶方向不一致。</translation>
    </message>
    <message>
        <source>In Blender, turn everything under bike_root until the nose points along -Y, and apply the rotation.</source>
        <translation>在 Blender 中旋转 bike_root 下的所有内容，使车头指向 -Y，然后应用旋转。</translation>
    </message>
    <message>
        <source>The root is rotated: the nose points along %1 in the file and along %2 in the root&apos;s own space, where the game reads sockets. Both must be +Z.</source>
        <translation>根节点带有旋转：车头在文件中指向 %1，在根节点自身空间（游戏在此读取插槽）中指向 %2。两者都必须是 +Z。</translation>
    </message>
    <message>
        <source>In Blender, point the nose along -Y, then select bike_root and apply its rotation with Ctrl+A.</source>
        <translation>在 Blender 中使车头指向 -Y，然后选中 bike_root，用 Ctrl+A 应用其旋转。</translation>
    </message>
    <message>
        <source>fx_thruster_l is at x = %1 and fx_thruster_r at x = %2, but the game has its left at -X.</source>
        <translation>fx_thruster_l 位于 x = %1，fx_thruster_r 位于 x = %2，但游戏的左侧是 -X。</translation>
    </message>
    <message>
        <source>In Blender, swap the two sockets&apos; slots.</source>
        <translation>请在 Blender 中交换这两个插槽的槽位。</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>The seat is %1 m above the root. The game ignores one above 0.4 m and seats the rider at a fallback position.</source>
        <translation>座位高出根节点 %1 m。高于 0.4 m 时游戏会忽略它，并将骑手放在备用位置。</translation>
    </message>
    <message>
        <source>In Blender, lower the socket, or the whole bike under its root, to a height from -0.24 to 0.25 m.</source>
        <translation>在 Blender 中将插槽或根节点下的整辆摩托降低，使高度介于 -0.24 到 0.25 m。</translation>
    </message>
    <message>
        <source>Lower it to 0.25 m</source>
        <translation>降至 0.25 m</translation>
    </message>
    <message>
        <source>Make this a bike</source>
        <translation>制成摩托</translation>
    </message>
    <message>
        <source>The export has no custom properties, so the game finds no root, sockets or collider and cannot load the bike.</source>
        <translation>导出结果没有自定义属性，游戏找不到根节点、插槽或碰撞体，无法加载摩托。</translation>
    </message>
    <message>
        <source>In Blender&apos;s glTF export, tick Include &gt; Custom Properties (Include &gt; Data in newer versions) and export again.</source>
        <translation>在 Blender 的 glTF 导出中勾选 Include &gt; Custom Properties（新版本为 Include &gt; Data），然后重新导出。</translation>
    </message>
    <message>
        <source>No node has kind &quot;bike&quot;, so the game cannot load the bike.</source>
        <translation>没有节点的 kind 为 &quot;bike&quot;，游戏无法加载摩托。</translation>
    </message>
    <message>
        <source>In Blender, parent everything to an empty named bike_root with the custom properties kind = bike and bike_id = %1.</source>
        <translation>在 Blender 中将所有内容的父级设为名为 bike_root 的空物体，并为其添加自定义属性 kind = bike 和 bike_id = %1。</translation>
    </message>
    <message>
        <source>%1 has kind %2, not &quot;bike&quot;, so the game cannot load the bike.</source>
        <translation>%1 的 kind 为 %2 而不是 &quot;bike&quot;，游戏无法加载摩托。</translation>
    </message>
    <message>
        <source>%1 has no kind &quot;bike&quot;, so the game cannot load the bike.</source>
        <translation>%1 没有值为 &quot;bike&quot; 的 kind，游戏无法加载摩托。</translation>
    </message>
    <message>
        <source>In Blender, give it the custom property kind = bike.</source>
        <translation>在 Blender 中为其添加自定义属性 kind = bike。</translation>
    </message>
    <message>
        <source>%1 has kind %2 on its mesh data, not on the object, so the export does not count it.</source>
        <translation>%1 的 kind %2 在网格数据上而不在物体上，因此导出时不算数。</translation>
    </message>
    <message>
        <source>In Blender, move the custom properties from the green Data tab to the orange Object tab.</source>
        <translation>在 Blender 中将自定义属性从绿色的 Data 选项卡移到橙色的 Object 选项卡。</translation>
    </message>
    <message>
        <source>Move the tags</source>
        <translation>移动标签</translation>
    </message>
    <message>
        <source>The root is %1, not &quot;bike_root&quot;. The game loads it, but its batch build cannot find it.</source>
        <translation>根节点名为 %1 而不是 &quot;bike_root&quot;。游戏能加载它，但批量构建找不到它。</translation>
    </message>
    <message>
        <source>In Blender, rename the empty to bike_root.</source>
        <translation>在 Blender 中将该空物体重命名为 bike_root。</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The root&apos;s bike_id is %1, but this bike is %2, so the add-on refuses to export it.</source>
        <translation>根节点的 bike_id 为 %1，但这辆摩托是 %2，因此插件会拒绝导出。</translation>
    </message>
    <message>
        <source>The root has no bike_id, so the game calls this bike &quot;unknown&quot;.</source>
        <translation>根节点没有 bike_id，游戏会将这辆摩托称为 &quot;unknown&quot;。</translation>
    </message>
    <message>
        <source>In Blender, set the root&apos;s custom property bike_id to %1.</source>
        <translation>在 Blender 中将根节点的自定义属性 bike_id 设为 %1。</translation>
    </message>
    <message>
        <source>Set the id</source>
        <translation>设置 ID</translation>
    </message>
    <message>
        <source>The root&apos;s %1 is %2, which no spec could hold: it must be %3.</source>
        <translation>根节点的 %1 为 %2，任何规格都不允许此值，它必须是：%3。</translation>
    </message>
    <message>
        <source>The root&apos;s %1 is %2, so the game reads it as 0. It must be %3.</source>
        <translation>根节点的 %1 为 %2，游戏会将其读为 0。它必须是：%3。</translation>
    </message>
    <message>
        <source>In Blender, make the custom property a Float with such a value.</source>
        <translation>在 Blender 中将该自定义属性设为符合要求的 Float 值。</translation>
    </message>
    <message>
        <source>%1 has kind &quot;bike&quot; as well as %2, so the export is rejected.</source>
        <translation>除 %2 外，%1 的 kind 也是 &quot;bike&quot;，因此导出会被拒绝。</translation>
    </message>
    <message>
        <source>In Blender, delete or hide the second bike, or remove its kind.</source>
        <translation>在 Blender 中删除或隐藏第二辆摩托，或移除其 kind。</translation>
    </message>
    <message>
        <source>The model needs %1 (%2), and the game has no decoder for it, so it cannot load the bike.</source>
        <translation>模型需要 %1（%2），而游戏没有相应的解码器，无法加载摩托。</translation>
    </message>
    <message>
        <source>The model offers %1 (%2), and the game has no decoder for it.</source>
        <translation>模型提供了 %1（%2），而游戏没有相应的解码器。</translation>
    </message>
    <message>
        <source>Export again with Compression unticked and images as PNG or JPEG, and run no optimiser on it.</source>
        <translation>请取消勾选 Compression，以 PNG 或 JPEG 图像重新导出，且不要对其运行优化器。</translation>
    </message>
    <message>
        <source>%1 has kind %2, not &quot;socket&quot;</source>
        <translation>%1 的 kind 为 %2，而不是 &quot;socket&quot;</translation>
    </message>
    <message>
        <source>%1 has no kind &quot;socket&quot;</source>
        <translation>%1 没有值为 &quot;socket&quot; 的 kind</translation>
    </message>
    <message>
        <source>%1 has no slot</source>
        <translation>%1 没有槽位</translation>
    </message>
    <message>
        <source>%1 has slot %2</source>
        <translation>%1 的槽位为 %2</translation>
    </message>
    <message>
        <source>No socket has slot %1, so the export is rejected.</source>
        <translation>没有插槽的槽位为 %1，因此导出会被拒绝。</translation>
    </message>
    <message>
        <source>In Blender, add an empty under bike_root with the custom properties kind = socket and slot = %1. If there is one, unhide it.</source>
        <translation>在 Blender 中，在 bike_root 下添加一个空物体，自定义属性为 kind = socket 和 slot = %1。如果已有，请取消隐藏。</translation>
    </message>
    <message>
        <source>No socket has slot %1, so the export is rejected. %2.</source>
        <translation>没有插槽的槽位为 %1，因此导出会被拒绝。%2。</translation>
    </message>
    <message>
        <source>In Blender, give it the custom properties kind = socket and slot = %1, spelled exactly so.</source>
        <translation>在 Blender 中为其添加自定义属性 kind = socket 和 slot = %1，拼写须完全一致。</translation>
    </message>
    <message>
        <source>The socket %1 has no slot, so the game cannot use it.</source>
        <translation>插槽 %1 没有槽位，游戏无法使用它。</translation>
    </message>
    <message>
        <source>In Blender, give it a String custom property named slot, or delete it.</source>
        <translation>在 Blender 中为其添加名为 slot 的 String 自定义属性，或将其删除。</translation>
    </message>
    <message>
        <source>%1 and %2 both have slot %3, so the export is rejected.</source>
        <translation>%1 和 %2 的槽位都是 %3，因此导出会被拒绝。</translation>
    </message>
    <message>
        <source>%1 and %2 both have slot %3, so the game uses only the last.</source>
        <translation>%1 和 %2 的槽位都是 %3，游戏只会使用最后一个。</translation>
    </message>
    <message>
        <source>In Blender, delete one of them or give it another slot. A duplicate keeps the custom properties of its original.</source>
        <translation>在 Blender 中删除其中一个，或为其指定其他槽位。副本会保留原件的自定义属性。</translation>
    </message>
    <message>
        <source>%1 is %2, so the build refuses the spec. It must be %3.</source>
        <translation>%1 为 %2，构建会拒绝该规格。它必须是：%3。</translation>
    </message>
    <message>
        <source>Correct it in the spec.</source>
        <translation>请在规格中更正。</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>The key %1 should be %2; without that, the batch build refuses the spec.</source>
        <translation>键 %1 应为 %2，否则批量构建会拒绝该规格。</translation>
    </message>
    <message>
        <source>Correct its spelling in the spec.</source>
        <translation>请在规格中更正其拼写。</translation>
    </message>
    <message>
        <source>Fill in from the model</source>
        <translation>根据模型填写</translation>
    </message>
    <message>
        <source>Fill in defaults</source>
        <translation>填入默认值</translation>
    </message>
    <message>
        <source>The spec has no %1 block. The guide allows that, but the game&apos;s batch build refuses it.</source>
        <translation>规格没有 %1 块。指南允许这样，但游戏的批量构建会拒绝。</translation>
    </message>
    <message>
        <source>%1 lacks %2. The guide allows that, but the game&apos;s batch build refuses it.</source>
        <translation>%1 缺少 %2。指南允许这样，但游戏的批量构建会拒绝。</translation>
    </message>
    <message>
        <source>Add %1 to the spec.</source>
        <translation>请在规格中添加 %1。</translation>
    </message>
    <message>
        <source>%1 is %2, so the build refuses the spec. It must be an object.</source>
        <translation>%1 为 %2，构建会拒绝该规格。它必须是对象。</translation>
    </message>
    <message>
        <source>%1 has the key %2, for which the game&apos;s batch build refuses the spec.</source>
        <translation>%1 含有键 %2，游戏的批量构建会因此拒绝该规格。</translation>
    </message>
    <message>
        <source>Remove it, or move it to the top level, where any key is allowed. Handling belongs in variants.ts.</source>
        <translation>请移除它，或将其移到允许任意键的顶层。操控参数应写在 variants.ts 中。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The spec has no %1, so the build refuses it.</source>
        <translation>规格没有 %1，构建会拒绝它。</translation>
    </message>
    <message>
        <source>Add %1 to the spec: %2.</source>
        <translation>请在规格中添加 %1：%2。</translation>
    </message>
    <message>
        <source>The id is %1 but the file is %2, so this spec builds %3.blend into %3.glb.</source>
        <translation>ID 是 %1，文件却是 %2，因此该规格会将 %3.blend 构建为 %3.glb。</translation>
    </message>
    <message>
        <source>Change the id to the file&apos;s name, or rename the file.</source>
        <translation>请将 ID 改为文件名，或重命名文件。</translation>
    </message>
    <message>
        <source>Set the id to %1</source>
        <translation>将 ID 设为 %1</translation>
    </message>
    <message>
        <source>The id %1 is in every material&apos;s name, so a race tints them all, and the Blender add-on refuses its underscore.</source>
        <translation>ID %1 出现在每个材质的名称中，比赛会将它们全部染色；而且 Blender 插件不接受其中的下划线。</translation>
    </message>
    <message>
        <source>The id %1 has an underscore, which the spec allows but the Blender add-on refuses.</source>
        <translation>ID %1 含有下划线，规格允许，但 Blender 插件不接受。</translation>
    </message>
    <message>
        <source>Use a dash instead, in the spec and in the names of the files and materials.</source>
        <translation>请在规格、文件名和材质名中改用连字符。</translation>
    </message>
    <message>
        <source>$schema is %1, which is no file, so the game&apos;s batch build refuses the spec.</source>
        <translation>$schema 为 %1，这不是文件，游戏的批量构建会拒绝该规格。</translation>
    </message>
    <message>
        <source>The spec has no $schema. The guide allows that, but the game&apos;s batch build refuses it.</source>
        <translation>规格没有 $schema。指南允许这样，但游戏的批量构建会拒绝。</translation>
    </message>
    <message>
        <source>Set &quot;$schema&quot; to &quot;%1&quot;.</source>
        <translation>请将 &quot;$schema&quot; 设为 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Name the game&apos;s schema</source>
        <translation>指定游戏的 Schema</translation>
    </message>
    <message>
        <source>The spec is not a JSON object, so the build refuses it.</source>
        <translation>规格不是 JSON 对象，构建会拒绝它。</translation>
    </message>
    <message>
        <source>A spec is one object, with an id, a displayName, physics and appearance.</source>
        <translation>规格是一个对象，包含 id、displayName、physics 和 appearance。</translation>
    </message>
    <message>
        <source>The build ignores the legacy block %1.</source>
        <translation>构建会忽略旧版的块 %1。</translation>
    </message>
    <message>
        <source>Remove it. The shape comes from the .blend, and the rider&apos;s place from the seat socket.</source>
        <translation>请移除它。形状取自 .blend，骑手位置取自 seat 插槽。</translation>
    </message>
    <message>
        <source>There is already a bike with the id %1.</source>
        <translation>已存在 ID 为 %1 的摩托。</translation>
    </message>
    <message>
        <source>%1 cannot be copied until its files can be read.</source>
        <translation>%1 的文件可以读取后才能复制。</translation>
    </message>
    <message>
        <source>%1 is not one self-contained GLB. Export it as one first.</source>
        <translation>%1 不是自包含的单个 GLB。请先导出为这种形式。</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>复制自</translation>
    </message>
    <message>
        <source>A bundled example if unset.</source>
        <translation>未设置则使用内置示例。</translation>
    </message>
    <message>
        <source>Copies a bike and its materials under a new id.</source>
        <translation>以新 ID 复制摩托及其材质。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Made from the id if unset.</source>
        <translation>未设置则根据 ID 生成。</translation>
    </message>
    <message>
        <source>That file is the base game&apos;s, so do this once the bike is copied there: %1</source>
        <translation>该文件属于游戏本体，请在将摩托复制过去之后执行：%1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>A bike is not in the manifest</source>
        <translation>摩托不在清单中</translation>
    </message>
    <message>
        <source>The game&apos;s viewer lists only the bikes in public/assets/manifest.json, and the Blender add-on leaves that file alone. Where the manifest is the base game&apos;s, this is a note.</source>
        <translation>游戏的查看器只列出 public/assets/manifest.json 中的摩托，而 Blender 插件不会改动该文件。若清单属于游戏本体，则只给出提示。</translation>
    </message>
    <message>
        <source>A bike&apos;s manifest entry differs from its spec</source>
        <translation>摩托的清单条目与其规格不一致</translation>
    </message>
    <message>
        <source>The entry is a copy of the spec from the last batch build. Where the manifest is the base game&apos;s, this is a note.</source>
        <translation>该条目是上次批量构建时的规格副本。若清单属于游戏本体，则只给出提示。</translation>
    </message>
    <message>
        <source>The manifest lists a bike that is not there</source>
        <translation>清单列出了不存在的摩托</translation>
    </message>
    <message>
        <source>Neither the mod nor a base game has a spec or a model with the entry&apos;s id.</source>
        <translation>模组和游戏本体中都没有与该条目 ID 对应的规格或模型。</translation>
    </message>
    <message>
        <source>The manifest cannot be read</source>
        <translation>无法读取清单</translation>
    </message>
    <message>
        <source>The game reads a broken manifest as empty, so its viewer lists no bikes.</source>
        <translation>游戏会将损坏的清单视为空，查看器因此不会列出任何摩托。</translation>
    </message>
    <message>
        <source>A bike is not in the Garage</source>
        <translation>摩托不在 Garage 中</translation>
    </message>
    <message>
        <source>The Garage offers the entries of BIKE_VARIANTS in src/game/bikes/variants.ts. A spec without one is legal, but ?bike=&lt;id&gt; then silently gives the racer.</source>
        <translation>Garage 提供的是 src/game/bikes/variants.ts 中 BIKE_VARIANTS 的条目。没有对应条目的规格是合法的，但 ?bike=&lt;id&gt; 会静默改用 racer。</translation>
    </message>
    <message>
        <source>BIKE_VARIANTS and BikeVariantId disagree on a bike</source>
        <translation>BIKE_VARIANTS 与 BikeVariantId 对某辆摩托不一致</translation>
    </message>
    <message>
        <source>A bike&apos;s id belongs both among the entries and in the union that is the type of their keys.</source>
        <translation>摩托的 ID 既要出现在条目中，也要出现在作为其键类型的联合类型中。</translation>
    </message>
    <message>
        <source>A bike&apos;s variant differs from its spec</source>
        <translation>摩托的变体与其规格不一致</translation>
    </message>
    <message>
        <source>Handling and the Garage come from the variant alone. The game&apos;s own bikes keep mass, top speed, hover height, name and two colours equal in both. If the stats agree, this is a note.</source>
        <translation>操控和 Garage 只取决于变体。游戏自带摩托的质量、最高速度、悬浮高度、名称和两种颜色在两处保持一致。若性能数值一致，则只给出提示。</translation>
    </message>
    <message>
        <source>variants.ts has an unexpected shape</source>
        <translation>variants.ts 的结构不符合预期</translation>
    </message>
    <message>
        <source>Modwright reads the file without running it, so it needs BIKE_VARIANTS to be written out as an object.</source>
        <translation>Modwright 只读取而不运行该文件，因此 BIKE_VARIANTS 必须直接写成对象。</translation>
    </message>
    <message>
        <source>The file cannot be read, or is a link that leaves the mod.</source>
        <translation>无法读取该文件，或它是指向模组外部的链接。</translation>
    </message>
    <message>
        <source>It must be an object in which &quot;bikes&quot; is an array.</source>
        <translation>它必须是对象，且其中的 &quot;bikes&quot; 为数组。</translation>
    </message>
    <message>
        <source>The game reads this manifest as empty, so its viewer lists no bikes. %1</source>
        <translation>游戏会将此清单视为空，查看器因此不会列出任何摩托。%1</translation>
    </message>
    <message>
        <source>Correct it, or restore it from version control.</source>
        <translation>请更正，或从版本控制中恢复。</translation>
    </message>
    <message>
        <source>The manifest has no entry for %1, so the game&apos;s viewer does not list it.</source>
        <translation>清单中没有 %1 的条目，游戏的查看器不会列出它。</translation>
    </message>
    <message>
        <source>Add it with &quot;modwright fix&quot;, or run the game&apos;s batch build.</source>
        <translation>请用 &quot;modwright fix&quot; 添加，或运行游戏的批量构建。</translation>
    </message>
    <message>
        <source>Add it to the manifest</source>
        <translation>添加到清单</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1 为 %2 而不是 %3</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>The manifest&apos;s entry for %1 differs from its spec, and the game reads this copy: %2.</source>
        <translation>清单中 %1 的条目与其规格不一致，而游戏读取的是这份副本：%2。</translation>
    </message>
    <message>
        <source>Update it with &quot;modwright fix&quot;, or run the game&apos;s batch build.</source>
        <translation>请用 &quot;modwright fix&quot; 更新，或运行游戏的批量构建。</translation>
    </message>
    <message>
        <source>Update the manifest</source>
        <translation>更新清单</translation>
    </message>
    <message>
        <source>The manifest lists %1, which has no spec and no model, so the game&apos;s viewer offers a bike that it cannot load.</source>
        <translation>清单列出了 %1，但它既无规格也无模型，游戏的查看器会列出一辆无法加载的摩托。</translation>
    </message>
    <message>
        <source>Remove the entry. If the bike is the game&apos;s own, name the game with --base.</source>
        <translation>请移除该条目。如果它是游戏自带的摩托，请用 --base 指定游戏。</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>移除条目</translation>
    </message>
    <message>
        <source>%1 is in BikeVariantId but has no entry in BIKE_VARIANTS, so TypeScript reports a type error and the Garage does not offer it.</source>
        <translation>%1 在 BikeVariantId 中，但在 BIKE_VARIANTS 中没有条目，因此 TypeScript 会报类型错误，Garage 也不会提供它。</translation>
    </message>
    <message>
        <source>BIKE_VARIANTS has no entry for %1, so the Garage does not offer it and ?bike= gives the racer instead.</source>
        <translation>BIKE_VARIANTS 中没有 %1 的条目，因此 Garage 不会提供它，?bike= 会改用 racer。</translation>
    </message>
    <message>
        <source>variants.ts does not mention %1. Unless its entry comes from another file, the Garage does not offer it.</source>
        <translation>variants.ts 未提及 %1。除非其条目来自其他文件，否则 Garage 不会提供它。</translation>
    </message>
    <message>
        <source>Paste this into BIKE_VARIANTS: %1</source>
        <translation>请将以下内容粘贴到 BIKE_VARIANTS：%1</translation>
    </message>
    <message>
        <source>Add | &apos;%1&apos; to BikeVariantId, and paste this into BIKE_VARIANTS: %2</source>
        <translation>请在 BikeVariantId 中添加 | &apos;%1&apos;，并将以下内容粘贴到 BIKE_VARIANTS：%2</translation>
    </message>
    <message>
        <source>Add it to the Garage</source>
        <translation>添加到 Garage</translation>
    </message>
    <message>
        <source>If players should ride it, apply the fix, then write its tagline.</source>
        <translation>如果要让玩家驾驶它，请应用修复，再写上其宣传语。</translation>
    </message>
    <message>
        <source>Build its GLB first, since a race loads every variant&apos;s. Then apply the fix.</source>
        <translation>比赛会加载每个变体的 GLB，因此请先构建其 GLB，再应用修复。</translation>
    </message>
    <message>
        <source>%1 has an entry in BIKE_VARIANTS but is not in BikeVariantId, so TypeScript reports a type error.</source>
        <translation>%1 在 BIKE_VARIANTS 中有条目，但不在 BikeVariantId 中，因此 TypeScript 会报类型错误。</translation>
    </message>
    <message>
        <source>Add | &apos;%1&apos; to BikeVariantId.</source>
        <translation>请在 BikeVariantId 中添加 | &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Add it to the union</source>
        <translation>添加到联合类型</translation>
    </message>
    <message>
        <source>%1 is %2 by default, but %3 is %4</source>
        <translation>%1 默认为 %2，但 %3 为 %4</translation>
    </message>
    <message>
        <source>%1 is %2, but %3 is %4</source>
        <translation>%1 为 %2，但 %3 为 %4</translation>
    </message>
    <message>
        <source>The variant %1 differs from its spec, and races and the Garage follow the variant: %2.</source>
        <translation>变体 %1 与其规格不一致，而比赛和 Garage 以变体为准：%2。</translation>
    </message>
    <message>
        <source>Change whichever is wrong. Only the variant&apos;s stats change how the bike rides.</source>
        <translation>请更改有误的一方。只有变体的性能数值会影响驾驶表现。</translation>
    </message>
    <message>
        <source>Copy the spec&apos;s values to the variant</source>
        <translation>将规格的值复制到变体</translation>
    </message>
    <message>
        <source>No &quot;const BIKE_VARIANTS = { ... }&quot; could be read here, so no variant was compared with its spec.</source>
        <translation>此处未能读到 &quot;const BIKE_VARIANTS = { ... }&quot;，因此未将任何变体与其规格比较。</translation>
    </message>
    <message>
        <source>Look for a bracket that is left open. If the table is computed, compare mass, topSpeed and hoverHeight with the specs yourself.</source>
        <translation>请查找未闭合的括号。如果该表是计算生成的，请自行将 mass、topSpeed 和 hoverHeight 与规格比较。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>There is no seat socket, so no rider is shown.</source>
        <translation>没有 seat 插槽，因此不显示骑手。</translation>
    </message>
    <message>
        <source>The game ignores a seat higher than %1 m, and puts the rider somewhere of its own choosing.</source>
        <translation>游戏会忽略高于 %1 m 的座位，并自行决定骑手的位置。</translation>
    </message>
    <message>
        <source>Chase camera</source>
        <translation>追尾相机</translation>
    </message>
    <message>
        <source>The game&apos;s viewer</source>
        <translation>游戏的查看器</translation>
    </message>
    <message>
        <source>Garage thumbnail</source>
        <translation>Garage 缩略图</translation>
    </message>
    <message>
        <source>The build copies it to the root&apos;s %1.</source>
        <translation>构建会将其复制到根节点的 %1。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Selects the .blend, and names the GLB and its materials.</source>
        <translation>用于选择 .blend，并为 GLB 及其材质命名。</translation>
    </message>
    <message>
        <source>a lower-case letter followed by lower-case letters, digits, - or _</source>
        <translation>以小写字母开头，后接小写字母、数字、- 或 _</translation>
    </message>
    <message>
        <source>Shown in the game&apos;s viewer. The Garage takes its name from variants.ts.</source>
        <translation>显示在游戏的查看器中。Garage 中的名称取自 variants.ts。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>Livery</source>
        <translation>涂装</translation>
    </message>
    <message>
        <source>Recolours the roles livery and fin.</source>
        <translation>为角色 livery 和 fin 换色。</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>Recolours the roles chassis and fork.</source>
        <translation>为角色 chassis 和 fork 换色。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>Recolours the role glow, and its light.</source>
        <translation>为角色 glow 及其发出的光换色。</translation>
    </message>
    <message>
        <source>Glow strength</source>
        <translation>发光强度</translation>
    </message>
    <message>
        <source>Replaces the glow&apos;s emission strength, but only when a glow colour is given too.</source>
        <translation>替换发光材质的自发光强度，仅在同时指定发光色时有效。</translation>
    </message>
    <message>
        <source>Lower-case letters, digits and dashes. It names the bike&apos;s files.</source>
        <translation>小写字母、数字和连字符。用于命名摩托的文件。</translation>
    </message>
    <message>
        <source>a lower-case letter followed by lower-case letters, digits or -</source>
        <translation>以小写字母开头，后接小写字母、数字或 -</translation>
    </message>
    <message>
        <source>Adds the root, five sockets, a collider and a spec. The meshes are turned, sized and centred by a new parent; their data does not change.</source>
        <translation>添加根节点、五个插槽、一个碰撞体和一份规格。网格通过新的父级来旋转、缩放和居中，其数据不变。</translation>
    </message>
    <message>
        <source>Nose now points to</source>
        <translation>车头当前朝向</translation>
    </message>
    <message>
        <source>The axis widget in the viewport shows the directions.</source>
        <translation>视口中的坐标轴控件标示了各个方向。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The game&apos;s own bikes are about 2.5 m long.</source>
        <translation>游戏自带的摩托长约 2.5 m。</translation>
    </message>
    <message>
        <source>The model has no geometry that can be read.</source>
        <translation>模型没有可读取的几何体。</translation>
    </message>
    <message>
        <source>the game generates a designed barrel</source>
        <translation>自行设计的镖身由游戏生成</translation>
    </message>
    <message>
        <source>no part is picked for it</source>
        <translation>没有为它选中任何部件</translation>
    </message>
    <message>
        <source>there is no part %1</source>
        <translation>没有部件 %1</translation>
    </message>
    <message>
        <source>%1 is a %2</source>
        <translation>%1 是 %2</translation>
    </message>
    <message>
        <source>At %1 mm the stretch span of %2 would collapse: the part must stay longer than %3 mm.</source>
        <translation>长度为 %1 mm 时，%2 的拉伸区间会被压没：部件必须长于 %3 mm。</translation>
    </message>
    <message>
        <source>The dart is %1 mm and %2 g, and the limits (%3) are %4 mm and %5 g.</source>
        <translation>飞镖长 %1 mm、重 %2 g，而上限（%3）为 %4 mm 和 %5 g。</translation>
    </message>
    <message>
        <source>Polished metal</source>
        <translation>抛光金属</translation>
    </message>
    <message>
        <source>Satin metal</source>
        <translation>缎面金属</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>亮光</translation>
    </message>
    <message>
        <source>Matt</source>
        <translation>哑光</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拼色</translation>
    </message>
    <message>
        <source>Chevron</source>
        <translation>人字纹</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>放射纹</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>靶环</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>蜂窝</translation>
    </message>
    <message>
        <source>Soft tip</source>
        <translation>软式飞镖</translation>
    </message>
    <message>
        <source>DRA</source>
        <translation>DRA</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>传统</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>A part&apos;s id. Without one, a generated part.</source>
        <translation>部件的 ID。不填则使用自动生成的部件。</translation>
    </message>
    <message>
        <source>What the part is fitted to. Unset, its own length.</source>
        <translation>部件要适配到的长度。未设置则用其自身长度。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Of the materials with this slot&apos;s role.</source>
        <translation>用于具有此槽位角色的材质。</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>点缀色</translation>
    </message>
    <message>
        <source>Of grooves, rings and the print. This role is unconfirmed.</source>
        <translation>用于凹槽、环纹和图案。此角色未经证实。</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Our own patterns, not the game&apos;s.</source>
        <translation>Modwright 自带的图案，并非游戏的。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>A PNG or JPEG in the mod, which takes the pattern&apos;s place. Its left edge is the spine, and its top the front.</source>
        <translation>模组中的 PNG 或 JPEG，用于取代图案。其左边缘是翼脊，上边缘是前端。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>表面处理</translation>
    </message>
    <message>
        <source>How it shines.</source>
        <translation>光泽效果。</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Gives the mass. The game has no use for it.</source>
        <translation>用于计算质量。游戏不使用此项。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>The rules that length and mass are held against. Those for soft tips vary.</source>
        <translation>衡量长度和质量所依据的规则。软式飞镖的规则不尽相同。</translation>
    </message>
    <message>
        <source>%1: %2 mm, %3 g</source>
        <translation>%1：%2 mm，%3 g</translation>
    </message>
    <message>
        <source>The mod has no file %1.</source>
        <translation>模组中没有文件 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be drawn: %2.</source>
        <translation>无法绘制 %1：%2。</translation>
    </message>
    <message>
        <source>There is a part %1 already.</source>
        <translation>已存在部件 %1。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Proposed from the id, or the model&apos;s names or proportions.</source>
        <translation>根据 ID 或模型的名称、比例推荐。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>The mesh named after the kind is proposed, or else the heaviest.</source>
        <translation>推荐以该类别命名的网格，没有则推荐面数最多的。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>What it was modelled in: mm or m.</source>
        <translation>建模时所用的单位：mm 或 m。</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>For a model that is of no dart&apos;s size in either.</source>
        <translation>用于按两种单位都不符合飞镖尺寸的模型。</translation>
    </message>
    <message>
        <source>Joint to joint. The mesh&apos;s end is proposed, so take off a point&apos;s tang.</source>
        <translation>两接口之间的长度。推荐值取到网格末端，因此请减去镖尖的插柄。</translation>
    </message>
    <message>
        <source>The model has no mesh.</source>
        <translation>模型没有网格。</translation>
    </message>
    <message>
        <source>The model has no mesh node %1.</source>
        <translation>模型没有网格节点 %1。</translation>
    </message>
    <message>
        <source>%1 is not a GLB. &quot;modwright import&quot; converts other formats.</source>
        <translation>%1 不是 GLB。&quot;modwright import&quot; 可转换其他格式。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A GLB. It is copied into the mod unless it is there.</source>
        <translation>GLB 文件。若不在模组中，会被复制进去。</translation>
    </message>
    <message>
        <source>Dart part from a GLB</source>
        <translation>来自 GLB 的飞镖部件</translation>
    </message>
    <message>
        <source>Add a dart part&apos;s record for a GLB; what is left out is proposed from the model</source>
        <translation>为 GLB 添加飞镖部件记录；未指定的内容根据模型推荐</translation>
    </message>
    <message>
        <source>Make this a dart part</source>
        <translation>制成飞镖部件</translation>
    </message>
    <message>
        <source>Adds a record for the model, which does not change.</source>
        <translation>为模型添加一条记录，模型本身不变。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>A %1&apos;s width must be from %2 to %3 mm.</source>
        <translation>%1 的宽度必须介于 %2 到 %3 mm。</translation>
    </message>
    <message>
        <source>Unset, the kind in the id, or a barrel</source>
        <translation>未设置则取 ID 中的类别，否则为镖身</translation>
    </message>
    <message>
        <source>Dart part</source>
        <translation>飞镖部件</translation>
    </message>
    <message>
        <source>Lathe a dart part with a light version, and add its record</source>
        <translation>车削一个带轻量版的飞镖部件，并添加其记录</translation>
    </message>
    <message>
        <source>In mm, joint to joint. Unset, the usual one.</source>
        <translation>两接口之间的长度，单位为 mm。未设置则用常规值。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The diameter in mm, or a flight&apos;s span. Unset, the usual one.</source>
        <translation>直径或镖翼的翼展，单位为 mm。未设置则用常规值。</translation>
    </message>
    <message>
        <source>Barrel&apos;s profile</source>
        <translation>镖身轮廓</translation>
    </message>
    <message>
        <source>Its outline</source>
        <translation>其外形</translation>
    </message>
    <message>
        <source>Barrel&apos;s grip</source>
        <translation>镖身握纹</translation>
    </message>
    <message>
        <source>The form of its rings</source>
        <translation>其环纹的形状</translation>
    </message>
    <message>
        <source>Barrel&apos;s rings</source>
        <translation>镖身环纹</translation>
    </message>
    <message>
        <source>How many. Unset, 14, or 36 micro grooves.</source>
        <translation>数量。未设置则为 14，微槽为 36。</translation>
    </message>
    <message>
        <source>Barrel&apos;s cuts</source>
        <translation>镖身切槽</translation>
    </message>
    <message>
        <source>How many are milled along the rear grip.</source>
        <translation>沿后段握位铣出的数量。</translation>
    </message>
    <message>
        <source>Point or stem</source>
        <translation>镖尖或镖杆</translation>
    </message>
    <message>
        <source>Its style</source>
        <translation>其样式</translation>
    </message>
    <message>
        <source>Flight&apos;s shape</source>
        <translation>镖翼形状</translation>
    </message>
    <message>
        <source>As shops name them</source>
        <translation>按商店中的叫法</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>飞镖</translation>
    </message>
    <message>
        <source>Write a saved dart, to try parts, lengths and colours together</source>
        <translation>保存一支飞镖，用来搭配试用部件、长度和颜色</translation>
    </message>
    <message>
        <source>A part&apos;s id. Unset, a usual one.</source>
        <translation>部件的 ID。未设置则用常规部件。</translation>
    </message>
    <message>
        <source>It names the file.</source>
        <translation>用作文件名。</translation>
    </message>
    <message>
        <source>letters, digits, dots, - and _</source>
        <translation>字母、数字、点、- 和 _</translation>
    </message>
    <message>
        <source>There is a dart %1 already.</source>
        <translation>已存在飞镖 %1。</translation>
    </message>
    <message>
        <source>%1 is a %2, not a %3.</source>
        <translation>%1 是 %2，不是 %3。</translation>
    </message>
    <message>
        <source>There is no %1 %2. Did you mean %3?</source>
        <translation>没有 %1 %2。是否应为 %3？</translation>
    </message>
    <message>
        <source>There is no %1 %2, nor any other. Is the base game missing?</source>
        <translation>没有 %1 %2，也没有其他同类部件。是否缺少游戏本体？</translation>
    </message>
    <message>
        <source>There is no %1 %2. There are: %3</source>
        <translation>没有 %1 %2。现有：%3</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>%1 is over the limit of 20 MB.</source>
        <translation>%1 超过了 20 MB 的上限。</translation>
    </message>
    <message>
        <source>Exploded</source>
        <translation>分解图</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>剖面</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>镖靶</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>about %1 g</source>
        <translation>约 %1 g</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>质量（%1）</translation>
    </message>
    <message>
        <source>Balance at</source>
        <translation>重心位置</translation>
    </message>
    <message>
        <source>%1 limits</source>
        <translation>%1 限制</translation>
    </message>
    <message>
        <source>within</source>
        <translation>符合</translation>
    </message>
    <message>
        <source>over</source>
        <translation>超出</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>画质</translation>
    </message>
    <message>
        <source>High quality</source>
        <translation>高画质</translation>
    </message>
    <message>
        <source>Low, medium</source>
        <translation>低、中画质</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Save as a dart</source>
        <translation>另存为飞镖</translation>
    </message>
    <message>
        <source>Writes this build to a .dart.json file, which the game does not read.</source>
        <translation>将此配置写入 .dart.json 文件，游戏不会读取该文件。</translation>
    </message>
    <message>
        <source>Replaces %1 of %2.</source>
        <translation>替换 %2 处的 %1。</translation>
    </message>
    <message>
        <source>A patch changes %1 of the record in %2.</source>
        <translation>有补丁更改了 %2 中该记录的 %1。</translation>
    </message>
    <message>
        <source>This is the base game&apos;s. An edit adds a patch to the mod.</source>
        <translation>它属于游戏本体。编辑会在模组中添加补丁。</translation>
    </message>
    <message>
        <source>It names the part %1.</source>
        <translation>它指定了部件 %1。</translation>
    </message>
    <message>
        <source>Its look picks the part %1 by match.</source>
        <translation>其外观通过匹配选中部件 %1。</translation>
    </message>
    <message>
        <source>The game uses a built-in outline and length, not this model&apos;s.</source>
        <translation>游戏使用内置的轮廓和长度，而不是此模型的。</translation>
    </message>
    <message>
        <source>Unique and namespaced, as in acme.equipment.meteor-23.</source>
        <translation>须唯一且带命名空间，如 acme.equipment.meteor-23。</translation>
    </message>
    <message>
        <source>Make a shop item</source>
        <translation>创建商店物品</translation>
    </message>
    <message>
        <source>Adds equipment whose look.model names this part, so that players can get it.</source>
        <translation>添加一件 look.model 指向此部件的装备，让玩家能获得它。</translation>
    </message>
    <message>
        <source>Its look&apos;s primary colour.</source>
        <translation>其外观的主色。</translation>
    </message>
    <message>
        <source>Whether it shines as metal.</source>
        <translation>是否呈金属光泽。</translation>
    </message>
    <message>
        <source>There is an item %1 already.</source>
        <translation>已存在物品 %1。</translation>
    </message>
    <message>
        <source>Generate a light LOD</source>
        <translation>生成轻量 LOD</translation>
    </message>
    <message>
        <source>Adds a simplified node to the model, and makes it the second of the record&apos;s lods.</source>
        <translation>向模型添加简化的节点，并将其设为记录中 lods 的第二项。</translation>
    </message>
    <message>
        <source>The full part has %1.</source>
        <translation>完整部件有 %1 个。</translation>
    </message>
    <message>
        <source>%1 (unconfirmed)</source>
        <translation>%1（未经证实）</translation>
    </message>
    <message>
        <source>A stretch span is two numbers, from and to, with from below to.</source>
        <translation>拉伸区间是起点和终点两个数字，起点须小于终点。</translation>
    </message>
    <message>
        <source>Stretch from</source>
        <translation>拉伸起点</translation>
    </message>
    <message>
        <source>Where the span that takes up a change of length starts. Unset, the whole part scales.</source>
        <translation>承担长度变化的区间的起点。未设置则整个部件一起缩放。</translation>
    </message>
    <message>
        <source>Stretch to</source>
        <translation>拉伸终点</translation>
    </message>
    <message>
        <source>Where it ends.</source>
        <translation>区间的终点。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A GLB, from the manifest&apos;s folder.</source>
        <translation>GLB 文件，路径相对于清单所在的文件夹。</translation>
    </message>
    <message>
        <source>A GLB, from the mod&apos;s root.</source>
        <translation>GLB 文件，路径相对于模组根目录。</translation>
    </message>
    <message>
        <source>The node with the mesh. Unset, the first mesh.</source>
        <translation>带有网格的节点。未设置则用第一个网格。</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Nodes, the full one first. The second is drawn at low and medium quality.</source>
        <translation>节点列表，完整版排第一。第二个在低、中画质下绘制。</translation>
    </message>
    <message>
        <source>Of the model. Unset, millimetres.</source>
        <translation>模型的单位。未设置则为毫米。</translation>
    </message>
    <message>
        <source>Of the model. That it multiplies with the units is unconfirmed.</source>
        <translation>模型的缩放。是否与单位相乘未经证实。</translation>
    </message>
    <message>
        <source>The role that colours it.</source>
        <translation>为其着色的角色。</translation>
    </message>
    <message>
        <source>Gives a role to materials that are not named after one. Others are drawn as authored.</source>
        <translation>为未按角色命名的材质指定角色。其余材质按原样绘制。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>The looks that it suits: a string, true or false, [min, max] with max left out, or a list of strings.</source>
        <translation>它适用的外观：字符串、true 或 false、[min, max]（不含 max），或字符串列表。</translation>
    </message>
    <message>
        <source>This key is unconfirmed.</source>
        <translation>此键未经证实。</translation>
    </message>
    <message>
        <source>Confirmed roles: %1. Other roles, and keys that neither the guide nor the base pack has, are unconfirmed.</source>
        <translation>已证实的角色：%1。其他角色，以及指南和本体包中都没有的键，均未经证实。</translation>
    </message>
    <message>
        <source>Unique and namespaced, as in acme.dartpart.barrel.meteor.</source>
        <translation>须唯一且带命名空间，如 acme.dartpart.barrel.meteor。</translation>
    </message>
    <message>
        <source>What players see.</source>
        <translation>玩家看到的名称。</translation>
    </message>
    <message>
        <source>The slot that it fills.</source>
        <translation>它占用的槽位。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>装配</translation>
    </message>
    <message>
        <source>From joint to joint.</source>
        <translation>两接口之间的长度。</translation>
    </message>
    <message>
        <source>That the flight starts this far after the front joint is unconfirmed.</source>
        <translation>镖翼是否从前接口之后这一距离处开始，未经证实。</translation>
    </message>
    <message>
        <source>That the flight sits this far into the stem is unconfirmed.</source>
        <translation>镖翼是否插入镖杆这一深度，未经证实。</translation>
    </message>
    <message>
        <source>Flight seat</source>
        <translation>镖翼安装位</translation>
    </message>
    <message>
        <source>Where the flight starts.</source>
        <translation>镖翼开始的位置。</translation>
    </message>
    <message>
        <source>%1 (gives the %2)</source>
        <translation>%1（提供 %2）</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Which part its look names.</source>
        <translation>其外观指定的部件。</translation>
    </message>
    <message>
        <source>The new id is taken, or the old one ties this record to another.</source>
        <translation>新 ID 已被占用，或旧 ID 将此记录与另一条记录关联着。</translation>
    </message>
    <message>
        <source>A part&apos;s id. Unset, the game picks one by its match.</source>
        <translation>部件的 ID。未设置则由游戏按匹配条件选择。</translation>
    </message>
    <message>
        <source>Of the part&apos;s role.</source>
        <translation>用于该部件的角色。</translation>
    </message>
    <message>
        <source>More of the look</source>
        <translation>更多外观设置</translation>
    </message>
    <message>
        <source>The guide does not list a look&apos;s keys. Apart from profile and grip, these are unconfirmed.</source>
        <translation>指南未列出外观的键。除 profile 和 grip 外，这些均未经证实。</translation>
    </message>
    <message>
        <source>A saved dart must be a JSON object.</source>
        <translation>已保存的飞镖必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>For the list of assets.</source>
        <translation>用于资产列表。</translation>
    </message>
    <message>
        <source>A saved dart is Modwright&apos;s own. The game does not read it.</source>
        <translation>已保存的飞镖是 Modwright 自己的格式，游戏不会读取。</translation>
    </message>
    <message>
        <source>Its left edge goes along the spine, and its top at the front.</source>
        <translation>其左边缘沿翼脊，上边缘在前端。</translation>
    </message>
    <message>
        <source>Print an image on the flight</source>
        <translation>在镖翼上印制图像</translation>
    </message>
    <message>
        <source>Copies a picture into the mod, and draws it in the flight&apos;s uv square.</source>
        <translation>将图片复制到模组中，并绘制在镖翼的 UV 方形区域内。</translation>
    </message>
    <message>
        <source>%1 must be an object, such as {&quot;part&quot;: &quot;…&quot;}.</source>
        <translation>%1 必须是对象，如 {&quot;part&quot;: &quot;…&quot;}。</translation>
    </message>
    <message>
        <source>Ask for a longer part, or widen its span.</source>
        <translation>请加大部件长度，或加宽其拉伸区间。</translation>
    </message>
    <message>
        <source>The part %1 is not in the mod, so a generated one is drawn.</source>
        <translation>部件 %1 不在模组中，因此绘制的是自动生成的部件。</translation>
    </message>
    <message>
        <source>Give the game as the base.</source>
        <translation>请将游戏指定为游戏本体。</translation>
    </message>
    <message>
        <source>The manifest has format %1, and the guide describes only format 1.</source>
        <translation>清单的格式为 %1，而指南只描述了格式 1。</translation>
    </message>
    <message>
        <source>units is %1. It must be &quot;mm&quot; or &quot;m&quot;.</source>
        <translation>units 为 %1，但必须是 &quot;mm&quot; 或 &quot;m&quot;。</translation>
    </message>
    <message>
        <source>%1 has neither kind nor model, and there is no such part for it to patch.</source>
        <translation>%1 既没有 kind 也没有 model，也不存在可供它打补丁的部件。</translation>
    </message>
    <message>
        <source>%1 patches a part that is not in the mod, so it was not checked.</source>
        <translation>%1 是对模组之外部件的补丁，因此未检查。</translation>
    </message>
    <message>
        <source>The record names no node, so the game takes the first mesh, %1, and not %2.</source>
        <translation>记录未指定节点，游戏会使用第一个网格 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>Name the node, or export only the part.</source>
        <translation>请指定节点，或只导出该部件。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>The manifest has no array &quot;parts&quot;, so the game finds no part in it.</source>
        <translation>清单没有 &quot;parts&quot; 数组，游戏在其中找不到任何部件。</translation>
    </message>
    <message>
        <source>The file is not an array of records, so the game finds no part in it.</source>
        <translation>该文件不是记录数组，游戏在其中找不到任何部件。</translation>
    </message>
    <message>
        <source>The records are wrapped in an object, and the guide shows a mod&apos;s as a bare array.</source>
        <translation>记录被包在一个对象中，而指南中模组的记录是直接的数组。</translation>
    </message>
    <message>
        <source>Keep only the array, and put units on each record.</source>
        <translation>请只保留数组，并在每条记录上写明 units。</translation>
    </message>
    <message>
        <source>This record has no id, so the game cannot keep it.</source>
        <translation>此记录没有 ID，游戏无法保留它。</translation>
    </message>
    <message>
        <source>This entry is not an object, so it is no record.</source>
        <translation>此项不是对象，因此不是记录。</translation>
    </message>
    <message>
        <source>Give each record an id such as &quot;acme.dartpart.barrel.meteor&quot;.</source>
        <translation>请为每条记录指定 ID，如 &quot;acme.dartpart.barrel.meteor&quot;。</translation>
    </message>
    <message>
        <source>The guide spells %1 in lower case, so the game may not read this file. Modwright did not.</source>
        <translation>指南中的 %1 为小写，因此游戏可能不会读取此文件。Modwright 未读取它。</translation>
    </message>
    <message>
        <source>The game looks for a mod&apos;s parts in %1.json and under %1/, so this file is not read.</source>
        <translation>游戏在 %1.json 中和 %1/ 下查找模组的部件，因此不会读取此文件。</translation>
    </message>
    <message>
        <source>Rename it or move it, and it will be checked.</source>
        <translation>重命名或移动后即会检查它。</translation>
    </message>
    <message>
        <source>%1 is no field, so the record has no %2.</source>
        <translation>%1 不是有效字段，因此记录没有 %2。</translation>
    </message>
    <message>
        <source>The kind %1 is unknown, so the game does not offer the part.</source>
        <translation>类别 %1 未知，游戏不会提供该部件。</translation>
    </message>
    <message>
        <source>The part has no kind, so the game does not offer it.</source>
        <translation>部件没有类别，游戏不会提供它。</translation>
    </message>
    <message>
        <source>It must be point, barrel, stem or flight.</source>
        <translation>它必须是 point、barrel、stem 或 flight。</translation>
    </message>
    <message>
        <source>The length is %1, not a number above 0, so the game does not offer the part.</source>
        <translation>长度为 %1，不是大于 0 的数字，游戏不会提供该部件。</translation>
    </message>
    <message>
        <source>The part has no length, so the game does not offer it.</source>
        <translation>部件没有长度，游戏不会提供它。</translation>
    </message>
    <message>
        <source>Give it in millimetres, from joint to joint.</source>
        <translation>请以毫米为单位给出两接口之间的长度。</translation>
    </message>
    <message>
        <source>The part names no model, so the game does not offer it.</source>
        <translation>部件未指定模型，游戏不会提供它。</translation>
    </message>
    <message>
        <source>Give the path of its GLB.</source>
        <translation>请给出其 GLB 的路径。</translation>
    </message>
    <message>
        <source>%1 is %2. It must be %3.</source>
        <translation>%1 为 %2，但必须是：%3。</translation>
    </message>
    <message>
        <source>For centimetres, use &quot;mm&quot; with a scale of 10.</source>
        <translation>若为厘米，请使用 &quot;mm&quot; 并将 scale 设为 10。</translation>
    </message>
    <message>
        <source>Use a scale instead</source>
        <translation>改用缩放</translation>
    </message>
    <message>
        <source>A flight is never stretched, so its stretch does nothing.</source>
        <translation>镖翼不会被拉伸，因此其 stretch 不起作用。</translation>
    </message>
    <message>
        <source>stretch is %1. It must be [from, to], with from below to.</source>
        <translation>stretch 为 %1，但必须是 [from, to]，且 from 小于 to。</translation>
    </message>
    <message>
        <source>Modwright scales the whole part meanwhile.</source>
        <translation>在此期间 Modwright 会缩放整个部件。</translation>
    </message>
    <message>
        <source>The span %1 reaches past the joints at 0 and %2 mm, so a fitted part misses them.</source>
        <translation>区间 %1 超出了位于 0 和 %2 mm 的接口，装配后的部件会对不上接口。</translation>
    </message>
    <message>
        <source>The span %1 looks like metres. It is in millimetres whatever the model&apos;s units.</source>
        <translation>区间 %1 似乎以米为单位。无论模型用何种单位，它都以毫米为单位。</translation>
    </message>
    <message>
        <source>Only a stem has a flightSeat, and this is a %1.</source>
        <translation>只有镖杆才有 flightSeat，而这是 %1。</translation>
    </message>
    <message>
        <source>flightSeat is %1 mm, which is outside the stem&apos;s %2 mm.</source>
        <translation>flightSeat 为 %1 mm，超出了镖杆 %2 mm 的长度范围。</translation>
    </message>
    <message>
        <source>The id %1 has no namespace, so another mod could replace it by chance.</source>
        <translation>ID %1 没有命名空间，可能被其他模组意外替换。</translation>
    </message>
    <message>
        <source>Start it with your own name, as in &quot;acme.dartpart.barrel.meteor&quot;.</source>
        <translation>请以你自己的名称开头，如 &quot;acme.dartpart.barrel.meteor&quot;。</translation>
    </message>
    <message>
        <source>This record replaces the one with the same id in %1.</source>
        <translation>此记录会替换 %1 中 ID 相同的记录。</translation>
    </message>
    <message>
        <source>Give one of them another id, or remove the earlier.</source>
        <translation>请为其中一条另取 ID，或移除前一条。</translation>
    </message>
    <message>
        <source>a node&apos;s name</source>
        <translation>节点名称</translation>
    </message>
    <message>
        <source>a list of nodes&apos; names</source>
        <translation>节点名称列表</translation>
    </message>
    <message>
        <source>an object of material names and roles</source>
        <translation>由材质名称和角色组成的对象</translation>
    </message>
    <message>
        <source>&quot;mm&quot; or &quot;m&quot;</source>
        <translation>&quot;mm&quot; 或 &quot;m&quot;</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>大于 0 的数字</translation>
    </message>
    <message>
        <source>In a manifest the guide gives units only for all parts, so the game may not read this one.</source>
        <translation>按指南，清单中的 units 只能针对所有部件设置，因此游戏可能不会读取这一项。</translation>
    </message>
    <message>
        <source>Use scale for one part.</source>
        <translation>单个部件请使用 scale。</translation>
    </message>
    <message>
        <source>The flight has no uvs, so no print can be drawn on it.</source>
        <translation>镖翼没有 UV，无法在其上绘制图案。</translation>
    </message>
    <message>
        <source>The uvs of %1 of the flight&apos;s %2 vertices are not where the guide puts them, so prints come out distorted.</source>
        <translation>镖翼的 %2 个顶点中有 %1 个的 UV 不在指南规定的位置，图案会变形。</translation>
    </message>
    <message>
        <source>u is the distance from the axis over %1 mm, and v the distance from the front over %2 mm.</source>
        <translation>u 是到轴线的距离除以 %1 mm，v 是到前端的距离除以 %2 mm。</translation>
    </message>
    <message>
        <source>%1 percent of the flight&apos;s film is wound clockwise, and the guide asks for one counter-clockwise sheet for each vane.</source>
        <translation>镖翼有百分之 %1 的翼面为顺时针绕序，而指南要求每个翼片是一层逆时针的面片。</translation>
    </message>
    <message>
        <source>Flip those faces. The game draws both sides, so a second sheet is not needed.</source>
        <translation>请翻转这些面。游戏会绘制双面，不需要第二层。</translation>
    </message>
    <message>
        <source>Flip them</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>This flight is %1 × %2 mm, but the game takes the print&apos;s outline and the dart&apos;s length from one of its six built-in shapes.</source>
        <translation>此镖翼为 %1 × %2 mm，但游戏从六种内置形状之一获取图案轮廓和飞镖长度。</translation>
    </message>
    <message>
        <source>Keep it close to one of them, and name that one in the match&apos;s %1.</source>
        <translation>请使其接近其中一种，并在 match 的 %1 中指定该形状。</translation>
    </message>
    <message>
        <source>Map it as the guide says</source>
        <translation>按指南映射</translation>
    </message>
    <message>
        <source>the game picks %1</source>
        <translation>游戏会选择 %1</translation>
    </message>
    <message>
        <source>the game picks a part by the item&apos;s look</source>
        <translation>游戏会按物品的外观选择部件</translation>
    </message>
    <message>
        <source>The part %1 is not in the mod, so it was not checked.</source>
        <translation>部件 %1 不在模组中，因此未检查。</translation>
    </message>
    <message>
        <source>There is no part %1, so %2.</source>
        <translation>没有部件 %1，因此%2。</translation>
    </message>
    <message>
        <source>Give the id of a part&apos;s record.</source>
        <translation>请给出某条部件记录的 ID。</translation>
    </message>
    <message>
        <source>%1 is a %2, and an item of kind %3 names a %4, so %5.</source>
        <translation>%1 是 %2，而类别为 %3 的物品应指定 %4，因此%5。</translation>
    </message>
    <message>
        <source>%1 is a %2, which only an item of kind %3 can name.</source>
        <translation>%1 是 %2，只有类别为 %3 的物品才能指定它。</translation>
    </message>
    <message>
        <source>The item has a dartDesign, so the game generates its barrel and does not use this part.</source>
        <translation>该物品带有 dartDesign，游戏会自行生成其镖身，不使用此部件。</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>请移除两者之一。</translation>
    </message>
    <message>
        <source>The lods start with %1, and the full node is %2.</source>
        <translation>lods 以 %1 开头，而完整版节点是 %2。</translation>
    </message>
    <message>
        <source>List the full node first.</source>
        <translation>请将完整版节点排在第一位。</translation>
    </message>
    <message>
        <source>%1 has %2 triangles, more than the %3 of %4 before it.</source>
        <translation>%1 有 %2 个三角形，多于排在它前面的 %4 的 %3 个。</translation>
    </message>
    <message>
        <source>List them from the heaviest down.</source>
        <translation>请按面数从多到少排列。</translation>
    </message>
    <message>
        <source>%1 has %2 triangles, as many as the full node.</source>
        <translation>%1 有 %2 个三角形，与完整版节点一样多。</translation>
    </message>
    <message>
        <source>In Blender&apos;s exporter, tick Apply Modifiers.</source>
        <translation>在 Blender 导出器中勾选 Apply Modifiers。</translation>
    </message>
    <message>
        <source>%1 does not lie where the full node does: its middle is %2 mm away, and it is %3 mm long against %4 mm.</source>
        <translation>%1 与完整版节点的位置不同：中心相距 %2 mm，其长度为 %3 mm，而完整版为 %4 mm。</translation>
    </message>
    <message>
        <source>Give both the same location, rotation and scale.</source>
        <translation>请为两者设置相同的位置、旋转和缩放。</translation>
    </message>
    <message>
        <source>Move it onto the full node</source>
        <translation>移到与完整版节点重合</translation>
    </message>
    <message>
        <source>The barrel has %1 triangles, and the guide asks for under about %2.</source>
        <translation>镖身有 %1 个三角形，而指南要求大约少于 %2 个。</translation>
    </message>
    <message>
        <source>Use fewer segments around it.</source>
        <translation>请减少其圆周方向的分段数。</translation>
    </message>
    <message>
        <source>The barrel has no light version, so six of them take %1 triangles at any quality.</source>
        <translation>镖身没有轻量版，因此任何画质下六支都需要 %1 个三角形。</translation>
    </message>
    <message>
        <source>Generate one</source>
        <translation>生成一个</translation>
    </message>
    <message>
        <source>The part does not load: %1.</source>
        <translation>部件无法加载：%1。</translation>
    </message>
    <message>
        <source>The model belongs to the base game.</source>
        <translation>该模型属于游戏本体。</translation>
    </message>
    <message>
        <source>The part has only %1 triangles.</source>
        <translation>该部件只有 %1 个三角形。</translation>
    </message>
    <message>
        <source>%1 is not a role that we know. If the game does not know it either, it does not offer the part.</source>
        <translation>%1 不是已知的角色。如果游戏也不认识它，就不会提供该部件。</translation>
    </message>
    <message>
        <source>Confirmed: %1. Add others under darts.roles in modwright.json.</source>
        <translation>已证实的有：%1。其他角色请添加到 modwright.json 的 darts.roles 下。</translation>
    </message>
    <message>
        <source>The model has no material %1.</source>
        <translation>模型没有材质 %1。</translation>
    </message>
    <message>
        <source>Its materials are: %1</source>
        <translation>其材质有：%1</translation>
    </message>
    <message>
        <source>Map %1 instead</source>
        <translation>改为映射 %1</translation>
    </message>
    <message>
        <source>The material %1 is not the role %2, so it is drawn as authored and not in the look&apos;s colour.</source>
        <translation>材质 %1 不是角色 %2，因此会按原样绘制，而不采用外观的颜色。</translation>
    </message>
    <message>
        <source>Map it in materials, or rename it.</source>
        <translation>请在 materials 中映射它，或将其重命名。</translation>
    </message>
    <message>
        <source>Map it in materials, or rename it. That role is unconfirmed.</source>
        <translation>请在 materials 中映射它，或将其重命名。该角色未经证实。</translation>
    </message>
    <message>
        <source>Map it to %1</source>
        <translation>映射到 %1</translation>
    </message>
    <message>
        <source>No look has a %1 that is %2, so the part is never picked.</source>
        <translation>没有任何外观的 %1 是 %2，因此该部件永远不会被选中。</translation>
    </message>
    <message>
        <source>A range is [min, max), and leaves max out.</source>
        <translation>范围为 [min, max)，不含 max。</translation>
    </message>
    <message>
        <source>Swap its ends</source>
        <translation>交换两端</translation>
    </message>
    <message>
        <source>%1 is %2, which the guide does not allow in a match.</source>
        <translation>%1 为 %2，指南不允许在 match 中这样写。</translation>
    </message>
    <message>
        <source>Use a string, a boolean, [min, max) or a list of strings.</source>
        <translation>请使用字符串、布尔值、[min, max) 或字符串列表。</translation>
    </message>
    <message>
        <source>No known part matches on %1. If looks have no such key, this one is never picked.</source>
        <translation>没有已知部件按 %1 匹配。如果外观没有该键，此部件永远不会被选中。</translation>
    </message>
    <message>
        <source>The known keys are %1.</source>
        <translation>已知的键有 %1。</translation>
    </message>
    <message>
        <source>What the game does with an empty match is not known. Modwright lets it suit every look.</source>
        <translation>尚不清楚游戏如何处理空的 match。Modwright 视其为适用于所有外观。</translation>
    </message>
    <message>
        <source>The part has no match and no item names it, so it is never picked.</source>
        <translation>该部件没有 match，也没有物品指定它，因此永远不会被选中。</translation>
    </message>
    <message>
        <source>Make a shop item for it, or give it a match.</source>
        <translation>请为其创建商店物品，或添加 match。</translation>
    </message>
    <message>
        <source>%1 suits every look that this part does, is as long, and was added later, so this one is never picked.</source>
        <translation>%1 适用于此部件适用的所有外观，长度相同且添加得更晚，因此此部件永远不会被选中。</translation>
    </message>
    <message>
        <source>Give it another match or length, or make a shop item for it.</source>
        <translation>请更改其 match 或长度，或为其创建商店物品。</translation>
    </message>
    <message>
        <source>%1 is outside the mod, so it was not read.</source>
        <translation>%1 位于模组外部，因此未读取。</translation>
    </message>
    <message>
        <source>Copy the model into the mod, and give its path from there.</source>
        <translation>请将模型复制到模组中，并给出相对于模组的路径。</translation>
    </message>
    <message>
        <source>%1 does not exist, so the game does not offer the part.</source>
        <translation>%1 不存在，游戏不会提供该部件。</translation>
    </message>
    <message>
        <source>The path counts from the manifest&apos;s folder.</source>
        <translation>路径相对于清单所在的文件夹。</translation>
    </message>
    <message>
        <source>The path counts from the mod&apos;s root.</source>
        <translation>路径相对于模组根目录。</translation>
    </message>
    <message>
        <source>%1 is not a .glb, so the game does not offer the part.</source>
        <translation>%1 不是 .glb，游戏不会提供该部件。</translation>
    </message>
    <message>
        <source>Export it as glTF Binary, or convert it with &quot;modwright import&quot;.</source>
        <translation>请导出为 glTF Binary，或用 &quot;modwright import&quot; 转换。</translation>
    </message>
    <message>
        <source>Write it as a GLB</source>
        <translation>写为 GLB</translation>
    </message>
    <message>
        <source>%1 has %2 bytes, over the game&apos;s 20 MB, so it does not offer the part.</source>
        <translation>%1 有 %2 字节，超过了游戏 20 MB 的上限，游戏不会提供该部件。</translation>
    </message>
    <message>
        <source>Make its textures smaller, or give each part a file of its own.</source>
        <translation>请缩小纹理，或让每个部件使用单独的文件。</translation>
    </message>
    <message>
        <source>%1 has %2 bytes, which is over the game&apos;s 20 MB if those are %3 bytes.</source>
        <translation>%1 有 %2 字节；若游戏的 20 MB 是指 %3 字节，则已超限。</translation>
    </message>
    <message>
        <source>%1 is an empty. Name the node that has the mesh.</source>
        <translation>%1 是空物体。请指定带有网格的节点。</translation>
    </message>
    <message>
        <source>Export the model again with the part selected.</source>
        <translation>请选中该部件后重新导出模型。</translation>
    </message>
    <message>
        <source>Its meshes are %1.</source>
        <translation>其网格有 %1。</translation>
    </message>
    <message>
        <source>%1 has no mesh, so the game draws a generated part.</source>
        <translation>%1 没有网格，游戏会绘制自动生成的部件。</translation>
    </message>
    <message>
        <source>%1 has no mesh node %2, so the game draws a generated part.</source>
        <translation>%1 没有网格节点 %2，游戏会绘制自动生成的部件。</translation>
    </message>
    <message>
        <source>%1 has no mesh node %2, so the game draws a generated part at low and medium quality.</source>
        <translation>%1 没有网格节点 %2，游戏在低、中画质下会绘制自动生成的部件。</translation>
    </message>
    <message>
        <source>%1 has no mesh node %2.</source>
        <translation>%1 没有网格节点 %2。</translation>
    </message>
    <message>
        <source>%1 It has %2.</source>
        <translation>%1它有 %2。</translation>
    </message>
    <message>
        <source>Node %1 is not a plain list of triangles, which is all that the game reads.</source>
        <translation>节点 %1 不是普通的三角形列表，而游戏只读取这一种。</translation>
    </message>
    <message>
        <source>Node %1 has sparse accessors, which the game does not read.</source>
        <translation>节点 %1 含有稀疏访问器，游戏无法读取。</translation>
    </message>
    <message>
        <source>Export again without them.</source>
        <translation>请去掉它们后重新导出。</translation>
    </message>
    <message>
        <source>Node %1 has no normals, so the game draws a generated part.</source>
        <translation>节点 %1 没有法线，游戏会绘制自动生成的部件。</translation>
    </message>
    <message>
        <source>In Blender&apos;s exporter, tick Mesh &gt; Normals.</source>
        <translation>在 Blender 导出器中勾选 Mesh &gt; Normals。</translation>
    </message>
    <message>
        <source>Work out normals</source>
        <translation>计算法线</translation>
    </message>
    <message>
        <source>Write plain triangles</source>
        <translation>写为普通三角形</translation>
    </message>
    <message>
        <source>Node %1 has no uvs, and the guide asks for one set.</source>
        <translation>节点 %1 没有 UV，而指南要求有一套。</translation>
    </message>
    <message>
        <source>%1 is compressed with %2, so the game draws a generated part.</source>
        <translation>%1 使用 %2 压缩，游戏会绘制自动生成的部件。</translation>
    </message>
    <message>
        <source>Export it again without compression.</source>
        <translation>请不压缩重新导出。</translation>
    </message>
    <message>
        <source>Decompress it</source>
        <translation>解压缩</translation>
    </message>
    <message>
        <source>%1 does not hold its own meshes as a GLB does, so the game cannot read it.</source>
        <translation>%1 没有像 GLB 那样自带网格数据，游戏无法读取。</translation>
    </message>
    <message>
        <source>Export it as glTF Binary; renaming a .gltf is not enough.</source>
        <translation>请导出为 glTF Binary；仅重命名 .gltf 是不够的。</translation>
    </message>
    <message>
        <source>The length %1 looks like metres. It is in millimetres whatever the model&apos;s units.</source>
        <translation>长度 %1 似乎以米为单位。无论模型用何种单位，它都以毫米为单位。</translation>
    </message>
    <message>
        <source>The mesh is %1 mm long, a thousand times less than the length of %2 mm.</source>
        <translation>网格长 %1 mm，只有记录长度 %2 mm 的千分之一。</translation>
    </message>
    <message>
        <source>The mesh is %1 mm long, a thousand times more than the length of %2 mm.</source>
        <translation>网格长 %1 mm，是记录长度 %2 mm 的一千倍。</translation>
    </message>
    <message>
        <source>It was modelled in metres. Blender&apos;s unit scale does not reach the file.</source>
        <translation>它是以米为单位建模的。Blender 的单位缩放不会写入文件。</translation>
    </message>
    <message>
        <source>It was modelled in millimetres, and is scaled up as if it were in metres.</source>
        <translation>它是以毫米为单位建模的，却被当作以米为单位而放大了。</translation>
    </message>
    <message>
        <source>The part lies along %1, and the dart&apos;s axis is +Z.</source>
        <translation>部件沿 %1 放置，而飞镖的轴线是 +Z。</translation>
    </message>
    <message>
        <source>In Blender it now runs along %1. Lay it along -Y, and export with +Y Up.</source>
        <translation>在 Blender 中它目前沿 %1 延伸。请使其沿 -Y 放置，并勾选 +Y Up 导出。</translation>
    </message>
    <message>
        <source>Turn it onto +Z</source>
        <translation>转到 +Z 方向</translation>
    </message>
    <message>
        <source>The point&apos;s sharp end is at z = %1 mm, so it is drawn with its tip in the barrel.</source>
        <translation>镖尖的尖端位于 z = %1 mm，因此绘制时尖端会插在镖身里。</translation>
    </message>
    <message>
        <source>Put the tip at the origin. In Blender the rest runs along -Y.</source>
        <translation>请将尖端放在原点。在 Blender 中，其余部分沿 -Y 延伸。</translation>
    </message>
    <message>
        <source>Turn it round</source>
        <translation>调转方向</translation>
    </message>
    <message>
        <source>The length is %1 mm, and the mesh is %2 mm long.</source>
        <translation>记录长度为 %1 mm，而网格长 %2 mm。</translation>
    </message>
    <message>
        <source>Give the record a scale, or model it at one unit to the millimetre.</source>
        <translation>请为记录设置 scale，或按一个单位等于一毫米建模。</translation>
    </message>
    <message>
        <source>The part&apos;s middle is %1 mm from the axis, at x = %2 and y = %3, so it is drawn beside the dart.</source>
        <translation>部件中心偏离轴线 %1 mm，位于 x = %2、y = %3，因此会绘制在飞镖旁边。</translation>
    </message>
    <message>
        <source>Clear the object&apos;s location, and its parents&apos;, before exporting.</source>
        <translation>导出前请清除该物体及其父级的位置。</translation>
    </message>
    <message>
        <source>Centre it</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>The mesh runs from z = %1 to %2 mm, and its joints are at 0 and %3 mm.</source>
        <translation>网格从 z = %1 延伸到 %2 mm，而其接口位于 0 和 %3 mm。</translation>
    </message>
    <message>
        <source>Put the front joint at the origin.</source>
        <translation>请将前接口放在原点。</translation>
    </message>
    <message>
        <source>Move it onto its joints</source>
        <translation>移到与接口对齐</translation>
    </message>
    <message>
        <source>The length is %1 mm, and the mesh runs from z = %2 to %3 mm, so the dart shows a gap or an overlap.</source>
        <translation>记录长度为 %1 mm，而网格从 z = %2 延伸到 %3 mm，因此飞镖会出现空隙或重叠。</translation>
    </message>
    <message>
        <source>Correct the length, or the model&apos;s scale.</source>
        <translation>请更正长度或模型的缩放。</translation>
    </message>
    <message>
        <source>The mesh&apos;s faces point inward, so its near side is not drawn.</source>
        <translation>网格的面朝内，因此近侧不会被绘制。</translation>
    </message>
    <message>
        <source>There is no record here.</source>
        <translation>这里没有记录。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>镖尖</translation>
    </message>
    <message>
        <source>Barrels</source>
        <translation>镖身</translation>
    </message>
    <message>
        <source>Stems</source>
        <translation>镖杆</translation>
    </message>
    <message>
        <source>Flights</source>
        <translation>镖翼</translation>
    </message>
    <message>
        <source>Other parts</source>
        <translation>其他部件</translation>
    </message>
    <message>
        <source>Shop items</source>
        <translation>商店物品</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>飞镖</translation>
    </message>
    <message>
        <source>Saved darts</source>
        <translation>已保存的飞镖</translation>
    </message>
    <message>
        <source>A record or its file has the wrong shape</source>
        <translation>记录或其文件的结构有误</translation>
    </message>
    <message>
        <source>A mod&apos;s file is an array of objects, each with an id. The core manifest is an object whose parts are such an array.</source>
        <translation>模组的文件是对象数组，每个对象都有 id。核心清单是一个对象，其 parts 就是这样的数组。</translation>
    </message>
    <message>
        <source>A part&apos;s kind is missing or unknown</source>
        <translation>部件的类别缺失或未知</translation>
    </message>
    <message>
        <source>The game knows point, barrel, stem and flight, and does not offer any other part.</source>
        <translation>游戏只认识 point、barrel、stem 和 flight，不会提供其他部件。</translation>
    </message>
    <message>
        <source>A part has no length</source>
        <translation>部件没有长度</translation>
    </message>
    <message>
        <source>The game fits a part by its length, joint to joint in millimetres, and does not offer one without.</source>
        <translation>游戏按长度（两接口间的毫米数）装配部件，不会提供没有长度的部件。</translation>
    </message>
    <message>
        <source>A part names no model</source>
        <translation>部件未指定模型</translation>
    </message>
    <message>
        <source>The game does not offer it. A model that is named but absent is file.missing.</source>
        <translation>游戏不会提供它。已指定但不存在的模型归入 file.missing。</translation>
    </message>
    <message>
        <source>A part&apos;s model is not a GLB</source>
        <translation>部件的模型不是 GLB</translation>
    </message>
    <message>
        <source>The game reads only binary glTF, with its data inside the one file.</source>
        <translation>游戏只读取数据都在单个文件内的二进制 glTF。</translation>
    </message>
    <message>
        <source>A part&apos;s model is over 20 MB</source>
        <translation>部件的模型超过 20 MB</translation>
    </message>
    <message>
        <source>Whether that is 20,000,000 or 20,971,520 bytes is not known, so a size between the two is a warning.</source>
        <translation>尚不清楚这是指 20,000,000 还是 20,971,520 字节，因此介于两者之间时为警告。</translation>
    </message>
    <message>
        <source>A part&apos;s model is compressed</source>
        <translation>部件的模型经过压缩</translation>
    </message>
    <message>
        <source>The game reads neither Draco nor meshopt. It finds out at first draw, and draws a generated part instead.</source>
        <translation>游戏不能读取 Draco 和 meshopt。它在首次绘制时才会发现，并改为绘制自动生成的部件。</translation>
    </message>
    <message>
        <source>The model has no mesh of that name</source>
        <translation>模型中没有该名称的网格</translation>
    </message>
    <message>
        <source>A node takes the name of Blender&apos;s object, not of its mesh, and Blender adds .001 to a name that is taken.</source>
        <translation>节点使用的是 Blender 物体的名称而非其网格的名称，且 Blender 会给重名的名称加上 .001。</translation>
    </message>
    <message>
        <source>A part&apos;s mesh has no normals</source>
        <translation>部件的网格没有法线</translation>
    </message>
    <message>
        <source>The game finds out at first draw, and draws a generated part instead.</source>
        <translation>游戏在首次绘制时才会发现，并改为绘制自动生成的部件。</translation>
    </message>
    <message>
        <source>A part&apos;s mesh is not a list of triangles</source>
        <translation>部件的网格不是三角形列表</translation>
    </message>
    <message>
        <source>The game reads no lines, points, strips or fans.</source>
        <translation>游戏不读取线、点、条带或扇形。</translation>
    </message>
    <message>
        <source>A part&apos;s mesh has sparse accessors</source>
        <translation>部件的网格含有稀疏访问器</translation>
    </message>
    <message>
        <source>The game reads only plain ones.</source>
        <translation>游戏只读取普通访问器。</translation>
    </message>
    <message>
        <source>A part&apos;s mesh has no uvs</source>
        <translation>部件的网格没有 UV</translation>
    </message>
    <message>
        <source>The guide asks for one uv set, but does not say what the game does without.</source>
        <translation>指南要求有一套 UV，但未说明没有时游戏会如何处理。</translation>
    </message>
    <message>
        <source>A part with no node gets the wrong mesh</source>
        <translation>未指定节点的部件会得到错误的网格</translation>
    </message>
    <message>
        <source>Without a node the game takes the file&apos;s first mesh, whatever that is called.</source>
        <translation>未指定节点时，游戏会使用文件中的第一个网格，不论其名称。</translation>
    </message>
    <message>
        <source>A file of parts is not where the game looks</source>
        <translation>部件文件不在游戏查找的位置</translation>
    </message>
    <message>
        <source>A mod&apos;s parts are in data/dart-parts.json, or in files under data/dart-parts/.</source>
        <translation>模组的部件应位于 data/dart-parts.json，或 data/dart-parts/ 下的文件中。</translation>
    </message>
    <message>
        <source>A part lies along the wrong axis</source>
        <translation>部件的轴向不对</translation>
    </message>
    <message>
        <source>It must run along +Z from its front joint, which in Blender is along -Y. A point&apos;s front joint is its tip.</source>
        <translation>它必须从前接口起沿 +Z 延伸，在 Blender 中即沿 -Y。镖尖的前接口就是其尖端。</translation>
    </message>
    <message>
        <source>A part is not centred on the axis</source>
        <translation>部件未居中于轴线</translation>
    </message>
    <message>
        <source>The game applies the node&apos;s position and its parents&apos;, so the part floats beside the dart.</source>
        <translation>游戏会应用节点及其父级的位置，因此部件会悬在飞镖旁边。</translation>
    </message>
    <message>
        <source>A part&apos;s front joint is not at the origin</source>
        <translation>部件的前接口不在原点</translation>
    </message>
    <message>
        <source>It is as long as its record says, but it overlaps one neighbour and stops short of the other.</source>
        <translation>其长度与记录相符，但会与一侧的部件重叠，与另一侧的留有空隙。</translation>
    </message>
    <message>
        <source>A part is a thousand times too large or too small</source>
        <translation>部件大了或小了一千倍</translation>
    </message>
    <message>
        <source>Models are in millimetres unless units is &quot;m&quot;. Lengths are always in millimetres.</source>
        <translation>除非 units 为 &quot;m&quot;，否则模型以毫米为单位。长度始终以毫米为单位。</translation>
    </message>
    <message>
        <source>A part&apos;s length is far from its mesh&apos;s</source>
        <translation>部件的长度与其网格相差过大</translation>
    </message>
    <message>
        <source>The game places parts by their lengths, so the dart shows a gap or an overlap. A tang or a thread may reach past a joint.</source>
        <translation>游戏按长度放置部件，因此飞镖会出现空隙或重叠。插柄或螺纹可以超出接口。</translation>
    </message>
    <message>
        <source>A part&apos;s faces point inward</source>
        <translation>部件的面朝内</translation>
    </message>
    <message>
        <source>The game draws only the fronts of a solid part, so it shows the far wall.</source>
        <translation>游戏只绘制实心部件的正面，因此会露出远侧的壁。</translation>
    </message>
    <message>
        <source>A stretch span is wrong</source>
        <translation>拉伸区间有误</translation>
    </message>
    <message>
        <source>It is [from, to] in millimetres, in order and between the joints. A flight has none.</source>
        <translation>它是以毫米为单位的 [from, to]，须从小到大且位于两接口之间。镖翼没有拉伸区间。</translation>
    </message>
    <message>
        <source>A part is shortened by its whole span</source>
        <translation>部件缩短的量达到了整个拉伸区间</translation>
    </message>
    <message>
        <source>What the game does then is not known. Modwright scales the whole part.</source>
        <translation>尚不清楚游戏此时会如何处理。Modwright 会缩放整个部件。</translation>
    </message>
    <message>
        <source>A flightSeat is out of place</source>
        <translation>flightSeat 位置不当</translation>
    </message>
    <message>
        <source>Only a stem has one, and it lies within the stem&apos;s length.</source>
        <translation>只有镖杆才有此项，且须位于镖杆长度之内。</translation>
    </message>
    <message>
        <source>A light version is missing</source>
        <translation>缺少轻量版</translation>
    </message>
    <message>
        <source>Six darts can be on the board, so a barrel of over 10,000 triangles should have one.</source>
        <translation>镖靶上最多可有六支飞镖，因此超过 10,000 个三角形的镖身应当有轻量版。</translation>
    </message>
    <message>
        <source>The lods are in the wrong order</source>
        <translation>lods 的顺序有误</translation>
    </message>
    <message>
        <source>The full node comes first. The second is drawn at low and medium quality.</source>
        <translation>完整版节点排第一。第二个在低、中画质下绘制。</translation>
    </message>
    <message>
        <source>A light version is no lighter</source>
        <translation>轻量版并不更轻</translation>
    </message>
    <message>
        <source>Low and medium quality then save nothing.</source>
        <translation>这样低、中画质就节省不了任何开销。</translation>
    </message>
    <message>
        <source>A light version lies elsewhere than the full one</source>
        <translation>轻量版与完整版的位置不同</translation>
    </message>
    <message>
        <source>Its own position is applied, so one that was moved aside in Blender is drawn aside.</source>
        <translation>它自身的位置会被应用，因此在 Blender 中挪开的轻量版也会被绘制在一旁。</translation>
    </message>
    <message>
        <source>A barrel has over 40,000 triangles</source>
        <translation>镖身超过 40,000 个三角形</translation>
    </message>
    <message>
        <source>That is the guide&apos;s budget, since six darts can be on the board.</source>
        <translation>这是指南给出的预算，因为镖靶上最多可有六支飞镖。</translation>
    </message>
    <message>
        <source>A flight&apos;s uvs are not the print&apos;s square</source>
        <translation>镖翼的 UV 不符合图案的方形区域</translation>
    </message>
    <message>
        <source>u is the distance from the axis over the widest point, and v the distance from the front over the length. Which way v runs is not known, so both pass.</source>
        <translation>u 是到轴线的距离除以最宽处，v 是到前端的距离除以长度。v 的方向尚不清楚，因此两种都可通过。</translation>
    </message>
    <message>
        <source>A flight&apos;s vanes are wound clockwise</source>
        <translation>镖翼的翼片为顺时针绕序</translation>
    </message>
    <message>
        <source>Each is one sheet, counter-clockwise in the plane of (distance from the axis, z).</source>
        <translation>每个翼片都是单层面片，在（到轴线的距离, z）平面内应为逆时针。</translation>
    </message>
    <message>
        <source>A flight is tied to no built-in shape</source>
        <translation>镖翼未关联任何内置形状</translation>
    </message>
    <message>
        <source>The game takes the print&apos;s outline and the dart&apos;s length from its six shapes, never from a model. Which six they are is not known.</source>
        <translation>游戏从六种内置形状中获取图案轮廓和飞镖长度，从不取自模型。具体是哪六种尚不清楚。</translation>
    </message>
    <message>
        <source>A material is mapped to an unknown role</source>
        <translation>材质映射到了未知的角色</translation>
    </message>
    <message>
        <source>The game refuses a part with an unknown role. Its list of roles is not known, so this is only a warning.</source>
        <translation>游戏会拒绝带有未知角色的部件。其角色列表尚不清楚，因此这只是警告。</translation>
    </message>
    <message>
        <source>A material&apos;s name is nearly a role</source>
        <translation>材质名称与某个角色相近</translation>
    </message>
    <message>
        <source>It is drawn as authored, and does not take the look&apos;s colour.</source>
        <translation>它会按原样绘制，不会采用外观的颜色。</translation>
    </message>
    <message>
        <source>A mapped material is not in the model</source>
        <translation>映射的材质不在模型中</translation>
    </message>
    <message>
        <source>The mapping does nothing.</source>
        <translation>该映射不起作用。</translation>
    </message>
    <message>
        <source>An id is not namespaced</source>
        <translation>ID 没有命名空间</translation>
    </message>
    <message>
        <source>A record replaces any other with its id, another mod&apos;s too.</source>
        <translation>记录会替换任何 ID 相同的记录，包括其他模组的。</translation>
    </message>
    <message>
        <source>A mod has two records with one id</source>
        <translation>模组中有两条 ID 相同的记录</translation>
    </message>
    <message>
        <source>The later one replaces the earlier, which is usually a slip after copying.</source>
        <translation>后一条会替换前一条，通常是复制后的疏忽。</translation>
    </message>
    <message>
        <source>A field is misspelt or has the wrong type</source>
        <translation>字段拼写或类型有误</translation>
    </message>
    <message>
        <source>Modwright reads the record without it.</source>
        <translation>Modwright 读取记录时会略过它。</translation>
    </message>
    <message>
        <source>A match has a key or a value that may not work</source>
        <translation>match 中的键或值可能无效</translation>
    </message>
    <message>
        <source>A value is a string, a boolean, [min, max) or a list of strings. The full list of keys is not known.</source>
        <translation>值可以是字符串、布尔值、[min, max) 或字符串列表。键的完整列表尚不清楚。</translation>
    </message>
    <message>
        <source>Nothing can put a part on a dart</source>
        <translation>部件无法装到任何飞镖上</translation>
    </message>
    <message>
        <source>A part arrives through an item&apos;s look.model or by its match. The designer offers none by name.</source>
        <translation>部件通过物品的 look.model 或自身的 match 被选用。设计器不会按名称提供部件。</translation>
    </message>
    <message>
        <source>An item&apos;s look.model gives no part</source>
        <translation>物品的 look.model 没有对应的部件</translation>
    </message>
    <message>
        <source>The part is missing or of the wrong kind, so the game picks another without a word.</source>
        <translation>部件不存在或类别不对，游戏会静默改选其他部件。</translation>
    </message>
    <message>
        <source>A name may be one of the game&apos;s own</source>
        <translation>名称可能是游戏自带的</translation>
    </message>
    <message>
        <source>Give the game as the base to have it checked.</source>
        <translation>将游戏指定为游戏本体即可检查。</translation>
    </message>
    <message>
        <source>A saved dart has a value that cannot be used</source>
        <translation>已保存的飞镖含有无法使用的值</translation>
    </message>
    <message>
        <source>A default or a generated part is drawn instead. The game does not read saved darts.</source>
        <translation>将改为绘制默认或自动生成的部件。游戏不读取已保存的飞镖。</translation>
    </message>
    <message>
        <source>A dart is too long or too heavy for the sport</source>
        <translation>飞镖的长度或重量超出比赛规定</translation>
    </message>
    <message>
        <source>The game does not mind.</source>
        <translation>游戏对此没有限制。</translation>
    </message>
    <message>
        <source>An override in modwright.json cannot be used</source>
        <translation>modwright.json 中的覆盖项无法使用</translation>
    </message>
    <message>
        <source>The shipped stand-in holds instead.</source>
        <translation>将改用内置的替代值。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>镖尖</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>镖身</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>镖杆</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>镖翼</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直筒形</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>鱼雷形</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Centre-weighted</source>
        <translation>重心居中</translation>
    </message>
    <message>
        <source>With a scallop</source>
        <translation>带凹槽</translation>
    </message>
    <message>
        <source>Rear-weighted</source>
        <translation>重心靠后</translation>
    </message>
    <message>
        <source>Square rings</source>
        <translation>方形环纹</translation>
    </message>
    <message>
        <source>Shark fins</source>
        <translation>鲨鱼纹</translation>
    </message>
    <message>
        <source>Micro grooves</source>
        <translation>微槽</translation>
    </message>
    <message>
        <source>Rounded rings</source>
        <translation>圆环纹</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>光滑</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>带环纹</translation>
    </message>
    <message>
        <source>Shouldered</source>
        <translation>带台肩</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小号</translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>窄形</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>风筝形</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>梨形</translation>
    </message>
    <message>
        <source>Teardrop</source>
        <translation>水滴形</translation>
    </message>
    <message>
        <source>its kind is unknown</source>
        <translation>其类别未知</translation>
    </message>
    <message>
        <source>it has no length</source>
        <translation>它没有长度</translation>
    </message>
    <message>
        <source>it names no model</source>
        <translation>它未指定模型</translation>
    </message>
    <message>
        <source>its model is outside the mod</source>
        <translation>其模型位于模组外部</translation>
    </message>
    <message>
        <source>its model is missing</source>
        <translation>其模型缺失</translation>
    </message>
    <message>
        <source>its model is not a .glb</source>
        <translation>其模型不是 .glb</translation>
    </message>
    <message>
        <source>its model is over 20 MB</source>
        <translation>其模型超过 20 MB</translation>
    </message>
    <message>
        <source>its model is compressed</source>
        <translation>其模型经过压缩</translation>
    </message>
    <message>
        <source>its model cannot be read</source>
        <translation>其模型无法读取</translation>
    </message>
    <message>
        <source>its node is missing</source>
        <translation>其节点缺失</translation>
    </message>
    <message>
        <source>its mesh is not all triangles</source>
        <translation>其网格不全是三角形</translation>
    </message>
    <message>
        <source>its mesh has sparse accessors</source>
        <translation>其网格含有稀疏访问器</translation>
    </message>
    <message>
        <source>its mesh has no normals</source>
        <translation>其网格没有法线</translation>
    </message>
    <message>
        <source>The model keeps its data in another file.</source>
        <translation>模型的数据存放在另一个文件中。</translation>
    </message>
    <message>
        <source>The mesh is skinned, instanced or has shape keys.</source>
        <translation>网格带有蒙皮、实例化或形态键。</translation>
    </message>
    <message>
        <source>The mesh has no triangles.</source>
        <translation>网格没有三角形。</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>接口</translation>
    </message>
    <message>
        <source>Flight&apos;s outline</source>
        <translation>镖翼轮廓</translation>
    </message>
    <message>
        <source>Generated parts</source>
        <translation>自动生成的部件</translation>
    </message>
    <message>
        <source>generated %1</source>
        <translation>自动生成的%1</translation>
    </message>
    <message>
        <source>Balance point</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>balance</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>to</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>seat</source>
        <translation>安装位</translation>
    </message>
    <message>
        <source>Six darts · %1 triangles</source>
        <translation>六支飞镖 · %1 个三角形</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 mm · %4 triangles</source>
        <translation>%1 × %2 × %3 mm · %4 个三角形</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>侧面轮廓</translation>
    </message>
    <message>
        <source>The game does not offer it: %1.</source>
        <translation>游戏不会提供它：%1。</translation>
    </message>
    <message>
        <source>It has no match, so it is used only when it is named.</source>
        <translation>它没有 match，因此只在被指定时使用。</translation>
    </message>
    <message>
        <source>It wants %1 to be %2, and the look has no %1.</source>
        <translation>它要求 %1 为 %2，而该外观没有 %1。</translation>
    </message>
    <message>
        <source>It wants %1 to be %2, and the look has %3.</source>
        <translation>它要求 %1 为 %2，而该外观为 %3。</translation>
    </message>
    <message>
        <source>at least %1 and under %2</source>
        <translation>不小于 %1 且小于 %2</translation>
    </message>
    <message>
        <source>All its keys hold (%1), and it is %2 mm from the length asked for.</source>
        <translation>其所有键都符合（%1），与要求的长度相差 %2 mm。</translation>
    </message>
    <message>
        <source>It suits the look, but on fewer keys: %1 against %2.</source>
        <translation>它适用于该外观，但匹配的键较少：%1 比 %2。</translation>
    </message>
    <message>
        <source>It has as many keys, but is %1 mm from the length, against %2 mm.</source>
        <translation>它匹配的键一样多，但与要求的长度相差 %1 mm，而对方为 %2 mm。</translation>
    </message>
    <message>
        <source>It ties on keys and length, and %1 was added later.</source>
        <translation>它在键数和长度上持平，而 %1 添加得更晚。</translation>
    </message>
    <message>
        <source>the base&apos;s %1, line %2</source>
        <translation>游戏本体的 %1 第 %2 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>%1 comes from the base game, and a patch cannot take a field away.</source>
        <translation>%1 来自游戏本体，而补丁不能移除字段。</translation>
    </message>
    <message>
        <source>With %1 the patch would replace the whole record, and lose its other fields. Write it out in the Source tab.</source>
        <translation>带上 %1 后，补丁会替换整条记录，丢失其他字段。请在“源码”选项卡中完整写出。</translation>
    </message>
    <message>
        <source>%1 belongs to the base game, so it keeps its id.</source>
        <translation>%1 属于游戏本体，因此 ID 不能更改。</translation>
    </message>
    <message>
        <source>%1 is no stand-in, or cannot be %2, so it is passed over.</source>
        <translation>%1 不是替代值，或不能为 %2，因此已被跳过。</translation>
    </message>
    <message>
        <source>The manual&apos;s page on darts lists the stand-ins and their types.</source>
        <translation>手册的飞镖页面列出了各替代值及其类型。</translation>
    </message>
    <message>
        <source>%1 is already a %3, at %2, so the game skips this declaration.</source>
        <translation>%1 已在 %2 声明为 %3，游戏会跳过此声明。</translation>
    </message>
    <message>
        <source>Give it another name.</source>
        <translation>请另取一个名称。</translation>
    </message>
    <message>
        <source>%1 is already declared at %2. This changes only the fields that it names; any parent and list of particles here are ignored.</source>
        <translation>%1 已在 %2 声明。此处只会更改所写的字段；这里的父级和粒子列表都会被忽略。</translation>
    </message>
    <message>
        <source>If it was meant to be a new datablock, give it another name.</source>
        <translation>如果本意是新建数据块，请另取一个名称。</translation>
    </message>
    <message>
        <source>%1 is also declared at %2, which is the one shown. The two are not known to load together.</source>
        <translation>%1 也在 %2 声明，显示的是那一处。尚不能确定两者会一起加载。</translation>
    </message>
    <message>
        <source>Delete the copy that is not used.</source>
        <translation>请删除不用的那一份。</translation>
    </message>
    <message>
        <source>This script does not compile, so the game runs the older %1 instead.</source>
        <translation>此脚本无法编译，游戏会改为运行较旧的 %1。</translation>
    </message>
    <message>
        <source>The game runs %1, since this script is no newer, but it was compiled from another version: it lacks %2.</source>
        <translation>此脚本并不比 %1 新，因此游戏会运行后者，但它编译自另一个版本：其中缺少 %2。</translation>
    </message>
    <message>
        <source>The game runs %1, since this script is no newer. They differ if the script was copied from elsewhere.</source>
        <translation>此脚本并不比 %1 新，因此游戏会运行后者。如果脚本是从别处复制来的，两者会不一致。</translation>
    </message>
    <message>
        <source>Delete the .dso file; the game makes it again.</source>
        <translation>请删除 .dso 文件，游戏会重新生成。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>The mod has no source for this compiled script. The game can still run it, and what it declares is not checked.</source>
        <translation>模组中没有这个已编译脚本的源码。游戏仍可运行它，但其声明的内容不会被检查。</translation>
    </message>
    <message>
        <source>If its script was deleted on purpose, delete this too.</source>
        <translation>如果其脚本是有意删除的，请将它也删除。</translation>
    </message>
    <message>
        <source>A script does not compile</source>
        <translation>脚本无法编译</translation>
    </message>
    <message>
        <source>One syntax error fails the whole file, and the game runs its old .dso if there is one. Tribes 2 also lacks some things that later Torque has: /* */ comments, (Name : Parent), and numbers such as .5 and 1.0f.</source>
        <translation>一处语法错误就会使整个文件失败，若有旧的 .dso，游戏会运行它。Tribes 2 还不支持后来 Torque 的一些写法：/* */ 注释、(Name : Parent)，以及 .5 和 1.0f 这样的数字。</translation>
    </message>
    <message>
        <source>A script starts with a byte order mark</source>
        <translation>脚本以字节顺序标记开头</translation>
    </message>
    <message>
        <source>Some editors put one before the first line. The engine&apos;s scanner knows only plain bytes, and takes the mark for a syntax error.</source>
        <translation>有些编辑器会在第一行之前加上它。引擎的扫描器只认普通字节，会将该标记视为语法错误。</translation>
    </message>
    <message>
        <source>A field is not one of its class&apos;s</source>
        <translation>字段不属于其类</translation>
    </message>
    <message>
        <source>The game stores it silently and does nothing with it. Misspellings that the stock scripts have by the dozen are notes. Respelling a field changes the effect, so that fix is never applied in bulk.</source>
        <translation>游戏会静默保存它，但不作任何处理。原版脚本中大量存在的拼写错误只给出提示。更正字段拼写会改变特效，因此该修复从不批量应用。</translation>
    </message>
    <message>
        <source>A value is not read as it is written</source>
        <translation>值的读取结果与所写不符</translation>
    </message>
    <message>
        <source>Every value becomes text, of which the game takes the leading number: 0.5 is 0 in a whole-number field, and a colour ends at its first comma.</source>
        <translation>所有值都会转为文本，游戏只取开头的数字：0.5 在整数字段中是 0，颜色在第一个逗号处结束。</translation>
    </message>
    <message>
        <source>An index lies outside its array</source>
        <translation>索引超出数组范围</translation>
    </message>
    <message>
        <source>The game drops the assignment silently.</source>
        <translation>游戏会静默丢弃该赋值。</translation>
    </message>
    <message>
        <source>A block gives one field two values</source>
        <translation>数据块为同一字段赋了两个值</translation>
    </message>
    <message>
        <source>The last one wins. It is often a copied line whose index was not changed.</source>
        <translation>以最后一个为准。通常是复制一行后没改索引。</translation>
    </message>
    <message>
        <source>The game changes a value on loading</source>
        <translation>游戏加载时会更改某个值</translation>
    </message>
    <message>
        <source>It logs a warning and uses the nearest value that it allows.</source>
        <translation>它会记录警告，并使用所允许的最接近的值。</translation>
    </message>
    <message>
        <source>A value does not survive the network</source>
        <translation>值经网络传输后会变样</translation>
    </message>
    <message>
        <source>Players, even the one who hosts, see only what fits into a few bits. A value outside that range wraps round without any warning: a period of 1500 ms arrives as 476.</source>
        <translation>玩家（包括主机玩家）只能看到几个比特容得下的值。超出范围的值会回绕，且没有任何警告：1500 ms 的周期传过去会变成 476。</translation>
    </message>
    <message>
        <source>The game refuses a datablock</source>
        <translation>游戏拒绝某个数据块</translation>
    </message>
    <message>
        <source>It is not created, and every field that names it stays empty.</source>
        <translation>它不会被创建，所有引用它的字段都将为空。</translation>
    </message>
    <message>
        <source>A name is used before it is declared</source>
        <translation>名称在声明之前被使用</translation>
    </message>
    <message>
        <source>A name is looked up when its line runs, and the field then stays empty for good. It is reported only where the order is known, and as a warning without the base game, which may declare the name earlier.</source>
        <translation>名称在所在行运行时查找，找不到则字段永远为空。仅在顺序已知时报告；没有游戏本体时为警告，因为本体可能更早声明了该名称。</translation>
    </message>
    <message>
        <source>A name is declared nowhere</source>
        <translation>名称未在任何地方声明</translation>
    </message>
    <message>
        <source>The field stays empty. It is reported only with the base game, and as a warning for a sound, a decal or a parent, or where a script on the way cannot be read.</source>
        <translation>字段将为空。仅在有游戏本体时报告；若是声音、贴花或父级，或途经的脚本无法读取，则为警告。</translation>
    </message>
    <message>
        <source>A name is that of a datablock of another class</source>
        <translation>名称属于另一个类的数据块</translation>
    </message>
    <message>
        <source>The field stays empty. A parent of another class passes on none of the engine&apos;s fields.</source>
        <translation>字段将为空。其他类的父级不会传递任何引擎字段。</translation>
    </message>
    <message>
        <source>An explosion sets itself off</source>
        <translation>爆炸会触发自身</translation>
    </message>
    <message>
        <source>Explosions, and debris that explodes, cannot lead back to where they started.</source>
        <translation>爆炸以及会爆炸的碎片不能绕回起点。</translation>
    </message>
    <message>
        <source>A name is declared more than once</source>
        <translation>名称被多次声明</translation>
    </message>
    <message>
        <source>With the same class, the second declaration patches the first. With another, it is skipped. Where the two are not known to load together, it is a note.</source>
        <translation>类相同时，第二次声明会修补第一次；类不同则被跳过。不能确定两者会一起加载时，只给出提示。</translation>
    </message>
    <message>
        <source>Key times are out of order</source>
        <translation>关键帧时间顺序有误</translation>
    </message>
    <message>
        <source>A particle&apos;s time is raised to the one before it. In other classes the key is passed over.</source>
        <translation>粒子的时间会被提高到前一个的值。其他类则会跳过该关键帧。</translation>
    </message>
    <message>
        <source>The last key time is below 1</source>
        <translation>最后一个关键帧时间小于 1</translation>
    </message>
    <message>
        <source>The effect goes on to the next key, which is opaque white and of size 1 unless it is set.</source>
        <translation>特效会继续过渡到下一个关键帧；若未设置，该帧为不透明白色，大小为 1。</translation>
    </message>
    <message>
        <source>A texture does not exist</source>
        <translation>纹理不存在</translation>
    </message>
    <message>
        <source>The block loads, but is drawn without it. It is reported only where the base game has textures.</source>
        <translation>数据块能加载，但绘制时没有该纹理。仅在游戏本体含有纹理时报告。</translation>
    </message>
    <message>
        <source>A shape does not exist</source>
        <translation>形状不存在</translation>
    </message>
    <message>
        <source>The game refuses the block, or for debris fails on the players&apos; side. It is reported only where the base game has shapes.</source>
        <translation>游戏会拒绝该数据块；若是碎片，则会在玩家端失败。仅在游戏本体含有形状时报告。</translation>
    </message>
    <message>
        <source>An exec line names no script</source>
        <translation>exec 行指向的脚本不存在</translation>
    </message>
    <message>
        <source>Nothing that it was to declare exists. It is reported only with the base game.</source>
        <translation>它本应声明的内容都不存在。仅在有游戏本体时报告。</translation>
    </message>
    <message>
        <source>No exec line runs a script that has effects</source>
        <translation>含特效的脚本没有被任何 exec 行运行</translation>
    </message>
    <message>
        <source>The game runs a script only when another names it. It is reported only with the base game, and where every exec on the game&apos;s way can be followed.</source>
        <translation>只有被其他脚本引用，游戏才会运行某个脚本。仅在有游戏本体、且游戏途经的每个 exec 都能追踪时报告。</translation>
    </message>
    <message>
        <source>A compiled script is run instead of its source</source>
        <translation>运行的是已编译脚本而非其源码</translation>
    </message>
    <message>
        <source>The game runs a .cs.dso when its .cs is absent, is no newer, or has a syntax error. It is a warning where the two are known to differ.</source>
        <translation>当 .cs 不存在、并不更新或有语法错误时，游戏会运行 .cs.dso。已知两者不一致时为警告。</translation>
    </message>
    <message>
        <source>There are more datablocks than the game can send</source>
        <translation>数据块数量超过游戏可发送的上限</translation>
    </message>
    <message>
        <source>The limit is 2048 for all classes together. Without the base game the count is a lower bound.</source>
        <translation>所有类合计上限为 2048。没有游戏本体时，统计结果只是下限。</translation>
    </message>
    <message>
        <source>An effect can never be seen</source>
        <translation>特效永远不可见</translation>
    </message>
    <message>
        <source>For example, all its keys are transparent, or its life ends before its delay does.</source>
        <translation>例如所有关键帧都透明，或其寿命在延迟结束前就已结束。</translation>
    </message>
    <message>
        <source>An effect keeps very many particles alive</source>
        <translation>特效同时存活的粒子过多</translation>
    </message>
    <message>
        <source>The game moves and draws each one on the processor, for every copy of the effect. Modwright warns above 4000 for an emitter and 10000 for an explosion.</source>
        <translation>对特效的每个副本，游戏都要用 CPU 移动和绘制每个粒子。发射器超过 4000 个、爆炸超过 10000 个时，Modwright 会警告。</translation>
    </message>
    <message>
        <source>The number of debris pieces can fall below 0</source>
        <translation>碎片数量可能小于 0</translation>
    </message>
    <message>
        <source>The engine takes a negative count for about four billion. The preview uses 0.</source>
        <translation>引擎会把负数当成约四十亿。预览使用 0。</translation>
    </message>
    <message>
        <source>Some names and files could not be checked</source>
        <translation>部分名称和文件无法检查</translation>
    </message>
    <message>
        <source>A mod lies over the base game, so what it lacks may well be there. Give the game&apos;s base folder with --base.</source>
        <translation>模组叠加在游戏本体之上，它缺少的内容很可能在本体中。请用 --base 指定游戏的 base 文件夹。</translation>
    </message>
    <message>
        <source>%1 is no field of %2, so it does nothing.</source>
        <translation>%1 不是 %2 的字段，因此不起作用。</translation>
    </message>
    <message>
        <source>Only later Torque engines give explosions a light.</source>
        <translation>只有后来的 Torque 引擎才支持爆炸光源。</translation>
    </message>
    <message>
        <source>Remove it, unless a script reads it.</source>
        <translation>除非有脚本读取它，否则请移除。</translation>
    </message>
    <message>
        <source>%1 is no field of %2, so it does nothing. Did you mean %3?</source>
        <translation>%1 不是 %2 的字段，因此不起作用。是否应为 %3？</translation>
    </message>
    <message>
        <source>Respelling it changes the effect, so look at the result.</source>
        <translation>更正拼写会改变特效，请查看结果。</translation>
    </message>
    <message>
        <source>Respell it as %1</source>
        <translation>改写为 %1</translation>
    </message>
    <message>
        <source>The block sets %1 too, so this line can go.</source>
        <translation>该数据块也设置了 %1，因此这一行可以删除。</translation>
    </message>
    <message>
        <source>%1 is no array, so the game drops %1[%2].</source>
        <translation>%1 不是数组，游戏会丢弃 %1[%2]。</translation>
    </message>
    <message>
        <source>%1 has the elements 0 to %3, so the game drops %1[%2].</source>
        <translation>%1 的元素为 0 到 %3，游戏会丢弃 %1[%2]。</translation>
    </message>
    <message>
        <source>Remove it, or give it an element that is free.</source>
        <translation>请移除它，或改用未占用的元素。</translation>
    </message>
    <message>
        <source>%1 is %2, which the game reads as %3.</source>
        <translation>%1 为 %2，游戏会将其读为 %3。</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>请写 true 或 false。</translation>
    </message>
    <message>
        <source>Write a whole number.</source>
        <translation>请写整数。</translation>
    </message>
    <message>
        <source>Write one number, with a point for decimals.</source>
        <translation>请只写一个数字，小数用小数点。</translation>
    </message>
    <message>
        <source>Write its numbers with only spaces between them.</source>
        <translation>各数字之间请只用空格分隔。</translation>
    </message>
    <message>
        <source>Write red, green, blue and alpha, in quotes.</source>
        <translation>请在引号内写出红、绿、蓝和 Alpha。</translation>
    </message>
    <message>
        <source>Write three numbers, in quotes.</source>
        <translation>请在引号内写三个数字。</translation>
    </message>
    <message>
        <source>%1 is %2, which the game reads as %3 and then changes to %4.</source>
        <translation>%1 为 %2，游戏会将其读为 %3，再改为 %4。</translation>
    </message>
    <message>
        <source>%1 has a backslash, which starts an escape, so the game looks for %2.</source>
        <translation>%1 含有表示转义的反斜杠，因此游戏查找的是 %2。</translation>
    </message>
    <message>
        <source>Paths take forward slashes.</source>
        <translation>路径应使用正斜杠。</translation>
    </message>
    <message>
        <source>%1 is set again on line %2, so this value is never used.</source>
        <translation>%1 在第 %2 行被再次设置，因此这个值永远用不到。</translation>
    </message>
    <message>
        <source>Give one of them another index, or remove it.</source>
        <translation>请为其中一个改用其他索引，或将其移除。</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>请移除其中一个。</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1，因此 %2。</translation>
    </message>
    <message>
        <source>%1 inherits nothing</source>
        <translation>%1 不会继承任何内容</translation>
    </message>
    <message>
        <source>%1 stays empty</source>
        <translation>%1 将为空</translation>
    </message>
    <message>
        <source>it is never emitted</source>
        <translation>它永远不会被发射</translation>
    </message>
    <message>
        <source>%1 has no particles and the game refuses it</source>
        <translation>%1 没有粒子，会被游戏拒绝</translation>
    </message>
    <message>
        <source>%1 is declared only in the base game&apos;s %2, which the mod never runs</source>
        <translation>%1 只在游戏本体的 %2 中声明，而模组从不运行该脚本</translation>
    </message>
    <message>
        <source>Add an exec line for that script, or copy the datablock into the mod.</source>
        <translation>请为该脚本添加 exec 行，或将数据块复制到模组中。</translation>
    </message>
    <message>
        <source>No script that the game runs declares %1</source>
        <translation>游戏运行的脚本都没有声明 %1</translation>
    </message>
    <message>
        <source>Declare it before this line. A mod&apos;s script replaces all of the base game&apos;s script of the same name.</source>
        <translation>请在此行之前声明它。模组的脚本会整个替换游戏本体中的同名脚本。</translation>
    </message>
    <message>
        <source>%1 sets itself off: %1 → %2. The game either leaves one of these fields empty or never stops exploding.</source>
        <translation>%1 会触发自身：%1 → %2。游戏要么将其中某个字段留空，要么爆炸不止。</translation>
    </message>
    <message>
        <source>Use a copy that does not lead back.</source>
        <translation>请使用不会绕回的副本。</translation>
    </message>
    <message>
        <source>%1 is a %2 and not a %3</source>
        <translation>%1 是 %2 而不是 %3</translation>
    </message>
    <message>
        <source>Name a %1 here.</source>
        <translation>请在此指定一个 %1。</translation>
    </message>
    <message>
        <source>%1 is declared only later, at %2</source>
        <translation>%1 直到后面的 %2 才声明</translation>
    </message>
    <message>
        <source>Scripts in autoexec run before the server&apos;s. Run this one from scripts/server.cs instead.</source>
        <translation>autoexec 中的脚本先于服务器脚本运行。请改为从 scripts/server.cs 运行此脚本。</translation>
    </message>
    <message>
        <source>Declare it before the datablocks that use it.</source>
        <translation>请在使用它的数据块之前声明它。</translation>
    </message>
    <message>
        <source>%1 is a path on its author&apos;s disk, where the game does not look.</source>
        <translation>%1 是作者磁盘上的路径，游戏不会去那里查找。</translation>
    </message>
    <message>
        <source>Give it from the mod&apos;s %1 folder.</source>
        <translation>请给出相对于模组 %1 文件夹的路径。</translation>
    </message>
    <message>
        <source>There is no %1, so players cannot load %2.</source>
        <translation>没有 %1，玩家无法加载 %2。</translation>
    </message>
    <message>
        <source>There is no %1, so the game refuses %2.</source>
        <translation>没有 %1，游戏会拒绝 %2。</translation>
    </message>
    <message>
        <source>Name the file with its suffix, from the shapes folder.</source>
        <translation>请给出带后缀的文件名，路径相对于 shapes 文件夹。</translation>
    </message>
    <message>
        <source>There is no image %1, so players see %2 without it.</source>
        <translation>没有图像 %1，玩家看到的 %2 将缺少该图像。</translation>
    </message>
    <message>
        <source>Put a PNG of that name into the textures folder.</source>
        <translation>请将同名的 PNG 放入 textures 文件夹。</translation>
    </message>
    <message>
        <source>The script starts with a byte order mark, which the engine takes for a syntax error.</source>
        <translation>脚本以字节顺序标记（BOM）开头，引擎会将其视为语法错误。</translation>
    </message>
    <message>
        <source>Save it as ANSI, or as UTF-8 without a mark.</source>
        <translation>请保存为 ANSI 或不带 BOM 的 UTF-8。</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>The scripts declare %1 datablocks, but the game can send only %2.</source>
        <translation>脚本声明了 %1 个数据块，但游戏只能发送 %2 个。</translation>
    </message>
    <message>
        <source>Share particles and sounds between effects, and remove those that nothing uses.</source>
        <translation>请在特效之间共用粒子和声音，并移除未使用的。</translation>
    </message>
    <message>
        <source>No exec line names this script, so the game may never load its effects.</source>
        <translation>没有 exec 行引用此脚本，游戏可能永远不会加载其特效。</translation>
    </message>
    <message>
        <source>Use one on a projectile, or put exec(%1); above what needs them.</source>
        <translation>请将其中一个用于投射物，或在需要它们的位置之前加上 exec(%1);。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Not checked, since the base game has no textures or no shapes that can be read: %1.</source>
        <translation>游戏本体没有可读取的纹理或形状，因此未检查：%1。</translation>
    </message>
    <message>
        <source>Not checked, since they are not in the mod and may be in the base game: %1.</source>
        <translation>以下内容不在模组中，可能位于游戏本体，因此未检查：%1。</translation>
    </message>
    <message>
        <source>Give the game&apos;s whole base folder, with its .vl2 archives, as the base.</source>
        <translation>请将游戏的整个 base 文件夹（含 .vl2 压缩包）指定为游戏本体。</translation>
    </message>
    <message>
        <source>Neither the mod nor the base game has %1, so nothing is run here.</source>
        <translation>模组和游戏本体中都没有 %1，因此这里不会运行任何内容。</translation>
    </message>
    <message>
        <source>Give the path from the mod&apos;s folder.</source>
        <translation>请给出相对于模组文件夹的路径。</translation>
    </message>
    <message>
        <source>The game runs nothing in this file until that is mended.</source>
        <translation>修复之前，游戏不会运行此文件中的任何内容。</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>every key&apos;s alpha is 0</source>
        <translation>所有关键帧的 Alpha 都是 0</translation>
    </message>
    <message>
        <source>it is black, and adds light instead of covering what is behind</source>
        <translation>它是黑色的，且采用叠加光而非遮盖背景</translation>
    </message>
    <message>
        <source>every key&apos;s size is 0</source>
        <translation>所有关键帧的大小都是 0</translation>
    </message>
    <message>
        <source>it has no life</source>
        <translation>它没有寿命</translation>
    </message>
    <message>
        <source>its life of %1 ms ends before its delay of %2 ms does</source>
        <translation>其 %1 ms 的寿命在 %2 ms 的延迟结束前就已结束</translation>
    </message>
    <message>
        <source>it makes only one ring, it takes two to draw a strip, and it has no other parts</source>
        <translation>它只生成一个环，而绘制条带需要两个，且它没有其他组成部分</translation>
    </message>
    <message>
        <source>%1 can keep about %2 particles alive at once. More than %3 slow the game for everyone near it.</source>
        <translation>%1 可能同时存活约 %2 个粒子。超过 %3 个会使附近所有玩家的游戏变慢。</translation>
    </message>
    <message>
        <source>Emit fewer and larger particles, or shorten their lives.</source>
        <translation>请发射更少、更大的粒子，或缩短其寿命。</translation>
    </message>
    <message>
        <source>Players never see %1: %2.</source>
        <translation>玩家永远看不到 %1：%2。</translation>
    </message>
    <message>
        <source>Change that, or remove the datablock.</source>
        <translation>请更改此设置，或移除该数据块。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 is %2, which is below %3</source>
        <translation>%1 为 %2，小于 %3</translation>
    </message>
    <message>
        <source>%1 is %2, which is above %3</source>
        <translation>%1 为 %2，大于 %3</translation>
    </message>
    <message>
        <source>%1 is %2, which is not below %3</source>
        <translation>%1 为 %2，不小于 %3</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>%1, so the game refuses %2.</source>
        <translation>%1，因此游戏会拒绝 %2。</translation>
    </message>
    <message>
        <source>Bring it within that limit.</source>
        <translation>请将其调整到限制之内。</translation>
    </message>
    <message>
        <source>%1, so the game uses %2.</source>
        <translation>%1，因此游戏会使用 %2。</translation>
    </message>
    <message>
        <source>Write the value that is used, or one within the limit.</source>
        <translation>请写入实际使用的值，或限制之内的值。</translation>
    </message>
    <message>
        <source>times[0] is %1, but the game always uses 0.</source>
        <translation>times[0] 为 %1，但游戏始终使用 0。</translation>
    </message>
    <message>
        <source>To hold a look at first, repeat it in the next key.</source>
        <translation>若要在开始时保持某种外观，请在下一个关键帧中重复它。</translation>
    </message>
    <message>
        <source>times[%1] is %2, which is before times[%3] at %4, so players never see the effect blend to this key.</source>
        <translation>times[%1] 为 %2，早于 times[%3] 的 %4，因此玩家永远看不到特效过渡到此关键帧。</translation>
    </message>
    <message>
        <source>Make each time later than the one before it.</source>
        <translation>请让每个时间都晚于前一个。</translation>
    </message>
    <message>
        <source>The times end at %1, so players see key %2 at 0.996, which no line says.</source>
        <translation>时间止于 %1，因此玩家会在 0.996 处看到关键帧 %2，而没有任何一行这样写。</translation>
    </message>
    <message>
        <source>The times end at %1, so the shape goes on to the default key %2, of scale 1.</source>
        <translation>时间止于 %1，因此形状会继续过渡到缩放为 1 的默认关键帧 %2。</translation>
    </message>
    <message>
        <source>The times end at %1, so it goes on to the default key %2 and ends opaque white.</source>
        <translation>时间止于 %1，因此它会继续过渡到默认关键帧 %2，最终变为不透明白色。</translation>
    </message>
    <message>
        <source>End the times at 1.</source>
        <translation>请让时间止于 1。</translation>
    </message>
    <message>
        <source>%1 is %2, but players get %3, which means that it never stops.</source>
        <translation>%1 为 %2，但玩家收到的是 %3，这表示永不停止。</translation>
    </message>
    <message>
        <source>%1 is %2, but players get %3.</source>
        <translation>%1 为 %2，但玩家收到的是 %3。</translation>
    </message>
    <message>
        <source>Colours run from 0 to 1, not to 255.</source>
        <translation>颜色范围是 0 到 1，而不是到 255。</translation>
    </message>
    <message>
        <source>Only values from %1 to %2 survive the network.</source>
        <translation>只有 %1 到 %2 的值能经网络正确传输。</translation>
    </message>
    <message>
        <source>animateTexture is not sent, so only the host sees the frames change.</source>
        <translation>animateTexture 不会被发送，因此只有主机能看到帧的变化。</translation>
    </message>
    <message>
        <source>Make the first frame one that works alone.</source>
        <translation>请让第一帧单独显示时也合适。</translation>
    </message>
    <message>
        <source>The game has no class %1, so it does not create %2.</source>
        <translation>游戏没有类 %1，因此不会创建 %2。</translation>
    </message>
    <message>
        <source>%1 is longer than 255 characters, so the game refuses %2.</source>
        <translation>%1 超过 255 个字符，游戏会拒绝 %2。</translation>
    </message>
    <message>
        <source>%1 is not set, so the game refuses %2.</source>
        <translation>未设置 %1，游戏会拒绝 %2。</translation>
    </message>
    <message>
        <source>Use fewer or shorter names.</source>
        <translation>请减少名称数量或缩短名称。</translation>
    </message>
    <message>
        <source>Set it.</source>
        <translation>请设置它。</translation>
    </message>
    <message>
        <source>debrisNumVariance (%1) is above debrisNum (%2), so the count can fall below 0, which the engine takes for about four billion pieces.</source>
        <translation>debrisNumVariance（%1）大于 debrisNum（%2），数量可能小于 0，引擎会将其当成约四十亿块碎片。</translation>
    </message>
    <message>
        <source>Keep the variance at or below the count.</source>
        <translation>请让偏差不大于数量。</translation>
    </message>
    <message>
        <source>An image under textures/, without its suffix. Later ones are frames.</source>
        <translation>textures/ 下的图像，不带后缀。后续各项是动画帧。</translation>
    </message>
    <message>
        <source>Covers what is behind, as smoke does. Off, it adds light, as fire does.</source>
        <translation>像烟一样遮盖背景。关闭时则像火一样叠加光亮。</translation>
    </message>
    <message>
        <source>Cycles through the frames. It is not sent, so other players see the first.</source>
        <translation>循环播放各帧。此项不会被发送，因此其他玩家只能看到第一帧。</translation>
    </message>
    <message>
        <source>How fast the frames change.</source>
        <translation>帧切换的速度。</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>How long a particle lives.</source>
        <translation>粒子存活的时长。</translation>
    </message>
    <message>
        <source>Added to or taken from each life at random.</source>
        <translation>每个粒子寿命的随机增减量。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>The share of its velocity that it loses each second.</source>
        <translation>每秒损失的速度比例。</translation>
    </message>
    <message>
        <source>Multiplies gravity. Below 0 it rises.</source>
        <translation>重力的倍数。小于 0 时会上升。</translation>
    </message>
    <message>
        <source>Multiplies the mission&apos;s wind, which pushes against its own direction.</source>
        <translation>任务风力的倍数；风的推力与其自身方向相反。</translation>
    </message>
    <message>
        <source>The share of its owner&apos;s velocity that it starts with.</source>
        <translation>初始时继承所有者速度的比例。</translation>
    </message>
    <message>
        <source>Its first velocity times this is added each second.</source>
        <translation>每秒增加的速度为初速度乘以此值。</translation>
    </message>
    <message>
        <source>How fast it turns.</source>
        <translation>旋转的速度。</translation>
    </message>
    <message>
        <source>The least spin that is added at random.</source>
        <translation>随机附加的最小自旋。</translation>
    </message>
    <message>
        <source>The most spin that is added at random.</source>
        <translation>随机附加的最大自旋。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>When each key is reached, as a share of the life. The first is always 0.</source>
        <translation>到达各关键帧的时间，以占寿命的比例表示。第一个始终为 0。</translation>
    </message>
    <message>
        <source>Red, green, blue and alpha at each key.</source>
        <translation>各关键帧的红、绿、蓝和 Alpha。</translation>
    </message>
    <message>
        <source>The side of the square at each key.</source>
        <translation>各关键帧处方形面片的边长。</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>The particles to choose from, with spaces between them.</source>
        <translation>可供选用的粒子，以空格分隔。</translation>
    </message>
    <message>
        <source>The time between two particles.</source>
        <translation>两个粒子之间的时间间隔。</translation>
    </message>
    <message>
        <source>Added to or taken from each gap at random.</source>
        <translation>每次间隔的随机增减量。</translation>
    </message>
    <message>
        <source>How long it emits. With 0 it lasts as long as its owner.</source>
        <translation>发射的时长。为 0 时与其所有者持续同样长的时间。</translation>
    </message>
    <message>
        <source>Added to or taken from that time at random.</source>
        <translation>该时长的随机增减量。</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>锥体</translation>
    </message>
    <message>
        <source>How fast particles leave.</source>
        <translation>粒子射出的速度。</translation>
    </message>
    <message>
        <source>Added to or taken from that speed at random.</source>
        <translation>该速度的随机增减量。</translation>
    </message>
    <message>
        <source>How far out they start.</source>
        <translation>粒子起点离中心的距离。</translation>
    </message>
    <message>
        <source>The least angle from the axis.</source>
        <translation>与轴的最小夹角。</translation>
    </message>
    <message>
        <source>The greatest angle from the axis.</source>
        <translation>与轴的最大夹角。</translation>
    </message>
    <message>
        <source>How fast the direction turns about the axis.</source>
        <translation>发射方向绕轴旋转的速度。</translation>
    </message>
    <message>
        <source>How much further round the axis a particle may go.</source>
        <translation>粒子可绕轴额外偏转的角度。</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Lays each square along its direction, as sparks need.</source>
        <translation>使每个面片沿其方向排布，适用于火花。</translation>
    </message>
    <message>
        <source>That direction is its velocity. Off, it is the one that it was born with.</source>
        <translation>该方向取其速度方向。关闭时取其生成时的方向。</translation>
    </message>
    <message>
        <source>New particles are not moved on to the end of their frame.</source>
        <translation>新粒子不会被推进到所在帧的末尾。</translation>
    </message>
    <message>
        <source>Takes sizes from the owner. Only debris has any.</source>
        <translation>从所有者获取大小。只有碎片才有。</translation>
    </message>
    <message>
        <source>Takes colours from the owner. No effect has any.</source>
        <translation>从所有者获取颜色。没有任何特效提供颜色。</translation>
    </message>
    <message>
        <source>Speeds up a placed emitter&apos;s emission, but not its particles.</source>
        <translation>加快已放置发射器的发射，但不加快其粒子。</translation>
    </message>
    <message>
        <source>A .dts file under shapes/.</source>
        <translation>shapes/ 下的 .dts 文件。</translation>
    </message>
    <message>
        <source>The image for render2D.</source>
        <translation>供 render2D 使用的图像。</translation>
    </message>
    <message>
        <source>Draws the texture as a square.</source>
        <translation>将纹理绘制为方形面片。</translation>
    </message>
    <message>
        <source>Fades out in its last second.</source>
        <translation>在最后一秒淡出。</translation>
    </message>
    <message>
        <source>A trail behind each piece.</source>
        <translation>每块碎片后的拖尾。</translation>
    </message>
    <message>
        <source>How long a piece lasts.</source>
        <translation>每块碎片持续的时长。</translation>
    </message>
    <message>
        <source>From -3 to 1 times this is added at random.</source>
        <translation>随机加上此值的 -3 到 1 倍。</translation>
    </message>
    <message>
        <source>Unless it is 0, this replaces the explosion&apos;s launch speed.</source>
        <translation>不为 0 时，取代爆炸的抛射速度。</translation>
    </message>
    <message>
        <source>Multiplies gravity.</source>
        <translation>重力的倍数。</translation>
    </message>
    <message>
        <source>Unless it is 0, the greatest speed.</source>
        <translation>不为 0 时，即最大速度。</translation>
    </message>
    <message>
        <source>The least spin.</source>
        <translation>最小自旋。</translation>
    </message>
    <message>
        <source>The greatest spin.</source>
        <translation>最大自旋。</translation>
    </message>
    <message>
        <source>Pieces larger than baseRadius bounce, slide and spin less.</source>
        <translation>大于 baseRadius 的碎片反弹、滑动和自旋都会减弱。</translation>
    </message>
    <message>
        <source>The size up to which a piece counts as light.</source>
        <translation>不超过此尺寸的碎片算作轻碎片。</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>The share of its speed that a bounce leaves.</source>
        <translation>反弹后保留的速度比例。</translation>
    </message>
    <message>
        <source>The share of its speed along the ground that a bounce takes.</source>
        <translation>反弹时损失的沿地面速度的比例。</translation>
    </message>
    <message>
        <source>Which bounce is the last. 0 and 1 both mean the first.</source>
        <translation>第几次反弹是最后一次。0 和 1 都表示第一次。</translation>
    </message>
    <message>
        <source>Added to or taken from that count at random.</source>
        <translation>该次数的随机增减量。</translation>
    </message>
    <message>
        <source>Explodes on the last bounce.</source>
        <translation>在最后一次反弹时爆炸。</translation>
    </message>
    <message>
        <source>What it explodes with.</source>
        <translation>爆炸时使用的特效。</translation>
    </message>
    <message>
        <source>Stops on the last bounce.</source>
        <translation>在最后一次反弹时停止。</translation>
    </message>
    <message>
        <source>Lies flat on the last bounce.</source>
        <translation>在最后一次反弹时平躺。</translation>
    </message>
    <message>
        <source>Falls through water. Off, it bounces on it.</source>
        <translation>穿过水面下落。关闭时会在水面反弹。</translation>
    </message>
    <message>
        <source>Images under textures/: the ring&apos;s, and then a shockwave&apos;s outer wall&apos;s.</source>
        <translation>textures/ 下的图像：先是环的，再是冲击波外壁的。</translation>
    </message>
    <message>
        <source>How often the image repeats round the ring.</source>
        <translation>图像绕环重复的次数。</translation>
    </message>
    <message>
        <source>How many sides the ring has.</source>
        <translation>环的边数。</translation>
    </message>
    <message>
        <source>How long it goes on.</source>
        <translation>持续的时长。</translation>
    </message>
    <message>
        <source>When each key is reached, as a share of a ring&apos;s life.</source>
        <translation>到达各关键帧的时间，以占环寿命的比例表示。</translation>
    </message>
    <message>
        <source>Red, green, blue and alpha at each key. A splash ignores alpha.</source>
        <translation>各关键帧的红、绿、蓝和 Alpha。水花会忽略 Alpha。</translation>
    </message>
    <message>
        <source>Without effect</source>
        <translation>无效字段</translation>
    </message>
    <message>
        <source>Not used.</source>
        <translation>未使用。</translation>
    </message>
    <message>
        <source>Never played.</source>
        <translation>从不播放。</translation>
    </message>
    <message>
        <source>How fast the radius grows at first.</source>
        <translation>半径最初增长的速度。</translation>
    </message>
    <message>
        <source>How that speed changes.</source>
        <translation>该速度的变化。</translation>
    </message>
    <message>
        <source>From the inner edge to the outer one.</source>
        <translation>从内缘到外缘的距离。</translation>
    </message>
    <message>
        <source>Of the outer edge.</source>
        <translation>指外缘。</translation>
    </message>
    <message>
        <source>How far the outer wall bulges.</source>
        <translation>外壁凸出的程度。</translation>
    </message>
    <message>
        <source>How many bands the outer wall has.</source>
        <translation>外壁的分段数。</translation>
    </message>
    <message>
        <source>Follows the ground. Off, it stays at the explosion&apos;s height.</source>
        <translation>贴合地面。关闭时保持在爆炸的高度。</translation>
    </message>
    <message>
        <source>Tilts onto the surface that was hit.</source>
        <translation>倾斜以贴合被击中的表面。</translation>
    </message>
    <message>
        <source>Adds a flat underside.</source>
        <translation>添加平坦的底面。</translation>
    </message>
    <message>
        <source>Draws one flat square instead of a ring.</source>
        <translation>绘制一个平面方形而不是环。</translation>
    </message>
    <message>
        <source>Draws a flat ring that faces the camera.</source>
        <translation>绘制朝向相机的平面环。</translation>
    </message>
    <message>
        <source>Never started.</source>
        <translation>从不启动。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>组成部分</translation>
    </message>
    <message>
        <source>Runs from the moment of firing until the explosion ends.</source>
        <translation>从触发时起运行，直到爆炸结束。</translation>
    </message>
    <message>
        <source>Is created on firing, with its own delay and offset.</source>
        <translation>在触发时创建，带有自己的延迟和偏移。</translation>
    </message>
    <message>
        <source>Starts at once, whatever the delay.</source>
        <translation>立即开始，不受延迟影响。</translation>
    </message>
    <message>
        <source>Shows the shockwave only where a grenade hits terrain.</source>
        <translation>仅在榴弹击中地形时显示冲击波。</translation>
    </message>
    <message>
        <source>Is played on firing.</source>
        <translation>在触发时播放。</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>爆发</translation>
    </message>
    <message>
        <source>Gives one burst of particles on firing.</source>
        <translation>在触发时爆发一次粒子。</translation>
    </message>
    <message>
        <source>How many particles the burst has.</source>
        <translation>爆发的粒子数量。</translation>
    </message>
    <message>
        <source>How far from the centre they start.</source>
        <translation>粒子起点离中心的距离。</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>The pieces that it throws.</source>
        <translation>抛出的碎片。</translation>
    </message>
    <message>
        <source>How many pieces.</source>
        <translation>碎片的数量。</translation>
    </message>
    <message>
        <source>How fast they leave.</source>
        <translation>碎片飞出的速度。</translation>
    </message>
    <message>
        <source>The least angle from the surface&apos;s normal.</source>
        <translation>与表面法线的最小夹角。</translation>
    </message>
    <message>
        <source>The greatest angle from the normal.</source>
        <translation>与法线的最大夹角。</translation>
    </message>
    <message>
        <source>Where their arc round the normal starts.</source>
        <translation>绕法线的弧的起点。</translation>
    </message>
    <message>
        <source>Where that arc ends.</source>
        <translation>该弧的终点。</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>How long it lasts, unless it has an animated shape.</source>
        <translation>持续的时长，带有动画形状时除外。</translation>
    </message>
    <message>
        <source>How long it waits before it fires.</source>
        <translation>触发前等待的时长。</translation>
    </message>
    <message>
        <source>Added to or taken from the delay at random.</source>
        <translation>延迟的随机增减量。</translation>
    </message>
    <message>
        <source>How far it is moved, in a random direction off the surface.</source>
        <translation>沿离开表面的随机方向移动的距离。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A .dts file under shapes/. Its ambient sequence sets the explosion&apos;s life.</source>
        <translation>shapes/ 下的 .dts 文件。其 ambient 序列决定爆炸的寿命。</translation>
    </message>
    <message>
        <source>How fast that sequence plays.</source>
        <translation>该序列的播放速度。</translation>
    </message>
    <message>
        <source>Turns the shape to the camera.</source>
        <translation>使形状朝向相机。</translation>
    </message>
    <message>
        <source>Scales the shape, though the sizes seem to replace it.</source>
        <translation>缩放形状，但似乎会被 sizes 取代。</translation>
    </message>
    <message>
        <source>When each key is reached, as a share of the life.</source>
        <translation>到达各关键帧的时间，以占寿命的比例表示。</translation>
    </message>
    <message>
        <source>The shape&apos;s scale at each key.</source>
        <translation>各关键帧处形状的缩放。</translation>
    </message>
    <message>
        <source>Camera shake</source>
        <translation>相机抖动</translation>
    </message>
    <message>
        <source>Shakes cameras that are near.</source>
        <translation>使附近的相机抖动。</translation>
    </message>
    <message>
        <source>How fast, on each axis.</source>
        <translation>各轴上的频率。</translation>
    </message>
    <message>
        <source>How far, on each axis.</source>
        <translation>各轴上的幅度。</translation>
    </message>
    <message>
        <source>How long.</source>
        <translation>持续的时长。</translation>
    </message>
    <message>
        <source>How near a camera must be.</source>
        <translation>相机须在多近的范围内。</translation>
    </message>
    <message>
        <source>How quickly it dies down.</source>
        <translation>衰减的速度。</translation>
    </message>
    <message>
        <source>Points up, and runs while rings are made.</source>
        <translation>朝上发射，在生成环期间运行。</translation>
    </message>
    <message>
        <source>Goes off at the start.</source>
        <translation>在开始时触发。</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Rings each second. It takes two to draw anything.</source>
        <translation>每秒生成的环数。至少要两个才能绘制出内容。</translation>
    </message>
    <message>
        <source>How far from upright a ring is thrown.</source>
        <translation>环抛出时偏离竖直方向的程度。</translation>
    </message>
    <message>
        <source>How long each ring lasts.</source>
        <translation>每个环持续的时长。</translation>
    </message>
    <message>
        <source>How wide a ring starts.</source>
        <translation>环的初始大小。</translation>
    </message>
    <message>
        <source>How fast a ring is thrown.</source>
        <translation>环抛出的速度。</translation>
    </message>
    <message>
        <source>Acts along a ring&apos;s velocity once no more are made.</source>
        <translation>不再生成新环后，沿环的速度方向起作用。</translation>
    </message>
    <message>
        <source>How often the image repeats over a second&apos;s rings.</source>
        <translation>图像在一秒内生成的环上重复的次数。</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Emission dummies</source>
        <translation>发射虚拟体</translation>
    </message>
    <message>
        <source>Shockwaves</source>
        <translation>冲击波</translation>
    </message>
    <message>
        <source>Explosions</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Splashes</source>
        <translation>水花</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>The trail, from launch.</source>
        <translation>从发射时开始的拖尾。</translation>
    </message>
    <message>
        <source>A second trail, after emitterDelay.</source>
        <translation>第二条拖尾，在 emitterDelay 之后开始。</translation>
    </message>
    <message>
        <source>When the second trail starts.</source>
        <translation>第二条拖尾开始的时间。</translation>
    </message>
    <message>
        <source>A grenade&apos;s trail under water.</source>
        <translation>榴弹在水下的拖尾。</translation>
    </message>
    <message>
        <source>How long bubbles are meant to last.</source>
        <translation>气泡预期持续的时长。</translation>
    </message>
    <message>
        <source>Replaces the explosion in deep water.</source>
        <translation>在深水中取代原爆炸。</translation>
    </message>
    <message>
        <source>From what depth water counts as deep.</source>
        <translation>从多深起算作深水。</translation>
    </message>
    <message>
        <source>Plays where it meets water.</source>
        <translation>在接触水面处播放。</translation>
    </message>
    <message>
        <source>Explodes on the surface of water.</source>
        <translation>在水面爆炸。</translation>
    </message>
    <message>
        <source>Shape and light</source>
        <translation>形状和光照</translation>
    </message>
    <message>
        <source>Scales the shape.</source>
        <translation>缩放形状。</translation>
    </message>
    <message>
        <source>Lights what it passes.</source>
        <translation>照亮途经之处。</translation>
    </message>
    <message>
        <source>How far the light reaches.</source>
        <translation>光照的范围。</translation>
    </message>
    <message>
        <source>The light&apos;s colour.</source>
        <translation>光的颜色。</translation>
    </message>
    <message>
        <source>The light changes under water.</source>
        <translation>光在水下会改变。</translation>
    </message>
    <message>
        <source>Its colour there.</source>
        <translation>光在水下的颜色。</translation>
    </message>
    <message>
        <source>Marks that it may leave.</source>
        <translation>可能留下的痕迹。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Plays in flight.</source>
        <translation>飞行时播放。</translation>
    </message>
    <message>
        <source>Plays on firing.</source>
        <translation>发射时播放。</translation>
    </message>
    <message>
        <source>Plays on firing under water.</source>
        <translation>在水下发射时播放。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>To what it hits.</source>
        <translation>对击中目标的伤害。</translation>
    </message>
    <message>
        <source>Also harms what is near.</source>
        <translation>同时伤害附近的目标。</translation>
    </message>
    <message>
        <source>To what is near.</source>
        <translation>对附近目标的伤害。</translation>
    </message>
    <message>
        <source>How near.</source>
        <translation>波及的范围。</translation>
    </message>
    <message>
        <source>The kind of that damage.</source>
        <translation>该伤害的类型。</translation>
    </message>
    <message>
        <source>How hard it pushes.</source>
        <translation>推力的大小。</translation>
    </message>
    <message>
        <source>The share of the shooter&apos;s velocity that it starts with.</source>
        <translation>初始时继承射手速度的比例。</translation>
    </message>
    <message>
        <source>Its speed in air.</source>
        <translation>在空气中的速度。</translation>
    </message>
    <message>
        <source>Its speed in water, or -1.</source>
        <translation>在水中的速度，或 -1。</translation>
    </message>
    <message>
        <source>How long it flies.</source>
        <translation>飞行的时长。</translation>
    </message>
    <message>
        <source>When it starts to fade.</source>
        <translation>开始淡出的时间。</translation>
    </message>
    <message>
        <source>When it fades under water.</source>
        <translation>在水下淡出的时间。</translation>
    </message>
    <message>
        <source>Explodes at the end of its life.</source>
        <translation>寿命结束时爆炸。</translation>
    </message>
    <message>
        <source>It skips off water that it meets more flatly than this.</source>
        <translation>入水角度比此值更平时会从水面弹起。</translation>
    </message>
    <message>
        <source>How far water may turn it.</source>
        <translation>水可使其偏转的程度。</translation>
    </message>
    <message>
        <source>When its shape&apos;s activate sequence starts.</source>
        <translation>其形状的 activate 序列开始的时间。</translation>
    </message>
    <message>
        <source>Clients work out hits on moving things themselves.</source>
        <translation>由客户端自行判定是否击中移动物体。</translation>
    </message>
    <message>
        <source>The cosine of the angle within which its end is drawn.</source>
        <translation>绘制其端面的角度范围的余弦值。</translation>
    </message>
    <message>
        <source>The size of that end.</source>
        <translation>该端面的大小。</translation>
    </message>
    <message>
        <source>Tracer</source>
        <translation>曳光弹</translation>
    </message>
    <message>
        <source>The streak&apos;s image, and its end&apos;s.</source>
        <translation>光痕的图像及其端面的图像。</translation>
    </message>
    <message>
        <source>Of the streak.</source>
        <translation>指光痕。</translation>
    </message>
    <message>
        <source>Its least width on screen.</source>
        <translation>在屏幕上的最小宽度。</translation>
    </message>
    <message>
        <source>Blends the streak by its alpha.</source>
        <translation>按 Alpha 混合光痕。</translation>
    </message>
    <message>
        <source>Draws its end.</source>
        <translation>绘制其端面。</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>光焰</translation>
    </message>
    <message>
        <source>The glow&apos;s image. The game refuses the block without it.</source>
        <translation>辉光的图像。缺少它时游戏会拒绝该数据块。</translation>
    </message>
    <message>
        <source>The image that is tinted. The game refuses the block without it.</source>
        <translation>被染色的图像。缺少它时游戏会拒绝该数据块。</translation>
    </message>
    <message>
        <source>The tint.</source>
        <translation>染色的颜色。</translation>
    </message>
    <message>
        <source>How many rays it has.</source>
        <translation>光芒的数量。</translation>
    </message>
    <message>
        <source>The sizes that the rays go through.</source>
        <translation>光芒依次经历的大小。</translation>
    </message>
    <message>
        <source>Its speed at launch.</source>
        <translation>发射时的速度。</translation>
    </message>
    <message>
        <source>Until then it bounces, and after that it explodes.</source>
        <translation>在此之前会反弹，之后会爆炸。</translation>
    </message>
    <message>
        <source>When it vanishes.</source>
        <translation>消失的时间。</translation>
    </message>
    <message>
        <source>How much water slows it.</source>
        <translation>水对它的减速程度。</translation>
    </message>
    <message>
        <source>Compared with water&apos;s.</source>
        <translation>相对于水而言。</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>能量弹</translation>
    </message>
    <message>
        <source>The bolt&apos;s image, and its end&apos;s.</source>
        <translation>能量弹的图像及其端面的图像。</translation>
    </message>
    <message>
        <source>How long its wake lasts.</source>
        <translation>尾迹持续的时长。</translation>
    </message>
    <message>
        <source>Of the wake.</source>
        <translation>指尾迹。</translation>
    </message>
    <message>
        <source>Its images.</source>
        <translation>其图像。</translation>
    </message>
    <message>
        <source>The least spin on each axis.</source>
        <translation>各轴上的最小自旋。</translation>
    </message>
    <message>
        <source>The greatest spin on each axis.</source>
        <translation>各轴上的最大自旋。</translation>
    </message>
    <message>
        <source>The flare&apos;s image, and the lens flare&apos;s.</source>
        <translation>光焰的图像及镜头光晕的图像。</translation>
    </message>
    <message>
        <source>How large it is drawn.</source>
        <translation>绘制的大小。</translation>
    </message>
    <message>
        <source>Adds a lens flare.</source>
        <translation>添加镜头光晕。</translation>
    </message>
    <message>
        <source>The speed at which it stops gaining.</source>
        <translation>达到此速度后不再加速。</translation>
    </message>
    <message>
        <source>How quickly it gains speed.</source>
        <translation>加速的快慢。</translation>
    </message>
    <message>
        <source>When it explodes by itself.</source>
        <translation>自行爆炸的时间。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>It leaves in a casing, and has no trail until that falls off.</source>
        <translation>带着外壳射出，外壳脱落前没有拖尾。</translation>
    </message>
    <message>
        <source>Until then it gains no speed, and a hit is a dud.</source>
        <translation>在此之前不会加速，命中也不会爆炸。</translation>
    </message>
    <message>
        <source>The casing&apos;s .dts file under shapes/.</source>
        <translation>外壳的 .dts 文件，位于 shapes/ 下。</translation>
    </message>
    <message>
        <source>The casing&apos;s pieces.</source>
        <translation>外壳的碎片。</translation>
    </message>
    <message>
        <source>A puff as the casing falls off.</source>
        <translation>外壳脱落时的一团烟。</translation>
    </message>
    <message>
        <source>The launcher&apos;s exhaust.</source>
        <translation>发射装置的尾焰。</translation>
    </message>
    <message>
        <source>How long the exhaust lasts.</source>
        <translation>尾焰持续的时长。</translation>
    </message>
    <message>
        <source>The launcher&apos;s node that it comes from.</source>
        <translation>发射装置上喷出尾焰的节点。</translation>
    </message>
    <message>
        <source>Seeking</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>How fast it turns to its target.</source>
        <translation>转向目标的速度。</translation>
    </message>
    <message>
        <source>How fast it turns from the ground.</source>
        <translation>转离地面的速度。</translation>
    </message>
    <message>
        <source>How far ahead it looks.</source>
        <translation>向前探测的距离。</translation>
    </message>
    <message>
        <source>The height below which it climbs.</source>
        <translation>低于此高度时会爬升。</translation>
    </message>
    <message>
        <source>This near its target it ignores the ground.</source>
        <translation>距目标这么近时不再躲避地面。</translation>
    </message>
    <message>
        <source>How near a flare must be to lure it.</source>
        <translation>干扰弹须在多近的范围内才能诱骗它。</translation>
    </message>
    <message>
        <source>How far off its course that flare may be.</source>
        <translation>该干扰弹可偏离其航向的程度。</translation>
    </message>
    <message>
        <source>Projectiles</source>
        <translation>投射物</translation>
    </message>
    <message>
        <source>Mission editor</source>
        <translation>任务编辑器</translation>
    </message>
    <message>
        <source>A namespace for script callbacks.</source>
        <translation>脚本回调的命名空间。</translation>
    </message>
    <message>
        <source>Where the mission editor lists it. The misspelling is the game&apos;s.</source>
        <translation>它在任务编辑器中所属的分类。拼写错误来自游戏本身。</translation>
    </message>
    <message>
        <source>Whether it counts as a beacon.</source>
        <translation>是否算作信标。</translation>
    </message>
    <message>
        <source>The kind of beacon.</source>
        <translation>信标的类型。</translation>
    </message>
    <message>
        <source>No script declares this datablock any more.</source>
        <translation>已没有脚本声明此数据块。</translation>
    </message>
    <message>
        <source>letters, digits and underscores, with no digit first</source>
        <translation>字母、数字和下划线，且不以数字开头</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Copy this effect under a new name</source>
        <translation>以新名称复制此特效</translation>
    </message>
    <message>
        <source>The copy&apos;s. Those of its parts follow from it.</source>
        <translation>副本的名称。其组成部分的名称由此派生。</translation>
    </message>
    <message>
        <source>With its parts</source>
        <translation>包含组成部分</translation>
    </message>
    <message>
        <source>Also copy the effects that it uses, so that editing them leaves the original alone.</source>
        <translation>同时复制它使用的特效，这样编辑它们不会影响原件。</translation>
    </message>
    <message>
        <source>Rename this datablock in every script and mission of the mod</source>
        <translation>在模组的所有脚本和任务中重命名此数据块</translation>
    </message>
    <message>
        <source>The new one.</source>
        <translation>新名称。</translation>
    </message>
    <message>
        <source>From the mod&apos;s folder. Nothing in dist is checked or counts as a second declaration.</source>
        <translation>相对于模组文件夹。dist 中的内容不会被检查，也不算重复声明。</translation>
    </message>
    <message>
        <source>a path inside the mod that ends in .cs</source>
        <translation>模组内以 .cs 结尾的路径</translation>
    </message>
    <message>
        <source>Export as one script</source>
        <translation>导出为单个脚本</translation>
    </message>
    <message>
        <source>Write this effect and all that it needs into one script, in load order</source>
        <translation>将此特效及其所有依赖按加载顺序写入一个脚本</translation>
    </message>
    <message>
        <source>With the base game&apos;s</source>
        <translation>包含游戏本体的内容</translation>
    </message>
    <message>
        <source>Also write the datablocks that every copy of the game has.</source>
        <translation>同时写入每份游戏都有的数据块。</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>投射物</translation>
    </message>
    <message>
        <source>For one of the base game, its script is copied into the mod.</source>
        <translation>若属于游戏本体，其脚本会被复制到模组中。</translation>
    </message>
    <message>
        <source>As its</source>
        <translation>用作其</translation>
    </message>
    <message>
        <source>Use on a projectile</source>
        <translation>用于投射物</translation>
    </message>
    <message>
        <source>Make this a projectile&apos;s trail, explosion or splash</source>
        <translation>将此特效设为投射物的拖尾、爆炸或水花</translation>
    </message>
    <message>
        <source>Make it load first</source>
        <translation>使其先加载</translation>
    </message>
    <message>
        <source>Put the exec line, or the datablocks of the same script, above the projectile where that is needed.</source>
        <translation>必要时将 exec 行或同一脚本中的数据块放到投射物之前。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Replace an expression by its value</source>
        <translation>将表达式替换为其值</translation>
    </message>
    <message>
        <source>Write the value that a field&apos;s expression comes to in its place</source>
        <translation>用字段表达式的计算结果取代该表达式</translation>
    </message>
    <message>
        <source>The game cannot read %1 as a datablock&apos;s name.</source>
        <translation>游戏无法将 %1 识别为数据块名称。</translation>
    </message>
    <message>
        <source>%1 is already declared, at %2.</source>
        <translation>%1 已在 %2 声明。</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>%1 is the only field of %2, and the game refuses a datablock without any.</source>
        <translation>%1 是 %2 唯一的字段，而游戏会拒绝没有字段的数据块。</translation>
    </message>
    <message>
        <source>%1, at %2, cannot simply be brought before %3. Move it yourself, use a duplicate, or turn exec off.</source>
        <translation>无法直接将位于 %2 的 %1 移到 %3 之前。请手动移动、使用副本，或关闭 exec。</translation>
    </message>
    <message>
        <source>%1 is a %2, which has no %3.</source>
        <translation>%1 是 %2，没有 %3。</translation>
    </message>
    <message>
        <source>%1 has a syntax error, at %2. Mend that first.</source>
        <translation>%1 在 %2 有语法错误。请先修复。</translation>
    </message>
    <message>
        <source>three or four numbers from 0 to 1, such as &quot;1 0.5 0 1&quot;</source>
        <translation>三个或四个 0 到 1 的数字，如 &quot;1 0.5 0 1&quot;</translation>
    </message>
    <message>
        <source>the name of a %1</source>
        <translation>某个 %1 的名称</translation>
    </message>
    <message>
        <source>%1 This expression comes to %2.</source>
        <translation>%1此表达式的结果为 %2。</translation>
    </message>
    <message>
        <source>%1 Only the running game knows what this expression comes to.</source>
        <translation>%1此表达式的结果只有游戏运行时才能得知。</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be a whole number.</source>
        <translation>%1 不能是 %2，必须是整数。</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>其他字段</translation>
    </message>
    <message>
        <source>The engine does nothing with these. Only scripts can read them.</source>
        <translation>引擎不使用这些字段，只有脚本能读取它们。</translation>
    </message>
    <message>
        <source>The base game names %1 too, at %2:%3, and is never written. Duplicate it instead.</source>
        <translation>游戏本体也在 %2:%3 引用了 %1，而本体绝不会被写入。请改为创建副本。</translation>
    </message>
    <message>
        <source>%1 is also named at %2:%3, inside an archive, which is read-only.</source>
        <translation>%2:%3 也引用了 %1，但它位于只读的压缩包内。</translation>
    </message>
    <message>
        <source>Move %1 above %2</source>
        <translation>将 %1 移到 %2 之前</translation>
    </message>
    <message>
        <source>Run %1 before %2</source>
        <translation>在 %2 之前运行 %1</translation>
    </message>
    <message>
        <source>The base game is never written.</source>
        <translation>游戏本体绝不会被写入。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>What to start from: %1.</source>
        <translation>以什么为起点：%1。</translation>
    </message>
    <message>
        <source>The datablock&apos;s. Those of its parts start with it.</source>
        <translation>数据块的名称。其组成部分的名称以它开头。</translation>
    </message>
    <message>
        <source>Tribes 2 effect</source>
        <translation>Tribes 2 特效</translation>
    </message>
    <message>
        <source>Write a Tribes 2 effect from a template, with its textures</source>
        <translation>根据模板生成 Tribes 2 特效及其纹理</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>烟雾</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Layered blast</source>
        <translation>多层爆炸</translation>
    </message>
    <message>
        <source>Water splash</source>
        <translation>水花</translation>
    </message>
    <message>
        <source>Rocket with a trail</source>
        <translation>带拖尾的火箭</translation>
    </message>
    <message>
        <source>Get a fresh copy.</source>
        <translation>请重新获取一份。</translation>
    </message>
    <message>
        <source>The script is past the limit of %1 MiB.</source>
        <translation>脚本超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>请拆分它。</translation>
    </message>
    <message>
        <source>Particles: %1, peak %2</source>
        <translation>粒子：%1，峰值 %2</translation>
    </message>
    <message>
        <source>Some of this effect is left out, since it is too large or sets itself off.</source>
        <translation>此特效过大或会触发自身，部分内容已略过。</translation>
    </message>
    <message>
        <source>Not in the mod, so left out or drawn in violet: %1</source>
        <translation>以下内容不在模组中，已略过或以紫色绘制：%1</translation>
    </message>
    <message>
        <source>Stand-ins are drawn for %1</source>
        <translation>以下内容用替代物绘制：%1</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>无限</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Peak particles</source>
        <translation>粒子峰值</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Shown with a default emitter.</source>
        <translation>使用默认发射器显示。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水面</translation>
    </message>
    <message>
        <source>Mid-air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>白天</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>影棚</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>As players see it</source>
        <translation>玩家所见</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>脚本原值</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>人形</translation>
    </message>
    <message>
        <source>A figure for scale</source>
        <translation>显示参照人形</translation>
    </message>
    <message>
        <source>No figure</source>
        <translation>不显示人形</translation>
    </message>
    <message>
        <source>Steady camera</source>
        <translation>相机稳定</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>No wind</source>
        <translation>无风</translation>
    </message>
    <message>
        <source>The usual wind</source>
        <translation>常规风</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The game does not create %1, so there is nothing to play. Its problems say why.</source>
        <translation>游戏不会创建 %1，因此没有可播放的内容。原因见其问题。</translation>
    </message>
    <message>
        <source>Names of stand-ins</source>
        <translation>替代物名称</translation>
    </message>
    <message>
        <source>Follow the projectile</source>
        <translation>跟随投射物</translation>
    </message>
    <message>
        <source>%1 (stand-in)</source>
        <translation>%1（替代物）</translation>
    </message>
    <message>
        <source>the name of a field</source>
        <translation>字段名</translation>
    </message>
    <message>
        <source>the name of a function</source>
        <translation>函数名</translation>
    </message>
    <message>
        <source>the name of a class</source>
        <translation>类名</translation>
    </message>
    <message>
        <source>the name of a package</source>
        <translation>包名</translation>
    </message>
    <message>
        <source>This brace is never closed.</source>
        <translation>此花括号未闭合。</translation>
    </message>
    <message>
        <source>This semicolon ends no statement.</source>
        <translation>此分号前没有语句。</translation>
    </message>
    <message>
        <source>This brace closes nothing.</source>
        <translation>此花括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>a call or an assignment</source>
        <translation>调用或赋值</translation>
    </message>
    <message>
        <source>The keyword is spelled datablock, in lower case.</source>
        <translation>该关键字应写作小写的 datablock。</translation>
    </message>
    <message>
        <source>A datablock needs at least one field.</source>
        <translation>数据块至少需要一个字段。</translation>
    </message>
    <message>
        <source>the parent&apos;s name</source>
        <translation>父级名称</translation>
    </message>
    <message>
        <source>the datablock&apos;s name, without quotes,</source>
        <translation>不带引号的数据块名称</translation>
    </message>
    <message>
        <source>In Tribes 2 the parent comes after the bracket.</source>
        <translation>在 Tribes 2 中，父级写在括号之后。</translation>
    </message>
    <message>
        <source>No semicolon comes before a datablock&apos;s fields.</source>
        <translation>数据块的字段之前不应有分号。</translation>
    </message>
    <message>
        <source>An opening brace is missing here.</source>
        <translation>此处缺少左花括号。</translation>
    </message>
    <message>
        <source>Several numbers need quotes round them.</source>
        <translation>多个数字需要用引号括起来。</translation>
    </message>
    <message>
        <source>Decimals take a point, not a comma.</source>
        <translation>小数应使用小数点，而不是逗号。</translation>
    </message>
    <message>
        <source>A field ends with a semicolon, not a comma.</source>
        <translation>字段应以分号结尾，而不是逗号。</translation>
    </message>
    <message>
        <source>This semicolon ends no field.</source>
        <translation>此分号前没有字段。</translation>
    </message>
    <message>
        <source>A semicolon is missing here.</source>
        <translation>此处缺少分号。</translation>
    </message>
    <message>
        <source>The file ends where %1 should come.</source>
        <translation>此处应为%1，文件却已结束。</translation>
    </message>
    <message>
        <source>There is %1 where %2 should come.</source>
        <translation>此处应为%2，却出现了 %1。</translation>
    </message>
    <message>
        <source>This string is not closed on its line.</source>
        <translation>此字符串未在本行闭合。</translation>
    </message>
    <message>
        <source>A string needs straight quotes, not curly ones.</source>
        <translation>字符串须使用直引号，而不是弯引号。</translation>
    </message>
    <message>
        <source>%1 may stand only in a string or a comment.</source>
        <translation>%1 只能出现在字符串或注释中。</translation>
    </message>
    <message>
        <source>Tribes 2 has no /* */ comments, only //.</source>
        <translation>Tribes 2 不支持 /* */ 注释，只支持 //。</translation>
    </message>
    <message>
        <source>The code has no-break spaces, as text from a web page often does. The first is here.</source>
        <translation>代码中有不换行空格，从网页复制的文本常会如此。第一处在这里。</translation>
    </message>
    <message>
        <source>Tribes 2 cannot read the number %1; it needs %2.</source>
        <translation>Tribes 2 无法读取数字 %1，应写为 %2。</translation>
    </message>
    <message>
        <source>%1 starts an escape that is not complete. Paths take forward slashes.</source>
        <translation>%1 开始了一个不完整的转义。路径应使用正斜杠。</translation>
    </message>
    <message>
        <source>The code is nested past Modwright&apos;s limit of %1 levels.</source>
        <translation>代码嵌套超过了 Modwright 的 %1 层上限。</translation>
    </message>
    <message>
        <source>There is no model %1: the library has no items.</source>
        <translation>没有模型 %1：素材库中没有条目。</translation>
    </message>
    <message>
        <source>There is no model %1. The nearest are %2.</source>
        <translation>没有模型 %1。最接近的有 %2。</translation>
    </message>
    <message>
        <source>%1 does not agree with the receipts and models.</source>
        <translation>%1 与来源凭据及模型不一致。</translation>
    </message>
    <message>
        <source>%1 generated files, such as %2, do not agree with the receipts and models.</source>
        <translation>有 %1 个生成的文件（如 %2）与来源凭据及模型不一致。</translation>
    </message>
    <message>
        <source>Run &quot;modwright library generate&quot;.</source>
        <translation>请运行 &quot;modwright library generate&quot;。</translation>
    </message>
    <message>
        <source>Generate again</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>%1 lies outside the pack, so it was not read.</source>
        <translation>%1 位于素材包外部，因此未读取。</translation>
    </message>
    <message>
        <source>Move the model into the pack&apos;s models folder. If another pack owns it, list it under &quot;reused&quot;.</source>
        <translation>请将模型移入素材包的 models 文件夹。如果它属于其他素材包，请列在 &quot;reused&quot; 下。</translation>
    </message>
    <message>
        <source>The receipt lists %1, which does not exist.</source>
        <translation>来源凭据列出了 %1，但它不存在。</translation>
    </message>
    <message>
        <source>Restore the file, or remove the item.</source>
        <translation>请恢复该文件，或移除该条目。</translation>
    </message>
    <message>
        <source>Correct the name</source>
        <translation>更正名称</translation>
    </message>
    <message>
        <source>%1 is compressed with %2, and the receipt does not say so. A loader without that decoder refuses it.</source>
        <translation>%1 使用 %2 压缩，但来源凭据未说明。没有该解码器的加载器会拒绝它。</translation>
    </message>
    <message>
        <source>Say so in the basis of its &quot;fileLicences&quot; entry.</source>
        <translation>请在其 &quot;fileLicences&quot; 项的 basis 中说明。</translation>
    </message>
    <message>
        <source>Say so</source>
        <translation>添加说明</translation>
    </message>
    <message>
        <source>%1 cannot be verified: what the receipt records is not a SHA-256 of 64 hex digits.</source>
        <translation>无法校验 %1：来源凭据记录的不是 64 位十六进制的 SHA-256。</translation>
    </message>
    <message>
        <source>If this is the file that was licensed, accept it in the Asset menu or with &quot;modwright library accept&quot;.</source>
        <translation>如果这就是获得授权的文件，请在“资产”菜单中或用 &quot;modwright library accept&quot; 接受它。</translation>
    </message>
    <message>
        <source>%1 differs from the file in the receipt only in its line endings.</source>
        <translation>%1 与来源凭据中的文件仅换行符不同。</translation>
    </message>
    <message>
        <source>Git probably converted them. Add &quot;packs/*/models/** -text&quot; to .gitattributes and check it out again.</source>
        <translation>很可能是 Git 转换了换行符。请在 .gitattributes 中添加 &quot;packs/*/models/** -text&quot; 并重新检出。</translation>
    </message>
    <message>
        <source>%1 is not the file in the receipt: its SHA-256 starts %2, not %3.</source>
        <translation>%1 与来源凭据中的文件不符：其 SHA-256 以 %2 开头，而不是 %3。</translation>
    </message>
    <message>
        <source>Restore the file. If the change was meant, accept it in the Asset menu or with &quot;modwright library accept&quot;.</source>
        <translation>请恢复该文件。如果是有意更改，请在“资产”菜单中或用 &quot;modwright library accept&quot; 接受它。</translation>
    </message>
    <message>
        <source>%1 is a link to somewhere outside its pack, so it was not read.</source>
        <translation>%1 是指向其素材包外部的链接，因此未读取。</translation>
    </message>
    <message>
        <source>%1 It cannot be loaded either.</source>
        <translation>%1它也无法加载。</translation>
    </message>
    <message>
        <source>The receipt has no sha256 for %1, so a change to it would go unnoticed.</source>
        <translation>来源凭据中没有 %1 的 sha256，因此无法察觉对它的更改。</translation>
    </message>
    <message>
        <source>Make sure that it is the file that was licensed, and record its hash.</source>
        <translation>请确认它就是获得授权的文件，并记录其哈希值。</translation>
    </message>
    <message>
        <source>Record its hash</source>
        <translation>记录哈希值</translation>
    </message>
    <message>
        <source>The receipt of %1 names no &quot;license&quot;, so nobody can tell what its models may be used for.</source>
        <translation>%1 的来源凭据未写明 &quot;license&quot;，无从得知其模型可作何用途。</translation>
    </message>
    <message>
        <source>Look it up where the models came from. An SPDX id such as CC0-1.0 is best.</source>
        <translation>请到模型的来源处查询。最好使用 CC0-1.0 之类的 SPDX ID。</translation>
    </message>
    <message>
        <source>%1 is not read: this key is spelled &quot;license&quot;.</source>
        <translation>%1 不会被读取：该键应拼写为 &quot;license&quot;。</translation>
    </message>
    <message>
        <source>The pack %1 has no License.txt or *-License.txt with its licence in it.</source>
        <translation>素材包 %1 没有写有许可证的 License.txt 或 *-License.txt。</translation>
    </message>
    <message>
        <source>Copy the notice that came with the models into the pack&apos;s folder.</source>
        <translation>请将模型随附的许可声明复制到素材包的文件夹中。</translation>
    </message>
    <message>
        <source>The licence for %1 is ignored: the item&apos;s file is %2.</source>
        <translation>%1 的许可证已被忽略：该条目的文件是 %2。</translation>
    </message>
    <message>
        <source>The receipt of %1 names no &quot;creator&quot;, so its models cannot be credited.</source>
        <translation>%1 的来源凭据未写明 &quot;creator&quot;，因此无法为其模型署名。</translation>
    </message>
    <message>
        <source>Look it up where the models came from.</source>
        <translation>请到模型的来源处查询。</translation>
    </message>
    <message>
        <source>The pack %1 has no CREDITS.txt with its attribution in it.</source>
        <translation>素材包 %1 没有写有署名的 CREDITS.txt。</translation>
    </message>
    <message>
        <source>It can be written from the receipt.</source>
        <translation>可根据来源凭据生成。</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>The pack %1 names no &quot;kind&quot;, so its sizes cannot be judged.</source>
        <translation>素材包 %1 未指定 &quot;kind&quot;，因此无法判断其尺寸是否合理。</translation>
    </message>
    <message>
        <source>Name the kind that most of its models have.</source>
        <translation>请指定其多数模型所属的类别。</translation>
    </message>
    <message>
        <source>%1 has no entry in the receipt, so it has no size and no licence.</source>
        <translation>%1 未登记在来源凭据中，因此没有尺寸和许可证。</translation>
    </message>
    <message>
        <source>If it has the pack&apos;s creator and licence, list it. Else add it again with its own.</source>
        <translation>如果其作者和许可证与素材包相同，请登记它；否则请用它自己的信息重新添加。</translation>
    </message>
    <message>
        <source>List it</source>
        <translation>登记</translation>
    </message>
    <message>
        <source>Move the file into the pack&apos;s models folder.</source>
        <translation>请将文件移入素材包的 models 文件夹。</translation>
    </message>
    <message>
        <source>%1 needs %2, which no hash covers, so a change to it would go unnoticed.</source>
        <translation>%1 需要 %2，而后者没有哈希值，因此无法察觉对它的更改。</translation>
    </message>
    <message>
        <source>Record its hash under &quot;fileHashes&quot;, or embed it in the model.</source>
        <translation>请在 &quot;fileHashes&quot; 下记录其哈希值，或将其嵌入模型。</translation>
    </message>
    <message>
        <source>The pack reuses %1, which no pack lists.</source>
        <translation>素材包复用了 %1，但没有任何素材包列出它。</translation>
    </message>
    <message>
        <source>Name an item as &lt;pack&gt;/&lt;item&gt;, or remove the entry.</source>
        <translation>请按 &lt;pack&gt;/&lt;item&gt; 的格式指定条目，或移除该项。</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>%1 is byte for byte the same file as %2.</source>
        <translation>%1 与 %2 逐字节完全相同。</translation>
    </message>
    <message>
        <source>Remove it, and list %1 under &quot;reused&quot;.</source>
        <translation>请移除它，并将 %1 列在 &quot;reused&quot; 下。</translation>
    </message>
    <message>
        <source>The pack %1 has models but no PROVENANCE.json, so they are not in the catalog.</source>
        <translation>素材包 %1 有模型但没有 PROVENANCE.json，因此这些模型不在目录中。</translation>
    </message>
    <message>
        <source>Add its models folder to this pack, in the window or with &quot;modwright library add&quot;.</source>
        <translation>请在窗口中或用 &quot;modwright library add&quot; 将其 models 文件夹添加到此素材包。</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be a number above 0.</source>
        <translation>%1 为 %2，但必须是大于 0 的数字。</translation>
    </message>
    <message>
        <source>Write it as a plain number of metres, such as 1.8.</source>
        <translation>请写为以米为单位的纯数字，如 1.8。</translation>
    </message>
    <message>
        <source>%1 gives no size: the key is spelled %2.</source>
        <translation>%1 未能给出尺寸：该键应拼写为 %2。</translation>
    </message>
    <message>
        <source>%1 has no size, and its pack has no scale, so it is not in the catalog.</source>
        <translation>%1 没有尺寸，其素材包也没有比例，因此不在目录中。</translation>
    </message>
    <message>
        <source>Give it heightMetres or lengthMetres, or give the pack sharedMetresPerUnit.</source>
        <translation>请为其设置 heightMetres 或 lengthMetres，或为素材包设置 sharedMetresPerUnit。</translation>
    </message>
    <message>
        <source>%1 is an estimate, and no typicalNote says what it rests on.</source>
        <translation>%1 是估算值，但没有 typicalNote 说明其依据。</translation>
    </message>
    <message>
        <source>Add a note such as &quot;a baseball bat is about 0.84 m&quot;, or declare the size.</source>
        <translation>请添加“棒球棒长约 0.84 m”之类的说明，或声明确切尺寸。</translation>
    </message>
    <message>
        <source>The model is flat, so %1 cannot scale it.</source>
        <translation>模型是扁平的，因此无法用 %1 缩放。</translation>
    </message>
    <message>
        <source>Give its longest side as lengthMetres instead.</source>
        <translation>请改用 lengthMetres 给出其最长边。</translation>
    </message>
    <message>
        <source>%1 comes to %2, but the kind %3 is usually from %4 to %5 m long.</source>
        <translation>%1 换算后为 %2，但类别 %3 的长度通常为 %4 到 %5 m。</translation>
    </message>
    <message>
        <source>Check that the size is in metres, or give the item another kind.</source>
        <translation>请确认尺寸以米为单位，或为该条目改用其他类别。</translation>
    </message>
    <message>
        <source>Check the pack&apos;s sharedMetresPerUnit, or give the item a size or a kind of its own.</source>
        <translation>请检查素材包的 sharedMetresPerUnit，或为该条目单独指定尺寸或类别。</translation>
    </message>
    <message>
        <source>%1 has more than one size (%2), so it is not in the catalog.</source>
        <translation>%1 有多个尺寸（%2），因此不在目录中。</translation>
    </message>
    <message>
        <source>Keep the one that is known best. The other sides follow from the model.</source>
        <translation>请保留最确定的一个。其他各边由模型推算。</translation>
    </message>
    <message>
        <source>%1 has no meshes to measure, so it is not in the catalog.</source>
        <translation>%1 没有可测量的网格，因此不在目录中。</translation>
    </message>
    <message>
        <source>Export it again with its objects included.</source>
        <translation>请包含其物体后重新导出。</translation>
    </message>
    <message>
        <source>The kind %1 is none of %2.</source>
        <translation>类别 %1 不属于 %2 中的任何一个。</translation>
    </message>
    <message>
        <source>Choose the nearest, and put the rest into the tags.</source>
        <translation>请选择最接近的类别，其余信息写入标签。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>家具</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街景</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>a letter or digit followed by letters, digits, - or _</source>
        <translation>以字母或数字开头，后接字母、数字、- 或 _</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>Library pack</source>
        <translation>素材包</translation>
    </message>
    <message>
        <source>Write a pack of an art library, with one model to start from</source>
        <translation>生成素材库的一个素材包，内含一个起始模型</translation>
    </message>
    <message>
        <source>The name of the pack&apos;s folder, such as food-a.</source>
        <translation>素材包的文件夹名称，如 food-a。</translation>
    </message>
    <message>
        <source>There is already a pack called %1.</source>
        <translation>已存在名为 %1 的素材包。</translation>
    </message>
    <message>
        <source>%1 cannot be exported. %2</source>
        <translation>无法导出 %1。%2</translation>
    </message>
    <message>
        <source>Its files are not those in its receipt, so its licence may not hold. Restore or accept them first.</source>
        <translation>其文件与来源凭据不符，许可证可能不再适用。请先恢复或接受这些文件。</translation>
    </message>
    <message>
        <source>%1 must be the name of a .glb file inside the mod.</source>
        <translation>%1 必须是模组内某个 .glb 文件的名称。</translation>
    </message>
    <message>
        <source>The mod already has another file called %1. Choose another name.</source>
        <translation>模组中已有另一个名为 %1 的文件。请另选名称。</translation>
    </message>
    <message>
        <source>Its pack&apos;s sharedMetresPerUnit cannot be used.</source>
        <translation>其素材包的 sharedMetresPerUnit 无法使用。</translation>
    </message>
    <message>
        <source>Typical height</source>
        <translation>典型高度</translation>
    </message>
    <message>
        <source>Typical length</source>
        <translation>典型长度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Along Y. Setting it clears the other sizes.</source>
        <translation>沿 Y 轴。设置后会清除其他尺寸。</translation>
    </message>
    <message>
        <source>The longest side. Setting it clears the other sizes.</source>
        <translation>最长的一边。设置后会清除其他尺寸。</translation>
    </message>
    <message>
        <source>Real size</source>
        <translation>实际尺寸</translation>
    </message>
    <message>
        <source>Give one. With none, the pack&apos;s scale holds.</source>
        <translation>请填写其中一项。都不填则使用素材包的比例。</translation>
    </message>
    <message>
        <source>Estimated from</source>
        <translation>估算依据</translation>
    </message>
    <message>
        <source>What a typical size rests on.</source>
        <translation>典型尺寸的依据。</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Of this file as it is shipped.</source>
        <translation>指此文件发布时的许可证。</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>How the file came from the original: as published, converted, compressed.</source>
        <translation>文件如何由原件得来：原样发布、转换、压缩。</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>If it is not the pack&apos;s.</source>
        <translation>与素材包的不同时填写。</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>The download that it came in.</source>
        <translation>它所在的下载包。</translation>
    </message>
    <message>
        <source>Pack %1</source>
        <translation>素材包 %1</translation>
    </message>
    <message>
        <source>These hold for all of its items.</source>
        <translation>适用于其所有条目。</translation>
    </message>
    <message>
        <source>Of the original pack.</source>
        <translation>指原始素材包。</translation>
    </message>
    <message>
        <source>Of the items that name none.</source>
        <translation>用于未自行指定的条目。</translation>
    </message>
    <message>
        <source>One unit is</source>
        <translation>一个单位等于</translation>
    </message>
    <message>
        <source>The scale of the items that have no size.</source>
        <translation>没有尺寸的条目所用的比例。</translation>
    </message>
    <message>
        <source>What the scale rests on. With a note, the sizes are typical.</source>
        <translation>该比例的依据。填写说明后，尺寸即视为典型值。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Other words to find it by.</source>
        <translation>可用来搜索它的其他词。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>no size</source>
        <translation>无尺寸</translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation>长 %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>已校验</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>典型值</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>声明值</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希值</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>With a figure</source>
        <translation>与人形并列</translation>
    </message>
    <message>
        <source>With its pack</source>
        <translation>与同包模型并列</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单独显示</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Its real size is not settled, so one of its units is drawn as a metre.</source>
        <translation>其实际尺寸未确定，因此按一个单位等于一米绘制。</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The receipt no longer lists this item.</source>
        <translation>来源凭据中已不再列有此条目。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>素材库</translation>
    </message>
    <message>
        <source>A pack has no receipt</source>
        <translation>素材包没有来源凭据</translation>
    </message>
    <message>
        <source>Without a PROVENANCE.json its models have no size and no licence, so the catalog leaves them out.</source>
        <translation>没有 PROVENANCE.json，其模型就没有尺寸和许可证，因此不会收入目录。</translation>
    </message>
    <message>
        <source>A receipt is laid out in another way</source>
        <translation>来源凭据的结构不同</translation>
    </message>
    <message>
        <source>Modwright reads a list called &quot;items&quot;, in which each entry has an &quot;id&quot; and a &quot;file&quot;. Any other receipt may be right for its own tools, so it is left as it is and adds no rows.</source>
        <translation>Modwright 读取名为 &quot;items&quot; 的列表，其中每项都有 &quot;id&quot; 和 &quot;file&quot;。其他结构的来源凭据可能适用于各自的工具，因此会保持原样，也不会添加目录行。</translation>
    </message>
    <message>
        <source>A value in a receipt cannot be used</source>
        <translation>来源凭据中的某个值无法使用</translation>
    </message>
    <message>
        <source>It has the wrong type, or its key is misspelt, so it is read as absent.</source>
        <translation>其类型有误或键名拼错，因此视为不存在。</translation>
    </message>
    <message>
        <source>A file is not the one that its receipt describes</source>
        <translation>文件与其来源凭据的描述不符</translation>
    </message>
    <message>
        <source>Its SHA-256 differs from the recorded one, so its licence and size may not hold either. No fix changes a hash: restore the file, or accept the new one for that item alone.</source>
        <translation>其 SHA-256 与记录不同，因此许可证和尺寸也可能不再适用。任何修复都不会更改哈希值：请恢复文件，或单独为该条目接受新文件。</translation>
    </message>
    <message>
        <source>An item has no hash</source>
        <translation>条目没有哈希值</translation>
    </message>
    <message>
        <source>Nothing shows that its file is the one that was licensed.</source>
        <translation>无法证明其文件就是获得授权的那一个。</translation>
    </message>
    <message>
        <source>No hash covers a model&apos;s texture or buffer</source>
        <translation>模型的纹理或缓冲区没有哈希值</translation>
    </message>
    <message>
        <source>A model&apos;s hash covers its own file only. Files that it links to are listed under &quot;fileHashes&quot;.</source>
        <translation>模型的哈希值只涵盖其自身文件。它链接的文件列在 &quot;fileHashes&quot; 下。</translation>
    </message>
    <message>
        <source>An item has two sizes</source>
        <translation>条目有两个尺寸</translation>
    </message>
    <message>
        <source>One uniform scale turns a model into metres, so it takes exactly one of heightMetres, lengthMetres, typicalHeightMetres and typicalLengthMetres.</source>
        <translation>模型通过一个统一的缩放换算为米，因此 heightMetres、lengthMetres、typicalHeightMetres 和 typicalLengthMetres 只能取其一。</translation>
    </message>
    <message>
        <source>An item has no usable size</source>
        <translation>条目没有可用的尺寸</translation>
    </message>
    <message>
        <source>It needs a size of its own, or its pack needs sharedMetresPerUnit. The catalog leaves it out rather than give drawing units.</source>
        <translation>它需要有自己的尺寸，或其素材包需要有 sharedMetresPerUnit。目录会略过它，而不会给出绘图单位。</translation>
    </message>
    <message>
        <source>A typical size does not say where it is from</source>
        <translation>典型尺寸未说明来源</translation>
    </message>
    <message>
        <source>A typical size is an estimate, and its typicalNote lets others judge it.</source>
        <translation>典型尺寸是估算值，其 typicalNote 可供他人判断。</translation>
    </message>
    <message>
        <source>A size is far from what its kind has</source>
        <translation>尺寸与其类别的常见尺寸相差过大</translation>
    </message>
    <message>
        <source>Usually centimetres were typed as metres, or the item needs a kind of its own. The limits are Modwright&apos;s, and are wide.</source>
        <translation>通常是把厘米填成了米，或该条目需要单独指定类别。此范围由 Modwright 设定，且较为宽松。</translation>
    </message>
    <message>
        <source>A kind is absent or unknown</source>
        <translation>类别缺失或未知</translation>
    </message>
    <message>
        <source>The kinds are character, animal, building, furniture, street, vehicle, food and item. A pack names one, and an item may name its own.</source>
        <translation>类别有 character、animal、building、furniture、street、vehicle、food 和 item。素材包指定一个类别，条目也可自行指定。</translation>
    </message>
    <message>
        <source>A model has no entry in its pack&apos;s receipt</source>
        <translation>模型未登记在其素材包的来源凭据中</translation>
    </message>
    <message>
        <source>It ships with no record of its source, and the catalog leaves it out.</source>
        <translation>它发布时没有来源记录，也不会收入目录。</translation>
    </message>
    <message>
        <source>A pack does not state its licence</source>
        <translation>素材包未声明许可证</translation>
    </message>
    <message>
        <source>The receipt names it under &quot;license&quot;, and License.txt or any *-License.txt holds the notice.</source>
        <translation>来源凭据在 &quot;license&quot; 下写明许可证，声明文本放在 License.txt 或任意 *-License.txt 中。</translation>
    </message>
    <message>
        <source>A pack does not credit its creator</source>
        <translation>素材包未给作者署名</translation>
    </message>
    <message>
        <source>The receipt names them under &quot;creator&quot;, and CREDITS.txt holds the attribution.</source>
        <translation>来源凭据在 &quot;creator&quot; 下写明作者，署名文本放在 CREDITS.txt 中。</translation>
    </message>
    <message>
        <source>A receipt does not say that a model is compressed</source>
        <translation>来源凭据未说明模型经过压缩</translation>
    </message>
    <message>
        <source>Compression changes the creator&apos;s file, and a loader without the decoder refuses it. The basis of its fileLicences entry should say so, unless the receipt names its compressor.</source>
        <translation>压缩会改动作者的文件，且没有解码器的加载器会拒绝它。除非来源凭据写明了压缩工具，否则应在其 fileLicences 项的 basis 中说明。</translation>
    </message>
    <message>
        <source>Two items of a pack have the same id</source>
        <translation>素材包中有两个 ID 相同的条目</translation>
    </message>
    <message>
        <source>Only the first is in the catalog.</source>
        <translation>只有第一个会收入目录。</translation>
    </message>
    <message>
        <source>A pack reuses an item that does not exist</source>
        <translation>素材包复用了不存在的条目</translation>
    </message>
    <message>
        <source>Each entry of &quot;reused&quot; is the id of an item that another pack owns, as in food-a/apple.</source>
        <translation>&quot;reused&quot; 的每一项都是其他素材包所拥有条目的 ID，如 food-a/apple。</translation>
    </message>
    <message>
        <source>Two packs hold the same file</source>
        <translation>两个素材包含有相同的文件</translation>
    </message>
    <message>
        <source>A library keeps one copy of each model. One pack owns it, and the others list it under &quot;reused&quot;.</source>
        <translation>素材库中每个模型只保留一份。由一个素材包拥有，其他素材包将其列在 &quot;reused&quot; 下。</translation>
    </message>
    <message>
        <source>Generated files are out of date</source>
        <translation>生成的文件已过期</translation>
    </message>
    <message>
        <source>catalog.js and the URL modules no longer agree with the receipts and models. This is checked once any of them has been generated.</source>
        <translation>catalog.js 和 URL 模块与来源凭据及模型不再一致。只要生成过其中任何一个，就会检查此项。</translation>
    </message>
    <message>
        <source>The receipt has format %1, and this Modwright reads only format %2.</source>
        <translation>来源凭据的格式为 %1，而此版本的 Modwright 只能读取格式 %2。</translation>
    </message>
    <message>
        <source>The receipt %1, so it is read-only here and its models are not in the catalog.</source>
        <translation>来源凭据%1，因此在此为只读，其模型也不在目录中。</translation>
    </message>
    <message>
        <source>Modwright reads {&quot;creator&quot;, &quot;license&quot;, &quot;items&quot;: [{&quot;id&quot;, &quot;file&quot;, &quot;sha256&quot;}]}. To keep this receipt as it is, add the models to a new pack.</source>
        <translation>Modwright 读取的结构是 {&quot;creator&quot;, &quot;license&quot;, &quot;items&quot;: [{&quot;id&quot;, &quot;file&quot;, &quot;sha256&quot;}]}。若要保持此来源凭据不变，请将模型添加到新的素材包。</translation>
    </message>
    <message>
        <source>is not a JSON object with an &quot;items&quot; list</source>
        <translation>不是带有 &quot;items&quot; 列表的 JSON 对象</translation>
    </message>
    <message>
        <source>has no list called &quot;items&quot;</source>
        <translation>没有名为 &quot;items&quot; 的列表</translation>
    </message>
    <message>
        <source>gives its items no &quot;file&quot;</source>
        <translation>的条目没有 &quot;file&quot;</translation>
    </message>
    <message>
        <source>gives its items no &quot;id&quot;</source>
        <translation>的条目没有 &quot;id&quot;</translation>
    </message>
    <message>
        <source>gives its items neither an &quot;id&quot; nor a &quot;file&quot;</source>
        <translation>的条目既没有 &quot;id&quot; 也没有 &quot;file&quot;</translation>
    </message>
    <message>
        <source>%1 is ignored: the key is spelled %2.</source>
        <translation>%1 已被忽略：该键应拼写为 %2。</translation>
    </message>
    <message>
        <source>a list of ids</source>
        <translation>ID 列表</translation>
    </message>
    <message>
        <source>an object of hashes by file</source>
        <translation>按文件列出哈希值的对象</translation>
    </message>
    <message>
        <source>an object of licences by file</source>
        <translation>按文件列出许可证的对象</translation>
    </message>
    <message>
        <source>This item has no &quot;file&quot;, so it is not in the catalog.</source>
        <translation>此条目没有 &quot;file&quot;，因此不在目录中。</translation>
    </message>
    <message>
        <source>This item needs an &quot;id&quot; without a slash, so it is not in the catalog.</source>
        <translation>此条目缺少不含斜杠的 &quot;id&quot;，因此不在目录中。</translation>
    </message>
    <message>
        <source>%1 is listed twice, with the same file.</source>
        <translation>%1 列出了两次，且文件相同。</translation>
    </message>
    <message>
        <source>The id %1 is already that of %2, so %3 is not in the catalog.</source>
        <translation>ID %1 已被 %2 使用，因此 %3 不在目录中。</translation>
    </message>
    <message>
        <source>Give it an id of its own, or remove the entry.</source>
        <translation>请为其指定单独的 ID，或移除该项。</translation>
    </message>
    <message>
        <source>a list of words</source>
        <translation>词语列表</translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>已略过 %1。%2</translation>
    </message>
    <message>
        <source>No size was given, so the pack&apos;s scale holds: one unit is %1 m.</source>
        <translation>未给出尺寸，因此使用素材包的比例：一个单位等于 %1 m。</translation>
    </message>
    <message>
        <source>No size was given. The new models join the catalog once they, or their pack, have one.</source>
        <translation>未给出尺寸。新模型或其素材包有了尺寸后，才会收入目录。</translation>
    </message>
    <message>
        <source>%1 is already there, as %2.</source>
        <translation>%1 已存在，即 %2。</translation>
    </message>
    <message>
        <source>The pack has another file called %1. Replace that item, or choose another pack.</source>
        <translation>素材包中已有另一个名为 %1 的文件。请替换该条目，或选择其他素材包。</translation>
    </message>
    <message>
        <source>Adding was cancelled.</source>
        <translation>添加已取消。</translation>
    </message>
    <message>
        <source>One that exists, or the id of a new one, such as food-a.</source>
        <translation>现有的素材包，或新素材包的 ID，如 food-a。</translation>
    </message>
    <message>
        <source>Who made the models. A new pack needs it.</source>
        <translation>模型的作者。新素材包必须填写。</translation>
    </message>
    <message>
        <source>As their source states it. It is never assumed.</source>
        <translation>以来源的声明为准，绝不会自动假定。</translation>
    </message>
    <message>
        <source>If unset, the pack&apos;s; a new pack holds items.</source>
        <translation>未设置则用素材包的类别；新素材包默认为物品。</translation>
    </message>
    <message>
        <source>The scale that the models share; 1 if they are in metres.</source>
        <translation>这些模型共用的比例；以米为单位时为 1。</translation>
    </message>
    <message>
        <source>or height</source>
        <translation>或高度</translation>
    </message>
    <message>
        <source>The real height of each model.</source>
        <translation>每个模型的实际高度。</translation>
    </message>
    <message>
        <source>or length</source>
        <translation>或长度</translation>
    </message>
    <message>
        <source>The real longest side of each model.</source>
        <translation>每个模型最长边的实际长度。</translation>
    </message>
    <message>
        <source>What the size rests on, if it is only typical.</source>
        <translation>尺寸只是典型值时，其依据。</translation>
    </message>
    <message>
        <source>Words to find them by, with commas between them.</source>
        <translation>可用来搜索它们的词，以逗号分隔。</translation>
    </message>
    <message>
        <source>The download that they came in, if not the source&apos;s name.</source>
        <translation>它们所在的下载包，与来源名称不同时填写。</translation>
    </message>
    <message>
        <source>The pack is called %1. Spell it exactly so.</source>
        <translation>该素材包名为 %1。请严格按此拼写。</translation>
    </message>
    <message>
        <source>Nothing can be added to %1. %2</source>
        <translation>无法向 %1 添加内容。%2</translation>
    </message>
    <message>
        <source>Say which licence the models have. It is never assumed.</source>
        <translation>请说明模型的许可证。此项绝不会自动假定。</translation>
    </message>
    <message>
        <source>%1 would be a new pack. Say who the creator of its models is.</source>
        <translation>%1 将是新素材包。请说明其模型的作者。</translation>
    </message>
    <message>
        <source>Say who the creator of the models is.</source>
        <translation>请说明模型的作者。</translation>
    </message>
    <message>
        <source>A note on the size needs a scale, a height or a length to go with it.</source>
        <translation>尺寸说明须与比例、高度或长度一起给出。</translation>
    </message>
    <message>
        <source>Give only one of a scale, a height and a length.</source>
        <translation>比例、高度和长度只能给出其中一项。</translation>
    </message>
    <message>
        <source>The pack already has an item with the id %1.</source>
        <translation>素材包中已有 ID 为 %1 的条目。</translation>
    </message>
    <message>
        <source>The pack %1 reuses %2. Take it out of that pack&apos;s &quot;reused&quot; first.</source>
        <translation>素材包 %1 复用了 %2。请先将其从该素材包的 &quot;reused&quot; 中移除。</translation>
    </message>
    <message>
        <source>That would overwrite %1, which is not this item&apos;s alone.</source>
        <translation>这会覆盖 %1，而它并非此条目独有。</translation>
    </message>
    <message>
        <source>Replace the model</source>
        <translation>替换模型</translation>
    </message>
    <message>
        <source>Puts another file in its place and records its hash. The id, the words and the size stay.</source>
        <translation>用另一个文件替换它并记录哈希值。ID、文字信息和尺寸保持不变。</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新文件</translation>
    </message>
    <message>
        <source>Of the new file. It is never assumed.</source>
        <translation>新文件的许可证，绝不会自动假定。</translation>
    </message>
    <message>
        <source>If unset, it counts as an adaptation of the old model.</source>
        <translation>未设置则视为旧模型的改编版。</translation>
    </message>
    <message>
        <source>The download that it came in, if any.</source>
        <translation>它所在的下载包（如有）。</translation>
    </message>
    <message>
        <source>%1 is not one model file.</source>
        <translation>%1 不是单个模型文件。</translation>
    </message>
    <message>
        <source>A damaged file cannot be accepted. %1</source>
        <translation>无法接受已损坏的文件。%1</translation>
    </message>
    <message>
        <source>The library has errors, so its catalog would be wrong. %1</source>
        <translation>素材库有错误，生成的目录会不正确。%1</translation>
    </message>
    <message>
        <source>%1 was not written by Modwright. Move it away to have it generated.</source>
        <translation>%1 不是由 Modwright 写入的。将其移走即可重新生成。</translation>
    </message>
    <message>
        <source>Accept the changed file</source>
        <translation>接受已更改的文件</translation>
    </message>
    <message>
        <source>Records the hashes of this item&apos;s files as they are now. Do so only if you know who changed them, and that the licence still holds.</source>
        <translation>记录此条目各文件当前的哈希值。仅当你知道是谁更改的，且许可证仍然适用时才这样做。</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>It becomes the basis of the file&apos;s licence.</source>
        <translation>它将成为该文件许可证的依据。</translation>
    </message>
    <message>
        <source>Changes the item&apos;s id, also where other packs reuse it. Its file keeps its name.</source>
        <translation>更改条目的 ID，其他素材包的复用处一并更改。文件名保持不变。</translation>
    </message>
    <message>
        <source>Without the pack&apos;s.</source>
        <translation>不含素材包的 ID。</translation>
    </message>
    <message>
        <source>Remove from the library</source>
        <translation>从素材库中移除</translation>
    </message>
    <message>
        <source>Removes the entry, the model, and the textures that no other model needs.</source>
        <translation>移除登记项、模型，以及其他模型不需要的纹理。</translation>
    </message>
    <message>
        <source>Keep the files</source>
        <translation>保留文件</translation>
    </message>
    <message>
        <source>Generate the JavaScript modules</source>
        <translation>生成 JavaScript 模块</translation>
    </message>
    <message>
        <source>Writes catalog.js and the URL modules of the whole library, and removes orphaned ones.</source>
        <translation>为整个素材库写入 catalog.js 和 URL 模块，并移除孤立的模块。</translation>
    </message>
    <message>
        <source>%1 is no folder, zip or model (%2).</source>
        <translation>%1 不是文件夹、zip 或模型（%2）。</translation>
    </message>
    <message>
        <source>%1 holds no models (%2).</source>
        <translation>%1 中没有模型（%2）。</translation>
    </message>
    <message>
        <source>The texture %1 was not found.</source>
        <translation>找不到纹理 %1。</translation>
    </message>
    <message>
        <source>It cannot be read, or is a link to somewhere else.</source>
        <translation>无法读取，或它是指向别处的链接。</translation>
    </message>
    <message>
        <source>a contract, or an object with &quot;use&quot;</source>
        <translation>规约，或带有 &quot;use&quot; 的对象</translation>
    </message>
    <message>
        <source>Copy it into the mod, or pass it as --contract.</source>
        <translation>请将其复制到模组中，或通过 --contract 传入。</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>规约</translation>
    </message>
    <message>
        <source>&quot;files&quot; counts from the mod&apos;s root, as in &quot;karts/*.glb&quot;. Use ** to reach into folders.</source>
        <translation>&quot;files&quot; 相对于模组根目录，如 &quot;karts/*.glb&quot;。使用 ** 可匹配子文件夹。</translation>
    </message>
    <message>
        <source>The contract %1 covers no model, so nothing was held to it.</source>
        <translation>规约 %1 未涵盖任何模型，因此没有模型受其约束。</translation>
    </message>
    <message>
        <source>Name it like kart.contract.json, unless modwright.json or --contract names it. %1</source>
        <translation>除非由 modwright.json 或 --contract 指定，否则请按 kart.contract.json 的形式命名。%1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The models that it covers, from the mod&apos;s root, such as karts/*.glb.</source>
        <translation>它涵盖的模型，相对于模组根目录，如 karts/*.glb。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Width, height and length.</source>
        <translation>宽、高、长。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>规约</translation>
    </message>
    <message>
        <source>Its nodes, materials and hints are edited in the Source tab.</source>
        <translation>其节点、材质和建议在“源码”选项卡中编辑。</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>禁止项</translation>
    </message>
    <message>
        <source>Any of %1, or an extension&apos;s name.</source>
        <translation>%1 中的任意项，或扩展的名称。</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 个或更多</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>恰好 %1 个</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重级别</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Clause</source>
        <translation>条款</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>This contract covers no model yet.</source>
        <translation>此规约尚未涵盖任何模型。</translation>
    </message>
    <message>
        <source>Shown on %1</source>
        <translation>以 %1 为例显示</translation>
    </message>
    <message>
        <source>Names the contract and its file, ID.contract.json.</source>
        <translation>用于命名规约及其文件 ID.contract.json。</translation>
    </message>
    <message>
        <source>letters, digits, - and _</source>
        <translation>字母、数字、- 和 _</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another id.</source>
        <translation>%1 已存在。请另选 ID。</translation>
    </message>
    <message>
        <source>Make a contract from this model</source>
        <translation>根据此模型创建规约</translation>
    </message>
    <message>
        <source>Drafts a contract that this model keeps, to hold others of its kind to.</source>
        <translation>起草一份此模型所符合的规约，用来约束同类模型。</translation>
    </message>
    <message>
        <source>%1 cannot be read in full, so it is no pattern for others.</source>
        <translation>无法完整读取 %1，因此不能作为其他模型的样板。</translation>
    </message>
    <message>
        <source>A shipped contract to start from: %1.</source>
        <translation>作为起点的内置规约：%1。</translation>
    </message>
    <message>
        <source>Write a contract, which states what a game needs of its models</source>
        <translation>生成规约，用于声明游戏对模型的要求</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Change the meshes</source>
        <translation>更改网格</translation>
    </message>
    <message>
        <source>If not, only the top nodes&apos; transforms change.</source>
        <translation>否则只更改顶层节点的变换。</translation>
    </message>
    <message>
        <source>Decompress</source>
        <translation>解压缩</translation>
    </message>
    <message>
        <source>Undoes meshopt, Draco and quantisation, so that any loader can read the model.</source>
        <translation>还原 meshopt、Draco 压缩和量化，使任何加载器都能读取模型。</translation>
    </message>
    <message>
        <source>Embed linked files</source>
        <translation>嵌入链接的文件</translation>
    </message>
    <message>
        <source>Copies the textures and buffers that are files of their own into the model. Those files are not deleted.</source>
        <translation>将作为独立文件的纹理和缓冲区复制到模型中。这些文件不会被删除。</translation>
    </message>
    <message>
        <source>Add normals</source>
        <translation>添加法线</translation>
    </message>
    <message>
        <source>Works out normals for the meshes that have none.</source>
        <translation>为没有法线的网格计算法线。</translation>
    </message>
    <message>
        <source>Smooth below</source>
        <translation>平滑角度</translation>
    </message>
    <message>
        <source>Edges sharper than this stay hard. 0 is flat.</source>
        <translation>比此角度更锐的边保持为硬边。0 表示平直着色。</translation>
    </message>
    <message>
        <source>Replace normals</source>
        <translation>替换法线</translation>
    </message>
    <message>
        <source>Also for the meshes that have them.</source>
        <translation>对已有法线的网格也重新计算。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Applying the location moves each part&apos;s pivot to the origin, so a wheel no longer turns about its axle.</source>
        <translation>应用位置会将各部件的轴心移到原点，车轮就不再绕轮轴转动了。</translation>
    </message>
    <message>
        <source>Rotation and scale</source>
        <translation>旋转和缩放</translation>
    </message>
    <message>
        <source>Location, rotation and scale</source>
        <translation>位置、旋转和缩放</translation>
    </message>
    <message>
        <source>Apply transforms</source>
        <translation>应用变换</translation>
    </message>
    <message>
        <source>Moves the nodes&apos; transforms into their meshes. Everything stays where it is, and empties, bones and animated nodes keep their poses.</source>
        <translation>将节点的变换写入其网格。所有内容位置不变，空物体、骨骼和带动画的节点保持原有姿态。</translation>
    </message>
    <message>
        <source>Turn Z-up to Y-up</source>
        <translation>将 Z 朝上转为 Y 朝上</translation>
    </message>
    <message>
        <source>Stands up a model that was exported with Z up: +Z becomes +Y, and -Y becomes the front, +Z.</source>
        <translation>扶正以 Z 朝上导出的模型：+Z 变为 +Y，-Y 变为正面 +Z。</translation>
    </message>
    <message>
        <source>Rescale</source>
        <translation>重新缩放</translation>
    </message>
    <message>
        <source>Scales the model about its origin, with its sockets, colliders and clips. Give one of the three numbers.</source>
        <translation>以原点为中心缩放模型及其插槽、碰撞体和动画片段。请填写三个数值之一。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>0.01 turns centimetres into metres.</source>
        <translation>0.01 可将厘米换算为米。</translation>
    </message>
    <message>
        <source>What it should measure along Y.</source>
        <translation>沿 Y 轴的目标尺寸。</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>最长边</translation>
    </message>
    <message>
        <source>What its longest side should measure.</source>
        <translation>最长边的目标尺寸。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>移到</translation>
    </message>
    <message>
        <source>The middle of its base</source>
        <translation>底面中心</translation>
    </message>
    <message>
        <source>Its centre</source>
        <translation>几何中心</translation>
    </message>
    <message>
        <source>Or to the point</source>
        <translation>或移到某点</translation>
    </message>
    <message>
        <source>In the model as it is now.</source>
        <translation>按模型当前的坐标。</translation>
    </message>
    <message>
        <source>Move the origin</source>
        <translation>移动原点</translation>
    </message>
    <message>
        <source>Shifts the whole model so that a point of it lies at 0, 0, 0.</source>
        <translation>平移整个模型，使其上某一点位于 0, 0, 0。</translation>
    </message>
    <message>
        <source>There are no meshes to measure.</source>
        <translation>没有可测量的网格。</translation>
    </message>
    <message>
        <source>Give one of factor, height and length.</source>
        <translation>请给出 factor、height 和 length 之一。</translation>
    </message>
    <message>
        <source>The model has no %1 to measure. Give a factor.</source>
        <translation>模型没有可测量的 %1。请给出倍数。</translation>
    </message>
    <message>
        <source>The GUID of %1 is not known here. Copy it from the SDK&apos;s Asset Picker.</source>
        <translation>这里不知道 %1 的 GUID。请从 SDK 的 Asset Picker 中复制。</translation>
    </message>
    <message>
        <source>No projectile is called %1. Did you mean %2?</source>
        <translation>没有名为 %1 的投射物。是否应为 %2？</translation>
    </message>
    <message>
        <source>%1 is no GUID and no known projectile. A munition&apos;s name works once it is baked.</source>
        <translation>%1 既不是 GUID，也不是已知的投射物。弹药烘焙后才能使用其名称。</translation>
    </message>
    <message>
        <source>A GUID as 32 hex digits or as a,b,c,d, or the name of a known projectile.</source>
        <translation>GUID（32 位十六进制数或 a,b,c,d），或已知投射物的名称。</translation>
    </message>
    <message>
        <source>A definition</source>
        <translation>某个定义</translation>
    </message>
    <message>
        <source>Mend the line, or restore the file and save it from Unity again.</source>
        <translation>请修正该行，或恢复文件后从 Unity 重新保存。</translation>
    </message>
    <message>
        <source>%1 lacks the lines for this value. Open and save its file in Unity first.</source>
        <translation>%1 缺少此值对应的行。请先在 Unity 中打开并保存其文件。</translation>
    </message>
    <message>
        <source>Write it as pawn=projectile, each as four integers, with ; between entries.</source>
        <translation>请写成 pawn=projectile，两侧各为四个整数，各项之间用 ; 分隔。</translation>
    </message>
    <message>
        <source>The override %1 has no &quot;=&quot;, so the plug-in skips it.</source>
        <translation>覆盖项 %1 没有 &quot;=&quot;，插件会跳过它。</translation>
    </message>
    <message>
        <source>%1 The plug-in skips this override.</source>
        <translation>%1插件会跳过此覆盖项。</translation>
    </message>
    <message>
        <source>This override&apos;s pawn is all zeros, so it changes nothing.</source>
        <translation>此覆盖项的兵模全为零，因此不起作用。</translation>
    </message>
    <message>
        <source>This override&apos;s projectile is all zeros, so it changes nothing.</source>
        <translation>此覆盖项的投射物全为零，因此不起作用。</translation>
    </message>
    <message>
        <source>Copy the GUID from the SDK&apos;s Asset Picker.</source>
        <translation>请从 SDK 的 Asset Picker 中复制 GUID。</translation>
    </message>
    <message>
        <source>This override has a GUID in hex, so the plug-in skips it.</source>
        <translation>此覆盖项含有十六进制的 GUID，插件会跳过它。</translation>
    </message>
    <message>
        <source>Write it as %1=%2.</source>
        <translation>请写成 %1=%2。</translation>
    </message>
    <message>
        <source>Write it as integers</source>
        <translation>改写为整数</translation>
    </message>
    <message>
        <source>The line has %1 entries, past the limit of %2.</source>
        <translation>该行有 %1 项，超过了上限 %2。</translation>
    </message>
    <message>
        <source>Overrides %1 and %2 are both for the pawn %3, and the later one wins.</source>
        <translation>覆盖项 %1 和 %2 都针对兵模 %3，以后者为准。</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>请只保留其中一个。</translation>
    </message>
    <message>
        <source>Remove the earlier one</source>
        <translation>移除前一个</translation>
    </message>
    <message>
        <source>The override %1 is not of the form pawn=projectile.</source>
        <translation>覆盖项 %1 不符合 pawn=projectile 格式。</translation>
    </message>
    <message>
        <source>Whole line</source>
        <translation>整行</translation>
    </message>
    <message>
        <source>pawn=projectile, with ; between entries. Hex is converted.</source>
        <translation>pawn=projectile，各项之间用 ; 分隔。十六进制会自动转换。</translation>
    </message>
    <message>
        <source>For pawns that the mod cannot edit.</source>
        <translation>用于模组无法编辑的兵模。</translation>
    </message>
    <message>
        <source>Add an override</source>
        <translation>添加覆盖项</translation>
    </message>
    <message>
        <source>Has the plug-in give a pawn another projectile as the game loads.</source>
        <translation>让插件在游戏加载时为兵模换用其他投射物。</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖项</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>覆盖项 %1</translation>
    </message>
    <message>
        <source>Remove an override</source>
        <translation>移除覆盖项</translation>
    </message>
    <message>
        <source>Takes one entry out of the line.</source>
        <translation>从该行中移除一项。</translation>
    </message>
    <message>
        <source>The number of the override shown</source>
        <translation>所显示覆盖项的编号</translation>
    </message>
    <message>
        <source>There are no overrides, so every pawn fires its own projectile.</source>
        <translation>没有覆盖项，因此每个兵模都发射自己的投射物。</translation>
    </message>
    <message>
        <source>This override names no projectile.</source>
        <translation>此覆盖项未指定投射物。</translation>
    </message>
    <message>
        <source>Fires %1.</source>
        <translation>发射 %1。</translation>
    </message>
    <message>
        <source>An override takes the pawn&apos;s own GUID, not a name such as %1. Copy it from the SDK&apos;s Asset Picker.</source>
        <translation>覆盖项需要兵模自身的 GUID，而不是 %1 这样的名称。请从 SDK 的 Asset Picker 中复制。</translation>
    </message>
    <message>
        <source>An override with a GUID of zeros changes nothing.</source>
        <translation>GUID 全为零的覆盖项不起作用。</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>开火</translation>
    </message>
    <message>
        <source>Ranged weapon</source>
        <translation>远程武器</translation>
    </message>
    <message>
        <source>Multi-kill</source>
        <translation>多重击杀</translation>
    </message>
    <message>
        <source>Gives one wave, but no projectile flies.</source>
        <translation>只产生一个波次，但没有投射物飞出。</translation>
    </message>
    <message>
        <source>Second projectile</source>
        <translation>第二投射物</translation>
    </message>
    <message>
        <source>What the game does with it is not known.</source>
        <translation>尚不清楚游戏如何使用它。</translation>
    </message>
    <message>
        <source>It fires nothing.</source>
        <translation>它不发射任何东西。</translation>
    </message>
    <message>
        <source>No other pawn of the mod fires it.</source>
        <translation>模组中没有其他兵模发射它。</translation>
    </message>
    <message>
        <source>One other pawn fires it, and a change here leaves that one alone.</source>
        <translation>另有一个兵模发射它，此处的更改不影响该兵模。</translation>
    </message>
    <message>
        <source>%1 other pawns fire it, and a change here leaves them alone.</source>
        <translation>另有 %1 个兵模发射它，此处的更改不影响它们。</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>Spawn weight</source>
        <translation>生成权重</translation>
    </message>
    <message>
        <source>How often it fills a slot, against the unit&apos;s other pawns. 0 is never.</source>
        <translation>相对于该单位的其他兵模，它占据槽位的频率。0 表示从不出现。</translation>
    </message>
    <message>
        <source>SpawnWeight must be a whole number.</source>
        <translation>SpawnWeight 必须是整数。</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>坐骑</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>兵模</translation>
    </message>
    <message>
        <source>The %1 of %2 is %3, but a, b, c and d must each be a signed 32-bit integer.</source>
        <translation>%2 的 %1 为 %3，但 a、b、c、d 都必须是有符号 32 位整数。</translation>
    </message>
    <message>
        <source>Set it again, from either form of the GUID.</source>
        <translation>请用任一形式的 GUID 重新设置。</translation>
    </message>
    <message>
        <source>%1 has ForceRangedMultiKill, so it kills at once and no projectile flies.</source>
        <translation>%1 开启了 ForceRangedMultiKill，因此会立即击杀，没有投射物飞出。</translation>
    </message>
    <message>
        <source>Turn it off. For one wave, use a single-pawn unit instead.</source>
        <translation>请将其关闭。若只要一个波次，请改用单兵模单位。</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 has no ranged weapon, so it may never fire its projectile.</source>
        <translation>%1 没有远程武器，可能永远不会发射其投射物。</translation>
    </message>
    <message>
        <source>Nearly every pawn with a projectile has HasRangeWeapon on.</source>
        <translation>几乎所有带投射物的兵模都开启了 HasRangeWeapon。</translation>
    </message>
    <message>
        <source>Turn it on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>%1 has a ranged weapon but no Projectile, so it fires nothing.</source>
        <translation>%1 有远程武器但没有 Projectile，因此不会发射任何东西。</translation>
    </message>
    <message>
        <source>Set its Projectile, unless it is meant to hold its fire.</source>
        <translation>除非有意不让它开火，否则请设置其 Projectile。</translation>
    </message>
    <message>
        <source>%1 has a ranged weapon but only a SecondProjectile, whose use is not known.</source>
        <translation>%1 有远程武器，但只有用途不明的 SecondProjectile。</translation>
    </message>
    <message>
        <source>%1 by %2: %3, %4</source>
        <translation>%2造成 %1：%3，%4</translation>
    </message>
    <message>
        <source>1 kill</source>
        <translation>1 次击杀</translation>
    </message>
    <message>
        <source>%1 kills</source>
        <translation>%1 次击杀</translation>
    </message>
    <message>
        <source>1 pawn</source>
        <translation>1 个兵模</translation>
    </message>
    <message>
        <source>%1 pawns</source>
        <translation>%1 个兵模</translation>
    </message>
    <message>
        <source>1 wave</source>
        <translation>1 个波次</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 个波次</translation>
    </message>
    <message>
        <source>1 projectile</source>
        <translation>1 个投射物</translation>
    </message>
    <message>
        <source>%1 projectiles</source>
        <translation>%1 个投射物</translation>
    </message>
    <message>
        <source>Multi-kill gives one wave, but no projectile flies.</source>
        <translation>多重击杀只产生一个波次，但没有投射物飞出。</translation>
    </message>
    <message>
        <source>No unit is found, so the squad&apos;s size is assumed.</source>
        <translation>未找到单位，因此小队规模为假定值。</translation>
    </message>
    <message>
        <source>%1 is not in the mod, so the squad&apos;s size is assumed.</source>
        <translation>%1 不在模组中，因此小队规模为假定值。</translation>
    </message>
    <message>
        <source>The squad is mixed: by spawn weight, about %1 of its %2 pawns fire.</source>
        <translation>这是混编小队：按生成权重，%2 个兵模中约有 %1 个开火。</translation>
    </message>
    <message>
        <source>For one projectile a shot, base the unit on a single-pawn vehicle.</source>
        <translation>若要每次只发射一个投射物，请以单兵模载具为基础创建单位。</translation>
    </message>
    <message>
        <source>it has a byte that is not UTF-8 text</source>
        <translation>它含有不是 UTF-8 文本的字节</translation>
    </message>
    <message>
        <source>it is indented with a tab, where YAML takes only spaces</source>
        <translation>它用制表符缩进，而 YAML 只接受空格</translation>
    </message>
    <message>
        <source>it is nested past the limit of %1 levels</source>
        <translation>其嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>each number must be a whole one from -2147483648 to 2147483647</source>
        <translation>每个数都必须是 -2147483648 到 2147483647 的整数</translation>
    </message>
    <message>
        <source>it has %1 numbers instead of 4</source>
        <translation>它有 %1 个数，而不是 4 个</translation>
    </message>
    <message>
        <source>its hex digits must have no dashes</source>
        <translation>其十六进制数不能带连字符</translation>
    </message>
    <message>
        <source>it must be 32 hex digits, or four integers as a,b,c,d</source>
        <translation>它必须是 32 位十六进制数，或形如 a,b,c,d 的四个整数</translation>
    </message>
    <message>
        <source>%1 is not a GUID: %2.</source>
        <translation>%1 不是 GUID：%2。</translation>
    </message>
    <message>
        <source>%1 does not look like a GUID that Unity made, so the game may find nothing for it.</source>
        <translation>%1 不像 Unity 生成的 GUID，游戏可能找不到对应的内容。</translation>
    </message>
    <message>
        <source>Copy it again from the Asset Picker or the asset&apos;s .meta file.</source>
        <translation>请从 Asset Picker 或资产的 .meta 文件中重新复制。</translation>
    </message>
    <message>
        <source>The model has no triangles.</source>
        <translation>模型没有三角形。</translation>
    </message>
    <message>
        <source>The model has no UVs, so it cannot choose a region of the atlas</source>
        <translation>模型没有 UV，因此无法选择图集中的区域</translation>
    </message>
    <message>
        <source>Samples u %1 to %2, v %3 to %4 of the atlas</source>
        <translation>采样图集的 u %1 到 %2、v %3 到 %4</translation>
    </message>
    <message>
        <source>Copy it from Projectile_%1.asset.meta, or remove it.</source>
        <translation>请从 Projectile_%1.asset.meta 中复制，或将其移除。</translation>
    </message>
    <message>
        <source>The baked GUID is all zeros, so it cannot be wired.</source>
        <translation>烘焙后的 GUID 全为零，因此无法关联。</translation>
    </message>
    <message>
        <source>No pawn definitions were found with the recipe, so its pawns cannot be wired here.</source>
        <translation>未随配方找到兵模定义，因此无法在此关联其兵模。</translation>
    </message>
    <message>
        <source>Open the folder that holds both. A pawn of the base game takes an override in the plug-in&apos;s config.</source>
        <translation>请打开同时包含两者的文件夹。游戏本体的兵模须在插件配置中使用覆盖项。</translation>
    </message>
    <message>
        <source>The pawn %1 is not in this mod, so it cannot be wired here.</source>
        <translation>兵模 %1 不在此模组中，因此无法在此关联。</translation>
    </message>
    <message>
        <source>If it is the base game&apos;s, give it an override in the plug-in&apos;s config.</source>
        <translation>如果它属于游戏本体，请在插件配置中为其添加覆盖项。</translation>
    </message>
    <message>
        <source>Did you mean %1? %2</source>
        <translation>是否应为 %1？%2</translation>
    </message>
    <message>
        <source>Use that pawn</source>
        <translation>使用该兵模</translation>
    </message>
    <message>
        <source>%1 stands in a squad of %2, so %3 kills take %4 waves and %5 projectiles.</source>
        <translation>%1 所在的小队有 %2 个兵模，因此 %3 次击杀需要 %4 个波次和 %5 个投射物。</translation>
    </message>
    <message>
        <source>For one projectile a shot, base the unit on a single-pawn vehicle, whose attacks kill fewer.</source>
        <translation>若要每次只发射一个投射物，请以单兵模载具为基础创建单位，其攻击的击杀数较少。</translation>
    </message>
    <message>
        <source>It fires once for each kill; no pawn setting changes that.</source>
        <translation>每次击杀都会开火一次；任何兵模设置都无法改变这一点。</translation>
    </message>
    <message>
        <source>%1 has a spawn weight of 0, so it never appears to fire this munition.</source>
        <translation>%1 的生成权重为 0，因此永远不会出场发射此弹药。</translation>
    </message>
    <message>
        <source>The default weight is 10.</source>
        <translation>默认权重为 10。</translation>
    </message>
    <message>
        <source>%1 is baked, but %2 still fires nothing.</source>
        <translation>%1 已烘焙，但 %2 仍不发射任何东西。</translation>
    </message>
    <message>
        <source>%1 is baked, but %2 still fires %3.</source>
        <translation>%1 已烘焙，但 %2 仍发射 %3。</translation>
    </message>
    <message>
        <source>Wire the recipe&apos;s pawns, then rebuild the mod.</source>
        <translation>请关联配方的兵模，然后重新构建模组。</translation>
    </message>
    <message>
        <source>Wire it</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>The Lab cannot bake without a trail donor.</source>
        <translation>没有拖尾供体，Lab 无法烘焙。</translation>
    </message>
    <message>
        <source>The Lab ignores it, and keeps the trail donor&apos;s impacts.</source>
        <translation>Lab 会忽略它，并保留拖尾供体的命中效果。</translation>
    </message>
    <message>
        <source>The donor&apos;s GUID is all zeros, which means no asset. %1</source>
        <translation>供体的 GUID 全为零，表示没有资产。%1</translation>
    </message>
    <message>
        <source>Copy it from the SDK&apos;s Asset Picker, or give a known donor&apos;s name.</source>
        <translation>请从 SDK 的 Asset Picker 中复制，或给出已知供体的名称。</translation>
    </message>
    <message>
        <source>%1 draws its trail as a sprite, so the mesh would be invisible and the Lab refuses it.</source>
        <translation>%1 以精灵绘制拖尾，网格将不可见，因此 Lab 会拒绝它。</translation>
    </message>
    <message>
        <source>%1 has no trail to put the mesh on, so the Lab refuses it.</source>
        <translation>%1 没有可放置网格的拖尾，因此 Lab 会拒绝它。</translation>
    </message>
    <message>
        <source>Use ThrownSpear for the trail, and %1 as the impact donor.</source>
        <translation>请用 ThrownSpear 提供拖尾，用 %1 作为命中供体。</translation>
    </message>
    <message>
        <source>Fly on ThrownSpear</source>
        <translation>改用 ThrownSpear 飞行</translation>
    </message>
    <message>
        <source>The GUID of %1 is not known here, and the Lab asks for it.</source>
        <translation>这里不知道 %1 的 GUID，而 Lab 需要它。</translation>
    </message>
    <message>
        <source>Copy it from the SDK&apos;s Asset Picker, and add it to the donor.</source>
        <translation>请从 SDK 的 Asset Picker 中复制，并添加到该供体。</translation>
    </message>
    <message>
        <source>Whether %1 draws a mesh is not known; most of the game&apos;s projectiles do not.</source>
        <translation>尚不清楚 %1 是否绘制网格；游戏的多数投射物都不绘制。</translation>
    </message>
    <message>
        <source>Dump it in the Lab, and paste the text to add it as a donor.</source>
        <translation>请在 Lab 中对其执行 Dump，再粘贴文本以将其添加为供体。</translation>
    </message>
    <message>
        <source>At a speed of %1, the munition lands before anyone sees it.</source>
        <translation>速度为 %1 时，弹药还没被看到就落地了。</translation>
    </message>
    <message>
        <source>The munition keeps its donor&apos;s speed of %1, and lands before anyone sees it.</source>
        <translation>弹药沿用了供体的速度 %1，还没被看到就落地了。</translation>
    </message>
    <message>
        <source>Set a speed of 12 to 20, or 1 to 4 for a short flight.</source>
        <translation>请将速度设为 12 到 20，短程飞行则设为 1 到 4。</translation>
    </message>
    <message>
        <source>Slow it to 15</source>
        <translation>减速到 15</translation>
    </message>
    <message>
        <source>The tint %1 changes nothing, since the mesh wears the donor&apos;s atlas.</source>
        <translation>网格使用供体的图集，因此色调 %1 不起作用。</translation>
    </message>
    <message>
        <source>Move the model&apos;s UVs onto another region of the atlas instead.</source>
        <translation>请改为将模型的 UV 移到图集的其他区域。</translation>
    </message>
    <message>
        <source>Remove the tint</source>
        <translation>移除色调</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>它没有名称。</translation>
    </message>
    <message>
        <source>Its verdict must be mesh, sprite or none.</source>
        <translation>其结论必须是 mesh、sprite 或 none。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>No trail</source>
        <translation>无拖尾</translation>
    </message>
    <message>
        <source>This donor is ignored. %1</source>
        <translation>此供体已被忽略。%1</translation>
    </message>
    <message>
        <source>Donors are kept in modwright.json, which cannot be read.</source>
        <translation>供体保存在 modwright.json 中，但该文件无法读取。</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>Launch flash</source>
        <translation>发射闪光</translation>
    </message>
    <message>
        <source>Surface %1</source>
        <translation>表面 %1</translation>
    </message>
    <message>
        <source>Any other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>The text is past the limit of %1 characters.</source>
        <translation>文本超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>This is not the whole of the Lab&apos;s Dump text: it lacks the line that starts with %1.</source>
        <translation>这不是 Lab 完整的 Dump 文本：缺少以 %1 开头的行。</translation>
    </message>
    <message>
        <source>leave it empty</source>
        <translation>留空</translation>
    </message>
    <message>
        <source>%1: copy its GUID from the Asset Picker</source>
        <translation>%1：从 Asset Picker 复制其 GUID</translation>
    </message>
    <message>
        <source>write the prepared model first</source>
        <translation>请先写出准备好的模型</translation>
    </message>
    <message>
        <source>Resource name</source>
        <translation>资源名称</translation>
    </message>
    <message>
        <source>Rotation offset</source>
        <translation>旋转偏移</translation>
    </message>
    <message>
        <source>Import angles</source>
        <translation>导入角度</translation>
    </message>
    <message>
        <source>Position offset</source>
        <translation>位置偏移</translation>
    </message>
    <message>
        <source>already reduced</source>
        <translation>已精简</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>the donor&apos;s</source>
        <translation>沿用供体的值</translation>
    </message>
    <message>
        <source>In the SDK, open Tools &gt; HAF &gt; Projectile Lab, enter these, and bake:</source>
        <translation>在 SDK 中打开 Tools &gt; HAF &gt; Projectile Lab，输入以下内容后烘焙：</translation>
    </message>
    <message>
        <source>The form lacks these, so after each bake set them on %1:</source>
        <translation>表单中没有以下各项，因此每次烘焙后请在 %1 上设置：</translation>
    </message>
    <message>
        <source>Then wire the pawns, which takes the GUID from %1.meta, and rebuild the mod.</source>
        <translation>然后关联兵模（会从 %1.meta 获取 GUID），并重新构建模组。</translation>
    </message>
    <message>
        <source>Nothing was prepared. %1</source>
        <translation>未准备任何内容。%1</translation>
    </message>
    <message>
        <source>The recipe&apos;s model is called %1, as the result would be. Rename it.</source>
        <translation>配方的模型名为 %1，与输出结果同名。请将其重命名。</translation>
    </message>
    <message>
        <source>The import angles have X = %1°, at Unity&apos;s gimbal pole, where a small change flips the mesh.</source>
        <translation>导入角度的 X = %1°，位于 Unity 的万向锁极点，微小的变化就会使网格翻转。</translation>
    </message>
    <message>
        <source>Move a quarter turn into the rotation offset; the mesh then flies the same way.</source>
        <translation>请将 90° 旋转移到旋转偏移中，网格的飞行姿态不会改变。</translation>
    </message>
    <message>
        <source>Move off the pole</source>
        <translation>移离极点</translation>
    </message>
    <message>
        <source>These are also the angles that apply if a bundle loses them, so the mesh flies the same in both cases. If that is why you chose them, leave them exactly so.</source>
        <translation>资源包丢失角度时生效的也是这组角度，因此两种情况下网格的飞行姿态相同。如果你正是为此选择了它们，请保持原样。</translation>
    </message>
    <message>
        <source>The mesh is %1 tall but %2 long in the direction of flight, so it flies upright.</source>
        <translation>网格高 %1，但沿飞行方向长 %2，因此会竖着飞。</translation>
    </message>
    <message>
        <source>The mesh is %1 wide but %2 long in the direction of flight, so it flies sideways.</source>
        <translation>网格宽 %1，但沿飞行方向长 %2，因此会横着飞。</translation>
    </message>
    <message>
        <source>Aim it: click its nose, then its top.</source>
        <translation>请为其定向：先点击头部，再点击顶部。</translation>
    </message>
    <message>
        <source>Turn it lengthwise</source>
        <translation>转为纵向</translation>
    </message>
    <message>
        <source>The model cannot be reduced below %1 triangles, which is over its target of %2.</source>
        <translation>模型无法精简到 %1 个三角形以下，超过了目标值 %2。</translation>
    </message>
    <message>
        <source>Join or delete its small parts, or raise the target.</source>
        <translation>请合并或删除其细小部分，或提高目标值。</translation>
    </message>
    <message>
        <source>The mesh has %1 triangles, and the Lab advises at most %2.</source>
        <translation>网格有 %1 个三角形，而 Lab 建议最多 %2 个。</translation>
    </message>
    <message>
        <source>Lower the triangle target.</source>
        <translation>请降低目标三角形数。</translation>
    </message>
    <message>
        <source>Reduce to 3000</source>
        <translation>精简到 3000</translation>
    </message>
    <message>
        <source>The model has no UVs, so it cannot choose its colours from the donor&apos;s atlas.</source>
        <translation>模型没有 UV，因此无法从供体的图集中选择颜色。</translation>
    </message>
    <message>
        <source>Unwrap it, and move its UVs onto the region that you want.</source>
        <translation>请展开 UV，并将其移到想要的区域。</translation>
    </message>
    <message>
        <source>The UVs reach to %1, %2 after the bake&apos;s shift, past the atlas&apos;s edge at 1.</source>
        <translation>经烘焙平移后，UV 达到 %1, %2，超出了图集的边界 1。</translation>
    </message>
    <message>
        <source>Move and scale them into one tile.</source>
        <translation>请移动并缩放 UV，使其位于一格之内。</translation>
    </message>
    <message>
        <source>%1 lies outside the mod, so it was not read.</source>
        <translation>%1 位于模组外部，因此未读取。</translation>
    </message>
    <message>
        <source>Move it beside the recipe, or put a modwright.json in a folder above both.</source>
        <translation>请将其移到配方旁边，或在两者共同的上级文件夹中放一个 modwright.json。</translation>
    </message>
    <message>
        <source>The atlas %1 cannot be read, so the preview goes without.</source>
        <translation>无法读取图集 %1，因此预览中不使用它。</translation>
    </message>
    <message>
        <source>Save it as PNG or JPEG.</source>
        <translation>请保存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>Export it again with its meshes.</source>
        <translation>请包含其网格后重新导出。</translation>
    </message>
    <message>
        <source>A direction in the model&apos;s own axes.</source>
        <translation>模型自身坐标系中的方向。</translation>
    </message>
    <message>
        <source>Aim by directions</source>
        <translation>按方向定向</translation>
    </message>
    <message>
        <source>Solves the angles that make the model fly nose first, with its top up.</source>
        <translation>求出使模型头部朝前、顶部朝上飞行的角度。</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Import angles are</source>
        <translation>导入角度状态</translation>
    </message>
    <message>
        <source>Solving for lost gives angles that hold in both cases, but lie at the gimbal pole.</source>
        <translation>按“丢失”求解得到的角度在两种情况下都成立，但位于万向锁极点。</translation>
    </message>
    <message>
        <source>Honoured</source>
        <translation>生效</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Centre on the flight path</source>
        <translation>居中到飞行路径</translation>
    </message>
    <message>
        <source>Sets the position offset that undoes the bake&apos;s shift of the pivot.</source>
        <translation>设置位置偏移，以抵消烘焙对轴心的平移。</translation>
    </message>
    <message>
        <source>%1 is not a PNG or JPEG image of at most 128 MB.</source>
        <translation>%1 不是 128 MB 以内的 PNG 或 JPEG 图像。</translation>
    </message>
    <message>
        <source>Another %1 lies beside the recipe already. Rename one of them.</source>
        <translation>配方旁边已有另一个 %1。请重命名其中一个。</translation>
    </message>
    <message>
        <source>Preview with an atlas</source>
        <translation>使用图集预览</translation>
    </message>
    <message>
        <source>Copies an image of the donor&apos;s atlas beside the recipe, for the preview.</source>
        <translation>将供体图集的图像复制到配方旁边，供预览使用。</translation>
    </message>
    <message>
        <source>%1 belongs to another file of the bake, which no pawn can fire. Choose Projectile_%2.asset.meta.</source>
        <translation>%1 属于烘焙生成的另一个文件，兵模无法发射它。请选择 Projectile_%2.asset.meta。</translation>
    </message>
    <message>
        <source>%1 has no &quot;guid:&quot; line. Choose the .meta file beside the asset.</source>
        <translation>%1 没有 &quot;guid:&quot; 行。请选择资产旁边的 .meta 文件。</translation>
    </message>
    <message>
        <source>Projectile_%1.asset.meta is not in the mod. Bake first, or give that file or its GUID.</source>
        <translation>Projectile_%1.asset.meta 不在模组中。请先烘焙，或给出该文件或其 GUID。</translation>
    </message>
    <message>
        <source>A GUID of zeros would leave the pawns firing nothing.</source>
        <translation>全零的 GUID 会使兵模不发射任何东西。</translation>
    </message>
    <message>
        <source>The mod&apos;s Projectile_%1.asset.meta gives another GUID, %2. If that bake is out of date, replace or remove the file first.</source>
        <translation>模组中的 Projectile_%1.asset.meta 给出了另一个 GUID：%2。如果那次烘焙已过期，请先替换或移除该文件。</translation>
    </message>
    <message>
        <source>The recipe lists no pawn of this mod. Those of the base game take an override.</source>
        <translation>配方未列出此模组的任何兵模。游戏本体的兵模须使用覆盖项。</translation>
    </message>
    <message>
        <source>Wire the pawns</source>
        <translation>关联兵模</translation>
    </message>
    <message>
        <source>Points the Projectile of every pawn in the recipe at the baked munition.</source>
        <translation>将配方中每个兵模的 Projectile 指向已烘焙的弹药。</translation>
    </message>
    <message>
        <source>Baked GUID</source>
        <translation>烘焙后的 GUID</translation>
    </message>
    <message>
        <source>Taken from Projectile_%1.asset.meta where the mod has it.</source>
        <translation>模组中有 Projectile_%1.asset.meta 时从中获取。</translation>
    </message>
    <message>
        <source>Or a .meta file</source>
        <translation>或 .meta 文件</translation>
    </message>
    <message>
        <source>For a bake in a Unity project elsewhere.</source>
        <translation>用于在别处的 Unity 项目中烘焙的情况。</translation>
    </message>
    <message>
        <source>The donor&apos;s own, from the SDK&apos;s Asset Picker, in either form.</source>
        <translation>供体自身的 GUID，取自 SDK 的 Asset Picker，两种形式均可。</translation>
    </message>
    <message>
        <source>A GUID of zeros means no asset.</source>
        <translation>全零的 GUID 表示没有资产。</translation>
    </message>
    <message>
        <source>Add a donor from Dump text</source>
        <translation>从 Dump 文本添加供体</translation>
    </message>
    <message>
        <source>Reads a donor&apos;s verdict, speed and effects from what the Lab&apos;s Dump button prints.</source>
        <translation>从 Lab 的 Dump 按钮输出的内容中读取供体的结论、速度和特效。</translation>
    </message>
    <message>
        <source>Dump text</source>
        <translation>Dump 文本</translation>
    </message>
    <message>
        <source>All of it, from VERDICT on.</source>
        <translation>从 VERDICT 起的全部内容。</translation>
    </message>
    <message>
        <source>Edit a donor</source>
        <translation>编辑供体</translation>
    </message>
    <message>
        <source>Changes a donor, or adds one under a new name. It is kept in the mod&apos;s modwright.json.</source>
        <translation>更改供体，或以新名称添加供体。它保存在模组的 modwright.json 中。</translation>
    </message>
    <message>
        <source>As recipes call it.</source>
        <translation>配方中使用的名称。</translation>
    </message>
    <message>
        <source>Tumbles</source>
        <translation>翻滚</translation>
    </message>
    <message>
        <source>A new donor needs a verdict: mesh, sprite or none.</source>
        <translation>新供体需要有结论：mesh、sprite 或 none。</translation>
    </message>
    <message>
        <source>%2: %3.</source>
        <translation>%2：%3。</translation>
    </message>
    <message>
        <source>%1 %2: %3.</source>
        <translation>%1%2：%3。</translation>
    </message>
    <message>
        <source>The nose and the top must be two directions that are not in line.</source>
        <translation>头部和顶部必须是两个不共线的方向。</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Modwright reads only format 1.</source>
        <translation>%1 的格式为 %2，而此版本的 Modwright 只能读取格式 1。</translation>
    </message>
    <message>
        <source>A recipe must be a JSON object.</source>
        <translation>配方必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>&quot;modwright new munition&quot; writes one to start from.</source>
        <translation>&quot;modwright new munition&quot; 可生成一份起始配方。</translation>
    </message>
    <message>
        <source>%1 is no key of a recipe, so it has no effect.</source>
        <translation>%1 不是配方的键，因此不起作用。</translation>
    </message>
    <message>
        <source>The recipe has no %1.</source>
        <translation>配方没有 %1。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 为 %2。</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>必须是：%1。</translation>
    </message>
    <message>
        <source>The bake writes Projectile_&lt;name&gt;.asset. The default is the recipe&apos;s own name.</source>
        <translation>烘焙会写入 Projectile_&lt;name&gt;.asset。默认使用配方自身的名称。</translation>
    </message>
    <message>
        <source>made of letters, digits, _ and -</source>
        <translation>由字母、数字、_ 和 - 组成的名称</translation>
    </message>
    <message>
        <source>A GLB or glTF file, relative to the recipe.</source>
        <translation>GLB 或 glTF 文件，路径相对于配方。</translation>
    </message>
    <message>
        <source>the path of a GLB or glTF file; &quot;modwright import&quot; converts others</source>
        <translation>GLB 或 glTF 文件的路径；其他格式可用 &quot;modwright import&quot; 转换</translation>
    </message>
    <message>
        <source>The longest side. The Lab advises 0.8 to 1.2.</source>
        <translation>最长的一边。Lab 建议 0.8 到 1.2。</translation>
    </message>
    <message>
        <source>Triangle target</source>
        <translation>目标三角形数</translation>
    </message>
    <message>
        <source>The Lab advises 2,000 to 4,000. 0 keeps them all.</source>
        <translation>Lab 建议 2,000 到 4,000。0 表示全部保留。</translation>
    </message>
    <message>
        <source>Atlas image</source>
        <translation>图集图像</translation>
    </message>
    <message>
        <source>The donor&apos;s atlas as PNG or JPEG, relative to the recipe. Only for the preview.</source>
        <translation>供体的图集，PNG 或 JPEG 格式，路径相对于配方。仅用于预览。</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>In Unity&apos;s axes and order: Z, then X, then Y.</source>
        <translation>采用 Unity 的坐标轴和顺序：先 Z，再 X，后 Y。</translation>
    </message>
    <message>
        <source>Baked into the mesh, after its longest side is turned onto Y.</source>
        <translation>在最长边转到 Y 轴之后烘焙进网格。</translation>
    </message>
    <message>
        <source>Applied as the game draws, so a change needs no new bake. Keep X away from ±90.</source>
        <translation>在游戏绘制时应用，因此更改后无需重新烘焙。X 请避开 ±90。</translation>
    </message>
    <message>
        <source>Added after the bake has moved the mesh&apos;s lowest Z to 0.</source>
        <translation>在烘焙将网格的最小 Z 移到 0 之后加上。</translation>
    </message>
    <message>
        <source>Trail donor</source>
        <translation>拖尾供体</translation>
    </message>
    <message>
        <source>A donor&apos;s name or GUID. Its trail must draw a mesh.</source>
        <translation>供体的名称或 GUID。其拖尾必须绘制网格。</translation>
    </message>
    <message>
        <source>Impact donor</source>
        <translation>命中供体</translation>
    </message>
    <message>
        <source>Lends its impacts and its launch flash. Mortar gives an explosion.</source>
        <translation>提供命中效果和发射闪光。Mortar 会产生爆炸。</translation>
    </message>
    <message>
        <source>0 keeps the donor&apos;s. The Lab advises 12 to 20; 1 to 4 shows a short flight.</source>
        <translation>0 表示沿用供体的值。Lab 建议 12 到 20；1 到 4 便于看清短程飞行。</translation>
    </message>
    <message>
        <source>Miss chance</source>
        <translation>未命中概率</translation>
    </message>
    <message>
        <source>Unset keeps the donor&apos;s.</source>
        <translation>未设置则沿用供体的值。</translation>
    </message>
    <message>
        <source>Miss spread</source>
        <translation>未命中散布</translation>
    </message>
    <message>
        <source>How far a miss lands from its target. Unset keeps the donor&apos;s.</source>
        <translation>未命中时落点与目标的距离。未设置则沿用供体的值。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>Has no effect on a mesh that wears an atlas.</source>
        <translation>对使用图集的网格不起作用。</translation>
    </message>
    <message>
        <source>Fired by</source>
        <translation>发射者</translation>
    </message>
    <message>
        <source>The names of pawn definitions.</source>
        <translation>兵模定义的名称。</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>击杀数</translation>
    </message>
    <message>
        <source>How many defenders one attack is expected to kill. It decides the waves.</source>
        <translation>一次攻击预计杀死的防守者数量。它决定波次。</translation>
    </message>
    <message>
        <source>Only needed while Projectile_&lt;name&gt;.asset.meta is not in the mod.</source>
        <translation>仅当 Projectile_&lt;name&gt;.asset.meta 不在模组中时需要。</translation>
    </message>
    <message>
        <source>Preview only</source>
        <translation>仅用于预览</translation>
    </message>
    <message>
        <source>Our approximation: the game&apos;s arc and its unit of speed are not known.</source>
        <translation>这是近似效果：游戏的弹道弧线和速度单位尚不清楚。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>From the squad to its target.</source>
        <translation>从小队到其目标的距离。</translation>
    </message>
    <message>
        <source>Arc height</source>
        <translation>弧线高度</translation>
    </message>
    <message>
        <source>Above a straight line.</source>
        <translation>高出直线的距离。</translation>
    </message>
    <message>
        <source>Assumed squad</source>
        <translation>假定的小队规模</translation>
    </message>
    <message>
        <source>Used where the pawn&apos;s formation is not in the mod.</source>
        <translation>在兵模的阵型不在模组中时使用。</translation>
    </message>
    <message>
        <source>There is a munition %1 already.</source>
        <translation>已存在弹药 %1。</translation>
    </message>
    <message>
        <source>Letters, digits, _ and -. It names the recipe and the baked files.</source>
        <translation>字母、数字、_ 和 -。用于命名配方和烘焙生成的文件。</translation>
    </message>
    <message>
        <source>%1 is there already. Choose another id.</source>
        <translation>%1 已存在。请另选 ID。</translation>
    </message>
    <message>
        <source>Make this a munition</source>
        <translation>制成弹药</translation>
    </message>
    <message>
        <source>Adds a recipe for Humankind&apos;s Projectile Lab beside the model, which does not change.</source>
        <translation>在模型旁添加供 Humankind 的 Projectile Lab 使用的配方，模型本身不变。</translation>
    </message>
    <message>
        <source>A glTF, FBX, OBJ, DAE, STL or PLY file to import. Without one, a spear.</source>
        <translation>要导入的 glTF、FBX、OBJ、DAE、STL 或 PLY 文件。不指定则使用长矛。</translation>
    </message>
    <message>
        <source>Munition</source>
        <translation>弹药</translation>
    </message>
    <message>
        <source>Write a Humankind munition&apos;s recipe and its model</source>
        <translation>生成 Humankind 弹药的配方及其模型</translation>
    </message>
    <message>
        <source>Region sampled</source>
        <translation>采样区域</translation>
    </message>
    <message>
        <source>no atlas image</source>
        <translation>无图集图像</translation>
    </message>
    <message>
        <source>angles honoured</source>
        <translation>角度生效</translation>
    </message>
    <message>
        <source>angles lost</source>
        <translation>角度丢失</translation>
    </message>
    <message>
        <source>%1, in an assumed squad · %2</source>
        <translation>%1，小队规模为假定值 · %2</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 · %4 triangles</source>
        <translation>%1 × %2 × %3 · %4 个三角形</translation>
    </message>
    <message>
        <source>Baked mesh</source>
        <translation>烘焙后的网格</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>齐射</translation>
    </message>
    <message>
        <source>Whether the bundle keeps the import angles</source>
        <translation>资源包是否保留导入角度</translation>
    </message>
    <message>
        <source>Angles honoured</source>
        <translation>角度生效</translation>
    </message>
    <message>
        <source>Angles lost</source>
        <translation>角度丢失</translation>
    </message>
    <message>
        <source>Both cases</source>
        <translation>两种情况</translation>
    </message>
    <message>
        <source>The pawn whose squad fires</source>
        <translation>开火小队的兵模</translation>
    </message>
    <message>
        <source>the arc is our approximation</source>
        <translation>弧线为近似效果</translation>
    </message>
    <message>
        <source>Arc, timing and effects are our approximation</source>
        <translation>弧线、时序和特效均为近似效果</translation>
    </message>
    <message>
        <source>%1 draws no mesh, so in the game nothing flies.</source>
        <translation>%1 不绘制网格，因此游戏中不会有东西飞出。</translation>
    </message>
    <message>
        <source>Defenders killed</source>
        <translation>击杀的防守者</translation>
    </message>
    <message>
        <source>The pawn&apos;s YAML is damaged, so its squad cannot be shown.</source>
        <translation>兵模的 YAML 已损坏，无法显示其小队。</translation>
    </message>
    <message>
        <source>a stand-in flies</source>
        <translation>飞行的是替代物</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>弧线</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧面视角</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>跟随视角</translation>
    </message>
    <message>
        <source>From the target</source>
        <translation>目标视角</translation>
    </message>
    <message>
        <source>Flight axes</source>
        <translation>飞行轴向</translation>
    </message>
    <message>
        <source>Box and pivot</source>
        <translation>包围盒和轴心</translation>
    </message>
    <message>
        <source>flies this way</source>
        <translation>飞行方向</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>A miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>A hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>%1 in the air</source>
        <translation>空中有 %1 个</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Munitions</source>
        <translation>弹药</translation>
    </message>
    <message>
        <source>Plug-in</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>A recipe&apos;s value is missing or of the wrong kind</source>
        <translation>配方的值缺失或类型有误</translation>
    </message>
    <message>
        <source>The preview goes on with the default, but nothing is prepared for the Lab.</source>
        <translation>预览会使用默认值继续，但不会为 Lab 准备任何内容。</translation>
    </message>
    <message>
        <source>A recipe&apos;s key looks misspelt</source>
        <translation>配方的键似乎拼错了</translation>
    </message>
    <message>
        <source>Unknown keys are kept but have no effect, so the default is used instead.</source>
        <translation>未知的键会保留但不起作用，因此会改用默认值。</translation>
    </message>
    <message>
        <source>The trail donor draws no mesh</source>
        <translation>拖尾供体不绘制网格</translation>
    </message>
    <message>
        <source>The bake swaps the mesh of the donor&apos;s trail. A sprite trail has none, so the Lab refuses it and nothing would fly. Such a donor can still lend its impacts.</source>
        <translation>烘焙会替换供体拖尾的网格。精灵拖尾没有网格，因此 Lab 会拒绝它，也不会有东西飞出。这样的供体仍可提供命中效果。</translation>
    </message>
    <message>
        <source>A donor&apos;s verdict or GUID is not known</source>
        <translation>供体的结论或 GUID 未知</translation>
    </message>
    <message>
        <source>Donors belong to the base game, which cannot be read here. Paste the Lab&apos;s Dump text to add one.</source>
        <translation>供体属于游戏本体，这里无法读取。粘贴 Lab 的 Dump 文本即可添加。</translation>
    </message>
    <message>
        <source>A donor in modwright.json cannot be used</source>
        <translation>modwright.json 中的供体无法使用</translation>
    </message>
    <message>
        <source>A donor needs a name, and its verdict must be mesh, sprite or none.</source>
        <translation>供体需要有名称，且其结论必须是 mesh、sprite 或 none。</translation>
    </message>
    <message>
        <source>The import angles are at the gimbal pole</source>
        <translation>导入角度位于万向锁极点</translation>
    </message>
    <message>
        <source>At X = ±90°, Unity&apos;s Y and Z angles turn about the same axis, and a small change flips the mesh.</source>
        <translation>X = ±90° 时，Unity 的 Y 和 Z 角绕同一根轴旋转，微小的变化就会使网格翻转。</translation>
    </message>
    <message>
        <source>The long side lies across the flight path</source>
        <translation>长边横在飞行路径上</translation>
    </message>
    <message>
        <source>The bake turns a model&apos;s longest side onto Y, while the game points +Z along the velocity. Without angles, a spear flies upright.</source>
        <translation>烘焙会将模型的最长边转到 Y 轴，而游戏让 +Z 指向速度方向。不设置角度，长矛就会竖着飞。</translation>
    </message>
    <message>
        <source>A tint is set on a textured mesh</source>
        <translation>带纹理的网格设置了色调</translation>
    </message>
    <message>
        <source>The mesh is drawn with the donor&apos;s atlas, and that shader ignores the tint.</source>
        <translation>网格使用供体的图集绘制，而该着色器会忽略色调。</translation>
    </message>
    <message>
        <source>The mesh is over its triangle budget</source>
        <translation>网格超出三角形预算</translation>
    </message>
    <message>
        <source>The Lab advises 2,000 to 4,000 triangles. The game&apos;s meshes share pools of vertices, and one that overflows its pool is dropped.</source>
        <translation>Lab 建议使用 2,000 到 4,000 个三角形。游戏的网格共用顶点池，超出顶点池容量的网格会被丢弃。</translation>
    </message>
    <message>
        <source>The model has no UVs</source>
        <translation>模型没有 UV</translation>
    </message>
    <message>
        <source>Its skin is whatever its UVs sample in the donor&apos;s atlas, so without them there is no choosing its colours.</source>
        <translation>其外观取决于 UV 在供体图集中采样的内容，没有 UV 就无法选择颜色。</translation>
    </message>
    <message>
        <source>The UVs reach past the atlas</source>
        <translation>UV 超出图集范围</translation>
    </message>
    <message>
        <source>The bake shifts all UVs by whole tiles, and warns where some still lie past 1.</source>
        <translation>烘焙会按整格平移所有 UV，若仍有超过 1 的则会警告。</translation>
    </message>
    <message>
        <source>The munition is too fast to be seen</source>
        <translation>弹药太快，无法看清</translation>
    </message>
    <message>
        <source>The Lab advises a speed of 12 to 20, and its guide 1 to 4 for a short flight. A speed of 0 keeps the donor&apos;s, which for ThrownSpear is 35.</source>
        <translation>Lab 建议速度为 12 到 20，其指南建议短程飞行用 1 到 4。速度为 0 则沿用供体的值，ThrownSpear 为 35。</translation>
    </message>
    <message>
        <source>One attack takes several waves</source>
        <translation>一次攻击需要多个波次</translation>
    </message>
    <message>
        <source>A squad fires again until it has shown every kill: kills divided by pawns, rounded up. With slow, large munitions that is a wall of them.</source>
        <translation>小队会反复开火，直到表现出所有击杀：波次为击杀数除以兵模数并向上取整。弹药又慢又大时会铺满画面。</translation>
    </message>
    <message>
        <source>Multi-kill hides the projectile</source>
        <translation>多重击杀会隐藏投射物</translation>
    </message>
    <message>
        <source>ForceRangedMultiKill gives one wave, but kills at once without firing anything.</source>
        <translation>ForceRangedMultiKill 只产生一个波次，但会立即击杀，不发射任何东西。</translation>
    </message>
    <message>
        <source>A GUID is malformed</source>
        <translation>GUID 格式有误</translation>
    </message>
    <message>
        <source>A GUID is 32 hex digits without dashes, or four signed 32-bit integers. The Lab ignores a malformed impact donor without a word.</source>
        <translation>GUID 是不带连字符的 32 位十六进制数，或四个有符号 32 位整数。Lab 会静默忽略格式有误的命中供体。</translation>
    </message>
    <message>
        <source>A GUID is all zeros</source>
        <translation>GUID 全为零</translation>
    </message>
    <message>
        <source>Zeros mean no asset. That is right for a pawn that fires nothing, but not for a donor or an override.</source>
        <translation>全零表示没有资产。这适用于不发射任何东西的兵模，但不适用于供体或覆盖项。</translation>
    </message>
    <message>
        <source>A GUID does not look like Unity&apos;s</source>
        <translation>GUID 不像 Unity 生成的</translation>
    </message>
    <message>
        <source>In every known GUID, the 16th hex digit is 4 and the 18th is 8, 9, a or b. One that differs was probably mistyped.</source>
        <translation>所有已知 GUID 的第 16 位十六进制数都是 4，第 18 位是 8、9、a 或 b。不符合的很可能是输错了。</translation>
    </message>
    <message>
        <source>An override is written in hex</source>
        <translation>覆盖项使用了十六进制</translation>
    </message>
    <message>
        <source>The plug-in takes only four integers on each side, and skips any other entry.</source>
        <translation>插件只接受两侧各为四个整数的项，其他项会被跳过。</translation>
    </message>
    <message>
        <source>A pawn is overridden twice</source>
        <translation>兵模被覆盖了两次</translation>
    </message>
    <message>
        <source>Entries apply in order, so only the last has any effect.</source>
        <translation>各项按顺序应用，因此只有最后一项有效。</translation>
    </message>
    <message>
        <source>A ranged pawn has no projectile</source>
        <translation>远程兵模没有投射物</translation>
    </message>
    <message>
        <source>A pawn fires only while its Projectile is set. Deleting a baked asset and making it again blanks the reference. Some missiles and bombers have none on purpose.</source>
        <translation>兵模只有设置了 Projectile 才会开火。删除已烘焙的资产再重新生成会清空该引用。有些导弹和轰炸机是有意不设置的。</translation>
    </message>
    <message>
        <source>A pawn may never fire its projectile</source>
        <translation>兵模可能永远不会发射其投射物</translation>
    </message>
    <message>
        <source>It has no ranged weapon, or a spawn weight of 0.</source>
        <translation>它没有远程武器，或生成权重为 0。</translation>
    </message>
    <message>
        <source>A recipe&apos;s pawn is not in the mod</source>
        <translation>配方的兵模不在模组中</translation>
    </message>
    <message>
        <source>It may belong to the base game, whose pawns take an override instead.</source>
        <translation>它可能属于游戏本体，本体的兵模须改用覆盖项。</translation>
    </message>
    <message>
        <source>A baked munition is not on its pawns</source>
        <translation>已烘焙的弹药未关联到其兵模</translation>
    </message>
    <message>
        <source>The recipe lists the pawn, but the pawn&apos;s Projectile is another asset.</source>
        <translation>配方列出了该兵模，但兵模的 Projectile 是另一个资产。</translation>
    </message>
    <message>
        <source>A pawn, unit or formation cannot be read</source>
        <translation>无法读取兵模、单位或阵型</translation>
    </message>
    <message>
        <source>Its YAML is damaged, often by a merge conflict or by tabs.</source>
        <translation>其 YAML 已损坏，常由合并冲突或制表符造成。</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>小于 %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The schema says: %1</source>
        <translation>Schema 的说明：%1</translation>
    </message>
    <message>
        <source>Correct it here, or change the schema.</source>
        <translation>请在此更正，或更改 Schema。</translation>
    </message>
    <message>
        <source>%1 has %2 in place of %3, which its schema requires.</source>
        <translation>%1 中写的是 %2，而其 Schema 要求的是 %3。</translation>
    </message>
    <message>
        <source>%1 lacks %2, which its schema requires.</source>
        <translation>%1 缺少其 Schema 要求的 %2。</translation>
    </message>
    <message>
        <source>%1 lacks %2, which its schema requires beside %3.</source>
        <translation>%1 缺少 %2，其 Schema 要求它与 %3 同时出现。</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>请添加它。</translation>
    </message>
    <message>
        <source>%1 is not a key that its schema allows.</source>
        <translation>%1 不是其 Schema 允许的键。</translation>
    </message>
    <message>
        <source>Remove it, or add it to the schema.</source>
        <translation>请移除它，或将其添加到 Schema。</translation>
    </message>
    <message>
        <source>%1 is %2, which its schema rules out.</source>
        <translation>%1 为 %2，其 Schema 不允许此值。</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be a multiple of %3.</source>
        <translation>%1 为 %2，但必须是 %3 的倍数。</translation>
    </message>
    <message>
        <source>%1 is %2, but its length must be %3.</source>
        <translation>%1 为 %2，但其长度必须是：%3。</translation>
    </message>
    <message>
        <source>%1 is %2, but it must match %3.</source>
        <translation>%1 为 %2，但必须匹配 %3。</translation>
    </message>
    <message>
        <source>%1 must have %2 entries, not %3.</source>
        <translation>%1 的项数必须是：%2，而实际为 %3。</translation>
    </message>
    <message>
        <source>%1 must have %2 keys, not %3.</source>
        <translation>%1 的键数必须是：%2，而实际为 %3。</translation>
    </message>
    <message>
        <source>%1 repeats %2, but the list&apos;s entries must differ.</source>
        <translation>%1 中的 %2 重复，但列表各项必须互不相同。</translation>
    </message>
    <message>
        <source>%1 must have an entry that fits %2.</source>
        <translation>%1 必须有一项符合 %2。</translation>
    </message>
    <message>
        <source>%1 has a name that does not fit %2.</source>
        <translation>%1 的名称不符合 %2。</translation>
    </message>
    <message>
        <source>%1 fits none of the forms that its schema allows at %2.</source>
        <translation>%1 不符合其 Schema 在 %2 处允许的任何形式。</translation>
    </message>
    <message>
        <source>%1 fits several of the forms at %2 in its schema, but must fit only one.</source>
        <translation>%1 符合其 Schema 在 %2 处的多种形式，但只能符合一种。</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 breaches of the schema are listed.</source>
        <translation>共有 %2 处违反 Schema，只列出了前 %1 处。</translation>
    </message>
    <message>
        <source>Correct these to see the rest.</source>
        <translation>更正这些后即可看到其余的。</translation>
    </message>
    <message>
        <source>a schema: an object, true or false</source>
        <translation>Schema（对象、true 或 false）</translation>
    </message>
    <message>
        <source>The schema&apos;s %1 was passed over, because it must be %2.</source>
        <translation>已跳过 Schema 的 %1，因为它必须是：%2。</translation>
    </message>
    <message>
        <source>Correct the schema.</source>
        <translation>请更正 Schema。</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名称列表</translation>
    </message>
    <message>
        <source>The pattern %1 was not applied: %2.</source>
        <translation>未应用模式 %1：%2。</translation>
    </message>
    <message>
        <source>Correct it, or write it more simply.</source>
        <translation>请更正，或改用更简单的写法。</translation>
    </message>
    <message>
        <source>%1 is not a keyword of draft-07, so it was not applied.</source>
        <translation>%1 不是 draft-07 的关键字，因此未应用。</translation>
    </message>
    <message>
        <source>Say it with draft-07&apos;s keywords to have it checked.</source>
        <translation>请改用 draft-07 的关键字表达，才能进行检查。</translation>
    </message>
    <message>
        <source>The schema has nothing at %1.</source>
        <translation>Schema 在 %1 处没有内容。</translation>
    </message>
    <message>
        <source>Correct the part of $schema after the #.</source>
        <translation>请更正 $schema 中 # 之后的部分。</translation>
    </message>
    <message>
        <source>The schema has more than the limit of %1 parts.</source>
        <translation>Schema 的组成部分超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Share its repeated parts through $ref.</source>
        <translation>请通过 $ref 共用重复的部分。</translation>
    </message>
    <message>
        <source>The reference %1 leads nowhere, so validators refuse the schema.</source>
        <translation>引用 %1 没有目标，验证器会拒绝该 Schema。</translation>
    </message>
    <message>
        <source>Correct it, or add the definition.</source>
        <translation>请更正，或添加该定义。</translation>
    </message>
    <message>
        <source>Move that schema into the mod.</source>
        <translation>请将该 Schema 移入模组。</translation>
    </message>
    <message>
        <source>%1 is a network address, so that part of the schema was not applied.</source>
        <translation>%1 是网络地址，因此未应用 Schema 的这一部分。</translation>
    </message>
    <message>
        <source>Put a copy beside the schema, and refer to it by its file name.</source>
        <translation>请在 Schema 旁边放一份副本，并通过文件名引用它。</translation>
    </message>
    <message>
        <source>The schema %1 is not within what was opened, so it was not applied.</source>
        <translation>Schema %1 不在已打开的范围内，因此未应用。</translation>
    </message>
    <message>
        <source>Install the project&apos;s packages.</source>
        <translation>请安装项目的依赖包。</translation>
    </message>
    <message>
        <source>Open a folder that holds both files.</source>
        <translation>请打开同时包含这两个文件的文件夹。</translation>
    </message>
    <message>
        <source>The schema %1 lies outside the mod, so it was not read.</source>
        <translation>Schema %1 位于模组外部，因此未读取。</translation>
    </message>
    <message>
        <source>Move it into the mod, or open a folder that holds both files.</source>
        <translation>请将其移入模组，或打开同时包含这两个文件的文件夹。</translation>
    </message>
    <message>
        <source>Put the schema there, or correct $schema. It is relative to this file.</source>
        <translation>请将 Schema 放到该处，或更正 $schema。其路径相对于此文件。</translation>
    </message>
    <message>
        <source>This part of the schema refers back to itself without end.</source>
        <translation>Schema 的这一部分无限地引用自身。</translation>
    </message>
    <message>
        <source>A $ref may lead back only from inside properties or items.</source>
        <translation>$ref 只能在 properties 或 items 内部回指。</translation>
    </message>
    <message>
        <source>Its schema nests or branches past the limit, so the file was not validated.</source>
        <translation>其 Schema 的嵌套或分支超出上限，因此未验证该文件。</translation>
    </message>
    <message>
        <source>Flatten the file, or simplify the schema.</source>
        <translation>请减少文件的嵌套，或简化 Schema。</translation>
    </message>
    <message>
        <source>The pattern %1 takes too long on a value of %2, so it was not applied.</source>
        <translation>模式 %1 处理 %2 的某个值耗时过长，因此未应用。</translation>
    </message>
    <message>
        <source>Write it without a repeat inside a repeat.</source>
        <translation>请避免在重复中嵌套重复。</translation>
    </message>
    <message>
        <source>Its schema does not allow that: %1</source>
        <translation>其 Schema 不允许这样：%1</translation>
    </message>
    <message>
        <source>The form stops at %1 fields. The rest are in the Source tab.</source>
        <translation>表单最多显示 %1 个字段，其余的见“源码”选项卡。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>列表项</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>添加列表项</translation>
    </message>
    <message>
        <source>Adds an entry to a list, with the keys that the schema requires.</source>
        <translation>向列表添加一项，并带上 Schema 要求的键。</translation>
    </message>
    <message>
        <source>Remove an entry</source>
        <translation>移除列表项</translation>
    </message>
    <message>
        <source>Removes one entry of a list.</source>
        <translation>移除列表中的一项。</translation>
    </message>
    <message>
        <source>The file or its schema cannot be read, so there is no form.</source>
        <translation>无法读取文件或其 Schema，因此没有表单。</translation>
    </message>
    <message>
        <source>A manifest has no picture. Edit it in the Form or Source tab.</source>
        <translation>清单没有图像可显示。请在“表单”或“源码”选项卡中编辑。</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>A value is not of the kind that its schema wants</source>
        <translation>值的类型不符合其 Schema</translation>
    </message>
    <message>
        <source>The file&apos;s $schema asks here for another type, or for one of a few values.</source>
        <translation>文件的 $schema 要求此处为其他类型，或为几个指定值之一。</translation>
    </message>
    <message>
        <source>A value is outside what its schema allows</source>
        <translation>值超出其 Schema 允许的范围</translation>
    </message>
    <message>
        <source>It breaks a range, a length, a pattern or another condition of the file&apos;s $schema.</source>
        <translation>它违反了文件 $schema 的范围、长度、模式或其他条件。</translation>
    </message>
    <message>
        <source>A key that the schema requires is missing</source>
        <translation>缺少 Schema 要求的键</translation>
    </message>
    <message>
        <source>Where another key looks like a slip for it, that one is reported instead.</source>
        <translation>如果另一个键像是它的笔误，则改为报告那个键。</translation>
    </message>
    <message>
        <source>The schema does not allow a key</source>
        <translation>Schema 不允许某个键</translation>
    </message>
    <message>
        <source>Usually it is misspelt, or in the wrong object.</source>
        <translation>通常是拼写有误，或放错了对象。</translation>
    </message>
    <message>
        <source>A schema has a fault of its own</source>
        <translation>Schema 本身有问题</translation>
    </message>
    <message>
        <source>A reference that leads nowhere, or round in a circle, is an error. A keyword with the wrong kind of value is a warning, and is passed over.</source>
        <translation>引用没有目标或形成循环属于错误。关键字的值类型有误属于警告，且该关键字会被跳过。</translation>
    </message>
    <message>
        <source>Part of a schema was not applied</source>
        <translation>Schema 的部分内容未应用</translation>
    </message>
    <message>
        <source>It lies at a network address or out of reach, or needs more than draft-07 has. Nothing is fetched, and no error depends on that part.</source>
        <translation>它位于网络地址或无法访问之处，或超出了 draft-07 的能力。不会联网获取任何内容，也不会依据该部分报告错误。</translation>
    </message>
    <message>
        <source>the image is damaged (%1)</source>
        <translation>图像已损坏（%1）</translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels, past the limit of %3 on a side</source>
        <translation>图像为 %1 × %2 像素，超过了边长上限 %3</translation>
    </message>
    <message>
        <source>the image is neither PNG nor JPEG</source>
        <translation>图像既不是 PNG 也不是 JPEG</translation>
    </message>
    <message>
        <source>%1 is no baseline: its JSON has a fault on line %2.</source>
        <translation>%1 不是基线：其 JSON 在第 %2 行有错。</translation>
    </message>
    <message>
        <source>%1 is no baseline that Modwright wrote.</source>
        <translation>%1 不是 Modwright 写入的基线。</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>没有变化。</translation>
    </message>
    <message>
        <source>Assets: %1 added, %2 removed, %3 modified, %4 unchanged. Other files changed: %5. Findings: %6 gained, %7 lost.</source>
        <translation>资产：新增 %1，移除 %2，修改 %3，未变 %4。其他有变化的文件：%5。问题：新增 %6，消失 %7。</translation>
    </message>
    <message>
        <source>Other files:</source>
        <translation>其他文件：</translation>
    </message>
    <message>
        <source>Findings gained:</source>
        <translation>新增的问题：</translation>
    </message>
    <message>
        <source>Findings lost:</source>
        <translation>消失的问题：</translation>
    </message>
    <message>
        <source>added: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message>
        <source>removed; it was %1</source>
        <translation>已移除；原为 %1</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 (up %2%)</source>
        <translation>%1（增加 %2%）</translation>
    </message>
    <message>
        <source>%1 (down %2%)</source>
        <translation>%1（减少 %2%）</translation>
    </message>
    <message>
        <source>moved by %1 m</source>
        <translation>移动了 %1 m</translation>
    </message>
    <message>
        <source>moved by %1 cm</source>
        <translation>移动了 %1 cm</translation>
    </message>
    <message>
        <source>moved by %1 mm</source>
        <translation>移动了 %1 mm</translation>
    </message>
    <message>
        <source>and %1 more changes</source>
        <translation>另有 %1 处变化</translation>
    </message>
    <message>
        <source>resized, %1</source>
        <translation>尺寸已调整，%1</translation>
    </message>
    <message>
        <source>turned, %1</source>
        <translation>已旋转，%1</translation>
    </message>
    <message>
        <source>%1 because its parent %2 moved</source>
        <translation>%1，因其父级 %2 发生了移动</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>%1, and %2 more of its lines</source>
        <translation>%1，另有 %2 行</translation>
    </message>
    <message>
        <source>image added, %1</source>
        <translation>新增图像，%1</translation>
    </message>
    <message>
        <source>image removed</source>
        <translation>图像已移除</translation>
    </message>
    <message>
        <source>image replaced, still %1</source>
        <translation>图像已替换，仍为 %1</translation>
    </message>
    <message>
        <source>image replaced, %1 → %2</source>
        <translation>图像已替换，%1 → %2</translation>
    </message>
    <message>
        <source>replaced, %1 → %2 bytes</source>
        <translation>已替换，%1 → %2 字节</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1（旧）</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>已替换</translation>
    </message>
    <message>
        <source>moved from %1 to %2</source>
        <translation>从 %1 移到了 %2</translation>
    </message>
    <message>
        <source>triangles %1</source>
        <translation>三角形 %1</translation>
    </message>
    <message>
        <source>reshaped, with as many triangles</source>
        <translation>形状已改变，三角形数不变</translation>
    </message>
    <message>
        <source>same shape, with other normals, UVs or vertex colours</source>
        <translation>形状相同，法线、UV 或顶点色不同</translation>
    </message>
    <message>
        <source>replaced; the old one cannot be read in full</source>
        <translation>已替换；旧文件无法完整读取</translation>
    </message>
    <message>
        <source>replaced by one that cannot be read in full</source>
        <translation>已替换为无法完整读取的文件</translation>
    </message>
    <message>
        <source>Who overrides whom:</source>
        <translation>覆盖关系：</translation>
    </message>
    <message>
        <source>%1: %2 overrides %3, with the same bytes</source>
        <translation>%1：%2 覆盖 %3，内容完全相同</translation>
    </message>
    <message>
        <source>%1: %2 overrides %3</source>
        <translation>%1：%2 覆盖 %3</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>无图片</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>With findings</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资产</translation>
    </message>
    <message>
        <source>This report has no pictures. %1</source>
        <translation>此报告没有图片。%1</translation>
    </message>
    <message>
        <source>Only the first %1 assets have pictures.</source>
        <translation>只有前 %1 个资产有图片。</translation>
    </message>
    <message>
        <source>No asset matches the filters.</source>
        <translation>没有符合筛选条件的资产。</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>资产</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Unused files</source>
        <translation>未使用的文件</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Since %1. %2</source>
        <translation>自 %1 以来。%2</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>新问题</translation>
    </message>
    <message>
        <source>Findings that are gone</source>
        <translation>已消失的问题</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Modwright offers a fix: %1</source>
        <translation>Modwright 提供了修复：%1</translation>
    </message>
    <message>
        <source>And %1 more like it in this file.</source>
        <translation>此文件中还有 %1 个类似问题。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 个。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The checks found nothing.</source>
        <translation>检查未发现问题。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The mod as a whole</source>
        <translation>整个模组</translation>
    </message>
    <message>
        <source>No finding matches the filters.</source>
        <translation>没有符合筛选条件的问题。</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>需修改</translation>
    </message>
    <message>
        <source>Comparing was cancelled.</source>
        <translation>比较已取消。</translation>
    </message>
    <message>
        <source>Search findings and assets</source>
        <translation>搜索问题和资产</translation>
    </message>
    <message>
        <source>Mod review</source>
        <translation>模组审阅</translation>
    </message>
    <message>
        <source>Filters are on, so some findings or assets are left out.</source>
        <translation>筛选已开启，部分问题或资产未显示。</translation>
    </message>
    <message>
        <source>Written by Modwright %1.</source>
        <translation>由 Modwright %1 生成。</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Findings that are waived</source>
        <translation>已豁免的问题</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>1 asset</source>
        <translation>1 个资产</translation>
    </message>
    <message>
        <source>%1 assets</source>
        <translation>%1 个资产</translation>
    </message>
    <message>
        <source>Checked %1: no problems</source>
        <translation>已检查 %1：没有问题</translation>
    </message>
    <message>
        <source>Checked %1: %2, %3, %4</source>
        <translation>已检查 %1：%2，%3，%4</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>1 条提示</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 条提示</translation>
    </message>
    <message>
        <source>1 finding</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>未给出理由</translation>
    </message>
    <message>
        <source>Waivers inside the archive, which count:</source>
        <translation>压缩包内的豁免（已生效）：</translation>
    </message>
    <message>
        <source>Waivers inside the archive, which count only with --trust-config:</source>
        <translation>压缩包内的豁免（仅在使用 --trust-config 时生效）：</translation>
    </message>
    <message>
        <source>Findings that are waived: %1</source>
        <translation>已豁免的问题：%1</translation>
    </message>
    <message>
        <source>Findings that the baseline accepts: %1</source>
        <translation>基线已接受的问题：%1</translation>
    </message>
    <message>
        <source>&quot;modwright fix&quot; can correct %1 of them.</source>
        <translation>&quot;modwright fix&quot; 可修复其中 %1 个。</translation>
    </message>
    <message>
        <source>And %1 more like it in this file; --format json lists them all.</source>
        <translation>此文件中还有 %1 个类似问题；--format json 可全部列出。</translation>
    </message>
    <message>
        <source>%1 is already there. Choose a new or empty folder.</source>
        <translation>%1 已存在。请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be made: %2.</source>
        <translation>无法创建 %1：%2。</translation>
    </message>
    <message>
        <source>Extracting was cancelled.</source>
        <translation>解压已取消。</translation>
    </message>
    <message>
        <source>%1 cannot be read from the archive: %2. Nothing was extracted.</source>
        <translation>无法从压缩包中读取 %1：%2。未解压任何内容。</translation>
    </message>
    <message>
        <source>%1 cannot be made.</source>
        <translation>无法创建 %1。</translation>
    </message>
    <message>
        <source>The marks in %1 cannot be read: %2.</source>
        <translation>无法读取 %1 中的标记：%2。</translation>
    </message>
    <message>
        <source>The marks in %1 have format %2, from a newer Modwright.</source>
        <translation>%1 中标记的格式为 %2，来自更新版本的 Modwright。</translation>
    </message>
    <message>
        <source>The marks in %1 are damaged. Mend the file, or delete it to start again.</source>
        <translation>%1 中的标记已损坏。请修复该文件，或删除它后重新开始。</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>未审阅</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>Changed since marked</source>
        <translation>标记后有更改</translation>
    </message>
    <message>
        <source>Changed since it was approved</source>
        <translation>通过后有更改</translation>
    </message>
    <message>
        <source>Changed since it needed work</source>
        <translation>标为需修改后有更改</translation>
    </message>
    <message>
        <source>The marks cannot be saved in %1, which is in use or read-only.</source>
        <translation>无法将标记保存到 %1，它正被占用或为只读。</translation>
    </message>
    <message>
        <source>1 error must be fixed.</source>
        <translation>有 1 个错误必须修复。</translation>
    </message>
    <message>
        <source>%1 errors must be fixed.</source>
        <translation>有 %1 个错误必须修复。</translation>
    </message>
    <message>
        <source>1 asset is marked as needing work.</source>
        <translation>有 1 个资产被标记为需修改。</translation>
    </message>
    <message>
        <source>%1 assets are marked as needing work.</source>
        <translation>有 %1 个资产被标记为需修改。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已就绪</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>检查不完整</translation>
    </message>
    <message>
        <source>No errors were found, but some checks need the base game.</source>
        <translation>未发现错误，但部分检查需要游戏本体。</translation>
    </message>
    <message>
        <source>No errors were found, but some things could not be checked.</source>
        <translation>未发现错误，但部分内容无法检查。</translation>
    </message>
    <message>
        <source>No errors were found. The warnings are worth a look.</source>
        <translation>未发现错误。建议查看警告。</translation>
    </message>
    <message>
        <source>No errors or warnings were found.</source>
        <translation>未发现错误或警告。</translation>
    </message>
    <message>
        <source>1 finding is waived.</source>
        <translation>已豁免 1 个问题。</translation>
    </message>
    <message>
        <source>%1 findings are waived.</source>
        <translation>已豁免 %1 个问题。</translation>
    </message>
    <message>
        <source>1 asset has changed since it was marked.</source>
        <translation>有 1 个资产在标记后发生了更改。</translation>
    </message>
    <message>
        <source>%1 assets have changed since they were marked.</source>
        <translation>有 %1 个资产在标记后发生了更改。</translation>
    </message>
    <message>
        <source>In 1 file</source>
        <translation>共 1 个文件</translation>
    </message>
    <message>
        <source>In %1 files</source>
        <translation>共 %1 个文件</translation>
    </message>
    <message>
        <source>None stated</source>
        <translation>未规定</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%2 的 %1%</translation>
    </message>
    <message>
        <source>Each asset whose game or contract states a triangle budget, and the heaviest of the rest.</source>
        <translation>游戏或规约规定了三角形预算的所有资产，以及其余资产中面数最多的。</translation>
    </message>
    <message>
        <source>These waivers are in the mod&apos;s modwright.json, and count.</source>
        <translation>这些豁免位于模组的 modwright.json 中，已生效。</translation>
    </message>
    <message>
        <source>These waivers came inside the archive. The reviewer trusts them, so they count.</source>
        <translation>这些豁免随压缩包而来。审阅者信任它们，因此已生效。</translation>
    </message>
    <message>
        <source>These waivers came inside the archive, and do not count until the reviewer trusts them.</source>
        <translation>这些豁免随压缩包而来，审阅者信任后才会生效。</translation>
    </message>
    <message>
        <source>1 triangle</source>
        <translation>1 个三角形</translation>
    </message>
    <message>
        <source>%1 triangles</source>
        <translation>%1 个三角形</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>Files: %1, of %2. Triangles: %3</source>
        <translation>文件：%1 个，共 %2。三角形：%3</translation>
    </message>
    <message>
        <source>Approved: %1. Needing work: %2. Changed since marked: %3. Not reviewed: %4</source>
        <translation>已通过：%1。需修改：%2。标记后有更改：%3。未审阅：%4</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>%1: %2 of %3 triangles</source>
        <translation>%1：%2 / %3 个三角形</translation>
    </message>
    <message>
        <source>No asset reads these files and no text file names them. A game may still load one by convention, so ask before deleting it.</source>
        <translation>没有资产读取这些文件，也没有文本文件提到它们。游戏仍可能按约定加载，因此删除前请先询问。</translation>
    </message>
    <message>
        <source>editor or system litter</source>
        <translation>编辑器或系统的杂项文件</translation>
    </message>
    <message>
        <source>Blender source</source>
        <translation>Blender 源文件</translation>
    </message>
    <message>
        <source>Modwright&apos;s own file</source>
        <translation>Modwright 自身的文件</translation>
    </message>
    <message>
        <source>compiled from a script that ships</source>
        <translation>由随包发布的脚本编译而来</translation>
    </message>
    <message>
        <source>the base game</source>
        <translation>游戏本体</translation>
    </message>
    <message>
        <source>a link to a folder, or out of the mod</source>
        <translation>指向文件夹或模组外部的链接</translation>
    </message>
    <message>
        <source>the archive itself</source>
        <translation>压缩包本身</translation>
    </message>
    <message>
        <source>A release is made of a whole folder, such as %1.</source>
        <translation>发布包须由整个文件夹生成，如 %1。</translation>
    </message>
    <message>
        <source>The name of the archive must end in .zip or .vl2.</source>
        <translation>压缩包的名称必须以 .zip 或 .vl2 结尾。</translation>
    </message>
    <message>
        <source>An archive cannot be packed over itself.</source>
        <translation>压缩包不能打包覆盖自身。</translation>
    </message>
    <message>
        <source>SOURCE_DATE_EPOCH is %1, and must be whole seconds since 1970.</source>
        <translation>SOURCE_DATE_EPOCH 为 %1，但必须是自 1970 年起的整数秒数。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 GiB.</source>
        <translation>%1 超过了 %2 GiB 的上限。</translation>
    </message>
    <message>
        <source>The name %1 has a backslash, which would unpack as a folder. Rename it.</source>
        <translation>名称 %1 含有反斜杠，解压时会变成文件夹。请重命名。</translation>
    </message>
    <message>
        <source>There is nothing here to pack.</source>
        <translation>这里没有可打包的内容。</translation>
    </message>
    <message>
        <source>A release may have at most %1 files, and %2 GiB between them.</source>
        <translation>发布包最多可含 %1 个文件，总计不超过 %2 GiB。</translation>
    </message>
    <message>
        <source>root</source>
        <translation>根节点</translation>
    </message>
    <message>
        <source>%1 tris</source>
        <translation>%1 三角面</translation>
    </message>
    <message>
        <source>Name and custom properties</source>
        <translation>名称和自定义属性</translation>
    </message>
    <message>
        <source>Text, a number, or JSON such as [1, 2, 3]. Unset it to remove it.</source>
        <translation>文本、数字，或 [1, 2, 3] 之类的 JSON。清除其值即可移除。</translation>
    </message>
    <message>
        <source>Add a socket</source>
        <translation>添加插槽</translation>
    </message>
    <message>
        <source>Adds an empty under the root, marked as a socket.</source>
        <translation>在根节点下添加一个标为插槽的空物体。</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Add a collider</source>
        <translation>添加碰撞体</translation>
    </message>
    <message>
        <source>Adds a collider around the hull, or around some meshes.</source>
        <translation>围绕主体或某些网格添加碰撞体。</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Fit a collider</source>
        <translation>适配碰撞体</translation>
    </message>
    <message>
        <source>Moves and sizes a collider around the hull, or around some meshes.</source>
        <translation>移动碰撞体并调整其大小，使其包住主体或某些网格。</translation>
    </message>
    <message>
        <source>Gives a socket another slot, or any other node another name.</source>
        <translation>更改插槽的槽位，或其他节点的名称。</translation>
    </message>
    <message>
        <source>New parent</source>
        <translation>新父级</translation>
    </message>
    <message>
        <source>Change parent</source>
        <translation>更改父级</translation>
    </message>
    <message>
        <source>Puts a node under another and leaves it where it is.</source>
        <translation>将节点放到另一个节点之下，位置保持不变。</translation>
    </message>
    <message>
        <source>Mirror to the other side</source>
        <translation>镜像到另一侧</translation>
    </message>
    <message>
        <source>Moves the twin of a socket or collider to its mirror image, and adds the twin if there is none.</source>
        <translation>将插槽或碰撞体的对称项移到其镜像位置；没有对称项则添加。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deletes a socket or collider. Whatever is under it stays where it is.</source>
        <translation>删除插槽或碰撞体。其下的内容保持原位。</translation>
    </message>
    <message>
        <source>Add a custom property</source>
        <translation>添加自定义属性</translation>
    </message>
    <message>
        <source>Sets one of a node&apos;s extras. An empty value removes it.</source>
        <translation>设置节点 extras 中的一项。值为空则移除该项。</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A socket already has the slot %1.</source>
        <translation>已有插槽使用槽位 %1。</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>包围对象</translation>
    </message>
    <message>
        <source>Names of meshes, with commas between them. The whole hull if unset.</source>
        <translation>网格名称，以逗号分隔。未设置则为整个主体。</translation>
    </message>
    <message>
        <source>There is no node %1.</source>
        <translation>没有节点 %1。</translation>
    </message>
    <message>
        <source>There is no geometry to fit.</source>
        <translation>没有可适配的几何体。</translation>
    </message>
    <message>
        <source>The slot %1 has no twin: it does not end in _l or _r.</source>
        <translation>槽位 %1 没有对称项：它不以 _l 或 _r 结尾。</translation>
    </message>
    <message>
        <source>This collider is a mesh. Mirror it in the program that made it.</source>
        <translation>此碰撞体是网格。请在制作它的程序中镜像。</translation>
    </message>
    <message>
        <source>Give the collider a shape and a size first.</source>
        <translation>请先为碰撞体设置形状和尺寸。</translation>
    </message>
    <message>
        <source>Degrees about the model&apos;s X, then Y, then Z axis.</source>
        <translation>依次绕模型的 X、Y、Z 轴旋转的度数。</translation>
    </message>
    <message>
        <source>Half extents</source>
        <translation>半尺寸</translation>
    </message>
    <message>
        <source>Half the width, height and length, in glTF&apos;s axes.</source>
        <translation>宽、高、长的一半，按 glTF 的轴向。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>From the centre line to the surface.</source>
        <translation>从中心线到表面的距离。</translation>
    </message>
    <message>
        <source>Along the collider&apos;s own Y axis, without a capsule&apos;s caps.</source>
        <translation>沿碰撞体自身的 Y 轴，不含胶囊体两端的半球。</translation>
    </message>
    <message>
        <source>From the model&apos;s origin: +Y is up and +Z is forward.</source>
        <translation>相对于模型原点：+Y 朝上，+Z 朝前。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊体</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Collider %1</source>
        <translation>碰撞体 %1</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>%1 (no usable shape)</source>
        <translation>%1（没有可用的形状）</translation>
    </message>
    <message>
        <source>a name of 1 to %1 characters, with at most %2 pairs of braces</source>
        <translation>含 1 到 %1 个字符、最多 %2 对花括号的名称</translation>
    </message>
    <message>
        <source>a name whose braces pair up and hold no star, as in wheel_{l,r}*</source>
        <translation>花括号成对且其中不含星号的名称，如 wheel_{l,r}*</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>（带有 %1）</translation>
    </message>
    <message>
        <source>named %1</source>
        <translation>（名为 %1）</translation>
    </message>
    <message>
        <source>named %1 with %2</source>
        <translation>（名为 %1，带有 %2）</translation>
    </message>
    <message>
        <source>%1 has nothing to draw. %2</source>
        <translation>%1 没有可绘制的内容。%2</translation>
    </message>
    <message>
        <source>This asset has no sockets.</source>
        <translation>此资产没有插槽。</translation>
    </message>
    <message>
        <source>There is no socket %1. The sockets are %2.</source>
        <translation>没有插槽 %1。现有插槽：%2。</translation>
    </message>
    <message>
        <source>There are %1 assets here. Name one, as in --asset %2.</source>
        <translation>这里有 %1 个资产。请指定一个，如 --asset %2。</translation>
    </message>
    <message>
        <source>%1 is ambiguous. It could be %2.</source>
        <translation>%1 有歧义，可能是 %2。</translation>
    </message>
    <message>
        <source>There is no asset %1. Did you mean %2?</source>
        <translation>没有资产 %1。是否应为 %2？</translation>
    </message>
    <message>
        <source>There is no asset %1. &quot;modwright info&quot; lists them.</source>
        <translation>没有资产 %1。&quot;modwright info&quot; 可列出资产。</translation>
    </message>
    <message>
        <source>There is no field %1. Did you mean %2?</source>
        <translation>没有字段 %1。是否应为 %2？</translation>
    </message>
    <message>
        <source>There is no field %1: this asset has no fields that can be read.</source>
        <translation>没有字段 %1：此资产没有可读取的字段。</translation>
    </message>
    <message>
        <source>There is no field %1. The fields are %2.</source>
        <translation>没有字段 %1。现有字段：%2。</translation>
    </message>
    <message>
        <source>%1 needs %2, which must be %3.</source>
        <translation>%1 需要 %2，它必须是：%3。</translation>
    </message>
    <message>
        <source>%1 has no argument %2.</source>
        <translation>%1 没有参数 %2。</translation>
    </message>
    <message>
        <source>There is no rule %1. Did you mean %2?</source>
        <translation>没有规则 %1。是否应为 %2？</translation>
    </message>
    <message>
        <source>There is no rule %1. &quot;modwright rules&quot; lists them.</source>
        <translation>没有规则 %1。&quot;modwright rules&quot; 可列出规则。</translation>
    </message>
    <message>
        <source>The contract %1 is no file that can be read. The shipped ones are %2.</source>
        <translation>规约 %1 不是可读取的文件。内置规约有 %2。</translation>
    </message>
    <message>
        <source>%1 is an archive, which is read-only. Extract it to edit it.</source>
        <translation>%1 是只读的压缩包。请解压后编辑。</translation>
    </message>
    <message>
        <source>The base game %1 is no folder or archive inside the mod, so it was not read.</source>
        <translation>游戏本体 %1 不是模组内的文件夹或压缩包，因此未读取。</translation>
    </message>
    <message>
        <source>The base game %1 was not read, since the mod was opened as part of an archive or of a larger folder.</source>
        <translation>模组是作为压缩包或更大文件夹的一部分打开的，因此未读取游戏本体 %1。</translation>
    </message>
    <message>
        <source>Pass it as --base, or confirm it in the window.</source>
        <translation>请通过 --base 传入，或在窗口中确认。</translation>
    </message>
    <message>
        <source>Ignores %1</source>
        <translation>忽略 %1</translation>
    </message>
    <message>
        <source>every rule</source>
        <translation>所有规则</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>Turns off %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Waives %1</source>
        <translation>豁免 %1</translation>
    </message>
    <message>
        <source>Makes %1 an error</source>
        <translation>将 %1 设为错误</translation>
    </message>
    <message>
        <source>Makes %1 a warning</source>
        <translation>将 %1 设为警告</translation>
    </message>
    <message>
        <source>Makes %1 a note</source>
        <translation>将 %1 设为提示</translation>
    </message>
    <message>
        <source>Name a rule, a path or an asset.</source>
        <translation>请指定规则、路径或资产。</translation>
    </message>
    <message>
        <source>Give a reason, so that a reviewer can judge it.</source>
        <translation>请给出理由，以便审阅者判断。</translation>
    </message>
    <message>
        <source>%1 cannot be read, so nothing can be added to it.</source>
        <translation>无法读取 %1，因此不能向其中添加内容。</translation>
    </message>
    <message>
        <source>%1 has no such entry.</source>
        <translation>%1 中没有该项。</translation>
    </message>
    <message>
        <source>&quot;rules&quot; must be an object of severities by rule.</source>
        <translation>&quot;rules&quot; 必须是按规则列出严重级别的对象。</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 必须是列表。</translation>
    </message>
    <message>
        <source>It has no effect until it is corrected.</source>
        <translation>更正之前它不起作用。</translation>
    </message>
    <message>
        <source>This entry must be an object, with a &quot;reason&quot;.</source>
        <translation>此项必须是带有 &quot;reason&quot; 的对象。</translation>
    </message>
    <message>
        <source>A waiver has no %1. Did you mean %2?</source>
        <translation>豁免没有 %1 这一项。是否应为 %2？</translation>
    </message>
    <message>
        <source>%1 must be text.</source>
        <translation>%1 必须是文本。</translation>
    </message>
    <message>
        <source>The severity is %1, and must be error, warning, note or off.</source>
        <translation>严重级别为 %1，但必须是 error、warning、note 或 off。</translation>
    </message>
    <message>
        <source>This entry names no rule, path or asset.</source>
        <translation>此项未指定规则、路径或资产。</translation>
    </message>
    <message>
        <source>%1, and gives no reason.</source>
        <translation>%1，但未给出理由。</translation>
    </message>
    <message>
        <source>Make it an object with a &quot;reason&quot;, so that a reviewer can judge it.</source>
        <translation>请将其改为带有 &quot;reason&quot; 的对象，以便审阅者判断。</translation>
    </message>
    <message>
        <source>%1, where nothing is found any more.</source>
        <translation>%1，但该处已不再有问题。</translation>
    </message>
    <message>
        <source>Remove it, so that it cannot hide a new fault.</source>
        <translation>请移除它，以免掩盖新问题。</translation>
    </message>
    <message>
        <source>Remove the waiver</source>
        <translation>移除豁免</translation>
    </message>
    <message>
        <source>There is nothing here to check.</source>
        <translation>这里没有可检查的内容。</translation>
    </message>
    <message>
        <source>Open a mod&apos;s folder or archive, a glTF or GLB model, or a spec.</source>
        <translation>请打开模组的文件夹或压缩包、glTF 或 GLB 模型，或规格文件。</translation>
    </message>
    <message>
        <source>Where to write it. Missing folders are made.</source>
        <translation>写入位置。会创建缺失的文件夹。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Writes the dart as one GLB in metres, with its colours and its print.</source>
        <translation>将飞镖连同其颜色和图案写为单个 GLB，以米为单位。</translation>
    </message>
    <message>
        <source>%1 is there already. Choose another name.</source>
        <translation>%1 已存在。请另选名称。</translation>
    </message>
    <message>
        <source>Key %1 of %2</source>
        <translation>关键帧 %1 / %2</translation>
    </message>
    <message>
        <source>One particle from birth to death</source>
        <translation>单个粒子从生成到消亡</translation>
    </message>
    <message>
        <source>Unset %1 of %2</source>
        <translation>清除 %2 的 %1</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>设置 %2 的 %1</translation>
    </message>
    <message>
        <source>Ctrl+click a name, or press F12, to go to its datablock.</source>
        <translation>Ctrl+单击名称或按 F12，可跳转到其数据块。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is over %2 MiB, which is too large for a texture.</source>
        <translation>%1 超过 %2 MiB，作为纹理过大。</translation>
    </message>
    <message>
        <source>There is a texture called %1 already. Choose that, or rename the file.</source>
        <translation>已有名为 %1 的纹理。请选择该纹理，或重命名文件。</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>The script works %1 out, so it is left alone. Type a value over the expression to replace it.</source>
        <translation>%1 由脚本计算得出，因此未作改动。在表达式上输入数值即可替换它。</translation>
    </message>
    <message>
        <source>%1 sources</source>
        <translation>%1 个来源</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>添加到素材库</translation>
    </message>
    <message>
        <source>Copies the models of %1 into a pack, and records where they came from.</source>
        <translation>将 %1 的模型复制到素材包，并记录其来源。</translation>
    </message>
    <message>
        <source>Adding models</source>
        <translation>正在添加模型</translation>
    </message>
    <message>
        <source>Write the credits</source>
        <translation>生成署名</translation>
    </message>
    <message>
        <source>Writes the attribution for the whole library, or for the models that a mod has from it.</source>
        <translation>为整个素材库或模组取自素材库的模型生成署名。</translation>
    </message>
    <message>
        <source>Mod&apos;s folder</source>
        <translation>模组文件夹</translation>
    </message>
    <message>
        <source>If unset, all of the library is credited.</source>
        <translation>未设置则为整个素材库署名。</translation>
    </message>
    <message>
        <source>Inside the mod, or the library.</source>
        <translation>位于模组或素材库内。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The library is no longer open.</source>
        <translation>素材库已不再打开。</translation>
    </message>
    <message>
        <source>None of that mod&apos;s models is from this library.</source>
        <translation>该模组的模型都不是来自此素材库。</translation>
    </message>
    <message>
        <source>%1 must be the name of a file inside the folder.</source>
        <translation>%1 必须是文件夹内某个文件的名称。</translation>
    </message>
    <message>
        <source>%1 exists. Choose another name, or replace it.</source>
        <translation>%1 已存在。请另选名称，或替换它。</translation>
    </message>
    <message>
        <source>Choose the mod</source>
        <translation>选择模组</translation>
    </message>
    <message>
        <source>The model is copied into the mod in metres, uncompressed, and with its credit inside it.</source>
        <translation>模型会以米为单位、不压缩地复制到模组中，并内嵌署名。</translation>
    </message>
    <message>
        <source>It is made if it is missing.</source>
        <translation>不存在则创建。</translation>
    </message>
    <message>
        <source>Model&apos;s file</source>
        <translation>模型文件</translation>
    </message>
    <message>
        <source>Inside the mod.</source>
        <translation>位于模组内。</translation>
    </message>
    <message>
        <source>That cannot be made in this mod.</source>
        <translation>无法在此模组中创建该内容。</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>Or a model</source>
        <translation>或模型</translation>
    </message>
    <message>
        <source>From anywhere on this machine.</source>
        <translation>可来自本机的任意位置。</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>挂接</translation>
    </message>
    <message>
        <source>Puts an asset on a socket at its true size, to check the fit. No file changes.</source>
        <translation>将资产按实际尺寸放到插槽上，以检查是否合适。不会更改文件。</translation>
    </message>
    <message>
        <source>Choose an asset or a model.</source>
        <translation>请选择资产或模型。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Attached as a preview: %1.</source>
        <translation>已挂接供预览：%1。</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>取下</translation>
    </message>
    <message>
        <source>Attach to a socket…</source>
        <translation>挂接到插槽…</translation>
    </message>
    <message>
        <source>Shows any asset on a socket, to check the fit. No file changes.</source>
        <translation>在插槽上显示任意资产，以检查是否合适。不会更改文件。</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>不会有任何变化。</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>The viewport shows the result. You can undo it, and nothing is written until you save.</source>
        <translation>视口中显示的是结果。此操作可以撤销，保存之前不会写入任何内容。</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>As the file says, or else Y</source>
        <translation>以文件为准，否则为 Y</translation>
    </message>
    <message>
        <source>Triangle target (0 keeps all)</source>
        <translation>目标三角形数（0 表示全部保留）</translation>
    </message>
    <message>
        <source>The model needs a folder to go into.</source>
        <translation>需要一个文件夹来存放模型。</translation>
    </message>
    <message>
        <source>The asset has changed, and this can no longer be done.</source>
        <translation>资产已更改，无法再执行此操作。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>It is not in this version.</source>
        <translation>此版本中没有它。</translation>
    </message>
    <message>
        <source>A changed asset shows here.</source>
        <translation>有变化的资产会显示在这里。</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>正在打包</translation>
    </message>
    <message>
        <source>%1 before compression · %2</source>
        <translation>压缩前 %1 · %2</translation>
    </message>
    <message>
        <source>%1 also changed on disk. Choose which version to keep first.</source>
        <translation>%1 在磁盘上也发生了更改。请先选择要保留的版本。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建 %1</translation>
    </message>
    <message>
        <source>%1

Your edits are still here.</source>
        <translation>%1

你的编辑仍然保留着。</translation>
    </message>
    <message>
        <source>Working out the fixes</source>
        <translation>正在计算修复</translation>
    </message>
    <message>
        <source>This rule, for %1</source>
        <translation>此规则，针对 %1</translation>
    </message>
    <message>
        <source>This rule, in %1</source>
        <translation>此规则，在 %1 中</translation>
    </message>
    <message>
        <source>This rule, in the folder %1</source>
        <translation>此规则，在文件夹 %1 中</translation>
    </message>
    <message>
        <source>This rule, in the whole mod</source>
        <translation>此规则，在整个模组中</translation>
    </message>
    <message>
        <source>Every rule, in %1</source>
        <translation>所有规则，在 %1 中</translation>
    </message>
    <message>
        <source>Every rule, in the folder %1</source>
        <translation>所有规则，在文件夹 %1 中</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>视为</translation>
    </message>
    <message>
        <source>Nothing: it is waived</source>
        <translation>不计：已豁免</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Reviewers will read it. It is kept in %1.</source>
        <translation>审阅者会看到此内容。它保存在 %1 中。</translation>
    </message>
    <message>
        <source>Change the waiver</source>
        <translation>更改豁免</translation>
    </message>
    <message>
        <source>Waive, or change the severity…</source>
        <translation>豁免或更改严重级别…</translation>
    </message>
    <message>
        <source>Add the waiver</source>
        <translation>添加豁免</translation>
    </message>
    <message>
        <source>Edit the waiver…</source>
        <translation>编辑豁免…</translation>
    </message>
    <message>
        <source>Modwright closed unexpectedly. Your unsaved changes to %1 are back.</source>
        <translation>Modwright 曾意外关闭。已恢复你对 %1 未保存的更改。</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>This is the game&apos;s own. Editing it makes an override in the mod.</source>
        <translation>这是游戏自带的内容。编辑它会在模组中创建覆盖项。</translation>
    </message>
    <message>
        <source>%1 is being written or is gone. You are looking at the last whole version.</source>
        <translation>%1 正在写入或已不存在。当前显示的是最后一个完整版本。</translation>
    </message>
    <message>
        <source>%1 changed on disk while you had unsaved edits.</source>
        <translation>%1 在磁盘上发生了更改，而你还有未保存的编辑。</translation>
    </message>
    <message>
        <source>Use the file on disk</source>
        <translation>使用磁盘上的文件</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>保留我的编辑</translation>
    </message>
    <message>
        <source>Not applied yet. Line %1: %2</source>
        <translation>尚未应用。第 %1 行：%2</translation>
    </message>
    <message>
        <source>Grid %1 %2</source>
        <translation>栅格 %1 %2</translation>
    </message>
    <message>
        <source>Models cannot be drawn, because OpenGL is not available. Install a graphics driver, or Mesa for drawing in software.</source>
        <translation>OpenGL 不可用，无法绘制模型。请安装显卡驱动，或安装 Mesa 以使用软件绘制。</translation>
    </message>
    <message>
        <source>Models cannot be drawn, because the graphics driver offers OpenGL %1.%2 and 3.3 is needed.</source>
        <translation>显卡驱动提供的是 OpenGL %1.%2，而需要 3.3，因此无法绘制模型。</translation>
    </message>
    <message>
        <source>The graphics driver did not finish the picture.</source>
        <translation>显卡驱动未能完成图片绘制。</translation>
    </message>
    <message>
        <source>A picture cannot be %1 × %2 pixels. Each side must be from 1 to %3, and the whole no larger than 8192 × 8192.</source>
        <translation>图片不能是 %1 × %2 像素。每边必须介于 1 到 %3，且总大小不超过 8192 × 8192。</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>point</source>
        <translation>镖尖</translation>
    </message>
    <message>
        <source>barrel</source>
        <translation>镖身</translation>
    </message>
    <message>
        <source>stem</source>
        <translation>镖杆</translation>
    </message>
    <message>
        <source>flight</source>
        <translation>镖翼</translation>
    </message>
    <message>
        <source>Only Modwright starts this program. Use &quot;modwright import&quot;.</source>
        <translation>此程序只由 Modwright 启动。请使用 &quot;modwright import&quot;。</translation>
    </message>
    <message>
        <source>Importing needs modwright-import, which could not be started: %1.</source>
        <translation>导入需要 modwright-import，但它无法启动：%1。</translation>
    </message>
    <message>
        <source>The program that builds bikes. Leave it empty to use the one on PATH.</source>
        <translation>用于构建摩托的程序。留空则使用 PATH 中的程序。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Takes effect at the next start, and for the command line too.</source>
        <translation>下次启动时生效，对命令行同样有效。</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>The stem&apos;s thread is at z = %1 mm, so it is drawn with its thread in the flight.</source>
        <translation>镖杆的螺纹位于 z = %1 mm，因此绘制时螺纹会插在镖翼里。</translation>
    </message>
    <message>
        <source>Put the shoulder at the origin, with the thread in front of it.</source>
        <translation>请将肩部放在原点，螺纹位于其前方。</translation>
    </message>
    <message>
        <source>%1 is also baked as %2, so one bake overwrites the other.</source>
        <translation>%1 也会烘焙为 %2，因此一次烘焙会覆盖另一次。</translation>
    </message>
    <message>
        <source>Give one of the two another name.</source>
        <translation>请为其中一个另取名称。</translation>
    </message>
    <message>
        <source>Two munitions have one resource name</source>
        <translation>两种弹药使用同一个资源名称</translation>
    </message>
    <message>
        <source>The Lab names its files after it, so the second bake replaces the first, and the pawns of both fire the same thing. On Windows, letter case makes no difference.</source>
        <translation>Lab 以它为文件命名，因此第二次烘焙会替换第一次的结果，两者的兵模会发射同一种东西。在 Windows 上不区分大小写。</translation>
    </message>
    <message>
        <source>it is now %1</source>
        <translation>现为 %1</translation>
    </message>
    <message>
        <source>it was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>Drew %1 of %2</source>
        <translation>已绘制 %1 / %2</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>没有可绘制的内容。</translation>
    </message>
    <message>
        <source>Draw every asset, each to a PNG of 512x512 in the folder that -o names</source>
        <translation>绘制每个资产，各存为一张 512x512 的 PNG，放入 -o 指定的文件夹</translation>
    </message>
    <message>
        <source>Give either --all or --asset, not both.</source>
        <translation>请只给出 --all 或 --asset 之一。</translation>
    </message>
    <message>
        <source>--output cannot be empty.</source>
        <translation>--output 不能为空。</translation>
    </message>
    <message>
        <source>Accepted, as by every command, and not used</source>
        <translation>与所有命令一样可接受，但不会使用</translation>
    </message>
    <message>
        <source>The waivers in %1 did not count in the archive, but do now. &quot;modwright waive&quot; lists and removes them.</source>
        <translation>%1 中的豁免在压缩包内不生效，但现在已生效。&quot;modwright waive&quot; 可以列出并移除它们。</translation>
    </message>
</context>
<context>
    <name>mw::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Time, in milliseconds</source>
        <translation>时间（毫秒）</translation>
    </message>
    <message>
        <source>Show the lanes</source>
        <translation>显示轨道</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 s</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>mw::TimelineLanes</name>
    <message>
        <source>Lanes</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Solo: show only this</source>
        <translation>独显：只显示此项</translation>
    </message>
    <message>
        <source>Mute: hide this</source>
        <translation>屏蔽：隐藏此项</translation>
    </message>
    <message>
        <source>%1
Click to select it, and again to go to it.</source>
        <translation>%1
单击可选中，再次单击可跳转。</translation>
    </message>
    <message>
        <source>Solo %1</source>
        <translation>独显 %1</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>屏蔽 %1</translation>
    </message>
</context>
<context>
    <name>mw::TimelineTrack</name>
    <message>
        <source>%1, from %2 s to %3 s</source>
        <translation>%1，从 %2 s 到 %3 s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>mw::ValueEdit</name>
    <message>
        <source>List the choices</source>
        <translation>列出选项</translation>
    </message>
</context>
<context>
    <name>mw::ViewMenus</name>
    <message>
        <source>&amp;Overlays</source>
        <translation>叠加层(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Shading</source>
        <translation>着色方式(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>相机(&amp;C)</translation>
    </message>
    <message>
        <source>Show overlays</source>
        <translation>显示叠加层</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>栅格</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>线框</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Back faces</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>UV checker</source>
        <translation>UV 棋盘格</translation>
    </message>
    <message>
        <source>Anti-aliasing</source>
        <translation>抗锯齿</translation>
    </message>
    <message>
        <source>Frame all	Home</source>
        <translation>框显全部	Home</translation>
    </message>
    <message>
        <source>Frame selected	F</source>
        <translation>框显所选	F</translation>
    </message>
    <message>
        <source>Three-quarter</source>
        <translation>斜侧视图</translation>
    </message>
    <message>
        <source>Front	Num 1</source>
        <translation>前视图	Num 1</translation>
    </message>
    <message>
        <source>Side	Num 3</source>
        <translation>侧视图	Num 3</translation>
    </message>
    <message>
        <source>Top	Num 7</source>
        <translation>顶视图	Num 7</translation>
    </message>
    <message>
        <source>Save this view as a picture…</source>
        <translation>将此视图保存为图片…</translation>
    </message>
    <message>
        <source>Save picture: %1…</source>
        <translation>保存图片：%1…</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg)</source>
        <translation>图片 (*.png *.jpg)</translation>
    </message>
</context>
<context>
    <name>mw::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>Arrow keys orbit, Home frames everything and F frames the selection.</source>
        <translation>方向键环绕视角，Home 框显全部，F 框显所选。</translation>
    </message>
</context>
<context>
    <name>mw::WelcomePage</name>
    <message>
        <source>See what is wrong with a mod, and fix it, before you launch the game.</source>
        <translation>无需启动游戏，先找出模组的问题并修复。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Or look around first</source>
        <translation>或者先随便看看</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>You can also drop a folder, a zip or a file anywhere in this window.</source>
        <translation>也可以将文件夹、zip 或文件拖放到此窗口的任意位置。</translation>
    </message>
</context>
<context>
    <name>mw::WrappedTree</name>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>%1, and %2 more like it</source>
        <translation>%1，另有 %2 个类似问题</translation>
    </message>
</context>
<context>
    <name>mw::bikes::BuildMenu</name>
    <message>
        <source>Build with Blender</source>
        <translation>用 Blender 构建</translation>
    </message>
    <message>
        <source>Copy edits as a Blender script</source>
        <translation>将编辑复制为 Blender 脚本</translation>
    </message>
    <message>
        <source>Choose Blender…</source>
        <translation>选择 Blender…</translation>
    </message>
    <message>
        <source>Exports this bike&apos;s .blend in bikes-src, applies the spec and checks the result.</source>
        <translation>导出这辆摩托在 bikes-src 中的 .blend，应用规格并检查结果。</translation>
    </message>
    <message>
        <source>Copies Python that makes your edits to the GLB in its .blend.</source>
        <translation>复制一段 Python 脚本，用于在 .blend 中完成你对 GLB 所做的编辑。</translation>
    </message>
    <message>
        <source>The build replaces the GLB of %1, which has unsaved edits. Only saved edits can be reapplied afterwards.</source>
        <translation>构建会替换 %1 的 GLB，而它有未保存的编辑。之后只能重新应用已保存的编辑。</translation>
    </message>
    <message>
        <source>Save and build</source>
        <translation>保存并构建</translation>
    </message>
    <message>
        <source>Build without them</source>
        <translation>不保存，直接构建</translation>
    </message>
    <message>
        <source>%1 was not built. %2</source>
        <translation>未构建 %1。%2</translation>
    </message>
    <message>
        <source>The export of %1 changed nothing.</source>
        <translation>导出 %1 后没有任何变化。</translation>
    </message>
    <message>
        <source>Choose Blender</source>
        <translation>选择 Blender</translation>
    </message>
</context>
<context>
    <name>mw::bikes::SourceBanners</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The last export of %1 dropped your edits to %2.</source>
        <translation>上次导出 %1 时丢失了你对 %2 的编辑。</translation>
    </message>
    <message>
        <source>The next export of %1 would overwrite your edits to this GLB. Saved edits to nodes and material roles are remembered.</source>
        <translation>下次导出 %1 时会覆盖你对此 GLB 的编辑。对节点和材质角色的编辑保存后会被记住。</translation>
    </message>
    <message>
        <source>Copy as Blender script</source>
        <translation>复制为 Blender 脚本</translation>
    </message>
    <message>
        <source>Reapply</source>
        <translation>重新应用</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>不再记住</translation>
    </message>
    <message>
        <source>The edits to %1 were left out: the export lacks those parts or their parents.</source>
        <translation>已略过对 %1 的编辑：导出结果缺少这些部件或其父级。</translation>
    </message>
    <message>
        <source>Reapply edits</source>
        <translation>重新应用编辑</translation>
    </message>
</context>
<context>
    <name>mw::darts::BuildPanel</name>
    <message>
        <source>Export GLB…</source>
        <translation>导出 GLB…</translation>
    </message>
    <message>
        <source>moulded</source>
        <translation>一体成型</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>自动生成</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Save as a dart…</source>
        <translation>另存为飞镖…</translation>
    </message>
    <message>
        <source>The flight is moulded and keeps its own shaft, so no stem is drawn.</source>
        <translation>镖翼为一体成型，保留自带的镖杆，因此不另外绘制镖杆。</translation>
    </message>
    <message>
        <source>There is no such part here, so a generated one is drawn. File &gt; New makes one.</source>
        <translation>这里没有此类部件，因此绘制的是自动生成的部件。可通过“文件 &gt; 新建”创建。</translation>
    </message>
    <message>
        <source>A tile sets the item&apos;s part. The rest is only tried on.</source>
        <translation>点击图块可设置物品的部件，其余仅为试装。</translation>
    </message>
    <message>
        <source>Only tried on. The Form tab has the record.</source>
        <translation>仅为试装。记录见“表单”选项卡。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
</context>
<context>
    <name>mw::darts::DartBench</name>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Only a saved dart can have a picture on its flight. Save this as a dart first.</source>
        <translation>只有已保存的飞镖才能在镖翼上使用图片。请先另存为飞镖。</translation>
    </message>
    <message>
        <source>Export the dart as a GLB…</source>
        <translation>将飞镖导出为 GLB…</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>组装</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Parts for the slot %1</source>
        <translation>槽位 %1 的部件</translation>
    </message>
    <message>
        <source>Replaces the one in %1</source>
        <translation>替换 %1 中的同一部件</translation>
    </message>
    <message>
        <source>The game does not offer it: %1</source>
        <translation>游戏不会提供它：%1</translation>
    </message>
    <message>
        <source>The game draws a generated part: %1</source>
        <translation>游戏会绘制自动生成的部件：%1</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
</context>
<context>
    <name>mw::darts::HandleTool</name>
    <message>
        <source>Drag %1</source>
        <translation>拖动 %1</translation>
    </message>
    <message>
        <source>‹ %1 %2 ›</source>
        <translation>‹ %1 %2 ›</translation>
    </message>
</context>
<context>
    <name>mw::darts::MatchPanel</name>
    <message>
        <source>Try a look to see which part the game picks. Most keys win, then the nearest length, then the part added last.</source>
        <translation>试用一种外观，看看游戏会选择哪个部件。匹配键最多者优先，其次是长度最接近的，再次是最后添加的。</translation>
    </message>
    <message>
        <source>The look names %1, so the match is not needed.</source>
        <translation>该外观指定了 %1，因此无需匹配。</translation>
    </message>
    <message>
        <source>The game picks %1.</source>
        <translation>游戏会选择 %1。</translation>
    </message>
    <message>
        <source>No part suits the look, so the game draws a generated one.</source>
        <translation>没有部件符合该外观，因此游戏会绘制自动生成的部件。</translation>
    </message>
</context>
<context>
    <name>mw::effects::ColorPad</name>
    <message>
        <source>Colour of the key</source>
        <translation>关键帧的颜色</translation>
    </message>
    <message>
        <source>The colour of the current key.
Arrows change its shade; Page Up and Page Down its hue.</source>
        <translation>当前关键帧的颜色。
方向键调整深浅；Page Up 和 Page Down 调整色相。</translation>
    </message>
</context>
<context>
    <name>mw::effects::ConeTool</name>
    <message>
        <source>Drag %1 of %2</source>
        <translation>拖动 %2 的 %1</translation>
    </message>
</context>
<context>
    <name>mw::effects::GraphView</name>
    <message>
        <source>What uses what</source>
        <translation>引用关系</translation>
    </message>
    <message>
        <source>%1 is declared in no script that was read.</source>
        <translation>已读取的脚本都没有声明 %1。</translation>
    </message>
    <message>
        <source>%1(%2) in %3</source>
        <translation>%3 中的 %1(%2)</translation>
    </message>
    <message>
        <source>Used by %1 as %2</source>
        <translation>被 %1 用作 %2</translation>
    </message>
    <message>
        <source>Uses %1 as %2</source>
        <translation>将 %1 用作 %2</translation>
    </message>
    <message>
        <source>The game leaves that field empty.</source>
        <translation>游戏会将该字段留空。</translation>
    </message>
    <message>
        <source>Also used by %1</source>
        <translation>还被 %1 使用</translation>
    </message>
    <message>
        <source>Also uses %1</source>
        <translation>还使用 %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>not in the mod</source>
        <translation>不在模组中</translation>
    </message>
    <message>
        <source>%1, base game</source>
        <translation>%1，游戏本体</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>双击即可跳转。</translation>
    </message>
</context>
<context>
    <name>mw::effects::KeyCurve</name>
    <message>
        <source>Drag a key, with Shift to keep to one direction.
Double-click adds a key, and Delete removes one.
Arrows nudge it; Page Up and Page Down choose another.</source>
        <translation>拖动关键帧，按住 Shift 可限定方向。
双击添加关键帧，按 Delete 移除。
方向键微调；Page Up 和 Page Down 切换关键帧。</translation>
    </message>
    <message>
        <source>Key %1: %2</source>
        <translation>关键帧 %1：%2</translation>
    </message>
    <message>
        <source>%1% of the life</source>
        <translation>寿命的 %1%</translation>
    </message>
    <message>
        <source>alpha %1 at %2</source>
        <translation>%2 处 Alpha 为 %1</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation>%3 处为 %1 %2</translation>
    </message>
    <message>
        <source>Move key %1</source>
        <translation>移动关键帧 %1</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Remove key %1</source>
        <translation>移除关键帧 %1</translation>
    </message>
    <message>
        <source>Add a key here</source>
        <translation>在此添加关键帧</translation>
    </message>
    <message>
        <source>The game has only four keys</source>
        <translation>游戏只支持四个关键帧</translation>
    </message>
</context>
<context>
    <name>mw::effects::KeysPanel</name>
    <message>
        <source>Colour and alpha over the life</source>
        <translation>生命周期内的颜色和 Alpha</translation>
    </message>
    <message>
        <source>Size over the life</source>
        <translation>生命周期内的大小</translation>
    </message>
    <message>
        <source>Colour key %1</source>
        <translation>设置关键帧 %1 的颜色</translation>
    </message>
    <message>
        <source>Colour over a ring&apos;s life; its alpha is ignored</source>
        <translation>环生命周期内的颜色；忽略 Alpha</translation>
    </message>
    <message>
        <source>Scale over the life, of its shape only</source>
        <translation>生命周期内的缩放，仅作用于形状</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>mw::effects::PartPanel</name>
    <message>
        <source>Part to edit</source>
        <translation>要编辑的部分</translation>
    </message>
    <message>
        <source>The part to edit while the whole effect plays</source>
        <translation>播放整个特效时要编辑的部分</translation>
    </message>
    <message>
        <source>Play this part alone</source>
        <translation>单独播放此部分</translation>
    </message>
    <message>
        <source>Duplicate, rename, use or export the effect</source>
        <translation>复制、重命名、使用或导出特效</translation>
    </message>
    <message>
        <source>%1 is the game&apos;s own. Editing it copies %2 into the mod.</source>
        <translation>%1 是游戏自带的。编辑它会将 %2 复制到模组中。</translation>
    </message>
    <message>
        <source>%1 is also used by %2.</source>
        <translation>%1 还被 %2 使用。</translation>
    </message>
    <message>
        <source>%1 is also used by %2 and %3 more.</source>
        <translation>%1 还被 %2 及另外 %3 个使用。</translation>
    </message>
    <message>
        <source>Its particle, %1</source>
        <translation>其粒子 %1</translation>
    </message>
</context>
<context>
    <name>mw::effects::TexturePicker</name>
    <message>
        <source>%1, from the base game</source>
        <translation>%1，来自游戏本体</translation>
    </message>
    <message>
        <source>Choose a texture</source>
        <translation>选择纹理</translation>
    </message>
    <message>
        <source>Search the textures</source>
        <translation>搜索纹理</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>The mod has no images under textures/. Add one, or locate the game to choose from its own.</source>
        <translation>模组的 textures/ 下没有图像。请添加一张，或定位游戏以从其自带纹理中选择。</translation>
    </message>
    <message>
        <source>No texture has such a name.</source>
        <translation>没有此名称的纹理。</translation>
    </message>
    <message>
        <source>Add an image…</source>
        <translation>添加图像…</translation>
    </message>
    <message>
        <source>Add an image</source>
        <translation>添加图像</translation>
    </message>
</context>
<context>
    <name>mw::effects::TextureSlots</name>
    <message>
        <source>No texture</source>
        <translation>无纹理</translation>
    </message>
    <message>
        <source>Choose %1…</source>
        <translation>选择 %1…</translation>
    </message>
    <message>
        <source>A stand-in. Choose %1…</source>
        <translation>替代物。选择 %1…</translation>
    </message>
    <message>
        <source>Choose the texture of %1</source>
        <translation>选择 %1 的纹理</translation>
    </message>
    <message>
        <source>Add the texture %1</source>
        <translation>添加纹理 %1</translation>
    </message>
</context>
<context>
    <name>mw::effects::Workbench</name>
    <message>
        <source>Show the cone</source>
        <translation>显示锥体</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>换一个种子</translation>
    </message>
    <message>
        <source>Another seed; it is now %1</source>
        <translation>换一个种子；当前为 %1</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>关系图</translation>
    </message>
</context>
<context>
    <name>mw::library::AddMenu</name>
    <message>
        <source>Add to the library</source>
        <translation>添加到素材库</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Models or zips…</source>
        <translation>模型或 zip…</translation>
    </message>
    <message>
        <source>Add models or zips</source>
        <translation>添加模型或 zip</translation>
    </message>
    <message>
        <source>Models and zips (%1 *.zip)</source>
        <translation>模型和 zip (%1 *.zip)</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Add a folder of models</source>
        <translation>添加模型文件夹</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>未添加任何内容。</translation>
    </message>
    <message>
        <source>Added %1. Save to keep it.</source>
        <translation>已添加 %1。保存后才会保留。</translation>
    </message>
    <message>
        <source>Added %1 models. Save to keep them.</source>
        <translation>已添加 %1 个模型。保存后才会保留。</translation>
    </message>
    <message>
        <source>%1 were left out in all, with %2 other remarks.</source>
        <translation>共略过 %1 个，另有 %2 条说明。</translation>
    </message>
</context>
<context>
    <name>mw::library::Browser</name>
    <message>
        <source>Search the library</source>
        <translation>搜索素材库</translation>
    </message>
    <message>
        <source>Any pack</source>
        <translation>所有素材包</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>Any licence</source>
        <translation>所有许可证</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>所有尺寸</translation>
    </message>
    <message>
        <source>Hold Ctrl or Shift and click to line several models up.</source>
        <translation>按住 Ctrl 或 Shift 单击，可将多个模型并排显示。</translation>
    </message>
    <message>
        <source>By the longest side</source>
        <translation>按最长边</translation>
    </message>
    <message>
        <source>Up to %1 m</source>
        <translation>不超过 %1 m</translation>
    </message>
    <message>
        <source>Over %1 m</source>
        <translation>超过 %1 m</translation>
    </message>
    <message>
        <source>%1 to %2 m</source>
        <translation>%1 到 %2 m</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>1 model</source>
        <translation>1 个模型</translation>
    </message>
    <message>
        <source>%1 models</source>
        <translation>%1 个模型</translation>
    </message>
    <message>
        <source>This model&apos;s files are not those that its receipt describes.</source>
        <translation>此模型的文件与其来源凭据的描述不符。</translation>
    </message>
    <message>
        <source>Accept the change…</source>
        <translation>接受更改…</translation>
    </message>
</context>
<context>
    <name>mw::library::TileGrid</name>
    <message>
        <source>no size</source>
        <translation>无尺寸</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>mw::library::UseMenu</name>
    <message>
        <source>Write the credits…</source>
        <translation>生成署名…</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>It cannot be used yet…</source>
        <translation>暂时无法使用…</translation>
    </message>
    <message>
        <source>Export at real size…</source>
        <translation>按实际尺寸导出…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>mw::overview::AssetPane</name>
    <message>
        <source>Approve</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>A approves and moves on; U takes a mark back</source>
        <translation>按 A 通过并转到下一个；按 U 撤回标记</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>需修改</translation>
    </message>
    <message>
        <source>N marks it and starts a comment</source>
        <translation>按 N 标记并开始写意见</translation>
    </message>
    <message>
        <source>The asset&apos;s findings</source>
        <translation>该资产的问题</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>意见</translation>
    </message>
    <message>
        <source>A comment for the author. Enter moves on.</source>
        <translation>给作者的意见。按 Enter 转到下一个。</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 个。</translation>
    </message>
    <message>
        <source>The checks found nothing.</source>
        <translation>检查未发现问题。</translation>
    </message>
</context>
<context>
    <name>mw::overview::ContactSheet</name>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>缩略图一览</translation>
    </message>
    <message>
        <source>There are no assets here.</source>
        <translation>这里没有资产。</translation>
    </message>
    <message>
        <source>No asset matches.</source>
        <translation>没有匹配的资产。</translation>
    </message>
</context>
<context>
    <name>mw::overview::ListTab</name>
    <message>
        <source>Only the first %1 are listed here.</source>
        <translation>这里只列出前 %1 个。</translation>
    </message>
</context>
<context>
    <name>mw::overview::OverviewPage</name>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>资产</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Unused files</source>
        <translation>未使用的文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Locate the game…</source>
        <translation>定位游戏…</translation>
    </message>
    <message>
        <source>Trust these waivers</source>
        <translation>信任这些豁免</translation>
    </message>
    <message>
        <source>%1 Until then, new marks are not saved.</source>
        <translation>%1在此之前，新标记不会被保存。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Archive, read-only</source>
        <translation>压缩包，只读</translation>
    </message>
    <message>
        <source>The worst first. Double-click one, or press Enter, to see it in the editor.</source>
        <translation>最严重的排在最前。双击或按 Enter 可在编辑器中查看。</translation>
    </message>
    <message>
        <source>While anything here is unchecked, the verdict is at best Incomplete.</source>
        <translation>只要这里还有未检查的内容，结论最多只能是“检查不完整”。</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资产</translation>
    </message>
    <message>
        <source>This archive brings waivers of its own. They do not count until you trust them.</source>
        <translation>此压缩包自带豁免。你信任它们之后才会生效。</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>豁免…</translation>
    </message>
</context>
<context>
    <name>mw::overview::ReportWriter</name>
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
</context>
<context>
    <name>mw::overview::SheetTab</name>
    <message>
        <source>Search the assets</source>
        <translation>搜索资产</translation>
    </message>
    <message>
        <source>Which assets to show</source>
        <translation>要显示的资产</translation>
    </message>
    <message>
        <source>All assets</source>
        <translation>所有资产</translation>
    </message>
    <message>
        <source>With findings</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>Still to review</source>
        <translation>待审阅</translation>
    </message>
    <message>
        <source>Needing work</source>
        <translation>需修改</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>Arrows: step   ·   A: approve   ·   N: needs work   ·   C: comment   ·   U: unmark   ·   Enter: open in the editor</source>
        <translation>方向键：切换   ·   A：通过   ·   N：需修改   ·   C：写意见   ·   U：取消标记   ·   Enter：在编辑器中打开</translation>
    </message>
    <message>
        <source>%1 approved</source>
        <translation>%1 个已通过</translation>
    </message>
    <message>
        <source>%1 needing work</source>
        <translation>%1 个需修改</translation>
    </message>
    <message>
        <source>%1 changed since marked</source>
        <translation>%1 个标记后有更改</translation>
    </message>
    <message>
        <source>%1 not reviewed</source>
        <translation>%1 个未审阅</translation>
    </message>
</context>
<context>
    <name>mw::overview::VerdictCard</name>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The verdict follows the check.</source>
        <translation>检查完成后给出结论。</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::AimPage</name>
    <message>
        <source>Centre on the flight path</source>
        <translation>居中到飞行路径</translation>
    </message>
    <message>
        <source>Stop aiming (Esc)</source>
        <translation>停止定向（Esc）</translation>
    </message>
    <message>
        <source>Snap clicks to the model&apos;s axes</source>
        <translation>将点击吸附到模型的坐标轴</translation>
    </message>
    <message>
        <source>Hold even if the import angles are lost</source>
        <translation>导入角度丢失时也保持朝向</translation>
    </message>
    <message>
        <source>Which way does it fly?</source>
        <translation>它朝哪个方向飞？</translation>
    </message>
    <message>
        <source>The bake stands a model&apos;s longest side upright, and the game points +Z along the velocity.</source>
        <translation>烘焙会将模型的最长边竖起，而游戏让 +Z 指向速度方向。</translation>
    </message>
    <message>
        <source>Whether a bundle keeps a projectile&apos;s import angles is not established. &quot;Both cases&quot;, over the viewport, shows what each would do.</source>
        <translation>资源包是否保留投射物的导入角度尚无定论。视口上方的“两种情况”可显示各自的效果。</translation>
    </message>
    <message>
        <source>In Unity&apos;s axes</source>
        <translation>按 Unity 的坐标轴</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::AimTool</name>
    <message>
        <source>Click the nose and the top</source>
        <translation>点击头部和顶部</translation>
    </message>
    <message>
        <source>Aim (%1)
Click the munition&apos;s nose, then its top.</source>
        <translation>定向（%1）
先点击弹药的头部，再点击其顶部。</translation>
    </message>
    <message>
        <source>That is in line with the nose. Click a side that should face up</source>
        <translation>该处与头部共线。请点击应当朝上的一侧</translation>
    </message>
    <message>
        <source>2 of 2: click the top, which faces the sky</source>
        <translation>第 2 步，共 2 步：点击朝向天空的顶部</translation>
    </message>
    <message>
        <source>1 of 2: click the nose, which flies first</source>
        <translation>第 1 步，共 2 步：点击飞在最前面的头部</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>top</source>
        <translation>顶部</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::BakePage</name>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Wire the pawns</source>
        <translation>关联兵模</translation>
    </message>
    <message>
        <source>1. Prepare the model</source>
        <translation>1. 准备模型</translation>
    </message>
    <message>
        <source>It is reduced here. Only the bake turns and sizes it.</source>
        <translation>此处只做精简。旋转和缩放由烘焙完成。</translation>
    </message>
    <message>
        <source>Write the prepared model…</source>
        <translation>写出准备好的模型…</translation>
    </message>
    <message>
        <source>2. Bake it in the game&apos;s Unity SDK</source>
        <translation>2. 在游戏的 Unity SDK 中烘焙</translation>
    </message>
    <message>
        <source>Modwright cannot do this step. Enter these under Tools &gt; HAF &gt; Projectile Lab, and bake.</source>
        <translation>Modwright 无法完成此步骤。请在 Tools &gt; HAF &gt; Projectile Lab 中输入以下内容并烘焙。</translation>
    </message>
    <message>
        <source>3. Wire the pawns, and rebuild the mod</source>
        <translation>3. 关联兵模，并重新构建模组</translation>
    </message>
    <message>
        <source>The form lacks these. Set them on the baked asset:</source>
        <translation>表单中没有以下各项。请在烘焙后的资产上设置：</translation>
    </message>
    <message>
        <source>It is baked as %1.</source>
        <translation>已烘焙为 %1。</translation>
    </message>
    <message>
        <source>Projectile_%1.asset.meta is not in the mod yet.</source>
        <translation>Projectile_%1.asset.meta 尚不在模组中。</translation>
    </message>
    <message>
        <source>Listed, but not in this mod: %1.</source>
        <translation>已列出但不在此模组中：%1。</translation>
    </message>
    <message>
        <source>Tick the pawns that fire it, under Pawns.</source>
        <translation>请在“兵模”下勾选发射它的兵模。</translation>
    </message>
    <message>
        <source>Pawns wired: %1 of %2.</source>
        <translation>已关联的兵模：%1 / %2。</translation>
    </message>
    <message>
        <source>Choose a folder for the prepared model</source>
        <translation>选择存放准备好的模型的文件夹</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::DonorsPage</name>
    <message>
        <source>Merged result</source>
        <translation>合并结果</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Known donors</source>
        <translation>已知供体</translation>
    </message>
    <message>
        <source>Donor</source>
        <translation>供体</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>What the bake clones</source>
        <translation>烘焙克隆的内容</translation>
    </message>
    <message>
        <source>Paste Dump text…</source>
        <translation>粘贴 Dump 文本…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Only a mesh trail can carry your model. Any donor can lend its impacts.</source>
        <translation>只有网格拖尾才能承载你的模型。任何供体都可以提供命中效果。</translation>
    </message>
    <message>
        <source>not dumped</source>
        <translation>未 Dump</translation>
    </message>
    <message>
        <source>%1, tumbles</source>
        <translation>%1，会翻滚</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::DumpDialog</name>
    <message>
        <source>Add a donor from Dump text</source>
        <translation>从 Dump 文本添加供体</translation>
    </message>
    <message>
        <source>Dump text</source>
        <translation>Dump 文本</translation>
    </message>
    <message>
        <source>The donor&apos;s GUID</source>
        <translation>供体的 GUID</translation>
    </message>
    <message>
        <source>The GUID that you dumped, in either form; the text does not hold it</source>
        <translation>你执行 Dump 所用的 GUID，两种形式均可；文本中不包含它</translation>
    </message>
    <message>
        <source>Add the donor</source>
        <translation>添加供体</translation>
    </message>
    <message>
        <source>In the game&apos;s Projectile Lab, dump a projectile and paste all of its text here.</source>
        <translation>在游戏的 Projectile Lab 中对投射物执行 Dump，并将全部文本粘贴到此处。</translation>
    </message>
    <message>
        <source>%1 draws a mesh, so it can carry your model.</source>
        <translation>%1 会绘制网格，因此可以承载你的模型。</translation>
    </message>
    <message>
        <source>%1 draws no mesh, so it can only lend its impacts.</source>
        <translation>%1 不绘制网格，因此只能提供命中效果。</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::FlightPage</name>
    <message>
        <source>Our approximation</source>
        <translation>近似效果</translation>
    </message>
    <message>
        <source>The game&apos;s arc and its unit of speed are not known. These change only the preview.</source>
        <translation>游戏的弹道弧线和速度单位尚不清楚。这些设置只影响预览。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧面视角</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>跟随视角</translation>
    </message>
    <message>
        <source>From the target</source>
        <translation>目标视角</translation>
    </message>
    <message>
        <source>At a speed of %L1, it flies for about %L2 s.</source>
        <translation>速度为 %L1 时，飞行约 %L2 s。</translation>
    </message>
    <message>
        <source>It keeps its donor&apos;s speed, which is not known here.</source>
        <translation>它沿用供体的速度，而这里不知道该速度。</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>飞行</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::ImportDialog</name>
    <message>
        <source>Start a Humankind munition from it</source>
        <translation>据此新建 Humankind 弹药</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Nothing was imported, and your work is untouched.</source>
        <translation>未导入任何内容，你的工作未受影响。</translation>
    </message>
    <message>
        <source>… and %1 more lines</source>
        <translation>…另有 %1 行</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::Importer</name>
    <message>
        <source>Import a model…</source>
        <translation>导入模型…</translation>
    </message>
    <message>
        <source>Converts a glTF, FBX, OBJ, DAE, STL or PLY file to a plain GLB in this mod.</source>
        <translation>将 glTF、FBX、OBJ、DAE、STL 或 PLY 文件转换为此模组中的普通 GLB。</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>模型 (%1)</translation>
    </message>
    <message>
        <source>Choose the mod&apos;s folder, or an empty one</source>
        <translation>选择模组的文件夹或一个空文件夹</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::LabTab</name>
    <message>
        <source>Aim</source>
        <translation>定向</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>Donors</source>
        <translation>供体</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>兵模</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>飞行</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::OverridesPage</name>
    <message>
        <source>Overrides</source>
        <translation>覆盖项</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>兵模</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Projectile overrides</source>
        <translation>投射物覆盖项</translation>
    </message>
    <message>
        <source>The plug-in applies these in order as the game loads. They are for pawns that the mod cannot edit, and the rest of its config stays as it is.</source>
        <translation>插件会在游戏加载时按顺序应用这些覆盖项。它们用于模组无法编辑的兵模，插件的其余配置保持不变。</translation>
    </message>
    <message>
        <source>Add an override…</source>
        <translation>添加覆盖项…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::Page</name>
    <message>
        <source>Unset %1</source>
        <translation>清除 %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::PawnsPage</name>
    <message>
        <source>Pawns</source>
        <translation>兵模</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>兵模</translation>
    </message>
    <message>
        <source>Fires now</source>
        <translation>当前发射</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>小队</translation>
    </message>
    <message>
        <source>Find a pawn or a projectile</source>
        <translation>查找兵模或投射物</translation>
    </message>
    <message>
        <source>Fired by</source>
        <translation>发射者</translation>
    </message>
    <message>
        <source>This mod has no pawn definitions. Open the Unity project&apos;s folder, or give a pawn of the base game an override in the plug-in&apos;s config.</source>
        <translation>此模组没有兵模定义。请打开 Unity 项目的文件夹，或在插件配置中为游戏本体的兵模添加覆盖项。</translation>
    </message>
    <message>
        <source>One attack by %1</source>
        <translation>%1 的一次攻击</translation>
    </message>
    <message>
        <source>One attack</source>
        <translation>一次攻击</translation>
    </message>
    <message>
        <source>not in this mod</source>
        <translation>不在此模组中</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::SkinPage</name>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>The game ignores the model&apos;s own textures and any tint. The mesh wears whichever region of the donor&apos;s atlas its UVs sample, so move them to change its colours.</source>
        <translation>游戏会忽略模型自身的纹理和任何色调。网格显示的是其 UV 在供体图集中采样的区域，因此移动 UV 即可改变颜色。</translation>
    </message>
    <message>
        <source>Choose an atlas image…</source>
        <translation>选择图集图像…</translation>
    </message>
    <message>
        <source>The atlas is the game&apos;s, so none comes with Modwright. If you have exported it, you can also drop it on the window.</source>
        <translation>图集属于游戏，因此 Modwright 不附带。如果你已导出图集，也可以将其拖放到窗口中。</translation>
    </message>
    <message>
        <source>All %L1 triangles are kept.</source>
        <translation>保留全部 %L1 个三角形。</translation>
    </message>
    <message>
        <source>%L1 of its %L2 triangles are kept. The model&apos;s own file does not change.</source>
        <translation>保留 %L2 个三角形中的 %L1 个。模型自身的文件不变。</translation>
    </message>
    <message>
        <source>Choose the donor&apos;s atlas</source>
        <translation>选择供体的图集</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg)</source>
        <translation>图像 (*.png *.jpg *.jpeg)</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::WiringPage</name>
    <message>
        <source>Wiring</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Who fires what</source>
        <translation>发射关系</translation>
    </message>
    <message>
        <source>Projectile, and its pawns</source>
        <translation>投射物及其兵模</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>小队</translation>
    </message>
    <message>
        <source>Find a pawn or a projectile</source>
        <translation>查找兵模或投射物</translation>
    </message>
    <message>
        <source>One attack</source>
        <translation>一次攻击</translation>
    </message>
    <message>
        <source>Fires nothing</source>
        <translation>不发射</translation>
    </message>
    <message>
        <source>Fires a projectile whose name is not known</source>
        <translation>发射名称未知的投射物</translation>
    </message>
    <message>
        <source>Fires %1</source>
        <translation>发射 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
</TS>
